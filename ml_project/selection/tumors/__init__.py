"""One set of codes from all of a tumour's reports. The multiple-primary rules are a registrar's, and are not here."""
