"""House styles: how a registry's facilities lay out, abbreviate and mistype their reports."""

import re
import textwrap
from dataclasses import dataclass
from random import Random
from typing import Literal

Wrapping = int | Literal["never", "one line"]
_WRAPPINGS: tuple[Wrapping, ...] = ("never", "never", "never", "one line", 72, 80)

_HEADINGS = {
    "history": ("Clinical history", "Clinical information", "Indication", "Preoperative diagnosis"),
    "specimens": ("Specimens", "Specimen received", "Tissue submitted", "Material"),
    "gross": ("Gross description", "Macroscopic description", "Gross examination", "Macroscopy"),
    "microscopic": ("Microscopic description", "Microscopy", "Microscopic examination", "Histology"),
    "diagnosis": ("Final diagnosis", "Diagnosis", "Pathologic diagnosis", "Conclusion"),
    "comment": ("Comment", "Note", "Remarks", "Additional findings"),
    "amendment": ("Amended report", "Amendment", "Addendum", "Corrected report"),
}
_ORDERS = (
    ("history", "specimens", "gross", "microscopic", "diagnosis", "comment"),
    ("diagnosis", "comment", "history", "gross", "microscopic"),
    ("specimens", "history", "diagnosis", "microscopic", "gross", "comment"),
    ("history", "gross", "microscopic", "diagnosis", "comment"),
)
_TITLES = ("Surgical pathology report", "Histopathology report", "Department of pathology", "Tissue report")
_ABBREVIATIONS = {
    "left": "lt",
    "right": "rt",
    "biopsy": "bx",
    "history": "hx",
    "rule out": "r/o",
    "lymph nodes": "LNs",
    "differentiated": "diff",
    "moderately": "mod",
    "upper outer quadrant": "UOQ",
    "upper inner quadrant": "UIQ",
    "lower outer quadrant": "LOQ",
    "lower inner quadrant": "LIQ",
    "invasive ductal carcinoma": "IDC",
    "ductal carcinoma in situ": "DCIS",
    "squamous cell carcinoma": "SCC",
    "hepatocellular carcinoma": "HCC",
    "diffuse large B-cell lymphoma": "DLBCL",
    "lymphovascular invasion": "LVI",
    "transurethral resection": "TUR",
}
_BRITISH = {
    "tumor": "tumour",
    "esophagus": "oesophagus",
    "cecum": "caecum",
    "leukemia": "leukaemia",
    "hematuria": "haematuria",
    "gray": "grey",
}
_RESPELLED = re.compile(rf"\b(?:{'|'.join([*_ABBREVIATIONS, *_BRITISH])})\b")


@dataclass(frozen=True)
class Style:
    """One facility's habits. Most come from its registry."""

    title: str
    headings: dict[str, str]
    order: tuple[str, ...]
    dialect: int
    """Which of several wordings the facility prefers."""
    british: bool
    synoptic: bool
    upper_case: bool
    numbered: bool
    """Specimens are 1, 2, 3 instead of A, B, C."""
    wrapping: Wrapping
    """The width at which lines are wrapped. "one line" is a feed that drops line breaks."""
    abbreviations: float
    typos: float


def draw_styles(registry: int, rng: Random) -> list[Style]:
    """The styles of the facilities of the registry with this index."""
    headings = {section: rng.choice(options) for section, options in _HEADINGS.items()}
    synoptic = rng.uniform(0.15, 0.85)
    upper_case = rng.uniform(0.0, 0.6)
    return [
        Style(
            title=rng.choice(_TITLES),
            headings={
                section: rng.choice(_HEADINGS[section]) if rng.random() < 0.25 else heading
                for section, heading in headings.items()
            },
            order=_ORDERS[(registry + (rng.random() < 0.2)) % len(_ORDERS)],
            dialect=registry + (rng.random() < 0.3),
            british=rng.random() < (0.7 if registry % 3 == 1 else 0.1),
            synoptic=rng.random() < synoptic,
            upper_case=rng.random() < upper_case,
            numbered=rng.random() < 0.4,
            wrapping=rng.choice(_WRAPPINGS),
            abbreviations=rng.choice((0.0, 0.1, 0.2, 0.5)),
            typos=rng.uniform(0.0, 0.015),
        )
        for _ in range(rng.randint(6, 9))
    ]


def lay_out(sections: dict[str, list[str]], style: Style, rng: Random) -> str:
    """Turn the lines of each section into a report as this facility would send it."""
    lines = [style.title, f"Accession S{rng.randrange(10**7):07d}"]
    for section in (*style.order, "amendment"):
        if sections[section]:
            lines += ["", f"{style.headings[section]}:"]
            lines += [_mistype(_respell(line, style, rng), style, rng) for line in sections[section]]
    if isinstance(style.wrapping, int):
        lines = [textwrap.fill(line, style.wrapping) if len(line) > style.wrapping else line for line in lines]
    text = " ".join(filter(None, lines)) if style.wrapping == "one line" else "\n".join(lines)
    return text.upper() if style.upper_case else text


def _respell(line: str, style: Style, rng: Random) -> str:
    def spell(match: re.Match[str]) -> str:
        phrase = match[0]
        if phrase in _BRITISH:
            return _BRITISH[phrase] if style.british else phrase
        return _ABBREVIATIONS[phrase] if rng.random() < style.abbreviations else phrase

    return _RESPELLED.sub(spell, line)


def _mistype(line: str, style: Style, rng: Random) -> str:
    words = line.split(" ")
    for _ in range(int(len(words) * style.typos + rng.random())):
        index = rng.randrange(len(words))
        word = words[index]
        if len(word) > 4 and word.isalpha():
            at = rng.randrange(1, len(word) - 1)
            dropped = word[at + 1]
            doubled = word[at] + word[at : at + 2]
            swapped = word[at + 1] + word[at]
            words[index] = word[:at] + rng.choice((dropped, doubled, swapped)) + word[at + 2 :]
    return " ".join(words)
