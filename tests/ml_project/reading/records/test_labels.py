import pandas as pd
import pytest

from ml_project.errors import InputError


@pytest.fixture
def morphologies(read, save):
    def morphologies(*rows, **options):
        table = read(save("a.csv", "histology,behavior,text\n" + "".join(f"{row},x\n" for row in rows)), **options)
        return list(table.histology + "/" + table.behavior)

    return morphologies


def test_five_characters_are_a_histology_and_a_behavior_only_in_icd_o_3(morphologies):
    assert morphologies("85003,", "85002,2", "9530/0,") == ["8500/3", "8500/2", "9530/0"]
    assert morphologies("85000,", "81403,") == ["/", "/"]
    assert morphologies("85001,3", "81403,3", "8140,3") == ["/3", "/3", "8140/3"]
    assert morphologies("8500A/3,", "81403,") == ["/", "/"]
    assert morphologies("85000,", *["81403,"] * 20) == ["/", *["8140/3"] * 20]


def test_retired_codes_become_current_ones(morphologies, read, save, tmp_path):
    rows = "histology,8240/1,8240/3\nhistology,8240,8241\nHistology,85000/3,8500/3\n"
    rows += "site,C14.1,C13.9\nhistology,8241,8000\n"
    path = save("map.csv", "Retired codes\ntask,old,new\n" + rows)
    pd.read_csv(path, skiprows=1, dtype=str).to_excel(tmp_path / "map.xlsx")
    for code_map in path, str(tmp_path / "map.xlsx"):
        assert morphologies("8240,1", "8240,3", "85000/3,", code_map=code_map) == ["8240/3", "8241/3", "8500/3"]
        assert read(save("b.csv", "subsite,text\nC141,x\n"), code_map=code_map).subsite[0] == "C139"


@pytest.mark.parametrize("rows", ["histology,8240,12\n", "histology,8240,8241\nhistology,8240,8242\n"])
def test_a_code_map_that_makes_no_sense(morphologies, save, rows):
    with pytest.raises(InputError, match=r"map\.csv, row \d"):
        morphologies("8240,1", code_map=save("map.csv", "task,old,new\n" + rows))


def test_na_is_unknown_for_a_task_of_ones_own(read, save):
    assert list(read(save("a.csv", "er,text\nNA,x\nNULL,x\n-,x\n+,x\n"), tasks=["er"]).er) == ["", "", "-", "+"]
