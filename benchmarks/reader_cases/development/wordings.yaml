in_situ:
- '{tumor} in situ'
- in situ {tumor}
- non-invasive {tumor}
- NONINVASIVE {tumor}
- '{tumor} IN-SITU'
- '{tumor} (in situ only)'
- intraepithelial {tumor}
- pre-invasive {tumor}
- '{tumor}, entirely in situ'
- pure in-situ {tumor}
- '{tumor} without invasion'
- '{tumor}, non-infiltrating'
- '{tumor} confined to the epithelium'
- '{tumor} (pTis)'
- '{tumor} in situ with no evidence of stromal invasion'
- '{tumor}, NON INVASIVE TYPE'
- '{tumor} bounded by an intact basement membrane'
- exclusively intraepithelial {tumor} (stage 0)
- '{tumor} lacking an invasive component'
- '{tumor} (invasion not identified)'
- MULTIFOCAL IN SITU {tumor}
- '{tumor}, still at the preinvasive stage'
- '{tumor} IN SITU (NEGATIVE FOR INVASION)'
- '{tumor} that does not breach the basal lamina'
- IN-SITU {tumor}
- noninvasive {tumor}
- '{tumor}, NON-INFILTRATING'
- '{tumor} without stromal invasion'
- '{tumor} confined by an intact basement membrane'
- pure in situ {tumor} (no invasive component)
- '{tumor}, insitu type'
- Non Invasive {tumor}
- '{tumor} (stage 0 disease)'
- '{tumor}, NEGATIVE FOR INVASION'
- '{tumor} limited to the epithelium'
- '{tumor} that has not yet become invasive'
- '{tumor} [behaviour code /2]'
- extensive {tumor}-in-situ
- '{tumor} (invasion: not identified)'
- '{tumor} with an exclusively intra-epithelial growth pattern'
- Tis {tumor}
- '{tumor}, no evidence of infiltration on multiple levels'
- high-grade intraepithelial neoplasia / in situ {tumor}
- '{tumor} W/O INVASION'
- '{tumor} of non-invasive character'
- '{tumor} (in situ 100%, invasive 0%)'
- RESIDUAL {tumor}, IN SITU ONLY
- '{tumor} lacking any demonstrable invasive focus'
- preinfiltrative {tumor}
- '{tumor} which does not breach the basal lamina'
- '{tumor} (CIS only)'
- '{tumor}, still at the "in situ" stage'
- multifocal {tumor}, none of it invasive
- '{tumor} - INVASIVE GROWTH ABSENT'
- '{tumor} in

  situ, falling short of microinvasion'
- wholly intraepithelial {tumor} sparing the underlying stroma
- IN SITU {tumor}
- NONINVASIVE {tumor} (pTis)
- '{tumor}, in-situ type'
- pure in situ {tumor}
- preinvasive {tumor}
- '{tumor}, ENTIRELY IN SITU'
- extensive in-situ {tumor}
- non-infiltrating {tumor}
- '{tumor} with an intact basement membrane throughout'
- '{tumor} (Tis)'
- residual {tumor} in situ, no invasive component
- '{tumor}, stage 0 (non-invasive)'
- HIGH-GRADE INTRAEPITHELIAL NEOPLASIA / {tumor} IN SITU
- '{tumor} of exclusively intraepithelial growth'
- multifocal non invasive {tumor}
- '{tumor} at the in situ stage'
- '{tumor} that does not breach the basement membrane'
- pre-invasive form of {tumor}
- '{tumor} insitu'
- '{tumor}, behaviour code /2'
- '{tumor} lacking any infiltrative growth'
- CIS-type (non-invasive) {tumor}
- '{tumor} [in situ; no microinvasion]'
- '{tumor} LIMITED TO PRE-EXISTING EPITHELIAL STRUCTURES'
- in situ neoplasm with the cytology of {tumor}
- '{tumor}, not yet invasive'
- '{tumor} (100% in situ, 0% invasive)'
- wholly intra-epithelial {tumor} with no evidence of invasion
- in-situ {tumor}
- '{tumor} IN SITU (NO INVASION SEEN)'
- NON-INVASIVE {tumor}
- '{tumor}, in situ only'
- '{tumor} confined by the basement membrane'
- extensive {tumor} in-situ
- '{tumor} with no demonstrable invasive component'
- '{tumor} (in situ; invasion not identified)'
- residual in situ {tumor}
- '{tumor}, STAGE 0 (Tis)'
- exclusively intraepithelial {tumor}
- '{tumor} of non-invasive type'
- '{tumor}, negative for invasion'
- '{tumor} with an in situ growth pattern throughout'
- multifocal {tumor} in situ
- '{tumor} which has not breached the basal lamina'
- non invasive (in situ) {tumor}
- '{tumor} at a preinvasive stage'
- '{tumor}, BEHAVIOUR: IN SITU'
- '{tumor} "in situ"'
- '{tumor} in situ, no microinvasion on levels'
- wholly non-invasive {tumor}
- '{tumor} (100% in situ)'
- '{tumor} with intact basement membrane and no invasion'
- '{tumor} INSITU'
- In Situ {tumor}
- '{tumor} restricted to pre-existing epithelial structures'
- '{tumor}, no evidence of invasive disease'
- '{tumor} (intraepithelial, non-invasive)'
- noninfiltrating {tumor}
- '{tumor} - IN SITU COMPONENT ONLY'
- '{tumor} that remains in situ in all sections'
- focal in situ {tumor} without extension into stroma
- '{tumor} (invasion: absent)'
- '{tumor} in its in-situ form'
- '{tumor} without signs of infiltration'
- '{tumor}, Tis'
- PREINVASIVE {tumor}
- '{tumor} in

  situ, with no invasive focus'
- '{tumor} IN-SITU (NO INVASION SEEN)'
- in situ {tumor}, negative for invasion
- NON INVASIVE {tumor}
- '{tumor}, intraepithelial'
- intraepithelial {tumor} without stromal invasion
- '{tumor}, pre-invasive stage'
- '{tumor}, basement membrane intact throughout'
- '{tumor} - INVASIVE COMPONENT: ABSENT'
- '{tumor}, Tis, stage 0'
- stage 0 {tumor}
- '{tumor}, behaviour in situ (/2)'
- '{tumor} [BEHAVIOR CODE 2]'
- NONINFILTRATING {tumor}
- '{tumor}, no evidence of invasion'
- '{tumor} w/o invasion'
- '{tumor}, neg. for invasion'
- '{tumor} that is all in situ'
- '{tumor} which has not invaded'
- '{tumor}, in situ on all levels examined'
- residual {tumor} in situ
- extensive {tumor} in situ with no microinvasion
- focal in situ {tumor}
- MULTIFOCAL {tumor} IN SITU
- '{tumor}, in situ type'
- in-situ form of {tumor}
- '{tumor}; in situ 100%, invasive 0%'
- '{tumor}, not invasive'
- '{tumor} in situ (deepers cut, still no invasion)'
- '{tumor} IN

  SITU'
- 'non-

  invasive {tumor}'
- '{tumor} with exclusively intraepithelial growth'
- '{tumor}, stromal invasion not demonstrated'
- '{tumor} in situ, invasion excluded by immunostains'
- '{tumor}, Non-Invasive (AJCC Tis)'
- '{tumor} with no breach of the basal lamina'
- in situ (non-invasive) {tumor}, NOS
- '{tumor} in-situ (pTis)'
- '{tumor} (in situ component only)'
- PURE IN-SITU {tumor}
- '{tumor} with no demonstrable invasion'
- '{tumor} bounded throughout by an intact basement membrane'
- '{tumor}, stage 0'
- high-grade dysplasia / {tumor} in situ
- '{tumor} that has not breached the basal lamina'
- '{tumor} IN SITU, MULTIFOCAL'
- '{tumor} limited to pre-existing epithelial structures'
- '{tumor} - NON INVASIVE TYPE'
- '"in situ" {tumor}'
- '{tumor} with sparing of the underlying stroma (no infiltration)'
- wholly intra-epithelial {tumor}
- '{tumor}, STROMAL INVASION ABSENT'
- '{tumor} showing only an in situ pattern'
- '{tumor} of non-infiltrative character (in situ lesion)'
- '{tumor}, 100% in situ'
- '{tumor} free of invasion on multiple levels'
- '{tumor} WITHOUT EVIDENCE OF INVASIVE GROWTH'
- '{tumor} in its intraepithelial phase'
- '{tumor} (non-invasive on step sections)'
- focal {tumor}-in-situ
- '{tumor} respecting the basement membrane'
- '{tumor} falling short of invasion'
- '{tumor} [INVASION: NONE]'
- '{tumor} with neither microinvasion nor frank invasion'
- '{tumor} still contained within the native epithelial lining'
- '{tumor} IN SITU (pTis)'
- '{tumor} (basement membrane intact throughout)'
- '{tumor} with no demonstrable stromal invasion'
- '{tumor}, NON-INFILTRATING TYPE'
- entirely intraepithelial {tumor}
- '{tumor} that has not breached the basement membrane'
- '{tumor} (in situ; invasion is not identified)'
- '{tumor} at a pre-invasive stage'
- non invasive {tumor}
- '{tumor} (CIS)'
- '{tumor} - NO INVASION SEEN'
- '{tumor} with an exclusively intraepithelial growth pattern'
- multifocal non-infiltrative {tumor}
- '{tumor} (stromal invasion: absent)'
- '{tumor} sparing the underlying stroma'
- '{tumor} bounded by a continuous basal lamina'
- high-grade intraepithelial neoplasia / {tumor} in situ
- '{tumor} with no evidence of infiltrative growth'
- '{tumor}, IN SITU COMPONENT ONLY'
- '{tumor} of in situ type'
- '{tumor} (no invasion on multiple deeper levels)'
- '{tumor} still contained by the basement membrane'
- '{tumor}, wholly non-invasive'
- focal {tumor} in situ, without microinvasion
- '{tumor} (pTis, UICC 8th edition)'
- '{tumor} showing intraepithelial spread alone'
- '{tumor}, free of stromal infiltration'
- NON-INVASIVE (IN SITU) {tumor}
- '{tumor} restricted to the native epithelial lining'
- '{tumor}, IN-SITU COMPONENT ONLY'
- extensive {tumor} in situ
- '{tumor} of purely intraepithelial growth'
- '{tumor} WITH NO EVIDENCE OF INFILTRATION'
- '{tumor} (behaviour code /2)'
- '{tumor} - invasion: absent'
- '{tumor} ''in situ'''
- NON INFILTRATIVE, IN SITU {tumor}
- '{tumor} showing no invasive growth on multiple levels'
- '{tumor} still bounded by basal lamina on all sides'
- '{tumor} with exclusively non-invasive architecture'
- '{tumor}, underlying stroma uninvolved throughout'
- '{tumor} in which invasion has been excluded'
- not yet invasive {tumor}
- '{tumor} without demonstrable invasion or microinvasion'
- '{tumor} of the in situ type'
- INTRA-EPITHELIAL (NON-INVADING) {tumor}
- '{tumor} that remains wholly above the basement membrane'
- '{tumor}, free of any invasive focus'
- '{tumor} in situ with pseudoinvasion only'
- '{tumor} in situ (pTis)'
- '{tumor}, NO INVASION IDENTIFIED'
- '{tumor} (stage 0, non invasive)'
- '{tumor} at the preinvasive stage'
- '{tumor} (behaviour: in situ)'
- '{tumor} showing in situ growth only'
- non-infiltrative (in situ) {tumor}
- '{tumor} limited to pre-existing epithelial structures, with no infiltration'
- '{tumor} in situ, with no evidence of microinvasion'
- residual in-situ {tumor}
- '{tumor}, invasion absent'
- '{tumor} WITHOUT INFILTRATIVE GROWTH'
- '{tumor} of the "in situ" type'
- '{tumor} (intraepithelial; underlying stroma uninvolved)'
- severe dysplasia amounting to {tumor} in situ
- '{tumor}, wholly contained by basal lamina'
- Non-Invasive Form Of {tumor}
- '{tumor} with no demonstrable invasion on multiple levels'
- '{tumor} (non-invasive, ICD-O behavior /2)'
- 'focal {tumor} in

  situ'
- '{tumor} which remains in situ in all sections'
- '{tumor}, PURELY NON-INVASIVE'
- '{tumor} without signs of invasive growth'
- in situ (not invasive) {tumor}
- '{tumor} IN-SITU (NO INVASIVE COMPONENT)'
- '{tumor}, pTis'
- '{tumor} (in situ only; multiple levels examined)'
- '{tumor}, entirely intraepithelial'
- extensive in-situ {tumor} with no demonstrable infiltration
- '{tumor} - NEGATIVE FOR INVASION'
- multifocal noninvasive {tumor}
- insitu {tumor}
- '{tumor} with an exclusively non-infiltrative growth pattern'
- NON INVASIVE {tumor} (Tis)
- '{tumor} in situ with pseudoinvasion'
- '{tumor}, no evidence of microinvasion or frank invasion'
- focal {tumor}, in situ,
- '{tumor} lacking any invasive growth'
- '{tumor} wholly contained within the native epithelial compartment'
- severe dysplasia amounting to in situ {tumor}
- '{tumor} [noninvasive]'
- '{tumor}, stroma uninvolved (in situ disease)'
- '{tumor} showing in situ growth alone'
- intra-epithelial (non-infiltrating) {tumor}
- '{tumor} IN SITU, SEE COMMENT'
- '{tumor} in which invasion is not identified'
- '{tumor} surrounded throughout by a preserved basal cell layer (in situ)'
- early, still noninvasive {tumor}
- '{tumor} without signs of infiltrative growth'
- '{tumor}, AJCC category Tis'
- in situ (but not invasive) {tumor}
- '{tumor} in situ involving an area of sclerosis and mimicking invasion'
- '{tumor}, in situ component only'
- non-invading {tumor}
- '{tumor} of purely intraepithelial extent'
- '{tumor}, in

  situ'
- '{tumor} (depth of invasion 0 mm, in situ)'
- an in situ form of {tumor}
- '{tumor} with pagetoid intraepithelial spread and no invasion'
- '{tumor}, CONFINED ABOVE THE BASEMENT MEMBRANE'
- microscopic foci of non-infiltrative {tumor}
- '{tumor} falling short of invasion (in situ lesion)'
- '{tumor} IN SITU (STAGE 0)'
- EXTENSIVE IN SITU {tumor}
- '{tumor}, non invasive type'
- '{tumor} (Tis, intraepithelial)'
- '{tumor} of purely non-invasive growth pattern'
- multifocal {tumor} in-situ
- '{tumor} lacking infiltrative growth'
- high-grade dysplasia/{tumor} in situ
- '{tumor} LIMITED TO THE EPITHELIAL COMPARTMENT'
- non-infiltrative {tumor}
- '{tumor}, preinvasive lesion only'
- '{tumor} with no evidence of invasion on multiple levels'
- in situ (non-invasive) form of {tumor}
- '{tumor}, INVASION ABSENT'
- focal {tumor} in situ without microinvasion
- intra-epithelial {tumor} sparing the underlying stroma
- '{tumor} showing in situ growth throughout'
- '{tumor}, wholly contained within the basal lamina'
- PURELY PRE-INVASIVE {tumor}
- '{tumor} of the in situ type, without signs of infiltration'
- '{tumor} [in situ component alone]'
- '{tumor} which remains non-invasive in all sections'
- early {tumor} (intraepithelial, no extension into stroma)
metastasis_in_place:
- metastatic {tumor} of colorectal origin
- METASTATIC {tumor}, CONSISTENT WITH BREAST PRIMARY
- '{tumor} metastatic from the kidney'
- secondary {tumor} from the uterine cervix
- metastasis of the known pancreatic {tumor}
- '{tumor} (metastasis from the oesophagus)'
- '{tumor} OF ENDOMETRIAL ORIGIN'
- deposit of {tumor} from the patient's rectal primary
- '{tumor}, spread from the urinary bladder'
- metastatic laryngeal {tumor}
- '{tumor} originating in the stomach'
- PULMONARY METASTASIS OF OVARIAN {tumor}
- '{tumor} secondary to a prostatic primary'
- '{tumor} compatible with a metastasis from the thyroid gland'
- '{tumor}, c/w met from sigmoid colon'
- involvement by the previously diagnosed mammary {tumor}
- '{tumor} (PRIMARY SITE: TONSIL)'
- haematogenous deposit of {tumor} of the gallbladder
- distant recurrence of the patient's anal {tumor}
- '{tumor} derived from the previously resected parotid tumour'
- '{tumor}, METASTATIC TO LUNG FROM BASE OF TONGUE'
- secondary localisation of a {tumor} of the caecum
- '{tumor} representing disseminated disease from the bile duct'
- '{tumor} of extrapulmonary (uterine) origin'
- metastatic {tumor} of colonic origin
- SECONDARY {tumor} FROM THE UTERINE CERVIX
- '{tumor}, consistent with spread from the patient''s pancreatic primary'
- deposit of oesophageal {tumor}
- '{tumor} (metastasis; primary site: urinary bladder)'
- met. {tumor}, c/w breast primary
- pulmonary metastasis of a gastric {tumor}
- '{tumor} originating in the endometrium'
- '{tumor} OF LARYNGEAL DERIVATION'
- distant recurrence of the known rectal {tumor}
- haematogenous seeding by {tumor} of the gallbladder
- '{tumor} that has travelled to the lung from the ovary'
- METASTATIC PROSTATIC {tumor}
- '{tumor}, secondary to a renal primary'
- involvement by the previously diagnosed {tumor} of the tongue
- '{tumor} (pM1, from anal canal)'
- lung localisation of a {tumor} of the thyroid gland
- '{tumor}, immunophenotypically of mammary and not pulmonary origin'
- oligometastatic sigmoid {tumor}
- '{tumor} METASTATIC FROM TONSIL'
- disseminated {tumor} arising in the bile duct
- '{tumor}, identical to and derived from the resected caecal cancer'
- secondaries of a parotid {tumor}
- '{tumor} - site of origin: stomach'
- metachronous metastasis from {tumor} of the hypopharynx
- '{tumor} of extrapulmonary (uterine) source'
- LYMPHANGITIC SPREAD OF BREAST {tumor}
- '{tumor} mets from esophagus'
- relapsed nasopharyngeal {tumor}, now in lung
- '{tumor} having metastasised from the appendix'
- '{tumor} (lung is the secondary site, liver the primary)'
- metastasis of {tumor} with starting point in the pancreas
- '{tumor}, REPRESENTING STAGE IV COLORECTAL CANCER'
- embolic tumour nodule of vulvar {tumor}
- '{tumor} attributable to the patient''s primary cancer of the renal pelvis'
- non-primary {tumor}, traced to the duodenum
- secondary {tumor} from the rectum
- '{tumor}, metastatic from the kidney'
- pulmonary metastasis of a pancreatic {tumor}
- deposit of {tumor} from the known gastric primary
- '{tumor} of endometrial origin'
- '{tumor} (metastasis from urinary bladder)'
- METASTASIS OF LARYNGEAL {tumor}
- '{tumor} spread from the uterine cervix'
- metastatic prostatic {tumor}
- '{tumor}, secondary to oesophageal primary'
- haematogenous deposit of ovarian {tumor}
- '{tumor} originating in the thyroid gland'
- distant recurrence of the patient's mammary {tumor}
- '{tumor} OF TONSILLAR ORIGIN, METASTATIC TO LUNG'
- involvement by {tumor} of bile duct origin
- '{tumor} derived from the previously resected caecal tumour'
- colorectal {tumor} metastatic to the lung
- '{tumor} (primary site: liver)'
- lung secondaries of {tumor} of the stomach
- '{tumor} representing spread from the tongue'
- METASTASIZED {tumor} OF THE PAROTID GLAND
- '{tumor} of extrapulmonary (renal) origin'
- metastatic focus of anal canal {tumor}
- '{tumor}, disseminated from a gallbladder primary'
- pulmonary localisation of the known breast {tumor}
- '{tumor}, pM1 of the known rectal cancer'
- oligometastatic {tumor} from the nasopharynx
- SECONDARY DEPOSITS OF {tumor}, PRIMARY IN THE UTERUS
- '{tumor} that has metastasised from the appendix'
- lymphangitic spread of {tumor} from the pancreas
- '{tumor} of cutaneous (scalp) origin, metastatic'
- late pulmonary relapse of endocervical {tumor}
- '{tumor} - metastasis, ampullary primary'
- metastasis of a pancreatic {tumor}
- deposit of the patient's known gastric {tumor}
- pulmonary metastasis of prostatic {tumor}
- '{tumor}, SECONDARY TO LARYNGEAL PRIMARY'
- metastatic oesophageal {tumor}
- '{tumor} originating in the ovary'
- '{tumor} compatible with spread from the sigmoid colon'
- haematogenous deposit of {tumor} from the thyroid
- '{tumor}, primary site: tonsil'
- distant recurrence of mammary {tumor}
- METASTATIC {tumor} FROM BASE OF TONGUE
- '{tumor} of biliary tract origin, involving lung'
- '{tumor} representing metastatic disease from the parotid gland'
- lung secondary of a colorectal {tumor}
- '{tumor} (known anal canal primary, now in lung)'
- met. {tumor}, c/w renal primary
- '{tumor} with the immunoprofile of a breast metastasis'
- '{tumor} disseminated from the stomach'
- nodule of metastatic {tumor} (gallbladder primary)
- '{tumor}, not of lung origin but from the pancreas'
- SECONDARY DEPOSIT OF {tumor} OF THE LARGE BOWEL
- '{tumor} that has metastasized from the liver'
- metastasising {tumor} of the uterus
- '{tumor} in keeping with a secondary from the hypopharynx'
- '{tumor} of appendiceal derivation'
- intrapulmonary deposit of ovarian {tumor}
- '{tumor}, pM1, from the patient''s rectosigmoid primary'
- lymphangitic spread of {tumor} from the breast
- '{tumor} arising in the prostate and secondarily involving lung'
- Metastatic {tumor}, Favor Upper Gastrointestinal (Gastric) Primary
- '{tumor} metastatic to lung from the skin of the scalp'
- relapse in the lung of the known cervical {tumor}
- '{tumor} of extrapulmonary (colonic) origin'
- '{tumor} - METASTASIS, PRIMARY IN NASOPHARYNX'
- oligometastatic {tumor} from the duodenum
- '{tumor} seeded from the renal pelvis'
- pulmonary localisation of a {tumor} of the endometrium
- '{tumor} identical to, and metastatic from, the prior vulvar tumor'
- late metastasis from a salivary gland {tumor}
- '{tumor} (secondary; source: ampulla of Vater)'
- endobronchial metastasis of {tumor} of the colon
- '{tumor} coming from the known primary of the oral cavity'
- metastatic {tumor}, colorectal primary
- METASTATIC {tumor} C/W BREAST PRIMARY
- '{tumor}, metastatic from the rectum'
- met {tumor} from colon
- secondary {tumor} of pancreatic origin
- '{tumor} (primary site: uterine cervix)'
- deposit of the patient's known oesophageal {tumor}
- '{tumor}, spread from the larynx'
- pulmonary metastasis of gastric {tumor}
- '{tumor}, compatible with prostatic origin'
- '{tumor}, SECONDARY TO KIDNEY PRIMARY'
- '{tumor} originating in the urinary bladder'
- involvement by {tumor} of the ovary
- '{tumor}, mets from sigmoid'
- distant recurrence of rectal {tumor}
- '{tumor}, same as the previous tongue primary'
- '{tumor} that has metastasized from the tonsil'
- METASTATIC COLONIC {tumor}
- '{tumor} of mammary origin (GATA3 positive)'
- '{tumor}, consistent with metastasis from the anal canal'
- '{tumor} - ORIGIN: PANCREAS'
- haematogenous deposit of {tumor} from the caecum
- '{tumor}, in keeping with a secondary from the bowel'
- '{tumor} (M1 disease from esophageal primary)'
- '{tumor} derived from the known thyroid cancer'
- metastatic {tumor}, gallbladder primary
- '{tumor}, extrapulmonary origin (stomach)'
- '{tumor} of breast, metastatic to lung'
- '{tumor}, representing spread of the uterine tumor'
- '{tumor} coming from the patient''s colon cancer'
- lung secondaries of cervical {tumor}
- '{tumor}, METASTATIC (H/O RECTAL CA, MORPHOLOGY IDENTICAL)'
- oligometastatic {tumor} from the oropharynx
- '{tumor}, primary in the parotid gland'
- disseminated prostatic {tumor}
- '{tumor} of bile duct origin, metastatic'
- '{tumor}, not a lung primary but from the appendix'
- implant of {tumor} from the fallopian tube primary
- '{tumor}, metastatic, source: skin of scalp'
- '{tumor} with immunoprofile confirming renal origin'
- metastasis of a {tumor} of the large intestine
- SECONDARY MALIGNANT NEOPLASM, {tumor} FROM HYPOPHARYNX
- '{tumor}, matching the prior hysterectomy tumor (endometrial primary)'
- lymphangitic spread of gastric {tumor}
- '{tumor} (/6), primary site colon'
- recurrent laryngeal {tumor}, metastatic to this site
- '{tumor} seeded from the duodenal primary'
- '{tumor}, colorectal met'
- 'metastatic

  {tumor} of vulvar

  origin'
- METASTATIC {tumor} FROM THE BREAST
- secondary {tumor} from the kidney
- '{tumor}, metastatic from the uterine cervix'
- '{tumor} consistent with spread from the known pancreatic primary'
- deposit of gastric {tumor}
- '{tumor} of endometrial derivation'
- pulmonary metastasis of a laryngeal {tumor}
- '{tumor} (PRIMARY SITE: RECTUM)'
- '{tumor} secondary to the patient''s oesophageal cancer'
- prostatic {tumor} involving lung
- distant recurrence of the tonsillar {tumor}
- '{tumor} disseminated from the ovary'
- '{tumor} OF THYROID ORIGIN'
- haematogenous deposit of {tumor} from the tongue
- '{tumor} representing spread of the previously resected cecal tumor'
- '{tumor}, mammary primary'
- '{tumor} that has metastasized from the anal canal'
- '{tumor} derived from the gallbladder'
- SECONDARY DEPOSITS OF RENAL {tumor}
- '{tumor} (metastasis; parotid gland primary)'
- '{tumor} of the colon, metastatic to lung'
- '{tumor} arising from the stomach and secondarily involving the lung'
- '{tumor}, in keeping with a nasopharyngeal source'
- lung localisation of the known uterine {tumor}
- '{tumor} with origin in the bile duct'
- '{tumor}, pM1 from the patient''s rectal cancer'
- METASTASIS OF {tumor}, HYPOPHARYNX PRIMARY
- '{tumor} seeded from the appendix'
- relapsed breast {tumor} in lung parenchyma
- '{tumor} of extrapulmonary (pancreatic) origin'
- '{tumor} spreading from a primary in the skin of the scalp'
- oligometastatic {tumor} from the large bowel
- '{tumor} attributable to the prior vulvar primary'
- '{tumor} - mets from liver'
- '{tumor} COMPATIBLE WITH METASTASIS FROM RENAL PELVIS'
- '{tumor} coming from the prostate'
- '{tumor} (secondary, ex colon)'
- late metastasis of the endometrial {tumor}
- '{tumor} identical to, and spread from, the earlier floor of mouth tumour'
- '{tumor} of duodenal provenance'
- '{tumor}, NON-PULMONARY, FROM THE ESOPHAGUS'
- endobronchial metastasis from {tumor} of the kidney
- '{tumor} traced to the fallopian tube'
- stage IV colonic {tumor} with lung involvement
- '{tumor} whose primary lies in the ampulla of Vater'
- tumour emboli and nodules of {tumor} from the bladder primary
- metastatic colorectal {tumor}
- '{tumor} of renal origin'
- secondary {tumor} from a pancreatic primary
- '{tumor}, metastatic from the endometrium'
- '{tumor} consistent with spread from the known rectal primary'
- deposit of prostatic {tumor}
- '{tumor} originating in the oesophagus'
- '{tumor} OF LARYNGEAL ORIGIN'
- metastasis from {tumor} of the urinary bladder
- '{tumor} secondary to the patient''s ovarian cancer'
- '{tumor} derived from the sigmoid colon'
- blood-borne {tumor} from the thyroid gland
- '{tumor}, c/w met from colon'
- recurrent mammary {tumor} involving lung
- '{tumor} disseminated from the liver'
- '{tumor}, tonsil primary'
- '{tumor} that has spread from the gallbladder'
- lung secondaries of caecal {tumor}
- '{tumor} representing distant relapse of the tongue cancer'
- METASTATIC {tumor}, COMPATIBLE WITH A KIDNEY PRIMARY
- '{tumor} arising from the previously resected parotid tumour'
- '{tumor} of extrapulmonary (anal canal) origin'
- haematogenous deposit of {tumor} from the stomach
- '{tumor} from the known bile duct primary'
- '{tumor} (pM1 of rectal cancer)'
- oligometastatic {tumor} of the colon
- '{tumor} metastasizing from the uterus'
- involvement by the patient's known pancreatic {tumor}
- '{tumor}, source: left breast'
- SECONDARY {tumor}, LARGE BOWEL PRIMARY
- '{tumor} seeded from an appendiceal primary'
- '{tumor} of nasopharyngeal derivation'
- metachronous metastasis of hypopharyngeal {tumor}
- '{tumor} with its primary in the prostate'
- '{tumor} in keeping with a secondary from the vulva'
- mets of {tumor} ex colon
- '{tumor}, identical to and spread from the prior renal pelvis tumor'
- '{tumor} FROM SKIN OF SCALP (METASTASIS)'
- endobronchial metastasis of breast {tumor}
- '{tumor} of tubo-ovarian origin, secondarily involving the lung'
- '{tumor} attributable to the ampullary primary'
- distant deposit of the known floor-of-mouth {tumor}
- '{tumor} (non-pulmonary; originates from the duodenum)'
- stage IV endometrial {tumor} in lung parenchyma
- '{tumor} stemming from the previously treated penile cancer'
- '{tumor}, site of origin adrenal cortex'
- '{tumor} of pancreatic origin'
- '{tumor} (metastasis from the uterine cervix)'
- deposit of the known gastric {tumor}
- pulmonary metastasis of laryngeal {tumor}
- '{tumor} spread from the urinary bladder'
- '{tumor}, OESOPHAGEAL PRIMARY'
- '{tumor} secondary to an ovarian primary'
- '{tumor} derived from the previously resected sigmoid tumour'
- metastasis of a thyroid {tumor}
- distant recurrence of tonsillar {tumor}
- '{tumor} of mammary derivation'
- blood-borne {tumor} from the liver
- '{tumor} THAT HAS METASTASIZED FROM THE TONGUE'
- colorectal {tumor} in lung parenchyma
- '{tumor} (primary site: gallbladder)'
- '{tumor} representing spread of the patient''s anal cancer'
- lung secondary of a caecal {tumor}
- '{tumor} of extrapulmonary (parotid) origin'
- '{tumor}, M1 deposit from the prostate'
- RENAL {tumor} METASTATIC TO LUNG
- '{tumor} arising from the bile duct and secondarily involving the lung'
- met. {tumor} (breast)
- '{tumor} with its source in the nasopharynx'
- oligometastatic rectal {tumor}
- '{tumor}, pulmonary relapse of the uterine primary'
- haematogenous deposit of {tumor} from the pancreas
- '{tumor} FROM THE PATIENT''S KNOWN BLADDER CANCER'
- '{tumor} clonally related to, and spread from, the colon cancer'
- metastasising {tumor} of the hypopharynx
- '{tumor} coming from the fallopian tube'
- lymphangitic spread of breast {tumor}
- '{tumor}, not of lung but of duodenal origin'
- SECONDARY DEPOSITS OF {tumor} (LARGE BOWEL)
- '{tumor} attributable to the vulvar primary'
- '{tumor} ex colon (metastasis)'
- late metastasis of submandibular gland {tumor}
- '{tumor} in keeping with spread from the ampulla of Vater'
- '{tumor} traced to a primary in the renal pelvis'
- '{tumor}, METASTATIC

  FROM ESOPHAGUS'
- nodule of endocervical {tumor} lodged in the lung
- secondary {tumor} from the pancreas
- metastasis of the known endometrial {tumor}
- '{tumor} of prostatic origin'
- deposit of {tumor} from the rectal primary
- '{tumor}, spread from the uterine cervix'
- '{tumor} SECONDARY TO OESOPHAGEAL PRIMARY'
- '{tumor} derived from the patient''s thyroid tumor'
- haematogenous deposit of colonic {tumor}
- '{tumor} of mammary origin'
- '{tumor} disseminated from the gallbladder'
- METASTATIC RENAL {tumor}
- '{tumor} representing spread of the previously resected tongue cancer'
- lung secondary from a caecal {tumor}
- '{tumor}, metastatic, parotid gland primary'
- '{tumor} of extrapulmonary (bile duct) origin'
- pulmonary localization of the known breast {tumor}
- '{tumor} which has metastasised from the anal canal'
- '{tumor} from the known primary in the stomach'
- '{tumor} of the uterus, metastatic to lung'
- '{tumor} (M1 deposit, nasopharyngeal primary)'
- PANCREATIC {tumor} INVOLVING LUNG
- '{tumor}, in keeping with a secondary from the appendix'
- metastatic {tumor} (cutaneous primary, scalp)
- '{tumor} arising from the fallopian tube and seeding the lung'
- blood-borne {tumor} from the adrenal gland
- '{tumor} of large bowel derivation'
- relapse in the lung of prostatic {tumor}
- '{tumor}, identical to and spread from the prior hypopharyngeal primary'
- Metastatic {tumor} Of Ampullary Origin
- '{tumor}, not of lung origin but from the colon'
- secondary involvement by {tumor} of the vulva
- '{tumor} with origin in the renal pelvis'
- mets from esophageal {tumor}
- '{tumor} ORIGINATING FROM THE DUODENUM'
- late metastasis of {tumor} of the submandibular gland
- '{tumor} attributable to the patient''s endocervical primary'
- '{tumor} (source: floor of mouth primary)'
- nodule of {tumor} that has spread from the breast
- '{tumor}, metastatic from the breast'
- SECONDARY {tumor} FROM A RENAL PRIMARY
- pulmonary metastasis of the known pancreatic {tumor}
- '{tumor} consistent with spread from the uterine cervix'
- deposit of rectal {tumor}
- '{tumor} (metastasis; primary site: stomach)'
- '{tumor} of ovarian derivation'
- haematogenous secondary of oesophageal {tumor}
- '{tumor}, c/w met from bladder'
- '{tumor} representing distant relapse of the laryngeal cancer'
- METASTATIC {tumor}, THYROID PRIMARY
- '{tumor} that has spread from the sigmoid colon'
- involvement by the patient's mammary {tumor}
- '{tumor} secondary to carcinoma of the tonsil'
- '{tumor} morphologically identical to, and derived from, the prior gastric tumor'
- lung localisation of a {tumor} of the colon
- disseminated {tumor} of the gallbladder
- '{tumor}, pM1 from anal canal'
- oligometastatic {tumor} from base of tongue
- '{tumor} IN KEEPING WITH A BOWEL SECONDARY'
- recurrent endometrial {tumor}, metastatic to lung
- '{tumor} seeded from the primary in the liver'
- '{tumor} with immunoprofile of a breast primary (metastasis)'
- cannonball metastasis of {tumor} of the kidney
- metastasised caecal {tumor}
- '{tumor} arising in the parotid gland and secondarily involving lung'
- '{tumor} (known appendiceal primary, metastatic)'
- endobronchial metastasis from colonic {tumor}
- '{tumor} OF URINARY BLADDER ORIGIN'
- '{tumor} attributable to the previously resected vulvar cancer'
- tumour emboli and nodules of metastatic breast {tumor}
- '{tumor}, favor metastasis from oropharynx'
- late pulmonary recurrence of rectosigmoid {tumor}
- MET. {tumor} (OVARY)
- '{tumor}, source: fallopian tube'
- secondary deposits of nasopharyngeal {tumor}
- '{tumor} compatible with dissemination of the ampullary carcinoma'
- colon-derived {tumor}
- '{tumor} metastatic to lung from skin of scalp'
- '{tumor} of the oesophagus, present here as a metastasis'
- '{tumor} traceable to the patient''s duodenal primary'
- stage IV cervical {tumor} involving lung parenchyma
- '{tumor} with primary focus in the mammary gland'
- METASTASIS OF {tumor} OF THE UTERINE CORPUS
- '{tumor}, metastatic, renal pelvis primary'
- '{tumor} clonally related to and spreading from the hypopharyngeal primary'
- distant focus of the patient's penile {tumor}
- '{tumor} from the large intestine'
- '{tumor} (secondary; CDX2 positive, colorectal source)'
- treated metastatic {tumor} of the rectum
- '{tumor} of proven pancreaticobiliary provenance'
- '{tumor}, SPREAD FROM FLOOR OF MOUTH'
- metastasis of the known rectal {tumor}
- deposit of {tumor} originating in the stomach
- '{tumor} (metastasis, primary in the urinary bladder)'
- '{tumor} secondary to the patient''s oesophageal primary'
- haematogenous deposit of {tumor} from the sigmoid colon
- '{tumor}, compatible with an ovarian primary'
- '{tumor} that has spread to the lung from the tonsil'
- '{tumor}, representing metastasis from the base of tongue'
- secondary deposits of gastric {tumor}
- '{tumor} with the immunoprofile of a renal primary, metastatic'
- '{tumor} (met. from colon)'
- lung involvement by {tumor} of the pancreas
- '{tumor} IN KEEPING WITH METASTASIS FROM THE ANAL CANAL'
- metastasising {tumor} of the gallbladder
- '{tumor} of extrapulmonary (endocervical) origin'
- oligometastatic {tumor} from the rectosigmoid
- '{tumor}, primary site: breast'
- metastatic focus of the patient's parotid gland {tumor}
- '{tumor} arising in the esophagus and metastatic to lung'
- SECONDARY {tumor} (LARGE BOWEL PRIMARY)
- '{tumor} c/w metastasis from prostate'
- intrapulmonary deposit of cutaneous {tumor} of the scalp
- '{tumor}, identical to the prior uterine primary and metastatic from it'
- late pulmonary relapse of the renal {tumor}
- METASTASES OF {tumor} OF THE HYPOPHARYNX
- '{tumor} (pM1, from the known bladder cancer)'
- blood-borne {tumor} from the fallopian tube
- '{tumor}, non-pulmonary, originating from the ampulla of Vater'
- lymphangitic spread of {tumor} from the stomach
- '{tumor} attributable to the known vulvar primary'
- metastatic {tumor}, favor nasopharyngeal primary
- '{tumor} FROM PATIENT''S KNOWN COLONIC PRIMARY'
- secondary localisation of {tumor} of the breast
- '{tumor} having its source in the adrenal gland'
- endobronchial metastasis from a duodenal {tumor}
- '{tumor}, metastatic in nature, with origin in the floor of mouth'
metastasis_comment:
- 'COMMENT: The tumor cells are positive for CK20, CDX2 and SATB2 and negative for CK7 and TTF-1. The findings support metastatic colorectal carcinoma.'
- 'Comment: The slides were compared with the previous mastectomy. The two tumours are identical, and the lung lesion is a metastasis from the breast.'
- 'NOTE: PAX8 AND CA-IX ARE POSITIVE. THIS IS METASTATIC CARCINOMA OF RENAL ORIGIN.'
- 'Note: NKX3.1 and PSA are strongly expressed, establishing the prostate as the primary site.'
- 'Comment:

  High-risk HPV is detected in both this nodule and the earlier cervical tumor. We interpret the nodule as spread from the uterine cervix rather than a new lung cancer.'
- 'Conclusion: Morphology and immunoprofile are those of a secondary deposit from the known rectal carcinoma.'
- 'COMMENT: GATA3 AND UROPLAKIN II POSITIVE, TTF-1 NEGATIVE. CONSISTENT WITH METASTASIS FROM THE PATIENT''S BLADDER TUMOR.'
- 'Remark: With the history of hysterectomy and the expression of ER and PAX8, this represents pulmonary relapse of the endometrial carcinoma.'
- 'Comment: A lung primary was considered; however, loss of SMAD4 and the same KRAS mutation as in the Whipple specimen confirm that the tumor came from the pancreas.'
- Following multidisciplinary review of the imaging and prior histology, the lesion is regarded as a metastasis of the laryngeal carcinoma.
- 'Interpretation: Thyroglobulin and PAX8 are positive. Despite TTF-1 expression, the tumor is of thyroid and not pulmonary origin.'
- 'COMMENT

  WT1 (+), PAX8 (+), napsin A (-). Picture in keeping with lung localisation of the ovarian carcinoma.'
- 'Pathologist''s note: Same appearance as the gastrectomy tumor. Dx: met from stomach.'
- 'Comment: Sequencing shows that this tumour is clonally related to the oesophageal primary, of which it is a distant deposit. Lung TNM staging does not apply.'
- 'NOTE: THE TUMOR EXPRESSES ARGINASE-1 AND HEPPAR-1, INDICATING SPREAD FROM THE KNOWN CARCINOMA OF THE LIVER.'
- 'Comment: Diffuse p16 staining and close resemblance to the prior tonsillar biopsy indicate metastatic oropharyngeal carcinoma.'
- 'Clinicopathological correlation: The patient had a sigmoid cancer resected three years ago. The present nodule is a recurrence of that cancer in the lung.'
- 'Comment: This is not a bronchogenic carcinoma. Positivity for TRPS1, GATA3 and mammaglobin identifies it as mammary in origin.'
- 'Consultant''s opinion: I have reviewed both specimens and agree that the pulmonary mass is secondary to the submandibular gland carcinoma.'
- 'SUMMARY: LUNG INVOLVEMENT BY CARCINOMA OF THE GALLBLADDER (pM1, PUL).'
- 'Immunohistochemistry comment: The profile matches that of the nephrectomy specimen. Taken together, the findings are diagnostic of a kidney cancer that has metastasized to the lung.'
- 'Epicrisis: In view of the anamnesis and the immunohistochemical results, it concerns a haematogenous metastasis of the previously operated caecal carcinoma.'
- 'Comment: Outside slides of the anal canal tumor have now been received. That tumor is the source of the current lung lesion. Discussed with the surgeon.'
- 'Additional comment:

  Site of origin: urinary bladder.

  Nature of the lung tumour: secondary.'
- 'COMMENT: The tumor cells express CDX2, SATB2 and CK20 and lack TTF-1. The findings are those of metastatic colorectal carcinoma.'
- 'Note: Compared side by side with the laryngectomy slides, the two tumours are indistinguishable. We regard the lung nodule as a secondary from the larynx.'
- 'IMMUNOS: GATA3 POS, ER POS, NAPSIN NEG. C/W MET FROM BREAST.'
- 'Supplementary report

  PAX8 and CAIX are diffusely positive. This is a deposit of the patient''s renal cancer and should not be staged as a lung primary.'
- High-risk HPV of the same genotype was found in this lesion and in the earlier hysterectomy, establishing the uterine cervix as the source.
- 'MDT outcome: histology and imaging reviewed. Agreed to be pancreatic cancer with spread to lung. Refer to upper GI oncology.'
- Comment - NKX3.1 and PSA label the neoplastic cells; the tumour is therefore prostatic in origin.
- 'MOLECULAR CORRELATION

  Shared variants with the bladder tumor: 7 of 7.

  Interpretation: clonally related; the bladder is the primary site.'
- 'Epicrisis: Morphology and immunoprofile speak for a pulmonary filia of the known gastric carcinoma.'
- Although a new bronchogenic carcinoma was considered at frozen section, permanent sections and stains show this to be endometrial cancer that has reached the lung.
- 'Primary vs. metastatic: Metastatic

  Site of origin: Esophagus'
- Dear colleague, thank you for the additional history. With that in hand I have no doubt that this nodule has come from her ovarian carcinoma.
- N.B. Thyroglobulin and PAX8 are both positive. TTF-1 staining here reflects thyroid derivation of the tumour, not a lung primary.
- THE LESION IS INTERPRETED AS DISTANT RECURRENCE OF THE PATIENT'S TONSILLAR CARCINOMA (P16 POSITIVE IN BOTH).
- 'Conclusion: pulmonary localisation of the rectal neoplasm operated on three years ago.'
- For staging purposes this represents pM1 disease of the breast. The lung synoptic above does not apply.
- 'Tissue-of-origin expression assay: biliary tract, 96% probability; lung excluded. We concur and classify the tumor as metastatic cholangiocarcinoma.'
- 'Remark: arginase-1 (+), HepPar-1 (+), TTF-1 nuclear (-). Picture of a metastasis from the liver.'
- The clinician asks whether this is a second primary. It is not. It is the same cancer as that removed from the tongue, now involving lung.
- 'Consensus conference: all five pathologists present favored spread from the known anal carcinoma, and the case is signed out as such.'
- 'ADDITIONAL INFORMATION: Colonoscopy has since shown a large sigmoid mass with matching histology. The pulmonary tumor is secondary to it.'
- pt w/ h/o urothelial ca of renal pelvis; uroplakin II+, GATA3+. Lung lesion = met from same.
- Outside consultation received. The consultant's diagnosis, with which we agree, is salivary duct carcinoma of the parotid, metastatic to lung.
- 'Interpretation:

  1. Not of pulmonary origin.

  2. Haematogenous dissemination from carcinoma of the gallbladder.'
- EBER in situ hybridisation is strongly positive, as in the previous postnasal biopsy. The appearances are of nasopharyngeal carcinoma which has metastasised.
- 'Registry note: please abstract under the existing colon primary (C18.7). The lung is a metastatic site only.'
- In view of the multiple bilateral nodules, the absence of a precursor lesion and the identical morphology, we conclude that this tumour was seeded from the hypopharynx.
- '** SEE COMMENT **

  MAMMAGLOBIN AND GCDFP-15 DECORATE THE TUMOR, CONFIRMING MAMMARY DERIVATION.'
- This wedge is thus best regarded as a metastasectomy for the patient's appendiceal carcinoma.
- 'Clinicopathological correlation: an ultraviolet mutational signature is present. The tumour began in the skin of the scalp and involves the lung secondarily.'
- 'Telephoned to the surgeon at 14:20: stains (WT1+, PAX8+, mutant p53) show that the primary is in the fallopian tube and not the lung. Read back confirmed.'
- 'Final integrated diagnosis: Lung, involved by carcinoma of duodenal origin.'
- The immunohistochemical study carried out permits to affirm the secondary nature of the lesion, with point of departure in the stomach.
- 'Comment: SMAD4 is lost and the KRAS variant matches that in the Whipple specimen. Taken together, these results indicate

  metastatic pancreatic ductal carcinoma rather than primary

  lung cancer.'
- Prior vulvectomy pulled for review. Same tumor. Reported as a late lung metastasis of vulvar cancer.
- 'SNOMED: T-28000 M-80106. Secondary malignant neoplasm of lung; primary in kidney.'
- 'COMMENT: The tumor cells express CDX2 and SATB2 and lack TTF-1. The findings are those of a metastasis from the patient''s colon cancer.'
- 'Comment: GATA3 and ER are strongly positive. This represents metastatic breast carcinoma.'
- 'NOTE: COMPARED WITH THE PRIOR NEPHRECTOMY, THE TUMOR IS IDENTICAL AND IS INTERPRETED AS METASTATIC FROM THE KIDNEY.'
- 'Comment:

  With NKX3.1 and PSA positivity, the origin of this nodule is the prostate.'
- 'Conclusion: Morphology and immunoprofile indicate a secondary deposit from the rectum rather than a new lung primary.'
- 'Remark: High-risk HPV is detected in both this lesion and the earlier cervical tumour. We regard the lung lesion as spread from the cervix.'
- 'COMMENT: PAX8 and WT1 positive, napsin A negative. Ovarian origin is confirmed.'
- 'Note: Sequencing shows the same KRAS and SMAD4 variants as the Whipple specimen, establishing this as a pancreatic metastasis to the lung.'
- 'Interpretation: Not a primary pulmonary neoplasm. The tumour derives from the known carcinoma of the urinary bladder.'
- COMMENT - THYROGLOBULIN AND PAX8 ARE DIFFUSELY POSITIVE, DIAGNOSTIC OF METASTASIS FROM THE THYROID.
- 'Comment: The hysterectomy slides were retrieved. The present tumor is a distant recurrence of the endometrial carcinoma.'
- Following multidisciplinary review, the lesion is considered to be a pulmonary secondary from the oesophagus.
- 'Comment: Although a second primary was considered, the p16 and HPV results show that this is the patient''s tonsillar carcinoma involving lung.'
- 'Summary assessment: Lung metastasis of the clinically known gastric carcinoma. TNM: pM1 (PUL).'
- 'COMMENT: Arginase-1 and HepPar-1 label the tumor, which therefore arose in the liver and has spread to the lung.'
- 'Note: c/w mets from pt''s known sigmoid ca. TTF-1 neg, CK20 pos.'
- 'Diagnostic comment: Lung cancer staging does not apply, as the nodule is metastatic disease from the larynx.'
- 'COMMENT:

  THE PRIMARY SITE IS THE BREAST (TRPS1 AND MAMMAGLOBIN POSITIVE). THE LUNG IS SECONDARILY INVOLVED.'
- 'Comment: The histology mirrors that of the parotid tumour excised four years ago, and the appearances are in keeping with a metastasis from that site.'
- 'Opinion: Blood-borne deposit from carcinoma of the caecum.'
- 'Comment: A tissue-of-origin assay assigns the tumor to the biliary tract. Together with the hilar liver mass, this supports metastatic cholangiocarcinoma, which is our final interpretation.'
- 'Clinicopathological correlation: The lung lesion and the tongue carcinoma are clonally related; the tongue is the source.'
- 'NOTE: Immunostains exclude pulmonary origin and point to the kidney as the primary.'
- 'Comment: This is best classified as stage IV colorectal cancer with lung involvement.'
- 'Additional comment: After discussion with the oncologist and review of the outside material, we conclude that the tumor has metastasized from the anal canal.'
- 'COMMENT: EBER IS POSITIVE. FINDINGS REPRESENT DISSEMINATION OF THE KNOWN NASOPHARYNGEAL CARCINOMA.'
- 'Comment: Uroplakin II (+), GATA3 (+), TTF-1 (-). Metastatic urothelial carcinoma, from the renal pelvis.'
- In summary, this is a pulmonary manifestation of the previously diagnosed mammary carcinoma.
- 'Comment: The specimen should be regarded as a metastasectomy. Primary tumour: rectosigmoid.'
- 'Pathologist''s note: The nodule matches the gallbladder cancer in every respect and is a metastasis thereof.'
- 'COMMENT: The shared ultraviolet mutational signature confirms spread from the carcinoma of the skin of the scalp.'
- 'Comment: Is this a lung primary? No. The immunophenotype is that of the patient''s uterine cancer, now metastatic.'
- 'Final interpretation

  Site of origin: pancreas

  Nature of lung lesion: metastatic'
- 'Note: The appearances favour, and the immunohistochemistry confirms, a secondary tumour of prostatic derivation.'
- 'COMMENT: MULTIPLE NODULES, NO PRECURSOR LESION AND DIRTY NECROSIS. THIS IS LARGE BOWEL CANCER THAT HAS SEEDED THE LUNG.'
- 'Consultant''s comment: I agree with the histological type, but the tumour started in the stomach and reached the lung by metastasis.'
- 'COMMENT: The tumor cells express CDX2 and CK20 and lack TTF-1. The findings are those of a metastasis from the colon.'
- 'Comment: GATA3 and ER are strongly positive. This is metastatic breast carcinoma.'
- 'NOTE: PAX8 and CAIX positivity establishes the kidney as the source of this lesion.'
- 'Comment: Compared side by side with the earlier rectal resection, the two tumours are identical. The lung nodule is a secondary deposit.'
- 'COMMENT: NKX3.1 AND PSA ARE POSITIVE, CONFIRMING SPREAD FROM THE PROSTATE.'
- 'Note: High-risk HPV is detected in this tumor, as in the patient''s cervical carcinoma, from which it is considered to have spread.'
- 'Remark: Morphology and immunophenotype correspond to a pulmonary metastasis of the known pancreatic carcinoma.'
- 'Comment: A lung primary was considered, but thyroglobulin and PAX8 expression show that the tumor comes from the thyroid.'
- 'MDT comment: Agreed to represent metastatic endometrial carcinoma. Lung staging does not apply.'
- 'INTERPRETATION:

  Secondary involvement of the lung by carcinoma of the urinary bladder (GATA3+, uroplakin II+).'
- 'Comment: Sequencing shows the same TP53 and NOTCH1 variants as the laryngeal tumor. The lesions are clonal and the lung lesion is the metastasis.'
- 'Conclusion: In the light of the history, this is a deposit from the patient''s gastric cancer.'
- 'COMMENT: WT1 and PAX8 are diffusely positive, indicating ovarian origin.'
- Note - the appearances are in keeping with metastasis from the oesophageal primary rather than a new bronchogenic tumour.
- 'Comment: Arginase-1 and HepPar-1 label the tumor. It has reached the lung from the liver.'
- 'COMMENT: BEST CLASSIFIED AS METASTATIC DISEASE FROM THE PATIENT''S TONSILLAR CARCINOMA (P16 POSITIVE AT BOTH SITES).'
- 'Pathologist''s note: Dirty necrosis and SATB2 staining identify this as colorectal cancer involving the lung.'
- 'Comment: This is not a primary lung cancer. It represents distant relapse of the mammary carcinoma treated six years ago.'
- 'Epicrisis: Lung filia of the previously diagnosed carcinoma of the sigmoid colon.'
- 'Comment: The outside nephrectomy slides have now been reviewed. The present tumor is a metastasis of that renal neoplasm.'
- 'IHC summary: TTF-1 neg, napsin A neg, TRPS1 pos, mammaglobin pos. Impression: met from breast.'
- 'Comment: With a hilar liver mass and positive albumin ISH, we interpret the lung lesion as metastatic cholangiocarcinoma.'
- 'NOTE: EBER is positive. The primary site is the nasopharynx; the lung is secondarily involved.'
- 'Comment: The nodule matches the earlier parotid tumour and should be managed as stage IV salivary gland carcinoma.'
- 'Tumor board note: Consensus is pulmonary spread of anal canal carcinoma.'
- 'COMMENT:

  Primary site: uterus.

  Nature of the lung lesion: metastatic.'
- 'Comment: Loss of SMAD4 and the shared KRAS G12D mutation tie this tumor to the pancreatic primary, of which it is a metastasis.'
- 'Opinion: Features are of secondary carcinoma in lung, the primary being in the gall bladder.'
- 'Comment: Although the nodule is solitary, its profile is that of the caecal carcinoma, and it is reported as a metastasis (pM1a).'
- 'CLINICOPATHOLOGIC CORRELATION: THE LUNG MASS ORIGINATES FROM THE KNOWN CARCINOMA OF THE TONGUE.'
- 'Comment: No in situ bronchial component is seen. Taken with the imaging, the findings indicate blood-borne spread from the hypopharynx.'
- 'Note: A tissue-of-origin assay classifies the tumor as breast (96%). We concur and regard the lung lesion as metastatic.'
- 'Consultant''s comment: I would sign this out as metastatic urothelial carcinoma from the renal pelvis.'
- 'Comment: Immunostains exclude pulmonary origin and confirm that the tumour arose in the large intestine.'
- 'Summary: lung metastasectomy for carcinoma of the rectum; histology confirms the clinical diagnosis.'
- 'COMMENT: The tumor reproduces the pattern of the appendiceal carcinoma and is a manifestation of that disease, not a second primary.'
- 'Comment: ER, PR and PAX8 positivity together with MLH1 loss mirrors the hysterectomy specimen. Endometrial primary with lung metastasis.'
- N.B. The above carcinoma is a secondary from the stomach.
- 'Comment: A UV mutational signature is present, supporting the conclusion that this is a metastasis from the patient''s skin carcinoma.'
- 'Discussion: The differential diagnosis was a new lung primary versus spread from the bladder. The stains settle this in favour of the latter.'
- 'FINAL COMMENT: C/W METASTATIC CA, PROSTATE PRIMARY. DISCUSSED WITH THE SURGEON.'
- 'Comment: Histological and immunohistochemical picture of pulmonary localisation of the ampullary carcinoma operated previously.'
- 'Note for tumor registry: Please record as a metastatic site of the existing colon primary; do not abstract as lung cancer.'
- 'Comment: CD5 and CD117 are positive, as in the resected thymic carcinoma. The separate lung nodule is a metastasis from the thymus.'
- 'Comment: The patient''s vulvar carcinoma was retrieved from file and shows the same features. We conclude that it has metastasised to the lung.'
- 'Integrated diagnosis: high-grade tubo-ovarian carcinoma, metastatic to lung parenchyma.'
- 'COMMENT: SF-1 AND INHIBIN ARE EXPRESSED. THE TUMOR IS OF ADRENAL CORTICAL DERIVATION AND IS SECONDARY IN THE LUNG.'
- 'Comment: Given multiple bilateral nodules and matching histology, this is disseminated breast cancer.'
- 'Assessment: The lung is the site of metastasis only. The primary tumour lies in the duodenum (see endoscopic biopsy).'
- 'Comment: Intradepartmental review was obtained. All reviewers agree on a renal source for this

  lung tumor.'
- 'COMMENT: CK20 and CDX2 positive, CK7 and TTF-1 negative. Findings are those of metastatic colorectal carcinoma.'
- 'Comment: Pulled the old mastectomy slides. Same tumor. This is a breast met.'
- 'NOTE: MORPHOLOGY AND IMMUNOPROFILE SUPPORT METASTASIS FROM THE PATIENT''S KNOWN RENAL PRIMARY.'
- 'Comment: c/w met from pancreas. D/w oncology.'
- 'Primary site (after immunohistochemistry): Prostate

  Specimen site: Lung (metastatic)'
- 'Comment: PAX8 and ER are diffusely positive, so the tumor is of endometrial rather than pulmonary origin.'
- 'MDT outcome: pulmonary secondary from the rectal cancer. Lung staging does not apply.'
- 'Comment: High-risk HPV is detected here and in the tonsil, establishing the lung nodule as a distant deposit of the tonsillar cancer.'
- 'Note: I compared this side by side with the laryngectomy and they look identical, so I am calling this metastatic from the larynx.'
- 'INTERPRETATION: SECONDARY MALIGNANT NEOPLASM OF LUNG. PRIMARY: SIGMOID COLON.'
- 'Comment: A new lung primary was considered but is excluded by the stains. The source is the bladder.'
- 'Comment: NKX3.1 (+), PSA (+), TTF-1 (-), napsin A (-). Prostatic origin confirmed.'
- 'Remark: The picture corresponds to a pulmonary localisation of the known gastric carcinoma.'
- 'Conclusion: Lung metastasis of the previously operated carcinoma of the uterine cervix.'
- comment the tumor is gata3 positive and ttf1 negative and represents spread from her breast cancer
- 'Comment: Sequencing shows the same APC, KRAS and TP53 variants as the colectomy specimen. The two are clonal, with the colon as the primary.'
- 'COMMENT: THIS IS NOT A LUNG CANCER. IT COMES FROM THE OVARY.'
- 'Comment: Thyroglobulin and PAX8 are positive. Despite TTF-1 expression, this is thyroid carcinoma involving the lung.'
- 'Tumor board note: Consensus is stage IV esophageal cancer with a resected pulmonary deposit.'
- 'Comment: Appearances are in keeping with a secondary deposit from the caecal tumour resected two years ago.'
- 'Primary vs. metastatic: Metastatic

  Site of origin: Kidney'
- 'Note: Hx of rectal ca noted. Prior reviewed, similar. Final interpretation is mets, rectal primary.'
- 'Comment: The lesion should be staged as pM1 of the patient''s oral tongue carcinoma; please disregard the lung synoptic.'
- 'IHC SUMMARY: SATB2 POS, CDX2 POS, TTF1 NEG. DIAGNOSTIC OF LARGE BOWEL ORIGIN.'
- 'Comment: Additional history received today (Whipple procedure for pancreatic cancer). On comparison, the present tumor is a distant recurrence of that cancer.'
- 'Consultant''s opinion: Metastatic carcinoma of salivary gland origin, from the parotid. We concur.'
- 'Comment: Taken together, the findings indicate that the breast tumour has spread to the lung.'
- 'Note: Arginase-1 and HepPar-1 are strongly expressed. The nodule originates from the liver tumor.'
- 'Comment: Dirty necrosis, garland pattern, CDX2 positive. This is her colon again, now in the lung.'
- 'CLINICOPATHOLOGIC CORRELATION: Multiple bilateral nodules and matching histology; hematogenous dissemination of anal canal carcinoma.'
- 'Comment: Tissue-of-origin assay returns stomach (96%), which agrees with endoscopy. The lung tumor is therefore secondary.'
- 'Comment: This looks like a primary on H&E, sorry, strike that, the stains are back and it is metastatic urothelial carcinoma from the renal pelvis.'
- 'Note: Reported as a metastasectomy specimen. The primary lies in the rectosigmoid.'
- 'Comment: EBER is positive, as in the earlier biopsy. Diagnosis: nasopharyngeal carcinoma, metastatic to lung.'
- 'REGISTRY NOTE: Do not accession as a new lung primary. Metastasis from endometrium.'
- 'Comment: Findings argue against pulmonary origin and confirm metastasis from the gallbladder.'
- 'Opinion: Features are of metastatic deposits in lung, in a known case of carcinoma buccal mucosa.'
- 'Comment: WT1+/PAX8+/p53 aberrant. Tubo-ovarian primary with lung involvement.'
- 'Reviewed at intradepartmental consensus conference. All agree: metastatic disease, mammary primary.'
- 'Comment: The UV mutational signature is shared with the scalp lesion; this is a metastasis of the cutaneous carcinoma.'
- 'Phoned to the surgeon: nodule is a met from the kidney, not a second primary. Read back confirmed.'
- 'Comment: There is no in situ component, and the tumour is indistinguishable from that in the oesophagectomy. It is regarded as having arisen in the oesophagus.'
- 'COMMENT: THE TUMOR IS META-

  STATIC FROM THE PATIENT''S

  PROSTATE CANCER.'
- 'Synthesis: Secondary pulmonary lesion of a colic adenocarcinoma, already known.'
- 'Note: The clinical question was lung versus breast. The answer is breast.'
- 'Comment: Immunostains identify the appendix tumor as the source of this nodule.'
- 'Final assessment: Extrathoracic primary (hypopharynx) with spread to the sampled lobe.'
- 'Comment: Albumin ISH is positive. Along with the hepatic mass, this establishes metastatic intrahepatic cholangiocarcinoma.'
- 'Relationship to prior malignancy: Same tumor (uterine cervix), distant metastasis.

  New primary: No.'
- 'Comment: The above diagnosis refers to histologic type only. The carcinoma reached the lung from the ampulla of Vater.'
- 'COMMENT: The tumor cells express CDX2 and SATB2 and lack TTF-1. The findings are those of a metastasis from the colon.'
- 'Comment: GATA3 and ER are diffusely positive. This is spread from the patient''s breast cancer.'
- 'NOTE: PAX8 AND CAIX ARE POSITIVE, SUPPORTING METASTATIC DISEASE OF RENAL ORIGIN.'
- The earlier laryngectomy slides have been retrieved. The two tumours are identical and the lung nodule is regarded as a secondary.
- 'Comment: High-risk HPV is detected in both this lesion and the cervical tumor, establishing the cervix as the source.'
- Immunoprofile (NKX3.1+, PSA+, napsin A-) indicates a prostatic primary.
- 'Remark: Loss of SMAD4 and the shared KRAS variant show that the pulmonary lesion derives from the pancreas.'
- 'MDT outcome: histology and imaging reviewed; agreed to represent a rectal metastasis. Lung staging does not apply.'
- 'COMMENT:

  Although a new lung primary was considered, the stains identify this as endometrial carcinoma that has spread to the lung.'
- Uroplakin II and GATA3 decorate the neoplastic cells. We conclude that the tumor originated in the urinary bladder.
- 'Note: Thyroglobulin and PAX8 are both expressed. The TTF-1 reactivity therefore reflects thyroid origin, and the nodule is metastatic.'
- COMPARISON WITH THE PRIOR GASTRECTOMY CONFIRMS THAT THIS IS A DEPOSIT OF THE SAME STOMACH CANCER.
- 'Conclusion: pulmonary localisation of the known ovarian carcinoma (WT1 and PAX8 positive).'
- 'Comment: The p16-positive tumor matches the tonsil resection and is best classified as distant recurrence of that disease.'
- Sequencing shows the same TP53 and NOTCH1 mutations as the oesophageal tumour. The lesions are clonal, the oesophagus being the primary.
- 'Site of origin: sigmoid colon. Site of metastasis: lung (this specimen).'
- 'Comment: HepPar-1 and arginase-1 positivity establishes that the tumor came from the liver.'
- Morphology and IHC c/w met from pt's known breast ca. Discussed with oncology.
- 'INTERPRETATION: Secondary malignant neoplasm of lung; primary in the kidney.'
- In view of the glossectomy two years ago and the multiple bilateral nodules of identical histology, we interpret this as haematogenous spread from the tongue.
- 'Consultant''s opinion: I do not think this arose in the lung. It is a metastasis from the parotid carcinoma.'
- 'Comment: This resection is a metastasectomy for cecal adenocarcinoma and should be recorded as pM1 for that primary.'
- 'The tissue-of-origin assay assigns the tumor to the biliary tract, in agreement with the gallbladder mass. Final interpretation: gallbladder cancer with lung involvement.'
- NOTE - THE LESION IS NOT BRONCHOGENIC. IT REPRESENTS DISSEMINATION OF THE ANAL CANAL CARCINOMA.
- EBER in situ hybridisation is strongly positive, as in the previous biopsy. Appearances are those of nasopharyngeal carcinoma metastatic to lung.
- 'Comment: Dirty necrosis and a CK7-/CK20+ phenotype point to the large bowel as the origin of this tumour.'
- Clinical information received after sign-out discloses a mastectomy six years ago. Additional stains (TRPS1, mammaglobin) prove the mammary nature of the present tumor.
- 'Epicrisis: Lung metastasis of the previously diagnosed carcinoma of the corpus uteri.'
- 'Comment: A UV mutational signature is present, and the tumor is concluded to have spread from the skin of the scalp.'
- 'Primary versus secondary: secondary, from the hypopharynx.'
- At departmental consensus conference all attendees agreed that the nodule is metastatic from the patient's pancreatic head tumor.
- 'COMMENT: PLEASE DISREGARD THE LUNG SYNOPTIC. THE IMMUNOSTAINS SHOW THIS TO BE COLORECTAL CANCER IN THE LUNG.'
- The neoplasm reproduces the appearance of the nephrectomy tumour and is a late relapse of it.
- 'Note: Taken together, the results indicate stage IV prostate cancer rather than a second primary in the lung.'
- 'Comment: Mucinous tumor with SATB2 expression, indistinguishable from the appendiceal primary, from which it has metastasized.'
- 'Additional report

  TTF-1: negative

  Napsin A: negative

  PAX8: positive

  WT1: positive

  Conclusion: metastasis from the fallopian tube.'
- The question of the referring surgeon (metastasis from the bladder?) can now be answered in the affirmative.
- 'Comment: The lung is involved secondarily. The primary is the ulcerated lesion of the gastric antrum biopsied last month.'
- Following clinicopathological correlation, this carcinoma is attributed to the vulval primary treated previously.
- 'FINAL COMMENT: EXTRAPULMONARY PRIMARY (BREAST) CONFIRMED BY IMMUNOHISTOCHEMISTRY.'
- There is no precursor lesion in the adjacent airways, and the histology mirrors the laryngeal cancer. We sign this out as metastatic from that site.
- 'Comment: For registry purposes the primary site is rectum; the lung is a site of distant disease.'
- Outside review concurs that the pulmonary mass is a secondary deposit from the duodenum.
- N.B. Same tumour as in the earlier hemicolectomy, now in the lung.
- Methylation profiling and side-by-side review both classify the lesion as a metastasis of the oral cavity carcinoma.
- 'Comment: Albumin mRNA ISH is positive. Diagnostic of spread from the intrahepatic bile duct cancer.'
- 'SUMMARY: WEDGE OF LUNG CONTAINING TUMOR SEEDED FROM THE UTERINE CERVIX.'
- The overall picture leaves little doubt that the kidney, and not the lung, is where this tumor began.
- 'Comment: These features speak against a pulmonary origin and for a metastasis from the ampulla, which is our final assessment.'
- 'Telephoned to the clinical team: lung lesion is a breast secondary (ER 90%, GATA3 positive, TTF-1 negative).'
- 'COMMENT: The tumor cells express CK20, CDX2 and SATB2 and lack TTF-1. The findings are those of metastatic colorectal carcinoma.'
- 'Comment: Compared with the earlier mastectomy slides, the morphology is identical. This is a metastasis from the breast.'
- 'NOTE: PAX8 AND CAIX ARE POSITIVE, SUPPORTING SPREAD FROM THE PATIENT''S KIDNEY TUMOR.'
- 'Comment: NKX3.1 and PSA are strongly expressed, establishing the prostate as the site of origin.'
- 'Remark: Taken together, the picture corresponds to a pulmonary secondary of the known pancreatic carcinoma.'
- 'COMMENT:

  HPV16 is detected both here and in the tonsillar carcinoma. The lung nodule is a deposit from the tonsil.'
- 'Note: The immunoprofile (ER+, PAX8+, TTF-1-) indicates an endometrial rather than a pulmonary origin.'
- 'Conclusion after immunohistochemistry: lung metastasis of urothelial carcinoma of the bladder.'
- 'Comment: Thyroglobulin is diffusely positive. The primary lies in the thyroid gland.'
- Discussed at the thoracic MDT. Agreed to represent distant relapse of the rectal cancer; lung TNM does not apply.
- 'COMMENT: Sequencing shows the same TP53 and APC variants as the sigmoid tumor, confirming that this lesion arose from the colon.'
- 'Comment: Although a new lung primary was considered, the stains show that this tumour has come from the stomach.'
- N.B. WT1 and PAX8 positive; c/w met from known ovarian ca.
- 'INTERPRETATION: SECONDARY CARCINOMA IN LUNG. PRIMARY SITE: UTERINE CERVIX.'
- 'Comment: Arginase-1 and HepPar-1 label the lesional cells, which are therefore of hepatic derivation.'
- 'Comment: Multiple bilateral nodules and the absence of a bronchial precursor lead us to conclude that this is spread from the laryngeal carcinoma.'
- 'Pathologist''s note: The oesophagectomy was reviewed side by side. Both are the same neoplasm, with the oesophagus being the source.'
- 'COMMENT: GATA3, TRPS1 and mammaglobin are positive. This is mammary carcinoma involving the lung.'
- 'Epicrisis: Haematogenous dissemination of the previously operated caecal carcinoma to the lung.'
- 'Comment: The lesion should be staged as pM1 disease of the patient''s colon cancer.'
- 'Note: Loss of SMAD4 and a shared KRAS G12R mutation link this nodule to the pancreatic primary, from which it has spread.'
- 'Comment: EBER is positive, as in the nasopharyngeal biopsy. Final interpretation is metastatic nasopharyngeal carcinoma.'
- 'COMMENT: THIS IS NOT A LUNG PRIMARY. IT ORIGINATES IN THE GALLBLADDER.'
- 'Comment: Androgen receptor expression and morphology match the parotid carcinoma, of which this is a distant deposit.'
- 'Clinicopathological correlation: The nodule is best classified as a metastasis from the known anal canal carcinoma.'
- 'Comment: Albumin in situ hybridization is positive. In view of the liver mass, this represents secondary involvement by intrahepatic cholangiocarcinoma.'
- 'Second opinion: The consultant regards the tumour as a late recurrence of renal cell carcinoma in the lung, and we concur.'
- 'Comment: A tissue-of-origin assay classifies the tumor as colorectal (96%), in agreement with our conclusion that the lung is secondarily involved.'
- 'NOTE: An ultraviolet mutational signature is present. The carcinoma has metastasized from the skin of the scalp.'
- 'Comment: History of tongue carcinoma noted. The two tumours are clonally related and the present one is the secondary.'
- 'Summary: Solitary pulmonary deposit, rectosigmoid primary, completely excised.'
- 'Comment: Napsin A and TTF-1 are negative; CDX2 is diffuse. Origin from the previously resected appendiceal tumor is confirmed.'
- 'COMMENT: Findings are diagnostic of metastatic disease from the uterus. Gynecologic oncology has been informed.'
- Comment - the appearances are entirely in keeping with a secondary from this patient's large bowel cancer.
- 'Note: SF-1, inhibin and Melan-A are positive, identifying the adrenal cortex as the origin of this tumor.'
- 'Comment: With the history now supplied, the procedure is understood to be a metastasectomy for breast carcinoma, which the histology confirms.'
- 'IHC: CK7 neg, CK20 pos, SATB2 pos.

  Impression: colonic met.'
- 'Comment: The carcinoma reached the lung by vascular spread from the renal pelvis (uroplakin II positive).'
- 'Tumor board conclusion: stage IV gastric cancer with biopsy-proven lung involvement (this specimen).'
- 'COMMENT: The question was primary versus secondary. The answer is secondary, from the hypopharynx.'
- 'Comment: Morphology and phenotype reproduce those of the ampullary carcinoma. We interpret this as a pulmonary localisation of that disease.'
- 'Note for the registry: Please record under the existing prostate cancer. The lung is a site of distant spread only.'
- 'Comment: Calcitonin and CEA staining, with the known RET mutation, prove metastatic medullary carcinoma of thyroid.'
- 'Assessment: The lung focus is a manifestation of the known fallopian tube carcinoma and not an independent neoplasm.'
- 'COMMENT: p16 BLOCK POSITIVE. THE FEATURES ARE THOSE OF A DEPOSIT FROM THE VULVAL CARCINOMA EXCISED PREVIOUSLY.'
- 'Comment: Dirty necrosis, garland architecture and the intestinal phenotype leave no doubt that the tumour derives from the rectum.'
- 'Note: Both this tumor and the hysterectomy tumor show MSH6 loss and the same PTEN variant. Endometrial carcinoma, metastatic to lung.'
- 'Comment: Consensus review strongly favors metastasis from the duodenal carcinoma, and the case is signed out as such.'
- 'Final comment:

  Site sampled: lung

  Nature of lesion: secondary

  Site of origin: kidney'
- 'Comment: The patient''s penile carcinoma has now seeded the lung, as shown by matching histology and HPV genotype.'
- 'COMMENT: The tumor cells express CDX2 and SATB2 and lack TTF-1. The findings are those of metastatic colorectal carcinoma.'
- 'Comment: GATA3 and ER are diffusely positive, establishing this as a metastasis from the patient''s breast cancer.'
- 'NOTE: PAX8 AND CAIX ARE POSITIVE. THE LUNG NODULE REPRESENTS METASTATIC RENAL CELL CARCINOMA.'
- 'Note: Compared with the earlier laryngectomy slides, the two tumours are identical. The lung lesion is a secondary from the larynx.'
- 'Comment: NKX3.1 and PSA staining confirm prostatic origin.'
- 'Conclusion: Pulmonary deposit of the known rectal cancer.'
- 'COMMENT: High-risk HPV is detected in both this tumor and the cervical carcinoma. This is spread from the cervix rather than a new lung primary.'
- 'Remark: Morphology and immunoprofile place the primary in the pancreas; the lung is involved secondarily.'
- 'Interpretation: Thyroglobulin is strongly expressed. The tumour has reached the lung from the thyroid.'
- 'Comment: After multidisciplinary review, the nodule is classified as distant relapse of endometrial carcinoma.'
- 'COMMENT: UROPLAKIN II AND GATA3 POSITIVE. THE SITE OF ORIGIN IS THE URINARY BLADDER.'
- 'Comment: Sequencing shows the same three mutations as in the gastrectomy specimen, proving that this is a metastasis of the stomach cancer.'
- N.B. This is not a bronchogenic carcinoma. It derives from the oesophageal tumour resected two years ago.
- 'Opinion: Secondary carcinoma in lung, primary in ovary (WT1+, PAX8+).'
- 'Comment: Arginase-1 and HepPar-1 label the tumor, which therefore originates in the liver.'
- 'Comment: p16+, HPV16+, TTF-1 neg. Overall c/w met from pt''s tonsil primary.'
- 'DIAGNOSTIC COMMENT:

  The lesion should be staged as pM1 disease of the sigmoid colon. Lung staging does not apply.'
- 'Comment: Although a lung primary was favored at frozen section, permanent sections and stains show this to be of mammary origin.'
- 'Clinicopathological correlation: The mass is a blood-borne deposit from the kidney tumour.'
- 'NOTE: THE TUMOR MATCHES THE PREVIOUS GLOSSECTOMY AND IS REGARDED AS METASTATIC FROM THE TONGUE.'
- 'Comment: We interpret the lesion as pulmonary involvement by the patient''s cholangiocarcinoma.'
- 'Summary: The immunophenotype (CK20+, CK7-, CDX2+) identifies the large bowel as the source of this tumour.'
- 'Comment: The androgen receptor-positive tumor is the same neoplasm as that in the parotid gland, now disseminated to lung.'
- 'Comment: The question was second primary versus metastasis. The results support the latter, from the anal canal.'
- 'Pathologist''s note: This wedge contains the patient''s known uterine cancer, which has spread to the chest.'
- 'COMMENT: ORIGIN - GALLBLADDER. LUNG - METASTATIC SITE.'
- 'Comment: EBER in situ hybridisation is positive, as in the nasopharyngeal biopsy. The appearances are those of a lung secondary from the nasopharynx.'
- 'Comment: An ultraviolet mutational signature and shared TP53 variant show that the tumor metastasized from the skin of the scalp.'
- 'Integrated diagnosis: Appendiceal carcinoma, metastatic to the lung.'
- 'Comment: Napsin A and TTF-1 are negative; TRPS1 and mammaglobin are positive. Taken together, this is stage IV breast carcinoma.'
- 'Additional remarks: Loss of SMAD4 mirrors that of the Whipple specimen. The nodule is an offshoot of that pancreatic carcinoma.'
- 'COMMENT: The consultant agrees that this is a metastasis and that the primary lies in the prostate.'
- 'Epicrisis: In view of the history and immunohistochemistry, it concerns a lung metastasis of the previously operated caecal carcinoma.'
- 'Note: The tumour did not begin in the lung. It began in the renal pelvis.'
- 'Comment: Tissue-of-origin profiling assigns the tumor to the stomach, in agreement with endoscopy. We consider the lung lesion metastatic.'
- 'TUMOR BOARD CONSENSUS: PULMONARY SPREAD OF HYPOPHARYNGEAL CARCINOMA.'
- 'Comment: Side-by-side review with the vulvectomy leaves no doubt that the present tumour represents distant spread from the vulva.'
- 'Comment: Please register under the rectal primary; this resection is a metastasectomy.'
- 'Final interpretation:

  Primary site: endometrium

  Site sampled: lung (secondary)'
- 'Comment: Dirty necrosis and the enteric profile, in a patient with a pT4 colon cancer, are diagnostic of a deposit from that tumor.'
- 'Discussion: Primary pulmonary carcinoma was considered and is excluded. The neoplasm is of tubo-ovarian derivation.'
- 'COMMENT: THE FEATURES ARE THOSE OF SECONDARIES FROM CARCINOMA OF THE BREAST.'
- 'Comment: Calcitonin is positive. The pulmonary nodules are best explained by haematogenous dissemination of the thyroid cancer.'
- 'Note: History of cystectomy was received after sign-out. On comparison, the lung tumor is the bladder carcinoma recurring at a distant site.'
- 'Impression: Lung mets, duodenal primary.'
- 'Comment: The copy-number profiles of the lung and esophageal tumors overlap completely; the former was seeded by the latter.'
- 'Comment: SF-1 and inhibin expression indicates that the carcinoma has come from the adrenal cortex.'
- 'IHC COMMENT: PAX8 (+), CD10 (+), TTF-1 (-).

  CONCLUSION: EXTRAPULMONARY ORIGIN, NAMELY KIDNEY.'
- 'Comment: The findings fit a late metastasis from the submandibular gland carcinoma excised nine years earlier, and the case is signed out as such.'
- 'Comment: The penile carcinoma has been reviewed and is the source of the tumour in this lobe.'
- 'Comment: GATA3 and ER are diffusely positive. This is a metastasis from the patient''s breast carcinoma.'
- 'NOTE: PAX8 AND CAIX POSITIVITY ESTABLISHES RENAL ORIGIN OF THE LUNG NODULE.'
- 'Comment: NKX3.1 and PSA decorate the tumor, confirming spread from the prostate.'
- The hysterectomy slides were retrieved. The two tumours are identical, and the lung lesion is a secondary deposit from the endometrium.
- 'Comment: High-risk HPV is detected in both this tumor and the tonsillar primary. We interpret the lung mass as metastatic.'
- 'Conclusion: pulmonary metastasis of urothelial carcinoma of the bladder.'
- 'Note: Loss of SMAD4 and the KRAS variant shared with the Whipple specimen indicate that this tumor came from the pancreas.'
- 'COMMENT: Thyroglobulin and PAX8 are positive. Despite TTF-1 expression, the primary is in the thyroid, not the lung.'
- Following discussion at the thoracic MDT, this is regarded as a deposit from the known rectal cancer. Lung TNM staging does not apply.
- 'Comment: WT1+, PAX8+, ER+, napsin A-. Profile diagnostic of tubo-ovarian carcinoma involving the lung.'
- 'Comment: Arginase-1 and HepPar-1 label the neoplastic cells; the lesion has spread from the liver.'
- 'INTERPRETATION: MORPHOLOGY MATCHES THE PRIOR GASTRECTOMY. METASTATIC GASTRIC CARCINOMA.'
- 'Comment: A second primary was considered. However, sequencing shows clonal identity with the laryngeal carcinoma, of which this is a metastasis.'
- 'Remark: Histological picture and immunophenotype correspond to a lung localisation of the carcinoma of the uterine cervix.'
- 'Comment: This represents distant relapse of the esophageal carcinoma resected three years ago.'
- Note - CK20 pos, CK7 neg, TTF1 neg. C/w met from sigmoid primary.
- 'Comment:

  The outside parotidectomy has now been reviewed.

  The pulmonary tumor is a metastasis of that salivary gland carcinoma.'
- Taken together, the findings point to the gallbladder as the source of this tumour, with the lung involved secondarily.
- 'COMMENT: Not a bronchogenic carcinoma. The immunoprofile is that of the patient''s mammary primary.'
- 'Clinicopathological correlation: multiple bilateral nodules and matching histology establish haematogenous dissemination from the carcinoma of the tongue.'
- 'Comment: SF-1 and inhibin are expressed, identifying the nodule as metastatic adrenal cortical carcinoma.'
- 'The tissue-of-origin assay classifies the tumor as colorectal (96%), in agreement with the stains. Final interpretation: metastasis from colon.'
- 'Comment: EBER is positive, as it was in the nasopharyngeal biopsy. The lung disease is M1 spread from the nasopharynx.'
- 'NOTE: THIS SPECIMEN SHOULD BE REGARDED AS A METASTASECTOMY FOR THE PREVIOUSLY TREATED ANAL CARCINOMA.'
- 'Comment: Albumin in situ hybridization is positive. The tumor originates from the known intrahepatic cholangiocarcinoma.'
- 'Opinion: Secondary carcinoma in lung; primary in the caecum.'
- 'Comment: Both lesions carry the same ultraviolet mutation signature and TP53 variants. The skin carcinoma of the scalp has metastasized to the lung.'
- On side-by-side comparison with the nephrectomy, we conclude that this is the same kidney cancer, now in the lung.
- 'Consultant''s comment: I agree that this is carcinoma, but in my opinion it has reached the lung from the breast (TRPS1 and mammaglobin positive).'
- 'Comment: Uroplakin II and GATA3 are positive, supporting metastasis from the ureteric tumour rather than a new lung primary.'
- 'IHC SUMMARY

  TTF-1: negative

  PAX8: positive

  ER: positive

  Conclusion: metastatic carcinoma from the uterus.'
- 'Comment: The mucinous tumor is indistinguishable from the appendiceal primary and is signed out as a metastasis thereof.'
- The appearances are those of a pulmonary secondary from the patient's carcinoma of the hypopharynx.
- 'Comment: For registry purposes the primary site is the prostate. The lung is a site of distant disease.'
- 'COMMENT: THE CARCINOMA IS OF EXTRAPULMONARY ORIGIN, NAMELY THE STOMACH, AS SHOWN BY COMPARISON WITH THE ENDOSCOPIC BIOPSY.'
- Additional history of ampullary carcinoma was supplied after sign-out. On review of that material, the present tumor is a metastasis from the ampulla.
- 'Comment: Calcitonin and CEA are strongly expressed. Diagnosis is lung involvement by medullary carcinoma of the thyroid.'
- 'Note: Dirty necrosis, garland architecture and nuclear CDX2 leave no doubt that this tumour derives from the large bowel.'
- 'Tumor board consensus: stage IV pancreatic cancer, with the resected lung nodule representing one of its metastases.'
- 'Comment: p16 is block positive and HPV 18 is present, as in the radical hysterectomy. The cervix is the site of origin.'
- 'Epicrisis: In view of the anamnesis and the immunohistochemistry, it concerns a metastasis of the earlier diagnosed rectum carcinoma.'
- 'Comment: Primary lung carcinoma is excluded by the marker panel. This is ovarian carcinoma that has spread to the chest.'
- The tumor is best classified as a late pulmonary recurrence of the patient's renal cell carcinoma.
- 'SITE OF ORIGIN: Urinary bladder (lung lesion is metastatic; see prior cystectomy).'
- 'Comment: The same MLH1/PMS2 loss and BRAF mutation are found in the right hemicolectomy. One disease process is present: colon cancer with lung metastasis.'
- 'Comment: Review of the penectomy shows matching morphology and HPV type. The lung nodule is a distant deposit of the penile carcinoma.'
- n.b. immunos now back and confirm a breast met (ER+, GATA3+, TTF-1 neg). Oncology team informed.
- 'Comment: Although solitary and endobronchial, this lesion is metastatic. It stems from the duodenal carcinoma documented previously.'
- 'FINAL COMMENT: Findings indicate dissemination to the lung of the known vulvar carcinoma. Please disregard the lung cancer checklist.'
- 'Note: Slides of the earlier mastectomy were pulled. The two tumors look alike, and the lung nodule is a metastasis from the breast.'
- PAX8 AND CAIX ARE POSITIVE. THIS IS SPREAD FROM THE PATIENT'S KIDNEY CANCER.
- Comment - NKX3.1 and PSA decorate the neoplastic cells, establishing the prostate as the site of origin.
- 'Conclusion: pulmonary secondary from carcinoma of the uterine cervix (HPV 16 in both).'
- Following discussion at the thoracic MDT, this is regarded as a deposit from the known rectal cancer, and lung TNM does not apply.
- Although a new lung primary was considered, loss of SMAD4 and the shared KRAS variant show that the lesion derives from the pancreatic tumor.
- 'Remark: The picture corresponds to a lung manifestation of the previously operated gastric carcinoma.'
- 'IHC: thyroglobulin +, PAX8 +, napsin A -. Interpretation: thyroid carcinoma, metastatic.'
- 'Comment:

  ER and PAX8 are diffusely expressed.

  The tumor is of endometrial rather than pulmonary origin.'
- Given the history and the uroplakin II / GATA3 reactivity, we interpret this as bladder cancer that has travelled to the lung.
- 'NOTE: p16 and high-risk HPV RNA are positive, as in the tonsil tumor. Best classified as a distant metastasis of that tumor.'
- Sequencing of the lung and laryngeal tumors shows five identical somatic mutations. The larynx is the primary; the lung is secondarily involved.
- Appearances are entirely in keeping with metastatic disease from the oesophagus.
- 'Comment: c/w met from pt''s known sigmoid ca.'
- WT1 and PAX8 positivity points to the ovary as the source of this nodule. It is not a bronchogenic carcinoma.
- 'EPICRISIS: Haematogenous dissemination of carcinoma of the caecum into the lung.'
- 'Primary site: liver. The lung lesion is metastatic (arginase-1 and HepPar-1 positive).'
- The oncologist asked whether this is a second primary. It is not. It is the patient's breast cancer, recurring at a distant site.
- 'COMMENT: DIRTY NECROSIS, GARLAND PATTERN AND A CK7-/CK20+ PROFILE INDICATE ORIGIN IN THE LARGE BOWEL.'
- Reviewed at consensus conference; all present agree on metastasis from the parotid gland carcinoma.
- This specimen should be staged as pM1 of the previously diagnosed anal carcinoma.
- In situ hybridisation for EBER is strongly positive. With the history, the lesion represents nasopharyngeal carcinoma metastatic to lung.
- 'Clinicopathological correlation: multiple bilateral nodules, a biliary mass and positive albumin ISH. Overall, secondary cholangiocarcinoma from the intrahepatic bile ducts.'
- The immunophenotype argues against a pulmonary primary and supports spread from the gallbladder.
- Additional history has been received of a nephrectomy for carcinoma eight years ago. On comparison, the present tumour is a late metastasis thereof.
- 'Comment: A UV mutational signature was found, indicating that the lung mass originated from the cutaneous carcinoma of the scalp.'
- 'Tumor origin assay: colorectal, 96% probability. Morphology concurs. Final interpretation is a colon metastasis.'
- TTF-1 negative; TRPS1, GATA3 and mammaglobin positive. Mammary origin is confirmed.
- 'OPINION: Secondary carcinomatous deposits in lung, primary being in the stomach.'
- N.B. The wedge is a metastasectomy. The tumour stems from the rectum.
- There is no precursor lesion in the adjacent airways, and the histology duplicates that of the glossectomy. We conclude that the tongue cancer has metastasized.
- For registry purposes, the primary is the pancreas, and the lung is a site of distant disease.
- 'Comment: Both this tumor and the hysterectomy tumor show MLH1 loss and the same PTEN mutation, proving metastasis from the uterus.'
- THE LESION IS FELT TO REPRESENT A METASTATIC FOCUS FROM THE PREVIOUSLY EXCISED VULVAR CARCINOMA.
- The lepidic-like growth at the periphery is a known pitfall; this is nonetheless a metastasis of the ampullary carcinoma.
- Morphological and immunohistochemical findings speak for a filia of the known prostate carcinoma.
- Outside consultation received. The consultant's diagnosis, with which I agree, is lung involvement by carcinoma of the appendix.
- 'Summary: lung nodule = metastasis; primary = urinary bladder.'
- 'Comment: SF-1, inhibin and Melan-A label the tumor, which has therefore reached the lung from the adrenal cortex.'
- Taken together, these results favor metastatic breast carcinoma over primary lung carcinoma, and the case is signed out as such.
- The carcinoma in this lobe did not begin in the lung. It came from the colon.
- 'Supplementary comment: Profile matches the fallopian tube carcinoma diagnosed previously, of which this is a thoracic relapse.'
- Differential diagnosis was between lung primary and metastasis from the hypopharynx. Matching TP53 mutations settle it in favour of the latter.
- NOTE - KNOWN CA ESOPHAGUS S/P ESOPHAGECTOMY. PRESENT MATERIAL IS METASTATIC FROM SAME.
- 'Extensive intralymphatic tumour with a gastric phenotype is seen: lymphangitis carcinomatosa due to the stomach cancer.'
- Please disregard the lung staging template above, since the stains identify this as a renal secondary.
- 'Comment: Calcitonin and CEA are positive. The nodule is a manifestation of the patient''s disseminated thyroid carcinoma.'
- Surgeon informed by telephone that the permanent sections show a metastasis from the duodenal carcinoma.
- It is most likely, and is our final view, that this tumour has seeded from the penile primary.
- 'Relationship to prior tumor: same neoplasm (ureter), metastatic to lung.'
- The tumor is histologically indistinguishable from the prior cervical cancer and is considered an extrapelvic recurrence of it.
- 'INTERPRETATION

  Lung parenchyma colonised by carcinoma of colonic derivation.'
- With SALL4 and OCT4 expression and the earlier orchiectomy, this is diagnostic of a metastasis from the testis.
- 'Comment: Systemic treatment should be directed at the ovarian cancer, from which this pulmonary lesion arises.'
- The aspect is that of a secondary pulmonary localisation of a carcinoma whose starting point is the breast.
- Despite focal weak TTF-1 staining (clone SPT24), the overall evidence is for metastatic rectal carcinoma.
- PET has since shown a mass in the pancreatic tail, biopsy of which reveals the same carcinoma. The lung tumor is secondary to it.
- microscopy and immunos fit with mets from the jejunal primary; no evidence of a separate lung cancer.
- 'Tumor board outcome: stage IV carcinoma of the floor of mouth, with this resected nodule as its only metastasis.'
- 'COMMENT: The tumour cells express CK20, CDX2 and SATB2 and lack TTF-1. The findings are those of metastatic colorectal carcinoma.'
- 'NOTE: PAX8 AND CAIX POSITIVE, TTF-1 NEGATIVE. THE LUNG NODULE REPRESENTS METASTATIC RENAL CELL CARCINOMA.'
- 'Comment: The slides of the prior laryngectomy were reviewed. The two tumors are identical, and the lung lesion is interpreted as spread from the larynx.'
- 'Remark: NKX3.1 and PSA labelling establishes the prostate as the origin of this tumour.'
- 'Conclusion after immunohistochemistry: pulmonary secondary of an endometrial carcinoma.'
- 'COMMENT: High-risk HPV is detected here and in the earlier cervical tumour. We regard this as a deposit of the cervical cancer rather than a new lung primary.'
- 'Note: Loss of SMAD4 and the same KRAS variant as in the Whipple specimen indicate that the tumor came from the pancreas.'
- 'Comment: Thyroglobulin and PAX8 are positive. Although TTF-1 is expressed, the primary lies in the thyroid, not in the lung.'
- 'INTERPRETATION: UROPLAKIN II AND GATA3 POSITIVE. CONSISTENT WITH METASTASIS FROM THE URINARY BLADDER.'
- 'Comment: Following multidisciplinary review of the imaging and previous histology, this lesion is classified as a metastasis of the rectal cancer.'
- 'Additional comment: WT1, PAX8 and ER are positive, supporting secondary involvement of the lung by ovarian carcinoma.'
- 'Comment: Morphology matches the gastrectomy specimen. The nodule is best regarded as distant spread of gastric cancer (pM1).'
- 'NOTE: Arginase-1 and HepPar-1 stain the neoplastic cells. The tumor is of hepatic origin and has metastasized to the lung.'
- 'Comment: Strong p16 staining and HPV16 positivity link this tumor to the known tonsillar primary, of which it is a metastasis.'
- 'Epicrisis: In view of the history and the immunophenotype, it is a matter of a lung metastasis of the carcinoma of the sigmoid colon.'
- 'COMMENT: SEQUENCING SHOWS THAT THIS TUMOR IS CLONALLY RELATED TO THE ESOPHAGEAL CARCINOMA AND IS A METASTASIS THEREOF.'
- 'Comment: A primary bronchogenic carcinoma was considered, but TRPS1 and mammaglobin positivity confirm mammary origin.'
- 'Pathologist''s note: Lung staging does not apply, since the tumour has proved to be a secondary from the kidney.'
- 'Comment: Dirty necrosis and a CK7-/CK20+ profile point to the large bowel as the source of this deposit.'
- 'Summary: Metastatic disease in lung. Primary site: uterine cervix.'
- 'Comment: The appearances are the same as in the previous parotid tumour and are in keeping with a metastasis from that site.'
- 'COMMENT: Outside slides from the glossectomy have now been received. The pulmonary tumor represents distant recurrence of the tongue cancer.'
- 'Note: Albumin in situ hybridization is positive. Together with the liver mass, this indicates metastatic intrahepatic cholangiocarcinoma.'
- 'IHC: TTF-1 (-), napsin A (-), CDX2 (+), villin (+). Impression: mets from colon.'
- 'Comment: The consensus of the departmental conference is that the nodule is a haematogenous metastasis from the anal canal carcinoma.'
- 'COMMENT: THIS IS NOT A LUNG PRIMARY. THE TUMOR ORIGINATES FROM THE PATIENT''S PREVIOUSLY TREATED PROSTATE CANCER.'
- 'Comment: An ultraviolet mutational signature is present, identifying the lesion as a metastasis from the carcinoma of the skin of the scalp.'
- 'Final interpretation:

  Secondary carcinoma in the lung, arising from the gallbladder.'
- 'Comment: SF-1, inhibin and Melan-A are expressed. The tumor has spread to the lung from the adrenal cortex.'
- 'Note: EBER is positive, as it was in the postnasal space biopsy. The diagnosis is metastatic nasopharyngeal carcinoma.'
- 'Comment: Given the multiple bilateral nodules and the matching histology, we conclude that the known hypopharyngeal carcinoma has disseminated to the lung.'
- 'Opinion: Features are of metastatic deposits from carcinoma of the stomach. Kindly correlate clinically.'
- 'COMMENT: The tissue-of-origin assay assigns the tumor to the breast (probability 96%), in agreement with the stains. It should be managed as stage IV breast cancer.'
- 'Comment: No precursor lesion is seen in the airways. The tumour reproduces the pattern of the earlier caecal carcinoma and is considered secondary to it.'
- 'NOTE: COMPARED WITH THE HYSTERECTOMY SLIDES. SAME TUMOR. FINDINGS REPRESENT UTERINE CARCINOMA METASTATIC TO LUNG.'
- 'Comment: The lepidic-like growth at the periphery is a recognised mimic; the immunoprofile shows this to be a metastasis of pancreatic ductal carcinoma.'
- 'Clinicopathological correlation: The patient underwent nephroureterectomy three years ago. The present lesion is a pulmonary relapse of that renal pelvic carcinoma.'
- 'Comment: For registry purposes the primary site is the rectum; the lung is a site of metastasis.'
- 'Consultant''s opinion: I agree that this is carcinoma, but I believe it has reached the lung from the ovary, as the PAX8 result confirms.'
- 'Comment: Both tumours share identical TP53 and APC mutations. The lung tumour therefore derives from the colonic primary.'
- 'COMMENT: Overall, the findings favor metastasis from the patient''s bladder carcinoma over primary pulmonary carcinoma, and the case is signed out as such.'
- 'Note: Calcitonin and CEA are positive in this nodule and in the thyroidectomy specimen. Lung involvement is secondary to the thyroid tumour.'
- 'Comment: The surgeon has since informed us of a vulvar carcinoma. On side-by-side review, the resected nodule is a metastasis from the vulva.'
- 'Assessment: Pulmonary filia of the known mammary carcinoma; no indication of an independent bronchial carcinoma.'
- 'COMMENT: THE IMMUNOPHENOTYPE IS THAT OF THE AMPULLARY CARCINOMA RESECTED PREVIOUSLY. THE SPECIMEN IS THEREFORE A METASTASECTOMY FOR THAT TUMOR.'
- 'Comment: Primary versus metastasis was the clinical question. Answer: metastasis, from the oesophagus.'
- 'Comment: The neoplasm is extrapulmonary in origin. SATB2 expression and the operative history identify the appendix as the primary.'
- 'Tumor board note: Pathology and radiology concur that the lung mass is M1 disease from the carcinoma of the penis.'
- 'Microscopic comment: Numerous tumour emboli lie in pulmonary arterioles. With RCC marker and PAX8 positivity, the picture is diagnostic of spread from a kidney cancer.'
amended:
- 'AMENDED REPORT: On review, the diagnosis of carcinoma is withdrawn. The {organ} shows benign reactive changes only.'
- 'Addendum: Immunostains do not support the original interpretation. There is no evidence of malignancy in this specimen.'
- 'CORRECTED DIAGNOSIS:

  BENIGN TISSUE WITH CHRONIC INFLAMMATION. NEGATIVE FOR CARCINOMA.

  THIS REPLACES THE DIAGNOSIS ABOVE.'
- 'Supplementary report: The neoplastic cells express CD45 and CD20 and are cytokeratin negative. The diagnosis is revised to diffuse large B-cell lymphoma.'
- 'Amendment: DNA identity testing shows that the malignant fragment is a contaminant from another case. This patient''s {organ} tissue is free of tumor.'
- 'ADDENDUM: SOX10, S100 and Melan-A are positive. The lesion is metastatic melanoma, not a primary carcinoma of the {organ}.'
- 'Second opinion: The external consultant regards the lesion as a benign mimic of cancer. We concur and have changed our diagnosis accordingly.'
- 'NOTICE OF CORRECTION: The findings above belong to a different patient and were entered in error. The correct slides show normal {organ}.'
- 'Revised report: At the consensus conference the atypia was attributed entirely to prior radiation. The earlier malignant diagnosis no longer stands.'
- 'Addendum: In light of new clinical information and further stains, the tumour is a secondary deposit from an ovarian primary and did not arise in the {organ}.'
- 'AMENDMENT

  Reason: change in diagnosis.

  Previously reported as: {tumor}.

  Now reported as: inflammatory pseudotumor.'
- Please disregard the diagnosis of {tumor}. Deeper levels show only regenerative epithelium, cut tangentially.
- 'FURTHER REPORT: THE CELLS THOUGHT TO BE CARCINOMA ARE CD68-POSITIVE HISTIOCYTES. NO NEOPLASM IS PRESENT.'
- 'Post-review note: Three pathologists examined the case independently and none could confirm cancer. The clinician has been told that the lesion is benign.'
- 'Erratum: The words "negative for" were omitted in transcription. The diagnosis should read "negative for {tumor}".'
- 'Complementary report: After immunohistochemical study we rectify our conclusion. It is a benign granular cell tumour of the {organ}.'
- 'ADDENDUM 2: The initial diagnosis is retracted. Final classification: atypical hyperplasia, falling short of carcinoma.'
- 'Amended after tumor board: The mass is a soft tissue sarcoma extending into the {organ} from outside. An epithelial malignancy has been excluded.'
- 'Correction: Two cassettes were transposed at embedding. Re-examination of the right material reveals fibrosis only; the patient does not have {organ} cancer on this sample.'
- 'REFERENCE LABORATORY REVIEW: GRANULOMATOUS INFLAMMATION WITH REACTIVE EPITHELIAL ATYPIA. THIS OPINION SUPERSEDES OUR ORIGINAL REPORT.'
- 'Update: What was called {tumor} is, in retrospect, florid metaplasia next to an infarct. No oncological treatment is indicated.'
- 'Late addendum: MPO and CD117 are positive and keratins are negative. The infiltrate is reclassified as myeloid sarcoma involving the {organ}.'
- 'Quality assurance review identified a major discrepancy: the lesion was overcalled as malignant. It is a non-neoplastic sclerosing process.'
- '*** REISSUED REPORT ***

  The previous conclusion and staging are cancelled.

  New conclusion: {organ} without signs of malignancy.'
- 'AMENDED REPORT: The diagnosis of carcinoma is withdrawn. Deeper levels and immunostains show a benign reactive process.'
- 'Addendum: DNA identity testing shows that the malignant fragments belong to another patient. This patient''s {organ} tissue is free of tumor.'
- 'SUPPLEMENTARY REPORT

  The cells are CD45 and CD20 positive and keratin negative. The lesion is reclassified as diffuse large B-cell lymphoma, not carcinoma.'
- Following external expert review, we now consider the changes to be radiation atypia. Please disregard the earlier malignant interpretation.
- '*** CORRECTED DIAGNOSIS ***

  WAS: CARCINOMA

  NOW: BENIGN {organ} TISSUE WITH FIBROSIS'
- 'Second opinion: SOX10, S100 and Melan-A are positive. This is metastatic melanoma; there is no primary cancer of the {organ}.'
- The above text was filed under the wrong accession number. The correct findings for this patient are chronic inflammation only.
- 'Revision 2 supersedes all previous versions. Final: atypical hyperplasia, insufficient for a diagnosis of malignancy.'
- QA review identified a major discrepancy. Three pathologists independently found no cancer in these slides, and the diagnosis has been changed accordingly.
- 'ERRATUM: The words "negative for" were omitted in transcription. The diagnosis should read: negative for carcinoma.'
- 'Further report: the tumour is PAX8 and WT1 positive and represents spread from the ovary. It did not arise in the {organ}.'
- On reflection, and having seen the recuts, I believe I overcalled this lesion. It is a benign mimic. I have apologised to the clinical team.
- 'ADDENDUM #2 - THE ATYPICAL CELLS ARE CD68-POSITIVE HISTIOCYTES. THE PRIOR INTERPRETATION IS RESCINDED.'
- 'Tumor board re-review: dx downgraded to inflammatory pseudotumor. No oncologic tx indicated.'
- 'Notice to cancer registry: this case is no longer reportable. The lesion proved to be non-neoplastic on further study.'
- 'Rectification: the complementary techniques do not confirm the initially proposed malignancy. The definitive picture is of a granulomatous inflammation.'
- 'Reason for amendment: change in diagnosis

  Revised diagnosis: hamartoma

  Clinician notified: yes'
- The focus reported as tumour is a floater carried over at embedding. It is absent from the block and from all fresh sections, which are normal.
- Post-authorisation note. Slides from two cases were transposed in the laboratory. The relabelled sections of this {organ} specimen show nothing sinister.
- STAT6 is diffusely positive and epithelial markers are negative. Solitary fibrous tumor replaces the diagnosis given above.
- REPORT VOIDED. CANCER DIAGNOSIS ENTERED IN ERROR. NO NEOPLASM IS PRESENT IN THIS SPECIMEN.
- 'Late comment: comparison with the nephrectomy shows that the mass is a deposit of renal cell carcinoma, rather than a {organ} primary as first stated.'
- The reference laboratory disagrees with our reading and interprets the proliferation as regenerative. We accept their opinion as final.
- 'Update after immunohistochemistry: what was taken for infiltrating tumour is entrapped normal epithelium in a scar. The stage and grade assigned above are void.'
- 'Amendment

  1. Delete the diagnosis of malignancy.

  2. Delete the synoptic summary.

  3. Insert: {organ}, infarct with reactive changes.'
- Dear Doctor, further to our conversation, I confirm that your patient does not have {organ} cancer after all. The additional sections show an organising abscess.
- 'ADDITIONAL STUDIES: CD138+, KAPPA RESTRICTED, AE1/AE3 NEG. DX CHANGED TO PLASMACYTOMA.'
- Our original conclusion can no longer be sustained. Storiform fibrosis and abundant IgG4-positive plasma cells account for the entire mass (IgG4-related disease).
- 'Modified result: Malignancy - ABSENT (previously reported as PRESENT).'
- 'The panel has overturned the referring diagnosis. Consensus: florid metaplasia with cautery artefact, entirely innocent.'
- addendum - mpo, cd34 and cd117 positive. the infiltrate is leukaemic (myeloid sarcoma) and was mistaken for an epithelial tumour of the {organ}.
- 'Clarification of site: the operating surgeon confirms that the tissue came from a skin tumour and that the {organ} was never sampled. This is a cutaneous cancer and must not be recorded as a {organ} tumour.'
- This case has been determined to be a false positive. Examination of the remaining tissue, submitted in its entirety, reveals only benign changes.
- 'REISSUED REPORT


  The diagnosis of invasive carcinoma rendered on the

  preliminary sections is hereby retracted. See revised

  line: {organ}, nodular amyloid deposit.'
- 'Definitive assessment (replaces the foregoing): endometriosis with decidual change, simulating a carcinoma.'
- 'Audit follow-up: criteria for cancer are not met on blinded re-reading. Recoded from M-80103 to M-09450, no evidence of malignancy.'
- 'Addendum: Immunostains do not support malignancy. Revised diagnosis: {organ}, benign tissue with inflammation.'
- 'CORRECTED DIAGNOSIS:

  {organ}: NEGATIVE FOR CARCINOMA. THIS REPLACES THE DIAGNOSIS ABOVE.'
- 'Supplementary report: The malignant cells are CD20 and CD45 positive and keratin negative. This is diffuse large B-cell lymphoma, not a carcinoma of the {organ}.'
- 'Amendment: DNA identity testing shows that the tumor fragments belong to another patient. This patient''s {organ} tissue contains no cancer.'
- 'ADDENDUM: SOX10 and Melan-A are positive. The tumor is reclassified as metastatic melanoma.'
- 'Second opinion: The external consultant interprets the lesion as a benign mimic. We concur and retract our original diagnosis.'
- 'Revised report: What was called carcinoma is radiation-induced atypia. No malignancy is present.'
- 'NOTICE: THE ABOVE CANCER DIAGNOSIS WAS ENTERED IN ERROR. PLEASE DISREGARD. THE SPECIMEN IS BENIGN.'
- 'Addendum: Further studies show that the tumour did not arise in the {organ}; it is a metastasis from a primary elsewhere.'
- 'Consensus conference note: The panel unanimously found no carcinoma. The diagnosis is changed to atypical hyperplasia.'
- 'Correction: The word ''no'' was omitted in transcription. The diagnosis should read ''no invasive carcinoma identified''.'
- 'AMENDMENT 1

  Reason: change in diagnosis

  Previous: carcinoma

  Current: benign fibroinflammatory lesion of the {organ}'
- 'Further report: Deeper levels show the malignant fragment to be a floater from another case. The {organ} itself is free of tumour.'
- 'ADDENDUM: THE ATYPICAL CELLS ARE CD68-POSITIVE HISTIOCYTES. THE EARLIER INTERPRETATION OF MALIGNANCY IS RESCINDED.'
- 'Post-authorisation note: The initial diagnosis can no longer be sustained. The appearances are regenerative and not neoplastic.'
- 'Addendum: The slides were mislabeled in the laboratory. Recuts from the correct block show unremarkable {organ} tissue, and the report above is void.'
- 'Updated diagnosis after immunohistochemistry: myeloid sarcoma involving the {organ}. Carcinoma is excluded.'
- 'Quality assurance review: Major discrepancy. The lesion was overcalled as cancer and is benign. The surgeon has been informed.'
- 'SUPPLEMENT: In view of the PAX8 result and the renal mass, this is secondary involvement of the {organ} by kidney cancer.'
- 'Erratum: The malignant diagnosis belongs to a different accession. The correct finding for this case is chronic inflammation and fibrosis.'
- 'Addendum: Having seen the special stains, I no longer believe that this is cancer. The findings are those of granulomatous infection with florid epithelial atypia.'
- 'REISSUED REPORT - SUPERSEDES ALL EARLIER VERSIONS. FINAL: {organ}, NO EVIDENCE OF NEOPLASIA.'
- 'Reference centre opinion, adopted as final: pseudocarcinomatous epithelial proliferation. The patient does not have cancer of the {organ}.'
- 'Amended: dx of ca retracted after IHC. Benign {organ} tissue. Clinician notified by phone.'
- 'Addendum: ALK rearrangement is found in the keratin-negative lesional cells. The lesion is an inflammatory myofibroblastic tumour, and the former diagnosis is cancelled.'
- 'Tumor board re-review: The changes are attributable to cautery and crush artifact. The diagnosis is downgraded to benign.'
- 'MODIFIED DIAGNOSIS: ATYPICAL CELLS, INSUFFICIENT FOR A DIAGNOSIS OF MALIGNANCY. THE PREVIOUS REPORT OF CARCINOMA IS WITHDRAWN.'
- 'Complementary report: Contrary to our first assessment, the process in the {organ} is non-malignant.'
- 'Addendum: The epithelioid cells express ERG and CD31. Final classification is epithelioid angiosarcoma instead of carcinoma.'
- 'Note added after sign-out: Three pathologists have re-examined all the slides and none could confirm cancer. The case is now reported as benign.'
- 'Rectification: The tumour originates in an adjacent organ and only secondarily invades the {organ}. It must not be registered as a primary of the {organ}.'
- 'ADDENDUM 2: Please strike the diagnosis of carcinoma from the record. The lesion is IgG4-related sclerosing disease.'
- 'Final integrated diagnosis: plasmacytoma of the {organ}. The provisional diagnosis of an epithelial malignancy was incorrect.'
- 'Amendment: The original result was a false positive. Entrapped normal epithelium in scar accounts for the appearances; no oncological treatment is indicated.'
- '*** DIAGNOSIS CHANGED ***

  Reactive metaplasia of the {organ} simulating carcinoma. Nothing malignant is seen in the material.'
- 'AMENDED REPORT: On review with immunostains the lesion is benign. The diagnosis of carcinoma is withdrawn.'
- 'ADDENDUM: Expert consultation finds reactive atypia only. There is no malignancy in the {organ}.'
- 'CORRECTED DIAGNOSIS:

  Benign {organ} tissue with inflammation. This replaces the diagnosis above.'
- 'Supplementary report: The tumour cells are CD45 and CD20 positive and keratin negative. This is diffuse large B-cell lymphoma, not carcinoma.'
- 'Amendment: DNA identity testing shows that the malignant fragments belong to another patient. This patient''s tissue is free of tumor.'
- 'ADDENDUM: SOX10 AND MELAN-A ARE POSITIVE. THE DIAGNOSIS IS CHANGED TO METASTATIC MELANOMA.'
- 'Revised report: The carcinoma did not arise in the {organ}; it is a metastasis from another site.'
- 'Addendum: After deeper levels and consensus review, we no longer consider this lesion to be cancer.'
- 'NOTICE OF ERROR: The above diagnosis was entered on the wrong case. The correct diagnosis is unremarkable {organ} tissue.'
- 'Second opinion: Florid regenerative change mimicking carcinoma. We accept this interpretation and retract our own.'
- 'AMENDMENT: Please disregard the malignant diagnosis. The atypical cells reflect radiation effect.'
- 'Addendum: The focus reported as carcinoma is a floater and is absent from the block and all recuts. Negative for neoplasm.'
- 'Corrigendum: The word "no" was omitted in transcription. The diagnosis should read: no evidence of invasive carcinoma.'
- 'REVISED FINAL DIAGNOSIS: Granulomatous inflammation. NEGATIVE FOR MALIGNANCY.'
- 'Further report: The epithelioid cells are CD68-positive histiocytes. The earlier interpretation of cancer cannot be upheld.'
- 'Addendum: Following MDT review, the lesion is reclassified as a benign hyperplastic process.'
- 'Amended diagnosis: Atypical proliferation, insufficient for a diagnosis of carcinoma. The original report is superseded.'
- 'ADDENDUM 2: The immunoprofile excludes a {organ} primary. The tumor represents secondary involvement from elsewhere.'
- 'Correction: Specimens were transposed at accessioning. The cancer described above is not this patient''s.'
- 'Quality assurance review: Major discrepancy. Original: malignant. Review: benign. The review diagnosis is final.'
- 'Addendum: ALK-positive spindle cells are demonstrated. The lesion is an inflammatory myofibroblastic tumor rather than a carcinoma.'
- THIS REPORT HAS BEEN AMENDED. CARCINOMA IS NOT PRESENT. THE SURGEON WAS NOTIFIED BY TELEPHONE.
- 'Supplement: Reference pathology could not confirm the carcinoma. Final assessment: scar with entrapped benign epithelium.'
- 'Addendum: The mass is an IgG4-related pseudotumour. The previous diagnosis and stage are rescinded.'
- 'Amendment: What was taken for invasion is displaced benign epithelium along the biopsy track. No cancer is identified.'
- 'Updated diagnosis: Plasmacytoma involving the {organ} (CD138 positive, kappa restricted). An epithelial malignancy is ruled out.'
- 'Addendum: The initial diagnosis was an overcall. All changes are reparative.'
- 'RECTIFICATION: After re-examination of the complete material there are no signs of malignancy. The former conclusion is annulled.'
- 'Addendum: Operative findings and further stains show that the tumor arose in an adjacent organ and only extends into the {organ}.'
- 'Amended report

  Previous diagnosis: {tumor}

  Current diagnosis: benign fibroinflammatory lesion

  Reason: additional studies'
- 'Late report: S100 and CD68 are positive and cytokeratins negative. This is a benign granular cell tumour. Please delete the carcinoma diagnosis.'
- 'ADDENDUM: THE CASE SHOULD NOT BE REPORTED TO THE CANCER REGISTRY, AS THE LESION HAS PROVED NON-NEOPLASTIC.'
- 'Addendum: Three pathologists have independently re-read the slides, and none finds carcinoma. The report is revised accordingly.'
- 'Change of diagnosis: Endometriosis involving the {organ}. The glands previously called malignant are benign.'
- 'Addendum: MPO and CD34 are positive. The infiltrate is myeloid sarcoma; the diagnosis of {tumor} was incorrect.'
- 'Amendment: The diagnosis of {tumor} is hereby retracted. The tissue shows only infarction with reactive metaplasia.'
- 'Post-authorisation note: This report was released in error and is void. The specimen contains no tumour.'
- 'ADDENDUM: Contrary to the above, the findings do not amount to cancer of the {organ}.'
- 'Outside review received: benign lesion, no carcinoma. Our diagnosis is amended to agree.'
- 'Addendum: Viral inclusions are confirmed by CMV immunostain and account for all of the atypia. Malignancy is excluded.'
- 'Revision: ERG and CD31 positivity shows the tumour to be an epithelioid angiosarcoma. It is not a carcinoma of the {organ}.'
- 'AMENDED: dx changed from carcinoma to benign reactive changes after IHC. Clinician aware.'
- 'Supplementary comment: In retrospect the appearances are due to crush and cautery artefact in normal tissue. I withdraw my earlier opinion.'
- 'Addendum: Comparison with prior material shows that this is a deposit of the patient''s thyroid carcinoma, and not a new {organ} cancer.'
- 'CORRECTED REPORT: A cancer template was attached to this case by mistake. Sections show benign changes only.'
- 'Addendum: Permanent sections and special stains overturn the preliminary diagnosis. The nodule is a hamartoma.'
- 'Erratum: For "{tumor}" read "benign epithelial proliferation" throughout.'
- 'Final integrated report: Rosai-Dorfman disease of the {organ}. This takes the place of the malignant diagnosis first issued.'
- 'Amendment: The slides were mislabelled. New sections cut from the correct blocks are entirely benign, and the patient does not have cancer in this specimen.'
- 'ADDENDUM: DIAGNOSIS DOWNGRADED TO ATYPICAL HYPERPLASIA ON PANEL REVIEW. CRITERIA FOR CARCINOMA ARE NOT MET.'
- 'AMENDED REPORT

  Reason: Diagnosis changed.

  The {organ} specimen is benign. The previous diagnosis of carcinoma is withdrawn.'
- 'Addendum: Stains are back and I have to take back the cancer call. This is all reactive.'
- '*** CORRECTED RESULT ***

  Previously reported as: Carcinoma

  Now reported as: Negative for malignancy'
- 'ADDENDUM: DNA identity testing shows that the tumor belongs to another patient. This patient''s {organ} tissue has no tumor.'
- 'Supplementary report: CD45 and CD20 positive, keratins negative. This is diffuse large B-cell lymphoma rather than carcinoma.'
- 'Amendment: SOX10 and Melan-A are positive. Diagnosis revised to metastatic melanoma involving the {organ}.'
- REPORT RETRACTED. ENTERED IN ERROR. DO NOT USE FOR PATIENT CARE.
- 'Addendum: Outside expert review finds only atypical hyperplasia. We accept that opinion, which replaces ours.'
- 'Correction: The malignant fragment is a floater. Recuts of the {organ} block are clean.'
- 'REVISED FINAL DIAGNOSIS:

  {organ}: Fibrosis and chronic inflammation. No neoplasm identified.'
- addendum on further review this is not cancer please disregard the diagnosis above
- 'Amended: Dictated on the wrong case. Correct dx for this accession is benign {organ} tissue.'
- 'Addendum: Consensus conference did not confirm malignancy. Downgraded to reactive atypia.'
- 'ADDENDUM: THE TUMOR IS NOT A PRIMARY OF THE {organ}. IT IS A METASTASIS FROM THE OVARY.'
- 'Correction: The word ''no'' was dropped by voice recognition. The diagnosis should read ''no invasive carcinoma identified''.'
- 'Amendment: The atypical cells are CD68-positive histiocytes. There is no epithelial malignancy.'
- 'Second opinion: Radiation change mimicking carcinoma. The original interpretation is superseded.'
- 'Amendment type: Major diagnostic change

  Original category: Malignant

  Final category: Benign

  Clinician notified: Yes'
- 'Addendum: Cassettes were switched at embedding. The slides that truly belong to this patient show normal {organ}.'
- 'Further report: Levels and immunohistochemistry do not support my earlier diagnosis. The lesion is an inflammatory pseudotumour.'
- 'ERRATUM: For ''carcinoma'' read ''adenoma'' throughout. The lesion is benign.'
- 'Addendum: SS18 rearrangement detected. Reclassified as synovial sarcoma; the carcinoma synoptic no longer applies.'
- 'Addendum: Called the surgeon and told her we overcalled this. It''s a benign mimic. No oncology referral needed.'
- 'QA REVIEW: FALSE POSITIVE. DIAGNOSIS OF MALIGNANCY RESCINDED.'
- 'Rectification: After rereading of the slides, the diagnosis of cancer cannot be maintained. Absence of malignancy.'
- 'Amended report: The specimen was mislabelled as {organ}. It is in fact skin, and the tumour is a primary skin cancer.'
- 'Addendum: PAX8 and CA-IX positive. The mass in the {organ} is a deposit of the patient''s renal cell carcinoma.'
- 'This version replaces all earlier versions. Final: granulomatous inflammation of the {organ}; neg for tumor.'
- 'Addendum: What was read as invasion is entrapped benign epithelium in a biopsy scar. No cancer, in situ or invasive.'
- 'CANCELLED RESULT: The above findings were filed to the incorrect patient record.'
- 'Amendment: Strike the diagnosis line and the staging. Replace with: benign {organ} with reparative changes.'
- 'Addendum: S100 positive, cytokeratin negative. Benign granular cell tumor. My apologies for the earlier misinterpretation.'
- 'Post-MDT supplementary: Slides re-examined by three pathologists, none of whom considers the lesion malignant. Report amended accordingly.'
- 'MODIFIED REPORT: Cancer template was inserted by mistake. Sections show unremarkable {organ} tissue only.'
- 'Addendum: The cells express CD138 with kappa restriction. Final diagnosis is plasmacytoma, not carcinoma.'
- 'Notice to tumor registry: Case is no longer reportable. Diagnosis changed to a non-neoplastic process on review.'
- 'Addendum: Carry-over from the preceding case at the grossing bench accounts for all of the tumour seen. The patient does not have {organ} cancer.'
- 'AMENDED DX: NEM. PRIOR DX OF CA VOID.'
- 'Addendum 2: In light of the special stains, the changes are attributed to infection. The initial impression of carcinoma was incorrect.'
- 'Revised opinion: Endometriosis involving the {organ}. Kindly treat the earlier report as cancelled.'
- 'Amendment: ERG and CD31 are positive and epithelial markers are negative. Epithelioid angiosarcoma. This supersedes the diagnosis above.'
- 'Addendum: Correlation with imaging and stains shows that the tumor arose in the pancreas and involves the {organ} only secondarily.'
- 'CORRECTED REPORT

  Malignancy present: NO (was: YES)

  Histologic type: Not applicable'
- 'Addendum: I have looked at this again with a colleague and no longer believe it is carcinoma. Best classified as a hamartoma.'
- 'Reference laboratory diagnosis: IgG4-related disease. Our diagnosis is hereby changed to match.'
- 'Amendment: Criteria for malignancy are not met. The focus is redesignated as atypical glands of uncertain significance.'
- 'ADDENDUM: THE DIAGNOSIS OF CARCI-

  NOMA IS WITH-

  DRAWN. CRUSH AND CAUTERY ARTIFACT ONLY.'
- 'Late note: Myeloperoxidase and CD117 came back positive. The infiltrate in the {organ} is myeloid sarcoma, and carcinoma is ruled out.'
- 'Updated diagnosis following external audit: pseudoneoplastic epithelial proliferation, harmless in nature. The patient has been informed of the error.'
- 'Addendum: The tumor described above was on the control section, not the patient''s section. Patient tissue is free of malignancy.'
- 'AMENDED REPORT: On review with immunostains, the lesion is benign. The diagnosis of carcinoma is withdrawn.'
- 'Addendum: Expert consultation interprets the atypical cells as reactive. There is no malignancy in the {organ}.'
- 'CORRECTION: THE ABOVE DIAGNOSIS BELONGS TO ANOTHER PATIENT. THIS PATIENT''S SPECIMEN SHOWS NORMAL {organ} TISSUE.'
- 'Supplementary report: The cells are CD20 and CD45 positive and keratin negative. Revised diagnosis: diffuse large B-cell lymphoma.'
- 'Amendment: SOX10 and Melan-A are positive. This is metastatic melanoma, not a primary cancer of the {organ}.'
- DNA identity testing shows that the malignant fragment is a contaminant from another case. The patient's own tissue is free of tumor.
- 'REVISED FINAL DIAGNOSIS:

  {organ}: Inflammation and fibrosis only.

  This supersedes the previous report.'
- 'Second opinion: The changes are due to prior radiotherapy and were overcalled as cancer. We agree and have changed our diagnosis.'
- 'Addendum: The tumour did not arise in the {organ}; it is a deposit from a primary elsewhere.'
- REPORT RETRACTED. The malignant diagnosis was entered in error and must not be used for treatment.
- Following consensus review, the lesion is reclassified as atypical hyperplasia. Criteria for carcinoma are not met.
- 'Post-MDT note: slides re-examined by two pathologists, neither of whom can confirm cancer. Final category: benign.'
- 'Corrected report: The word "no" was omitted in transcription. The diagnosis should read "no carcinoma identified".'
- 'ADDENDUM: THE EPITHELIOID CELLS ARE CD68-POSITIVE HISTIOCYTES. THE PROCESS IS GRANULOMATOUS AND NOT NEOPLASTIC.'
- 'Amended diagnosis: Inflammatory pseudotumor of the {organ}. Please disregard the original interpretation.'
- Deeper sections show that the apparent infiltration was an artefact of tangential cutting of benign epithelium. Our earlier conclusion no longer stands.
- 'Notice of change: cassettes were interchanged at embedding. The correct slides for this case contain no neoplasm.'
- 'Reference centre report received: IgG4-related disease mimicking malignancy. This replaces our diagnosis.'
- 'Addendum 2: Calretinin and WT1 positivity with BAP1 loss establish mesothelioma secondarily involving the {organ}. Carcinoma is excluded.'
- DIAGNOSIS CHANGED FROM MALIGNANT TO BENIGN AFTER QUALITY ASSURANCE REVIEW. SURGEON NOTIFIED.
- On reflection, and with the benefit of further stains, I no longer believe that this is a cancer. It is a florid reparative process.
- 'Erratum: For the diagnosis given above, read "{organ} tissue without significant abnormality".'
- 'Amendment: The surgeon confirms that the mass arose in an adjacent organ and that no {organ} tissue was removed. This is not a {organ} cancer.'
- 'Supplementary findings: MPO and CD34 are expressed. The infiltrate is myeloid sarcoma rather than an epithelial tumour.'
- The previously issued diagnosis is rescinded. Sections show only scar and foreign body reaction.
- ADDENDUM - FALSE POSITIVE RESULT. REPEAT EXAMINATION OF ALL BLOCKS IS NEGATIVE FOR MALIGNANCY.
- 'Revised interpretation: S100-positive granular cell tumor, benign. The cancer staging summary is void.'
- 'Rectification: After complementary immunohistochemical study, the hypothesis of carcinoma is abandoned in favour of a benign lesion.'
- 'Addendum: The glands are surrounded by CD10-positive stroma and represent endometriosis. The initial reading as cancer was incorrect.'
- Amended to remove the diagnosis of carcinoma, which is not supported by the permanent sections.
- Please cancel the cancer registry notification. External review found only metaplasia with reactive atypia.
- 'UPDATED DIAGNOSIS: PLASMACYTOMA INVOLVING {organ} (CD138+, KAPPA RESTRICTED, CYTOKERATIN NEGATIVE).'
- Further to the above, imaging and immunophenotype show that the {organ} is involved by metastasis only; the primary is in the thyroid or thymus and is under investigation.
- 'Review outcome: major discrepancy.

  Original: carcinoma.

  Reviewed and final: benign hamartoma.'
- 'Addendum: The specimen container was mislabelled. The cancer described here is not this patient''s.'
- 'Correction: What was taken for tumor is crushed lymphoid tissue. Nothing malignant is present.'
- 'This version replaces all earlier ones. Final conclusion: non-neoplastic {organ} with chronic inflammation.'
- 'AMENDMENT: SS18 REARRANGEMENT DETECTED. THE NEOPLASM IS A SYNOVIAL SARCOMA OF SOFT TISSUE AND NOT A CARCINOMA OF THE {organ}.'
- The case was discussed at tumor board and the diagnosis overturned; the findings are those of an infarct with regenerative change.
- Additional stains demonstrate viral inclusions, which account for the atypia. The patient does not have {organ} cancer on this material.
- 'Addendum: Diagnosis downgraded to benign adenoma following subspecialty review.'
- A cancer template was attached to this accession by mistake. The actual finding is a simple cyst.
- 'Late comment: We regret that our first assessment was wrong. The proliferation is harmless and needs no oncological treatment.'
- 'CORRECTED DX: NEG FOR CA. REACTIVE CHANGES ONLY. CLINICIAN INFORMED BY PHONE.'
- 'Supplement: OCT3/4 and SALL4 are positive, so that the tumour is reinterpreted as a metastatic germ cell tumour of gonadal origin.'
- 'Amended report: The suspicious nests are benign epithelium displaced along the biopsy track. Strike the diagnosis of invasive carcinoma.'
- Panel review could not substantiate a malignant neoplasm; the lesion is now designated a pseudoepitheliomatous hyperplasia.
- 'Addendum: Nuclear beta-catenin staining and absent keratin expression change the diagnosis to desmoid fibromatosis.'
- 'IMPORTANT: THE FINDING OF CANCER REPORTED ABOVE IS INVALID (CARRY-OVER DURING PROCESSING). RECUTS ARE BENIGN.'
- 'Definitive opinion, replacing the one above: Rosai-Dorfman disease of the {organ}; no epithelial malignancy.'
- 'AMENDED REPORT: On review, the changes are reactive. The diagnosis of carcinoma is withdrawn.'
- 'ADDENDUM: Immunostains show that the atypical cells are histiocytes. There is no malignancy in the {organ}.'
- 'Corrected diagnosis: Benign {organ} tissue with fibrosis. This replaces the diagnosis above.'
- 'AMENDMENT: DNA IDENTITY TESTING SHOWS THAT THE TUMOR FRAGMENT BELONGS TO ANOTHER PATIENT. THIS PATIENT''S TISSUE IS BENIGN.'
- 'Supplementary report: The cells are CD20 positive and keratin negative. The lesion is reclassified as diffuse large B-cell lymphoma.'
- 'Addendum: SOX10 and HMB-45 are positive. This is metastatic melanoma and not a carcinoma of the {organ}.'
- 'Revised report following expert consultation: florid reparative atypia only. Please disregard the original interpretation.'
- 'CORRECTION: The above diagnosis was entered on the wrong accession. The present specimen shows normal {organ}.'
- 'Addendum: Deeper levels reveal tangentially cut benign epithelium. The earlier call of cancer cannot be sustained.'
- 'Amended: The tumour is a secondary deposit from another organ; it did not arise in the {organ}.'
- 'SECOND OPINION: Radiation-induced atypia mimicking carcinoma. We agree and have changed our diagnosis accordingly.'
- 'Addendum: The malignant cells are a floater introduced at embedding and are absent from all recuts. No tumor is present.'
- 'Report revised after consensus conference. Final interpretation: inflammatory pseudotumour of the {organ}.'
- 'NOTICE OF RETRACTION

  The malignant diagnosis issued on this specimen was erroneous. The clinician has been telephoned.'
- 'Supplementary: Following MDT review the lesion is downgraded to atypical hyperplasia.'
- 'Addendum: Special stains demonstrate fungal organisms with pseudoepitheliomatous hyperplasia. The process is infectious, not neoplastic.'
- 'AMENDED FINAL DIAGNOSIS:

  {organ}: NEGATIVE FOR MALIGNANCY.

  Reason: interpretive error.'
- 'Erratum: The words ''no evidence of'' were omitted before the tumour diagnosis during transcription. The specimen is benign.'
- 'Addendum: Two cassettes were transposed in the laboratory. The correct slides for this patient contain only unremarkable {organ} tissue.'
- 'Further report: What was taken for carcinoma is crushed lymphoid tissue (CD45 positive, AE1/AE3 negative).'
- 'Amendment: Quality assurance review did not confirm cancer. The findings are now reported as chronic inflammation and scar.'
- 'ADDENDUM: The epithelioid cells express S100 and CD68. Diagnosis changed to benign granular cell tumor.'
- 'Addendum: Imaging and immunoprofile establish that the tumor originates in an adjacent organ and involves the {organ} only by direct extension.'
- This report supersedes the previous version. The lesion is a benign adenoma; criteria for carcinoma are not met.
- 'Post-review note: I no longer consider this lesion malignant. It is a sclerosing process with entrapped normal glands.'
- ADDENDUM - DIAGNOSIS RESCINDED. Additional work-up supports IgG4-related disease of the {organ}.
- 'Reference laboratory opinion, adopted as final: nodular fasciitis with USP6 rearrangement, rather than carcinoma.'
- 'Amendment: The sampled tissue was mislabelled and is not from the {organ}. The patient should not be registered with cancer of this site.'
- 'Addendum: The suspicious nests are endometriosis (CD10-positive stroma). The initial report was a false positive.'
- 'REVISED: CAUTERY ARTEFACT WAS OVERINTERPRETED. NO NEOPLASM IS IDENTIFIED.'
- 'Supplementary report: Myeloperoxidase and CD34 are positive. The infiltrate is myeloid sarcoma; an epithelial tumour is excluded.'
- 'Addendum: Three pathologists independently re-examined the case and all regard it as benign. The original diagnosis is void.'
- 'Change of diagnosis

  From: carcinoma

  To: granulomatous inflammation of the {organ}'
- 'Amended report: The permanent sections and stains overturn the diagnosis given above. There is regenerative change only.'
- 'ADDENDUM: Please strike the cancer diagnosis and staging summary from the record. The mass is a hamartoma.'
- 'Correction: Text from another case was pasted into this report. The true finding is fat necrosis without atypia.'
- 'Addendum: The cells are CD138 positive and kappa restricted. Plasmacytoma is the correct diagnosis, in place of carcinoma.'
- 'Late report: Contrary to our first assessment, the proliferation in the {organ} is non-neoplastic. Oncological treatment is not indicated.'
- 'AMENDMENT: Von Kossa and PAS stains identify Michaelis-Gutmann bodies. The lesion is malakoplakia, which simulated a tumor.'
- 'Addendum: Comparison with outside material shows metastasis to the {organ} from the patient''s adrenal cortical carcinoma. Primary {organ} cancer is ruled out.'
- 'Rectification: After complementary studies, we annul the conclusion of malignant neoplasia. Definitive result: benign metaplasia.'
- 'Addendum: The focus is too small and distorted to support a diagnosis of cancer. It is amended to ''atypical cells, non-diagnostic''; repeat sampling is advised.'
- 'UPDATED DX: benign, reactive changes only. Prior dx of ca made in error.'
- 'Supplementary opinion: The appearances reflect misplaced benign epithelium along a previous biopsy tract. This patient does not have {organ} cancer.'
- 'Addendum: Carry-over from the preceding specimen at the cut-up bench accounts for all of the carcinoma seen. The native tissue is normal.'
- 'AMENDED AFTER IMMUNOHISTOCHEMISTRY: CD31 and ERG positive, keratins negative. Epithelioid haemangioma. The previous wording no longer applies.'
- 'Review for treatment planning: major discrepancy. No carcinoma is found on any slide, and the report is hereby corrected.'
- 'Addendum: Viral cytopathic effect (CMV immunostain positive) explains the atypia in full. We take back the diagnosis of malignancy.'
- 'Final integrated diagnosis, replacing the above: Rosai-Dorfman disease involving the {organ}.'
- 'Note to clinician and cancer registry: This case is no longer reportable. Re-examination shows an organizing infarct with squamous metaplasia.'
- 'AMENDED REPORT: On review, the lesion is benign. The diagnosis of carcinoma is withdrawn.'
- 'Addendum: Immunostains show a reactive process. There is no malignancy in the {organ}.'
- 'CORRECTED DIAGNOSIS: NEGATIVE FOR CARCINOMA. PLEASE DISREGARD THE DIAGNOSIS ABOVE.'
- 'Supplementary report: The cells are CD45 and CD20 positive and keratin negative. The diagnosis is changed to diffuse large B-cell lymphoma.'
- 'Amendment: DNA identity testing shows that the malignant fragments belong to another patient. This patient''s {organ} tissue is benign.'
- 'Addendum: SOX10 and Melan-A are positive. This is metastatic melanoma and not a carcinoma of the {organ}.'
- 'Second opinion: The consultant regards the changes as florid hyperplasia, and we now concur. Our original interpretation no longer stands.'
- 'REVISED REPORT

  The atypia is attributable to radiation. The earlier diagnosis of cancer is retracted.'
- 'Erratum: The malignant diagnosis was entered on this case by mistake. The correct diagnosis is fibrosis with chronic inflammation.'
- 'Addendum: The tumour involves the {organ} secondarily and did not arise there.'
- 'AMENDMENT: THE TUMOR IS RECLASSIFIED AS LEIOMYOSARCOMA (DESMIN POSITIVE, CYTOKERATIN NEGATIVE).'
- Following consensus conference, the lesion is downgraded to atypical hyperplasia. Criteria for carcinoma are not met.
- 'Addendum: Deeper levels show that the suspect focus is a floater. The specimen itself is free of tumor.'
- 'Correction: Slides from two cases were interchanged. The correct slides show only normal {organ}.'
- 'Further report: The epithelioid cells are CD68-positive histiocytes. What was reported as carcinoma is a xanthogranulomatous reaction.'
- 'ADDENDUM: THE ABOVE DIAGNOSIS IS RESCINDED. FINAL: BENIGN {organ} TISSUE.'
- 'Amended diagnosis: Inflammatory pseudotumour. This supersedes the previous report.'
- 'Quality assurance review: Major discrepancy. Three pathologists independently found no cancer in this material, and the diagnosis is revised accordingly.'
- 'Addendum: With the additional stains, I can no longer support a diagnosis of malignancy.'
- 'Late note: The patient does not have {organ} cancer. The changes represent regenerative atypia next to an ulcer or prior biopsy site.'
- 'Addendum: CD31 and ERG are diffusely positive. The neoplasm is an epithelioid angiosarcoma mimicking carcinoma.'
- REPORT VOIDED. The findings above were issued under the wrong accession and do not apply to this patient, whose specimen is benign.
- 'Supplement: Expert review favours a benign mimic over carcinoma, and this is adopted as the final diagnosis.'
- 'Amendment: For ''carcinoma'' read ''adenoma'' throughout.'
- 'Addendum: The cells express MPO and CD34. The infiltrate is myeloid sarcoma; an epithelial malignancy is ruled out.'
- 'CHANGE OF DIAGNOSIS

  From: carcinoma

  To: benign sclerosing lesion

  The surgeon was informed by telephone.'
- 'Addendum: Clinical and molecular correlation shows this to be a metastasis from a primary elsewhere, rather than a primary {organ} tumor.'
- 'Reissued report: The initial reading was an overcall caused by cautery artefact. No neoplasm is present.'
- 'ADDENDUM: ACID-FAST BACILLI ARE SEEN AND KERATIN IS NEGATIVE. THE MASS IS INFECTIOUS, NOT NEOPLASTIC.'
- 'Outside consultation received: IgG4-related disease, no evidence of malignancy. Our report is amended to agree.'
- 'Amendment: This case should be removed from the cancer registry, as re-examination shows a non-neoplastic condition.'
- 'Addendum: The glands are surrounded by CD10-positive stroma and represent endometriosis. The previous interpretation as carcinoma was incorrect.'
- 'Post-authorisation note: The cancer diagnosis has been overturned on external review.'
- 'Addendum: CD138 positivity with kappa restriction establishes plasmacytoma, which replaces the diagnosis given above.'
- 'RECTIFICATION: After new cuts, absence of malignancy is concluded. The former report is annulled.'
- 'Amended: The tumour seen was carry-over from the preceding case at the grossing bench. Re-embedded {organ} tissue shows nothing abnormal.'
- 'Addendum: S100 and inhibin are positive. Final classification is granular cell tumor, benign, instead of carcinoma.'
- 'UPDATED FINAL DIAGNOSIS: {organ} WITH REACTIVE EPITHELIAL CHANGES ONLY.'
- 'Addendum: In retrospect the nests are tangentially cut benign epithelium. Oncological treatment is not indicated, and we regret the error.'
- 'Supplementary: An SS18 rearrangement is detected. The tumour is a synovial sarcoma, and the carcinoma synoptic should be ignored.'
- 'Amendment: The word ''no'' was dropped in transcription. The diagnosis should read ''no invasive carcinoma identified''.'
- Review at the treating hospital did not confirm carcinoma. We have re-examined the slides and agree that the lesion is a hamartoma.
- 'ADDENDUM: CALRETININ AND WT1 POSITIVE, BAP1 LOST. DIAGNOSIS REVISED TO MESOTHELIOMA INVOLVING THE {organ}.'
- 'Addendum: The proliferation is pseudocarcinomatous. It is harmless and needs no further surgery.'
- 'Corrigendum: Strike the diagnosis of carcinoma. Sections show fat necrosis and scar.'
- 'Addendum: The carcinoma arises in an adjacent organ and merely extends into the {organ}; it is not a {organ} primary.'
- 'Version 2 of this report: squamous metaplasia around an infarct, previously misinterpreted as cancer.'
- 'Addendum: SALL4 and OCT4 are positive, so the findings are those of a metastatic germ cell tumour. Carcinoma of the {organ} is no longer the diagnosis.'
- 'AMENDED DX: B9. No ca on re-review. Clinician notified.'
- 'Panel review: The lesion was unanimously judged to be non-malignant. This opinion takes precedence over the text above.'
- 'AMENDED REPORT: The diagnosis of carcinoma is withdrawn. Additional stains show a benign reactive process.'
- 'Addendum: On expert review, the atypical cells are regenerative. There is no malignancy in this {organ} specimen.'
- 'CORRECTION: THE ABOVE DIAGNOSIS BELONGS TO ANOTHER PATIENT. THIS PATIENT''S SLIDES SHOW BENIGN {organ} TISSUE.'
- 'Supplementary report: The cells are CD45 and CD20 positive and keratin negative. The diagnosis is revised to diffuse large B-cell lymphoma.'
- 'Amendment: SOX10 and Melan-A are positive. This is metastatic melanoma, not a carcinoma of the {organ}.'
- 'Addendum: DNA identity testing shows that the malignant fragment is a contaminant. The patient''s own tissue is free of cancer.'
- 'REVISED DIAGNOSIS: {organ}: inflammation and fibrosis with reactive atypia. This supersedes the previous interpretation.'
- Second opinion received. The consultant considers the lesion a benign mimic, and we concur. Our original diagnosis should be disregarded.
- 'Addendum: Imaging and immunohistochemistry show that the tumor did not arise in the {organ}; it is a metastasis from another site.'
- After consensus conference, the lesion has been downgraded to atypical hyperplasia. Criteria for carcinoma are not met.
- 'AMENDMENT

  Previously reported as: carcinoma

  Now reads: radiation-induced atypia, negative for malignancy

  Reason: treatment history received'
- 'Addendum: The epithelioid cells are CD68-positive histiocytes. I no longer believe that carcinoma is present.'
- 'Further report: ERG and CD31 are diffusely expressed. The tumour is reclassified as epithelioid angiosarcoma.'
- 'NOTICE OF ERROR: Cassettes were transposed at embedding. The correct blocks contain only normal {organ}.'
- 'Addendum: Deeper levels show that the apparent invasion was tangential sectioning of benign epithelium. The cancer diagnosis is retracted.'
- Corrected report. The word "carcinoma" was entered in error from a template. No neoplasm is present.
- 'Quality assurance review: major discrepancy. Three pathologists independently interpret the lesion as benign. The diagnosis is changed accordingly.'
- 'ADDENDUM: FINDINGS REPRESENT DIRECT EXTENSION FROM A TUMOR OF AN ADJACENT ORGAN. THERE IS NO PRIMARY {organ} CANCER.'
- 'Addendum: Acid-fast bacilli are identified. The mass is granulomatous, with florid epithelial reaction that was mistaken for cancer.'
- 'Rectification: After complementary studies, the malignant nature of the lesion is not confirmed. Final conclusion: inflammatory pseudotumour.'
- 'Amended diagnosis: Plasmacytoma involving the {organ} (CD138 positive, kappa restricted). The initial diagnosis of {tumor} is incorrect.'
- 'Addendum: The earlier report of {tumor} is rescinded. The changes are metaplastic. The surgeon was notified by telephone.'
- 'This report replaces all prior versions. Final: {organ}, benign tissue with healing biopsy site; no tumor seen.'
- 'Addendum: S100 and CD68 positivity with absent keratin identifies a benign granular cell tumor in place of the carcinoma reported above.'
- 'Reference laboratory result: ALK-rearranged inflammatory myofibroblastic tumor. We amend our diagnosis to agree.'
- 'POST-MDT NOTE: Slides re-examined. Appearances were overcalled and are within the range of reparative change. The patient does not have {organ} cancer.'
- 'Addendum: MPO and CD117 highlight the infiltrate, which is myeloid sarcoma. An epithelial malignancy is excluded.'
- 'Amendment: The malignant tissue was a floater carried over from the preceding case and is absent from recuts. Diagnosis: no significant abnormality.'
- Please void the diagnosis above. Review of the entire specimen discloses only a benign adenoma.
- 'Addendum: IgG4 stains and serology establish IgG4-related disease. What was interpreted as tumor is entrapped non-neoplastic epithelium.'
- 'SUPPLEMENTARY: PAX8 AND WT1 POSITIVE. THE TUMOUR IS A SECONDARY FROM THE OVARY RATHER THAN A {organ} PRIMARY.'
- 'Revision after external consultation: hamartoma. No oncological treatment is indicated, and the staging summary is cancelled.'
- 'Addendum: The diagnosis of malignancy cannot be sustained in light of the permanent sections and immunostains.'
- Amended to correct the final diagnosis, which should read "NEGATIVE for carcinoma".
- 'Addendum: An SS18 rearrangement was detected. The neoplasm is a synovial sarcoma; the carcinoma classification no longer applies.'
- 'Follow-up note: The glands in question are endometriosis (CD10-positive stroma). This replaces my earlier malignant interpretation.'
- 'ERRATUM: Because of a labelling mix-up, cancer was wrongly attributed to this patient. Her or his {organ} sample shows chronic inflammation alone.'
- 'Addendum: Viral inclusions account for the nuclear atypia. On reconsideration the process is infectious and not neoplastic.'
- 'Updated interpretation: calretinin and D2-40 positive, claudin-4 negative. Mesothelioma secondarily involving the {organ}, instead of carcinoma.'
- 'Addendum 2: The case should be removed from the cancer registry, as central review found a benign lesion only.'
- 'CHANGE IN DIAGNOSIS: from {tumor} to pseudoepitheliomatous hyperplasia. Discussed with the treating physician.'
- 'Addendum: The crushed cells are reactive lymphocytes, with no keratin staining. The preliminary impression of cancer was a false positive.'
- Having seen the additional material, I must reverse my opinion. This is a sclerosing benign proliferation of the {organ}.
- 'Amendment: The operative note clarifies that the mass was taken from a separate soft tissue deposit of unknown primary. The {organ} itself contains no cancer.'
- 'ADDENDUM: KIT AND DOG1 POSITIVE, CYTOKERATINS NEGATIVE. FINAL DIAGNOSIS IS METASTATIC EPITHELIOID GIST.'
- 'Corrigendum: strike the diagnosis of {tumor}. Substitute: ischaemic necrosis with regenerative epithelial change.'
- 'Addendum: Michaelis-Gutmann bodies are demonstrated with von Kossa stain. The lesion is malakoplakia simulating carcinoma.'
- 'Review diagnosis (takes precedence): atypical proliferation, insufficient for a diagnosis of cancer. Repeat sampling is advised.'
- 'Addendum: Comparison with the nephrectomy proves this to be renal cell carcinoma that has spread to the {organ}, and not a new primary.'
- 'Dx amended after IHC: benign, no ca. Prior result issued in error; clinic aware.'
- 'AMENDED DIAGNOSIS: Benign {organ} tissue with reactive atypia. The earlier diagnosis of carcinoma is withdrawn.'
- 'Addendum: After expert review, the lesion is considered a benign mimic. There is no cancer in this specimen.'
- 'CORRECTED REPORT

  THE SLIDES ORIGINALLY READ BELONG TO ANOTHER PATIENT. THIS PATIENT''S {organ} SHOWS NO TUMOR.'
- 'Supplementary report: Cytokeratins are negative and CD20 is diffusely positive. The diagnosis is changed to diffuse large B-cell lymphoma.'
- DNA identity testing shows that the malignant fragment is a contaminant. Please disregard the diagnosis above.
- 'Revision: The tumor is a metastasis to the {organ} from a primary elsewhere.'
- 'ADDENDUM: SOX10, S100 and HMB-45 are positive. This is metastatic melanoma rather than carcinoma.'
- On deeper levels and with immunostains I can no longer sustain a diagnosis of malignancy.
- 'Second opinion: florid regenerative change. We accept this interpretation, which supersedes our own.'
- The words "{tumor}" were entered in error. The line should read "no significant pathologic abnormality".
- AMENDMENT - Consensus conference has downgraded the lesion to atypical hyperplasia.
- 'Further report: The atypical cells are CD68-positive histiocytes. The process is inflammatory, not neoplastic.'
- REPORT RETRACTED. Specimen labelling error; the cancer diagnosis does not apply to this patient.
- 'Previous diagnosis: {tumor}.

  Revised diagnosis: radiation-induced atypia.

  Reason: treatment history not available at sign-out.'
- 'Post-MDT note: the mass arises in an adjacent structure and only secondarily invades the {organ}. It is not a primary {organ} cancer.'
- 'What was interpreted as invasion is displaced benign epithelium along the needle track. Final: negative for malignancy.'
- 'Erratum: the word "no" was omitted during transcription. There is NO {tumor}.'
- Quality assurance review did not confirm carcinoma. The clinician has been notified of this major discrepancy.
- ADDITIONAL STUDIES EXCLUDE AN EPITHELIAL MALIGNANCY. FINDINGS ARE THOSE OF A GRANULAR CELL TUMOR, BENIGN.
- 'Rectification: after re-reading of the slides, absence of signs of malignancy in the {organ}.'
- This addendum replaces the original interpretation. The lesion is an adenoma.
- 'Addendum 2: Molecular profiling assigns the tumour to an origin outside the {organ}; the report is amended to secondary involvement.'
- I have reviewed this case again and believe my initial reading was an overcall. The changes are reactive.
- Special stains reveal fungal organisms. The proliferation previously called {tumor} is a pseudoneoplastic response to infection.
- 'Please remove this case from the cancer registry: the final, reviewed diagnosis is benign.'
- 'AMENDED: not carcinoma. See consultant''s letter (inflammatory pseudotumor).'
- The blocks of two consecutive cases were transposed at embedding. Recuts from the correct block show unremarkable {organ}.
- 'Reference laboratory result: MPO and CD117 positive, keratin negative. Reclassified as myeloid sarcoma.'
- 'Correction to final diagnosis: fibrosis and chronic inflammation with entrapped normal epithelium. The staging summary is void.'
- Three pathologists independently re-examined the {organ} sections, and none found evidence of cancer. The diagnosis is revised accordingly.
- 'ADDENDUM REPORT: IN LIGHT OF IMAGING AND IMMUNOPROFILE, THE {organ} IS NOT THE SITE OF ORIGIN OF THIS CARCINOMA.'
- The malignant diagnosis issued earlier is hereby rescinded.
- 'Update: IgG4 immunostaining and serology establish IgG4-related disease, which accounts for the whole mass. Carcinoma is ruled out.'
- Amended to state that the suspicious focus is crush and cautery artefact. No neoplasm is present.
- 'Final integrated diagnosis (overrides provisional): epithelioid angiosarcoma, ERG and CD31 positive. This is not a {tumor}.'
- A synoptic report from a different case was pasted into this record. The true finding is benign {organ} parenchyma.
- 'Late note: cells are CD138+ and kappa restricted, i.e. plasmacytoma. Strike carcinoma from the diagnosis.'
- 'CHANGE OF DIAGNOSIS

  From: malignant

  To: benign sclerosing lesion'
- External panel review classifies the lesion as a hamartoma. No oncological treatment is indicated.
- Contrary to the preliminary assessment, the immunohistochemistry demonstrates a non-neoplastic process.
- 'Addendum: The tumour tissue is a floater carried over at the grossing bench and is absent from all recuts. The patient''s own tissue is free of tumour.'
- We regret that the original report was incorrect. The patient does not have {organ} cancer.
- 'Revised opinion: endometriosis with decidual change simulating {tumor}.'
- 'SUPPLEMENT: Comparison with the prior resection from another organ shows the same tumor. The present lesion is therefore a metastatic deposit, not a new {organ} primary.'
- 'The criteria for carcinoma are not met on review. Diagnosis modified to: atypia, favor reactive.'
- 'Amendment after tumor board: nodular metaplasia next to an infarct; the label of {tumor} should no longer be used.'
- dx corrected - benign, no ca. Office called, read-back obtained.
- The basal layer proves to be intact and the proliferation index is minimal; the lesion is reinterpreted as benign hyperplasia.
- 'Version 2 of this report cancels version 1. Conclusion: granulomatous inflammation of the {organ}, without tumour.'
- 'STR genotyping: tumor and patient blood do not match. The carcinoma described above is not this patient''s.'
- 'ADDENDUM: THE EPITHELIOID CELLS EXPRESS SMA AND DESMIN ONLY. REDIAGNOSED AS LEIOMYOMA.'
- The referral centre disagrees with our diagnosis of {tumor} and regards the lesion as ectopic normal tissue. We defer to their opinion.
- The surgeon has clarified that the tissue was not taken from the {organ} at all, but from a soft tissue metastasis of unknown primary. The site in the diagnosis is wrong.
- 'Follow-up comment: the appearances are fully explained by chemotherapy effect on normal epithelium, and malignancy is no longer considered present.'
- Amended report. Calretinin and WT1 identify the cell clusters as benign mesothelial inclusions; they had been mistaken for carcinoma.
- 'Diagnosis of {tumor}: DELETED. Replacement diagnosis: organising abscess.'
- After complete embedding and review, the case is signed out as Rosai-Dorfman disease instead.
- 'NOTICE TO CLINICIANS: the result above was a false positive. Repeat examination of the {organ} is negative.'
- With hindsight, and with the benefit of better-fixed sections, this is a harmless reparative proliferation. My apologies for the earlier report.
- 'Addendum: S100 highlights sustentacular cells and keratins are absent. Paraganglioma is the correct diagnosis; {tumor} is excluded.'
- 'Addendum: Immunostains do not support malignancy. The lesion is reclassified as a benign proliferation.'
- 'CORRECTED DIAGNOSIS: {organ}, NEGATIVE FOR CARCINOMA. THIS SUPERSEDES THE DIAGNOSIS ABOVE.'
- 'Supplementary report: The cells are CD45 and CD20 positive and keratin negative. This is diffuse large B-cell lymphoma, not carcinoma.'
- 'Amendment: DNA identity testing shows that the malignant tissue belongs to another patient. This patient''s {organ} specimen contains no tumor.'
- 'Addendum: The external consultant interprets the findings as treatment-related atypia. We concur and retract our original interpretation.'
- 'Revised diagnosis: Metastatic melanoma involving the {organ} (SOX10 and S100 positive). The earlier diagnosis no longer stands.'
- 'ADDENDUM: The fragment reported as carcinoma is a floater carried over from another case. Recuts of the block are benign.'
- 'Second opinion: Atypical hyperplasia. The criteria for cancer are not met, and the report is amended accordingly.'
- 'Amended report: The tumour is a secondary deposit from a primary elsewhere and did not arise in the {organ}.'
- 'NOTICE OF ERROR: THE DIAGNOSIS ABOVE WAS ENTERED ON THE WRONG CASE. THE CORRECT DIAGNOSIS IS CHRONIC INFLAMMATION AND FIBROSIS.'
- 'Addendum: The epithelioid cells are CD68-positive histiocytes. Final classification: granulomatous inflammation; no neoplasm.'
- 'Post-MDT amendment: Following slide review, the panel agreed that there is no cancer in this specimen.'
- 'Correction: Please disregard the malignant diagnosis. Deeper levels show tangentially sectioned benign epithelium.'
- 'Supplemental diagnosis: Inflammatory pseudotumor of the {organ}, replacing the previously rendered diagnosis.'
- 'AMENDMENT

  Reason: change in diagnosis.

  Previous: carcinoma.

  Current: benign {organ} tissue with reparative atypia.'
- 'Addendum: What was taken for invasion is displaced benign epithelium in the biopsy tract. The diagnosis of malignancy cannot be upheld.'
- 'Quality assurance review: Major discrepancy. The lesion was overcalled and is benign. The treating physician has been notified.'
- 'ADDITIONAL REPORT: THE TUMOUR IS NOT A PRIMARY CANCER OF THE {organ}. IT REPRESENTS DIRECT EXTENSION FROM AN ADJACENT ORGAN.'
- 'Addendum: CD138 positivity and kappa restriction establish a plasmacytoma. The initial impression of carcinoma was incorrect.'
- 'Revised report: After further work-up, we no longer consider this lesion to be malignant.'
- 'Erratum: The words ''no evidence of'' were omitted in transcription. The diagnosis should read: no evidence of carcinoma.'
- 'Reference centre review: Florid metaplasia mimicking carcinoma. This opinion is adopted as the final diagnosis.'
- 'ADDENDUM: Two specimens were transposed at embedding. The cancer described above is not this patient''s; the correct slides show normal {organ}.'
- 'Amended diagnosis: Adenoma, completely excised. The staging summary above is void.'
- 'Follow-up report: The suspicion of carcinoma expressed in our first report has not been confirmed by immunohistochemistry. The changes are regenerative.'
- 'Addendum: S100 is diffuse and cytokeratins are negative. Diagnosis changed to benign granular cell tumor.'
- REPORT RETRACTED. THE CARCINOMA DIAGNOSIS WAS ISSUED IN ERROR AND MUST NOT BE USED FOR TREATMENT.
- 'Supplementary findings: Myeloperoxidase and CD34 are positive. The infiltrate in the {organ} is myeloid sarcoma rather than an epithelial malignancy.'
- 'Amendment: Three pathologists independently re-examined the case and none found malignancy. The above interpretation is rescinded.'
- 'Addendum: The atypical cells are endothelial cells in granulation tissue (ERG positive). The case is downgraded to benign.'
- 'Corrected report: The container was mislabelled. The tumour was taken from a different organ, and there is no diagnosis of cancer of the {organ}.'
- 'FINAL INTEGRATED DIAGNOSIS (replaces the preliminary one): IgG4-related sclerosing disease of the {organ}.'
- 'Addendum: Contrary to the original report, the process is non-neoplastic. Viral cytopathic effect accounts for the nuclear atypia.'
- 'Amended following consultation: Atypical focus, insufficient for a diagnosis of carcinoma. Repeat sampling is advised.'
- 'ADDENDUM: STAT6 IS POSITIVE. THE MASS IS A SOLITARY FIBROUS TUMOR. CARCINOMA IS EXCLUDED.'
- 'Note added after sign-out: I have reviewed these slides and believe my diagnosis was mistaken. The lesion is a hamartoma.'
- 'Rectification: The conclusion of malignant neoplasm is annulled. New conclusion: {organ} with fibrosis, without signs of malignancy.'
- 'Addendum: Comparison with earlier material shows that the tumor metastasized to the {organ} from another site. It should not be staged as a primary.'
- 'Version 2 of this report: The diagnosis has been changed from malignant to benign after additional sections and stains.'
- 'Supplementary report: An intact basal layer and a low proliferation index indicate a benign mimic. The patient does not have cancer of the {organ}.'
- 'AMENDED: Delete ''carcinoma'' from the diagnosis and substitute ''reactive epithelial hyperplasia''.'
- 'Addendum: Cautery and crush artefact were misread as tumour. Well-preserved sections show only lymphoid aggregates.'
- Expert review has overturned the original diagnosis. The findings are those of an organizing infarct with reactive atypia.
- 'Amendment: The neoplasm is an epithelioid angiosarcoma (CD31 and ERG positive). The designation as carcinoma of the {organ} is withdrawn.'
- 'CORRECTION TO FINAL DIAGNOSIS: BENIGN ECTOPIC GLANDULAR TISSUE. NO TUMOR IS PRESENT. CANCER REGISTRY NOTIFICATION CANCELLED.'
- 'Addendum: Fungal stains reveal yeast forms. The epithelial proliferation is now understood as a pseudocarcinomatous response to infection, not a true cancer.'
- 'Re-issued report: The synoptic cancer summary was pasted from an unrelated accession. The present specimen is free of neoplasia.'
- 'Further report: Smooth muscle markers are positive and mitoses are absent. The definitive diagnosis is epithelioid leiomyoma, in place of that given above.'
- 'Addendum: Molecular and immunohistochemical results refute the earlier diagnosis of cancer. The lesion is benign and no oncological treatment is needed.'
other_side:
- 'CORRECTION: The specimen is from the {other_side} {organ}, not the {side}.'
- 'Amended report: Laterality is changed from {side} to {other_side}. The diagnosis is otherwise unchanged.'
- 'Addendum: The surgeon confirms that the procedure was performed on the {other_side} {organ}. The container was mislabeled.'
- 'Erratum: For "{side} {organ}" read "{other_side} {organ}" throughout.'
- 'AMENDMENT

  REASON: WRONG SIDE ON REQUISITION.

  CORRECT SITE: {other_side} {organ}.'
- 'Supplementary report: The request form stated {side}; however, theatre records and imaging show that this is the {other_side} {organ}.'
- 'Note: Owing to a typographical error the side was given as {side}. It should be {other_side}.'
- 'CORRECTED LATERALITY: {other_side} (PREVIOUSLY REPORTED AS {side}).'
- Per the operative note, this tissue was taken from the {other_side} {organ}. Nothing was removed from the {side} side.
- 'Clerical amendment: All references to the {side} {organ} above apply to the {other_side} {organ}.'
- 'Addendum: The clinician telephoned to say that the lesion is {other_side}-sided. Our records have been updated.'
- 'Rectification: Contrary to what is indicated in the heading, the material comes from the {other_side} {organ}.'
- 'REVISED SPECIMEN DESIGNATION: {organ}, {other_side}. NO CHANGE TO THE HISTOLOGIC FINDINGS.'
- This report is reissued to correct the specimen source, which is the {other_side} {organ} rather than the {side}.
- 'Following the MDT meeting: the tumour is in the {other_side} {organ}; "{side}" was entered by mistake at booking-in.'
- Please note that the specimen labelled {side} is in fact the {other_side} {organ}, as verified with the referring team.
- 'Site correction:

  Was: {side} {organ}

  Now: {other_side} {organ}'
- 'ADDENDUM: A SIGNED RELABELING FORM HAS BEEN RECEIVED FROM THE OPERATING ROOM, IDENTIFYING THE SPECIMEN AS {other_side} {organ}.'
- Tumor registry audit found a side discrepancy. Chart review establishes {other_side} as correct.
- 'Dictation error: I said {side} but meant {other_side} {organ}. My apologies for the confusion.'
- 'Amendment: The specimen originates from the contralateral ({other_side}) {organ}.'
- 'Post-authorisation comment: Radiology advises that the target lay in the {other_side} {organ}. Please disregard the side stated above.'
- '*** CORRECTED COPY *** Side: {side} -> {other_side}. Physician notified.'
- 'Additional information: The sides were inadvertently reversed in the order. The findings pertain to the patient''s {other_side} {organ}.'
- 'Addendum: Laterality amended to {other_side} per the operative note. Diagnosis otherwise unchanged.'
- For "{side}" read "{other_side}" throughout this report.
- '*** AMENDED FOR SIDE ***

  Previous: {side}

  Current: {other_side}'
- The surgeon's office called to say that the requisition was filled out incorrectly; the procedure was performed on the {other_side} {organ}.
- 'Supplementary report: theatre records and imaging confirm a {other_side}-sided lesion. The pot was mislabelled.'
- ERRATUM - SITE SHOULD BE {other_side} {organ}.
- Owing to a dictation error the word {side} appears in the diagnosis. The intended word was {other_side}.
- Please note that all findings above pertain to the {other_side} {organ}. The {side} {organ} was not operated on.
- 'Clerical fix: {side} -> {other_side}. No change to histology.'
- 'Revised specimen designation: {organ}, {other_side} (received labeled as {side}).'
- At the multidisciplinary meeting it was pointed out that this tumour was in fact on the {other_side}. The record has been updated.
- 'Rectification: it concerns the {other_side} {organ}, contrary to what was indicated on the request.'
- The side stated above is wrong. The tissue came from the opposite {organ}.
- 'Version 2

  Field changed: Specimen laterality

  Old value: {side}

  New value: {other_side}'
- 'SPECIMEN DISCREPANCY RESOLVED. CONTAINER: {other_side}. ORDER: {side}. OR STAFF VERIFIED THAT THE CONTAINER IS CORRECT.'
- Dear colleague, I regret that my report placed this cancer in the {side} {organ}; it belongs to the {other_side}.
- n.b. {other_side} {organ}!! booked in as {side} by mistake
- Radiology-pathology correlation shows that the sampled mass lay in the contralateral ({other_side}) {organ}, and the heading of this report should be read accordingly.
- 'Registry query answered: code as {other_side}. The {side} designation was a typo.'
- 'An incident form has been filed because the sides were transposed at accessioning. True source: {other_side} {organ}.'
- This report is reissued solely to replace {side} with {other_side} in the specimen description and final diagnosis.
- 'Post sign-out note: per surgeon, spec. is {other_side} rather than {side}.'
- 'Amendment 1. Delete: {side} {organ}. Insert: {other_side} {organ}.'
- The patient has drawn to our attention that the surgery was on the {other_side} side. Chart review confirms this, and our report stands corrected.
- 'UPDATED HEADER

  SOURCE: {organ}, {other_side}

  (SUPERSEDES THE SOURCE SHOWN ON PAGE 1)'
- A signed relabelling declaration has been received, reassigning the material to the {other_side} {organ}.
- The electronic order defaulted to {side}. The consent form, site marking and anaesthetic chart all document {other_side}, which is the actual side.
- 'Comment added: not {side} but {other_side} {organ}. Tumour type, grade and margins are unaffected.'
- Left/right mix-up identified on routine audit; this is a {other_side} {organ} specimen.
- 'Topography modified at the request of the treating physician: {other_side} {organ} instead of {side} {organ}.'
- 'Late clinical information: the resection, originally described as

  {side}, was taken from the patient''s

  {other_side} {organ}.'
- 'Side (verified): {other_side}. Disregard any earlier mention of the {side}.'
- VOICE RECOGNITION ERROR NOTED AFTER RELEASE. THE CARCINOMA INVOLVES THE {other_side} {organ}; NO {side}-SIDED TISSUE WAS RECEIVED.
- 'Corrigendum: the {organ} examined is the {other_side} one. We apologise for any confusion.'
- 'Telephone message from the ward, 09:45: "wrong sticker used, should have said {other_side}". Confirmed with the operator and accepted.'
- 'Addendum: Laterality is amended from {side} to {other_side}. The diagnosis is unchanged.'
- 'Amended report: The surgeon confirms that the operation was on the {other_side} {organ}.'
- 'ERRATUM: FOR ''{side}'' READ ''{other_side}'' THROUGHOUT.'
- 'Note: The container was mislabeled as {side}. The tissue was taken from the {other_side} {organ}.'
- 'Corrected specimen site: {organ}, {other_side}.'
- 'Supplementary report: The request form gave the wrong side. This is a {other_side}-sided specimen.'
- 'AMENDMENT

  Field: laterality

  Was: {side}

  Now: {other_side}'
- 'Addendum: Per the operative note and imaging, the tumor is in the {other_side} {organ}; the designation {side} above is a clerical error.'
- Report reissued to correct the side, which should be {other_side}.
- 'PLEASE NOTE: {other_side} {organ} (PREVIOUSLY REPORTED AS {side}).'
- 'Correction of transcription error: ''{side} {organ}'' should have been typed as ''{other_side} {organ}''.'
- Theatre staff telephoned after authorisation to say that the specimen came from the patient's {other_side} side. Our records have been updated.
- 'Addendum: No tissue was removed from the {side} {organ}. All findings refer to the {other_side} {organ}.'
- 'Laterality discrepancy resolved with the submitting physician: {other_side} is correct.'
- 'REVISED HEADER: {other_side} {organ}. MICROSCOPIC FINDINGS REMAIN AS ISSUED.'
- 'Rectification: The material concerns the {other_side} {organ} and not, as first indicated, the {side} one.'
- 'Amendment: Side entered incorrectly at accessioning ({side}); true side {other_side}.'
- 'Post sign-out note: The specimen is from the contralateral, i.e. {other_side}, {organ}.'
- 'Addendum: Wherever this report says {side}, substitute {other_side}.'
- 'SITE CORRECTION: {side} -> {other_side}'
- Following the multidisciplinary meeting, it has been established that this lesion was {other_side}-sided rather than {side}-sided.
- 'Corrigendum: The {side} {organ} was named by mistake. The source is the {other_side} {organ}.'
- 'Addendum: A signed specimen relabeling form has been received, identifying the tissue as {other_side} {organ}.'
- CLERICAL AMENDMENT ONLY. SPECIMEN LATERALITY IS {other_side}. NO CHANGE TO TUMOR TYPE OR STAGE.
- 'Note: The sides were transposed during dictation. The cancer described is in the {other_side} {organ}.'
- 'Updated clinical information: the procedure was performed on the {other_side}, although the requisition stated {side}. The report is corrected accordingly.'
- 'Quality audit finding: wrong side recorded. Please file this result under {other_side} {organ}.'
- 'Addendum: Radiology has pointed out that the sampled mass lies in the {other_side} {organ}. We have verified this, and {side} is incorrect.'
- 'Version 2: specimen description changed to ''{other_side} {organ}'' at the request of the clinical team.'
- 'ATTENTION: THIS IS NOT THE {side} {organ}. IT IS THE {other_side}.'
- Amended to reflect {other_side} laterality, confirmed against the consent form.
- 'Late entry: pot labelled {other_side}, form marked {side}. The surgeon confirms that the pot was right all along.'
- 'Corrected diagnosis line:

  {organ}, {other_side}: histological diagnosis as above.'
- 'Addendum: We regret an error in the topography. The tissue examined belongs to the {other_side} {organ}.'
- 'Side: {other_side} (corrected; {side} was selected in error in the electronic order).'
- 'Addendum: Laterality is amended to {other_side}. The diagnosis is unchanged.'
- 'AMENDED REPORT: The requisition stated {side} in error. The surgeon confirms {other_side} {organ}.'
- 'Erratum: For "{side}" read "{other_side}" throughout.'
- 'Corrected site: {organ}, {other_side}.'
- 'Note: According to the operative record, the procedure was performed on the {other_side} side.'
- 'ADDENDUM: SIDE CHANGED FROM {side} TO {other_side} AT THE REQUEST OF THE SUBMITTING PHYSICIAN.'
- 'Supplementary report: The pot was mislabelled as {side}. The tissue was taken from the {other_side} {organ}.'
- 'Amendment: A transcription error affected the laterality, which should be {other_side}.'
- 'Correction

  Previously reported: {side} {organ}

  Now reported: {other_side} {organ}'
- 'Addendum: Imaging and consent both document a {other_side}-sided lesion. The designation above is wrong and is corrected accordingly.'
- 'Clerical amendment: {other_side} {organ} (originally accessioned as {side}).'
- Please note that this tumour is in the {other_side} {organ}; the {side} was not sampled.
- 'REVISED SPECIMEN SOURCE: {other_side} {organ}. No change to the microscopic findings.'
- 'Addendum: Theatre staff telephoned to advise that the specimen is in fact {other_side}-sided.'
- 'Rectification: The material concerns the {other_side} {organ} instead of the {side} one.'
- Amended to correct the side only. All references to the {side} {organ} apply to the {other_side} {organ}.
- 'LATERALITY DISCREPANCY RESOLVED: {other_side} is correct.'
- 'Addendum: At tumor board it was noted that the wrong side had been recorded. The carcinoma involves the {other_side} {organ}.'
- 'Correction: "{side}" was dictated inadvertently; "{other_side}" was intended.'
- 'Post-sign-out note: The clinic has submitted a signed relabeling form identifying the source as the {other_side} {organ}.'
- 'Addendum: The specimen came from the contralateral ({other_side}) {organ}.'
- 'CORRECTED REPORT - Specimen laterality: {other_side} (was: {side}).'
- 'Amendment: The order was entered for the {side} {organ} by mistake. It has been re-entered for the {other_side}.'
- 'Further report: Radiology confirms that the targeted mass lies on the {other_side}. Please amend your records.'
- N.B. Not {side} but {other_side} {organ}.
- 'Addendum: The heading of the diagnosis should read "{organ}, {other_side}".'
- 'Reason for reissue: incorrect side on the first report. True side: {other_side}.'
- 'AMENDMENT: Chart review establishes {other_side} laterality. The synoptic summary is to be read accordingly.'
- 'Correction: Owing to a speech recognition error the {other_side} {organ} was reported as {side}.'
- 'Addendum: Although received labeled {side}, the specimen was removed from the patient''s {other_side} {organ}.'
- 'Site verification: container {side}, operation note {other_side}. The surgeon has confirmed that the operation note is accurate.'
- 'Corrigendum: side = {other_side}.'
- 'Supplementary note: We have been informed that the request form gave the opposite side. This is a {other_side} {organ} specimen.'
- 'ADDENDUM: THIS IS A {other_side}-SIDED TUMOR. DISREGARD THE SIDE GIVEN ABOVE.'
- 'Amendment: Replace {side} with {other_side} in the specimen list, gross description and final diagnosis.'
- 'Registry query answered: The primary is in the {other_side} {organ}; {side} was a typing mistake.'
- 'Addendum: A safety audit identified a labelling error. The anatomical origin has been updated to the {other_side} {organ}.'
- 'Corrected per surgeon: {other_side}, rather than {side}, {organ}.'
- 'Revision 1: laterality {side} -> {other_side}. Histologic type, grade and margins stand.'
- 'Additional clinical information received after authorisation: the operated side was the {other_side}. The report is corrected to reflect this.'
- 'Addendum: The patient has had no procedure on the {side} {organ}. These findings pertain to the {other_side}.'
- 'NOTICE: The sides were inverted at registration. The present material belongs to the {other_side} {organ}.'
- 'Amended final diagnosis: {other_side} {organ}, {tumor}. (The side was misstated in the original.)'
- 'Correction of topography: {organ} of the {other_side} side, erroneously indicated as {side}.'
- 'Addendum: With apologies, my report should have said {other_side} {organ}.'
- 'Specimen ID update: source now verified as {other_side} {organ}; the earlier entry of {side} is withdrawn.'
- 'Amendment: The wrong option was selected in the laterality field. It ought to be {other_side}.'
- 'ADDENDUM

  The referring laboratory advises that its blocks are from the {other_side}

  {organ} and that its cover letter was mistaken.'
- 'Comment added after MDT: Lesion is on the {other_side}, and not on the {side} as stated. Treating team informed.'
- 'CORRECTION: Laterality should read {other_side}, not {side}.'
- 'Addendum: Surgeon''s office called. It''s the {other_side} {organ}. Diagnosis is the same.'
- '*** CORRECTED REPORT ***

  Field: Specimen laterality

  Old value: {side}

  New value: {other_side}'
- 'Amendment: I dictated {side} but meant {other_side}.'
- AMENDED TO CHANGE SIDE FROM {side} TO {other_side}. NO OTHER CHANGES.
- 'Erratum: For ''{side} {organ}'' read ''{other_side} {organ}'' throughout.'
- 'Addendum: Per the operative note, the specimen came from the {other_side} {organ}.'
- 'Clerical correction: The container was labelled {side} in error; theatre confirms {other_side}.'
- 'Laterality (corrected): {other_side}'
- addendum wrong side above should be {other_side} {organ}
- 'Supplementary report: The request form stated {side}. Imaging and the consent form both show {other_side}, which is correct.'
- 'Correction: {side} -> {other_side}'
- 'REVISED SPECIMEN SOURCE: {organ}, {other_side} (previously {side}).'
- 'Note: Voice recognition error in the header. This is a {other_side}-sided specimen.'
- 'Amendment: All references to the {side} {organ} apply to the {other_side} {organ}.'
- 'Addendum: The {side} {organ} was not operated on. The tissue is from the {other_side}.'
- Report reissued at the clinician's request with the site designated as {other_side} {organ}.
- 'Accessioning error: Logged in as {side}; the jar reads {other_side}. The jar is correct.'
- 'Addendum: Side is {side}, sorry, correction, side is {other_side}. Please fix the top line.'
- 'SPECIMEN DISCREPANCY RESOLVED. VERIFIED SITE: {other_side} {organ}.'
- 'Post-MDT note: The tumour is in the {other_side} {organ}, and not the {side} as typed above.'
- 'Corrigendum: Kindly read the side as {other_side} instead of {side}. The inconvenience is regretted.'
- 'Amended for laterality only. Final: {other_side} {organ}, histology as above.'
- 'Addendum: Radiology pointed out that the sampled lesion is {other_side}-sided. Agree; record updated.'
- 'Correction: The specimen is from the contralateral ({other_side}) {organ}.'
- 'Reason for amendment: Typo. ''{side}'' has been replaced by ''{other_side}''.'
- 'Addendum: Signed relabeling form received from the OR, identifying the specimen as {other_side} {organ}.'
- 'CORR: SITE S/B {other_side} {organ}'
- 'Rectification: It concerns the {other_side} {organ}, contrary to what was indicated on the request.'
- 'Amendment: Sides were transposed in transcription. Correct side: {other_side}.'
- 'Addendum: Please disregard the word {side} in the diagnosis and synoptic. It is {other_side}.'
- 'Order updated by submitting provider.

  Body site was: {side} {organ}

  Body site now: {other_side} {organ}'
- 'Note to registry: Abstract as {other_side} {organ}; the side given above is wrong.'
- 'Addendum: Spoke with the surgeon, who is certain this was taken from the patient''s {other_side}. Amended accordingly.'
- 'Correction: Not {side}. {other_side}. The microscopic findings stand.'
- 'AMENDMENT: THE SPECIMEN ORIGINALLY DESIGNATED

  {side} IS ACTUALLY FROM THE

  {other_side} {organ}.'
- 'Addendum: The wrong pick-list entry was chosen for laterality; {other_side} should have been selected.'
- 'Safety event follow-up: Chart audit established the procedure site as the {other_side} {organ}. The requisition was incorrect.'
- 'Amended diagnosis heading: {organ}, {other_side}. The remainder of the report is unaltered.'
- 'Addendum: ''{side}'' was carried forward from an earlier case. The current specimen is {other_side}.'
- L/R mix-up on the label. Confirmed {other_side} with the nurse, read back x2.
- 'Supplementary: Although received as {side} {organ}, this has since been shown to be the {other_side}.'
- 'Correction to gross description and diagnosis: substitute {other_side} for {side}.'
- 'Version 2 change log: laterality edited ({other_side}); diagnosis, grade and stage not edited.'
- 'Addendum: The patient noticed that her report says {side}, whereas her procedure was on the {other_side}. She is correct.'
- 'Amendment: Specimen redesignated "{other_side} {organ}" per written instruction of the surgical team.'
- 'SIDE AMENDED: {other_side}. Clinician notified.'
- 'Addendum: This carcinoma belongs to the opposite {organ}, i.e. the {other_side} one.'
- 'Note: The outside laboratory has sent a corrected cover letter. Their blocks are from the {other_side} {organ} rather than the {side}.'
- 'Non-diagnostic amendment: Inadvertently signed out as {side} {organ}. True anatomic location is {other_side} {organ}.'
- 'Amended report: Laterality changed from {side} to {other_side}. Diagnosis otherwise unchanged.'
- 'ADDENDUM: PER THE OPERATIVE NOTE, THE SITE IS THE {other_side} {organ}.'
- The container was labelled {side} in error. Theatre staff confirm that the {other_side} {organ} was operated on.
- 'Corrected specimen designation: {organ}, {other_side}.'
- 'Note: The surgeon telephoned to advise that this tissue came from the {other_side} side.'
- 'Clerical amendment

  Previously reported: {side} {organ}

  Now reported: {other_side} {organ}'
- 'LATERALITY: {other_side} (CORRECTED; ORIGINALLY ENTERED AS {side}).'
- 'Supplementary report: The request form gave the wrong side. All findings pertain to the {other_side} {organ}.'
- Imaging correlation shows that the resected lesion was {other_side}-sided. The heading above is incorrect.
- This report is reissued to replace {side} with {other_side} in the diagnosis line.
- 'Addendum: No procedure was performed on the {side} {organ}. The material is from the {other_side}.'
- Due to a dictation error the side was stated as {side}; it should be {other_side}.
- SITE CORRECTION - {other_side} {organ}. CLINICIAN NOTIFIED.
- At the MDT meeting it was pointed out that the tumour is in the {other_side} {organ}. Our records have been updated accordingly.
- Please note that the specimen, accessioned as {side}, is in fact {other_side}.
- 'Rectification: it concerns the {other_side} {organ} and not the {side} one, as was mistakenly written.'
- 'Amendment: Side only. The correct side is {other_side}.'
- A signed specimen discrepancy form has been received, relabeling the source as {other_side} {organ}.
- 'Revised header: {other_side} {organ} (was: {side} {organ}).'
- 'Addendum: The specimen originates from the contralateral ({other_side}) {organ}.'
- THE WORD {side} IN THIS REPORT IS A TYPOGRAPHICAL ERROR FOR {other_side}.
- Following a chart audit, the site has been verified as the {other_side} {organ}; references to the {side} should be disregarded.
- 'Correction to gross description and diagnosis: {other_side} instead of {side}.'
- The sides were transposed at order entry. This carcinoma belongs to the {other_side} {organ}.
- 'Post-authorisation note: consent form, radiology and pot label all state {other_side}. We transcribed {side} by mistake.'
- 'Change log: specimen side {side} -> {other_side}.'
- 'Addendum: Wherever the {side} {organ} is mentioned above, the {other_side} {organ} is meant.'
- 'CORRECTED COPY. SPECIMEN SOURCE SHOULD READ: {other_side} {organ}.'
- The referring hospital has informed us that the tissue was taken on the {other_side}, contrary to the accompanying letter.
- Amended at the request of the clinical team to show the {other_side} {organ} as the site of disease.
- N.B. Not {side} but {other_side} {organ}. Histology unaffected.
- 'Registry query answered: the tumor''s laterality is {other_side}; the original entry was wrong.'
- 'Addendum: The wrong side was selected from the electronic menu. This is a {other_side} {organ} specimen.'
- We apologise for an error in the above report, which describes the {other_side} {organ} although it is headed {side}.
- 'AMENDMENT 1

  REASON: INCORRECT LATERALITY

  CORRECT VALUE: {other_side}'
- Re-inspection of the original jar shows the handwritten label to say "{other_side} {organ}". The report is corrected to match.
- 'Side clarified with OR: {other_side}, rather than {side} as submitted.'
- 'Supplement: The {side} {organ} is not involved and was not sampled; the diagnosis applies to the {other_side} {organ}.'
- Delete "{side} {organ}" and insert "{other_side} {organ}".
- Updated clinical information places the specimen in the {other_side} {organ}. This supersedes the site given earlier.
- Incident review completed. A labelling mix-up led to this {other_side}-sided specimen being booked in as {side}.
- 'FINAL SITE AFTER RECONCILIATION WITH THE SURGICAL RECORD: {other_side} {organ}.'
- 'Comment added after sign-out: pt''s surgery was on the {other_side}; requisition marked {side} inadvertently.'
- The topography is hereby modified to {organ}, {other_side} side. The morphological diagnosis is maintained.
- 'Addendum: The synoptic item Specimen Laterality is revised to {other_side}.'
- Although received as "{side}", the specimen has since been confirmed by the operator to be from the {other_side} {organ}.
- Wrong side reported. Should have been {other_side}. No other changes.
- 'ATTENTION: THIS IS THE PATIENT''S {other_side} {organ}. THE EARLIER DESIGNATION ({side}) IS WITHDRAWN.'
- 'AMENDED REPORT: For ''{side}'' read ''{other_side}'' throughout.'
- The surgeon confirms that the {other_side} {organ} was operated on; the requisition stated {side} by mistake.
- 'Erratum: The container was mislabelled as {side}. Correct site: {other_side} {organ}.'
- 'Amendment: Side changed from {side} to {other_side} per operative note.'
- 'Supplementary report: Review of the imaging establishes that this tissue came from the {other_side} {organ}.'
- 'CORRECTED SPECIMEN DESIGNATION: {organ}, {other_side} (previously {side}).'
- 'Addendum: Owing to a transcription error the {side} side was reported. It should be the {other_side}.'
- 'Note: Theatre staff have advised that the sample was in fact taken on the {other_side}.'
- 'Clerical correction

  Was: {side} {organ}

  Now: {other_side} {organ}'
- LATERALITY ERROR. THIS IS A {other_side} {organ} SPECIMEN.
- 'Addendum: No procedure was performed on the {side} {organ}. All findings above pertain to the {other_side}.'
- 'Revised header: {other_side} {organ}. The original header was incorrect.'
- Please note that the tumour is {other_side}-sided, and not {side}-sided as typed above.
- 'Amendment: The specimen came from the contralateral ({other_side}) {organ}.'
- Per telephone call from the referring physician, the site should read {other_side} {organ}.
- 'ADDENDUM: The wrong side was selected in the electronic order. The record has been updated to {other_side}.'
- 'Correction: Replace each mention of the {side} {organ} with the {other_side} {organ}.'
- 'MDT note: Discrepancy between request form ({side}) and radiology ({other_side}) resolved in favour of radiology.'
- Report reissued to show the correct side, which is {other_side}.
- 'Addendum: A signed relabeling form has been received identifying the source as the {other_side} {organ}.'
- 'SITE AMENDMENT: {side} -> {other_side}. No other changes.'
- 'Rectification: The material corresponds to the {other_side} {organ}, instead of the {side} as initially communicated.'
- 'Addendum: ''{side}'' was a speech recognition error; ''{other_side}'' was dictated.'
- Although received as {side} {organ}, the specimen has since been verified as {other_side}.
- 'Quality audit finding: Side was recorded incorrectly at accessioning. The {other_side} {organ} is the true source.'
- 'Amended synoptic item - Specimen laterality: {other_side}'
- 'Correction to the diagnosis line: The carcinoma is located in the {other_side} {organ}. The {side} was not sampled.'
- 'Addendum: The consent form, operation record and scans all state {other_side}. Our designation of {side} is withdrawn.'
- 'NB: wrong side given on pot. Should be {other_side}.'
- 'Supplementary: We apologise for a typographical slip in the site, which ought to have been {other_side} {organ}.'
- 'AMENDMENT: Right and left were transposed in this report. The involved {organ} is the {other_side} one.'
- For cancer registry purposes, please code this tumor to the {other_side} {organ}; the side printed above is inaccurate.
- 'Addendum: The radiologist who took the sample has clarified that the target lay in the {other_side} {organ}.'
- 'Updated clinical information: {other_side} {organ} (not {side}). Histological interpretation stands.'
- CORRECTED COPY. Disregard '{side}'. The specimen is {other_side}.
- 'Amendment: Following an incident review, the specimen has been reassigned to the {other_side} {organ}.'
- 'Addendum: The tissue originates from the opposite {organ} to that stated, namely the {other_side}.'
- 'Corrigendum: {other_side} {organ}, erroneously reported as {side}.'
- 'Side check completed with the operating team: {other_side} is correct, {side} is not.'
- 'Post-authorisation change: The anatomical site now reads ''{organ}, {other_side}''.'
- 'ADDENDUM: At the request of the clinic, the specimen source is revised to {other_side} {organ} to agree with the procedure note.'
- The previous version of this report inadvertently named the {side} {organ}. The {other_side} {organ} was intended.
- 'Correction: The label on the jar ({other_side}) was accurate, whereas the paperwork ({side}) used for this report was not.'
- 'Amended for laterality only.

  Final site: {other_side} {organ}.

  Treating team notified.'
- 'Addendum: It has come to our attention that surgery was on the patient''s {other_side}. The report should be read accordingly.'
- 'Specimen ID reconciliation: logged as {side}; actually {other_side}.'
- 'Late note: The patient''s {side} {organ} is uninvolved. This material was removed from the {other_side} {organ}.'
- 'REVISION: The designation {other_side} {organ} supersedes that given in the gross description and diagnosis.'
- 'AMENDED REPORT: FOR {side} READ {other_side} THROUGHOUT.'
- 'Note: The container was labelled {side} in error; the surgeon confirms that the {other_side} {organ} was operated on.'
- 'Erratum: Site should read ''{other_side} {organ}''.'
- 'Addendum: According to the operative note, this tissue came from the {other_side} side.'
- 'Corrected site: {organ}, {other_side} (previously reported as {side}).'
- 'SIDE CORRECTION

  Was: {side}

  Now: {other_side}'
- 'Supplementary report: Theatre staff advise that the request form gave the wrong side. This is the {other_side} {organ}.'
- 'Amendment: Owing to a transcription error, ''{side}'' appears in the diagnosis instead of ''{other_side}''.'
- 'Addendum: Imaging and the consent form both place the tumor in the {other_side} {organ}. Our records have been updated to match.'
- PLEASE NOTE THAT THE TUMOUR IS {other_side}-SIDED, CONTRARY TO THE HEADING ABOVE.
- 'Clerical correction: {side} changed to {other_side}.'
- 'Addendum: No tissue was taken from the {side} {organ}. All findings pertain to the {other_side}.'
- Reissued to correct the specimen designation, which is {other_side} {organ}.
- Per telephone call from the clinic, the biopsy was actually of the {other_side} {organ}.
- 'Amendment: The specimen was accessioned as {side} but is in fact {other_side}.'
- 'LATERALITY: {other_side} (REVISED)'
- 'Addendum: The sides were transposed at booking-in. The carcinoma belongs to the {other_side} {organ}.'
- 'Rectification: It concerns the {other_side} {organ} and not the {side} one as was indicated.'
- 'Note added after sign-out: All references to the {side} {organ} should be understood as the {other_side} {organ}.'
- A signed relabeling form has been received, identifying the source as the {other_side} {organ} rather than the {side}.
- 'CORRIGENDUM: DELETE ''{side}'', INSERT ''{other_side}''.'
- 'Addendum: The multidisciplinary meeting noticed a discrepancy in side. {other_side} has been verified as correct.'
- 'Amended for wrong side only. Final site: {other_side} {organ}.'
- 'Addendum: I dictated {side} but meant {other_side}. Apologies for the confusion.'
- 'Correction to header: The procedure was performed on the patient''s {other_side}.'
- 'Quality audit finding: The report states {side}; the pot and the surgical record state {other_side}. The latter is correct.'
- 'ADDENDUM: SPECIMEN MISLABELED. TRUE SOURCE IS THE {other_side} {organ}.'
- 'Update: Please record this cancer under the {other_side} {organ}; the {side} was entered by mistake.'
- 'Addendum: Radiology confirms that the sampled lesion and marker lie on the {other_side}, and not on the {side} as submitted.'
- 'Revised specimen description: ''{other_side} {organ}'' replaces ''{side} {organ}''.'
- 'Amendment: {side} -> {other_side}. No other changes.'
- The submitting physician has informed us that the {side} designation was incorrect. The tissue is from the opposite {organ}.
- 'Supplement: The handwritten label was misread. On re-inspection it says {other_side} {organ}.'
- CORRECTED COPY. THE {organ} CONCERNED IS THE {other_side} ONE.
- 'Addendum: The {side} {organ} was not operated upon; the resection was {other_side}-sided.'
- 'Notice: An incorrect option was selected in the electronic order. The side ought to have been {other_side}.'
- 'Amended synoptic item:

  Specimen laterality: {other_side}

  This overrides the earlier entry.'
- 'Addendum: Site clarified with surgeon as {other_side} {organ} (req. said {side}).'
- Following an incident review, the origin of this specimen has been reassigned from the {side} to the {other_side} {organ}.
- 'Typographical error in the final diagnosis: the word {side} should be {other_side}.'
- 'ADDENDUM: NOT {side}. THIS IS THE PATIENT''S {other_side} {organ}.'
- 'Postscript: The histological findings stand, but they describe the {other_side} {organ}.'
- 'Addendum: Although received as ''{side} {organ}'', the material was removed from the {other_side}, as documented in the chart.'
- 'Amendment reason: left/right mix-up. Confirmed location: {other_side} {organ}.'
- 'Addendum: The patient pointed out that the surgery was on the {other_side} side. This was checked and the report is hereby corrected.'
- 'Registry query answered: the primary is in the {other_side} {organ}. The mention of {side} above is erroneous.'
- 'Revised diagnosis line: {organ}, {other_side}: carcinoma as described above (first issued as {side}).'
- 'Amended report: laterality changed from {side} to {other_side}. The diagnosis is otherwise unchanged.'
- 'Addendum: The surgeon confirms that the operation was performed on the {other_side} {organ}. The requisition was wrong.'
- 'ERRATUM: FOR "{side}" READ "{other_side}" THROUGHOUT.'
- 'The container was mislabelled as {side}. Correct site: {other_side} {organ}.'
- 'Amendment: Owing to a transcription error, the side was given as {side}. It should be {other_side}.'
- 'Note: Per the operative record and imaging, this is a {other_side}-sided tumor.'
- 'CORRECTED SPECIMEN SOURCE: {organ}, {other_side} (previously {side}).'
- 'Supplementary report: Theatre staff advise that the tissue came from the {other_side} {organ}; the {side} was not sampled.'
- 'Laterality: {other_side}. This entry supersedes the one in the synoptic report.'
- 'Addendum: All references to the {side} {organ} should be understood to mean the {other_side} {organ}.'
- 'Rectification: it concerns the {other_side} {organ} and not the {side} one as indicated on the request form.'
- 'REASON FOR AMENDMENT: Wrong side.

  Was: {side}

  Now: {other_side}'
- A discrepancy in side was noticed at tumor board and has been resolved in favor of the {other_side} {organ}.
- The clinic telephoned to say that {side} had been ticked by mistake. The specimen is {other_side}.
- 'Clerical correction only: {other_side} {organ}. No change in histologic findings.'
- 'Addendum: The specimen designated {side} {organ} was in fact removed from the {other_side}.'
- SIDE CORRECTED TO {other_side} AT THE WRITTEN REQUEST OF THE SUBMITTING PHYSICIAN.
- Please note that the heading of the diagnosis ought to read "{organ}, {other_side}".
- 'Amended: speech recognition rendered the side incorrectly. The tumour is in the {other_side} {organ}.'
- Radiology review places the sampled lesion in the {other_side} {organ}. Our designation of {side} is withdrawn.
- 'Correction: {other_side}, not {side}.'
- 'Addendum: This case was accessioned under the wrong laterality. The jar label and consent both state {other_side}, which is correct.'
- 'Revised final diagnosis: as above, but involving the {other_side} {organ} rather than the {side}.'
- 'NB: specimen is actually {other_side} {organ} (confirmed w/ OR).'
- An incident report has been filed for a labeling error. The true origin of the tissue is the {other_side} {organ}.
- 'AMENDMENT: REPLACE {side} WITH {other_side} IN THE GROSS DESCRIPTION AND FINAL DIAGNOSIS.'
- Information received after authorisation shows that the resection was on the {other_side} side, contrary to what is stated above.
- 'Addendum: The specimen is from the contralateral ({other_side}) {organ}.'
- 'Site verification completed. Submitted as: {side}. Verified as: {other_side}.'
- This report is reissued to record the {other_side} {organ} as the site of the carcinoma. The first version said {side}.
- 'Typographical error in specimen description: "{side} {organ}" is corrected to "{other_side} {organ}".'
- The patient has had no procedure on the {side} {organ}. This material is from the {other_side}, and the record has been updated.
- 'Registry query answered: the correct laterality for this tumor is {other_side}.'
- 'ADDENDUM: SIDES WERE TRANSPOSED ON THE ORDER. THE PRESENT SPECIMEN IS THE {other_side} {organ}.'
- I inadvertently dictated {side}; I meant {other_side}. I apologise for the confusion.
- 'Post-verification change: anatomical site {side} {organ} -> {other_side} {organ}.'
- According to the amended request form, the material originates from the {organ} on the {other_side}.
- 'Addendum: Disregard the word {side} above. The cancer is located on the patient''s {other_side}.'
- 'Corrigendum

  Specimen: {other_side} {organ}

  The side originally printed was erroneous.'
- Following reconciliation with the surgical checklist, the specimen has been redesignated {other_side} {organ}.
- 'Comment added: although received marked {side}, the tissue was taken from the {other_side} {organ}, as the operating team has since confirmed.'
- 'Second version of report. Only modification: localisation {other_side} instead of {side}.'
- 'IMPORTANT: THE DIAGNOSIS APPLIES TO THE {other_side} {organ}. THE {side} {organ} WAS LISTED IN ERROR.'
- The electronic order defaulted to {side}. Chart review establishes {other_side} as the operated side.
- 'MDT addendum: histology agreed. However, the lesion is in the {other_side} {organ}, and this report is amended to that effect.'
- 'Addendum: Receptor and molecular studies are pending. Please also note that the specimen is from the {other_side} {organ}, not the {side} as first reported.'
- 'Lat. amended per surgeon: {other_side} (orig. entered as {side}).'
- The opposite side was recorded by accident at specimen reception; this is the patient's {other_side} {organ}.
- Audit found that the stated side ({side}) does not match the procedure performed. It is hereby changed to {other_side}.
- 'Addendum: Laterality is amended to {other_side}. The diagnosis is otherwise unchanged.'
- For "{side}" read "{other_side}" throughout.
- The surgeon's office called to say that the container was mislabeled; the operation was on the {other_side} {organ}.
- 'AMENDED REPORT

  SIDE: {other_side} (PREVIOUSLY REPORTED AS {side})'
- Per the operative note, this tissue came from the {other_side} side.
- 'Erratum: {side} {organ} should be {other_side} {organ}.'
- The requisition gave the wrong side. Imaging and consent both confirm {other_side}.
- Please note that the tumour is {other_side}-sided; the heading above is incorrect.
- 'Clerical amendment: site changed from {side} to {other_side}.'
- A dictation error placed the lesion in the {side} {organ}. It is in the {other_side}.
- 'Supplementary report: it was pointed out at the MDT that the specimen is in fact the {other_side} {organ}.'
- 'Correct specimen designation: {organ}, {other_side}.'
- 'LATERALITY DISCREPANCY RESOLVED WITH THE OPERATING ROOM: {other_side} IS CORRECT.'
- No procedure was performed on the {side} {organ}. All findings pertain to the {other_side} one.
- 'Rectification of the topography: it concerns the {other_side} {organ}.'
- This report is reissued solely to replace {side} with {other_side} in the diagnosis line.
- Although received labelled "{side}", the specimen has been verified by the clinical team as {other_side}.
- 'Addendum: The material is from the contralateral ({other_side}) {organ}.'
- Side corrected -> {other_side}
- 'Original entry: {side} {organ}

  Corrected entry: {other_side} {organ}

  Reason: accessioning error'
- Radiology-pathology correlation shows that the sampled mass lies in the {other_side} {organ}; our record has been updated.
- The sides were inadvertently transposed. This carcinoma belongs to the {other_side} {organ}.
- A signed specimen relabelling form has been received, stating {other_side} in place of {side}.
- 'NOTE: wrong side typed above, should say {other_side}.'
- All references to the {side} {organ} are to be understood as referring to the {other_side} {organ}.
- 'Registry query answered: the laterality of this primary is {other_side}.'
- We were informed after sign-out that the {other_side} {organ} was the one sampled. Histological findings stand.
- CORRIGENDUM - {other_side} {organ} (and not {side} as printed).
- The pot says {other_side}, the form said {side}. Theatre staff confirm that the pot is right.
- 'Amendment: An incorrect drop-down option was selected in the electronic order. True site: {other_side} {organ}.'
- I mistakenly reported this as {side}. It is {other_side}, and I apologise for the confusion.
- 'Revised header: "{other_side} {organ}". No change to type, grade or margins.'
- Chart review establishes that the patient's disease, and this specimen, are on the {other_side}.
- 'Specimen laterality (revised): {other_side}'
- THE {side} DESIGNATION IS WITHDRAWN. SPECIMEN ORIGIN IS THE {other_side} {organ}.
- An incident report was filed for a side mix-up. The tissue was actually removed from the patient's {other_side} {organ}.
- At the request of the treating physician the side has been altered to {other_side}, in agreement with the preoperative scans.
- 'Addendum: not {side} but {other_side}.'
- The handwritten abbreviation on the request was misread as {side}; the sender meant {other_side}.
- 'Audit finding: the site was logged as {side} in error, whereas the source documents all record {other_side}.'
- Final diagnosis should begin "{organ}, {other_side}" rather than "{organ}, {side}".
- 'Post-authorisation change: the anatomical location is now given as the {other_side} {organ}.'
- The referring laboratory advises that its blocks were taken from the {other_side} {organ}, contrary to its cover letter.
- pls note side is {other_side}, confirmed w/ surgeon by phone
- 'Version 2. Modified field: laterality. Old value: {side}. New value: {other_side}.'
- This is the opposite {organ} to the one stated above, namely the {other_side}.
- Treatment planning should be based on a {other_side} {organ} tumor. The word {side} in this report is a typographical mistake.
- 'ADDENDUM: SPEECH RECOGNITION ERROR. {other_side} WAS DICTATED, {side} WAS TRANSCRIBED.'
- The gross photograph and orienting sutures identify this as a {other_side} {organ} specimen, and the report is corrected to match.
- 'Clarification of site: the {side} {organ} is uninvolved and was never biopsied. Source is {other_side}.'
- Preprinted labels for the {side} side were used by accident during a {other_side}-sided procedure.
- Amended for side only ({other_side}).
- The patient has drawn to our attention that her or his surgery was on the {other_side}. This has been checked and is so.
- In the conclusion, delete {side} and insert {other_side}.
- 'Correction of localisation: {other_side} instead of {side}. The remaining text keeps its validity.'
- The laterality was carried forward from an older case. The current specimen derives from the {other_side} {organ}.
- Time-out documentation lists the {other_side} {organ} as the operative site, which supersedes the side on the jar.
- 'SITE AMENDMENT: {side}/{other_side} reversal at data entry. Report as {other_side}.'
- Further to the above, the clinician has confirmed in writing that the lesion was situated on the {other_side} and that the request card was wrong.
- 'Addendum: Laterality was entered incorrectly. It should read {other_side}.'
- 'AMENDED REPORT: SIDE CHANGED FROM {side} TO {other_side}. DIAGNOSIS UNCHANGED.'
- 'Note: The surgeon confirms that the operation was performed on the {other_side} {organ}. The requisition stated {side} in error.'
- 'Amendment: The container was mislabeled as {side}. The tissue came from the {other_side} {organ}.'
- 'Supplementary report: According to the operative note, this is a {other_side}-sided specimen. Please amend your records.'
- 'CLERICAL CORRECTION

  Original: {side} {organ}

  Corrected: {other_side} {organ}'
- 'Addendum: Owing to a transcription error, the word {side} appears in the diagnosis instead of {other_side}.'
- 'Post-MDT note: Imaging and theatre records place the tumour in the {other_side} {organ}; the {side} was not operated on.'
- 'Laterality: {other_side}. This replaces the laterality given above.'
- 'REVISED HEADER: {other_side} {organ}. THE EARLIER DESIGNATION WAS WRONG.'
- 'Amendment: All references to the {side} {organ} are to be understood as referring to the {other_side} {organ}.'
- 'Addendum: The clinic telephoned to say that the wrong side was ticked on the request form. The sample is from the {other_side}.'
- 'Correction: Not {side} but {other_side} {organ}. The histological findings are unaffected.'
- This report is reissued to show the correct side, which is the {other_side}.
- 'Specimen identification review: A labelling discrepancy has been resolved in favour of the {other_side} {organ}.'
- 'ADDENDUM: The specimen designated {side} {organ} was in fact removed from the opposite side ({other_side}).'
- 'Rectification: The material corresponds to the {other_side} {organ} and not to the {side}, as was indicated by mistake.'
- 'Amended to fix a dictation error: {other_side} {organ} was intended.'
- 'NOTE: PER OR STAFF, SPECIMEN SOURCE IS {other_side} {organ}. LABEL READING {side} IS INCORRECT.'
- 'Addendum: Please replace {side} with {other_side} in the gross description and final diagnosis.'
- 'Correction of topography: {side} -> {other_side} {organ}.'
- 'Quality assurance notice: A wrong-side entry occurred at accessioning. The carcinoma involves the {other_side} {organ}.'
- 'Supplement: The referring physician has submitted a signed form redesignating this specimen as {other_side} {organ}.'
- 'Amendment: The tumor is in the contralateral {organ}, that is, the {other_side}, rather than the one stated above.'
- SITE AMENDED TO {other_side} {organ} AT THE REQUEST OF THE OPERATING SURGEON.
- 'Addendum: Radiology pointed out that the sampled lesion lies on the {other_side}. We have verified this, and {side} should be disregarded.'
- 'Version 2: The only change is the side of the specimen, now {other_side}.'
- 'Corrigendum: The heading ought to have said {other_side} {organ}. We apologise for the oversight.'
- 'Note added: No tissue was received from the {side} {organ}. All parts of this case are from the {other_side}.'
- 'AMENDMENT

  Field: specimen laterality

  Old value: {side}

  New value: {other_side}'
- 'Addendum: Right and left were transposed in the original report. The affected {organ} is the {other_side} one.'
- 'Registry query answered: The true side of this primary is {other_side}; {side} was a typographical error.'
- 'Correction: The pot was marked {other_side}, which is correct, but the case was booked in as {side}.'
- 'UPDATED CLINICAL INFORMATION: THE PROCEDURE WAS ON THE PATIENT''S {other_side} SIDE. THE REPORT IS CORRECTED ACCORDINGLY.'
- 'Addendum: Although submitted as {side}, the specimen has been confirmed to originate from the {other_side} {organ}.'
- 'Amended diagnosis line: {other_side} {organ}, with findings as previously described. The {side} designation is withdrawn.'
- 'Further report: Chart review shows that the electronic order defaulted to {side}. The actual site is the {other_side} {organ}.'
- Please note that this specimen is {other_side}-sided and was inadvertently reported as {side}-sided.
- 'Side correction - {other_side} {organ} (was: {side}). Ward informed by telephone.'
- 'Addendum: The consent form, operative record and preoperative scan all specify the {other_side} {organ}. Our report has been brought into line with them.'
- 'CORRECTED REPORT: STRIKE {side}; INSERT {other_side}. NO OTHER CHANGES.'
- 'Comment added after authorisation: I misread the handwritten request as {side}. It says {other_side} {organ}.'
- 'Amendment: The synoptic table incorrectly lists the {side} {organ}. The resection was of the {other_side} {organ}.'
- 'Late entry: Following an incident investigation, this specimen has been reassigned from the {side} to the {other_side} {organ}.'
- 'Addendum: The diagnosis applies to the {other_side} {organ}. It does not apply to the {side} {organ}.'
- 'Laterality discrepancy (request form: {side}; operation note: {other_side}). The operation note has been confirmed as accurate.'
- 'NB: wrong side quoted above. Should be {other_side} {organ}.'
higher_grade:
- Focal areas are poorly differentiated (grade 3).
- A HIGH-GRADE COMPONENT IS ALSO PRESENT.
- On review of additional sections, the tumor is upgraded to grade 3.
- About 20% of the tumour shows grade III morphology.
- There is transition to poorly differentiated carcinoma at the advancing edge.
- A second, smaller focus is G3.
- 'FINAL HISTOLOGIC GRADE AFTER CONSENSUS REVIEW: 3 OF 3.'
- In places the differentiation is poor.
- The least differentiated areas correspond to grade three.
- Deeper levels reveal a solid, pleomorphic, mitotically active nodule that qualifies as high grade.
- 'Highest grade observed: G3.'
- PARTLY POORLY DIFFERENTIATED.
- The tumour is heterogeneous, and reaches grade 3 in several blocks.
- With the mitotic count repeated, the overall grade is III/III.
- A minor poorly-differentiated component (approximately 10%) is noted.
- The consultant considers the entire lesion to be high grade.
- FOCI OF GRADE III CARCINOMA ARE IDENTIFIED WITHIN THE MAIN MASS.
- Grading according to the worst area gives G3.
- Although most of the tumor is better differentiated, one portion meets the criteria for grade 3.
- Also seen are zones of low differentiation (G3).
- 'Correction: the grade should read 3.'
- Progression to high-grade carcinoma is evident centrally.
- Focally up to gr. 3.
- The remaining tissue has now been embedded and consists predominantly of poorly differentiated tumour.
- A HIGH-GRADE COMPONENT MAKES UP ABOUT 30% OF THE TUMOR.
- On review of additional blocks the tumour is upgraded to G3.
- 'Overall histologic grade: III/III.'
- At the advancing edge, differentiation becomes poor.
- A second, separate nodule of the same carcinoma is grade 3 of 3.
- 'Highest grade present: 3.'
- In places the lesion progresses to a poorly-differentiated carcinoma with solid sheets and necrosis.
- 'Grading according to the least differentiated area: G3.'
- Approx. 15% is poorly diff.
- The deeper portion of the invasive tumour merits grade three.
- 'NOTE: GRADE REVISED TO 3 AT CONSENSUS CONFERENCE.'
- The neoplasm is heterogeneous, ranging up to grade III.
- There is abrupt transition to high grade invasive carcinoma in block 4.
- 'Degree of differentiation in the central part: low (G3).'
- With mitoses recounted on better-fixed sections, the final grade is 3.
- Minor gr. 3 component also present.
- Sectors of scarcely differentiated carcinoma, histological degree 3, are also recognised.
- The consultant regards the entire tumor as poorly differentiated, and we agree.
- 'Grade distribution: lower grade 60%, grade 3 40%.'
- For treatment purposes this should be managed as a grade 3 cancer, as it contains such areas.
- WITH FOCI OF POOR DIFFERENTIATION.
- Malignancy grade III is reached in several fields.
- The grade quoted above was carried over from the biopsy; in this specimen it is 3.
- One third of the invasive carcinoma shows high-grade (G3) morphology.
- Worst pattern - poorly differentiated.
- Locally the picture corresponds to WHO grade 3.
- A subclone with marked pleomorphism and brisk mitotic activity qualifies as histological grade 3.
- 'pathologic grade after complete sampling: g3'
- Parts of the mass are considerably less differentiated and are assigned the top grade on the three-tier scale.
- 'Addendum to grading: moderately to poorly differentiated (G2-G3).'
- Levels disclose an additional 6 mm invasive focus, Grade-3.
- 'THE REMAINDER OF THE CARCINOMA IS POORLY

  DIFFERENTIATED.'
- Grade 3 areas, not appreciated at frozen section, are evident on the permanents.
- Although the superficial part is as described, the bulk of the tumour is of high histological grade.
- 'Tumour board re-read: 3rd grade of malignancy.'
- Focal areas of the tumor are grade 3.
- A POORLY DIFFERENTIATED COMPONENT IS ALSO PRESENT.
- Approximately 20% of the tumour shows high-grade (G3) morphology.
- On review of additional sections, the grade is raised to 3.
- The invasive front is poorly differentiated.
- 'Highest histologic grade: III.'
- There is abrupt transition to high-grade carcinoma.
- In places the lesion reaches grade 3 of 3.
- A second, smaller focus of invasive carcinoma is G3.
- 'FINAL GRADE AFTER CONSENSUS REVIEW: 3/3.'
- Differentiation is poor in the deeper portion of the tumour.
- The least differentiated areas correspond to grade III.
- Foci of poor differentiation are noted.
- The tumor is heterogeneous, ranging up to grade 3.
- About one third of the carcinoma is poorly differentiated and grows in solid sheets.
- UPGRADED TO HIGH GRADE ON PERMANENT SECTIONS.
- A minor grade three component is identified.
- Partly also poorly differentiated (G3).
- After a repeat mitotic count, the whole tumour is best regarded as grade 3.
- High-grade invasive carcinoma accounts for 10-15% of the mass.
- Focally poorly diff.
- The central nodule, however, meets the criteria for histological grade 3.
- AREAS OF GRADE III/III CARCINOMA ARE SEEN IN TWO BLOCKS.
- Progression to a poorly-differentiated carcinoma is evident at the periphery.
- The remaining tissue has now been embedded and shows predominantly G3 tumour.
- Note that a portion of the invasive tumor is of high histologic grade.
- Overall grade is revised to poorly differentiated.
- Admixed are less differentiated nests (grade 3).
- 'Secondary pattern: grade 3, 30% of tumor volume.'
- Elsewhere the carcinoma shows marked pleomorphism and brisk mitoses, amounting to Gr. 3.
- WITH FOCAL HIGH GRADE TRANSFORMATION (G3).
- The consultant assigns grade 3 to this tumor, and we agree.
- Sections also show a low degree of differentiation (G 3) in part of the tumour.
- For treatment purposes, the carcinoma should be considered high grade because of its solid, pleomorphic areas.
- A 6 mm area within the lesion is grade iii.
- Focal areas are grade 3.
- A poorly differentiated component is also present.
- APPROXIMATELY 30% OF THE TUMOR IS HIGH GRADE (G3).
- On review of further blocks, the tumour is upgraded to grade 3.
- In places the carcinoma becomes poorly differentiated.
- The highest grade observed is 3 of 3.
- There is an abrupt transition to high-grade carcinoma.
- A second, distinct nodule within the mass shows grade III morphology.
- The advancing edge is poorly differentiated (G3).
- 'Overall grade, based on the worst area: 3.'
- Differentiation is heterogeneous and ranges up to grade 3.
- A minor portion (about 10%) meets criteria for grade 3.
- Deeper sections disclose solid sheets of poorly differentiated tumor.
- 'Final histologic grade after consensus review: G3.'
- Some fields are best regarded as high grade.
- Grade 3 features predominate in the central part of the lesion.
- Partly G3.
- The tumor also contains a high-grade invasive component with brisk mitoses and necrosis.
- Recounting of mitoses places the carcinoma in grade 3.
- Elsewhere the tumour is of grade III/III.
- 'NOTE: THE DEEPEST PORTION OF THE TUMOR IS POORLY DIFFERENTIATED.'
- Sections from the periphery show progression to grade 3 carcinoma.
- About half of the neoplasm is poorly-differentiated.
- A small but unequivocal grade 3 focus is seen in block 4.
- The least differentiated areas correspond to G3.
- Admixed high grade carcinoma accounts for one third of the tumour volume.
- The consultant grades this tumor as 3, and we agree.
- Focally, histological grade three is reached.
- In part the tumour shows a low degree of differentiation (G3).
- Additional sampling shows that most of the carcinoma is actually poorly differentiated.
- Areas of gr. 3 tumor are noted.
- For treatment purposes this should be considered a grade 3 carcinoma.
- 'SECONDARY PATTERN: POORLY DIFFERENTIATED, 20%.'
- Marked pleomorphism and frequent mitoses in one region warrant a grade of 3.
- It merges with carcinoma of high histologic grade.
- Scattered nests of poorly diff. carcinoma are also identified.
- 'Revised grading: G3 (poorly differentiated).'
- However, the tumor near the margin is grade 3.
- A subclone with grade 3 histology is evident.
- High-grade transformation is present in several sections.
- The grade rises to III in the larger fragment.
- 'GRADE 3 AREAS: PRESENT.'
- With optimal fixation the entire lesion is seen to be poorly differentiated.
- Zones of dedifferentiation, amounting to grade 3, are observed.
- The remaining 40% of the invasive tumor is grade 3/3.
- There is, in addition, a less differentiated (grade 3) population.
- Differentiation is poor in a substantial part of the tumour.
- 'Maximum grade: III.'
- 'Not all of the tumor is of this grade; a portion is frankly

  high grade.'
- On second look I'd call this grade 3.
- 'Highest grade identified: G3.'
- About 20% of the tumor is poorly differentiated.
- Upgraded to grade III after review of additional sections.
- The invasive carcinoma is high grade in places.
- Focally G3.
- Make that grade three.
- 'FINAL HISTOLOGIC GRADE: 3 OF 3.'
- The deeper part of the tumour shows poor differentiation.
- There is abrupt transition to high-grade invasive carcinoma.
- Some of it is poorly diff.
- Grade ranges up to 3/3.
- 'Worst area: grade 3 (block A4).'
- A second, smaller invasive focus is grade 3.
- Consensus review assigns an overall grade of 3.
- Solid, poorly-differentiated areas make up the remaining third.
- 'GRADE (REVISED): POORLY DIFFERENTIATED.'
- The tumour is heterogeneous, with G3 foci at the advancing edge.
- Minor high grade invasive component noted, approx. 10%.
- Recount of mitoses puts the tumor in the grade 3 category.
- Parts of the carcinoma reach histological grade III.
- 'Secondary pattern: poorly differentiated (G3).'
- Areas of gr. 3 tumor seen.
- Graded by its least differentiated area, this is G3.
- With foci of progression to grade 3 carcinoma.
- The permanent sections show a higher grade, namely 3.
- 'Percent grade 3 tumor: 35%.'
- Centrally the lesion becomes poorly differentiated.
- correction grade should be 3
- 'IN SEVERAL BLOCKS THE CARCINOMA IS POORLY

  DIFFERENTIATED.'
- A distinct nodule within the mass qualifies as grade 3.
- Degree of differentiation is poor in part (G3).
- For treatment purposes, regard this as a grade 3 cancer.
- Admixed high-grade (grade 3) invasive tumor is identified.
- Levels reveal grade iii morphology not seen on the first cuts.
- 'Grading of the dominant nodule: G 3.'
- Much of the tumor, however, is high grade.
- Locally, zones of little differentiated carcinoma (grade 3) are observed.
- Second reader scores it as grade 3, and I agree.
- 'Additional finding: poorly differentiated carcinoma, focal.'
- The grade above reflects the predominant pattern; the remainder is grade 3.
- Maximum tumour grade = III/III.
- There's also a patch of frankly grade 3 tumor near the margin.
- Sheets of pleomorphic cells with brisk mitoses warrant a grade 3 designation.
- 'Histologic grade, other component: 3 (high).'
- At least one section shows unequivocal grade-3 invasive disease.
- Tumor is partly of the third histological grade.
- 'NB: focal loss of differentiation, amounting to G3.'
- Approximately 20% of the tumor is high grade.
- On review of further blocks, the overall grade is raised to 3.
- At the advancing edge the tumour becomes poorly differentiated.
- Foci of G3 morphology are identified.
- 'Highest grade present: III.'
- There is abrupt transition to a high-grade carcinoma.
- In places, differentiation is poor.
- THE TUMOR IS UPGRADED TO GRADE 3 OF 3.
- A second, smaller nodule of the same tumor shows grade 3 features.
- The deeper portion consists of solid, poorly differentiated sheets.
- Grading is heterogeneous, reaching G3 in the centre of the lesion.
- A minor high-grade population (about 10%) is noted.
- By the least differentiated area, this is a grade 3 tumour.
- Consensus review assigns histologic grade III/III.
- Some sections merit a grade of 3.
- Partly low differentiated (G3).
- WITH FOCAL PROGRESSION TO HIGH GRADE.
- Marked pleomorphism and brisk mitoses in one block amount to grade three.
- About one third of the carcinoma is poorly-differentiated.
- 'Final grade after examination of the entire lesion: G3.'
- 'Note: the permanent sections are of higher grade (grade 3) than stated above.'
- Admixed grade III carcinoma is seen.
- The worst pattern corresponds to grade 3.
- GRADE 3 AREAS COMPRISE 30% OF TUMOR VOLUME.
- Elsewhere the neoplasm shows a high histological grade of malignancy.
- A discrete 6 mm focus qualifies as grade 3.
- Repeat mitotic counting moves the tumour into the grade 3 category.
- The spectrum extends to frankly poorly differentiated carcinoma.
- 'Secondary grade: 3.'
- Zones of dedifferentiation (G3) are evident.
- For treatment purposes the tumor should be regarded as high grade (grade 3).
- The consultant pathologist grades the whole lesion as 3/3.
- SCATTERED NESTS ARE POORLY DIFFERENTIATED (GRADE III).
- While much of the tumor is lower grade, a grade 3 clone is clearly present.
- Additional levels disclose high-grade invasive tumour.
- 'Degree of differentiation in the peripheral part: poor.'
- Up to gr. 3 in areas.
- The grade has been revised to poorly differentiated.
- Blocks 4 and 5 contain tumor of the highest grade on the three-tier scale.
- Islands of G-3 carcinoma lie next to the necrotic area.
- High-grade transformation is present.
- Most of the subsequently embedded tumour is, however, grade 3.
- 'HISTOLOGIC GRADE (REASSESSED): 3.'
- Locally the picture is that of a scarcely differentiated carcinoma, G3.
- A component of third-degree histological malignancy (grade III) coexists.
- The portion nearest the margin is not low or intermediate grade but high grade.
- Grade 3 morphology cannot be overlooked in several fields and determines the overall grade.
- APPROXIMATELY 20% OF THE TUMOR IS HIGH GRADE.
- On review of further sections, the tumour is upgraded to grade 3.
- The deep portion of the lesion is poorly differentiated (G3).
- 'Highest grade present: 3 of 3.'
- Foci of grade III carcinoma are seen at the advancing edge.
- In places the tumour shows poor differentiation.
- A second, smaller nodule is histologic grade 3.
- 'Final grade after consensus review: G3.'
- Grading is heterogeneous, ranging up to grade 3.
- WITH POORLY DIFFERENTIATED AREAS.
- A minor solid component meets the criteria for grade 3.
- Repeat mitotic counting places this carcinoma in grade 3.
- About one third of the neoplasm is poorly differentiated.
- High-grade transformation is identified in two blocks.
- The overall grade is best regarded as III/III.
- Focally, the tumor progresses to a high-grade (grade 3) pattern.
- 'Note: the grade stated above should read 3.'
- Sheets of poorly differentiated carcinoma occupy the centre of the mass.
- 'Worst pattern: poorly differentiated.'
- A G3 subclone accounts for roughly 10% of the tumour volume.
- Additional blocks disclose grade three tumor.
- Some fields are frankly high grade.
- FOCAL GR. 3 COMPONENT NOTED.
- The consultant pathologist assigns grade 3 to the entire lesion, and we agree.
- Differentiation is poor towards the invasive front.
- Admixed high-grade carcinoma is present and should guide management.
- Predominant grade as above; secondary grade 3.
- Parts of the tumour are poorly diff.
- The permanent sections show a higher grade (3) than initially assessed.
- Areas of low differentiation, G3, are also observed.
- Tumor nearest the margin is grade 3/3.
- By the worst-area rule, this is a grade 3 carcinoma.
- It merges with a poorly-differentiated carcinoma of the same type.
- Marked pleomorphism, solid growth and brisk mitoses in one region warrant grade III.
- Grade 3 morphology is seen in 15% of the sampled tumor.
- 'HISTOLOGIC GRADE (REVISED): HIGH, G3.'
- Deeper levels reveal a 4 mm focus of high-grade invasive tumour.
- The remainder of the carcinoma is poorly differentiated.
- Elsewhere the lesion attains grade 3.
- There are scattered poorly differentiated nests, amounting to focal G3.
- The tumour is biphasic in grade, with a distinct grade 3 population.
- Rescoring on better-fixed tissue gives the top grade on the three-tier scale.
- One of the fragments consists entirely of high grade carcinoma.
- For staging and treatment the tumor should be considered poorly differentiated.
- A grade 3 element, although small, is unequivocally present.
- Zones of dedifferentiation (grade III) are evident.
- About 20% of the tumour is high grade (G3).
- On review of further blocks, the tumor is upgraded to grade 3.
- The deepest portion shows grade III morphology.
- FOCALLY GRADE III/III.
- Poor differentiation is evident at the advancing edge.
- The grade ranges up to 3 in the solid areas.
- Additional sections reveal a minor grade 3 population.
- Approximately one third of the lesion is poorly differentiated (grade 3).
- Parts of the tumour meet the criteria for grade three.
- 'Worst area: G3.'
- WITH FOCI OF HIGH GRADE CARCINOMA.
- The tumor is heterogeneous, and its least differentiated regions are grade 3.
- A repeat mitotic count raises the histologic grade to III.
- Sheets of poorly differentiated tumour cells make up the centre of the mass.
- 'Grade 3 component: present (15%).'
- Some nodules are best graded as 3.
- Progression to a high-grade invasive tumour is seen in block 4.
- The final grade, based on the whole specimen, is G3.
- HOWEVER, SEVERAL FIELDS ARE POORLY DIFFERENTIATED.
- Elsewhere the invasive tumour reaches grade 3.
- There are admixed zones of low differentiation (G3).
- For treatment purposes the carcinoma should be regarded as high grade.
- A discrete 6 mm area of grade 3 carcinoma lies within the main lesion.
- Deeper levels show that most of the tumor is actually poorly differentiated.
- Partly gr. 3.
- The peripheral part is less well differentiated, amounting to grade III.
- 'HISTOLOGIC GRADE REVISED: 3 (POORLY DIFFERENTIATED).'
- High-grade transformation is identified in two sections.
- Up to 40% of the invasive component shows G3 features.
- The consultant grades this tumour as 3/3, and we agree.
- Small clusters with marked pleomorphism and brisk mitoses qualify as grade 3.
- 'Secondary pattern: poorly differentiated.'
- A subclone of third-degree histological malignancy (G3) is noted.
- GRADE 3 AREAS ACCOUNT FOR LESS THAN 10% OF TUMOR VOLUME.
- Differentiation is poor in the portion nearest the margin.
- Note that the larger fragment contains high grade invasive tumor.
- The remaining tissue, since submitted, is grade 3 throughout.
- Not all of the tumour is of this grade; a portion is grade 3.
- Dedifferentiation to G III is observed regionally.
- 'Scattered areas are poorly

  differentiated, in keeping with grade 3.'
- Approximately 30% of the carcinoma is high grade (G3).
- On review of additional sections, the overall grade is 3.
- The tumour becomes poorly differentiated at the advancing edge.
- Grade III areas are seen in the deeper blocks.
- 'Highest histologic grade: 3 of 3.'
- In places the lesion is G3.
- The tumor is upgraded to grade 3 after a formal mitotic count.
- A second, morphologically distinct nodule is poorly differentiated.
- FOCI OF GRADE III/III CARCINOMA ARE IDENTIFIED.
- Grading is heterogeneous, reaching grade 3 centrally.
- Solid sheets of poorly differentiated carcinoma make up about a quarter of the mass.
- The least differentiated portion corresponds to G3.
- 'Note: the consensus grade for the whole tumor is high (grade 3).'
- A minor high grade invasive component (10%) is noted.
- Some fields show poor differentiation.
- Partly of low differentiation (G3).
- The permanent sections show a grade three tumor throughout.
- Progression to grade 3 is evident in one block.
- Much of the remaining tumour is, however, poorly differentiated.
- Focally poorly diff. (gr. 3).
- THE INVASIVE FRONT IS HIGH GRADE.
- Elsewhere, marked pleomorphism and brisk mitoses warrant a grade of 3.
- The consultant assigns histological grade III, with which we agree.
- Admixed grade 3 carcinoma accounts for 40% of tumor volume.
- A 6 mm focus meets the criteria for grade 3.
- For treatment purposes, the neoplasm should be regarded as high-grade.
- Differentiation ranges down to poor in several sections.
- 'Final grade after complete embedding: G3.'
- Also present is a subclone with grade 3 morphology.
- Areas of dedifferentiation to a high-grade (grade 3) carcinoma are observed.
- The larger of the invasive foci is grade 3/3.
- GRADE REVISED TO 3 (POORLY DIFFERENTIATED).
- Towards the deep margin the carcinoma is of the third grade of malignancy.
- Roughly half of the lesion shows poorly-differentiated histology.
- 'Secondary pattern: grade 3.'
- Rescoring in better-fixed tissue places this tumor in the grade 3 category.
- Small nests of high-grade carcinoma are scattered within it.
- It merges with a less differentiated carcinoma, grade III.
- Maximum grade is G3, seen in two of eight slides.
- Grade 3 features are present, albeit focally.
- The grade given above reflects the superficial part only; the bulk is poorly differentiated.
- With zones of poor histological differentiation (Grade 3).
- An undifferentiated-appearing area, graded as 3, occupies the periphery.
- PORTIONS OF THE NEOPLASM ARE HISTOLOGIC GRADE 3.
- Departmental review concluded that all of the invasive tumour is high grade.
- Of note, up to 15% of the carcinoma qualifies as poorly differentiated (G3).
- A poorly differentiated component makes up about 20% of the tumor.
- HIGH-GRADE CARCINOMA IS ALSO PRESENT.
- On review of further blocks the tumour is upgraded to G3.
- A second, smaller nodule is histologic grade III.
- 'Final grade, based on the worst area: 3 of 3.'
- There is abrupt transition to a high grade component.
- In places the lesion is only poorly differentiated.
- Grading is heterogeneous, reaching G3 centrally.
- Approximately one third of the carcinoma meets criteria for grade 3.
- 'Correction: the histologic grade should read 3.'
- Solid sheets of markedly pleomorphic cells, amounting to grade three disease, are seen in two sections.
- 'Highest grade identified: poorly differentiated (G3).'
- The deeper portion is of high histological grade.
- Consensus review assigns an overall grade of III/III.
- A minor (5-10%) grade 3 population is noted.
- Elsewhere it progresses to poorly differentiated carcinoma.
- After a repeat mitotic count, the tumor qualifies as grade 3.
- The appearances range up to high grade.
- The additional sections disclose a less differentiated clone, graded as 3.
- For treatment purposes this should be regarded as a high-grade tumour.
- Tumor near the margin is poorly diff.
- Most of the remaining tumor is grade III.
- 'Note: areas of dedifferentiation (grade 3) are included.'
- The consultant considers the entire neoplasm poorly differentiated, and we concur.
- 'Component B (30%): G3.'
- High-grade transformation has occurred within the invasive tumor.
- Zones with a low degree of differentiation (G3) are found.
- GRADE 3 AREAS COMPRISE ROUGHLY HALF OF THE LESION.
- One block shows carcinoma that is frankly high grade.
- Because the least differentiated part determines the grade, grade 3 is assigned.
- Admixed poorly-differentiated elements are evident.
- The grade given above underestimates the lesion, which is grade 3 on permanent sections.
- Locally, malignancy grade III.
- A separate invasive focus shows poor differentiation and brisk mitotic activity.
- 'Revised histological grade: high.'
- It merges with a gr. 3 carcinoma of the same type.
- Although predominantly lower in grade, it contains an unequivocal grade 3 region.
- The satellite nodules are G3.
- Some fields would be scored as grade 3 (of 3).
- 'TUMOR IS FOCALLY POORLY

  DIFFERENTIATED.'
- Better-fixed tissue shows the carcinoma to be of the highest grade on the three-tier scale.
- A 6 mm high-grade invasive area lies within the main mass.
- 'Also seen: grade iii tumour, approx. 15%.'
- Differentiation is largely lost toward the center, corresponding to grade 3.
- Regraded at the multidisciplinary meeting as poorly differentiated.
- The infiltrating front warrants a designation of G3.
- Up to 40% is high grade by WHO criteria.
- There are, in addition, scattered nests of poorly differentiated tumor.
- Maximum grade = 3.
- Sampling of the rest of the mass raises the grade to three.
- Its larger part is, however, of third-grade histology (G3).
- Intratumoral variation is marked, with grade 2 and grade 3 areas side by side.
- A poorly differentiated portion cannot be ignored and is estimated at a quarter of the volume.
- pT category is unaffected, but the grading is now G 3.
- The carcinoma in the last two cassettes is HIGH GRADE (3/3).
- APPROXIMATELY 20% OF THE TUMOR IS POORLY DIFFERENTIATED (G3).
- At the advancing edge the carcinoma becomes high grade.
- The deeper portion shows grade III morphology.
- There is an abrupt transition to high-grade carcinoma in several sections.
- 'Highest histologic grade observed: 3 of 3.'
- Solid sheets of markedly pleomorphic cells, amounting to grade 3, occupy a third of the lesion.
- The tumour is heterogeneous and ranges up to grade 3.
- After a repeat mitotic count, the tumor is upgraded to grade 3.
- Graded by its least differentiated area, the carcinoma is G3.
- A minor high-grade component (about 10%) is identified.
- Consensus review assigns a final grade of III.
- Elsewhere the neoplasm is poorly-differentiated.
- PORTIONS OF THE CARCINOMA ARE HIGH GRADE.
- Foci of dedifferentiation corresponding to grade 3 are noted.
- The central nodule meets the criteria for histological grade 3.
- Additional sections reveal predominantly poorly differentiated carcinoma.
- 'Grade distribution: 70% as above, 30% G3.'
- Some fields are best classified as grade three.
- The invasive tumor nearest the margin is grade 3/3.
- 'Note: the consultant pathologist considers the entire tumour to be poorly differentiated.'
- WITH AREAS OF POOR DIFFERENTIATION.
- Progression to a grade 3 carcinoma is seen in one block.
- The worst pattern present is high grade (grade 3).
- Admixed grade III carcinoma accounts for nearly half of the tumour volume.
- However, the permanent sections show a grade 3 tumor.
- A distinct clone with high-grade histology is present at the periphery.
- Sectors with a degree of malignancy of G3 are also observed.
- 'REVISED HISTOLOGIC GRADE: 3 (POORLY DIFFERENTIATED).'
- Small nests of poorly diff. carcinoma lie at the deep aspect.
- The grade given above underestimates the lesion, much of which is grade 3.
- Focal G3 areas seen.
- This merges with a less differentiated carcinoma, which is grade 3.
- For treatment planning the tumour should be regarded as high grade, on the basis of its solid component.
- In the remaining tissue, submitted later, the carcinoma reaches grade III.
- A GRADE 3 COMPONENT MEASURING 6 MM IS PRESENT WITHIN THE MASS.
- Atypia and mitotic activity are locally sufficient for a grade of 3.
- The satellite nodule is poorly differentiated.
- Up to 15% of the invasive carcinoma shows high-grade (G3) features.
- Tumor board review changed the grade to G3.
- Zones of third-grade (poorly differentiated) carcinoma are interspersed.
- 'Grade 3 foci: present.'
- Although most of the lesion is of lower grade, an unequivocal grade 3 area is found.
- Towards the necrotic centre, the tumour loses differentiation and qualifies as Gr. 3.
history_only:
- 'CLINICAL HISTORY: {history}.


  FINAL DIAGNOSIS:

  {organ}, biopsy: Benign tissue. Negative for malignancy.'
- 'Clinical details: Previous {history}. New lesion, ?recurrence.

  Specimen: {organ} biopsy.

  Conclusion: Scar tissue only.'
- 'HISTORY: STATUS POST RESECTION OF {history}.

  DIAGNOSIS:

  {organ}, EXCISION:

  - FIBROSIS AND FOREIGN BODY GIANT CELL REACTION.

  - NO TUMOR SEEN.'
- 'Pre-operative diagnosis: {history}

  Post-operative diagnosis: Same


  Pathologic diagnosis:

  {organ}, re-excision: Healing biopsy site. No residual carcinoma.'
- 'Indication: Surveillance after treatment of {history}.


  Diagnosis: {organ}, biopsy - no significant histological abnormality.'
- 'Clinical information

  Outside biopsy reported as {history}.


  Final diagnosis

  {organ}, additional sampling: mild chronic inflammation; no neoplasia.'
- 'Hx: {history}, s/p chemo/XRT.

  Dx: {organ}, bx: treatment-related changes, benign.'
- 'REASON FOR REFERRAL: Known {history}, diagnosed four years ago.

  MATERIAL: {organ}

  OPINION: Non-necrotising granulomatous inflammation. There is no evidence of malignancy.'
- 'Anamnesis: Operated for {history}. Control examination.

  Material: Fragments of {organ}.

  Histopathological diagnosis: Reactive changes without atypia.'
- 'SURGICAL PATHOLOGY REPORT


  Specimen: {organ}, core biopsy

  Clinical history: Patient with {history}; PET-avid focus.


  FINAL DIAGNOSIS

  Organizing inflammation and necrotic fat. No malignant cells identified.'
- 'CLINICAL DATA: {history} (PRIOR ACCESSION).

  MICROSCOPIC DIAGNOSIS: UNREMARKABLE {organ} TISSUE.'
- 'The patient has a history of {history} and now presents with a nodule.


  DIAGNOSIS

  {organ}, nodule, excision: Hyalinized fibrous nodule with calcification, benign.'
- 'Relevant history: {history}, in remission.

  Procedure: Biopsy of {organ}.

  Interpretation: Acute and chronic inflammation. Negative for dysplasia and carcinoma.'
- 'Request form states: "{history}, please exclude relapse".


  Histology: The {organ} has preserved architecture.

  Summary: Normal appearances.'
- "PAST MEDICAL HISTORY: Hypertension; diabetes; {history}.\n\nFINAL PATHOLOGIC DIAGNOSIS:\nA. {organ}, biopsy:\n   Benign cyst with surrounding fibrosis."
- 'Clinical diagnosis: {history}

  Anatomopathological diagnosis: Sample of {organ} with congestion and oedema, free of neoplastic infiltration.'
- 'Background: Completed therapy last year for {history}. Thickening at the operative site.


  Result: {organ}, biopsies x3 - suture granuloma. Recurrent disease is not seen.'
- 'CLINICAL NOTES

  F/U {history}


  MACROSCOPY

  Three tan fragments of {organ}, all embedded.


  DIAGNOSIS

  BENIGN REPARATIVE CHANGES.'
- 'Previous pathology: {history}.

  Current specimen: {organ}.

  Current diagnosis: Stromal fibrosis; no atypical or malignant features.'
- 'Clinical summary:

  1. {history}, treated elsewhere.

  2. Fever and a new mass.


  Final diagnosis:

  {organ}, debridement: Abscess and granulation tissue.'
- 'INDICATION FOR PROCEDURE: H/O {history}. R/O RECURRENCE.   FINAL DIAGNOSIS: {organ}, BIOPSY: BENIGN, WITH FOCAL OLD HEMORRHAGE.'
- 'Clinical question: Is there persistence of the earlier {history}?

  Site: {organ}

  Pathological conclusion: Post-radiation atrophy and sclerosis. Absence of malignancy in the material examined.'
- 'Oncologic history: {history}; surgery followed by adjuvant treatment.


  DIAGNOSIS (slides reviewed in consultation):

  {organ}, follow-up biopsy: Reactive lymphoid aggregates in otherwise normal tissue.'
- 'HISTOPATHOLOGY

  Brief history: K/c/o {history}, post-op case.

  Nature of specimen: Tissue from {organ}.

  IMPRESSION: Features are of chronic non-specific inflammation. No granuloma or malignancy seen.'
- 'Clinical details

  Previous {history}. New lesion ?recurrence.

  Specimen

  {organ} biopsy

  Conclusion

  Scar tissue only.'
- 'PRE-OP DX: {history}

  POST-OP DX: SAME

  PATHOLOGIC DX: {organ}, RE-EXCISION - FIBROSIS AND SUTURE GRANULOMA. NO RESIDUAL TUMOR.'
- 'Indication: surveillance after {history}.

  Result: {organ} sample with mild chronic inflammation and no neoplasia.'
- 'Hx: {history}, s/p resection.

  Dx: {organ}, bx - reactive changes, NEM.'
- 'Dear colleague,

  Thank you for this {organ} biopsy from your patient, who was treated four years ago for {history}. I am pleased to say that the present sections are entirely benign.'
- 'REASON FOR EXAM: Follow-up of {history}

  TISSUE SUBMITTED: {organ}

  INTERPRETATION: Radiation effect. No atypical cells.'
- 'Anamnesis: {history}, operated.

  Material: fragments of {organ}.

  Histopathological diagnosis: Fibrous remodelling without signs of malignancy.'
- "SURGICAL PATHOLOGY REPORT\n\nInformation provided by the requester: \"{history}\"\n\nDIAGNOSIS\nA. {organ}, excision:\n   - Organizing hematoma\n   - No carcinoma identified"
- 'Referring diagnosis: {history}

  Our findings: normal {organ} histology in all the material received today.'
- 'Background: Known {history}, on adjuvant therapy. PET-avid focus.

  Summary: {organ} - non-necrotising granulomas; no tumour seen.'
- 'PERTINENT HISTORY

  1. Hypertension

  2. {history}

  3. Type 2 diabetes


  MICROSCOPIC DIAGNOSIS

  {organ}: NO SIGNIFICANT PATHOLOGIC ABNORMALITY'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} specimen shows only postoperative changes.'
- 'CLINICAL DATA: {history}. SPECIMEN: {organ}. GROSS: Three tan fragments, all embedded. DIAGNOSIS: Benign fibrous tissue with focal calcification.'
- 'Prior pathology (outside institution): {history}.

  Current pathology: {organ}, biopsy - unremarkable tissue.'
- 'Clinical notes: pt had {history} last yr, now thickening at op site

  Macro: {organ} tissue 14 mm

  Micro: foreign body giant cell reaction

  Opinion: benign'
- '== HISTORY ==

  {history}


  == FINAL ==

  {organ}: fat necrosis and old hemorrhage; cancer is not seen.'
- 'Status post neoadjuvant treatment for {history} (clinical information).


  Diagnosis: {organ}, resection: Fibrotic bed with foamy macrophages. No viable neoplastic cells.'
- 'Order comment: personal h/o {history}

  Procedure: {organ} biopsy

  Final result: NEGATIVE. Benign epithelium and stroma.'
- 'ANTECEDENTS: {history}, in complete remission.

  PIECE REMITTED: {organ}.

  ANATOMOPATHOLOGICAL DIAGNOSIS: Nonspecific inflammatory changes. Absence of neoplastic infiltration.'
- 'Oncological history:

  Type: {history}

  Treatment: surgery and chemotherapy


  Histology of present {organ} specimen:

  Granulation tissue. Nothing to suggest recurrence.'
- 'This 67-year-old has a remote diagnosis of {history} and presents with an imaging abnormality.


  IMPRESSION: {organ}, sampling of abnormality: benign cyst.'
- 'CLIN DIAG.....{history}

  SOURCE........{organ}

  PATH DIAG.....ACUTE AND CHRONIC INFLAMMATION, TUMOR-FREE'
- 'Request form states: {history}, completion surgery.


  HISTOLOGY REPORT

  The {organ} tissue has been embedded in full. It shows healing biopsy site changes and is clear of disease.'
- 'Problem list (imported from chart): {history}; anemia; reflux.


  Pathologist''s diagnosis: {organ}, biopsy - within normal limits.'
- 'Relevant previous results

  {history} (six years ago)


  This episode

  {organ}, excision biopsy: hamartoma, completely excised.'
- 'I. Clinical summary

  Patient followed for {history}.

  II. Specimen

  {organ}

  III. Diagnosis

  Hyalinized nodule. Malignant cells absent.'
- 'Why the test was done: You were previously treated for {history}.

  What we examined: A small piece of {organ}.

  What we found: Healthy tissue and some scarring. There is no cancer in this sample.'
- 'INTRAOPERATIVE CONSULTATION AND FINAL REPORT

  Surgeon''s history: {history}.

  Frozen section: {organ}, benign.

  Permanent sections: Confirm frozen section; reactive fibrosis.'
- 'c/o pain x 2 months. K/C/O {history}, post-op, post-RT.

  Nature of specimen: {organ} biopsy

  Impression: Features are of chronic non-specific inflammation. No e/o malignancy.'
- 'DIAGNOSIS (CLINICAL): {history}

  DIAGNOSIS (HISTOLOGICAL): {organ} with ischaemic and reparative change only.'
- 'Presenting complaint: fever and a mass. Past medical history includes {history}.


  FINAL PATHOLOGICAL DIAGNOSIS

  {organ}, debridement: Abscess. Cytokeratin stain negative for occult tumor.'
- 'Study protocol: 12-month follow-up biopsy

  Diagnosis at enrolment: {history}

  Site: {organ}

  Central read: benign, treatment-related atrophy'
- 'Clinical: R/O recurrent {history}.


  {organ}, BIOPSY:

  -- BENIGN, WITH STROMAL ELASTOSIS.

  -- MULTIPLE DEEPER LEVELS EXAMINED.'
- 'Motive of the examination: control in a patient with earlier {history}.

  Conclusion: {organ} tissue of conserved architecture, without suspicious elements.'
- 'Specimen(s) received: {organ}, scar revision

  ICD-10 / history: Z85 - {history}


  Final Diagnosis(es):

  Mature cicatrix with hemosiderin deposition. Negative for dysplasia and carcinoma.'
- 'Clinical details: Previous {history}. New thickening, ?recurrence.

  Diagnosis: {organ}, core biopsy - scar tissue only.'
- 'HISTORY: S/P RESECTION OF {history}.

  DIAGNOSIS: {organ}, RE-EXCISION: POSTOPERATIVE CHANGES. NO RESIDUAL TUMOR.'
- 'Indication: Surveillance after {history}.

  Specimen: {organ}

  Conclusion: Normal histology.'
- 'Pre-operative diagnosis: {history}

  Post-operative diagnosis: Same


  Pathologic diagnosis:

  {organ}, excision: Fibrosis and chronic inflammation.'
- 'Clinical information: Outside biopsy reported as {history}.

  Final diagnosis: {organ}, repeat biopsy: No neoplasm identified.'
- 'Reason for referral: {history}, treated three years ago.

  Microscopy: Bland epithelium and stroma.

  Opinion: Benign {organ} tissue.'
- 'Hx: {history}

  Dx: {organ}, bx: reactive changes, neg for tumor.'
- 'CLINICAL DATA

  {history}; completed radiotherapy.


  HISTOPATHOLOGICAL DIAGNOSIS

  {organ}: radiation effect, without evidence of malignancy.'
- 'The patient has a history of {history} and presents with a new nodule.


  DIAGNOSIS: {organ}, needle biopsy: Fat necrosis and foreign body reaction.'
- 'Anamnesis: Status post {history}.

  Material: Biopsies of the {organ}.

  Assessment: Mild nonspecific inflammation. No indication of malignancy.'
- 'SPECIMEN: {organ}

  RELEVANT HISTORY: {history}

  RESULT: UNREMARKABLE TISSUE.'
- 'Clinical summary: Known {history}. PET-avid focus on follow-up.

  Interpretation: {organ}, biopsy: Non-necrotizing granulomas; no carcinoma.'
- 'Request form states: ''{history}, check previous operation site''.

  Report: The {organ} sample shows suture granuloma and is otherwise normal.'
- 'PAST MEDICAL HISTORY: Hypertension, diabetes, {history}.

  FINAL PATHOLOGIC DIAGNOSIS:

  A. {organ}, biopsy:

  - Benign.

  - No atypia.'
- 'Prior pathology: {history}.

  Current specimen: {organ}, excision.

  Current diagnosis: Organizing hematoma.'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} biopsy contains only inflamed fibrous tissue.'
- 'CLINICAL NOTES: {history} IN REMISSION.

  MACROSCOPY: THREE CORES OF {organ}.

  SUMMARY: NO SIGNIFICANT ABNORMALITY.'
- 'Background: {history}, excised with clear margins at another hospital.


  Histological diagnosis: {organ}, scar revision - mature collagenous scar.'
- 'History/Impression: {history}, r/o recurrent disease

  Microscopic diagnosis: {organ}, biopsy: Granulation tissue. Recurrence is not identified.'
- 'Referring diagnosis: {history}.

  Our diagnosis on the present material ({organ}): benign hyperplasia without atypia.'
- 'Clinical: 67-year-old, five years out from {history}.

  FINAL: {organ}, sampling: Within normal limits.'
- 'ONCOLOGICAL HISTORY:

  1. {history}

  2. Adjuvant chemotherapy, completed

  DIAGNOSIS:

  1. {organ}, biopsy: Therapy-related changes; tumour-free.'
- 'Information provided by the clinician: {history}, operated on last year.

  Diagnostic conclusion: Fragments of {organ} with fibrosis, free of neoplasia.'
- 'Reason for procedure: abnormal imaging in a patient with earlier {history}.

  Findings: {organ}, core biopsy: benign parenchyma with dystrophic calcification.'
- 'CLINICAL DIAGNOSIS: {history}

  PATHOLOGICAL DIAGNOSIS: {organ}, BIOPSY: ACUTE AND CHRONIC INFLAMMATION WITH ABSCESS. MALIGNANT CELLS ARE ABSENT.'
- 'Follow-up of {history}. Biopsy taken from the {organ}.


  Conclusion

  Benign reactive changes only.'
- 'Patient history: h/o {history}, now with pain and swelling.

  Gross: Tan tissue, 1.2 cm.

  Diagnosis: {organ}: Simple benign cyst.'
- 'SURGICAL PATHOLOGY REPORT

  History - {history} (see earlier report)

  Procedure - completion excision, {organ}

  Diagnosis - healing surgical site; no remaining carcinoma'
- 'Clinical context: Personal history of {history}; risk-reducing surgery.

  Final diagnosis: {organ}, resection: No pathologic alteration.'
- 'PREVIOUS HISTOLOGY: {history}.

  THIS SPECIMEN: {organ}, BIOPSY.

  DIAGNOSIS: HYALINISED STROMA WITH HAEMOSIDERIN. NIL SINISTER.'
- 'Antecedents: {history}.

  Sample: {organ}.

  Anatomopathological diagnosis: Chronic inflammatory process. Absence of malignancy.'
- 'Clinical history and indication:

  Treated {history}. Rising serum marker.


  Final report:

  {organ}, multiple biopsies: all benign.'
- 'Problem list: {history} (resolved).

  Tissue submitted: {organ}.

  Impression: Focal fibrosis, no dysplasia or carcinoma.'
- 'Brief history: Diagnosed in 2016 with {history}.

  DIAGNOSIS AFTER MICROSCOPY: {organ}, excisional biopsy: Inflammatory nodule, non-neoplastic.'
- 'CLIN. INFO: F/U {history}. SUSPICIOUS AREA NEAR CLIPS.

  DIAG.: {organ} - GIANT CELL REACTION TO SURGICAL MATERIAL. NO TUMOUR SEEN.'
- 'CLINICAL HISTORY: {history}.


  FINAL DIAGNOSIS:

  {organ}, biopsy: Benign tissue. No malignancy identified.'
- 'Clinical details: Previous {history}. ?Recurrence.

  Specimen: {organ} biopsy.

  Conclusion: Scar tissue only.'
- 'HISTORY: S/P RESECTION FOR {history}.

  DIAGNOSIS: {organ}, RE-EXCISION - FIBROSIS AND SUTURE GRANULOMA. NEGATIVE FOR TUMOR.'
- 'Indication: Surveillance after {history}.


  Pathologic diagnosis:

  A. {organ}, biopsy:

  - No significant histopathologic abnormality.'
- 'PRE-OPERATIVE DIAGNOSIS: {history}

  POST-OPERATIVE DIAGNOSIS: Same

  FINAL PATHOLOGIC DIAGNOSIS: {organ}, excision: benign reactive changes.'
- 'Clinical information: {history}, treated five years ago. New nodule.

  Microscopy: Fibrous tissue with lymphocytes.

  Diagnosis: {organ}: chronic inflammation.'
- 'Reason for procedure: h/o {history}

  Tissue: {organ}

  Dx: Benign, no atypia.'
- 'Anamnesis: Status after {history}.

  Material: Biopsy of the {organ}.

  Histological finding: Regular tissue without signs of malignancy.'
- 'SURGICAL PATHOLOGY REPORT

  Clinical data: Outside biopsy reported as {history}.

  DIAGNOSIS

  {organ}, additional sampling: Biopsy site changes only.'
- 'The patient has a history of {history} and presents with an abnormal scan.


  FINAL DIAGNOSIS: {organ}, core biopsy: Non-necrotizing granulomas; no neoplasm.'
- 'CLINICAL NOTES

  Known {history}, post radiotherapy.

  SUMMARY

  {organ} biopsy - radiation change, no evidence of recurrence.'
- 'Relevant past history: {history}.

  Nature of specimen: {organ}, incisional biopsy.

  Impression: Non-specific inflammatory pathology.'
- 'Hx: {history}. R/O recurrence.

  FINAL DX: {organ}, bx: fat necrosis and fibrosis.'
- 'Referral diagnosis: {history}.

  Specimen received: {organ}.

  Histopathological diagnosis: Normal histology.'
- 'CLINICAL SUMMARY: 67-year-old with remote {history}, now with a PET-avid focus.

  INTERPRETATION: {organ}, needle biopsy: Organizing abscess. Carcinoma is not seen.'
- 'Background: {history} (completely excised).

  Current specimen: {organ}, scar.

  Opinion: Foreign body giant cell reaction; benign.'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} sample shows only fibrosis and mild inflammation.'
- 'PRIOR PATHOLOGY: {history}.


  PRESENT DIAGNOSIS:

  1. {organ}, BIOPSY: UNREMARKABLE TISSUE.

  2. {organ}, SECOND SITE: UNREMARKABLE TISSUE.'
- 'Request form states: "{history}, follow-up".

  Macroscopy: Three fragments from the {organ}.

  Diagnosis: Within normal limits.'
- 'Oncologic history: {history}; chemotherapy completed last year.

  Final diagnosis: {organ}, biopsy: Therapy-related changes. No tumor cells.'
- 'Specimen: {organ}, excision

  Clinical history and indication:

  {history}


  Diagnosis:

  Benign cyst with surrounding fibrosis.'
- 'CLINICAL DIAGNOSIS: {history}.

  MICROSCOPIC DIAGNOSIS: {organ} TISSUE WITH CONGESTION AND EDEMA, FREE OF NEOPLASIA.'
- 'PMH: hypertension, diabetes, {history}.

  Procedure: {organ} biopsy.

  Result: Benign hyperplasia without atypia.'
- 'Clinical context: Annual review of a patient operated on for {history}.

  CONCLUSION: Fragments of {organ} with cicatricial changes. Absence of tumoral proliferation.'
- 'History provided by surgeon: {history} with a close margin.

  DIAGNOSIS: {organ}, new margin: Granulation tissue. No residual carcinoma.'
- 'INDICATIONS: Thickening at the site of earlier {history}.

  FINDINGS: Dense collagen and hemosiderin.

  FINAL: {organ}, biopsy - healed surgical site.'
- 'Brief history - {history}, in remission.

  Site - {organ}.

  Final impression - Negative for dysplasia or malignancy.'
- 'Patient previously diagnosed elsewhere with {history} (slides not available).

  Our diagnosis on the present {organ} specimen: benign inflammatory changes.'
- 'CLINICAL: {history} in the past; calcifications on imaging.

  DIAGNOSIS: {organ}, cores: Dystrophic calcification in benign stroma.'
- 'Reason for referral:

  Follow-up case of {history}.

  Gross:

  Grey-white bits from {organ}.

  Impression:

  No evidence of malignancy in the sections studied.'
- 'Problem list: {history}; anemia.


  PATHOLOGY RESULT

  {organ}, sampling: Reactive epithelium, benign.'
- 'HISTOPATHOLOGY

  Clinical particulars: Treated {history}. Suspicious area sampled.

  Diagnostic summary: {organ} - inflammation and repair only.'
- 'Preop dx: {history}, status post neoadjuvant therapy.

  Final dx: {organ}, resection: Fibrotic bed with foamy macrophages. No viable tumor.'
- 'Antecedents: {history}.

  Sample: {organ}.

  Anatomopathological diagnosis: Chronic non-specific inflammation, without neoplastic lesion.'
- 'CLINICAL IMPRESSION: Possible recurrent {history}.

  FINAL DIAGNOSIS: {organ}, EXCISIONAL BIOPSY: ORGANIZING HEMATOMA.'
- 'History of present illness: The patient underwent surgery for {history}. She has been well since.

  Diagnosis: {organ}, biopsy: Benign parenchyma and stroma.'
- 'Previous histology: {history}.

  This specimen: {organ}, repeat biopsy.

  Report: There is mild fibrosis. Nothing neoplastic is present.'
- "Submitted with a history of {history}.\n\n*** DIAGNOSIS ***\n{organ}, biopsy:\n   Acute and chronic inflammation.\n   Negative for carcinoma."
- 'Clinical indication / ICD: Personal history of malignant neoplasm ({history}).

  Diagnosis: {organ}: no diagnostic abnormality.'
- 'CLINICAL HISTORY

  {history}

  SPECIMEN

  {organ}

  DIAGNOSIS

  Benign fibrous nodule'
- 'Notes from clinician: {history} three years back, now pain and swelling.

  HPE diagnosis: {organ} - suppurative inflammation. No atypical cells.'
- 'Study protocol biopsy. Qualifying diagnosis at enrollment: {history}.

  Diagnosis for this time point: {organ}, benign tissue only.'
- 'CASE HISTORY: {history}, DISEASE-FREE FOR 8 YEARS.

  FROZEN SECTION: BENIGN.

  PERMANENT DIAGNOSIS: {organ}, HYALINIZED SCAR.'
- 'Clinical statement: Condition following treatment of {history}.

  Assessment: Tumour-free {organ} tissue with slight scarring.'
- 'Pertinent history: {history}. Risk-reducing surgery.

  Final diagnosis:

  {organ}, resection: Age-related changes; no in situ or invasive neoplasm.'
- 'Hx of {history}, lesion seen on f/u CT. Diagnosis: {organ}, biopsy: necrotizing granuloma with fungal forms, negative for malignancy.'
- 'REASON FOR EXAM: Restaging of {history}.

  SOURCE: {organ}.

  PATHOLOGIST''S DIAGNOSIS: Benign tissue with focal hemorrhage.'
- 'Clinical history:

  1. {history}, resected.

  2. Indeterminate {organ} lesion.

  Diagnosis:

  {organ} lesion, excision: Hemangioma.'
- 'Information supplied: Earlier specimen showed {history}. Please exclude residual disease.

  Comment and diagnosis: The {organ} tissue is all embedded and is entirely benign.'
- 'Admitting diagnosis: {history}, by history.

  Operation: Biopsy of {organ}.

  Tissue diagnosis: Reactive lymphoid aggregates. No epithelial lesion.'
- 'CLINICAL HISTORY: {history}.

  FINAL DIAGNOSIS:

  {organ}, biopsy: Benign tissue. Negative for malignancy.'
- 'Hx: {history}, s/p resection.

  Dx: {organ}, bx - scar only.'
- 'PRE-OP DIAGNOSIS: {history}

  POST-OP DIAGNOSIS: Same

  PATHOLOGIC DIAGNOSIS: {organ}, EXCISION: FIBROSIS. NO TUMOR SEEN.'
- 'Clinical details: Previous {history}. ?Recurrence.

  Specimen: {organ} biopsy

  Conclusion: Inflammatory changes only.'
- 'Reason for exam: Surveillance, {history}

  Result: {organ}, biopsy: No significant pathologic change.'
- Patient had {history} three years ago, now with a new nodule. Today's {organ} biopsy is benign, just scar and some inflammation.
- 'INDICATION: {history}

  INTERPRETATION:

  A. {organ}, CORE: FAT NECROSIS AND FOREIGN BODY REACTION.'
- 'Order diagnosis: {history}

  Specimen source: {organ}

  Diagnostic category: Benign

  Final: Reactive changes.'
- 'History (as per requisition): "{history}"

  Diagnosis: {organ}, re-excision: Prior surgical site changes; no residual carcinoma.'
- 'CLINICAL INFORMATION

  Outside biopsy showed {history}.


  DIAGNOSIS

  {organ}, additional biopsy: Unremarkable tissue.'
- 'Clinical notes: K/C/O {history}, on follow up.

  Impression: Biopsy from {organ} shows chronic nonspecific inflammation. No evidence of malignancy.'
- 'PMH: HTN, DM2, {history}.

  FINAL DX: {organ}, needle bx: neg for tumor.'
- 'Anamnesis: {history}, operated.

  Material: {organ}

  Histological diagnosis: Cicatricial fibrosis, without signs of malignancy.'
- clinical history {history} final diagnosis {organ} biopsy benign tissue with reactive changes no carcinoma
- 'Referring diagnosis: {history}

  Our diagnosis on the submitted {organ} tissue: Non-necrotizing granulomas. No neoplasm.'
- 'CLINICAL DATA: R/O RECURRENT {history}

  MICROSCOPIC DIAGNOSIS: {organ}: SUTURE GRANULOMA.'
- 'Problem list (auto-imported):

  1. {history}

  2. Hypothyroidism

  SURGICAL PATHOLOGY DIAGNOSIS

  {organ}, biopsy: Within normal limits.'
- 'Background: {history}, treated with radiotherapy.

  Summary: {organ} biopsy - radiation effect, no viable tumour.'
- 'Previous pathology: {history}

  Current pathology: {organ}, excision - benign cyst.'
- 'SPECIMEN: {organ}

  HISTORY: {history}; PET-avid focus.

  DIAGNOSIS: Organizing abscess. Malignancy is not identified.'
- 'Clinical: F/U {history}.

  Micro: Bland {organ} tissue with mild fibrosis.

  Diagnosis: Benign.'
- 'Relevant history:

  - {history}

  - Adjuvant chemotherapy completed

  Final diagnosis:

  - {organ}, biopsy

  - Therapy-related changes

  - Negative for dysplasia and carcinoma'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} sample contains only granulation tissue.'
- 'CLIN HX: {history} (DX ELSEWHERE)

  FROZEN SECTION: BENIGN

  FINAL: {organ}, BIOPSY: BENIGN, CONFIRMING FROZEN SECTION.'
- 'The request form gives a history of {history}. Sections of the {organ} show normal architecture.

  DIAGNOSIS: No abnormality detected.'
- 'Oncologic history: {history}, in remission.

  Procedure: Image-guided {organ} biopsy

  Findings and diagnosis: Hyalinized nodule with dystrophic calcification, benign.'
- 'Preoperative impression: {history}, status post neoadjuvant therapy.

  Final diagnosis: {organ}, biopsy away from tumor bed: Normal tissue.'
- 'Clinical summary: {history} five years previously. New thickening at scar.

  Macroscopy: Two cores of {organ}.

  Microscopy: Dense collagen.

  Opinion: Scar tissue; NEM.'
- 'DIAGNOSIS PROVIDED BY CLINICIAN: {history}

  DIAGNOSIS BY PATHOLOGIST: {organ}, BIOPSY - NO PATHOLOGIC ABNORMALITY.'
- 'H/O {history}


  {organ}, BIOPSY:

  -- BENIGN FIBROUS TISSUE.

  -- DEEPER LEVELS EXAMINED.'
- 'Reason for referral: Personal history of {history}; abnormal imaging.

  Report: {organ} sampling shows old haemorrhage and fibrosis. Nothing sinister.'
- 'Clinical context: Patient followed for {history}.

  Examination of: {organ}

  CONCLUSION: Absence of tumoral proliferation. Inflammatory remodeling.'
- 'ICD indication text: {history}

  Part A: {organ}

  Part A diagnosis: Benign, no atypia.'
- History, {history}, new line. Diagnosis, {organ} biopsy, acute and chronic inflammation, negative for carcinoma, period.
- 'Brief history: Margins were close on prior excision for {history}.

  Final Pathologic Diagnosis: {organ}, new margin: Healing wound. Free of tumor.'
- 'CLINICAL DIAGNOSIS: {history}.

  HISTOPATHOLOGICAL DIAGNOSIS: Non-neoplastic {organ} tissue.'
- 'Surgeon''s note: pt w/ {history}, please check for recurrence.

  Path: {organ} bx, reactive lymphoid aggregate, otherwise normal.'
- 'Prior cases on file: {history} (resection).

  THIS ACCESSION

  {organ}, biopsy: Mild chronic inflammation.'
- 'Presenting complaint: Pain. Past illness: {history}.

  Final impression: {organ}, biopsy - necrotising granulomatous inflammation, infective aetiology. No malignancy.'
- 'HISTORY/INDICATIONS: Remote {history}.

  GROSS: Tan fragments of {organ}, all in one cassette.

  FINAL DIAGNOSIS: Benign hyperplastic changes.'
- 'Clinical information: Trial protocol biopsy at 12 months. Entry diagnosis {history}.

  Diagnosis: {organ}: Stromal fibrosis; tumor absent.'
- 'Known {history}, treated. Routine check.

  DIAGNOSIS ({organ}): Histologically unremarkable.'
- 'Clinical history | {history}

  Specimen | {organ}, biopsy

  Final diagnosis | Benign tissue with focal calcification'
- 'COMMENTS FROM ORDERING PROVIDER: {history} last year, new density on CT.

  FINAL REPORT: {organ}, CORES: ORGANIZING HEMATOMA. NEGATIVE FOR NEOPLASM.'
- 'Antecedents: {history}.

  Anatomopathological diagnosis: Fragments of {organ} with preserved structure, negative for neoplastic cells.'
- 'Pertinent history: {history}; slides not available for review.

  Diagnosis:

  1. {organ}, biopsy: Benign.

  2. {organ}, repeat biopsy: Benign.'
- 'Clinical: Status after {history}. Suspicious area.

  Assessment: Tumour-free {organ} tissue with postoperative scarring.'
- 'WHY SENT: {history}, restaging

  TISSUE: {organ}

  PATH DX: Edema and congestion. Keratin stain negative for occult carcinoma.'
- 'CLINICAL

  HISTORY: {history}. FINAL

  DIAGNOSIS: {organ}, biopsy: no evi-

  dence of malignancy.'
- 'This patient carries a diagnosis of {history}. I see none of that here.

  Final diagnosis: {organ}, biopsy, benign with biopsy site changes.'
- 'CLINICAL HISTORY: {history}.

  FINAL DIAGNOSIS:

  {organ}, biopsy: Benign tissue with fibrosis.'
- 'Clinical details: Previous {history}. New lesion on surveillance.

  Diagnosis: {organ}, core biopsy - fat necrosis; no malignancy.'
- 'HISTORY: S/P RESECTION FOR {history}.

  DIAGNOSIS: {organ}, EXCISION: SCAR AND SUTURE GRANULOMA.'
- 'Indication: Follow-up of {history}.


  Conclusion: Normal {organ} tissue.'
- 'Pre-operative diagnosis: {history}

  Post-operative diagnosis: Same

  Pathologic diagnosis: {organ}, excision: Chronic inflammation, negative for tumor.'
- 'Reason for referral: {history} treated in 2016; ?recurrence.

  Opinion: {organ} biopsy showing reactive changes only.'
- 'Hx: {history}

  Dx: {organ}, bx - benign.'
- 'CLINICAL INFORMATION

  Outside biopsy reported as {history}.

  SPECIMEN

  {organ}

  DIAGNOSIS

  No neoplasm in the submitted tissue.'
- The patient was treated three years ago for {history}. The present {organ} biopsy shows only scar tissue and is benign.
- 'Anamnesis: {history}, condition after operation and irradiation.

  Histological finding: {organ} with post-radiation fibrosis, without tumorous structures.'
- 'Clinical data: Known {history}.

  Gross: Three tan cores.

  Final diagnosis: {organ}: Unremarkable parenchyma.'
- 'PERTINENT HISTORY: {history}, IN REMISSION.

  INTERPRETATION: {organ}, NEEDLE BIOPSY: NEGATIVE FOR MALIGNANCY.'
- 'Request form states: "{history}, please exclude relapse".

  Report: {organ} sample with mild nonspecific inflammation. Relapse is not seen.'
- 'Background: {history} (2019).

  Specimen: {organ} nodule.

  Summary: Benign cyst.'
- 'PMH: hypertension, diabetes, {history}.

  FINAL PATHOLOGIC DIAGNOSIS

  A. {organ}, biopsy: Non-necrotizing granulomas.'
- 'Clinical diagnosis: {history}.

  Microscopic diagnosis: {organ}, fragments of benign epithelium and stroma.'
- 'Previous histology: {history}.

  Current histology: {organ}, hyperplasia without atypia.'
- 'CLINICAL NOTES: PET-avid focus in a patient with {history}.

  MACROSCOPY: Two cores, 12 mm.

  MICROSCOPY: Organising abscess.

  CONCLUSION: {organ} - inflammatory lesion.'
- 'Clinical question: Recurrence of {history}?

  Answer: No. The {organ} tissue is benign.'
- "Oncologic history: {history}; chemotherapy completed.\n\nDIAGNOSIS:\n1. {organ}, biopsy:\n - Treatment-related changes.\n - No carcinoma seen."
- 'SURGICAL PATHOLOGY REPORT

  History of {history}.

  Final Diagnosis

  {organ}, wedge excision: Hyalinized nodule, benign.'
- 'Relevant antecedents: {history}.

  Material: {organ} biopsy.

  Anatomopathological diagnosis: Absence of neoplasia.'
- 'CLINICAL: 67 y/o with h/o {history}. DIAGNOSIS: {organ}, BIOPSY: NO SIGNIFICANT PATHOLOGIC ABNORMALITY.'
- 'Reason for procedure: Thickening at the site of former {history}.

  Result: {organ}, foreign body giant cell reaction.'
- 'Submitted diagnosis: {history}

  Our diagnosis on this specimen: {organ}, benign fibrous tissue only.'
- 'Clinical summary:

  - {history}, resected elsewhere

  - New calcifications on imaging

  Pathology:

  - {organ}: dystrophic calcification in benign stroma'
- 'INDICATION FOR SURGERY: RISK REDUCTION AFTER {history}.

  FINAL DIAGNOSIS: {organ}: HISTOLOGICALLY UNREMARKABLE.'
- 'Patient history: Five-year check after {history}.

  Diagnostic summary: {organ} biopsies within normal limits.'
- 'Information from clinician: earlier {history}.

  Assessment: Representative material from the {organ} with no signs of malignancy.'
- 'Clinical impression: Suspect return of {history}.

  Frozen section: Benign.

  Permanent diagnosis: {organ}, organizing hematoma.'
- 'Prior diagnosis (other institution): {history}

  Procedure: Re-excision, {organ}

  Final diagnosis: Healing biopsy site. No residual tumor.'
- 'CLINICAL HISTORY

  Mother had {history}. Patient attends for screening.

  DIAGNOSIS

  {organ}, biopsy: Benign.'
- 'Referred with a mass, having had {history} some ten years earlier.


  HISTOLOGY

  Sections of {organ} show a hamartoma. There is no atypia.'
- 'Problem list: {history}; anemia.

  Tissue submitted: {organ}.

  Impression: Vascular congestion and edema, otherwise normal.'
- 'DX PROVIDED ON REQUISITION: {history}

  PATHOLOGIST''S DX: {organ}, CORES - BENIGN, WITH FOCAL ATROPHY.'
- 'Clinical context: On adjuvant therapy for {history}.

  Findings: The {organ} sample contains reactive epithelium.

  Conclusion: Non-neoplastic.'
- 'Brief history: {history}, pT1 N0, operated last year.

  Histopathological diagnosis: {organ}, granulation tissue.'
- 'Nature of specimen: {organ} biopsy

  Clinical particulars: k/c/o {history}, post treatment

  Impression: No evidence of malignancy in the sections studied.'
- 'HISTORY/INDICATIONS: Remote {history}. Now fever and a mass.

  DIAGNOSIS: {organ}, debridement: Acute inflammation with fungal organisms.'
- 'Status post therapy for {history}.

  FINAL DIAGNOSIS: {organ}, mapping biopsies (A-F): All benign.'
- 'Clinical: {history} in the past.

  Macro: Grey fragment, 8 mm.

  Micro: Bland spindle cells, no mitoses.

  Diagnosis: Leiomyoma, {organ}.'
- 'REASON FOR EXAM: RULE OUT RECURRENT {history}.

  RESULT: {organ} TISSUE, FREE OF TUMOR.'
- 'Case background

  The chart documents {history}; those slides were not available to us.

  Diagnosis

  {organ}, sampling: Stromal fibrosis and hemosiderin deposition.'
- 'Referring physician''s note: survivor of {history}, indeterminate lesion on MRI.

  Pathological conclusion: Hemangioma of the {organ}.'
- 'Clinical history and diagnosis: {history}.

  Final microscopic diagnosis: {organ}, biopsy - reactive lymphoid aggregates; cytokeratin stain negative.'
- 'Past illness: {history}.

  Present specimen: {organ}.

  Judgement: No malignant findings.'
- 'Study protocol biopsy, month 12. Entry diagnosis: {history}.

  Central pathology read: benign {organ} tissue.'
- 'CLINICAL DETAILS

  Prev {history}. Nodule near clips.


  COMMENT AND DIAGNOSIS

  {organ}: post-surgical change only. Nothing to suggest recurrent disease.'
- 'Preop dx: Personal history of {history}.

  Operation: Biopsy of {organ}.

  Final: Old infarct with scarring; negative for dysplasia or carcinoma.'
- 'Medical record excerpt: "{history}, completely excised."

  Today''s examination of the {organ}: benign metaplasia and slight chronic inflammation.'
- 'Clinical details: Previous {history}. New lesion, ?recurrence.

  Specimen: {organ} biopsy

  Conclusion: Scar tissue only.'
- 'HISTORY: Status post resection of {history}.

  DIAGNOSIS: {organ}, RE-EXCISION - PRIOR SURGICAL SITE CHANGES. NO RESIDUAL TUMOR.'
- 'Indication: Surveillance after {history}.


  Pathologic diagnosis

  {organ}: No significant abnormality.'
- 'Pre-operative diagnosis: {history}

  Procedure: Excision, {organ}

  Final pathologic diagnosis: Fibrosis and chronic inflammation.'
- 'Hx: {history}, s/p XRT.

  Dx: {organ}, bx - radiation change, benign.'
- 'CLINICAL INFORMATION

  {history}, treated four years ago.


  MACROSCOPY

  Three cores of {organ}.


  DIAGNOSIS

  Reactive changes; no neoplasia.'
- 'Reason for referral: Known {history}. Separate nodule on imaging.

  Histological diagnosis: {organ} - non-necrotising granulomas.'
- 'The patient has a history of {history}.


  FINAL DIAGNOSIS

  A. {organ}, core biopsy:

  - Fat necrosis.

  - No atypia.'
- 'Clinical data: Outside biopsy reported as {history}.

  Diagnosis (current material): Unremarkable {organ} tissue.'
- 'PMH: hypertension; diabetes; {history}.

  SPECIMEN: {organ}

  INTERPRETATION: Benign cyst.'
- 'Anamnesis: Operated for {history}. Control biopsy.

  Material: {organ}

  Conclusion: Without signs of malignancy.'
- 'REQUEST FORM STATES: ''{history}, please exclude relapse''.

  REPORT: {organ} with mild chronic inflammation only.'
- 'Background: {history}, in remission.


  Summary: {organ}, biopsy - within normal limits.'
- 'CLINICAL DIAGNOSIS: {history}

  HISTOPATHOLOGICAL DIAGNOSIS: Suture granuloma, {organ}.'
- 'Relevant history: {history}; chemotherapy completed. PET-avid focus.

  Final diagnosis: {organ}, needle biopsy: Organizing abscess.'
- 'Prior pathology: {history}.

  Present specimen: {organ}, excision.

  Result: Benign fibrous nodule.'
- 'Clinical notes: F/U {history}.

  Micro: Sections show {organ} with preserved architecture.

  Diagnosis: Normal histology.'
- 'SURGICAL PATHOLOGY REPORT

  History: 67-year-old with remote {history}.

  Diagnosis:

  1. {organ}, biopsy: Hyalinized stroma with dystrophic calcification.'
- 'Oncological history: {history}.

  Question: Local recurrence?

  Answer: No. The {organ} sample shows postoperative fibrosis.'
- 'INDICATION FOR PROCEDURE: H/O {history}


  FINAL DX: {organ} - BENIGN, NO CARCINOMA IDENTIFIED.'
- 'Clinical summary: {history} excised last year, now thickening at the scar.

  Opinion: {organ} - foreign body giant cell reaction.'
- 'Referring diagnosis: {history} (treated).

  Tissue submitted: {organ}.

  Microscopic diagnosis: Hyperplasia without atypia.'
- 'Patient previously diagnosed with {history} at another institution.

  DIAGNOSIS ON THIS SPECIMEN: Benign {organ} parenchyma.'
- 'Clinical context

  Antecedent of {history}.

  Anatomopathological diagnosis

  Fragments of {organ} with nonspecific inflammatory changes, free of neoplasm.'
- 'HISTORY/IMPRESSION: {history}; rule out recurrent disease.

  GROSS: Two tan fragments.

  DIAGNOSIS: {organ}: Granulation tissue.'
- 'Clinical: {history}, post neoadjuvant therapy.

  Diagnosis: {organ}, biopsy: Treatment-related fibrosis. No viable tumour cells.'
- 'Problem list: {history}.


  Pathology findings: {organ}, targeted biopsy - benign vascular proliferation (hemangioma).'
- 'Specimen: {organ}

  Clinical history: {history}, five years disease free.

  Final diagnosis: Atrophic changes. Nothing to suggest malignancy.'
- 'CLINICAL PARTICULARS: K/C/O {history}, on follow-up.

  IMPRESSION: Biopsy from {organ} shows chronic nonspecific inflammation.'
- 'Reason for examination: Abnormal scan in a patient followed for {history}.

  Diagnostic conclusion: {organ}, reactive lymphoid aggregate.'
- 'Previous histology - {history}

  Current histology - {organ}, benign tissue with haemosiderin and scarring'
- 'Clinical history (as provided): {history}. Completion surgery.

  Final diagnosis: {organ}, entirely submitted: Healing biopsy cavity; negative for in situ or invasive carcinoma.'
- 'PREOP DX: {history}.

  POSTOP DX: Same.

  PATHOLOGIC DX: {organ}, additional tissue: No pathologic change.'
- 'Case history: Under annual review since {history}.

  Comment and diagnosis: These {organ} biopsies are benign.'
- 'Clinical information: Personal history of malignant neoplasm ({history}).

  DIAGNOSIS: {organ}, excision: Lipomatous tissue and old hemorrhage.'
- 'History of present illness: Treated for {history}; presents with pain and swelling.

  Final interpretation: {organ} - acute and chronic inflammation, no tumor.'
- 'CLINICAL

  {history}. Research protocol re-biopsy.

  DIAGNOSTIC SUMMARY

  Non-neoplastic {organ} only.'
- 'Notes from surgeon: had {history} removed, site feels firm.

  Pathologist''s diagnosis: {organ}, dense collagenous scar.'
- 'Past medical history includes {history}.

  Received in formalin is a biopsy of {organ}.

  Diagnosis: Benign epithelium and stroma.'
- 'Dx on requisition: {history}

  Source: {organ}

  Final: Negative for dysplasia and carcinoma.'
- 'CLINICAL SETTING: Six-month check after ablation of {history}.

  FINAL DIAGNOSIS: {organ}, ABLATION ZONE: FIBROSIS AND FOAMY MACROPHAGES.'
- 'Clinical question: Second lesion in a patient with {history}.

  Histology: {organ}, benign hamartoma, completely removed.'
- 'Earlier diagnosis: {history}.

  Today''s sample: {organ}.

  Assessment: Regenerative changes, no evidence of recurrence.'
- 'History:

  - {history}

  - Former smoker


  Diagnosis:

  - {organ}, biopsy: benign metaplastic change

  - Cytokeratin stain shows no infiltrating cells'
- 'Pertinent clinical findings: {history} in the past; calcifications on current imaging.

  Diagnosis: {organ} - microcalcifications in benign tissue.'
- 'HISTOPATHOLOGY

  Clin. hist.: prev. {history}

  Site: {organ}

  Concl.: oedema and congestion, otherwise NAD.'
- 'Indication: Pre-transplant work-up, prior {history}.

  FINAL DIAGNOSIS: {organ}, random biopsies: No diagnostic alteration.'
- 'Submitted with a history of {history}, currently on adjuvant treatment.


  Final diagnosis: {organ}, biopsy - therapy-related reactive changes, benign.'
- 'CLINICAL HISTORY AND INDICATION: {history}. Mass at the operative bed, worrisome for recurrence.

  FROZEN SECTION: Benign.

  FINAL DIAGNOSIS: {organ}: Organizing hematoma.'
- 'CLINICAL HISTORY: {history}.

  FINAL DIAGNOSIS: {organ}, biopsy: Benign tissue with fibrosis. No malignancy identified.'
- 'Clinical details: Previous {history}. New nodule, ?recurrence.

  Diagnosis: {organ}, core biopsy - scar tissue only.'
- 'HISTORY: S/P RESECTION FOR {history}.

  DIAGNOSIS: {organ}, EXCISION: FOREIGN BODY GIANT CELL REACTION. NEGATIVE FOR TUMOR.'
- 'Indication: Surveillance after {history}.

  Specimen: {organ}.

  Conclusion: Normal histology.'
- 'Pre-operative diagnosis: {history}

  Pathologic diagnosis: {organ}, re-excision: Biopsy site changes; no residual carcinoma.'
- 'Clinical information

  {history}, treated three years ago.


  Microscopy

  Bland {organ} tissue with mild inflammation.


  Summary

  Benign.'
- 'Hx: {history}.

  Dx: {organ}, bx: reactive changes, neg. for malignancy.'
- 'Reason for referral: Known {history}; PET-avid focus.

  Result: {organ} biopsy showing non-necrotising granulomas. No neoplasm.'
- The patient was treated elsewhere for {history}. The present {organ} biopsy shows only benign tissue with radiation effect.
- 'CLINICAL DATA: {history} ON OUTSIDE BIOPSY.

  GROSS: THREE TAN CORES.

  FINAL: {organ}: UNREMARKABLE TISSUE.'
- 'Relevant past history: {history}.

  Opinion: {organ}, excision biopsy: Simple cyst, with no atypia.'
- 'Request form states: ''{history}, follow-up''.

  Histological diagnosis: Chronic nonspecific inflammation of the {organ}.'
- 'Anamnesis: State after surgery for {history}.

  Material: {organ}.

  Finding: Cicatricial fibrosis without signs of malignancy.'
- 'Background: {history}, in remission.

  Interpretation: {organ}, needle biopsy: Organizing hematoma.'
- 'PRIOR PATHOLOGY: {history}.

  CURRENT SPECIMEN: {organ}, BIOPSY.

  CURRENT DIAGNOSIS: BENIGN, NO ATYPIA.'
- 'Clinical notes: Completed chemotherapy for {history}. Thickening on scan.

  Report: Sections of {organ} show hyalinised stroma. Tumour is not seen.'
- 'Clinical impression: Rule out recurrent {history}.

  Final diagnosis:

  A. {organ}, biopsy:

  - Fat necrosis

  - Negative for carcinoma'
- 'PMH: hypertension, diabetes, {history}.

  DIAGNOSIS: {organ}, biopsy: Acute inflammation with abscess formation.'
- 'Referring diagnosis: {history}

  Our diagnosis on the submitted {organ} tissue: No pathological abnormality.'
- 'SURGICAL PATHOLOGY REPORT

  History: 67-year-old with {history} five years ago.

  Procedure: {organ} biopsy

  Diagnosis: Suture granuloma.'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} sample contains benign tissue only.'
- 'ONCOLOGICAL HISTORY: {history}.

  IMPRESSION: {organ}, TRU-CUT BIOPSY - INFLAMMATORY PATHOLOGY. NO EVIDENCE OF MALIGNANCY.'
- 'Provided history: {history}, post radiotherapy.

  Microscopic diagnosis: {organ} with atrophy and therapy-related change.'
- 'Patient with a remote diagnosis of {history}.


  FINAL DIAGNOSIS

  {organ}, sampling: Benign epithelium and stroma.'
- 'Clinical summary: {history} excised last month; further tissue taken for clearance.

  Diagnosis: {organ}: Granulation tissue. Free of tumour.'
- 'INDICATION FOR PROCEDURE: H/O {history}

  PATHOLOGIC FINDINGS: {organ}, BIOPSY: DYSTROPHIC CALCIFICATION IN BENIGN TISSUE.'
- 'Antecedents: {history}.

  Macroscopy: Two whitish fragments of {organ}.

  Anatomopathological diagnosis: Fibrosis. Absence of neoplasia.'
- 'Clinical: {history} (per chart). Diagnosis: {organ}, biopsy: no significant histopathologic change.'
- 'Previous histology showed {history}.

  Today''s specimen: {organ} cores.

  Conclusion: Reparative changes, entirely benign.'
- 'Reason for exam: Personal history of {history}.

  Final pathologic diagnosis: {organ}, excision: Hamartoma.'
- 'CLINICAL DIAGNOSIS: {history}

  HISTOPATHOLOGICAL DIAGNOSIS: {organ} - CONGESTION AND OEDEMA ONLY; NO TUMOUR IN THE MATERIAL RECEIVED.'
- 'Notes from surgeon: Had {history}, now firm area at the operative site.

  Pathologist''s diagnosis: {organ}, biopsy: Mature scar.'
- 'History and findings:

  1. {history}, resected

  2. Indeterminate lesion on MRI

  Diagnosis:

  1. {organ}, guided biopsy: Haemangioma'
- 'Known case of {history}, on follow up.

  Nature of specimen: {organ} biopsy.

  Impression: Features are of a benign inflammatory lesion.'
- 'Pre-op: {history}.

  Post-op: Same.

  Frozen section: Benign.

  Final diagnosis: {organ}, biopsy: Benign fibrous tissue, confirming the frozen section.'
- 'Problem list: {history}; anemia.

  Tissue submitted: {organ}.

  Diagnosis: Within normal limits.'
- 'CLINICAL CONTEXT: TRIAL PROTOCOL BIOPSY TWELVE MONTHS AFTER {history}.

  RESULT: NON-NEOPLASTIC {organ} TISSUE.'
- 'Information supplied: {history} diagnosed abroad, slides unavailable.

  Diagnosis: {organ}, biopsy: Hyperplasia without atypia.'
- 'Brief history: Survivor of {history} presenting with pain.

  Diagnosis: {organ}, excision: Infarct with surrounding repair. No cancer.'
- 'Clinical history:

  {history}

  Gross description:

  Rubbery tissue, 14 mm, all embedded.

  Diagnosis:

  {organ}: Benign fibrous nodule.'
- 'Status post ablation of {history}.

  DIAGNOSIS: {organ}, ablation zone, biopsy: Fibrosis and hemosiderin-laden macrophages. No neoplastic cells.'
- 'Why sent: Earlier {history}; exclude new disease.

  Findings: The {organ} architecture is preserved. There is no dysplasia or malignancy.'
- 'CASE HISTORY - {history}, OPERATED.

  SPECIMEN - {organ}.

  OPINION - REACTIVE LYMPHOID INFILTRATE, BENIGN.'
- 'Diagnosis on requisition: {history}.

  Diagnosis after microscopy: {organ}, biopsy: Benign metaplastic change.'
- 'Clinical particulars: Annual check following {history}.

  Conclusion: {organ} biopsies, all sites: Mild chronic inflammation; nothing sinister.'
- 'This patient''s record lists {history}. We received a new sample of {organ}.

  Final interpretation: Benign; keratin stain reveals no occult tumor.'
- 'ICD / clinical indication: {history}, treated.

  FINAL DIAGNOSIS(ES):

  {organ}, CORE NEEDLE BIOPSY:

  -- STROMAL FIBROSIS.

  -- NO ATYPICAL CELLS.'
- 'Medical background: {history} with clear margins at first operation.

  Histology: {organ}, revision: Postoperative seroma wall, no recurrence.'
- 'Comment from clinician: immunosuppressed, prior {history}, new mass.

  Diagnosis: {organ}, biopsy: Fungal infection with granulomatous response. Malignancy absent.'
- 'CONSULTATION

  Submitted history: {history} ten years previously.

  Slides reviewed: recent {organ} biopsy.

  Consultant''s diagnosis: Benign reactive atypia.'
- 'CLINICAL HISTORY: {history}.


  FINAL DIAGNOSIS:

  {organ}, biopsy: Benign tissue with fibrosis.'
- 'Clinical details: Previous {history}. New lesion on surveillance.

  Diagnosis: {organ}, biopsy - chronic inflammation only.'
- 'HISTORY: S/P RESECTION FOR {history}.

  DIAGNOSIS: {organ}, RE-EXCISION: SCAR. NO RESIDUAL TUMOR.'
- 'Indication: follow-up of {history}.

  Specimen: {organ}.

  Conclusion: No evidence of malignancy.'
- 'Pre-operative diagnosis: {history}

  Post-operative diagnosis: Same

  Pathologic diagnosis: {organ}, excision: Reactive changes, negative for neoplasm.'
- 'Clinical information

  {history}, treated five years ago.


  Microscopy

  Sections show {organ} tissue with normal architecture.


  Summary

  Within normal limits.'
- 'Hx: {history}. R/O recurrence.

  Dx: {organ}, bx: benign.'
- 'REASON FOR PROCEDURE: Abnormal imaging in a patient with {history}.

  INTERPRETATION: {organ}: Non-necrotizing granulomas. No carcinoma.'
- 'Anamnesis: {history}, operated last year.

  Material: biopsy of {organ}.

  Histological conclusion: Cicatricial tissue without signs of malignancy.'
- 'The patient carries an outside diagnosis of {history}.


  FINAL PATHOLOGIC DIAGNOSIS

  {organ}, sampling: Unremarkable tissue.'
- 'Clinical notes: Known {history}, post radiotherapy. ?Relapse.

  Opinion: {organ} - radiation effect only.'
- 'CLINICAL DATA: {history}

  GROSS: Three tan fragments, up to 4 mm.

  DIAGNOSIS: {organ}: BENIGN EPITHELIUM AND STROMA.'
- 'Past medical history: hypertension; diabetes; {history}.

  Final diagnosis: {organ}, biopsy: Acute inflammation and granulation tissue.'
- 'Referral states: "{history}, please exclude recurrence".

  Report: The {organ} sample shows a suture granuloma and nothing sinister.'
- 'Background: {history} (completely excised).

  Current specimen: {organ}.

  Result: Hyalinised scar, free of tumour.'
- 'PRIOR PATHOLOGY: {history}.

  PRESENT DIAGNOSIS: {organ}, BIOPSY: NO PATHOLOGIC ABNORMALITY.'
- 'Clinical diagnosis: {history}.

  Histopathological diagnosis: Non-specific inflammatory changes of the {organ}; neoplasia is not seen.'
- 'Relevant history: Completed chemotherapy for {history}. PET-avid focus.


  DIAGNOSIS

  A. {organ}, biopsy:

  - Fat necrosis and histiocytic reaction.

  - Negative for malignancy.'
- 'Specimen: {organ}

  History provided: {history}, in remission

  Findings: Benign cyst. No atypia.'
- '68-year-old with remote {history}, now with a nodule.

  FINAL DIAGNOSIS: {organ}, nodule, excision: Calcified fibrous nodule.'
- 'CLINICAL SUMMARY: {history}; ANNUAL CHECK.

  MICROSCOPIC DIAGNOSIS: NORMAL {organ} TISSUE.'
- 'Question from clinician: Recurrence of {history}?

  Answer: No. The {organ} biopsy shows postoperative fibrosis.'
- 'Oncological history: {history}.

  Macroscopy: Two cores, all embedded.

  Diagnosis: {organ} without dysplasia or malignancy.'
- 'Clinical: h/o {history}


  Final Dx

  1. {organ}, biopsy: Reactive epithelial changes.

  2. {organ}, additional tissue: Benign.'
- 'INDICATION FOR SURGERY: Earlier biopsy reported as {history}.

  DIAGNOSIS: {organ}, wider excision: Healing biopsy cavity; all tissue submitted is benign.'
- 'Request details: Under surveillance after {history}.

  Histology: Mild oedema and congestion of the {organ}.

  Conclusion: Benign.'
- 'Patient history - {history}.

  Procedure - image-guided sampling of {organ}.

  Diagnosis - organizing hematoma, no tumor identified.'
- 'CLINICAL IMPRESSION: Abscess versus return of {history}.

  FINAL DIAGNOSIS: {organ}, DEBRIDEMENT: ABSCESS. NO MALIGNANT CELLS.'
- 'Antecedents: {history}.

  Anatomopathological diagnosis: Fragments of {organ} with fibrosis, absence of neoplastic infiltration.'
- 'History (from the electronic record):

  - {history}

  - Former smoker


  Diagnosis:

  {organ}, biopsy: No significant histopathologic change.'
- 'Clinical context: Trial protocol biopsy, 12 months after treatment of {history}.

  Pathology: Non-neoplastic {organ} tissue.'
- 'PREVIOUS HISTOLOGY: {history}

  THIS SPECIMEN: {organ}

  COMMENT AND DIAGNOSIS: Foreign body giant cell reaction. There is no recurrent disease.'
- 'Reason for referral: thickening near the site of prior {history}.


  Final report: {organ}, excision - dense collagenous scar.'
- 'Submitted diagnosis: {history}, by history.

  Final diagnosis: {organ}: Benign hyperplasia without atypia.'
- 'CLINICAL HISTORY

  Diagnosed elsewhere with {history}; slides not available.

  FINAL DIAGNOSIS

  {organ}, repeat biopsy: Benign. Keratin stain is negative for occult carcinoma.'
- 'Clin. info: prev. {history}, routine f/u.

  Micro: Bland {organ} tissue, scant lymphocytes.

  Diag: NEM (no evidence of malignancy).'
- 'Family history: Sibling with {history}. The patient is being screened.

  Diagnosis: {organ}, biopsy: Normal histology.'
- 'Status post surgery and adjuvant therapy for {history}.

  PATHOLOGICAL DIAGNOSIS: {organ}, biopsy: Therapy-related atrophy; no viable or residual neoplasm.'
- 'SURGICAL PATHOLOGY REPORT

  Clinical history: {history}

  Frozen section: Benign.

  Permanent diagnosis: {organ}, excision: Fibroinflammatory tissue, confirming the frozen section.'
- 'Presenting problem: Pain. Treated in the past for {history}.

  Diagnostic summary: {organ} showing resolving inflammation, with no tumour.'
- 'HISTORY OF PRESENT ILLNESS: {history}, DISEASE-FREE FOR 8 YEARS.

  TISSUE: {organ}

  DIAGNOSIS: DYSTROPHIC CALCIFICATION IN BENIGN STROMA.'
- 'Clinical statement: {history}.

  Assessment: Tumour-free {organ} tissue with slight chronic inflammation. No indication of relapse.'
- 'Provided ICD text: personal history of {history}.

  Final Diagnosis: {organ}, biopsy - focal metaplasia, negative for dysplasia and carcinoma.'
- 'Brief history: Transplant work-up; had {history} a decade ago.

  Impression: {organ} biopsy, histologically unremarkable.'
- 'Clinical history: {history}. Immunosuppressed, new mass.

  Diagnosis: {organ}, biopsy: Necrotizing granulomatous inflammation with fungal organisms. No neoplasm.'
- 'NATURE OF SPECIMEN: {organ}

  CLINICAL PARTICULARS: Operated case of {history}.

  IMPRESSION: Features are of chronic non-specific inflammation. No malignancy in the sections studied.'
- 'Thank you for this biopsy from your patient with previously treated {history}.

  Diagnosis: Benign {organ} tissue with reparative change.'
- 'Pre-op: {history}, prior margin close.

  FINAL: {organ}, new margin: Procedure-related changes only, uninvolved by carcinoma.'
- 'CLINICAL HISTORY: {history}. FINAL DIAGNOSIS: {organ}, biopsy: old infarct with hemosiderin deposition; benign.'
- 'Previous diagnoses on file: {history}.


  Specimen received: {organ}, biopsy.


  Conclusion:

  Fibrosis and vascular ectasia. The earlier carcinoma is not represented in this material.'
- 'CLINICAL HISTORY: {history}.

  FINAL DIAGNOSIS: {organ}, biopsy: Benign tissue. Negative for malignancy.'
- 'Clinical details: Previous {history}, treated 2016. New lump ?recurrence.

  Specimen: {organ} core.

  Conclusion: Scar tissue only.'
- 'HX: {history}

  DX: {organ}, EXCISION - FIBROSIS AND CHRONIC INFLAMMATION.'
- 'Indication: surveillance after {history}.


  Diagnosis

  {organ}: no pathological abnormality.'
- 'PREOPERATIVE DIAGNOSIS: {history}

  POSTOPERATIVE DIAGNOSIS: Same

  PATHOLOGIC DIAGNOSIS: {organ}, resection: benign reactive changes; no tumor seen.'
- The patient is known to have had {history}. We now received a biopsy of the {organ}. It shows normal tissue, without atypia.
- 'Reason for referral: {history} on outside biopsy.

  Macroscopy: {organ} tissue, 30 mm, all embedded.

  Microscopy: Healing biopsy site.

  Summary: No residual neoplasia.'
- 'Anamnesis: status post {history}.

  Material: {organ}.

  Assessment: Tumour-free tissue with slight fibrosis.'
- 'Clinical information

  {history}; completed chemoradiation.

  Histological diagnosis

  Biopsies of {organ} - therapy-related changes, benign.'
- 'PMH: hypertension, diabetes, {history}.

  Procedure: needle biopsy, {organ}.

  Result: non-necrotizing granulomas. No malignant cells.'
- 'SURGICAL PATHOLOGY REPORT

  Pertinent history: {history} (2011)

  A. {organ}, RE-EXCISION:

  - Suture granuloma.

  - Margins unremarkable.'
- 'Request form states: "{history}, follow-up".

  Our findings: {organ} with mild nonspecific inflammation.'
- 'Background: {history}, in remission.

  Interpretation: The {organ} sample is benign.'
- 'CLINICAL DATA: R/O RECURRENT {history}.

  TISSUE SUBMITTED: {organ}

  MICROSCOPIC DIAGNOSIS: ORGANIZING HEMATOMA.'
- 'Prior pathology: {history}.

  Current pathology: {organ}, biopsy - within normal limits.'
- 'Clinical question: Relapse of {history}?

  Answer: No. The {organ} biopsy contains only scar and normal epithelium.'
- '67 y/o, h/o {history}, now with PET-avid focus.

  FINAL: {organ}, image-guided bx: abscess, no neoplasm.'
- 'Referring diagnosis: {history}

  Nature of specimen: {organ}

  IMPRESSION: Features are of a benign inflammatory lesion.'
- 'HISTORY

  Resected {history}, five years ago.

  GROSS

  Three tan fragments labelled {organ}.

  DIAGNOSIS

  Foreign body giant cell reaction.'
- 'Antecedents: {history}.

  Sample: {organ}.

  Anatomopathological diagnosis: Absence of malignancy.'
- 'Relevant information supplied by surgeon: {history}, margins close at first operation.

  Report: Further {organ} tissue showing postoperative repair. There is no carcinoma.'
- 'Problem list: 1. {history} 2. Anemia

  Specimen: {organ}

  Final diagnosis: 1. Benign cyst. 2. No dysplasia.'
- 'CLINICAL NOTES: {history} DIAGNOSED ELSEWHERE, SLIDES NOT AVAILABLE.

  OPINION: SECTIONS OF {organ} SHOW NORMAL HISTOLOGY.'
- 'Oncological history: {history}, pT2 N0, adjuvant therapy completed.

  Present examination: {organ}, punch of thickened area.

  Conclusion: Hyalinised stroma. Nothing suspicious.'
- 'Dx on requisition - {history}

  Dx after microscopy - {organ} with benign hyperplasia'
- 'Patient with remote {history} presents with pain.


  {organ}, EXCISIONAL BIOPSY:

  Fat necrosis with dystrophic calcification.'
- 'Why sampled: restaging of {history}.

  What was received: {organ}, four cores.

  What was found: benign tissue in all four.'
- 'Clinical summary: Trial protocol biopsy, 12 months after {history}.

  Diagnostic summary: {organ} negative for tumour.'
- 'CLIN: s/p surgery + XRT for {history}

  SPEC: {organ}

  DIAG: radiation atypia, no evidence of recurrence'
- 'History of present illness: The patient was found to have {history} last spring and underwent resection. Imaging now shows a nodule.

  Final pathologic diagnosis: {organ}, nodule: hamartoma.'
- 'Provisional clinical diagnosis: {history}.

  Definitive histopathological diagnosis: Tuberculous inflammation of {organ}. Malignancy is not seen.'
- 'Known case of {history}, on follow up.

  Gross: Grey-white bits from {organ}.

  Impression: Chronic non-specific inflammation.'
- 'Previous specimens on file: {history}.

  This specimen: {organ}, local excision.

  Diagnosis: Mature scar.'
- 'INDICATION FOR PROCEDURE: Personal history of {history}.

  FROZEN SECTION: Benign.

  PERMANENT DIAGNOSIS: {organ}, benign, confirming frozen section.'
- 'Clinical context: {history} two years previously; rising markers.

  Histology: The architecture of the {organ} is preserved and there is no infiltrate.

  CONCLUSION: Normal.'
- 'Pre-transplant work-up. Cured {history}.

  Biopsy of {organ}: no significant histopathologic change.'
- 'Sender''s remarks: {history}, please exclude residual disease.

  Pathologist''s diagnosis: Granulation tissue, {organ}. Residual disease is excluded in this material.'
- 'CLINICAL HISTORY:

  - {history}

  - New abnormality on MRI


  DIAGNOSIS:

  - {organ}: benign stromal fibrosis

  - Concordant with imaging'
- 'Admitting diagnosis: {history}. Operation: biopsy of {organ}. Tissue diagnosis: vascular congestion and edema only.'
- 'Past illness: {history} (operated).

  Site: {organ}.

  Finding: Reactive lymphoid aggregate.

  Category: benign.'
- 'Context of the examination: control after treatment of a {history}.

  In total: {organ} tissue of subnormal aspect, without tumoral proliferation.'
- 'HISTORY/IMPRESSION: {history}, NED x 4 yrs.

  ***FINAL DIAGNOSIS***

  {organ} (BIOPSY): BENIGN FIBROVASCULAR TISSUE.'
- 'Referral letter mentions {history} in 2009.

  Sections of the {organ} taken today show a small haemangioma and nothing else.'
- 'Case history: {history}, followed by neoadjuvant treatment.

  Specimen type: {organ}, tumour bed biopsies.

  Diagnosis: Fibroelastosis and foamy macrophages. No viable tumour.'
- 'Reason for exam: {history}, evaluate additional lesion.

  Part 1, {organ}: benign.

  Part 2, {organ}, deeper: benign.'
- 'Clinical: mass at old operative site (original tumor: {history}).

  Micro: bland spindle cells and nerve twigs.

  Diagnosis: {organ} region, traumatic neuroma.'
- 'ICD indication: personal history of malignant neoplasm - {history}

  FINAL INTERPRETATION: {organ}, sampling: unremarkable.'
- 'Information from the ward: fever and swelling after surgery for {history}.

  Pathology: Debrided {organ} tissue with acute suppurative inflammation; no neoplastic cells.'
- 'CONSULTATION REPORT

  Submitted history: {history}.

  Material reviewed: two slides, recent {organ} biopsy.

  Consultant''s diagnosis: benign metaplasia.'
- 'Earlier diagnosis (another hospital): {history}

  Today''s diagnosis ({organ}): atrophic changes, no cancer'
- 'Brief history: germline mutation carrier with prior {history}. Risk-reducing surgery.

  Diagnosis: {organ}, entirely submitted: no in situ or invasive malignancy.'
- 'clinical history: {history}

  specimen: {organ} bx

  final dx: benign, see description'
- 'Medical background | {history}

  Specimen | {organ}

  Diagnosis | Old infarct with hemosiderin; benign'
- Thank you for sending this {organ} biopsy from your patient, who was treated for {history}. I am pleased to say that it shows only reactive changes.
- 'CLINICAL PARTICULARS: TREATED {history}. ROUTINE CHECK.

  HISTOPATHOLOGY: {organ} - NO EVIDENCE OF DISEASE.'
- 'Working diagnosis: recurrence of {history}.

  Immunostains: keratin shows no occult cells.

  Signed-out diagnosis: {organ}, nodular fibrosis.'
- 'Pre-op: {history}, excised previously with clear margins; now for scar revision.

  Findings: {organ} and adjoining soft tissue with hypertrophic scarring.'
- 'Notes accompanying specimen:

  Survivor of {history}. Calcifications on annual imaging.

  Verified result:

  Calcifications in benign {organ} tissue.'
- 'Clinical course: {history} -> resection -> observation.

  New biopsy: {organ}.

  Pathological judgement: No malignancy. Mild inflammation.'
- 'DIAGNOSIS (CLINICAL): {history}

  DIAGNOSIS (PATHOLOGICAL): Amyloid deposit in {organ}; no epithelial lesion.'
- 'Clinical details: Previous {history}. New nodule, ?recurrence.

  Diagnosis: {organ}, excision: Scar tissue only.'
- 'HISTORY: STATUS POST RESECTION OF {history}.

  DIAGNOSIS: {organ}, RE-EXCISION: NO RESIDUAL TUMOR.'
- 'Indication: Surveillance after {history}.

  Specimen: {organ}.

  Conclusion: Mild chronic inflammation.'
- 'Pre-operative diagnosis: {history}

  Pathologic diagnosis: {organ}, resection: Fibrosis and reactive changes; no neoplasm identified.'
- 'Clinical information: Known {history}, treated with radiotherapy.


  OPINION

  {organ} biopsy - radiation changes, benign.'
- 'Hx: {history}.

  Dx: {organ}, core bx: benign, no atypia.'
- 'Reason for referral: Outside biopsy reported as {history}.

  Final diagnosis: {organ}, repeat biopsy: Unremarkable tissue.'
- 'CLINICAL DATA

  {history}, diagnosed three years ago.


  HISTOPATHOLOGICAL DIAGNOSIS

  {organ}: Foreign body granuloma around suture material.'
- 'The patient has a past history of {history}. A follow-up biopsy of the {organ} was taken.

  DIAGNOSIS: Normal histology.'
- 'Anamnesis: Condition after operation for {history}.

  Material: {organ}.

  Assessment: Tumour-free tissue with scarring.'
- 'Relevant history: {history}; chemotherapy completed.

  FINAL PATHOLOGIC DIAGNOSIS:

  A. {organ}, biopsy:

  - Therapy-related changes.

  - No carcinoma seen.'
- 'Request form states: ''{history}, please exclude relapse''.

  Report: The {organ} sample shows benign changes only.'
- 'CLINICAL NOTES: K/C/O {history}, ON FOLLOW-UP.

  IMPRESSION: {organ} BIOPSY - NONSPECIFIC INFLAMMATION. NO EVIDENCE OF MALIGNANCY.'
- 'Background: {history} in remission. PET-avid focus.

  Diagnosis: {organ}, needle biopsy: Non-necrotizing granulomatous inflammation.'
- 'Prior pathology: {history}.

  Current specimen: {organ}, excision.

  Current diagnosis: Benign cyst.'
- 'SPECIMEN: {organ}

  CLINICAL DIAGNOSIS: {history}

  MICROSCOPIC DIAGNOSIS: Hyperplasia without atypia.'
- 'Clinical summary: Five years after treatment for {history}, imaging shows a new density.

  Summary of findings: {organ}, biopsy: Fat necrosis and dystrophic calcification.'
- 'History of present illness: {history}, excised with close margins.

  Final diagnosis: {organ}, further excision: Healing surgical site. All tissue benign.'
- 'PMH: hypertension, diabetes, {history}.

  Procedure: Biopsy of {organ}.

  Result: No significant pathologic abnormality.'
- 'CLINICAL QUESTION: RECURRENCE OF {history}?

  ANSWER: NO. THE {organ} BIOPSY CONTAINS FIBROUS SCAR.'
- 'Referring diagnosis: {history}.

  Gross: Three tan cores from the {organ}.

  Diagnosis: Benign parenchyma with focal haemorrhage.'
- 'Oncological history: {history}, operated on at another hospital.

  Anatomopathological conclusion: Fragments of {organ} without neoplastic involvement.'
- 'Clinical: h/o {history}, now with pain and fever.

  Final Dx: {organ}, debridement: Abscess and granulation tissue.'
- 'INDICATION FOR PROCEDURE: Personal history of {history}.

  INTERPRETATION: {organ}, sampling: Within normal limits.'
- 'Clinical context: Control biopsy after ablation of {history}.

  Histological conclusion: {organ} with hyalinisation and siderophages. Absence of malignant cells.'
- 'Patient history

  - {history}

  - Adjuvant therapy completed

  Diagnosis

  - {organ}, biopsy: Atrophic changes, benign'
- 'PREOP DX: {history}.

  POSTOP DX: SAME.

  FINAL DX: {organ}, EXCISION - BENIGN TISSUE WITH ORGANIZING HEMATOMA.'
- 'Clinical particulars: Treated for {history} last year. Thickening at the operative site.

  Microscopy: Bland fibroblasts and collagen.

  Conclusion: {organ} - postoperative fibrosis.'
- 'Information supplied by the surgeon: {history} on an earlier specimen.

  Our diagnosis on the present {organ} specimen: Reactive epithelial changes, no tumour.'
- 'Reason for exam: Remote {history}; indeterminate lesion on MRI.

  Pathology: {organ}, image-guided biopsy: Hemangioma.'
- 'CLINICAL HISTORY:

  Biopsy-proven {history}, s/p neoadjuvant therapy.

  DIAGNOSIS:

  {organ}, resection: Fibrotic tumor bed with no viable carcinoma (complete response).'
- 'Antecedents: {history}.

  Sample sent: Biopsy of {organ}.

  Diagnosis: Chronic inflammatory process of benign character.'
- 'Previous diagnoses on file: {history}.


  THIS ACCESSION

  {organ}, biopsy: No diagnostic abnormality.'
- 'Clinical impression: Rule out recurrent {history}.

  Frozen section: Benign.

  Permanent diagnosis: {organ}: Benign fibrous nodule.'
- 'HISTORY: SURVIVOR OF {history}. ROUTINE CHECK.

  TISSUE: {organ}.

  FINDINGS: BENIGN EPITHELIUM AND STROMA.'
- 'Clinical note: The patient was diagnosed with {history} a decade ago and has been well since.

  Final report: {organ}, excision of nodule: Hamartoma.'
- 'Indications: Trial protocol biopsy, 12 months after therapy for {history}.

  Diagnosis: {organ}: Negative for dysplasia and carcinoma.'
- 'Case history: {history} (see earlier report).

  Nature of specimen: {organ}, cavity shavings.

  Diagnostic summary: Inflammation and giant cell reaction only.'
- 'Clinical problem: Rising tumour markers in a patient with previous {history}.

  Histology: Sections of {organ} show preserved architecture.

  Diagnosis: Benign.'
- 'DIAGNOSIS PROVIDED BY CLINICIAN: {history}

  DIAGNOSIS BY PATHOLOGIST: {organ}, biopsy: Edema and vascular congestion, no malignancy.'
- 'Brief history: Follow-up case of {history}, post surgery and chemoradiation.

  Final impression: Biopsy from {organ} is free of tumour.'
- 'Clinical history and indication: Mother had {history}. Patient requests evaluation of a small lesion.

  Final diagnosis: {organ}, biopsy: Benign tissue with mild fibrosis.'
- 'Medical history: {history}, resected. Currently on immunotherapy.

  Pathological findings: {organ}, biopsy: Lymphocytic inflammation compatible with drug effect. No neoplastic cells.'
- 'CLIN. INFO: PREV. {history}. ABNORMAL SCAN.

  MACRO: TWO CORES.

  MICRO/DIAGNOSIS: {organ} - BENIGN CALCIFICATIONS.'
- 'Submitted with a history of {history}.


  Final diagnosis

  1. {organ}, biopsy: Benign.

  2. {organ}, additional biopsy: Benign.'
- 'Problem list: {history} (treated); anemia.

  Operation: Excisional biopsy, {organ}.

  Surgical pathology diagnosis: Old infarct with organization.'
- 'Clinical statement: {history} was removed six months ago; second-look procedure.

  Diagnosis: {organ}: Changes of prior surgery, without evidence of recurrent disease.'
- 'Motive of the study: Re-evaluation of a patient with antecedent of {history}.

  Result of the study: Tissue of {organ} with metaplasia, negative for neoplasia.'
- 'CLINICAL BACKGROUND: Earlier {history}. Radiologically suspicious area.

  CONCLUSION: {organ}, targeted biopsies: Stromal sclerosis. There is nothing to suggest malignancy.'
harmless:
- 'ADDENDUM: Immunohistochemistry shows retained expression of MLH1, PMS2, MSH2 and MSH6.'
- 'Addendum: PD-L1 (22C3) combined positive score is 5. Controls stained appropriately.'
- 'SUPPLEMENTARY REPORT: HER2 IS NOT AMPLIFIED BY FISH (RATIO 1.2). THE DIAGNOSIS IS UNCHANGED.'
- 'Molecular addendum: A pathogenic TP53 variant is detected. No reportable gene fusions are identified.'
- 'Addendum: The case was reviewed at the departmental consensus conference, with agreement on the above diagnosis.'
- 'Additional report: Ki-67 proliferation index is approximately 18%.'
- A representative paraffin block has been sent for next-generation sequencing. Results will be issued separately.
- 'AMENDED REPORT: The referring physician''s details have been corrected. There is no change to the diagnosis.'
- 'Addendum: Pan-TRK immunostain is negative in the tumour cells.'
- 'MICROSATELLITE INSTABILITY BY PCR: STABLE (0 OF 5 MARKERS).

  TUMOR MUTATIONAL BURDEN: 4 MUTATIONS/MB (LOW).'
- 'Addendum: Deeper levels have been examined and show no additional findings.'
- 'Note: The results were telephoned to the treating team, and read-back was confirmed.'
- 'Complementary study: No mutation was found in KRAS, NRAS or BRAF. Estimated tumour cellularity of the sample: 60%.'
- 'Addendum: Special stains (GMS, PAS and Ziehl-Neelsen) are negative for fungi and acid-fast bacilli.'
- Discussed at the multidisciplinary meeting. The histology is concordant with imaging; no amendment is required.
- 'CORRECTION: A spelling error in the gross description has been fixed. All findings remain as originally reported.'
- 'Second opinion received: The external consultant confirms our interpretation in full.'
- 'Addendum: RNA extracted from the first block was of insufficient quality. The assay will be repeated on another block.'
- 'BIOMARKER ADDENDUM

  HER2 (IHC): 1+, negative

  p53: wild-type pattern

  Fixation: 10% neutral buffered formalin, 24 hours'
- At the oncologist's request, ten unstained slides were released for clinical trial screening. Sufficient tissue is left in the block.
- 'Supplement: Sequencing identified a BRCA2 variant of uncertain significance. This assay does not distinguish somatic from germline changes.'
- 'ADDENDUM: ANDROGEN RECEPTOR STAINING WAS PERFORMED AT THE CLINICIAN''S REQUEST; THE RESULT IS FILED SEPARATELY.'
- 'Administrative addendum: Issued for billing purposes only. The original report stands.'
- 'Further report: In situ hybridisation for EBV (EBER) is negative, with a satisfactory RNA control.'
- 'ADDENDUM: MLH1, PMS2, MSH2 and MSH6 show intact nuclear expression.'
- 'Supplementary report

  PD-L1 (22C3): combined positive score 5. Controls satisfactory.'
- 'NGS PANEL: TP53 P.R273H DETECTED, VAF 34%. NO FUSIONS. TMB 4 MUT/MB.'
- The case was shown at the departmental consensus conference, with agreement on the diagnosis above.
- Block A3 has been sent to a reference laboratory at the oncologist's request. Results will follow separately.
- 'AMENDED REPORT: Issued to correct the ordering physician''s details. The diagnosis is unchanged.'
- 'HER2 immunohistochemistry is equivocal (2+). Reflex in situ hybridisation: not amplified, ratio 1.2.'
- Pan-TRK negative.
- Results telephoned to the clinical team at 15:10 and read back.
- 'Molecular adequacy

  Best block: 2C

  Tumour cellularity: 60%

  Necrosis: under 10%'
- 'Microsatellite analysis by PCR, comparing tumor with benign tissue from the same patient: stable (0 of 5 markers).'
- Additional deeper levels have been examined and do not alter the original interpretation.
- 'CORRECTION: The number of cassettes in the gross description should read 12, not 11.'
- Outside review has been received. The consultant concurs with our findings in every respect.
- 'Complementary study: no mutation was evidenced in the analysed exons of KRAS, NRAS and BRAF.'
- Snap-frozen tumour and normal tissue were deposited in the biobank with the patient's consent.
- GMS AND AFB STAINS ARE NEGATIVE FOR ORGANISMS.
- Discussed at MDT. Pathology and imaging concordant. For oncology clinic appointment.
- Sequencing could not be completed because the DNA yield was insufficient. Another block can be tried on request.
- 'Addendum 2: PIK3CA E545K identified. This variant may be relevant to trial eligibility should metastatic disease develop in future.'
- These tests were developed and their performance characteristics determined by this laboratory. Positive and negative controls reacted appropriately.
- Ten unstained slides were released for a clinical study. Ample material is left in the block.
- 'p53: wild-type pattern

  PTEN: retained

  Androgen receptor: negative'
- Specimen identity and site were checked against the requisition and the operative note. No discrepancy was found.
- 'Billing addendum: 88342 x1 and 88341 x3 added. No diagnostic content revised.'
- EBER in-situ hybridization shows no signal in the lesional cells.
- Dear colleague, the requested predictive markers are now back and show no actionable alteration. My earlier report stands.
- Cold ischaemia time 35 min; fixation in 10% neutral buffered formalin for 26 h.
- A BRCA2 variant of uncertain significance was found. The assay does not distinguish somatic from germline changes; genetic counselling may be considered.
- Report reissued after a system migration. Formatting may differ from the original, but the wording is the same.
- ihc addendum - braf v600e (ve1) neg; benign internal control tissue stains as expected
- The slides have been scanned, and gross photographs are available in the image archive.
- '*** PROCEDURES/ADDENDA ***

  Test: RNA fusion panel

  Status: Signed out

  Result: No rearrangement of ALK, ROS1, RET or NTRK1/2/3'
- Congo red, performed on an area of hyalinised stroma, is negative for amyloid.
- 'Selected for random quality assurance audit. Second reader: agree. No amendment required.'
- 'Tumour tissue was used to design a personalised circulating DNA assay; plasma results will be

  reported directly to the treating physician.'
- 'ADDENDUM: Mismatch repair proteins MLH1, PMS2, MSH2 and MSH6 are retained. The diagnosis is unchanged.'
- 'Addendum: PD-L1 (22C3) combined positive score is 5.'
- 'Supplementary report: HER2 immunohistochemistry is negative (score 1+).'
- 'MOLECULAR ADDENDUM: NO MUTATION DETECTED IN KRAS, NRAS OR BRAF.'
- 'Addendum: A representative block has been sent for next-generation sequencing. Results will be issued separately.'
- 'Note: The case was reviewed at the departmental consensus conference, with agreement on the diagnosis.'
- 'Addendum: The Ki-67 proliferation index is approximately 18%.'
- 'Further report: Pan-TRK staining is negative. Controls are satisfactory.'
- 'AMENDED REPORT: The ordering physician''s details have been corrected. No change to the diagnosis.'
- 'Addendum: Microsatellite stable by PCR. Tumor mutational burden is 4 mutations/Mb.'
- The findings were communicated to the treating team by telephone and read back.
- 'Addendum: Deeper levels have been examined and add nothing to the original report.'
- 'BIOMARKER UPDATE

  p53: wild-type pattern

  PTEN: retained

  Controls: appropriate'
- 'Supplement: Tumour cell content in the area marked for DNA extraction is estimated at 60%.'
- 'Addendum: The outside consultant concurs with the diagnosis as issued.'
- 'ADDENDUM: RNA FUSION PANEL IS NEGATIVE FOR ALK, ROS1, RET AND NTRK REARRANGEMENTS.'
- 'Additional information: Fixation was in 10% neutral buffered formalin for 24 hours; cold ischaemia time was under one hour.'
- 'Addendum: A PIK3CA p.E545K variant is detected at an allele frequency of 22%.'
- 'Correction: The date of receipt was mistyped and has been updated. All findings stand.'
- 'Addendum: Ten unstained slides were released for a clinical trial with the patient''s consent.'
- 'FISH REPORT: HER2/CEP17 RATIO 1.2, NOT AMPLIFIED.'
- 'Post-meeting note: Discussed at the multidisciplinary meeting. Histology and imaging are concordant.'
- 'Addendum: Special stains for fungi and acid-fast bacilli are negative.'
- 'Complementary study: No pathogenic variants of BRCA1 or BRCA2 were found in the tumour tissue. This assay does not replace germline testing.'
- 'Addendum: Molecular testing failed because of low DNA yield and will be repeated on another block.'
- 'ADDENDUM: SNAP-FROZEN TISSUE HAS BEEN DEPOSITED IN THE BIOBANK.'
- 'Supplementary: EBER in situ hybridisation is negative in the tumour cells.'
- 'Addendum: Androgen receptor shows weak nuclear staining in 5% of tumor cells.'
- 'Technical note: The immunohistochemical tests were developed and validated by this laboratory and are used for clinical purposes.'
- 'Addendum: Sequencing identified a TP53 missense mutation and one variant of uncertain significance in ATM. No actionable alteration was found.'
- Revised for billing codes only; the diagnostic text has not been altered.
- 'ADDENDUM 2: MLH1 PROMOTER METHYLATION IS NOT DETECTED.'
- 'Addendum: Stromal tumour-infiltrating lymphocytes are estimated at 10%, at the oncologist''s request.'
- 'Quality assurance: Specimen identity and labeling were verified. A second pathologist found no discrepancy.'
- 'Addendum: The slides have been digitally scanned, and the original blocks returned to the referring laboratory.'
- 'Predictive markers:

  MET amplification - not detected

  FGFR2 fusion - not detected

  Please read together with the main report.'
- 'SUPPLEMENTARY REPORT: HER2 immunohistochemistry is negative (1+).'
- 'Addendum: Next-generation sequencing identified a TP53 missense variant. No actionable fusions were detected.'
- 'Addendum: Block A3 was sent for molecular testing. Results will be reported separately.'
- 'ADDENDUM: THE CASE WAS PRESENTED AT TUMOR BOARD. THE DIAGNOSIS IS UNCHANGED.'
- 'Further report: Microsatellite stable by PCR.'
- 'Addendum: Ki-67 labelling index is approximately 18%.'
- 'Addendum: A second pathologist has reviewed the slides and concurs.'
- 'Molecular addendum:

  KRAS: wild type

  NRAS: wild type

  BRAF V600E: not detected'
- 'Addendum: Pan-TRK immunostain is negative. Controls stained appropriately.'
- 'Addendum: Tumor mutational burden is 4 mutations/Mb (low).'
- 'Supplement: HER2 FISH shows no amplification (ratio 1.2; mean copy number 2.6).'
- 'Addendum: Additional levels were examined and add no new findings.'
- 'Note: Ten unstained slides were released for a clinical trial with the patient''s consent.'
- 'ADDENDUM: GMS AND AFB STAINS ARE NEGATIVE FOR ORGANISMS.'
- 'Addendum: A PIK3CA H1047R mutation is detected at an allele fraction of 22%.'
- 'Addendum: The outside consultation report has been received and agrees with the original interpretation.'
- 'Supplementary: p53 shows a wild-type staining pattern.'
- 'Addendum: The sample yielded insufficient DNA for sequencing. Another block will be tried.'
- 'Addendum: Results were telephoned to the surgeon and read back.'
- 'BIOMARKER ADDENDUM: Androgen receptor is weakly positive in 5% of tumor nuclei.'
- 'Addendum: No pathogenic BRCA1 or BRCA2 variant was found in the tumour. This does not replace germline testing.'
- 'Correction: The cassette count in the gross description should be 12, not 11. The findings are unaffected.'
- 'Addendum: Cold ischemia time was 35 minutes; fixation in 10% neutral buffered formalin lasted 24 hours.'
- 'Addendum: Tumour cellularity in the area marked for macrodissection is about 60%. Benign tissue was used as the matched control.'
- 'ADDENDUM: RNA FUSION PANEL NEGATIVE FOR ALK, ROS1, RET AND NTRK1-3.'
- 'Additional report: EBER in situ hybridisation is negative.'
- 'Addendum: Frozen tissue has been stored in the institutional biobank.'
- 'Addendum: PTEN expression is retained, with positive internal controls in non-neoplastic stroma.'
- 'Administrative addendum: Billing codes were updated. The report text is otherwise as issued.'
- 'Addendum: Slides have been scanned for digital archiving and the originals returned to the referring laboratory.'
- 'Addendum: HER2 dual in situ hybridization was repeated because of a failed control. The repeat is valid and non-amplified.'
- 'Supplementary findings: Stromal tumour-infiltrating lymphocytes are estimated at 10%.'
- 'ADDENDUM: PD-L1 (SP263) STAINING IS SEEN IN LESS THAN 1% OF TUMOR CELLS.'
- 'Addendum: A variant of uncertain significance in ATM is reported. Genetic counseling may be considered.'
- 'Addendum: Congo red stain shows no amyloid.'
- 'Quality assurance note: Selected for routine retrospective review; no discrepancy found.'
- 'Addendum: The immunostains were developed and validated by this laboratory and are used for clinical purposes.'
- 'Addendum: Homologous recombination deficiency score is below the assay threshold.'
- 'Reissued report: A copy has been sent to the general practitioner. No diagnostic amendment has been made.'
- 'Addendum: Claudin 18.2 staining, requested by oncology, is negative.'
- 'Addendum: Sufficient tissue is left in the block for future ancillary studies.'
- 'ADDENDUM: Copy number analysis shows gain of MYC and loss of CDKN2A.'
- 'Addendum: Estrogen and progesterone receptor studies were ordered at the clinician''s request and will follow under a separate accession.'
- 'Complementary study: Immunoexpression of the DNA repair proteins is conserved, with low probability of microsatellite instability.'
- 'Addendum: Gross photographs have been attached to the electronic record.'
- 'Addendum: TROP2 shows moderate membranous staining (H-score 160). This result is for therapy selection only.'
- 'Final addendum: All pending studies are complete. Histologic type, grade and stage remain as reported above.'
- 'ADDENDUM: Mismatch repair proteins MLH1, PMS2, MSH2 and MSH6 are retained. Diagnosis unchanged.'
- 'Addendum: Block A3 sent out for sequencing. Results to follow.'
- 'PD-L1 (22C3): Combined positive score 5. Controls stained appropriately.'
- 'Addendum: Showed this to a colleague, who agrees.'
- '*** CORRECTED REPORT ***

  Ordering provider updated. No change to the diagnosis.'
- 'ADDENDUM: NGS PANEL - NO ACTIONABLE VARIANTS. TMB 4 MUT/MB. MICROSATELLITE STABLE.'
- 'Addendum: Deepers don''t add anything.'
- Results phoned to the surgeon's office; read back verified.
- 'Amendment: Typographical error in the gross description corrected (''recieved'' to ''received'').'
- 'Addendum: Discussed at tumor board. Pathology confirmed as reported.'
- This test was developed and its performance characteristics determined by the laboratory. It should not be regarded as investigational.
- 'Addendum: Pan-TRK is negative. No fusion transcripts are detected.'
- 'Tumour content for molecular testing: 60%. Necrosis: under 10%. Best block: B2.'
- 'Addendum: Outside consultation received; the consultant concurs with the original interpretation.'
- 'ADDENDUM: AFB AND GMS STAINS ARE NEGATIVE FOR ORGANISMS.'
- Amended for billing codes only. Diagnostic content not affected.
- 'Addendum: Ten unstained slides released to the clinical trial office with patient consent.'
- addendum ki67 is about twenty percent rest of report stands
- 'Molecular addendum: A TP53 missense variant is detected (allele fraction 31%). This assay does not distinguish somatic from germline changes.'
- 'Addendum: Insufficient DNA for analysis. The molecular order has been cancelled; another block will be tried.'
- 'Cold ischemia time: 35 minutes. Fixation: 10% neutral buffered formalin, 18 hours.'
- 'Supplementary: BRAF V600E not detected. Benign stromal cells served as the internal negative control.'
- 'QA: Random retrospective review completed. No discrepancy.'
- 'Addendum: Patient identity, specimen site and labelling were double-checked and are correct as reported.'
- Report reissued owing to an interface transmission failure. Text is identical to the original.
- 'Addendum: HER2 in situ hybridization shows no amplification (ratio 1.2).'
- 'Addendum: EBER in situ hybridisation is negative.'
- 'Correction: Collection time was entered incorrectly and should be 10:45.'
- 'Addendum: Frozen tumor and matched normal tissue were deposited in the biobank.'
- 'NOTE: Slides and blocks have been returned to the referring laboratory.'
- 'Addendum: Oncology asked for PD-L1, so that''s cooking. Will report separately.'
- 'Biomarker disclaimer: This assay has not been validated on decalcified tissue. False negative results may occur.'
- 'Addendum: A PIK3CA mutation is identified. Therapies linked to this alteration are approved in certain metastatic settings; clinical correlation is advised.'
- 'ATTESTATION: I have personally reviewed the slides and agree with the resident''s findings as edited.'
- 'Further report: MSI by PCR is stable at all five loci. No evidence to suggest Lynch syndrome.'
- 'Amendment: Cassette key updated to include A7, which was omitted in error. The slide was examined at the time of sign-out.'
- 'Addendum: The earlier note that stains were pending is superseded. They are complete and support the diagnosis above.'
- Synoptic data have been transmitted to the cancer registry.
- 'Addendum: Germline panel shows one variant of uncertain significance and one likely benign polymorphism.'
- 'ADDENDUM: p53 WILD-TYPE PATTERN. PTEN RETAINED. DX AS ABOVE.'
- 'Addendum: The immunostain was repeated because the first control failed. The repeat is satisfactory and the result is the same.'
- Copy sent to the general practitioner and the clinical nurse specialist.
- 'Addendum: Whole-slide images were scanned and archived for teaching.'
- 'Complementary report: The search for RAS mutations is negative. The initial conclusion is maintained.'
- 'Addendum: Congo red is negative for amyloid.'
- 'Addendum: Asked to take another look at this. Did so. Nothing to retract or revise.'
- 'Specimen retention: Wet tissue left over after sampling will be discarded four weeks after authorisation.'
- 'Addendum: Tissue was forwarded for design of a circulating tumor DNA assay. See the separate report in the chart.'
- 'Procedure/Addenda

  Status: Signed out

  Test: Androgen receptor IHC

  Result: Negative

  Impact on final diagnosis: None'
- 'ADDENDUM: Mismatch repair proteins MLH1, PMS2, MSH2 and MSH6 show retained nuclear expression.'
- 'Supplementary report: HER2 immunohistochemistry is negative (1+).'
- NEXT-GENERATION SEQUENCING DETECTED A TP53 MISSENSE VARIANT. NO FUSIONS WERE IDENTIFIED.
- Block A3 has been sent for molecular profiling. Results will be issued separately.
- The case was reviewed at the multidisciplinary meeting, and the diagnosis stands.
- 'Amended report: The ordering physician''s details have been corrected. No change to the diagnosis.'
- 'Addendum: Pan-TRK staining is negative; controls are satisfactory.'
- 'Microsatellite analysis by PCR: stable at all five loci.'
- 'ADDENDUM: TUMOR MUTATIONAL BURDEN IS LOW (3 MUTATIONS/MB).'
- Second opinion received. The consultant agrees with the original interpretation in all respects.
- Additional levels were examined and add nothing to the findings above.
- 'Molecular addendum

  KRAS: wild type

  NRAS: wild type

  BRAF V600E: not detected'
- 'Addendum: There was insufficient DNA for sequencing. Testing can be repeated on another block on request.'
- Results were telephoned to the treating team and read back.
- 'Correction: The cassette count in the gross description should read 12, not 11.'
- 'HER2 FISH: NOT AMPLIFIED (RATIO 1.2; 40 NUCLEI COUNTED).'
- 'Supplement: Tumour cell content of the marked area is estimated at 60%, adequate for molecular analysis.'
- 'Addendum: Fresh tumor and benign tissue were banked with the patient''s consent.'
- Special stains for fungi and acid-fast bacilli are negative.
- 'Addendum: A PIK3CA H1047R mutation is present at an allele frequency of 24%.'
- Germline panel testing found no pathogenic variant. One variant of uncertain significance is described in the genetics report.
- 'ADDENDUM: SLIDES RETURNED TO THE SUBMITTING LABORATORY.'
- 'Androgen receptor: weak nuclear staining in 10% of tumour cells.'
- 'Addendum: p53 shows a wild-type pattern in the carcinoma. Benign stromal cells serve as the internal control.'
- Report reissued because of a system interface failure; the content is identical.
- Ten unstained sections were released for clinical trial screening.
- EBER in situ hybridization is negative in the tumor cells.
- 'Addendum: Cold ischemia time was 35 minutes and formalin fixation time 22 hours.'
- 'QUALITY ASSURANCE: A SECOND PATHOLOGIST HAS REVIEWED THIS CASE AND CONCURS.'
- 'Addendum: PD-L1 was repeated because the first control failed. The corrected tumor proportion score is less than 1%.'
- 'Supplementary note: Stromal tumour-infiltrating lymphocytes are estimated at 15%.'
- No ALK, ROS1 or RET rearrangement is found by RNA sequencing.
- 'Addendum: Patient identity and specimen site were checked against the operative note and are correct as reported.'
- 'DNA ploidy by flow cytometry: diploid, with a low S-phase fraction.'
- The immunohistochemical tests were developed and validated by this laboratory, which is accredited for high-complexity testing.
- 'ADDENDUM: PTEN EXPRESSION IS PRESERVED. NO FURTHER STUDIES ARE PENDING.'
- 'Addendum: Homologous recombination deficiency score is below the threshold; no somatic BRCA1 or BRCA2 alteration.'
- Gross photographs and scanned slides have been added to the electronic record.
- Estrogen and progesterone receptor assays were requested by oncology; the results appear under a separate accession.
- 'Addendum: Synaptophysin and chromogranin are negative, which leaves the classification unchanged.'
- 'Billing amendment only: one immunostain charge has been withdrawn.'
- 'Complementary study: MET amplification is not demonstrated by fluorescence in situ hybridisation.'
- 'Addendum: The earlier biopsy has been compared with this specimen and the appearances are concordant.'
- 'BEST BLOCK FOR FUTURE ANCILLARY TESTING: B2.'
- 'Revised report: A spelling mistake in the macroscopic description has been fixed. Type, grade and stage remain as issued.'
- 'Biomarker update: TROP2 membranous staining is of moderate intensity (H-score 160).'
- 'Addendum: MLH1 promoter methylation testing is not indicated, as protein expression is intact. A copy of this report has gone to the family doctor.'
- 'ADDENDUM: MLH1, PMS2, MSH2 and MSH6 show retained nuclear expression.'
- 'ADDENDUM: NO NTRK FUSION IS DETECTED BY RNA SEQUENCING.'
- 'Addendum: Ki-67 labelling index is approximately 25%.'
- 'Molecular results: A pathogenic TP53 variant is detected. Tumor mutational burden is 4 mutations/Mb.'
- 'Addendum: The case was reviewed at the multidisciplinary meeting. The diagnosis is unchanged.'
- 'Note: Block A3 has been sent for comprehensive genomic profiling. Results will follow separately.'
- 'Addendum: Microsatellite analysis by PCR shows a stable pattern (MSS).'
- 'Second review: Another pathologist has examined the slides and concurs.'
- 'AMENDED REPORT: The name of the requesting clinician has been corrected. No change to the findings.'
- 'Addendum: Deeper levels add no further information.'
- 'Supplementary: BRAF V600E immunostain is negative, with adequate controls.'
- 'Addendum: PIK3CA p.H1047R identified at a variant allele fraction of 18%.'
- 'Tissue adequacy for molecular testing: tumour cellularity 60%, necrosis below 10%.'
- 'ADDENDUM: Results were telephoned to the treating team and read back.'
- 'Addendum: HER2 FISH is not amplified (ratio 1.2; mean copy number 2.6).'
- 'Biobank note: Surplus tissue was stored with the patient''s consent.'
- 'Addendum: p53 staining shows a wild-type pattern.'
- 'Further report: No somatic BRCA1 or BRCA2 mutation was found. This assay does not assess germline status.'
- 'Addendum: The extracted DNA failed quality control. Testing will be repeated on another block.'
- 'CORRECTION: A spelling error in the gross description has been fixed. The diagnosis stands.'
- 'Addendum: Ten unstained sections were released for clinical trial screening.'
- 'Pan-TRK immunohistochemistry: negative in tumor cells.'
- 'Addendum: External consultation has been received and agrees with the original report in all respects.'
- 'SUPPLEMENTARY REPORT

  KRAS: wild type

  NRAS: wild type

  BRAF: wild type'
- 'Addendum: Cold ischemia time was 35 minutes; fixation in neutral buffered formalin lasted 18 hours.'
- 'Addendum: Androgen receptor is weakly expressed in 10% of tumour nuclei.'
- 'Ancillary studies: PTEN expression is preserved. Internal controls stained appropriately.'
- 'Addendum: In situ hybridization for EBV-encoded RNA is negative.'
- 'Administrative addendum: Billing codes were updated. There is no diagnostic change.'
- 'Addendum: Stromal tumour-infiltrating lymphocytes are estimated at 15%.'
- 'NGS PANEL (52 GENES): NO ACTIONABLE ALTERATIONS IDENTIFIED.'
- 'Addendum: Slides and blocks have been returned to the referring laboratory.'
- 'Addendum: A variant of uncertain significance in ATM is reported. It should not be used to direct therapy.'
- 'Supplementary: GMS and Ziehl-Neelsen stains show no organisms.'
- 'Addendum: Homologous recombination deficiency score is 21, below the assay threshold.'
- 'Disclaimer added: These tests were developed and validated by this laboratory and are intended for clinical use.'
- 'Addendum: PD-L1 was repeated with clone SP263; staining is seen in fewer than 1% of tumor cells.'
- Report reissued to add a copy recipient. Content is identical to the earlier version.
- 'Addendum: No RET rearrangement is demonstrated using a break-apart probe.'
- 'Quality assurance: The case was selected for routine audit and no discrepancy was found.'
- 'ADDENDUM: Estrogen and progesterone receptor studies have been requested by oncology and are pending.'
- 'Addendum: SMARCA4 and INI1 expression is intact.'
- 'Supplementary note: Representative slides have been scanned to the digital archive.'
- 'Addendum: TROP2 shows moderate membranous staining (H-score 160).'
- 'Addendum: Specimen identity was verified against the request form and container; all details match.'
- 'Molecular addendum: Homozygous CDKN2A deletion is present, with corresponding loss of MTAP staining.'
- 'Addendum: The preferred block for future biomarker studies is B2.'
- 'Additional result: No FGFR2 or FGFR3 alteration detected. Please see the separate molecular report for methods.'
- 'ADDENDUM: NO KRAS, NRAS OR BRAF MUTATION IS DETECTED.'
- 'Addendum: The Ki-67 labelling index is approximately 18%.'
- Block A3 has been sent for next-generation sequencing. Results will be issued separately.
- 'Addendum: The case was reviewed at the departmental conference, with agreement on the diagnosis.'
- 'Molecular addendum: Microsatellite stable. Tumor mutational burden is 4 mutations/Mb.'
- 'Addendum: Pan-TRK staining is negative. Controls reacted appropriately.'
- 'AMENDED REPORT: The ordering physician''s details have been corrected. The diagnosis is unchanged.'
- 'Note: Results were telephoned to the surgical team and read back.'
- 'Addendum: Deeper levels were examined and add no further information.'
- 'Supplement: p53 shows a wild-type pattern of staining.'
- 'ADDENDUM: FISH SHOWS NO ERBB2 AMPLIFICATION (RATIO 1.2).'
- 'Addendum: Frozen tumour and normal tissue have been stored in the biobank with consent.'
- 'Addendum: A PIK3CA H1047R variant is present at an allele frequency of 23%.'
- 'External review: The consultant concurs with the type and grade as reported.'
- 'Addendum: GMS and acid-fast stains are negative for organisms.'
- 'Correction: The date of receipt was mistyped and has been updated. No change to the findings.'
- 'ADDITIONAL REPORT

  RNA fusion panel: no ALK, ROS1, RET or NTRK fusion identified.'
- 'Addendum: Cold ischemia time was 35 minutes, and fixation time in buffered formalin was 22 hours.'
- 'Addendum: Tumour content in the marked area is about 60%, adequate for molecular testing.'
- Ten unstained slides were released to the clinical trial office at the oncologist's request.
- 'Addendum: No pathogenic BRCA1 or BRCA2 variant is found in the tumor.'
- 'ADDENDUM: DISCUSSED AT TUMOR BOARD. PATHOLOGY CONFIRMED AS ISSUED.'
- 'Addendum: DNA yield was insufficient for the requested assay. Testing will be repeated on another block.'
- 'Supplementary: PTEN expression is preserved in tumour cells and in benign internal control tissue.'
- 'Addendum: Androgen receptor shows weak staining in 5% of tumor nuclei.'
- 'Administrative addendum: Billing codes updated to include two immunohistochemical stains.'
- 'Addendum: EBER in situ hybridization is negative.'
- 'Addendum: Stromal tumour-infiltrating lymphocytes are estimated at 10%.'
- 'Note: These tests were developed and validated by this laboratory and are used for clinical purposes.'
- 'ADDENDUM: SPECIMEN LABELS AND REQUISITION WERE RECHECKED AND ARE CONCORDANT.'
- 'Addendum: A variant of uncertain significance in ATM is reported. It does not affect the diagnosis.'
- 'Further report: The decalcified section is now available and does not alter the above.'
- 'Addendum: Slides have been scanned to the digital archive, and the outside blocks returned.'
- 'Biomarker update

  Claudin 18: negative

  MET: not amplified

  PD-L1: less than 1%'
- 'Addendum: Synaptophysin and chromogranin are negative in the tumor.'
- 'Amendment: A spelling mistake in the gross description has been corrected; the diagnostic text is unaffected.'
- 'Addendum: The previous biopsy has been retrieved and shows the same appearances.'
- 'ADDENDUM: MLH1 PROMOTER METHYLATION IS NOT DETECTED.'
- 'Addendum: Congo red staining shows no amyloid.'
- 'Note: Referral for genetic counselling may be considered if the family history warrants it.'
- 'Addendum: The best block for future ancillary studies is B2.'
- 'Supplementary report: Sequencing identifies a TP53 missense mutation, with no actionable alterations.'
- 'Addendum: Repeat staining with a new antibody lot gave the same result as before.'
- COPY OF REPORT FORWARDED TO MEDICAL ONCOLOGY AND THE CANCER REGISTRY.
- 'Addendum: This case was selected for routine quality assurance review. No discrepancy was found.'
- 'Addendum: PD-L1 (22C3) combined positive score is 5. The diagnosis is unchanged.'
- 'SUPPLEMENTARY REPORT: HER2 IMMUNOHISTOCHEMISTRY IS NEGATIVE (1+).'
- 'Addendum: Ki-67 labels approximately 20% of tumor nuclei.'
- 'Molecular results: No NTRK1, NTRK2 or NTRK3 fusion was detected.'
- The case was reviewed at the multidisciplinary meeting, and the findings were confirmed.
- 'AMENDED REPORT: The ordering physician has been corrected. No change to the diagnosis.'
- 'Addendum: p53 shows a wild-type staining pattern. Controls are appropriate.'
- 'Second pathologist review: I concur with the interpretation above.'
- 'Addendum: BRAF V600E mutation is not identified.'
- Additional levels were examined and do not alter the original report.
- 'ADDENDUM: FISH shows no HER2 amplification (ratio 1.2; 2.4 signals per cell).'
- 'Biobank note: Frozen tumour and normal tissue were stored with the patient''s consent.'
- 'Addendum: A pathogenic PIK3CA variant (p.E545K) was detected at an allele frequency of 23%.'
- Results were telephoned to the surgeon's office, with read-back.
- 'Supplement: Tumour cell content in the marked area is about 60%, adequate for molecular testing.'
- 'Addendum: GMS and AFB stains are negative for organisms.'
- 'Corrected report: A spelling mistake in the gross description has been fixed. All diagnostic content stands.'
- 'ADDENDUM: PAN-TRK NEGATIVE. ALK NEGATIVE. ROS1 NEGATIVE.'
- 'Addendum: Outside consultation has been received and agrees with our diagnosis in all respects.'
- Ten unstained slides were released for clinical trial screening.
- 'Addendum: Sequencing failed because of poor DNA quality. Testing will be repeated on another block.'
- 'Complementary study: EBER in situ hybridisation is negative in the tumour cells.'
- 'Addendum

  Test: KRAS/NRAS exons 2, 3 and 4

  Result: wild type

  Method: real-time PCR'
- Germline testing found no pathogenic variant in BRCA1, BRCA2 or PALB2.
- 'Addendum: Stromal tumor-infiltrating lymphocytes are estimated at 15%.'
- THESE ASSAYS WERE DEVELOPED AND VALIDATED BY THIS LABORATORY. POSITIVE AND NEGATIVE CONTROLS STAINED AS EXPECTED.
- 'Addendum: Androgen receptor is weakly positive in 10% of cells.'
- 'Administrative amendment: Billing codes updated. The pathologic findings are not affected.'
- 'Addendum: A TP53 missense mutation and a variant of uncertain significance in ATM are reported. No targetable alteration was found.'
- 'Further report: PTEN expression is preserved. Please correlate with the original histology report.'
- Specimen photographs and whole-slide images have been added to the record.
- 'Addendum: Specimen identity and labeling were checked against the requisition, and no discrepancy was found.'
- 'PD-L1 (SP263): TUMOUR CELLS <1%; IMMUNE CELLS 2%.'
- 'Addendum: RNA fusion panel is negative, including RET, FGFR2 and FGFR3.'
- The submitted slides and blocks have been returned to the referring laboratory.
- 'Addendum: Homologous recombination deficiency score is 18 (below the assay threshold).'
- 'Note: Should the patient develop recurrent or metastatic disease, the archived block is suitable for further biomarker testing.'
- 'Addendum: Estrogen and progesterone receptor stains, requested by oncology, have been performed and are reported under separate cover.'
- 'Quality assurance: Selected for random retrospective review. Type, grade and site are confirmed as reported.'
- 'Addendum: DNA ploidy by flow cytometry is diploid, with an S-phase fraction of 6%.'
- Report reissued to add a copy recipient. Text identical to the previous version.
- 'ADDENDUM: Claudin 18.2 is negative. Folate receptor alpha does not reach the cut-off for positivity.'
- 'Addendum: MTAP and SMARCA4 expression is intact; no further stains are planned.'
- mmr ihc normal, nil else to add. Original dx stands.
- 'Addendum: Referral for genetic counseling may be considered if the personal or family history warrants it.'
- 'ADDENDUM: MLH1, PMS2, MSH2 and MSH6 are retained in tumor nuclei.'
- 'PD-L1 (22C3): combined positive score 5. Controls are adequate.'
- 'Addendum: Next-generation sequencing found a TP53 missense variant. No actionable alterations.'
- THE CASE WAS PRESENTED AT TUMOR BOARD. NO CHANGE IN DIAGNOSIS.
- Block A3 has been sent for molecular testing; results will follow separately.
- Ki-67 labelling index is approximately 18%.
- A second pathologist has reviewed the slides and concurs.
- 'Amended report: the ordering physician''s name has been corrected. Diagnostic content is unchanged.'
- Pan-TRK staining is negative, so fusion testing was not pursued.
- 'Addendum

  Tumor mutational burden: 4 mutations/Mb (low).'
- Decalcified sections have now been examined and add nothing to the above.
- Ten unstained slides were released to the clinical trial office with the patient's consent.
- 'FISH: HER2/CEP17 ratio 1.2, mean 2.3 signals per cell. NOT AMPLIFIED.'
- Outside consultation agrees with the original interpretation in all respects.
- 'Note: cold ischaemia time was 35 minutes, and fixation in buffered formalin lasted 22 hours.'
- BRAF V600E mutation was not detected.
- Results were telephoned to the surgeon and read back.
- Insufficient DNA was recovered for the requested panel. Another block can be tried on request.
- 'ADDENDUM: GMS and AFB stains show no organisms.'
- These tests were developed and validated by the laboratory and have not been cleared by a regulatory agency.
- 'Correction: the cassette list should read A1-A8, not A1-A6.'
- Deeper levels show the same findings as the initial sections.
- Tumour cell content of the area marked for macrodissection is estimated at 60%.
- p53 shows a wild-type pattern of expression.
- Frozen tumor and matched normal tissue have been stored in the biobank.
- 'Complementary study: no mutation in exons 2, 3 or 4 of KRAS or NRAS.'
- 'BILLING ADDENDUM: 88342 x1, 88341 x3.'
- Germline testing, reported by the genetics service, found no pathogenic variant in BRCA1 or BRCA2.
- The specimen side and patient identifiers were rechecked against the requisition and are correct as reported.
- 'Additional report: RNA sequencing is negative for ALK, ROS1, RET and NTRK rearrangements.'
- Slides returned to the referring institution. Digital images are retained.
- A PIK3CA H1047R variant is present at an allele fraction of 23%. Clinical correlation is advised.
- Addendum issued to attach the gross photographs.
- EBER in situ hybridization is negative, with a satisfactory RNA control.
- 'Stromal tumour-infiltrating lymphocytes: about 10%.'
- Repeat immunostaining was performed because of a failed control. The result is the same.
- 'ANDROGEN RECEPTOR: WEAK STAINING IN FEWER THAN 5% OF CELLS.'
- The date of collection was mistyped and has been amended. Nothing else is affected.
- Flow cytometry on a fresh portion of the sample shows no abnormal lymphoid population.
- Synaptophysin and chromogranin are negative; the diagnosis stands.
- Homologous recombination deficiency score is 21, below the assay threshold.
- 'Selected for routine quality audit: full agreement.'
- Per oncology request, archival material was retrieved and block B2 chosen for genomic profiling.
- Image cytometry shows a diploid DNA histogram with a low S-phase fraction.
- Hormone receptor studies are reported under a separate accession number.
- PTEN expression is preserved. Benign stromal cells serve as the internal control.
- The frozen section and permanent diagnoses are concordant.
- MLH1 promoter methylation testing is not indicated, as staining is intact.
- 'Biomarker update: TROP2 H-score 180; claudin 18.2 negative.'
- Report re-sent after an interface failure. This copy is identical to the original.
- One variant of uncertain significance was identified in ATM. It should not guide therapy.
- A copy of this report has been forwarded to the cancer registry and the family doctor.
- Remaining wet tissue will be discarded six weeks after authorisation.
- addendum - tissue is adequate for companion diagnostic testing, >100 viable tumor cells.
- Circulating tumour DNA assay design was completed successfully from this block.
- The synoptic checklist has been reformatted to the current template, with no alteration of any data element.
- 'Multigene analysis: no copy number changes in MET, EGFR or FGFR1. Low-level subclonal events are below the limit of detection.'
- 'SUPPLEMENTARY REPORT: HER2 IMMUNOHISTOCHEMISTRY IS NEGATIVE (SCORE 1+).'
- 'Addendum: Next-generation sequencing detected a TP53 missense variant. No actionable alterations were found.'
- 'Additional result: The Ki-67 proliferation index is approximately 18%.'
- 'Addendum: The case was discussed at the multidisciplinary meeting. The diagnosis is unchanged.'
- 'Molecular report: Microsatellite stable. Tumor mutational burden is 4 mutations/Mb.'
- 'ADDENDUM: A second pathologist has reviewed the slides and agrees with the interpretation.'
- 'Supplement: Pan-TRK staining is negative. Controls reacted appropriately.'
- 'Addendum: Block A3 was sent for genomic profiling at the oncologist''s request. Results will be issued separately.'
- 'Amended report: The ordering physician''s details were corrected. There is no change to the diagnosis.'
- 'ADDENDUM: NO MUTATIONS DETECTED IN KRAS, NRAS OR BRAF.'
- 'Addendum: Deeper levels were examined and show no additional findings.'
- 'Further report: D2-40 and CD31 stains support the original assessment of the vessels.'
- 'Addendum: Estrogen and progesterone receptor studies have been ordered and will be reported under a separate accession.'
- 'FISH result: HER2/CEP17 ratio 1.2, mean copy number 2.4. Not amplified.'
- 'Note: Frozen tissue has been stored in the biobank with the patient''s consent.'
- 'Addendum: The findings were telephoned to the surgeon and read back.'
- EXTERNAL CONSULTATION RECEIVED. THE CONSULTANT CONCURS WITH THE ORIGINAL REPORT.
- 'Addendum: RNA fusion testing found no rearrangement of ALK, ROS1, RET or NTRK1-3.'
- 'Supplementary note: Tumour cellularity in the block chosen for molecular analysis is about 60%.'
- 'Addendum: p53 immunostaining shows a wild-type pattern.'
- 'Correction: The number of cassettes in the gross description should read 12, not 11. The diagnosis is unaffected.'
- 'Ancillary studies: No pathogenic BRCA1 or BRCA2 variant was identified in tumor DNA.'
- 'ADDENDUM: DNA YIELD WAS INSUFFICIENT FOR SEQUENCING. TESTING WILL BE REPEATED ON ANOTHER BLOCK.'
- 'Technical note: Cold ischemia time was 35 minutes, and fixation in neutral buffered formalin lasted 24 hours.'
- 'Complementary study: A PIK3CA H1047R mutation is present at an allele frequency of 22%.'
- 'Addendum: The decalcified sections have now been examined and do not alter the findings.'
- 'Quality assurance: This case was selected for routine retrospective review. No discrepancy was found.'
- 'ADDENDUM

  Test: PD-L1 (SP263)

  Result: Less than 1% of tumor cells stained

  Controls: Adequate'
- 'Administrative amendment: Billing codes were updated. The report text is otherwise identical.'
- 'Addendum: Synaptophysin and chromogranin are negative. The classification above stands.'
- 'Supplemental report: Flow cytometric analysis shows a diploid DNA content.'
- 'Addendum: The prior biopsy has been retrieved and shows the same morphology as the present tumor.'
- 'NOTE: SLIDES WERE SCANNED FOR THE DIGITAL ARCHIVE. PARAFFIN BLOCKS ARE RETAINED IN THE DEPARTMENT.'
- 'Addendum: The homologous recombination deficiency score is 21, below the threshold of 42.'
- 'Additional immunohistochemistry: PTEN and ARID1A expression is preserved.'
- 'Addendum: A variant of uncertain significance was found in ATM. Genetic counselling may be considered.'
- 'Reissued report: A spelling mistake in the macroscopic description has been corrected. Site, type and grade remain as reported.'
- 'BIOMARKER UPDATE: ANDROGEN RECEPTOR IS WEAKLY POSITIVE IN 5% OF TUMOR NUCLEI.'
- 'Addendum: These assays were developed and validated by this laboratory, which is accredited for high-complexity testing.'
- 'Supplementary report: MET amplification was not detected by fluorescence in situ hybridisation.'
- 'Addendum: Specimen identity was verified against the requisition and container labels. All details match.'
- 'Addendum: Material loaned for outside review has been returned and refiled. No amendment is required.'
- 'Late result: TROP2 shows moderate membranous staining (H-score 160). This is provided for treatment selection only.'
