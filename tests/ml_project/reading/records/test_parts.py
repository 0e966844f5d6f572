import pandas as pd
import pytest

from ml_project.errors import InputError

HEADER = "accession,line,text\n"


def test_lines_are_joined_in_order_wherever_they_are(read, save, tmp_path):
    table = pd.DataFrame({"accession": list("ABAAB"), "LINE": [10, 2, 2, 1, 1], "text": list("cebad")})
    table.to_parquet(tmp_path / "a.parquet")
    first = save("a.csv", table[:2].to_csv())
    second = save("b.csv", table[1:].to_csv())
    after = save("c.csv", "text\nlast\n")
    for sources in [tmp_path / "a.parquet"], [first, second]:
        assert list(read(*sources, after).text) == ["a\nb\nc", "d\ne", "last"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("A,1,no\nA,1,other\n", "two different lines"),
        ("A,1,no\nA,,cancer\n", "no number"),
        ("A1,1,cancer is\nA1,2,not, as it were\nA1,3,seen\n", "beside"),
    ],
)
def test_a_report_whose_lines_are_in_doubt(read, save, rows, cause):
    table = read(save("a.csv", HEADER + rows + "B,1,x\nC,1,sound\n"))
    assert cause in table.problem[0] and table.text.iloc[-1] == "sound"


def test_lines_need_a_report_id(read, save):
    with pytest.raises(InputError, match="no report_id"):
        read(save("a.csv", "ORDER,line,text\nA,1,a\nA,2,b\nB,1,c\n"))
    assert list(read(save("a.csv", "line,text\n1,a\n2,b\n")).text) == ["a", "b"]


def test_a_column_called_section_that_names_no_part_of_a_report_changes_nothing(read, save):
    assert list(read(save("a.csv", "section,text\nSurgical,a\nSurgical,b\n")).text) == ["a", "b"]


def test_a_gap_in_the_numbers_is_counted(read, save, log):
    assert list(read(save("a.csv", HEADER + "A,1,a\nA,3,b\nB,1.0,c\nB,2.0,d\n")).text) == ["a\nb", "c\nd"]
    assert log.counts()["reports_with_skipped_lines"] == 1


@pytest.mark.parametrize("time", ["", "2024-01-02"])
def test_lines_without_numbers_keep_their_order_and_their_repeats(read, save, time):
    lines = ["no sign of", "carcinoma", "no sign of", "lymphoma"]
    rows = "".join(f"A,{time},{line}\n" for line in lines)
    assert list(read(save("a.csv", "accession,result_date,text\n" + rows)).text) == ["", "", "", "\n".join(lines)]
