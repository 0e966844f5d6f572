import base64
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml_project.errors import InputError
from ml_project.reading.context import ReadContext
from ml_project.reading.formats import fhir
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from tests.support.messages import pdf


def resource(kind, name, /, **fields):
    return {"resourceType": kind, "id": name, **fields}


def to(*addresses):
    return [{"reference": address} for address in addresses]


def bundle(*resources):
    return json.dumps({"resourceType": "Bundle", "entry": [{"resource": one} for one in resources]}, indent=1)


def form(content, kind):
    return {"contentType": kind, "data": base64.b64encode(content).decode()}


REPORT = resource(
    "DiagnosticReport",
    "r",
    status="final",
    identifier=[{"value": "order-9"}, {"value": "S24-1", "type": {"coding": [{"code": "ACSN"}]}}],
    subject=to("Patient/p")[0],
    performer=to("PractitionerRole/role"),
    specimen=to("Specimen/s"),
    effectiveDateTime="2024-03-05T10:00:00Z",
    result=to("Observation/history", "https://127.0.0.1/fhir/Observation/panel/_history/2"),
    conclusion="Carcinoma",
)
OTHERS = [
    resource(
        "Patient",
        "p",
        identifier=[{"system": "http://hl7.org/fhir/sid/us-ssn", "value": "123456789"}, {"value": "042"}],
    ),
    resource("PractitionerRole", "role", organization=to("Organization/lab")[0]),
    resource(
        "Organization", "lab", name="Lab", identifier=[{"system": "urn:oid:2.16.840.1.113883.4.7", "value": "11D1"}]
    ),
    resource("Specimen", "s", collection={"collectedDateTime": "2024-03-01"}),
    resource("Observation", "history", code={"coding": [{"code": "22636-5"}]}, valueString="Lump"),
    resource("Observation", "panel", hasMember=to("Observation/side", "Observation/size", "Observation/panel")),
    resource("Observation", "side", code={"text": "Side"}, valueCodeableConcept={"coding": [{"display": "Left"}]}),
    resource("Observation", "size", code={"text": "Size"}, valueQuantity={"value": 2.4, "unit": "cm"}),
]
TEXT = "FINAL DIAGNOSIS:\nCarcinoma\n\nREPORT TEXT:\nSide: Left\nSize: 2.4 cm\n\nCLINICAL HISTORY:\nLump"


def test_bundles_and_bulk_exports_give_the_same_report(read, save, tmp_path):
    for one in (REPORT, *OTHERS):
        save(f"bulk/{one['resourceType']}.{one['id']}.ndjson", json.dumps(one))
    sources = [
        save("flat.json", bundle(REPORT, *OTHERS)),
        save("nested.json", bundle(resource("MessageHeader", "m"), json.loads(bundle(*OTHERS, REPORT)))),
        save("all.ndjson", "\n".join(map(json.dumps, [REPORT, *OTHERS]))),
        tmp_path / "bulk",
    ]
    for source in sources:
        found = read(source)[["report_id", "patient_id", "patient_scope", "facility", "date", "text"]]
        assert found.values.tolist() == [["S24-1", "042", "lab", "11D1", "2024-03-01", TEXT]]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"presentedForm": [form(b"<x/>", "application/xml"), form(pdf("Carcinoma"), "application/pdf")]}, "Carcinoma"),
        ({"presentedForm": [form("4 µm".encode("latin-1"), "text/plain; charset=ISO-8859-1")]}, "4 µm"),
        ({"result": to("#o"), "contained": [resource("Observation", "o", valueString="Carcinoma")]}, "Carcinoma"),
        ({"presentedForm": [{"url": "https://127.0.0.1/Binary/1"}]}, "presentedForm 1 cannot be read"),
        ({"result": to("Observation/absent")}, "not in the input"),
        ({"conclusion": "x", "status": "preliminary"}, "preliminary"),
        ({"conclusion": "x", "status": "entered-in-error"}, "withdrawn"),
        ({"conclusion": "x", "status": "cancelled"}, "cancelled"),
    ],
)
def test_where_the_text_is(read, save, fields, expected):
    [report] = read(save("a.json", json.dumps(resource("DiagnosticReport", "r", **fields)))).itertuples()
    assert report.text == expected or expected in report.problem


def test_an_amended_report_replaces_its_original(read, save):
    amended = REPORT | {"status": "amended", "conclusion": "Benign", "issued": "2024-03-09T10:00:00Z"}
    table = read(save("b.json", bundle(amended, *OTHERS)), save("a.json", bundle(REPORT, *OTHERS)))
    assert list(table.text) == [TEXT.replace("Carcinoma", "Benign"), ""]


def test_resources_without_a_report_and_a_bundle_cut_short(read, save):
    with pytest.raises(InputError, match="no DiagnosticReport"):
        read(save("a.ndjson", json.dumps(OTHERS[0])))
    with pytest.raises(InputError, match="sound JSON"):
        read(save("a.json", bundle(REPORT)[:-5]))


KEYS = st.sampled_from([*REPORT, "presentedForm", "contained", "meta", "data", "reference", "value", "code", "coding"])
ANY_JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["", "x", "#o", "Observation/panel"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=100)
@given(st.dictionaries(KEYS, ANY_JSON, max_size=4))
def test_a_report_of_any_shape_gives_one_record_of_text(fields):
    document = json.loads(bundle(REPORT | fields | {"resourceType": "DiagnosticReport"}, *OTHERS))
    [record] = fhir.records(document, "a.json", 1, ReadContext(ReadOptions(), ReadLog(), (), needs_text=True))
    assert all(isinstance(value, str) for name, value in record.items() if name != "row")


def test_forms_of_one_type_are_all_read_and_other_types_counted(read, save, log):
    forms = [form(b"one", "text/plain"), form(b"<p>one two", "text/html"), form(b"two", "text/plain")]
    assert list(read(save("a.json", bundle(resource("DiagnosticReport", "r", presentedForm=forms)))).text) == [
        "one\ntwo"
    ]
    assert log.counts()["attachments_in_another_format"] == 1


def test_no_value_vanishes(read, save):
    def report(**value):
        observation = resource("Observation", "o", code={"text": "Size"}, **value)
        return read(save("a.json", bundle(resource("DiagnosticReport", "r", result=to("Observation/o")), observation)))

    assert report(valueRange={"low": {"value": 1}, "high": {"value": 2, "unit": "cm"}}).text[0] == "Size: 1 to 2 cm"
    assert "not of a known type" in report(valueSampledData={"data": "1"}).problem[0]


def test_the_narrative_is_read_where_there_is_nothing_else(read, save):
    reports = [
        resource("DiagnosticReport", name, text={"div": "<div>Narrative</div>"}, conclusion=name) for name in ("", "a")
    ]
    assert list(read(save("a.json", bundle(*reports))).text) == ["Narrative", "FINAL DIAGNOSIS:\na"]
