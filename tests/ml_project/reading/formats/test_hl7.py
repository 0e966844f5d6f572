import base64

import pytest

from tests.support.messages import message, observation, pdf


def attached(content, kind="AP^PDF", section="text"):
    return observation(section, f"^{kind}^Base64^{base64.b64encode(content).decode()}", kind="ED")


def declaring(character_set, text):
    return message(text=text).replace("2.5.1", f"2.5.1||||||{character_set}")


def continued(pointer, *segments):
    return f"MSH|^~\\&||Lab^11D1|||||ORU^R01|2|P|2.5.1||{pointer}\r" + "".join(segments)


@pytest.fixture
def outcome(read, save):
    """For each record, its text or else its problem."""

    def outcome(content, **options):
        return [report.text or report.problem for report in read(save("a.hl7", content), **options).itertuples()]

    return outcome


def test_attachments_that_have_text(outcome):
    for segment in (
        attached(pdf("Left breast carcinoma")),
        attached(b"{\\rtf1 Left breast carcinoma}", "AP^RTF"),
        attached(b"<p>Left breast <b>carcinoma</b></p>", "TEXT^HTML"),
        observation("text", f"^TEXT^^Hex^{b'Left breast carcinoma'.hex()}", kind="ED"),
        observation("text", "^TEXT^PLAIN^A^Left breast carcinoma", kind="ED"),
    ):
        assert outcome(message(more=segment)) == ["Left breast carcinoma"]


def test_an_attachment_that_is_not_read_holds_up_a_report_unless_its_diagnosis_is_written(outcome, log):
    photograph = attached(b"\xff\xd8", "IM^JPEG", "PHOTO")
    assert outcome(message(text="carcinoma", more=photograph)) == ["carcinoma"]
    assert log.counts()["attachments_not_read"] == 1
    assert "OBX 2" in outcome(message(NOTE="See the attachment", more=photograph))[0]
    assert "scan" in outcome(message(text="carcinoma", more=attached(pdf(None), section="addendum")))[0]
    assert "link" in outcome(message(more=observation("text", "http://127.0.0.1/a.pdf", kind="RP")))[0]


def test_each_message_has_its_own_character_set(outcome):
    feed = (
        declaring("8859/1", "4 µm").encode("latin-1") + declaring("UNICODE UTF-8", "5 µm").replace("S1", "S2").encode()
    )
    assert outcome(feed) == outcome(feed, encoding="cp1252") == ["4 µm", "5 µm"]
    assert outcome(declaring("8859/1", "4 µm").encode("utf-16"), encoding="utf-16") == ["4 µm"]
    assert outcome(message(text=r"4 \XC2\\XB5\m")) == ["4 µm"]


def test_a_character_set_is_never_guessed(outcome):
    assert "encoding" in outcome(message(text="4 µm").encode("latin-1"))[0]
    assert "encoding" in outcome(declaring("UNICODE UTF-8", "4 µm").encode("latin-1"), encoding="latin-1")[0]
    assert "MSH-18" in outcome(declaring("CNS 11643-1992", "4 µm"))[0]


def test_continuations(outcome):
    start = message(more="OBX|1|TX|33746-9||no evid\rADD\rDSC|abc\r")
    rest = continued("abc", "ADD|ence of cancer||||||F\r")
    assert outcome(start + message("S2", text="other") + rest) == ["other", "no evidence of cancer"]
    assert "does not follow" in outcome(start)[0]
    assert "does not come before" in outcome(continued("abc", observation("text", "carcinoma")))[0]


def test_a_message_that_is_cut_anywhere_in_its_last_observation_is_not_read(outcome):
    whole = message(history="lump", text="carcinoma is not seen")
    for end in range(whole.rindex("OBX") + 1, whole.index("||||||F", whole.rindex("OBX")) + 1):
        assert "cut off" in outcome(whole[:end])[0]
    assert "carcinoma is not seen" in outcome(whole.rstrip())[0]


def test_a_batch_without_a_trailer_holds_up_its_last_message_only(outcome):
    first, last = outcome("BHS|^~\\&\r" + message(text="one") + message("S2", text="two"))
    assert first == "one" and "no trailer" in last
    assert outcome("FHS|^~\\&\rBHS|^~\\&\r" + message(text="one") + "BTS|1\rFTS|1\r") == ["one"]


def test_what_stands_after_a_value(outcome):
    assert outcome(message(more="OBX|1|TX|33746-9||carcinoma|||N|||F\r")) == ["carcinoma"]
    assert outcome(message(more="OBX|1|TX|33746-9||carcinoma|||F\r")) == ["carcinoma"]
    assert "separator" in outcome(message(more="OBX|1|ST|33746-9||ER|PR||||||F\r"))[0]


def test_orders(outcome):
    stain = "OBR|2||S1" + "|" * 22 + "X\r" + observation("text", "not done")
    assert outcome(message(text="carcinoma", more=stain)) == ["carcinoma"]
    assert outcome(message("", text="breast", more="OBR|2\r" + observation("text", "colon"))) == ["breast", "colon"]
    assert "preliminary" in outcome(message(text=("carcinoma", "P")))[0]


def test_a_labs_own_code_is_known_by_its_name(outcome):
    own = observation("L12^Clinical History^L", "carcinoma") + observation("L13^Final Diagnosis^L", "benign")
    assert outcome(message(more=own)) == ["FINAL DIAGNOSIS:\nbenign\n\nCLINICAL HISTORY:\ncarcinoma"]
