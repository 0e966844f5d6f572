"""Why the text of a document cannot be had."""

ONLY_A_LINK = "it is only a link, and links are not followed"


class DocumentError(Exception):
    """A PDF, RTF or HTML document whose text cannot be had. It spoils its own report only."""


class NoDocumentError(DocumentError):
    """An attachment that is a picture or a link."""


class DamagedDocumentError(DocumentError):
    """As a file of its own, it is a bad file."""
