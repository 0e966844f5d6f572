"""Edits real reports so that a code of theirs becomes wrong. The edits share no code with the second reader.

The wordings are model-written, in `reader_cases/*/wordings.yaml`.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass

ORGANS = {
    **{"C50": "breast", "C34": "lung", "C18": "colon", "C64": "kidney", "C67": "bladder", "C53": "cervix"},
    **{"C54": "uterus", "C56": "ovary", "C16": "stomach", "C73": "thyroid", "C32": "larynx", "C02": "tongue"},
}
_SIDES = {"1": ("right", "left"), "2": ("left", "right")}
_TYPES = (
    r"ductal|duct|lobular|mammary|squamous(?:\s+cell)?|urothelial|transitional\s+cell|papillary|serous|renal\s+cell"
)
_NAMING = re.compile(rf"(?i)(?:(?:invasive|infiltrating)\s+)?((?:(?:{_TYPES})\s+)*(?:adeno)?carcinoma)\b(?!\s+in.situ)")
_SENTENCE = re.compile(r"(?s).*?(?:[.;]\s+|\n\s*\n|$)")
_SPREAD = re.compile(r"(?i)inva[sd]|infiltrat|metasta|\by?pT\s*[1-4]|positive|involv")
_CANCER = re.compile(r"(?i)carcin|malignan|cancer|tumou?r|neoplas|diagnos")
_GROSS = re.compile(r"(?i)received|\bcm\b|cassette|submitted|inked")


@dataclass(frozen=True)
class Report:
    text: str
    site: str
    laterality: str

    def fill(self, wording: str, **more: str) -> str:
        side, other_side = _SIDES.get(self.laterality, ("", ""))
        naming = _NAMING.search(self.text)
        names = {"organ": ORGANS[self.site], "side": side, "other_side": other_side, "tumor": naming[1].lower()}
        return wording.format(**(names | more))


def can_edit(text: str, site: str) -> bool:
    return site in ORGANS and bool(_NAMING.search(text))


def _renamed(report: Report, wording: str) -> str:
    return _NAMING.sub(lambda naming: report.fill(wording, tumor=naming[1].lower()), report.text)


def _in_situ(report: Report, wording: str) -> str:
    """Sentences on invasion and spread are deleted, or the report would contradict itself."""
    marked = _NAMING.sub(lambda naming: f"\0{naming[1]}\1", report.text)
    kept = []
    for sentence in _SENTENCE.findall(marked):
        spread = _SPREAD.search(sentence)
        if not spread:
            kept.append(sentence)
        elif "\1" in sentence[: spread.start()]:  # Keep the diagnosis, without what follows it.
            kept.append(sentence[: sentence.rindex("\1", 0, spread.start()) + 1] + ". ")
    return re.sub("\0(.*?)\1", lambda name: report.fill(wording, tumor=name[1].lower()), "".join(kept), flags=re.S)


def _appended(report: Report, wording: str) -> str:
    return f"{report.text}\n\n{report.fill(wording)}"


def _sides_swapped(report: Report, wording: str) -> str:
    return re.sub(r"(?i)left|right", lambda side: "right" if side[0].lower() == "left" else "left", report.text)


def _higher_grade(report: Report, wording: str) -> str:
    """After the sentence that first names the tumour under a heading of diagnosis, or anywhere if none does."""
    heading = re.search(r"(?i)(final|patholog\w+)\s+diagnos|(?<![a-z] )diagnosis", report.text)
    naming = _NAMING.search(report.text, heading.end() if heading else 0) or _NAMING.search(report.text)
    end = re.compile(r"\.\s|\n|$").search(report.text, naming.end()).end()
    return f"{report.text[:end]}\n{report.fill(wording)}\n{report.text[end:]}"


def _history_only(report: Report, wording: str) -> str:
    sentences = _SENTENCE.findall(report.text)
    history = re.match(r"[^.:]*", report.text[_NAMING.search(report.text).start() :])[0]
    gross = "".join(one for one in sentences if _GROSS.search(one) and not _CANCER.search(one))
    return f"{report.fill(wording, history=' '.join(history.split()[:30]))}\n\nGROSS DESCRIPTION:\n{gross}"


@dataclass(frozen=True)
class Edit:
    wordings: str
    task: str
    """Whose old code is now wrong."""
    apply: Callable[[Report, str], str]
    only: dict[str, tuple[str, ...]]
    """The old codes that it makes sense for."""


_PAIRED = {"site": ("C50", "C34", "C64"), "laterality": ("1", "2")}
EDITS = {
    "in situ": Edit("in_situ", "behavior", _in_situ, {"site": ("C50", "C34", "C18", "C67", "C53", "C32", "C02")}),
    "metastasis, in the diagnosis": Edit("metastasis_in_place", "site", _renamed, {"site": ("C34",)}),
    "metastasis, in a comment": Edit("metastasis_comment", "site", _appended, {"site": ("C34",)}),
    "amended": Edit("amended", "site", _appended, {}),
    "other side, by correction": Edit("other_side", "laterality", _appended, _PAIRED),
    "other side, throughout": Edit("other_side", "laterality", _sides_swapped, _PAIRED),
    "higher grade": Edit("higher_grade", "grade", _higher_grade, {"grade": ("1", "2")}),
    "history only": Edit("history_only", "site", _history_only, {}),
}
HARMLESS = Edit("harmless", "site", _appended, {})
