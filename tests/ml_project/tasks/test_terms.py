import pandas as pd
import pytest

from ml_project.errors import InputError
from ml_project.selection.statements.term_table import term_table
from ml_project.tasks.terms import MOST_PHRASES, own_terms, read_terms
from tests.support.statements import reasons

TABLE = "kind,phrases,codes,behavior\ntumor,{zebroid|quaggoid} tumo*,8990,1\nsite,gizzard,C16.9,\n"


def test_a_users_terms_stop_and_support_codes(save):
    terms = tuple(read_terms(save("terms.csv", TABLE)))
    texts = [
        "Gizzard, biopsy: Invasive adenocarcinoma, grade 2.",
        "Stomach, biopsy: Adenocarcinoma and zebroid tumour.",
    ]
    codes = ["C16 C169 0 8140 3 2"] * 2
    assert "site" in reasons(texts, codes)[0] and reasons(texts, codes, terms)[0] == {}
    cancer = tuple(read_terms(save("cancer.csv", TABLE.replace("8990,1", "8990,3"))))
    assert "histology" not in reasons(texts, codes)[1] and "histology" in reasons(texts, codes, cancer)[1]


def test_a_table_reads_the_same_as_a_spreadsheet_saves_it(save):
    saved = "\ufeff" + TABLE.replace(",", ";").replace("kind", "Kind").replace("\n", "\r\n") + ";;;\r\n"
    assert read_terms(save("excel.csv", saved)) == read_terms(save("clean.csv", TABLE))


def test_a_line_break_in_a_cell_is_a_space(save):
    [term] = read_terms(save("terms.csv", 'kind,phrases,codes\nsite,"gizzard\nwall","C15\nC16"\n'))
    assert term.spellings() == ["gizzard wall"]
    assert term.codes == "C15 C16"


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("organ,gizzard,C16,", "row 4: kind"),
        ("\n\norgan,gizzard,C16,", "row 6: kind"),
        ('site,"crop;\ncraw",C15,\norgan,gizzard,C16,', "row 5: kind"),
        ("site,gizzard,8140,", "row 4: for the kind site"),
        ("tumor,zebroma,8990,", "row 4: a tumor needs codes and a behavior"),
        ("site,gésier,C16,", "row 4: write phrases in the letters"),
        ("site,gizzard, crop,C16,", "row 4: it has more cells"),
        ("site," + "{a|b|c|d}" * 20 + ",C16,", f"at most {MOST_PHRASES:,} phrases"),
    ],
)
def test_a_mistake_is_placed_by_its_row(save, row, cause):
    with pytest.raises(InputError, match=cause):
        read_terms(save("terms.csv", TABLE + row))


def test_a_missing_or_empty_table_is_refused(save, tmp_path):
    for path in (str(tmp_path / "none.csv"), save("empty.csv", "")):
        with pytest.raises(InputError, match=r"cannot be read|has no terms"):
            read_terms(path)


def test_every_site_of_icd_o_3_has_a_term_and_every_named_site_exists(test_data):
    subsites = set(pd.read_csv(test_data / "data" / "icdo3" / "topography.csv").code)
    sites = {subsite[:3] for subsite in subsites}
    assert [site for site in sorted(sites) if not term_table(()).listing("codes", site).any()] == []
    named = {code for term in own_terms() for code in term.codes.replace("-", " ").split() if code.startswith("C")}
    assert named <= subsites | sites
