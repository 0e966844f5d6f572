"""The wording of one synthetic report."""

import re
from dataclasses import dataclass, replace
from random import Random

from ml_project.synthetic.cases import UNKNOWN, Case, draw_in
from ml_project.synthetic.organs import COMMON_ORGANS, ORGANS, TUMOURS
from ml_project.synthetic.styles import Style, lay_out

_SIDES = {"1": "right", "2": "left"}
_GRADES = {
    "1": "well differentiated|grade 1|histologic grade I",
    "2": "moderately differentiated|grade 2|histologic grade II",
    "3": "poorly differentiated|grade 3|histologic grade III",
    "4": "undifferentiated|grade 4",
}
_BIOPSY = "biopsy|core biopsy|incisional biopsy"
_ORIGINS = "consistent with a {0} primary|of {0} origin|in keeping with spread from the {0}"
_AMENDMENTS = "after further stains the diagnosis is changed to {0}|on review, the tumor is reclassified as {0}"
_NEGATIVE = (
    "negative for malignancy|no evidence of malignancy|no tumor seen|negative for carcinoma|carcinoma is not identified"
)
_HANDLING = (
    "The outer surface is inked and the tissue is serially sliced|The cut surface is solid and uniform"
    "|It is fixed overnight before trimming|Slicing shows an ill-defined pale area"
)
_MALIGNANT_FEATURES = (
    "The cells have enlarged nuclei and prominent nucleoli.",
    "Mitotic figures are readily found.",
    "There is patchy necrosis.",
    "A lymphocytic infiltrate surrounds the lesion.",
    "Nuclear pleomorphism is evident.",
    "No perineural invasion is seen.",
)
_BENIGN_FEATURES = (
    "The architecture is preserved.",
    "There is mild chronic inflammation.",
    "No atypia or mitotic activity is seen.",
    "Deeper levels show the same changes.",
    "The stroma is focally fibrotic.",
)
_COMMENTS = (
    "The findings were telephoned to the referring clinician.",
    "A second pathologist has reviewed the slides and agrees.",
    "Immunohistochemical stains were examined with appropriate controls.",
    "Correlation with the clinical and imaging findings is advised.",
    "Further studies will be reported in an addendum.",
)


@dataclass(frozen=True)
class _Specimen:
    source: str
    finding: list[str]


class Writer:
    """Writes reports in one facility's style."""

    def __init__(self, style: Style, rng: Random) -> None:
        self._style = style
        self._rng = rng

    def report(self, case: Case, *, resection: bool, malignant: bool) -> str:
        """A report of the case's tumour or, if not `malignant`, of a benign specimen of its organ."""
        rng = self._rng
        amendment = self._amendment(case) if malignant and case.first_called else []
        case = replace(case, tumour=case.first_called or case.tumour)
        if malignant and case.spread_to:
            specimens = [self._metastasis(case)]
        else:
            specimens = [self._of_the_organ(case, resection, malignant), *self._others(case, resection)]
        if malignant and case.second_primary:
            specimens.append(self._of_the_organ(case.second_primary, resection=False, malignant=True))
        if rng.random() < 0.25:
            rng.shuffle(specimens)
        parts = list(zip("12345" if self._style.numbered else "ABCDE", specimens, strict=False))
        sections = {
            "history": [self._history(case)],
            "specimens": [f"{part}. {_sentence(specimen.source)}" for part, specimen in parts],
            "gross": [f"{part}. {self._gross(specimen)}" for part, specimen in parts],
            "microscopic": [self._microscopic(case, malignant)],
            "diagnosis": [
                line
                for part, specimen in parts
                for line in (f"{part}. {_capital(specimen.source)}:", *specimen.finding)
            ],
            "comment": [" ".join(rng.sample(_COMMENTS, rng.randint(1, 3)))],
            "amendment": amendment,
        }
        return lay_out(sections, self._style, rng)

    def _word(self, wordings: str) -> str:
        """One of the wordings, most often the one that this facility prefers."""
        options = wordings.split("|")
        if self._rng.random() < 0.6:
            return options[self._style.dialect % len(options)]
        return self._rng.choice(options)

    def _any(self, options: str) -> str:
        return self._rng.choice(options.split("|"))

    def _size(self) -> str:
        return f"{self._rng.uniform(0.3, 6.5):.1f}"

    def _place(self, case: Case) -> str:
        organ = self._word(case.organ.name)
        side = _SIDES.get(case.laterality, "")
        subsite = self._word(case.organ.subsites[case.subsite])
        pieces = (organ, side, subsite) if self._style.synoptic else (f"{side} {organ}".strip(), subsite)
        return ", ".join(filter(None, pieces))

    def _of_the_organ(self, case: Case, resection: bool, malignant: bool) -> _Specimen:
        procedure = self._word(case.organ.resection if resection else _BIOPSY)
        finding = self._tumour(case, resection) if malignant else self._benign(case.organ.benign)
        return _Specimen(f"{self._place(case)}, {procedure}", finding)

    def _metastasis(self, case: Case) -> _Specimen:
        name = re.sub("^(invasive|infiltrating) ", "", self._word(TUMOURS[case.tumour]))
        origin = self._word(_ORIGINS).format(self._word(case.organ.name))
        diagnosis = ", ".join(filter(None, (f"metastatic {name}", self._grade(case), origin)))
        return _Specimen(f"{case.spread_to}, {self._word(_BIOPSY)}", [f"- {_sentence(diagnosis)}"])

    def _amendment(self, case: Case) -> list[str]:
        return [_sentence(self._word(_AMENDMENTS).format(self._word(TUMOURS[case.tumour])))]

    def _grade(self, case: Case) -> str:
        return self._word(_GRADES[case.grade]) if case.grade not in ("", UNKNOWN) else ""

    def _tumour(self, case: Case, resection: bool) -> list[str]:
        name = self._word(TUMOURS[case.tumour])
        if case.rival:
            first, second = self._rng.sample([name, self._word(TUMOURS[case.rival])], 2)
            name = f"{first} {self._any('versus|with features of|with areas resembling')} {second}"
        grade = self._grade(case)
        details = {}
        if resection:
            details = {
                "tumor size": f"{self._size()} cm",
                "margins": self._any("negative for tumor|free of tumor|uninvolved|focally involved"),
                "lymphovascular invasion": self._any("not identified|absent|present"),
            }
        if self._style.synoptic:
            fields = {"histologic type": name, "grade": grade, **details}
            return [_sentence(f"{field}: {value}") for field, value in fields.items() if value]
        diagnosis = ", ".join(filter(None, (name, grade)))
        return [f"- {_sentence(line)}" for line in (diagnosis, *map(" ".join, details.items()))]

    def _benign(self, findings: str) -> list[str]:
        return [f"- {_sentence(self._any(findings))}", f"- {_sentence(self._word(_NEGATIVE))}"]

    def _others(self, case: Case, resection: bool) -> list[_Specimen]:
        """Benign specimens from the same operation, whose organs and sides are there to mislead."""
        rng = self._rng
        others = []
        if resection and case.organ.graded and rng.random() < 0.6:
            nodes = f"- {rng.randint(2, 24)} lymph nodes, {self._word(_NEGATIVE)}."
            others.append(_Specimen("regional lymph nodes, dissection", [nodes]))
        if rng.random() < 0.3:
            finding = self._benign("unremarkable tissue|reactive changes|mild chronic inflammation")
            others.append(_Specimen(f"{case.organ.neighbour}, biopsy", finding))
        if rng.random() < 0.12:
            organ = case.organ if rng.random() < 0.6 else rng.choice(ORGANS)
            place = self._place(draw_in(organ, rng))
            others.append(_Specimen(f"{place}, biopsy", self._benign(organ.benign)))
        return others

    def _history(self, case: Case) -> str:
        rng = self._rng
        sentences = [f"{case.age}-year-old with {self._any(case.organ.symptom)}"]
        if rng.random() < 0.3:
            sentences.append(self._word("rule out malignancy|suspicious for carcinoma|exclude malignancy"))
        if rng.random() < 0.15:
            whose = self._any("remote|family|past")
            sentences.append(f"{whose} history of {self._any(rng.choice(COMMON_ORGANS).name)} cancer")
        return " ".join(map(_sentence, sentences))

    def _gross(self, specimen: _Specimen) -> str:
        return (
            f"{self._word('Received in formalin|Received fresh|Submitted in fixative')}, labeled "
            f'"{specimen.source.split(",")[0]}", is {self._any("tan|gray|pink|yellow|brown")} '
            f"{self._any('firm|soft|rubbery|friable')} tissue measuring {self._size()} x {self._size()} cm. "
            f"{self._word(_HANDLING)}. "
            f"{self._word('Representative sections are submitted|Sampled|Entirely embedded')} in "
            f"{self._rng.randint(2, 14)} {self._word('cassettes|blocks')}."
        )

    def _microscopic(self, case: Case, malignant: bool) -> str:
        rng = self._rng
        opening = self._word("Sections show|The slides demonstrate|Examination reveals")
        seen = self._any(case.organ.benign)
        if malignant:
            named = not case.rival and rng.random() < 0.6
            lesion = self._word(TUMOURS[case.tumour]) if named else "an atypical proliferation"
            seen = f"{lesion}, with adjacent {seen}"
        sentences = [
            f"{opening} {seen}.",
            *rng.sample(_MALIGNANT_FEATURES if malignant else _BENIGN_FEATURES, 4),
        ]
        absent = rng.choice(case.organ.tumours.split())
        if absent not in (case.tumour, case.rival) and rng.random() < 0.25:
            sentences.append(f"There is no evidence of {TUMOURS[absent].split('|')[0]}.")
        return " ".join(sentences)


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _sentence(text: str) -> str:
    return _capital(text) + "."
