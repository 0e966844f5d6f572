"""HL7 messages and PDF files, as labs send them."""

import io

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure

LOINC = {"dx": "22637-3", "addendum": "22639-9", "gross": "22634-0", "history": "22636-5", "text": "33746-9"}


def observation(section, text, status="F", kind="TX"):
    return f"OBX|1|{kind}|{LOINC.get(section, section)}||{text}||||||{status}\r"


def message(number="S1", status="F", sent="", issued="", patient="77", lab="11D1", more="", **sections):
    """A section is its text, or its text and its own status. `more` is further segments."""
    header = f"MSH|^~\\&||Lab^{lab}|||{sent}||ORU^R01|1|P|2.5.1\rPID|1||{patient}^^^^MR\r"
    order = f"OBR|1||{number}{'|' * 19}{issued}|||{status}\r"
    parts = (observation(name, *([text] if isinstance(text, str) else text)) for name, text in sections.items())
    return header + order + "".join(parts) + more


def pdf(*pages):
    """A page is its text, or None for a scan."""
    with PdfPages(buffer := io.BytesIO()) as document:
        for text in pages:
            figure = Figure(figsize=(8, 1))
            if text is None:
                figure.figimage([[0, 1], [1, 0]])
            else:
                figure.text(0, 0.5, text)
            document.savefig(figure)
    return buffer.getvalue()
