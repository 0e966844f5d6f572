"""Which ICD-O-3 topography codes are paired organs, where a registrar must record a side."""

_PAIRED_RANGES = """
    079-081 090-091 098-099 300-301 310 312 340-343 348-349 384 400-403 413-414 440-447 471-472 491-492
    500-506 508-509 569-570 620-621 629-631 649 659 669 690-696 698-700 710-714 722-725 740-741 749 754
"""
PAIRED_SUBSITES = frozenset(
    f"C{number:03d}" for span in _PAIRED_RANGES.split() for number in range(int(span[:3]), int(span[-3:]) + 1)
)
# A site is listed if any of its subsites is paired.
PAIRED = PAIRED_SUBSITES | {subsite[:3] for subsite in PAIRED_SUBSITES}
NOT_PAIRED = "0"
SIDES = frozenset("12345")
