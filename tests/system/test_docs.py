import re
import shlex
from datetime import date
from unittest import mock

import pytest
import yaml

from docs.make_config_page import PAGE, page
from ml_project.data import holdout
from ml_project.synthetic.corpus import generate
from ml_project.synthetic.feed import answer_workbook, nightly_feed
from ml_project.tasks.catalogue import STANDARD_TASKS
from pipelines.cli.parser import build_parser
from pipelines.config.files import read_config_file
from pipelines.config.settings import build
from pipelines.steps import calibrate
from pipelines.tracking.lineage import folder_of
from tests.support.casebooks import sheet_of
from tests.support.workspace import ROOT

PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def blocks(path, language):
    return re.findall(rf"```{language}\n(.*?)```", path.read_text(), re.S)


def test_the_config_page_is_current():
    assert PAGE.read_text() == page(), "run: python -m docs.make_config_page"
    build(yaml.safe_load(blocks(PAGE, "yaml")[0]))
    for example in ROOT.glob("examples/*.yaml"):
        build(read_config_file(example))


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere_and_commands_parse(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text()):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
    for command in re.findall(r"^ *pathcoder (.*)", "".join(blocks(path, "sh")), re.M):
        build_parser().parse_args(shlex.split(command, comments=True))


@pytest.mark.slow
def test_the_walkthrough(workspace, monkeypatch):
    monkeypatch.setattr(calibrate, "set_thresholds", thresholds := mock.Mock(wraps=calibrate.set_thresholds))
    walkthrough, folder = ROOT / "docs/walkthrough.md", workspace.folder
    reports = generate(3000, registries=1).drop(columns="registry")
    reports.drop(columns=list(STANDARD_TASKS)).rename(columns={"text": "PATH_TXT"}).to_csv(
        folder / "reports.csv", index=False
    )
    reports.drop(columns="text").to_csv(folder / "abstracts.csv", index=False)
    new = generate(400, seed=1, registries=1)
    (folder / "inbox").mkdir()
    for night, content in enumerate(nightly_feed(new, 2, date(2024, 3, 1))):
        (folder / f"inbox/{night}.hl7").write_text(content, newline="")
    settings = yaml.safe_load(blocks(walkthrough, "yaml")[0])
    # The small network cannot carry the two tasks with the most classes.
    settings["advisory"] += ["subsite", "histology"]
    settings["data"]["folds"] = 3
    workspace.config("registry.yaml", **settings, ensemble={"members": 6})
    run_id = ""
    for line in "".join(blocks(walkthrough, "sh")).splitlines():
        if line.startswith("pathcoder answer"):
            answer_workbook(folder / "monday.xlsx", new)
        result = workspace(*shlex.split(line.replace("RUN_ID", run_id))[1:])
        assert result.code == 0, (line, result.out, result.err)
        run_id = result.run_id if line.startswith("pathcoder run") else run_id
    assert workspace("prepare", "--config", "best.yaml").code == 0
    lineage = workspace.lineage(run_id)
    trained = lineage.plan().data.index().query("report_id.str.startswith('S1-')")
    tested = holdout.truth(folder_of(lineage.holdout)).query("report_id.str.startswith('S1-')")
    audits = sheet_of(folder / "monday.xlsx").query("proposals.str.startswith('Blind')").report_id
    assert len(trained) > 100 and {*trained.report_id[~trained.train_only], *tested.report_id} == set(audits)
    before, after = ((call.args[1].truth.site != "").sum() for call in thresholds.call_args_list)
    assert after - before <= len(audits)
    result = workspace("recalibrate", "--data", "casebook", "--registry", "North", "--model", "models:/pathcoder/1")
    assert result.code == 2 and f"({len(audits)} are usable)" in result.err
