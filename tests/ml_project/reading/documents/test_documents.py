import base64
import io

import pandas as pd
import pypdf
import pytest

from ml_project.reading import limits
from ml_project.reading.documents.errors import DocumentError
from ml_project.reading.documents.extraction import text_of_pdf, text_of_value
from tests.support.messages import pdf


@pytest.mark.parametrize(
    ("value", "text"),
    [
        (r"{\rtf1\ansi{\fonttbl{\f0 Arial;}}4 \'b5m\par left}", "4 µm\nleft"),
        (r"Before {\rtf1 one \{x\}}" + "\n" + r"{\rtf1 two} after", "Before one {x}\ntwo after"),
        ("<html><head><style>p{}</style></head><p>margin\n <1 mm, <pT2</p><p>a&amp;b</p>", "margin <1 mm, <pT2\n\na&b"),
        ("<table><tr><td>ER</td><td>pos</td></tr><tr><td>PR</td></tr></table>", "ER pos\n\nPR"),
        ("in<b>vas</b>ive<br><del>left</del> right\nbreast", "invasive\nright\nbreast"),
        ("<div>" * 500 + "deep" + "</div>" * 500 + "end", "deep\n" + "\nend"),
        (r"{\rtf1{\fonttbl{\f1\fnil\fcharset161 Greek;}}\f1 4 \'ecm}", "4 \u03bcm"),
        (r'{\rtf1 see {\field{\*\fldinst{HYPERLINK "a"}}{\fldrslt{note}}} here}', "see note here"),
        ("a <b and c> d {x}", "a <b and c> d {x}"),
        ('<p>a <span style="display: none">left <b>b</b></span>right<p hidden>c</p>', "a right"),
        ("<table><td nowrap>10<sup>3</sup></td></table>", "10^3"),
        (r"{\rtf1 see {\shp{\*\shpinst{\shptxt the box}}} \u-10179?\u-8704?}", "see the box \U0001f600"),
    ],
    ids=range(12),
)
def test_markup_becomes_text(value, text):
    assert text_of_value(value) == text


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        (r"{\rtf1 carcinoma is", "cut short"),
        (r"{\rtf1 {\strike left} right}", "struck out"),
        (r"{\rtf1 \u99999999?}", "damaged"),
        (r"{\rtf1 half \u-10179? of a character}", "damaged"),
        ("<p>carcinoma <!-- is not seen</p>", "not closed"),
        (r"{\rtf1 {\v left} right}", "hidden"),
        ('<p><span style="text-decoration: line-through">left</span> right', "strikes"),
        ('<p>Pathology report<img src="scan.png">', "scan"),
        (r"{\rtf1 Pathology report{\pict\pngblip 8950}}", "scan"),
        ("JVBERi0!!!", "Base64"),
    ],
)
def test_markup_whose_text_is_in_doubt(value, cause):
    with pytest.raises(DocumentError, match=cause):
        text_of_value(value)


def test_files_and_cells(read, save, tmp_path):
    document = pdf("Left breast", "carcinoma")
    pd.DataFrame({"text": [document, b"plain"]}).to_parquet(tmp_path / "a.parquet")
    save("b.csv", f"text\n{base64.b64encode(document).decode()}\n")
    save("c.pdf", document)
    save("d.rtf", r"{\rtf1 Left breast\par carcinoma}")
    save("e.html", "<html>Left breast<br>carcinoma")
    save("f.pdf", pdf("Left breast", None))
    table = read(tmp_path)
    assert list(table.text.drop([1, 6])) == ["Left breast\ncarcinoma"] * 5
    assert table.text[1] == "plain" and "scan" in table.problem[6]


@pytest.mark.parametrize(
    ("limit", "value"), [("PDF_BYTES", 1), ("PDF_PAGES", 1), ("PDF_SECONDS", -1), ("PDF_STREAM_BYTES", 1)]
)
def test_the_limits_of_a_pdf(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    with pytest.raises(DocumentError, match="limit"):
        text_of_pdf(pdf("one", "two"))


def test_a_pdf_with_a_password():
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(pdf("one")))
    writer.encrypt("password", algorithm="RC4-128")
    writer.write(buffer := io.BytesIO())
    with pytest.raises(DocumentError, match="password"):
        text_of_pdf(buffer.getvalue())
