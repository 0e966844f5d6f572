"""The screen's rules. The texts here are development data: model-written and model-labelled."""

import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.screen import CONTROL, DEVELOPMENT_REGISTRIES, written_texts
from ml_project.kernels.language.layout import ALPHABET
from ml_project.selection.screen import CANCER, NO_CANCER, NOT_PATHOLOGY, screen
from ml_project.selection.screen.automaton import compile_phrases
from ml_project.selection.screen.lexicon import PHRASES, Cue

CANCERS = [
    "Left breast, excision: invasive carcinoma, margins negative for carcinoma.",
    "Breast, core biopsy: Invasive carcinoma of no special type, grade 2.",
    "Breast, biopsy: Ductal carcinoma in situ. No invasive carcinoma is seen.",
    "Breast, biopsy: No invasion is seen, but there is ductal carcinoma in situ.",
    "Colon, resection: Adenocarcinoma, lymphovascular invasion not identified.",
    "Colon, resection: Adenocarcinoma, not otherwise specified.",
    "Breast, excision: Previous biopsy site with residual invasive carcinoma.",
    "Clinical history: rule out melanoma. Diagnosis: Skin, back, excision: Malignant melanoma.",
    "Clinical history: cough. Lung, biopsy: Small cell carcinoma.",
    "Accession No: 4471 Diagnosis: Kidney, nephrectomy: Renal cell carcinoma",
    "Liver, biopsy: The cells are negative for CK20 and positive for CK7, consistent with adenocarcinoma.",
    "A. Node, excision: Negative for tumor. B. Lung, lobectomy: Squamous cell carcinoma.",
    "Lymph node, biopsy: Non-Hodgkin lymphoma, diffuse large B-cell type.",
    "Bone marrow, aspirate and biopsy: Acute myeloid leukaemia, 60% blasts.",
    "Brain, resection: Meningioma, WHO grade 1.",
    "Prostate, core biopsy: Gleason 3+4=7 in two cores.",
    "Bladder, biopsy: Invasive urothelial carcinmoa.",
    "Cervix, biopsy: Invasive squamous cell carcinorna.",
    "Stomach, biopsy: Adenocarcinoma. Helicobacter: not identified.",
    "Pleural fluid, cytology: Positive for malignant cells.",
    "Breast, biopsy: Invasive ductal carcinoma, ER negative.",
    "Sections of the polyp contain a small adenocarcinoma arising in a tubular adenoma.",
    "Biopsy of left breast, invasive carcinoma. Margins negative for carcinoma.",
    "Prostate cores: 3 of 12 cores are involved by acinar adenocarcinoma. The remainder are benign.",
    "Axillary nodes, dissection: Two of nine nodes are positive for carcinoma. The rest are reactive.",
]
BENIGN = [
    "Colon, biopsy: Tubular adenoma. No evidence of high grade dysplasia or invasive carcinoma.",
    "Stomach, biopsy: Chronic gastritis, negative for metaplasia, dysplasia, lymphoma, or carcinoma.",
    "Prostate, needle biopsy: Benign glands. Carcinoma: not identified.",
    "Cervix, cone excision: Squamous metaplasia. Dysplasia: Absent. Invasive carcinoma: Absent.",
    "Thyroid, lobectomy: Nodular hyperplasia. Malignancy: No. Capsule: intact.",
    "Breast, re-excision: Biopsy site changes. No residual carcinoma. Margins are free of carcinoma.",
    "Rectum, resection: Fibrosis, no viable adenocarcinoma. Twelve nodes, negative for metastasis. ypT0 N0.",
    "Lung, biopsy: Granulomas. Neither carcinoma nor lymphoma is present.",
    "Lung, biopsy: Organizing pneumonia. Malignant cells are not seen.",
    "Bladder, biopsy: Cystitis. Carcinoma in situ and invasive carcinoma are absent.",
    "Skin, shave biopsy (r/o BCC): Seborrheic keratosis.",
    "Skin, punch biopsy, ?melanoma: Compound nevus.",
    "Lesion of cheek, SCC? Sections show actinic keratosis.",
    "Thyroid, aspirate: Atypical cells, suspicious for papillary carcinoma.",
    "Prostate, biopsy: Small acinar proliferation. Adenocarcinoma cannot be entirely excluded.",
    "Prostate, biopsy: Atypical glands, suspicious for but not diagnostic of adenocarcinoma.",
    "Clinical history: Sigmoid adenocarcinoma, resected. Received chemotherapy for liver metastases. "
    "Diagnosis: Anastomosis, biopsy: Granulation tissue.",
    "Clinical information: Gross hematuria. Urothelial carcinoma in 2018. Microscopy: Benign urothelium.",
    "Preoperative diagnosis: Ovarian cancer. Final diagnosis: Ovary, oophorectomy: Serous cystadenoma.",
    "Diagnosis: Liver, biopsy: Steatosis. Clinical details: Recent diagnosis of breast carcinoma.",
    "Breast, mastectomy: Fibrocystic change. Comment: Mother and aunt had breast cancer.",
    "Colon, biopsy: Normal mucosa. The family history of colorectal carcinoma is noted.",
    "Node, excision: Reactive hyperplasia. The patient's follicular lymphoma is not represented.",
    "Node, excision: Reactive hyperplasia. The findings argue against lymphoma.",
    "Soft tissue, excision: Lipoma, hemangioma, neurofibroma, granuloma and hematoma.",
    "Jaw, curettage: Ameloblastoma. Margins are clear.",
    "Soft tissue, excision: Nodular fasciitis, a pseudosarcomatous lesion that can mimic sarcoma.",
    "Axilla, dissection: Benign tissue. 0 of 14 nodes involved by carcinoma.",
    "Sentinel node, biopsy: Benign. Immunostains for melanoma are negative.",
    "Regional Cancer Center. Surgical pathology. Appendix, appendectomy: Acute appendicitis.",
    "Cervical cytology: Negative for intraepithelial lesion or malignancy. The smear is a screening test "
    "for cervical cancer and its precursors.",
    "Thyroid, aspirate: Benign follicular nodule. The risk of malignancy in this category is below 3%.",
    "Bone marrow, biopsy: Normocellular, without morphologic or immunophenotypic evidence of leukemia.",
    "Pancreas, cyst aspirate: Debris only. Carcinoembryonic antigen is low. Smears are acellular.",
    "Skin, re-excision of basal cell carcinoma: Scar.",
    "Kidney, resection: Oncocytoma. Chromophobe carcinoma typically stains for CK7.",
    "Parotid, excision: Warthin tumor.",
    "Esophagus, biopsy: Barrett mucosa; the features are not consistent with adenocarcinoma.",
]
OTHER = [
    "",
    " \n\t ",
    "lorem ipsum dolor sit amet 0000 ####",
    "carcinoma carcinoma carcinoma",
    "CT chest with contrast. Comparison: none. Findings: A spiculated 3 cm mass with pleural invasion. "
    "Impression: Primary lung carcinoma with nodal metastases. Biopsy is advised.",
    "Diagnostic mammogram, two views. Irregular mass with indistinct margins, likely carcinoma. BI-RADS 5.",
    "Dear colleague, I saw this lady in clinic today. Her biopsy showed grade 3 invasive ductal carcinoma. "
    "We discussed mastectomy, and she will return in two weeks.",
    "Discharge summary. Diagnosis: Colon adenocarcinoma. Hospital course: He had a colectomy and was "
    "discharged on day five. Medications: enoxaparin 40 mg daily.",
    "Operative note. Postoperative diagnosis: Renal carcinoma. Under general anesthesia the kidney was "
    "removed and the specimen sent to pathology. Blood loss 100 mL.",
    "Tumor board: pT3 N1 moderately differentiated adenocarcinoma, margins clear. ECOG 1. Plan: FOLFOX.",
    "Hemoglobin 9.1 g/dL, sodium 138 mmol/L, cancer antigen 125 of 410 U/mL (reference range below 35).",
    "A blood test finds pancreatic cancer early, researchers said, and could spare people a biopsy.",
    "Melanoma is a cancer of the skin. Your doctor will take a biopsy, and you may need more surgery.",
    "Background: Grade predicts survival in invasive carcinoma. Methods: We reviewed slides of 400 patients.",
]
EXAMPLES = [
    (text, verdict)
    for texts, verdict in ((CANCERS, CANCER), (BENIGN, NO_CANCER), (OTHER, NOT_PATHOLOGY))
    for text in texts
]
TEXTS = [text for text, _ in EXAMPLES]
VERDICTS = [verdict for _, verdict in EXAMPLES]


@pytest.mark.parametrize(("text", "verdict"), EXAMPLES)
def test_a_verdict_holds_in_any_case_and_at_any_wrap(text, verdict):
    wrapped = [textwrap.fill(text, width) for width in range(56, 90, 3)]
    forms = [text, *wrapped, *(form.replace("\n", "\r\n") for form in wrapped)]
    forms += [*map(str.upper, forms), *map(str.lower, forms)]
    assert [form for form, found in zip(forms, screen(forms), strict=True) if found != verdict] == []


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("Colon, biopsy: There is no evidence of. invasive carcinoma.", NO_CANCER),
        ("COLON, BIOPSY: NEGATIVE FOR DYSPLASIA OR. CARCINOMA.", NO_CANCER),
        ("Colon, biopsy: There is no high grade. dysplasia or carcinoma.", NO_CANCER),
        ("Colon, biopsy: Moderately. differentiated. adenocarcinoma.", CANCER),
        ("Colon, biopsy: No focus of 0.5 mm or more of carcinoma.", NO_CANCER),
        ("Colon, biopsy:\nNo granulomas\nAdenocarcinoma", CANCER),
        ("Colon, biopsy:\n- No granulomas or viral inclusions in the mucosa\n- Adenocarcinoma", CANCER),
        ("Colon, biopsy:\nCarcinoma:\n  Not identified", NO_CANCER),
        ("INDICATION\nRectal carcinoma\n\nDIAGNOSIS\nBenign mucosa", NO_CANCER),
        ("INDICATION\nBleeding\n\nDIAGNOSIS\nRectal carcinoma", CANCER),
        ("Clinical history: " + "word " * 80 + "invasive carcinoma in the biopsy tissue", CANCER),
    ],
)
def test_layout_decides_where_a_clause_or_section_ends(text, verdict):
    assert screen([text]).tolist() == [verdict]


@pytest.mark.parametrize("mention", ["Kidney, resection, sent for carcinoma.", "Kidney, resection: 7 cm tumor."])
def test_a_passing_mention_counts_only_if_nothing_is_benign(mention):
    assert screen([mention, f"{mention} Benign cyst."]).tolist() == [CANCER, NO_CANCER]


def test_the_longer_development_texts_are_told_apart():
    texts = written_texts("development")
    passed, control = screen(texts.text) == CANCER, texts.kind == CONTROL
    assert passed[control].all() and passed[~control].mean() < 0.02


@pytest.mark.parametrize(
    ("cue", "template", "verdict"),
    [
        (Cue.FINDING, "Biopsy: {}. Benign cyst.", CANCER),
        *(
            (cue, "Surgical pathology. Gross description. Biopsy: {} carcinoma. Cyst.", NO_CANCER)
            for cue in (Cue.DENIES_NEXT, Cue.DOUBTS_NEXT, Cue.RECALLS_NEXT)
        ),
        *(
            (cue, "Surgical pathology. Gross description. Biopsy: Carcinoma {}.", NO_CANCER)
            for cue in (Cue.DENIES_LAST, Cue.DOUBTS_LAST, Cue.RECALLS_LAST)
        ),
        (Cue.OPENS_HISTORY, "Biopsy: Cyst. {} Carcinoma.", NO_CANCER),
    ],
)
def test_no_phrase_is_hidden_by_another(cue, template, verdict):
    phrases = [phrase.strip(" \n~*") for phrase in PHRASES[cue].replace("tumo*", "tumor").replace("#", "2").split(",")]
    verdicts = screen([template.format(phrase) for phrase in phrases])
    assert [phrase for phrase, found in zip(phrases, verdicts, strict=True) if found != verdict] == []


@given(st.lists(st.sampled_from(TEXTS) | st.text() | st.sampled_from(["biopsy: no", "Clinical history:"])))
def test_a_verdict_does_not_depend_on_the_batch(texts):
    together = screen(texts)
    assert together.dtype == np.int8
    assert together.tolist() == [screen([text])[0] for text in texts]


@given(st.sampled_from(BENIGN), st.sampled_from(CANCERS))
def test_a_benign_specimen_does_not_hide_a_cancer(benign, cancer):
    assert screen([f"{benign}\n\nDiagnosis:\n{cancer}", f"{cancer}\n\n{benign}"]).tolist() == [CANCER] * 2


@pytest.mark.parametrize(
    "convert",
    [
        tuple,
        pd.Series,
        pa.array,
        lambda texts: np.array(texts, object),
        lambda texts: pa.array(["skipped", *texts], pa.large_string())[1:],
        lambda texts: pa.chunked_array([texts[:5], [], texts[5:]]),
    ],
)
def test_any_column_of_strings_is_read(convert):
    assert screen(convert(TEXTS)).tolist() == VERDICTS


def test_a_missing_text_is_not_pathology():
    assert screen([None, CANCERS[0], None]).tolist() == [NOT_PATHOLOGY, CANCER, NOT_PATHOLOGY]


@pytest.mark.parametrize("unit", ["\n", " ", ".", ":", "?", "a", "no ", "a. ", "\0", "é"])
def test_a_finding_is_reached_after_a_million_repeats(unit):
    assert screen([unit * 1_000_000 + f"\n\nDiagnosis: {CANCERS[0]}"]).tolist() == [CANCER]


def test_threads_agree():
    with ThreadPoolExecutor(4) as pool:
        assert all(found.tolist() == VERDICTS * 20 for found in pool.map(screen, [TEXTS * 20] * 8))


@given(st.sets(st.text("ab", min_size=1, max_size=4), min_size=1), st.text("ab", max_size=30))
def test_the_automaton_finds_the_longest_phrase_that_ends_at_each_letter(words, text):
    words = sorted(sorted(words), key=len)
    automaton = compile_phrases({Cue.FINDING: ",".join(f"*{word}*" for word in words)}, [])
    state = 0
    for end, letter in enumerate(text, 1):
        state = automaton.moves[state, ALPHABET.index(letter)]
        longest = max((word for word in words if text[:end].endswith(word)), key=len, default=None)
        assert [None, *words][automaton.endings[state, 0]] == longest


def test_the_screen_loads_no_training_library():
    code = "import sys, ml_project.selection.screen; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not {"pandas", "sklearn", "tensorflow", "keras", "mlflow"} & set(loaded.split())


def test_under_one_percent_of_real_cancer_reports_are_stopped(test_data):
    development = [("registry", "in", DEVELOPMENT_REGISTRIES)]
    texts = pd.read_parquet(test_data / "data" / "tcga.parquet", columns=["text"], filters=development).text
    assert np.mean(screen(texts) != CANCER) < 0.01
