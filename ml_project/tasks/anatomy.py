"""Facts about ICD-O-3's sites: which have sides, and how tumours arise in them and spread between them."""

from ml_project.tasks.codes import subsites_in

# Paired organs, where a registrar must record a side.
_PAIRED_RANGES = """
    079-081 090-091 098-099 300-301 310 312 340-343 348-349 384 400-403 413-414 440-447 471-472 491-492
    500-506 508-509 569-570 620-621 629-631 649 659 669 690-696 698-700 710-714 722-725 740-741 749 754
"""
PAIRED_SUBSITES = frozenset(subsites_in(_PAIRED_RANGES.split()))
# A site is listed if any of its subsites is paired.
PAIRED = PAIRED_SUBSITES | {subsite[:3] for subsite in PAIRED_SUBSITES}
NOT_PAIRED = "0"
SIDES = frozenset("12345")
RIGHT, LEFT, BILATERAL, MIDLINE = "1", "2", "4", "5"
MIDLINE_SUBSITES = frozenset(
    ["C443", "C444", "C445", "C700", "C710", "C711", "C712", "C713", "C714", "C722", "C723", "C724", "C725"]
)
# A tumour in each of these pairs is two primaries. In the ovaries it is one, which is bilateral.
TWO_SIDES_ARE_TWO_PRIMARIES = frozenset(["C07", "C09", "C34", "C44", "C50", "C62", "C64", "C65", "C66", "C69", "C74"])

CORPUS = "C54"
UTERUS = "C55"
LYMPH_NODES = "C77"
UNKNOWN_PRIMARY = "C80"
# Organs where a tumour in a patient with another cancer is often a metastasis.
TAKES_METASTASES = frozenset(["C22", "C34", "C38", "C40", "C41", "C48", "C49", "C56", "C71", "C74", "C77"])
# Subsites that are coded when only their site is named, although they do not end in 9.
ONLY_SUBSITES = frozenset(("C210", "C220", "C421"))

# For each site, the organs that its tumours grow into or seed. The same tumour there is no second primary.
REACHED_FROM = {
    "C00-C14 C30-C33 C73": "C00-C15 C30-C33 C44 C73 C750",
    "C15-C17 C22-C25": "C15-C18 C22-C25 C42",
    "C18-C21": "C17-C22 C52-C57 C67",
    "C34 C37 C38": "C33 C34 C37 C38",
    "C48 C56 C57": "C16-C26 C42 C44 C52-C57 C66 C67",
    "C50": "C44",
    "C51-C55": "C18-C20 C51-C57 C67",
    "C61 C64-C68": "C52 C61 C63-C68 C74",
    "C70-C72": "C70-C72",
    "C74": "C22 C64",
}
# Sites where so many cancers are in situ that a pathologist says so when one is invasive.
OFTEN_IN_SITU = frozenset(["C21", "C50", "C51", "C52", "C53", "C60", "C65", "C66", "C67", "C68"])
# Sites whose tumours are malignant without invading anything, so that "no invasion" does not mean in situ.
WITHOUT_IN_SITU = frozenset(f"C{site}" for site in (22, 37, 38, 40, 41, 42, 47, 48, 49, 62, 64, 69, 70, 71, 72, 74, 77))
