"""The phrases that give a report its structure, by the part they play. The screen and the second reader share them.

Phrases are separated by commas and match whole words in any case. `*` stands for the rest of a word, and a
leading `~` allows one letter dropped or two swapped. `#` is any digit but zero. `:`, `?`, a `/` between numerals
and the end of a clause, `.`, count as words. Where several phrases end in one word, the longest is heard.
"""

from enum import StrEnum, auto


class Cue(StrEnum):
    """What a phrase says about the words around it. A phrase may carry several cues."""

    FINDING = auto()
    """Names a reportable tumour, or something said only of one."""
    GROWTH = auto()
    """Names a growth without saying of which kind."""
    BENIGN = auto()
    """Names or describes something benign."""
    DIGRESSES = auto()
    """A finding that follows is named in passing."""
    PRESENTS = auto()
    """Ends a digression: what follows was seen in the specimen."""
    DENIES_NEXT = auto()
    """What follows in the clause is absent."""
    DOUBTS_NEXT = auto()
    """What follows in the clause is only possible."""
    RECALLS_NEXT = auto()
    """What follows in the clause is in the past, in the family or elsewhere."""
    DENIES_LAST = auto()
    """A finding a few words back is absent."""
    DOUBTS_LAST = auto()
    """A finding a few words back is only possible."""
    RECALLS_LAST = auto()
    """A finding a few words back is in the past."""
    RETRACTS = auto()
    """The finding just before this is absent."""
    GENERALISES = auto()
    """A finding inside or just before this phrase is not said of the specimen."""
    AFFIRMS = auto()
    """Ends the reach of a denial, a doubt or a recollection."""
    CHANGES_TOPIC = auto()
    """A denial that follows is about this, not about the last finding."""
    JOINS = auto()
    """A clause cannot end here, so a line break or full stop that follows is noise."""
    EXTENDS = auto()
    """A place that follows is one that the tumour reaches, and not where it arose."""
    FILLS = auto()
    """May stand between a tumour and its site, and says nothing."""
    LINKS_OF = auto()
    """Ties a tumour to its site."""
    LINKS_FROM = auto()
    """Ties a metastasis to its primary site."""
    LINKS_OR = auto()
    """Stands between alternatives."""
    OPENS_HISTORY = auto()
    """Heads the clinician's part of a report."""
    OPENS_SPECIMEN = auto()
    """Heads the list of what was sent."""
    OPENS_GROSS = auto()
    """Heads what was seen by eye."""
    OPENS_FROZEN = auto()
    """Heads a provisional diagnosis, such as a frozen section's."""
    OPENS_MICROSCOPIC = auto()
    """Heads what was seen under the microscope."""
    OPENS_DIAGNOSIS = auto()
    """Heads the final diagnosis."""
    OPENS_CHECKLIST = auto()
    """A line of the diagnosis's checklist, unless the history is quoting one."""
    OPENS_COMMENT = auto()
    """Heads the pathologist's remarks."""
    OPENS_ADDENDUM = auto()
    """Heads what was added later."""
    OPENS_AMENDMENT = auto()
    """Heads what was changed later."""
    OPENS_FREE_TEXT = auto()
    """Heads text that may have any sections of its own."""
    OPENS_RESULT = auto()
    """Leads to a finding, and so ends the history, the list of specimens or the gross description."""
    HARMLESS = auto()
    """Says nothing, and hides a shorter phrase that would."""
    PATHOLOGY = auto()
    """Language of the laboratory."""
    PATHOLOGY_HINT = auto()
    """Language of pathology that others use too."""
    OTHER = auto()
    """Language of imaging, clinics, blood tests or the press."""
    OTHER_HINT = auto()
    """The same, but found in some pathology reports too."""


PHRASES = {
    Cue.FINDING: """
        *carcin*, *arcinom*, *cinoma*, *carcnom*, ~carcinoma, ~adenocarcinoma, adenoca, adenocarc*, *sarcom*,
        *melanom*, ~melanoma, lentigo maligna, *mphoma, ~lymphoma, lymphomas, hodgkin*, leukemi*, leukaemi*,
        myeloma, plasmacytoma, plasma cell neoplasm, mycosis fungoides, myelodysplastic syndrome, polycythemia vera,
        myelodysplastic neoplasm, myeloproliferative neoplasm, essential thrombocythemia, myelofibrosis, *blastom*,
        ~glioblastoma, *glioma*, *astrocytom*, *astrcytom*, *astrocitom*, ~astrocytoma, *ependymoma, meningioma,
        craniopharyngioma, neurocytoma, pituitary adenoma, vestibular schwannoma, acoustic neuroma, chordoma,
        *mesotheliom*, *seminom*, *germinoma, thymoma, *chromocytom*, paraganglioma, hepatoma, immature teratoma,
        germ cell tumo*, yolk sac tumo*, neuroendocrine tumo*, neuroendocrine neoplasm, endocrine tumo*,
        gastrointestinal stromal tumo*, granulosa cell tumo*, wilms, ewing*, paget disease, paget s disease,
        appendiceal mucinous neoplasm, malignant, malignancy, cancer, metastatic, metastasis, metastases, dcis,
        lcis, idc, ilc, scc, bcc, hcc, rcc, tcc, gbm, gist, dlbcl, nsclc, aml, cll, gleason, breslow, fuhrman,
        figo grade, who grade, pt#*, ypt#*, ptis, pathologic t, pathological t, poorly differentiated,
        moderately differentiated, tumor invades, tumour invades
    """,
    Cue.GROWTH: """
        neoplasm, tumo*
    """,
    Cue.BENIGN: """
        benign, reactive, normal, unremarkable, negative, inflammat*, *itis, *hyperplasia, *metaplasia, granulom*,
        granulation, scar, cyst, cysts, polyp, polyps, *adenoma, *adenomas, nevus, naevus, *keratosis, *lipoma,
        *myoma, *myomas, *fibroma, *angioma, *papilloma, hamartoma, oncocytoma, *chondroma, schwannoma, *neuroma,
        myxoma, osteoma, osteoid osteoma, histiocytoma, *thecoma, *matricoma, *matrixoma, mature teratoma,
        cystic teratoma, warthin*, brenner, glomus, granular cell, giant cell tumo*, adenomatoid, desmoid,
        fibromatosis, bland, remission, complete response, ypt0*, pt0*, inadequate, unsatisfactory, non diagnostic,
        nondiagnostic, uncertain significance, undetermined significance, fibrosis, fibrous, necrosis only, atroph*,
        regenerat*, reparative, giant cells, tumor free, tumour free, within normal limits, no abnormality,
        repeat biopsy, deferred, no residual, no viable, no recurren*
    """,
    Cue.DIGRESSES: """
        for, of, from, after, following, before, since, as, than, about, regarding, given, because, despite,
        although, has, had, having, which, that, in, including, include, includes, between, versus, vs, contained,
        showed, revealed, reported, diagnosed, clinically, associated with, unlike, represent, due to, secondary to,
        similar to, related to, compared to, as can, the, this, confused with, referred with, presented with,
        presenting with, diagnosed with, seen with, occur with, overlap with, treated with, post, on, into, like,
        resembl*, such as, when, while, whereas, where, until, unless
    """,
    Cue.PRESENTS: """
        with, by, show, shows, showing, reveal, reveals, demonstrate, demonstrates, contain, contains, containing,
        confirm, confirms, confirming, represents, there is, there are, is a, is an, positive for, focus of,
        foci of, fragment of, fragments of, nests of, deposit of, deposits of, areas of, cores of, those of,
        that of, diagnosis of, presence of, typical of, characteristic of, features of, involved by, inclusion of,
        harbo*, exhibit*, display*, comprises, consists of, composed of, amounting to, amounts to, rise to,
        is that of, are of, involvement by, this is
    """,
    Cue.DENIES_NEXT: """
        no, not, without, nor, neither, never, none of, nothing, zero, 0 of, negative for, neg for, free of,
        free from, clear of, devoid of, absence of, uninvolved by, unaffected by, lack, lacks, lacking,
        not consistent with, not compatible with, not diagnostic of, fails to, fail to, failed to, rules out,
        ruling out, excludes, excluding, exclusion of, against, insufficient, short of, rather than, mimic*,
        simulat*, mistaken for, no longer, little to, criteria for, to suggest, inconsistent with, too small,
        too few, too scant*, to call, not enough, eliminat*, refut*, argue*, nil, no residual, no viable,
        no recurren*, : nil, 0 / #*, : not, instead of, unlikely to, less likely, unable to, none could,
        cannot confirm, nobody, is not, are not, was not, were not, has not, have not, w o, sine, non diagnostic of,
        falls short, taken for
    """,
    Cue.DOUBTS_NEXT: """
        rule out, r o, ro, exclude, ?, query, question of, questionable, suspicious, suspicion, suspected, suspect,
        concern for, concerning for, worrisome for, possible, possibly, possibility of, indefinite for,
        indeterminate for, differential, if, whether, differential diagnosis, differential diagnoses, presumed,
        doubt*, raise*, raising, suggestive of, suggest, possibilities, considerations, concern, worry, unclear,
        uncertain whether, distinction, differentiate, consider, considered, cannot, distinguish*, suggests,
        suggesting, may be, may represent, could be, could represent, might be, might represent, not exclude,
        not rule out, not entirely exclude, not excluding
    """,
    Cue.RECALLS_NEXT: """
        evaluate for, assess for, evaluation for, evaluated for, examined for, check for, screening, surveillance,
        risk of, risk for, at risk, precursor*, progress to, progression to, history of, hx of, h o, hx,
        family history, fhx, fh, mother, father, sister, brother, status post, s p, previous, previously, prior,
        known, treated, patient s, patient with, patients with, earlier, original, follow up of, follow up for,
        work up for, workup for, woman with, man with, female with, male with, old with, patient has, patient had,
        treatment for, therapy for, background of, recent diagnosis, new diagnosis, known diagnosis, looked for, ago,
        preceding, clinical stage, clinically, validated for, approved for, reported in, described in, occur in,
        occurs in, risks of, elsewhere for, originally, initially, at frozen section, on frozen section,
        intraoperatively, *ectomy for, resection for, excision for, surgery for, days after, weeks after,
        months after, years after, request states, referral states, aid in identifying, cured, reported outside,
        reported elsewhere, diagnosed elsewhere, diagnosed outside, referred as, validated in, validated on,
        been established in, typical finding in, not intended, intended for, for or against, scoring system for
    """,
    Cue.DENIES_LAST: """
        cannot be assessed, cannot be determined, not assessed, not identified, not seen, not present, not found,
        not detected, not evident, not demonstrated, not observed, not appreciated, not apparent, not noted,
        not represented, not supported, not favored, not favoured, not confirmed, none seen, none identified,
        no longer, is absent, are absent, is negative, are negative, was negative, were negative, excluded, ruled out,
        unlikely, was considered, were considered, is not, are not, was not, were not, has not, have not, is lacking,
        are lacking
    """,
    Cue.DOUBTS_LAST: """
        is suspected, suspected :, suspected ., cannot be, remains a, is a consideration, is possible, not excluded,
        not be excluded, not entirely excluded, not be entirely excluded, not ruled out, not be ruled out,
        : indeterminate, : equivocal, : unknown, ?, is in the differential
    """,
    Cue.RECALLS_LAST: """
        was diagnosed, was treated, was excised, years ago, in remission, history is noted, is noted in the history,
        were reviewed, was reviewed, months ago, year ago, last year, by history, per history, looked for,
        in the past, treated by, treated abroad
    """,
    Cue.RETRACTS: """
        : absent, absent ., invasion absent, growth absent, component absent, : negative, negative ., : no ., : none,
        : nil, : 0, : n a, : not applicable, : not, : pmx, : mx
    """,
    Cue.GENERALISES: """
        cancer center, cancer centre, cancer institute, cancer hospital, cancer screening, cancer risk,
        cancer protocol, cancer registry, cancer syndrome, cancer surveillance, cancer society, cancer care,
        cancer pathology, cancer prevention, cancer staging, cancer history, malignancy history, malignancy risk,
        malignant potential, malignant hypertension, cancer free, carcinoma free, metastatic calcification,
        melanoma cocktail, melanoma markers, melanoma scar, melanoma site, melanoma re excision, lymphoma panel,
        lymphoma protocol, lymphoma workup, cancer guideline*, cancer gene*, cancer predisposition, cancer antigen,
        cancer network, cancer research, cancer program*, typically, usually, generally, often, would, can,
        tends to, should be, has been, have been, had been, might, could, is usually, is rare, is known, was made,
        was resected, was removed, completed, treatment, therapy, surgery, patient, patients, survivor, follow up,
        surveillance, staging, work up, workup
    """,
    Cue.AFFIRMS: """
        but, however, consistent with, compatible with, diagnostic of, in keeping with, with residual,
        no special type, no specific type, not otherwise specified, no :, no #*, no 0*, no . #*, and a, and the,
        and is, non hodgkin*, favor, favors, favored, favoring, favour, favours, favoured, favouring, supports,
        supporting, as the, as this, as it, because, since, it is a, this is a, it represents, rather a, instead a,
        confirming, not only
    """,
    Cue.CHANGES_TOPIC: """
        features, sarcomatoid, focality, extension, lymphovascular, angiolymphatic, perineural, vascular, necrosis,
        ulceration, margins, grade, size, er, pr, her#*, receptor*, invasion, margin, extranodal, extracapsular,
        extraprostatic, extrathyroidal, calcifications, microcalcifications, muscularis, regression
    """,
    Cue.JOINS: """
        :, of, for, or, and, to, the, an, with, is, are, was, were, any, not, in, by, be, invasive, residual,
        metastatic, cell, ductal, lobular, squamous, urothelial, evidence, recurrent, rule, vs, dr, gr, e g, s p, r o,
        h o, differential, differential diagnosis, differential diagnoses, include, includes, see, histologic type,
        histological type, histologic subtype, tumor type, tumour type, tumor site, tumour site
    """,
    Cue.EXTENDS: """
        invades, invading, invade, invasion of, invasion :, into, through, infiltrates, involving, involves,
        involve, involved by, involvement by, involvement of, infiltrated by, infiltration by, invaded by, extends,
        extending, extension, extension :, extent :, extend, abuts, abutting, adjacent, adherent, near, beneath,
        underlying, overlying, encasing, penetrat*, spares, sparing, distance, distant from, cm from, mm from
    """,
    Cue.FILLS: """
        the, a, an, patient s, patient, known, prior, previous, previously, diagnosed, his, her, is, recent, reported,
        documented, to be, likely, most likely, probable, probably, malignant, predominant, predominantly, pattern,
        like
    """,
    Cue.LINKS_OF: """
        of, arising in, arising from, arising within, arises in, arises from, originating in, originating from,
        primary to, derived from, arising in and confined to, centered in, centred in
    """,
    Cue.LINKS_FROM: """
        from
    """,
    Cue.LINKS_OR: """
        or, versus, vs
    """,
    Cue.OPENS_HISTORY: """
        clinical history, clinical information, clinical info, clinical data, clinical details, clinical diagnosis,
        clinical dx, clinical impression, clinical note*, clinical summary, clinical question, clinical findings,
        clinical :, history :, history ., hx :, indication :, indication ., indications :, request :, reason for,
        preoperative diagnosis, operative diagnosis, postoperative diagnosis, op diagnosis, preop diagnosis,
        postop diagnosis, op dx, preop dx, provisional diagnosis, referring diagnosis, submitted diagnosis,
        previous diagnosis, prior diagnosis, for biopsy :, previous biopsy :, prior biopsy :, background :, details :,
        pmh, past medical history, previous histology, prior pathology, previous pathology, clinical concern,
        clinical suspicion, clinical context, clinical background, referred with, request states, form states,
        request form, clin diag*, clin dx, clin hx, clin info, clin . info, clinical hx, history impression,
        by the clinician, f u, antecedent*, anamnesis, earlier diagnosis, former diagnosis, past diagnosis,
        clin . hist, clin hist, clinical ., past illness, present illness :, entry diagnosis, medical record,
        chart review :, baseline diagnosis, index diagnosis, problem list, preoperative impression, order diagnosis,
        surgeon s note, clinician s note, from clinician, by clinician, provided by, prior cases, indication text,
        operative impression, working diagnosis, requesting diagnosis, previous results, previous specimen*,
        diagnosis at, referral diagnosis, admitting diagnosis, known diagnosis :, past history, medical history,
        oncologic history, oncological history, requisition, brief history, pertinent history, relevant history,
        patient history, clinical indication*, pre op :, preop :, pre op diagnoses, post op :, preoperative :,
        clinical diagnoses, operative diagnoses, referral states, clinical statement, case history, clinical course,
        relevant information, referral letter, supplied by, history diagnosis, history and diagnosis, history dx,
        information diagnosis, indication diagnosis, indications diagnosis, data diagnosis, admission diagnos*,
        discharge diagnosis, discharge diagnoses, icd 10 diagnos*, icd diagnos*, visit diagnos*, associated diagnos*,
        encounter diagnos*, billing diagnos*, ordering diagnos*, presumptive diagnos*, tentative diagnos*,
        suspected diagnos*, radiologic diagnos*, radiological diagnos*, imaging diagnos*, endoscopic diagnos*,
        prior biopsy diagnos*, previous biopsy diagnos*, prior final diagnos*, previous final diagnos*,
        prior pathologic diagnos*, previous pathologic diagnos*, previous pathological diagnos*
    """,
    Cue.OPENS_SPECIMEN: """
        specimen :, specimens :, specimen ., specimens ., specimen s :, specimens submitted, specimen submitted,
        specimen received, specimens received, specimen s received, tissue submitted, material :, material received,
        materials received, source :, tissue source, specimen source, nature of specimen
    """,
    Cue.OPENS_GROSS: """
        gross :, gross ., gross description, gross examination, gross findings, gross pathology, gross diagnosis,
        gross impression, macroscopy, macroscopic :, macroscopic ., macroscopic description,
        macroscopic examination, macro :, received in, received fresh
    """,
    Cue.OPENS_FROZEN: """
        frozen section :, frozen sections :, frozen section ., frozen :, frozen section diagnos*, frozen diagnos*,
        frozen section consult*, frozen section interpretation, frozen section result*, frozen section report,
        frozen section impression, intraoperative :, intraoperative consult*, intra operative consult*,
        intraoperative diagnos*, intra operative diagnos*, intraoperative frozen*, intraoperative impression,
        intraoperative interpretation, intraoperative evaluation, intraoperative assessment, intraoperative report,
        fs :, fs dx, fs diagnosis, touch prep :, rapid diagnosis, preliminary diagnosis, preliminary impression,
        preliminary interpretation, immediate assessment, on site evaluation, on site assessment, adequacy assessment,
        outside diagnosis, original diagnosis, original :, original report :, previous report :,
        contributor s diagnosis, submitting diagnosis, outside interpretation, outside report :,
        original interpretation, submitted interpretation, referring interpretation, local diagnosis,
        submitting pathologist s diagnosis, referring pathologist s diagnosis, contributor s impression,
        referring impression, outside impression, submitting impression, outside opinion, first opinion,
        initial diagnosis, initial impression, submitted as :, intraoperative pathologic diagnos*,
        frozen section pathologic diagnos*, outside pathologic diagnos*, outside pathology diagnos*
    """,
    Cue.OPENS_MICROSCOPIC: """
        micro :, microscopy, microscopic :, microscopic ., microscopic description, microscopic examination,
        microscopic findings, histology ., histological description, findings :, description :
    """,
    Cue.OPENS_DIAGNOSIS: """
        *diagnosis, diagnoses, final diagnosis, pathologic diagnosis, pathological diagnosis, dx :, final dx,
        path diag*, path dx, final :, interpretation :, interpretation ., conclusion, conclusions :, impression :,
        opinion :, summary :, summary ., diagnostic summary, permanent diagnosis, permanent sections :,
        permanent section :, synoptic, case summary, staging :
    """,
    Cue.OPENS_CHECKLIST: """
        histologic type, histological type, histologic subtype, tumor type :, tumour type :
    """,
    Cue.OPENS_COMMENT: """
        comment, comments, note :, notes :, remarks :, discussion :, diagnosis comment*
    """,
    Cue.OPENS_ADDENDUM: """
        addendum, addenda, addendum diagnosis, addendum comment, addendum report, addended, supplemental report,
        supplementary report, supplemental diagnosis, supplementary diagnosis, additional report, supplement :,
        updated clinical information, additional clinical information, further clinical information,
        late clinical information, new clinical information, additional information, further report, supplementary,
        supplemental, after sign out, received after, further to the, postscript, post mdt, complementary report,
        later report, late report, update :, follow up report, second opinion :, centre review :, center review :,
        central review :, expert review :, panel review :
    """,
    Cue.OPENS_AMENDMENT: """
        amendment, amended, amended report, amended diagnosis, amended final diagnosis, corrected report,
        corrected diagnosis, correction, revised report, revised diagnosis, revised final diagnosis, revision :,
        revised :, corrected :, erratum, updated diagnosis, corrected dx, amended dx, revised dx, reason for reissue,
        reason for amendment, reason for correction, reason for revision, modified report, modified result*,
        modified diagnosis, reissued report, corrected copy, revised integrated diagnosis, revised specimen,
        corrected specimen, corrected laterality, corrected site, re issued report
    """,
    Cue.OPENS_FREE_TEXT: """
        report text :
    """,
    Cue.OPENS_RESULT: """
        sections, sections show, result :, results :, report :, report ., histology :, biopsy :, biopsies :, cores :,
        core :, excision :, resection :, *ectomy :, dissection :, curettage :, curettings :, aspirate :, aspiration :,
        cytology :, *ectomy specimen :, biopsy specimen :, resection specimen :, excision specimen :
    """,
    Cue.HARMLESS: """
        carcinoembryonic, carcinogen*, ameloblastoma, osteoblastoma, chondroblastoma, lipoblastoma, *fibroblastoma,
        trichoblastoma, blastomyc*, pseudosarcom*, pseudolymphoma, pseudocarcinom*, non malignant, pre malignant,
        pre cancer, sarcomer*, a diagnosis, the diagnosis, or high grade, and high grade, at margins,
        at the margins, with diagnosis, for diagnosis, the sections, these sections, see comment, see comments,
        see note, see addendum, see synoptic, see microscopic description, see gross description, addendum will,
        addendum to follow, gross hematuria, gross haematuria, addendum report will, pending addendum,
        the tumor site, the tumour site, previous tumor site, prior tumor site
    """,
    Cue.PATHOLOGY: """
        gross description, gross examination, macroscop*, microscopy, microscopic :, microscopic description,
        microscopic examination, formalin, cassette*, sections, sectioning, frozen section, paraffin, inked,
        surgical pathology, histopatholog*, histologic type, histologic subtype, histological description,
        pathologic diagnosis, pathological diagnosis, immunohistochem*, immunostain*, immunophenotyp*, mitotic,
        mitoses, nuclei, nucleoli, cytoplasm, stroma, cytology, received in, received fresh, specimen :,
        specimens submitted, biopsy :, excision :, resection :, *ectomy :, tumor site, tumor type, pathologic stag*,
        pathological stag*, pathological description, pathology diagnosis, pathology form, pathology report :,
        pathologist :, pathologist report, histomorpholog*, tumour size, tumor location, final diagnosis, shave :,
        punch :, curettage :, biopsies :, aspirate :, bone marrow :, marrow aspirate, marrow biopsy, trephine,
        flow cytometry, flow cytometric, hypercellular, normocellular, hypocellular, light chain, cd#*, auer,
        cell block, gated, cytologic diagnosis, core :, cores :
    """,
    Cue.PATHOLOGY_HINT: """
        specimen*, biopsy, biopsies, bx, excision, resection, *ectomy, curett*, aspirat*, smear*, margin, margins,
        patholog*, histolog*, microscopic, *differentiated, poorly differentiated, moderately differentiated, grade,
        who grade, figo grade, gleason, breslow, fuhrman, pt#*, pn0*, pn#*, invasive, invasion, infiltrat*,
        lymphovascular, perineural, tissue, mucosa, epitheli*, *diagnosis, benign, atypia, dysplasia, hyperplasia,
        in situ, necrosis, negative for, tumor size, fragment*, stain*, slides, submitted, labeled, labelled, tan,
        blasts, *cellular, anaplastic, cells, cores, gland*, lymphocyt*, nuclear, squamous, immunohisto*, fna,
        cytologic*, marrow, nodes, received, positive for, consistent with, papillary, acinar, serous, mucinous,
        nodular, cell, type, shave, punch, core, cm, mm, measur*, confined to, stage :, grade :, material, sample,
        gross, frozen, tumor free, proliferati*, morpholog*, neuropatholog*, nos, involved by, free of, identified,
        clonal, monoclonal, monotypic, myeloid, lymphoid, plasma cells, aberrant, population, hematopoie*,
        haematopoie*, megakaryocyt*
    """,
    Cue.OTHER: """
        technique :, comparison :, radiologist, radiology report, bi rads, birads, pi rads, li rads, suv*, fdg,
        intravenous contrast, iv contrast, without contrast, with contrast, gadolinium, hounsfield, hypoechoic,
        echogenic*, attenuation, weighted, dear, sincerely, regards, i saw, i reviewed, i have, i will, i explained,
        we will, we discussed, discharge summary, discharge diagnosis, discharged, hospital course, chief complaint,
        present illness, review of systems, medications, allergies, vital signs, vitals, physical exam*,
        on examination, plan :, assessment :, subjective, ecog, performance status, tumor board, tumour board, mdt,
        multidisciplinary, progress note, operative note, operative report, operation note, anesthesia, anaesthesia,
        blood loss, prepped, tolerated, consent, sedation, *scope was, gy, fractions, reference range, ref range,
        reference interval, mmol, g dl, mg dl, u l, researchers, scientists, said, says, people, your doctor,
        you may, you will, you can, you have, your body, methods :, background :, conclusions :,
        confidence interval, et al ., trial, most common, risk factors, survival, incidence, claim, invoice total,
        amount due, authorization, cause of death, helpline, charity, mri :, ct :, radiograph*, echocardiogra*,
        ejection fraction, scintigra*, tracer, sonograph*, doppler, hyperintens*, hypointens*, hypodens*,
        hyperdens*, restricted diffusion, ti rads, signal, mrt#*, procedure note, clinic note, consult note,
        consultation note, office visit, telephone review, colonoscopy report, endoscopy report, lidocaine,
        midazolam, fentanyl, propofol, hemostasis, haemostasis, complications :, the patient was taken, wound care,
        prescri*, tablets, side effects, i gave, i told, i discussed, yours, follow up in, return in,
        blood pressure, denies, complains, eligib*, randomi*, placebo, participants, cohort, hazard ratio,
        we studied, we report, case report, accounts for, worldwide, each year, per year, is a type of, is a cancer,
        is a rare, your care, ask your, your pathology, if you, balance due, statement of, copay, deductible,
        fax cover, subscribe, click, donat*, operative findings, sponge, ebl, sutures, was closed, stable condition,
        recovery room, to recovery, intubat*, trocar*, insufflat*, anesthetic, anaesthetic, npo, mallampati,
        tumor conference, cancer conference, consensus :, oncology consult*, ward round, admission, triage,
        afebrile, regimen, premedicat*, infusion*, dietitian, social work*, physiotherap*, nursing, care plan,
        phone message, telephone call, referral :, please see this, best wishes, smoker who, protocol ct, ct chest,
        ct abdomen, ct thorax, ct head, ct of, mri of, mri brain, pet ct, x ray of, xr, barium, fluoroscop*, recist,
        adenopathy ., t score, washout kinetics, arterial phase, venous phase, osseous, effusion or, pneumothorax,
        radiotracer, hypermetabolic, sagittal, enhancing mass, purpose :, objective :, objectives :, aim :, aims :,
        abstract, keywords, guideline, lecture, chapter, job, duties, salary, court, minister, government,
        announced, according to figures, spokes*, newsletter, webinar, students, indicated for, warnings :,
        contraindicat*
    """,
    Cue.OTHER_HINT: """
        you, your, she, he, her, his, we, our, i am, my, they, their, thank, clinic, appointment, plan, weeks,
        months, today, daily, dose, cycle*, chemotherapy, radiotherapy, treatments, symptoms, pain, patients, women,
        men, percent of, can, usually, often, called, cancers, study, ct, mri, pet, scan, ultrasound, mammogra*,
        enhanc*, opacit*, uptake, axial, views, findings :, impression :, admitted, oncology, oncologist, nurse,
        surgeon will, serum, hemoglobin, haemoglobin, creatinine, platelets, ng ml, insurance, policy, www, http*,
        him, will, many, such as, adults, children, month, week, therapy, immunotherapy, drug*, cure*, causes,
        smoking, prognosis, imaging, mass effect, scans, mcg, visit, family, hospital stay, explained, care, team,
        health, paid, enhancing, patent, adenopathy, intact on, planned, assessment, consultation, conference,
        consensus, options, adjuvant, underwent, presents, presented, complain*, fatigue, nausea, appetite,
        weight loss, fever, cough, wife, husband, daughter, son, spouse, home, work, lives, walking, feels, told,
        asked, offered, offer, agreed, understands, questions, referrals, scheduled, booked, arranged, started,
        continue, next, tomorrow, yesterday, monday, tuesday, wednesday, thursday, friday, drain, catheter, wound,
        incision, theatre, endoscopy, stricture, dilatation, lesions, density, opinion of, contrast, image,
        sequences, ct#*, cn#*, cn0*, doctor, doctors, drugs, vaccine, research, published, new, million, thousand,
        cost, free of charge, learn, know, help, get, make, need, every, because, who is, who has, who had, who are,
        what, how, why, would, rate, rates, median, versus placebo, outcome*, results show
    """,
}
