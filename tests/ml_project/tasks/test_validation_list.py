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


def test_a_range_is_expanded_and_may_not_run_backwards(save):
    table = 'Site recode,Histology/Behavior\n"C000-C002,C008,",8070/3\n'
    assert read_validation_list(save("a.csv", table)) == [(["C000", "C001", "C002", "C008"], ["8070/3"])]
    with pytest.raises(InputError, match="row 3: a range of sites runs backwards"):
        read_validation_list(save("b.csv", table + "C509-C500,8500/3\n"))


@pytest.mark.parametrize("name", ["a.csv", "a.xlsx"])
def test_a_file_that_is_no_list(save, name):
    with pytest.raises(InputError, match="Site recode"):
        read_validation_list(save(name, "a,b\n1,2\n"))
