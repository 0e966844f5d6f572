import pandas as pd
import pytest

from ml_project.errors import InputError
from ml_project.tasks.validation_list import read_validation_list


def test_seers_list_reads_the_same_from_excel(test_data, tmp_path):
    [published] = (test_data / "data" / "icdo3").glob("seer_site_histology*.csv")
    table = pd.read_csv(published)[::10]
    table.to_csv(tmp_path / "a.csv", index=False)
    table.to_excel(tmp_path / "a.xlsx", index=False, startrow=2)
    groups = read_validation_list(str(tmp_path / "a.xlsx"))
    assert len(groups) > 50 and groups == read_validation_list(str(tmp_path / "a.csv"))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_a_file_that_is_no_list(save, name):
    with pytest.raises(InputError, match="Site recode"):
        read_validation_list(save(name, "a,b\n1,2\n"))
