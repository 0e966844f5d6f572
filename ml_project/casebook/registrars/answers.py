"""Records what people coded: the rows of a workbook, or a registry's own abstracts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, Change, rows_with
from ml_project.casebook.registrars.abstracts import answers_in_abstracts
from ml_project.casebook.registrars.given import Given
from ml_project.casebook.registrars.workbooks import answers_in_workbook, is_workbook
from ml_project.casebook.standing import ABSTRACT, View, labels_from
from ml_project.reading.linking.label_join import NoCancerTest
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.sources.locations import local_files, member_shown
from ml_project.storage.addresses import Source


def take_answers(
    casebook: Casebook,
    sources: Sequence[Source],
    options: ReadOptions,
    log: ReadLog,
    coder: str,
    blind: bool,
    states_no_cancer: NoCancerTest,
) -> Counter[str]:
    """All of the sources are recorded, or none. `coder` stands for whoever is not named in them."""
    with casebook.change() as change:
        view = View(change.connection, change.id)
        given: list[Given] = []
        abstracts = []
        for source in sources:
            files = list(local_files(source)) if isinstance(source, str) else []
            workbooks = list(map(is_workbook, files))
            if not any(workbooks):
                abstracts.append(source)
            for number, (file, is_one) in enumerate(zip(files, workbooks, strict=True), 1):
                shown = member_shown(str(source), number) if Path(str(source)).is_dir() else str(source)
                if is_one:
                    given += answers_in_workbook(view, file, shown, log)
                elif any(workbooks):
                    log.problem("files_skipped", "it is not a review workbook. Give abstracts apart", [(shown, 0, "")])
        if abstracts:
            given = [*answers_in_abstracts(view, abstracts, options, log, states_no_cancer), *given]
        counts = _record(change, given, coder, blind)
        reports = view.reports_with(tables.decisions.c.report, (one.report for one in given))
        counts["still_open"] = sum(report.is_open for report in reports)
    return counts


def _record(change: Change, given: list[Given], coder: str, said_blind: bool) -> Counter[str]:
    reports = [one.report for one in given]
    earlier = defaultdict(list)
    query = sa.select(tables.answers).order_by(tables.answers.c.id)
    for row in rows_with(change.connection, query, tables.answers.c.report, reports):
        earlier[row.report].append(row._asdict())
    handouts = rows_with(change.connection, sa.select(tables.handouts), tables.handouts.c.report, reports)
    shown = {row.report for row in handouts if not row.blind}
    hidden = {(row.report, row.text_key) for row in handouts if row.blind}
    counts: Counter[str] = Counter()
    rows = []
    for one in given:
        handed_out_blind = one.origin != ABSTRACT and (one.report, one.text_key) in hidden
        blind = (said_blind or handed_out_blind) and one.report not in shown and not one.saw_proposals
        of_report = {"report": one.report, "decision": one.decision, "text_key": one.text_key}
        of_answer = {"coder": one.coder or coder, "origin": one.origin, "blind": blind}
        news = _news(one, blind, earlier[one.report])
        new = [of_report | of_answer | {"task": task, "code": code} for task, code in news.items()]
        earlier[one.report] += new
        rows += new
        counts["reports" if new else "known"] += 1
        counts["codes"] += len(new)
        counts["blind"] += bool(new) and blind
    change.add(tables.answers, rows)
    return counts


def _news(given: Given, blind: bool, earlier: list[dict]) -> dict[str, str]:
    """What was taken once is not taken again: it would undo a later answer, or answer a text that came after it."""
    same_origin = [row for row in earlier if row["origin"] == given.origin and (row["blind"] or not blind)]
    same_text = [row for row in earlier if row["text_key"] == given.text_key]
    taken = {row["task"]: row["code"] for row in same_origin}
    standing = labels_from((row["task"], row["code"]) for row in same_text)
    # The first answer from an audit's workbook, or the first blind one, is news even if it agrees.
    counts_alike = {row["task"] for row in same_text if (row["blind"] or not blind) and row["origin"] != ABSTRACT}
    return {
        task: code
        for task, code in given.labels.items()
        if taken.get(task) != code and not (standing.get(task) == code and task in counts_alike)
    }
