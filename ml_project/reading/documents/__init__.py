"""The text of PDF, RTF and HTML, whether it is a file, an attachment or a cell. Nothing is read from pictures."""
