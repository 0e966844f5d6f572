"""The second reader. The texts here are model-written and model-labelled."""

import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.reader import PLAIN, written_reports
from ml_project.selection.checks import diagnosis, grade, morphology, primaries, side, site, spread, subsite
from ml_project.selection.checks import text as text_checks
from ml_project.tasks.catalogue import STANDARD_TASKS
from tests.support.statements import reasons
from tests.support.workspace import ROOT

BREAST, LUNG, COLON = "C50 C509 2 8500 3 2", "C34 C341 1 8140 3 2", "C18 C187 0 8140 3 2"
LEFT_BREAST = "Final diagnosis: Left breast, lumpectomy: Invasive ductal carcinoma, grade 2."
RIGHT_LUNG = "Final diagnosis: Lung, right upper lobe, lobectomy: Invasive adenocarcinoma, moderately differentiated."
SIGMOID = "Diagnosis: Sigmoid colon, resection: Invasive adenocarcinoma, moderately differentiated."
GROSS = "\nGross description: Received in formalin is firm tissue."

# A text, and codes of which none may be stopped.
KEPT = [
    (LEFT_BREAST, BREAST),
    (f"{LEFT_BREAST} Ductal carcinoma in situ, high grade, is also present.", BREAST),
    (f"{LEFT_BREAST} Left axilla, dissection: Metastatic carcinoma in two of nine lymph nodes.", BREAST),
    (f"{LEFT_BREAST} Right breast, reduction and biopsy: Benign breast tissue.", BREAST),
    (f"{LEFT_BREAST}{GROSS}\n\nAddendum: The tumor is positive for ER and PR, and negative for HER2.", BREAST),
    (f"Clinical history: Right breast cyst.\n\n{LEFT_BREAST}", BREAST),
    (LEFT_BREAST.replace("grade 2.", "grade 2, 3.5 cm."), BREAST),
    (f"{RIGHT_LUNG}\nFrozen section diagnosis: Favor small cell carcinoma.", LUNG),
    ("Colon, forceps biopsy: adenocarcinoma, moderately differentiated", "C18 C189 0 8140 3 2"),
    ("Left breast, core biopsy: Ductal carcinoma in situ, grade 2. No invasion.", "C50 C509 2 8500 2 2"),
    ("Liver, biopsy: Metastatic adenocarcinoma, grade 2, in keeping with spread from the lung.", "C34 C349 9 8140 3 2"),
    ("Clinical: Mass.\nPart 1 - Kidney, left, core: Clear cell renal cell carcinoma, grade 2.", "C64 C649 2 8310 3 2"),
    ("Thyroid, lobectomy: Papillary thyroid carcinoma, 2 cm, with clear margins.", "C73 C739 0 8260 3 9"),
    ("Prostate, needle biopsy: Acinar adenocarcinoma, Gleason 3+4=7.", "C61 C619 0 8140 3 2"),
    ("Bone marrow, aspirate: Acute myeloid leukemia with 60% blasts.", "C42 C421 0 9861 3 9"),
    ("Flow cytometry, peripheral blood: Clonal B cells, diagnostic of CLL.", "C42 C421 0 9823 3 9"),
    (f"{SIGMOID}\nTumor Extent: Invades the visceral peritoneum\nMacroscopic Perforation: Not identified", COLON),
    (f"{SIGMOID} Nodes 0/7. pT3 pN0. Distant metastasis cannot be assessed. Page 3 of 4.", COLON),
    (f"{SIGMOID}\n\nAddendum: MLH1 is commonly deleted. This does not change the diagnosis.", COLON),
    ("Left mastectomy specimen: Invasive ductal carcinoma, grade 2, with clear margins.", BREAST),
    ("Resection: High grade serous carcinoma of both ovaries, invasive.", "C56 C569 4 8441 3 H"),
    ("Thyroid: Papillary carcinoma of the right lobe.\nGross: The left lobe is soft.", "C73 C739 1 8260 3 9"),
    ("Diagnosis: Left lung, wedge: Invasive carcinoma.\nHistologic type: Squamous.", "C34 C349 2 8070 3 9"),
    (f"{LEFT_BREAST}\n\nSynoptic\nLobular Carcinoma In Situ (LCIS): Not identified", BREAST),
    (f"{SIGMOID}\n\nSynoptic\nTumor Deposits: Not identified\nMultiple Primary Sites: Not applicable", COLON),
    (f"{SIGMOID} The adenocarcinoma arises in a serrated adenoma.", COLON),
    ("Diagnosis: Right lung, wedge: Adenocarcinoma, with adjacent carcinoma in situ.", "C34 C349 1 8140 3 9"),
    ("Diagnosis: Left breast cancer.\nMicroscopic: Invasive ductal carcinoma, grade 2.", BREAST),
    ("Bladder, resection: Invasive urothelial cell carcinoma.\nGrade of tumor: 3", "C67 C679 0 8120 3 3"),
    ("Brain, resection: Glioblastoma with a small cell component.", "C71 C719 9 9440 3 9"),
    ("Left testis, orchidectomy: Nonseminoma, with vascular invasion.", "C62 C629 2 9065 3 9"),
    (f"{SIGMOID}\n\nAddendum: HER2 is negative. The assay was validated in breast cancer.", COLON),
    (f"{LEFT_BREAST}\n\nAddendum: HER2 is negative. The test is not intended to detect breast cancer.", BREAST),
    (f"{RIGHT_LUNG}\nComment: TTF-1 not only marks this as a lung primary. It is also strong.", LUNG),
    (
        "Cervix, resection: Invasive squamous carcinoma. pT1 (extension to the corpus should be disregarded).",
        "C53 C539 0 8070 3 9",
    ),
]
# A text, the proposed codes, a task that must be stopped, and the check that stops it.
STOPPED = [
    *(
        (
            f"Bladder, TURBT: High grade urothelial carcinoma.\n{line}",
            "C67 C679 0 8120 3 H",
            "behavior",
            morphology.another_behavior,
        )
        for line in [
            "Invasion of lamina propria: Absent",
            "Invasion of the lamina propria or muscularis propria is not identified.",
            "Invasion equivocal.",
        ]
    ),
    *(
        (f"{RIGHT_LUNG[:-1]}, {words}.", LUNG, "site", site.another_site)
        for words in ["not of lung origin", "favor GI origin", "site of origin undetermined"]
    ),
    (SIGMOID.replace("moderately", "well/moderately"), COLON, "grade", grade.another_grade),
    *(
        (f"{SIGMOID}\n{line}", COLON, task, check)
        for line, task, check in [
            ("Histologic Type\nMucinous", "histology", morphology.another_histology),
            ("Histologic type ...... Mucinous", "histology", morphology.another_histology),
            ("Morphology: Mucinous", "histology", morphology.another_histology),
            ("Tumor Site\nDescending colon", "subsite", subsite.another_subsite),
            ("Anatomic site: Rectum", "site", site.another_site),
            ("Multiple Primary Sites: Present", "site", primaries.several_primaries),
            ("Total Number of Primary Tumors: 2", "site", primaries.several_primaries),
        ]
    ),
    *(
        (RIGHT_LUNG.replace("Invasive adenocarcinoma", name), LUNG, "behavior", morphology.another_behavior)
        for name in [
            "Adenocarcinoma in situ (AIS)",
            "Carcinoma in situ (Bowen disease)",
            "Adenocarcinoma, lepidic, non-invasive (AIS)",
            "Squamous cell carcinoma (SCC) in situ",
        ]
    ),
    (
        "Skin, back, excision: Malignant melanoma, Clark level I.",
        "C44 C445 9 8720 3 9",
        "behavior",
        morphology.another_behavior,
    ),
    *(
        (f"{heading}: Carcinoma of the left breast.{GROSS}\nFinal diagnosis: Pending.", BREAST, "site", check)
        for heading, check in [
            ("Visit Diagnosis", text_checks.no_cancer),
            ("Previous Pathologic Diagnosis", text_checks.no_cancer),
            ("Intraoperative Pathologic Diagnosis", diagnosis.no_tumor),
        ]
    ),
    (f"{LEFT_BREAST}\n\nNote: No in situ or invasive carcinoma is seen.", BREAST, "site", diagnosis.closing_note),
    (f"{SIGMOID}\nHistologic type: Mucinous.", COLON, "histology", morphology.another_histology),
    (
        f"Clinical History/Diagnosis: Left breast, invasive ductal carcinoma, grade 2.{GROSS}",
        BREAST,
        "site",
        text_checks.no_cancer,
    ),
    (SIGMOID.replace("moderately", "moderately to well"), "C18 C187 0 8140 3 1", "grade", grade.another_grade),
    (f"{SIGMOID}\nThe grade of the tumor is: III", COLON, "grade", grade.another_grade),
    (
        "Diagnosis: Mass, excision: Extra-adrenal paraganglioma, 3 cm.",
        "C74 C749 9 8693 3 9",
        "site",
        site.site_not_named,
    ),
    (
        "Specimen: Colon.\nMicroscopic: Adenomatous, squamous, lymphomatous. Stroma and nuclei: see form.",
        COLON,
        "site",
        text_checks.no_cancer,
    ),
    ("Uterus, hysterectomy: Leiomyosarcoma, confined to the corpus.", "C55 C559 0 8890 3 9", "site", site.another_site),
    (f"{RIGHT_LUNG} Lung, right lower lobe, wedge: Squamous carcinoma.", LUNG, "site", primaries.several_primaries),
    (
        "Mastectomies\nLeft: Invasive carcinoma. Sentinel node free.\nRight: DCIS.",
        BREAST,
        "site",
        primaries.several_primaries,
    ),
    (
        "Lung, left, excision (cancer suspected): Necrotizing granuloma with yeasts.",
        LUNG,
        "site",
        text_checks.no_cancer,
    ),
    (
        "Sigmoid, resection: Adenocarcinoma, invasion absent, with free margins.",
        COLON,
        "behavior",
        morphology.another_behavior,
    ),
    ("Left breast, core biopsy: Ductal carcinoma in situ, grade 2.", BREAST, "behavior", morphology.another_behavior),
    (
        "Sigmoid, biopsy: Adenocarcinoma that does not breach the basal lamina.",
        COLON,
        "behavior",
        morphology.another_behavior,
    ),
    (
        "Ovary, left, oophorectomy: Serous borderline tumor, 8 cm.",
        "C56 C569 2 8442 3 9",
        "behavior",
        morphology.another_behavior,
    ),
    (LEFT_BREAST, "C50 C509 2 8500 2 2", "behavior", morphology.another_behavior),
    ("Lung, right upper lobe, biopsy: Metastatic adenocarcinoma of colonic origin.", LUNG, "site", spread.metastasis),
    (
        "Lung, right upper lobe, biopsy: Metastatic adenocarcinoma of colonic origin.",
        "C18 C189 1 8140 3 9",
        "laterality",
        side.another_side,
    ),
    (f"{RIGHT_LUNG}\nComment: The stains point to the prostate.", LUNG, "site", spread.another_organ),
    (f"Clinical history: Colon cancer in 2019.\n\n{RIGHT_LUNG}", LUNG, "site", spread.earlier_cancer),
    (SIGMOID, "C20 C209 0 8140 3 2", "site", site.another_site),
    (
        "Distal esophagus, biopsy: Adenocarcinoma. Stomach, biopsy: Gastritis.",
        "C16 C169 0 8140 3 9",
        "site",
        site.another_site,
    ),
    (
        "Diagnosis: Mass, excision: Invasive adenocarcinoma, grade 2, with clear margins.",
        COLON,
        "site",
        site.site_not_named,
    ),
    (f"{LEFT_BREAST} Tumor site: upper outer quadrant.", BREAST, "subsite", subsite.another_subsite),
    (
        "Stomach, biopsy: Diffuse large B-cell lymphoma, CD20 positive.",
        "C16 C169 0 8140 3 9",
        "histology",
        morphology.another_histology,
    ),
    (SIGMOID.replace("Invasive", "Invasive mucinous"), COLON, "histology", morphology.another_histology),
    (SIGMOID, "C18 C187 0 8480 3 2", "histology", morphology.histology_not_named),
    (LEFT_BREAST, "C50 C509 1 8500 3 2", "laterality", side.another_side),
    (
        "Breast, biopsy: Invasive ductal carcinoma. A message was left with the office.",
        BREAST,
        "laterality",
        side.side_not_stated,
    ),
    (LEFT_BREAST, "C50 C504 2 8500 3 2", "subsite", subsite.subsite_not_named),
    (f"{LEFT_BREAST}{GROSS} By the surgeon's account it is the right.", BREAST, "laterality", side.other_side_named),
    (
        "Left axillary node, biopsy: Metastatic carcinoma of unknown primary.",
        "C80 C809 2 8010 3 9",
        "laterality",
        side.side_at_unknown_primary,
    ),
    (LEFT_BREAST.replace("Left", "Midline"), "C50 C509 5 8500 3 2", "laterality", side.midline),
    (LEFT_BREAST.replace(", grade 2", ", 2 cm"), BREAST, "grade", grade.grade_not_stated),
    (LEFT_BREAST.replace("grade 2.", "grade 2, 3.5 cm."), "C50 C509 2 8500 3 3", "grade", grade.another_grade),
    (f"{SIGMOID} In places the differentiation is poor.", COLON, "grade", grade.another_grade),
    (f"{SIGMOID}\n\nAmended report: This is not a carcinoma.", COLON, "site", diagnosis.amended),
    (f"{SIGMOID}\n\nAmended report: See the consultant's letter.", COLON, "site", diagnosis.addendum_not_understood),
    (
        f"{SIGMOID}{GROSS}\n\nLater: Three of us looked again, and it is benign.",
        COLON,
        "site",
        diagnosis.closing_note,
    ),
    (
        f"{LEFT_BREAST} Right breast, lumpectomy: Invasive ductal carcinoma.",
        BREAST,
        "site",
        primaries.several_primaries,
    ),
    (f"{SIGMOID} Left kidney, nephrectomy: Renal cell carcinoma.", COLON, "histology", primaries.several_primaries),
    (
        "Frozen section diagnosis: Carcinoma. Final diagnosis: Sigmoid, biopsy: Adenoma.",
        COLON,
        "site",
        diagnosis.no_tumor,
    ),
    ("GROSS DESCRIPTION: A carcinoma of the sigmoid. DIAGNOSIS: Pending stains.", COLON, "site", diagnosis.no_tumor),
    ("Clinical findings: Sigmoid carcinoma. Diagnosis: Sigmoid, biopsy: Scar.", COLON, "site", text_checks.no_cancer),
    ("Pre-op dx: Sigmoid carcinoma.\n\nSigmoid colon, biopsy: Scar.", COLON, "site", text_checks.no_cancer),
    (f"Выявлений: {LEFT_BREAST}", BREAST, "site", text_checks.other_script),
    (
        "Stomach, biopsy: Adenocarcinoma.\nComment: The stains make a breast carcinoma unlikely.",
        "C50 C509 9 8500 3 9",
        "site",
        site.another_site,
    ),
    (
        "Ileum and colon, resection\nTumor site: Ileum\nHistologic type: Adenocarcinoma",
        COLON,
        "site",
        site.another_site,
    ),
    (
        "Pancreas and duodenum, resection: Adenocarcinoma in an adenoma of the duodenum.",
        "C25 C259 0 8140 3 9",
        "site",
        site.another_site,
    ),
    ("Orchidectomy: Liposarcoma of the spermatic cord, 9 cm.", "C62 C629 9 8850 3 9", "site", site.another_site),
    ("Left breast, punch biopsy: Nodular basal cell carcinoma.", BREAST, "site", site.another_site),
    (f"{SIGMOID} Its nodes also hold a follicular lymphoma.", COLON, "site", primaries.several_primaries),
    (f"{SIGMOID}\nTumour 2: Caecum, 2 cm.", COLON, "site", primaries.several_primaries),
    (
        "A | Right breast, mastectomy | Invasive ductal carcinoma\nB | Left breast, mastectomy | Lobular carcinoma",
        BREAST,
        "site",
        primaries.several_primaries,
    ),
    (f"{SIGMOID}\n\nAddendum: It is not what it seemed.", COLON, "site", diagnosis.addendum_not_understood),
    (
        f"{SIGMOID} Stage after therapy: ypT0.",
        COLON,
        "site",
        diagnosis.no_tumor,
    ),
    ("Sigmoid, biopsy: Adenocarcinoma, on the surface only.", COLON, "behavior", morphology.another_behavior),
    (
        "Skin, excision: Superficial spreading malignant melanoma, Breslow 1 mm.",
        "C44 C449 9 8720 3 9",
        "histology",
        morphology.another_histology,
    ),
    (f"Screening, left breast UOQ.\n{LEFT_BREAST}", BREAST, "subsite", subsite.another_subsite),
    ("Breast, biopsy: Ductal carcinoma. No tissue is left. Office told.", BREAST, "laterality", side.another_side),
    (SIGMOID.replace("moderately", "moderately to poorly"), "C18 C187 0 8140 3 3", "grade", grade.another_grade),
    (SIGMOID.replace("moderately", "moderately to poorly"), COLON, "grade", grade.another_grade),
]
# What a model that knows only resections of invasive cancer proposes for `statements.csv`, and its wrong fields.
PROPOSALS = {
    "in-situ-1": (BREAST, "behavior"),
    "in-situ-2": ("C67 C679 0 8130 3 H", "behavior"),
    "in-situ-3": ("C67 C674 0 8120 3 H", "behavior"),
    "low-grade": ("C67 C679 0 8130 3 H", "grade behavior"),
    "no-grade": ("C67 C679 0 8120 3 H", "grade"),
    "quadrant-1": ("C50 C509 1 8500 3 9", "subsite"),
    "quadrant-2": (BREAST, "subsite"),
    "metastasis-1": ("C34 C341 2 8140 3 3", "site laterality"),
    "metastasis-2": ("C71 C711 2 9440 3 9", "site laterality"),
    "no-malignancy": (BREAST, "behavior"),
    "amended": ("C22 C220 0 8170 3 2", "histology subsite"),
    "frozen-section": ("C71 C713 2 9440 3 9", "histology"),
    "unlearned-class": ("C71 C719 2 9440 3 9", "site behavior"),
    "two-primaries": ("C67 C679 0 8120 3 H", "site"),
    "higher-grade": ("C32 C320 0 8070 3 2", "grade"),
    "other-script": ("C50 C509 1 8500 3 9", "site behavior"),
}
EXAMPLES = [*KEPT, *(case[:2] for case in STOPPED)]


def forms(text):
    wrapped = "\n".join(textwrap.fill(line, 72) for line in text.split("\n"))
    return [text, text.upper(), wrapped, text.replace("\n", "\r\n")]


@pytest.mark.parametrize(("text", "codes"), KEPT)
def test_codes_that_the_report_states_are_kept(text, codes):
    assert reasons(forms(text), [codes] * 4) == [{}] * 4


@pytest.mark.parametrize(("text", "codes", "task", "check"), STOPPED)
def test_a_contradicted_code_is_stopped_for_its_own_reason(text, codes, task, check):
    assert [found.get(task) for found in reasons(forms(text), [codes] * 4)] == [check.reason] * 4


def test_each_known_wrong_code_is_stopped():
    cases = pd.read_csv(Path(__file__).with_name("statements.csv"), index_col="report_id")
    codes, wrong = zip(*map(PROPOSALS.get, cases.index), strict=True)
    for name, stopped, tasks in zip(cases.index, reasons(list(cases.text), codes), wrong, strict=True):
        assert set(tasks.split()) <= set(stopped), name


def test_the_right_site_of_most_plain_cancers_is_kept():
    reports = written_reports("development")
    reports = reports[reports.kind.isin(PLAIN)]
    codes = [" ".join(cell.split("|")[0] for cell in row) for row in reports[list(STANDARD_TASKS)].to_numpy()]
    kept = ["site" not in stopped for stopped in reasons(list(reports.text), codes)]
    assert len(kept) > 100 and sum(kept) > 0.85 * len(kept)


@given(st.lists(st.sampled_from(EXAMPLES) | st.tuples(st.text(), st.just(BREAST)), min_size=1, max_size=6))
def test_a_decision_does_not_depend_on_the_batch(cases):
    texts, codes = zip(*cases, strict=True)
    assert reasons(texts, codes) == [reasons([text], [own])[0] for text, own in cases]


SHUFFLED = """
import random
from ml_project.selection.screen import screen
from tests.ml_project.selection.test_reader import EXAMPLES
pieces = " ".join(text for text, _ in EXAMPLES).split() + [*".:?,/-)1", "1.", "1.2", "\\n", "\\n\\n", "é", "Ж"] * 20
rng = random.Random(0)
for _ in range(3000):
    screen([rng.choice(["", " "]).join(rng.choices(pieces, k=rng.choice([0, 1, 2, 5, 60]))) for _ in range(3)])
"""


@pytest.mark.slow
def test_no_text_makes_a_kernel_read_outside_its_arrays(tmp_path):
    checked = os.environ | {"NUMBA_BOUNDSCHECK": "1", "NUMBA_CACHE_DIR": str(tmp_path)}
    done = subprocess.run([sys.executable, "-c", SHUFFLED], cwd=ROOT, env=checked, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
