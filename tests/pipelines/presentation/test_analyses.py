import json
import re
import shutil
import uuid
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import lxml.html
import numpy as np
import pandas as pd
import pytest
from scipy import stats

from ml_project.analysis import breakdown
from ml_project.analysis.side_by_side import ENSEMBLE, SINGLE, STUDENT, Comparison, mean_interval
from ml_project.analysis.single_models import single_models
from ml_project.data import holdout
from ml_project.ensemble.aggregation import Aggregation, in_aggregation_order
from ml_project.ensemble.members import NO_FOLD, PRECLASSIFIER, Plan
from ml_project.ensemble.scoring import member_output, probabilities
from ml_project.models.mtcnn.network import Network
from ml_project.selection.calibration import Scored
from ml_project.statistics.metrics import figures
from ml_project.statistics.percentages import percent
from ml_project.statistics.reliability import Reliability
from ml_project.synthetic.corpus import generate
from ml_project.text.tokeniser import as_arrow
from pipelines.config.settings import build
from pipelines.presentation import analyses
from pipelines.presentation.card import CARD, model_card, models_tested
from pipelines.presentation.summary import summary, verbatim
from pipelines.steps.promote import retest
from pipelines.tracking.lineage import folder_of
from pipelines.tracking.records import lineage_of
from pipelines.tracking.results import Calibration
from pipelines.tracking.runs import Run
from registry.gates import Finding
from registry.packages.loading import load
from registry.policy import Policy
from registry.promotion import Decision

OWN_PLOTS = {"accuracy_against_retention", "reliability", "wrong_predictions", "by_facility", "rare_classes"}
MARKUP = "$\\x{$<script>a()</script>病院"


@pytest.fixture(scope="module")
def tested(promoted):
    """The promoted student, with what it was made from and tested on."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in promoted.env.items():
            patch.setenv(name, value)
        lineage = lineage_of(promoted.result.run_id, "evaluate")
        run = Run(promoted.uri, "0", lineage.runs["evaluate"])
        coder, test = load(lineage.package.source), retest(run, lineage)
        texts = pd.concat(holdout.reports(folder_of(lineage.holdout))).text
        yield SimpleNamespace(
            lineage=lineage, run=run, coder=coder, test=test, texts=texts, tokens=coder.tokeniser(texts)
        )


def new_run(tested):
    """In an experiment of its own, since other tests read the shared one."""
    client = tested.run.client
    experiment = client.create_experiment(uuid.uuid4().hex, tested.run.artifact_uri("../../others"))
    return Run(tested.run.uri, experiment, client.create_run(experiment).info.run_id)


def artifact(run, path):
    return Path(run.artifact_uri(path).removeprefix("file://"))


def plots_of(run):
    return {path.stem for path in artifact(run, "analysis").glob("*.png")}


def table_of(run, name):
    return pd.DataFrame(**json.loads(artifact(run, f"analysis/{name}.json").read_text()))


def student_output(tested, weights, tokens):
    return probabilities(Network(weights), tested.coder.classes, tokens, np.arange(len(tokens)))


def compare(tested, truth):
    lineage, plan = tested.lineage, tested.lineage.plan()
    final = student_output(tested, lineage.students[NO_FOLD].load(), tested.tokens)
    return Comparison(plan, single_models(plan, 64), tested.tokens, truth, 5000).run(
        lineage.weights_of, lambda fold: lineage.students[fold].load(), final, 0.97
    )


def as_the_paper_does(classes, task, unseen, unseen_labels, held_out, labels):
    """Retention and accuracy on the hold-out, at the smallest threshold that gives 97% on the unseen reports."""

    def answers(output, labels):
        head, labels = classes.split(output)[task], labels.to_numpy()
        return head.max(axis=1)[labels != ""], (np.array(classes.codes[task])[head.argmax(axis=1)] == labels)[
            labels != ""
        ]

    score, right = answers(unseen, unseen_labels)
    threshold = next(step / 1000 for step in range(1, 1000) if right[score >= step / 1000].mean() >= 0.97)
    score, right = answers(held_out, labels)
    return (score >= threshold).mean(), right[score >= threshold].mean()


def test_the_three_models_get_thresholds_from_reports_that_they_did_not_learn_from(tested):
    lineage, plan, task = tested.lineage, tested.lineage.plan(), "laterality"
    data, classes = plan.data, plan.data.classes
    assert [member.fold for member in plan.members] == plan.folds
    rows = [np.flatnonzero(data.fold == fold) for fold in plan.folds]
    labels = [classes.name(data.labels[part])[task] for part in rows]
    members = [lineage.weights_of(member) for member in plan.members]
    students = [lineage.students[fold].load() for fold in plan.folds]
    held_out = [student_output(tested, weights, tested.tokens) for weights in members]

    def on_folds(models):
        return [student_output(tested, one, data.tokens.take(part)) for one, part in zip(models, rows, strict=True)]

    def result(unseen, unseen_labels, output):
        return as_the_paper_does(classes, task, unseen, unseen_labels, output, tested.test.truth[task])

    final = student_output(tested, lineage.students[NO_FOLD].load(), tested.tokens)
    expected = {
        SINGLE: np.mean(list(map(result, on_folds(members), labels, held_out, strict=True)), axis=0),
        ENSEMBLE: result(np.concatenate(on_folds(members)), pd.concat(labels), np.mean(held_out, axis=0)),
        STUDENT: result(np.concatenate(on_folds(students)), pd.concat(labels), final),
        "deployed student": (tested.test.figures(task).retention, tested.test.figures(task).accuracy),
    }
    table = table_of(tested.run, "side_by_side").set_index(["task", "model"])
    for kind, shares in expected.items():
        assert list(table.loc[(task, kind), ["retention", "accuracy"]]) == list(map(percent, shares))
    assert " to " in table.loc[(task, SINGLE), "accuracy interval"]
    assert plots_of(tested.run) == OWN_PLOTS | {"side_by_side", "confident_errors"}


def test_held_out_labels_move_no_threshold_and_an_unknown_class_is_wrong(tested):
    truth = tested.test.truth
    real, spoiled = compare(tested, truth), compare(tested, truth.assign(site="C00"))
    for kind in (SINGLE, ENSEMBLE, STUDENT):
        for before, after in zip(real.outcomes["site"][kind], spoiled.outcomes["site"][kind], strict=True):
            assert after.retention == before.retention
            assert after.accuracy == 0 < before.accuracy
    for found in (real, spoiled):
        for column, kinds in enumerate(found.outcomes.values()):
            singles = np.mean([one.confident_errors for one in kinds[SINGLE]])
            assert found.errors_by_size[1][column] == pytest.approx(singles)
            assert found.errors_by_size[3][column] == kinds[ENSEMBLE][0].confident_errors
    assert spoiled.errors_by_size[3][0] > 100


def plan_with(tested, **changes):
    return Plan(tested.lineage.plan().data, build(changes, tested.lineage.config))


def test_a_sample_of_a_large_ensemble_is_balanced_and_holds_only_whole_models(tested):
    plan = plan_with(tested, ensemble={"members": 2000, "partition": "b", "groups": 3, "architecture": "combo"})
    models = single_models(plan, 55)
    assert all([member.group for member in model] == [PRECLASSIFIER, 0, 1, 2] for model in models)
    assert all(len({member.fold for member in model}) == 1 for model in models)
    kinds = pd.Series([(model[0].fold, model[1].architecture) for model in models]).value_counts()
    assert list(kinds) == [2] * 6
    assert len(single_models(plan, 1)) == 6


@pytest.mark.parametrize(("partition", "architecture"), [("a", "cnn"), ("b", "combo")])
def test_a_partitioned_ensemble_is_judged_as_it_teaches(tested, partition, architecture):
    from ml_project.ensemble.training import train_member

    plan = plan_with(
        tested,
        ensemble={"members": 6, "partition": partition, "groups": 2, "architecture": architecture},
        calibration={"scores": "validation"},
        training={"validation_share": 0.5, "epochs": 3},
    )
    weights = {member: train_member(plan, member, lambda *_: None) for member in plan.members}
    tokens, truth, models = tested.tokens, tested.test.truth, single_models(plan, 64)
    student = tested.lineage.students[NO_FOLD].load()
    found = Comparison(plan, models, tokens, truth, 500).run(
        weights.get, lambda _: student, student_output(tested, student, tokens), 0.97
    )

    def accuracy(members, chosen):
        aggregation = Aggregation(plan, members, len(tokens), deciding=True)
        for member in in_aggregation_order(members):
            aggregation.add(member, member_output(plan, member, weights[member], tokens, np.arange(len(tokens))))
        return (plan.data.classes.name(chosen(aggregation)).site == truth.site)[truth.site != ""].mean()

    site = found.outcomes["site"]
    assert site[ENSEMBLE][0].accuracy_of_all == accuracy(plan.members, Aggregation.decisions)
    singles = [
        accuracy(model, lambda aggregation: plan.data.classes.best(aggregation.soft_labels())) for model in models
    ]
    assert sorted(one.accuracy_of_all for one in site[SINGLE]) == sorted(singles)
    assert found.threshold_reports == 500


def test_the_operating_point_lies_on_the_curve(tested):
    acceptance, labs = tested.coder.acceptance, tested.test.truth.facility.to_numpy()
    heads, _ = tested.coder.commonest_heads(labs)
    tokens, facts, _ = tested.coder.read(as_arrow(tested.texts))
    features, _ = tested.coder.network.features(tokens)
    proposals = heads.propose(heads.probabilities(features, labs), facts)
    evidence = analyses.deployed_evidence(Scored(proposals, tested.test.truth), acceptance)
    assert list(evidence) == tested.coder.tasks
    for task in acceptance.required:
        kept, found = evidence[task].kept(acceptance.thresholds[task]), tested.test.figures(task)
        assert (kept.mean(), evidence[task].correct[kept].mean()) == (found.retention, found.accuracy)


def test_a_facility_is_counted_as_the_gates_count(tested):
    predictions, truth = tested.test.predictions, tested.test.truth
    table = breakdown.Breakdown(predictions, truth, "histology").by(breakdown.facilities(truth))
    assert set(table.group) == set(truth.facility)
    for row in table.itertuples():
        here = truth.facility == row.group
        expected = figures(predictions[here], truth[here], "histology", [])
        for name in ("labelled", "accepted", "retention", "accuracy", "accuracy_upper"):
            assert getattr(row, name) == pytest.approx(getattr(expected, name))


def test_small_facilities_are_pooled_and_classes_fall_into_bands():
    names = breakdown.facilities(pd.DataFrame({"facility": ["A"] * 10 + [""] * 10 + ["B"] * 9 + ["C"]}))
    assert names.value_counts().to_dict() == dict.fromkeys(["A", breakdown.NO_FACILITY, breakdown.SMALL_FACILITIES], 10)
    bands = breakdown.rarities(pd.Series(["new", "a", "b", "c", ""]), {"a": 9, "b": 10, "c": 100, "d": 881})
    assert list(bands) == [*breakdown.RARITIES, ""]


def test_the_interval_is_students_and_skips_models_that_accept_nothing():
    values = [0.91, 0.95, 0.97, 0.92]
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert mean_interval([*values, np.nan]) == pytest.approx((np.mean(values), *expected))
    assert mean_interval([0.5]) == pytest.approx((0.5, np.nan, np.nan), nan_ok=True)


def test_calibration_error_is_the_overconfidence():
    random = np.random.default_rng(0)
    confidence, draw = random.uniform(0.3, 1, 50_000), random.random(50_000)
    assert Reliability.of(confidence, draw < confidence).calibration_error < 0.01
    assert Reliability.of(confidence, draw < confidence - 0.2).calibration_error == pytest.approx(0.2, abs=0.01)


def test_samples_are_capped_and_stated_and_a_task_may_have_no_labels(tested, monkeypatch):
    monkeypatch.setattr(analyses, "MOST_REPORTS", 300)
    run, test = new_run(tested), replace(tested.test, truth=tested.test.truth.assign(histology=""))
    analyses.log_analyses(run, tested.lineage, tested.coder, test, 0.97)
    stated = artifact(run, "analysis/samples.txt").read_text()
    assert f"300 of {len(test.truth)} held-out" in stated
    assert "300 training reports" in stated
    table = table_of(run, "side_by_side").set_index("task")
    assert set(table.retention["histology"]) == {"-"}
    # Texts that were out of step with their labels would be right by chance only.
    assert all(float(cell[:-1]) > 85 for cell in table["accuracy of all"]["site"][:3])
    assert table_of(run, "by_facility").query("task == 'site'").labelled.sum() == test.figures("site").labelled


def test_a_model_is_still_analysed_when_its_members_are_gone(tested):
    gone = {index: one.model_copy(update={"uri": f"{one.uri}.gone"}) for index, one in tested.lineage.members.items()}
    run = new_run(tested)
    analyses.log_analyses(run, tested.lineage.model_copy(update={"members": gone}), tested.coder, tested.test, 0.97)
    assert plots_of(run) == OWN_PLOTS
    assert "no comparison" in artifact(run, "analysis/samples.txt").read_text()


def test_a_recalibrated_model_has_a_card_and_names_from_the_data_stay_text(tested):
    run, before, truth = new_run(tested), tested.lineage, tested.test.truth.copy()
    worst = truth.facility == truth.facility[0]
    truth.loc[worst, ["facility", "site"]] = MARKUP, "free text in a label"
    test = replace(tested.test, name=f"facility:{MARKUP}", truth=truth)
    changes = {"members": {}, "students": {}, "training": before.holdout, "recalibration": [before.training]}
    lineage = before.model_copy(update={**changes, "runs": {"evaluate": run.id}})
    analyses.log_analyses(run, lineage, tested.coder, test, 0.97)
    assert plots_of(run) == OWN_PLOTS
    flagged = table_of(run, "by_facility").query("task == 'site' and `below target` != ''")
    assert list(flagged.facility) == [MARKUP]
    assert not any(b"free text" in path.read_bytes() for path in artifact(run, "analysis").iterdir())

    decision = Decision("refused", [Finding("site", "refused", MARKUP)], Policy(), test, 1, None)
    page = lxml.html.fromstring(model_card(run.client, lineage, decision, [test, tested.test]))
    assert not page.xpath("//script")
    assert "Refused" in page.get_element_by_id("verdict").text_content()
    assert f"site: {MARKUP}" in page.xpath("//li/text()")
    assert {MARKUP, test.name, "pooled"} <= set(page.xpath("//td/text()"))
    assert "covers that registry only" in page.text_content()
    assert all(line.startswith("    ") for line in verbatim(f"```\n{MARKUP}\r![](x)").splitlines())


def test_the_card_is_on_the_parent_and_the_promote_run_and_needs_nothing_else(tested, promoted):
    parent = Run(promoted.uri, "0", promoted.result.run_id)
    (step,) = (run for run in promoted.runs("promote") if run.data.tags.get("mlflow.parentRunId") == parent.id)
    card = artifact(parent, CARD).read_text()
    assert card == artifact(replace(parent, id=step.info.run_id), CARD).read_text()
    page = lxml.html.fromstring(card)
    assert [link[:22] for _, _, link, _ in page.iterlinks()] == ["data:image/png;base64,"] * 5
    assert "Passed, and promoted as version 1" in page.get_element_by_id("verdict").text_content()
    site = tested.test.figures("site")
    assert page.xpath("//tbody/tr")[0].xpath("td/text()")[:3] == [
        "site",
        *map(percent, (site.retention, site.accuracy)),
    ]
    threshold = f"{tested.coder.acceptance.thresholds['site']:.4f}"
    for fact in (tested.coder.digest, tested.lineage.holdout.digest, threshold, "across registries", "not a guarantee"):
        assert fact in page.text_content()

    files = [path.read_bytes() for path in artifact(tested.run, "analysis").iterdir() if path.suffix != ".png"]
    shown = page.text_content() + b"".join(files).decode() + str(tested.run.client.get_run(tested.run.id).data.tags)
    assert not re.search(r"[SP]0-\d{6}|(?i:carcinoma|specimen)", shown)


def test_a_verdict_that_moved_nothing_does_not_read_as_a_promotion(tested):
    decision = Decision("passed", [], Policy(whole_report_accuracy=0.9), tested.test, 4, None, recorded=False)
    page = lxml.html.fromstring(model_card(tested.run.client, tested.lineage, decision, []))
    assert "not promoted" in page.get_element_by_id("verdict").text_content()
    assert "to judge 4 for promotion" in page.get_element_by_id("tries").text_content()
    assert "Whole reports must reach 90% accuracy, with a lower bound of 88%" in page.text_content()


def test_what_limits_a_model_is_said_on_the_terminal_and_the_card(tested):
    acceptance = tested.test.acceptance.model_copy(update={"required": ["site", "grade"]})
    decision = Decision("passed", [], Policy(), replace(tested.test, acceptance=acceptance), 1, "1")
    assert summary(decision, "name", "run").startswith("No report can be `auto`, because a required task is advisory")

    def card(**calibration):
        lineage = tested.lineage.model_copy(update={"calibration": Calibration(**calibration)})
        return lxml.html.fromstring(model_card(tested.run.client, lineage, decision, []))

    page = card(folds_by="registry", labs=3, shortfalls={"grade": "grade accepts nothing"})
    assert "No report can be auto" in page.get_element_by_id("verdict").text_content()
    assert "3 labs or registries, too few" in page.get_element_by_id("labs").text
    assert "grade accepts nothing" in page.text_content()
    assert "too few labs" in card(folds_by="time").get_element_by_id("labs").text
    assert tested.lineage.calibration.labs == tested.lineage.plan().data.facility.max()


def test_every_model_that_met_a_hold_out_counts_even_if_its_run_was_deleted(tested):
    for data, model in [("this", "a"), ("this", "a"), ("other", "b"), ("this", "c")]:
        run = new_run(tested)
        run.params({"tested.data": data}, prefix="")
        run.tags({"model_digest": model})
    run.client.delete_run(run.id)
    assert models_tested(run.client, "this", "these") == 2


@pytest.mark.slow
def test_rotations_of_one_custom_task_reach_the_card(workspace):
    reports = generate(1200, registries=2)
    sides = reports.laterality.map({"1": MARKUP, "2": "=left"}).fillna("none")
    reports.assign(side=sides).to_parquet(workspace.folder / "reports.parquet")
    config = workspace.config(
        data={"tasks": ["side"]}, advisory=[], calibration={"required": None}, ensemble={"members": 4}
    )
    result = workspace("run", "--data", "reports.parquet", "--holdout", "all", "--config", config)
    page = lxml.html.parse(artifact(Run(workspace.uri, "0", result.run_id), CARD)).getroot()
    assert {"R1", "R2", "pooled"} <= set(page.xpath("//td/text()"))
    assert "across facilities" in page.text_content()
    assert len(page.xpath("//img")) == 5


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_a_browser_shows_the_card_without_a_request(promoted):
    from playwright.sync_api import sync_playwright

    card, requests = artifact(Run(promoted.uri, "0", promoted.result.run_id), CARD).read_text(), []
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet)
        page = browser.new_page(viewport={"width": 600, "height": 800})
        page.route("**/*", lambda route: (requests.append(route.request.url), route.abort()))
        page.set_content(card)
        verdict = page.locator("#verdict").bounding_box()
        assert verdict["y"] + verdict["height"] < 800
        assert page.evaluate("[...document.images].map(image => image.naturalWidth)") == [960] * 5
        facility = page.get_by_role("cell", name="R4-F1").first
        assert not facility.is_visible()
        page.get_by_text("The figures as a table").first.click()
        assert facility.is_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= 600
        browser.close()
    assert not requests
