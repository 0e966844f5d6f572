import re
import shlex

import pytest
import yaml

from benchmarks.input_formats import write_reports
from docs.make_config_page import PAGE, page
from ml_project.synthetic.corpus import generate
from ml_project.tasks.catalogue import STANDARD_TASKS
from pipelines.cli.parser import build_parser
from pipelines.config.files import read_config_file
from pipelines.config.settings import build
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
def test_the_walkthrough(workspace, reports):
    walkthrough, folder = ROOT / "docs/walkthrough.md", workspace.folder
    reports.drop(columns=list(STANDARD_TASKS)).rename(columns={"text": "PATH_TXT"}).to_csv(
        folder / "reports.csv", index=False
    )
    reports.drop(columns="text").to_csv(folder / "abstracts.csv", index=False)
    write_reports(generate(20, seed=1), "hl7", folder)
    (folder / "reports.hl7").rename(folder / "new.hl7")
    generate(6000, seed=2, registries=1).drop(columns="registry").to_csv(folder / "audited.csv", index=False)
    settings = yaml.safe_load(blocks(walkthrough, "yaml")[0])
    # The small network cannot carry the two tasks with the most classes.
    settings["advisory"] += ["subsite", "histology"]
    workspace.config("registry.yaml", **settings, ensemble={"members": 6})
    run_id = ""
    for line in "".join(blocks(walkthrough, "sh")).splitlines():
        result = workspace(*shlex.split(line.replace("RUN_ID", run_id))[1:])
        assert result.code == 0, (line, result.out, result.err)
        run_id = result.run_id if line.startswith("pathcoder run") else run_id
    assert workspace("run", "--config", "best.yaml", "--members", 3).code == 0
