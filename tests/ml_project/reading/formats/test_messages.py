import pytest

from ml_project.errors import InputError
from ml_project.reading import limits

MSH = "MSH|^~\\&||Lab^11D1^CLIA|||||ORU^R01|1|P|2.5.1"


def message(*segments):
    return "\r".join((MSH, *segments)) + "\r"


def diagnosis(text, status="F"):
    return f"OBX|1|TX|33746-9||{text}||||||{status}"


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"a\F\b\S\c\T\d\R\e\E\f", "a|b^c&d~e\\f"),
        (r"a\.br\b\X0D\\X0A\Right\X0D0A\d", "a\nb\nRight\nd"),
        (r"1\2 of \H\nodes\N\ G2 & G3^", r"1\2 of nodes G2 & G3^"),
        (r"\E\.br\E\ ", "\\.br\\"),
        ("one~two", "one\ntwo"),
        ("carcinoma,\nNOS", "carcinoma,\nNOS"),
        ("carci\rADD|noma", "carcinoma"),
    ],
)
def test_text_of_an_observation(read, save, written, meant):
    assert list(read(save("a.hl7", message("OBR|1||S1", diagnosis(written))))["text"]) == [meant]


@pytest.mark.parametrize(
    ("ids", "patient"),
    [
        ("123456789^^^^SS~7^^^^PI~0042^^^^MR", "0042"),
        ("123456789^^^SS", ""),
        ("123-45-6789", ""),
        ("123456789" + "|" * 16 + "123-45-6789", ""),
    ],
)
def test_a_social_security_number_is_never_the_patient(read, save, ids, patient):
    assert read(save("a.hl7", message(f"PID|1||{ids}", "OBR|1||S1", diagnosis("x"))))["patient_id"][0] == patient


def test_a_batch_with_frames_attachments_and_a_bad_message(read, save, log):
    first = message(
        "OBR|1||S1",
        "SPM|1" + "|" * 16 + "20150317",
        "OBX|1|TX|22634-0||gross",
        "OBX|2|ED|IMG^Photo||^IM^JPEG^Base64^AAAA",
        diagnosis("wrong patient", "W"),
        diagnosis("dx"),
        "OBR|2||S2",
        diagnosis("other"),
    )
    last = message("OBR|1||S3", diagnosis("a^b")).replace("|", "#")
    content = f"FHS|^~\\&\rBHS|^~\\&\r\v{first}\x1c\r{message('MSA|AA')}{last}{message()}BTS|5\rFTS|1\r"
    reports = read(save("feed.dat", content))
    assert list(reports["text"]) == ["REPORT TEXT:\ndx\n\nGROSS DESCRIPTION:\ngross", "other", "", "a^b", ""]
    assert list(reports.loc[0, ["report_id", "facility", "date"]]) == ["S1", "11D1", "2015-03-17"]
    assert log.counts()["rejected"] == 2 and log.counts()["incomplete_batches"] == 1


def test_an_endless_message_is_rejected_alone(read, save, monkeypatch):
    monkeypatch.setattr(limits, "RECORD_CHARACTERS", 200)
    reports = read(save("a.hl7", message(*[diagnosis("x")] * 20) + message(diagnosis("y"))))
    assert list(reports["text"]) == ["", "y"] and "limit" in reports["problem"][0]


def naaccr(text, prologue=""):
    item = f'<Item naaccrId="textPathFullText">{text}</Item>'
    return f"{prologue}<NaaccrData><Patient><Tumor>{item}</Tumor></Patient></NaaccrData>"


def test_xml_text_is_whole(read, save):
    content = naaccr("é &lt; <![CDATA[<b>]]><!-- note --> c", '<?xml version="1.0" encoding="ISO-8859-1"?>')
    assert list(read(save("a.xml", content.encode("latin-1")))["text"]) == ["é < <b> c"]


def test_entities_are_refused(read, save):
    secret = save("secret.txt", "SECRET")
    for entity in '"SECRET"', f'SYSTEM "file://{secret}"':
        with pytest.raises(InputError, match="DOCTYPE"):
            read(save("a.xml", naaccr("&x;", f"<!DOCTYPE NaaccrData [<!ENTITY x {entity}>]>")))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (naaccr("SECRET & b"), "line 1"),
        (naaccr("SECRET")[:-5], "well-formed"),
        (naaccr("&SECRET;"), "well-formed"),
        (naaccr("<a>" * 300 + "</a>" * 300), "nesting"),
        ("<SECRET></SECRET>", "not NAACCR"),
        (naaccr("C509").replace("textPathFullText", "primarySite"), "source of labels"),
    ],
    ids=range(6),
)
def test_xml_that_gives_no_reports(read, save, content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        read(save("a.xml", content))
    assert "SECRET" not in str(caught.value)


@pytest.mark.parametrize(
    ("words", "attached", "is_coded"),
    [
        ("carcinoma, with attached tube", "^IM^JPEG^Base64^AAAA", True),
        ("See attached report", "^IM^TIFF^Base64^AAAA", False),
        ("carcinoma", "^AP^PDF^Base64^JVBERi0xLjQ=", False),
    ],
)
def test_only_a_picture_beside_a_written_diagnosis_can_be_left_unread(read, save, words, attached, is_coded):
    [problem] = read(save("a.hl7", message("OBR|1||S1", diagnosis(words), f"OBX|2|ED|X||{attached}||||||F"))).problem
    assert not problem if is_coded else "attachment in OBX 2" in problem


def test_a_file_that_ends_before_the_last_status_is_cut_off(read, save):
    assert "cut off" in read(save("a.hl7", message("OBR|1||S1", diagnosis("carcinoma is"))[:-4])).problem[0]


def test_a_section_is_known_by_its_code_with_a_suffix(read, save):
    table = read(save("a.hl7", message("OBR|1||S1", "OBX|1|TX|22636-5&IMP||carcinoma||||||F")))
    assert list(table.text) == ["CLINICAL HISTORY:\ncarcinoma"]
