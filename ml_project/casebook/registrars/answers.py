"""Records what people coded: the rows of a workbook, or a registry's own abstracts."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

import sqlalchemy as sa

from ml_project.casebook.database import tables
from ml_project.casebook.database.connection import Casebook, Change, rows_with
from ml_project.casebook.labels import labels_from
from ml_project.casebook.registrars.abstracts import answers_in_abstracts
from ml_project.casebook.registrars.given import Given
from ml_project.casebook.registrars.workbooks import answers_in_workbook, is_workbook
from ml_project.casebook.standing import ABSTRACT, View
from ml_project.reading.linking.label_join import NoCancerTest
from ml_project.reading.log import WHOLE_FILE, ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.sources.locations import local_files, member_shown
from ml_project.storage.addresses import Source


def take_answers(
    casebook: Casebook,
    sources: Sequence[Source],
    options: ReadOptions,
    log: ReadLog,
    registrar: str,
    blind: bool,
    states_no_cancer: NoCancerTest,
) -> Counter[str]:
    """All of the sources are recorded, or none. `registrar` stands for whoever is not named in them."""
    with casebook.change() as change:
        view = View(change.connection, change.id)
        given: list[Given] = []
        abstracts = []
        for source in sources:
            if workbooks := _workbooks_in(source, log):
                for file, shown in workbooks:
                    given += answers_in_workbook(view, file, shown, log)
            else:
                abstracts.append(source)
        if abstracts:  # They go first, so that a workbook's answers stand above them.
            given = [*answers_in_abstracts(view, abstracts, options, log, states_no_cancer), *given]
        counts = _record(change, given, registrar, blind)
        reports = view.reports_with(tables.decisions.c.report, (one.report for one in given))
        counts["still_open"] = sum(report.is_open for report in reports)
    return counts


def _workbooks_in(source: Source, log: ReadLog) -> list[tuple[Path, str]]:
    """Each review workbook, with what messages call it. If there are any, the source's other files are not read."""
    if not isinstance(source, str):
        return []
    workbooks = []
    others = []
    for number, file in enumerate(local_files(source), 1):
        shown = member_shown(source, number) if Path(source).is_dir() else source
        if is_workbook(file):
            workbooks.append((file, shown))
        else:
            others.append((shown, WHOLE_FILE, ""))
    if workbooks and others:
        log.problem("files_skipped", "it is not a review workbook. Give abstracts apart", others, len(others))
    return workbooks


def _record(change: Change, given: list[Given], registrar: str, said_blind: bool) -> Counter[str]:
    reports = [one.report for one in given]
    earlier = defaultdict(list)
    query = sa.select(tables.answers).order_by(tables.answers.c.id)
    for row in rows_with(change.connection, query, tables.answers.c.report, reports):
        earlier[row.report].append(row._asdict())
    handouts = rows_with(change.connection, sa.select(tables.handouts), tables.handouts.c.report, reports)
    shown_with_proposals = {row.report for row in handouts if not row.blind}
    blind_handouts = {(row.report, row.text_key) for row in handouts if row.blind}
    counts: Counter[str] = Counter()
    rows = []
    for one in given:
        handed_out_blind = one.origin != ABSTRACT and (one.report, one.text_key) in blind_handouts
        blind = (said_blind or handed_out_blind) and one.report not in shown_with_proposals and not one.saw_proposals
        of_report = {"report": one.report, "decision": one.decision, "text_key": one.text_key}
        of_answer = {"coder": one.registrar or registrar, "origin": one.origin, "blind": blind}
        labels = _new_labels(one, blind, earlier[one.report])
        new = [of_report | of_answer | {"task": task, "code": code} for task, code in labels.items()]
        earlier[one.report] += new
        rows += new
        counts["reports" if new else "known"] += 1
        counts["codes"] += len(new)
        counts["blind"] += bool(new) and blind
    change.add(tables.answers, rows)
    return counts


def _new_labels(given: Given, blind: bool, earlier: list[dict]) -> dict[str, str]:
    """What was taken once is not taken again: it would undo a later answer, or answer a text that came after it."""
    as_blind = [row for row in earlier if row["blind"] or not blind]
    taken = {row["task"]: row["code"] for row in as_blind if row["origin"] == given.origin}
    holding = labels_from((row["task"], row["code"]) for row in earlier if row["text_key"] == given.text_key)
    # The first answer from a workbook, or the first blind one, is new even if it agrees, since an audit waits for it.
    in_a_workbook = {row["task"] for row in as_blind if row["text_key"] == given.text_key and row["origin"] != ABSTRACT}
    return {
        task: code
        for task, code in given.labels.items()
        if taken.get(task) != code and not (holding.get(task) == code and task in in_a_workbook)
    }
