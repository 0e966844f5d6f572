"""The organs and tumours of the synthetic corpus, with their ICD-O-3 codes.

Alternative wordings are separated by `|`. Subsites and tumours are listed from common to rare.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Organ:
    """A primary site, and what its reports talk about."""

    site: str
    share: float
    """Relative incidence."""
    name: str
    resection: str
    subsites: dict[str, str]
    """The subsite's last digit, and its wordings. An empty wording means "not otherwise specified"."""
    tumours: str
    """Keys of `TUMOURS`, separated by spaces."""
    benign: str
    neighbour: str
    """Another organ that is often sampled in the same operation."""
    symptom: str
    paired: bool = False
    graded: bool = True


TUMOURS = {
    "8012/3": "large cell carcinoma",
    "8041/3": "small cell carcinoma|small cell neuroendocrine carcinoma",
    "8046/3": "non-small cell carcinoma",
    "8051/3": "verrucous carcinoma",
    "8070/2": "squamous cell carcinoma in situ|in situ squamous carcinoma",
    "8070/3": "squamous cell carcinoma|invasive squamous cell carcinoma|squamous carcinoma",
    "8071/3": "keratinizing squamous cell carcinoma|squamous cell carcinoma, keratinizing",
    "8072/3": "nonkeratinizing squamous cell carcinoma",
    "8120/2": "urothelial carcinoma in situ|flat carcinoma in situ",
    "8120/3": "invasive urothelial carcinoma|invasive transitional cell carcinoma",
    "8130/2": "noninvasive papillary urothelial carcinoma|papillary urothelial carcinoma, noninvasive",
    "8130/3": "invasive papillary urothelial carcinoma",
    "8140/2": "adenocarcinoma in situ",
    "8140/3": "adenocarcinoma|invasive adenocarcinoma|infiltrating adenocarcinoma",
    "8144/3": "adenocarcinoma, intestinal type",
    "8160/3": "cholangiocarcinoma",
    "8170/3": "hepatocellular carcinoma",
    "8200/3": "adenoid cystic carcinoma",
    "8211/3": "tubular carcinoma",
    "8240/3": "carcinoid tumor|neuroendocrine tumor, carcinoid type",
    "8247/3": "Merkel cell carcinoma",
    "8260/3": "papillary carcinoma|carcinoma, papillary type",
    "8263/3": "adenocarcinoma arising in a tubulovillous adenoma",
    "8310/3": "clear cell carcinoma|carcinoma, clear cell type",
    "8312/3": "renal cell carcinoma, unclassified",
    "8317/3": "chromophobe renal cell carcinoma",
    "8330/3": "follicular carcinoma",
    "8340/3": "papillary carcinoma, follicular variant",
    "8380/3": "endometrioid adenocarcinoma|endometrioid carcinoma",
    "8430/3": "mucoepidermoid carcinoma",
    "8441/3": "serous carcinoma|serous adenocarcinoma",
    "8480/3": "mucinous adenocarcinoma|colloid carcinoma",
    "8490/3": "signet ring cell carcinoma",
    "8500/2": "ductal carcinoma in situ|intraductal carcinoma, noninfiltrating",
    "8500/3": "invasive ductal carcinoma|infiltrating duct carcinoma|infiltrating ductal carcinoma",
    "8510/3": "medullary carcinoma",
    "8520/2": "lobular carcinoma in situ",
    "8520/3": "invasive lobular carcinoma|infiltrating lobular carcinoma",
    "8522/3": "invasive carcinoma with mixed ductal and lobular features",
    "8550/3": "acinic cell carcinoma",
    "8560/3": "adenosquamous carcinoma",
    "8720/2": "melanoma in situ",
    "8720/3": "malignant melanoma|invasive melanoma",
    "8721/3": "nodular melanoma",
    "8742/2": "lentigo maligna",
    "8743/3": "superficial spreading melanoma",
    "8811/3": "myxofibrosarcoma",
    "8850/3": "liposarcoma",
    "8890/3": "leiomyosarcoma",
    "8936/3": "malignant gastrointestinal stromal tumor",
    "8980/3": "carcinosarcoma",
    "9040/3": "synovial sarcoma",
    "9052/3": "epithelioid mesothelioma",
    "9053/3": "biphasic mesothelioma",
    "9061/3": "seminoma|classic seminoma",
    "9070/3": "embryonal carcinoma",
    "9085/3": "mixed germ cell tumor",
    "9400/3": "diffuse astrocytoma",
    "9440/3": "glioblastoma|glioblastoma multiforme",
    "9450/3": "oligodendroglioma",
    "9530/0": "meningioma",
    "9539/1": "atypical meningioma",
    "9663/3": "classical Hodgkin lymphoma, nodular sclerosis",
    "9673/3": "mantle cell lymphoma",
    "9680/3": "diffuse large B-cell lymphoma",
    "9690/3": "follicular lymphoma",
    "9732/3": "plasma cell myeloma|multiple myeloma",
    "9823/3": "chronic lymphocytic leukemia",
    "9861/3": "acute myeloid leukemia",
}

SPREAD = {
    "C50": ("liver", "lung", "brain"),
    "C34": ("brain", "liver", "adrenal gland"),
    "C18": ("liver", "lung"),
    "C64": ("lung", "brain"),
}
"""For some primary sites, the organs where their metastases are found."""

# fmt: off
ORGANS = (
    Organ("C50", 20, "breast", "lumpectomy|mastectomy|partial mastectomy",
          {"4": "upper outer quadrant", "2": "upper inner quadrant", "9": "", "5": "lower outer quadrant",
           "3": "lower inner quadrant", "1": "central portion|subareolar region"},
          "8500/3 8500/2 8520/3 8522/3 8520/2 8480/3 8211/3",
          "fibroadenoma|fibrocystic change|usual ductal hyperplasia|sclerosing adenosis",
          "skin of chest wall", "palpable lump|abnormal mammogram|calcifications", paired=True),
    Organ("C34", 14, "lung", "lobectomy|wedge resection",
          {"1": "upper lobe", "3": "lower lobe", "9": "", "0": "main bronchus|hilum"},
          "8140/3 8070/3 8041/3 8046/3 8240/3 8012/3 8560/3",
          "organizing pneumonia|emphysematous change|necrotizing granuloma|hamartoma",
          "pleura", "pulmonary nodule|cough and weight loss|hemoptysis", paired=True),
    Organ("C61", 12, "prostate|prostate gland", "radical prostatectomy", {"9": ""}, "8140/3",
          "nodular hyperplasia|chronic prostatitis|glandular atrophy",
          "bladder neck", "elevated PSA|nodule on rectal examination"),
    Organ("C18", 10, "colon|large bowel", "colectomy|segmental resection",
          {"7": "sigmoid", "0": "cecum", "2": "ascending", "4": "transverse", "6": "descending", "9": "",
           "3": "hepatic flexure", "5": "splenic flexure"},
          "8140/3 8480/3 8263/3 8140/2 8490/3",
          "tubular adenoma|hyperplastic polyp|diverticulosis|active colitis",
          "liver", "anemia|change in bowel habit|obstructing mass"),
    Organ("C44", 7, "skin", "wide local excision|elliptical excision",
          {"5": "back|trunk", "6": "forearm|shoulder", "7": "calf|thigh", "3": "cheek|temple"},
          "8720/3 8720/2 8743/3 8721/3 8742/2 8247/3",
          "seborrheic keratosis|compound nevus|dermatofibroma|solar elastosis",
          "subcutaneous tissue", "changing mole|pigmented lesion", paired=True, graded=False),
    Organ("C67", 6, "bladder|urinary bladder", "transurethral resection|cystectomy",
          {"2": "lateral wall", "9": "", "4": "posterior wall", "0": "trigone", "1": "dome"},
          "8130/2 8120/3 8130/3 8120/2 8070/3", "cystitis cystica|chronic cystitis",
          "ureter", "hematuria|lesion at cystoscopy"),
    Organ("C64", 4, "kidney", "radical nephrectomy|partial nephrectomy", {"9": ""},
          "8310/3 8260/3 8312/3 8317/3", "simple cortical cyst|oncocytoma|arterionephrosclerosis",
          "adrenal gland", "renal mass|flank pain", paired=True),
    Organ("C54", 4, "uterus|uterine corpus", "total hysterectomy", {"1": "endometrium", "3": "fundus"},
          "8380/3 8441/3 8980/3 8310/3", "leiomyoma|adenomyosis|endometrial polyp",
          "ovary", "postmenopausal bleeding"),
    Organ("C20", 3.5, "rectum", "low anterior resection|abdominoperineal resection", {"9": ""},
          "8140/3 8480/3 8240/3", "tubular adenoma|proctitis", "sigmoid colon", "rectal bleeding"),
    Organ("C73", 3, "thyroid|thyroid gland", "total thyroidectomy|lobectomy", {"9": ""},
          "8260/3 8340/3 8330/3 8510/3", "nodular goiter|lymphocytic thyroiditis|follicular adenoma",
          "parathyroid", "neck swelling|cold nodule", graded=False),
    Organ("C77", 3, "lymph node", "excision",
          {"0": "cervical", "3": "axillary", "4": "inguinal", "2": "mesenteric"},
          "9680/3 9690/3 9663/3 9673/3", "reactive follicular hyperplasia|sinus histiocytosis",
          "bone marrow", "lymphadenopathy|night sweats", graded=False),
    Organ("C25", 2.5, "pancreas", "pancreatectomy", {"0": "head", "2": "tail", "1": "body", "9": ""},
          "8140/3 8500/3 8480/3", "chronic pancreatitis|pseudocyst", "gallbladder", "painless jaundice"),
    Organ("C42", 2.5, "bone marrow", "trephine and aspirate", {"1": ""}, "9732/3 9861/3 9823/3",
          "trilineage hematopoiesis|reactive plasmacytosis", "peripheral blood", "pancytopenia",
          graded=False),
    Organ("C16", 2, "stomach", "gastrectomy", {"3": "antrum", "0": "cardia", "2": "body", "9": ""},
          "8140/3 8490/3 8144/3 8936/3", "chronic gastritis|intestinal metaplasia|fundic gland polyp",
          "esophagus", "epigastric pain|nonhealing ulcer"),
    Organ("C56", 2, "ovary", "salpingo-oophorectomy", {"9": ""}, "8441/3 8380/3 8310/3 8480/3",
          "serous cystadenoma|corpus luteum cyst|endometriosis", "uterus", "pelvic mass", paired=True),
    Organ("C71", 1.6, "brain", "craniotomy and resection",
          {"1": "frontal lobe", "2": "temporal lobe", "3": "parietal lobe", "4": "occipital lobe"},
          "9440/3 9400/3 9450/3", "reactive gliosis|organizing hematoma", "dura", "seizures|headache",
          paired=True, graded=False),
    Organ("C53", 1.4, "cervix|uterine cervix", "cone excision|radical hysterectomy",
          {"9": "", "0": "endocervix", "1": "exocervix"}, "8070/3 8140/3 8071/3 8072/3 8560/3",
          "chronic cervicitis|squamous metaplasia", "endometrium", "abnormal smear"),
    Organ("C22", 1.2, "liver", "partial hepatectomy", {"0": ""}, "8170/3 8160/3",
          "cirrhosis|steatosis|cavernous hemangioma", "gallbladder", "hepatitis C and a new nodule"),
    Organ("C15", 1, "esophagus", "esophagectomy",
          {"5": "lower third|distal", "4": "middle third", "3": "upper third"}, "8140/3 8070/3",
          "reflux esophagitis|Barrett mucosa", "stomach", "dysphagia"),
    Organ("C32", 0.8, "larynx", "laryngectomy", {"0": "glottis|vocal cord", "1": "supraglottis"},
          "8070/3 8071/3 8070/2 8051/3", "vocal cord polyp|keratosis", "thyroid", "hoarseness"),
    Organ("C70", 0.8, "meninges|dura", "craniotomy and resection", {"0": "cerebral convexity"},
          "9530/0 9539/1", "organizing hematoma|dense fibrous tissue", "skull", "headache",
          paired=True, graded=False),
    Organ("C02", 0.7, "tongue", "partial glossectomy", {"1": "lateral border", "9": "", "2": "ventral"},
          "8070/3 8071/3 8070/2", "hyperkeratosis|irritation fibroma", "floor of mouth", "painful ulcer"),
    Organ("C62", 0.6, "testis", "radical orchiectomy", {"1": "descended", "9": ""}, "9061/3 9085/3 9070/3",
          "tubular atrophy|hydrocele", "spermatic cord", "scrotal swelling", paired=True, graded=False),
    Organ("C49", 0.5, "soft tissue", "wide resection", {"2": "thigh|calf", "1": "forearm|shoulder"},
          "8850/3 8890/3 8811/3 9040/3", "lipoma|fat necrosis", "skin", "enlarging mass", paired=True),
    Organ("C07", 0.3, "parotid gland", "parotidectomy", {"9": ""}, "8430/3 8200/3 8550/3",
          "pleomorphic adenoma|Warthin tumor", "skin", "facial swelling", paired=True),
    Organ("C38", 0.2, "pleura", "pleurectomy", {"4": ""}, "9052/3 9053/3", "fibrous pleuritis",
          "lung", "recurrent effusion", paired=True, graded=False),
)
# fmt: on
COMMON_ORGANS = ORGANS[:10]
