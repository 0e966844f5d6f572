"""The phrases that the screen listens for, by the part they play.

Phrases are separated by commas and match whole words in any case; `*` stands for the rest of a word. `0` is
any number, and `:` and `?` are words. Where several phrases end at the same place, the longest counts.
"""

from enum import IntFlag, auto


class Cue(IntFlag):
    """What a phrase tells the screen. A phrase may carry several cues."""

    FINDING = auto()
    """Names a reportable tumour."""
    DENIES_NEXT = auto()
    """What follows in the clause is denied, doubted or in the past."""
    DENIES_LAST = auto()
    """The finding just named is denied or doubted."""
    RETRACTS = auto()
    """The word that looked like a finding is part of a harmless phrase."""
    AFFIRMS = auto()
    """Ends the reach of a denial."""
    JOINS = auto()
    """A clause cannot end here, so a line break that follows is only a wrap."""
    OPENS_HISTORY = auto()
    """Heads the clinician's part of a report."""
    OPENS_BODY = auto()
    """Heads the pathologist's part."""
    PATHOLOGY = auto()
    """Language of the laboratory."""
    PATHOLOGY_HINT = auto()
    """Language of pathology that others quote too."""
    OTHER_DOCUMENT = auto()
    """Language of imaging, clinics, blood tests or the press."""


PHRASES = {
    Cue.FINDING: """
        *carcinom*, *sarcom*, *melanom*, *lymphoma, lymphomas, leukemi*, leukaemi*, myeloma, plasmacytoma,
        *blastom*, *glioma*, *astrocytom*, ependymoma, *mesotheliom*, *seminom*, *germinoma, thymoma,
        carcinoid, *chromocytom*, paraganglioma, meningioma, chordoma, craniopharyngioma, hepatoma,
        pituitary adenoma, vestibular schwannoma, acoustic neuroma, immature teratoma, lentigo maligna,
        malignant, malignancy, cancer, adenoca, metastatic, metastasis, metastases, hodgkin*,
        germ cell tumo*, yolk sac tumo*, neuroendocrine tumo*, gastrointestinal stromal tumo*, wilms,
        granulosa cell tumo*, mycosis fungoides, myelodysplastic, myeloproliferative, polycythemia vera,
        dcis, lcis, idc, ilc, scc, hcc, rcc, tcc, gbm, gist, dlbcl, nsclc, aml, cll, gleason
    """,
    Cue.DENIES_NEXT: """
        no, not, without, nor, neither, never, negative for, neg for, free of, free from, clear of,
        absence of, uninvolved by, lack*, rule out, r o, ro, exclude, excludes, excluding, ?, query, question of,
        suspicious for, suspicious of, suspicion of, suspected, suspect, concern for, concerning for,
        worrisome for, possible, possibility of, evaluate for, assess for, evaluation for, screening for,
        risk of, risk for, against, insufficient for, indefinite for, rather than, mimic*,
        history of, hx of, h o, family history, fhx, status post, s p, previous, previously, prior, known,
        treated for, differential diagnosis, differential includes, if
    """,
    Cue.DENIES_LAST: """
        not identified, not seen, not present, not found, not detected, not evident, not demonstrated,
        not observed, not appreciated, not supported, not favored, not favoured, is absent, are absent,
        : absent, : negative, : no, : none, : nil, excluded, ruled out, unlikely, is suspected
    """,
    Cue.RETRACTS: """
        cancer center, cancer centre, cancer institute, cancer hospital, cancer screening, cancer risk,
        cancer protocol, cancer registry, cancer syndrome, cancer surveillance, malignant potential,
        malignant hypertension, cancer free, carcinoma free, cancer history
    """,
    Cue.AFFIRMS: """
        but, however, positive for, no special type, not otherwise specified, no 0, involved by
    """,
    Cue.JOINS: """
        of, for, or, and, to, the, a, an, with, is, are, was, were, any, no, not, in, situ, by, out,
        invasive, residual, metastatic, cell, ductal, lobular, squamous, urothelial, evidence, grade,
        malignant, recurrent, papillary, serous
    """,
    Cue.OPENS_HISTORY: """
        clinical history, clinical information, clinical data, clinical details, clinical diagnosis,
        clinical impression, clinical notes, clinical summary, history :, hx :, indication :, indications :,
        preoperative diagnosis, pre operative diagnosis, pre op diagnosis, preop diagnosis,
        postoperative diagnosis, post operative diagnosis, post op diagnosis, reason for
    """,
    Cue.OPENS_BODY: """
        *diagnosis :, diagnoses :, final diagnosis, pathologic diagnosis, pathological diagnosis, dx :,
        gross, macroscop*, microscop*, histolog*, histopatholog*, specimen*, sections, received,
        interpretation, conclusion, result :, findings :, comment :, biopsy :, excision :, resection :
    """,
    Cue.PATHOLOGY: """
        gross description, gross examination, macroscop*, microscop*, formalin, cassette*, sections,
        frozen section, surgical pathology, pathology report, histopatholog*, histologic type, inked,
        pathologic diagnosis, pathological diagnosis, immunohistochem*, immunostain*, mitotic, mitoses,
        nuclei, nucleoli, cytoplasm, stroma, lymphovascular, perineural, cytology, accession, paraffin
    """,
    Cue.PATHOLOGY_HINT: """
        specimen*, biopsy, biopsies, bx, excision, resection, *ectomy, margin*, histolog*, differentiated,
        grade, invasive, invasion, infiltrat*, tissue, mucosa, *diagnosis :, final diagnosis, benign,
        atypia, dysplasia, in situ, gleason, necrosis, pt 0, pn 0, negative for, tumor size, tumor site
    """,
    Cue.OTHER_DOCUMENT: """
        technique :, comparison :, contrast, radiologist, radiology, bi rads, birads, suv, fdg, axial,
        dear, sincerely, thank you, your, you, she, he, discharge summary, discharged, hospital course,
        chief complaint, medications, vital signs, physical exam*, plan :, clinic, follow up in, mg,
        reference range, mmol, g dl, mg dl, ng ml, researchers, said, percent of, people, we, our
    """,
}
