import numpy as np
import pandas as pd
import pytest

from ml_project.data.overlap import provenance_of


def table(count, **columns):
    defaults = {"patient_id": list(map(str, range(count))), "registry": "", "facility": "", "date": "", "year": ""}
    return pd.DataFrame(defaults | columns)


def provenance(count=10, **columns):
    return provenance_of(table(count, **columns), np.arange(count), 5, False)


KNOWN = {"registry": "Utah", "facility": "Lab 1", "date": "2015-06-30"}


@pytest.mark.parametrize(
    ("learned", "report", "new"),
    [
        (KNOWN, {"registry": "Iowa"}, True),
        (KNOWN, {"registry": "UTAH", "facility": "Lab 2"}, False),
        (KNOWN, {"registry": "Iowa", "facility": "Lab 1"}, False),
        (KNOWN, {"facility": "Lab 2"}, True),
        (KNOWN, {}, False),
        (KNOWN, KNOWN | {"date": "2015-07-01"}, True),
        (KNOWN, KNOWN | {"date": "2015-06-30"}, False),
        (KNOWN, KNOWN | {"date": "", "year": "2015"}, False),
        ({"year": "2015"}, {"date": "2015-12-31"}, False),
        ({"year": "2015"}, {"year": "2016"}, True),
        ({}, {"registry": "Iowa", "facility": "Lab 2", "year": "2030"}, False),
        ({"registry": ["Utah"] * 9 + [""], "year": ["2015"] * 9 + [""]}, {"registry": "Iowa", "year": "2030"}, False),
    ],
)
def test_a_report_is_new_only_if_it_must_be(learned, report, new):
    assert provenance(**learned).shows_new(table(1, **report)).tolist() == [new]


def test_a_lab_with_few_patients_is_not_named_and_so_no_lab_is_known_to_be_new():
    found = provenance(facility=["Lab 1"] * 6 + ["Dr Zebulon"] * 4)
    assert "Zebulon" not in found.model_dump_json()
    assert not found.shows_new(table(1, facility="Dr Zebulon")).any()


def test_a_recalibrated_model_keeps_both_origins():
    both = provenance(**KNOWN) | provenance(registry="Iowa", year="2020")
    assert both.registries.names == ["Iowa", "Utah"] and both.period == ("2015-06", "2020-12")
    assert not both.labs.complete
