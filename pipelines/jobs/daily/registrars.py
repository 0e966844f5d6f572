"""Work goes out to registrars, and their answers come back."""

import os
from collections.abc import Sequence
from pathlib import Path

from ml_project.casebook.database.connection import open_casebook
from ml_project.casebook.registrars.answers import take_answers
from ml_project.casebook.registrars.handing_out import hand_out
from ml_project.errors import InputError
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.selection.screen import states_no_cancer
from ml_project.storage.addresses import Source
from ml_project.writing.tables import suffix_of
from pipelines.progress import say
from registry.user import who


def review(out: str, limit: int | None, again: bool) -> None:
    if suffix_of(out) != ".xlsx":
        raise InputError("The review workbook is an Excel file. Give --out a name that ends in .xlsx.")
    if os.path.lexists(Path(out).expanduser()):
        raise InputError(f"{out} exists, and may hold work that is still to be answered. Choose another name.")
    if limit is not None and limit < 1:
        raise InputError("--limit is the most reports to hand out: 1 or more.")
    with open_casebook("review", who()) as casebook:
        counts = hand_out(casebook, out, limit, again)
    print(
        f"Handed out {counts.total():,} reports: {counts['audit']:,} for blind audit, {counts['review']:,} for review."
    )


def answer(sources: Sequence[Source], options: ReadOptions, coder: str | None, blind: bool) -> None:
    log = ReadLog()
    with open_casebook("answer", who()) as casebook:
        counts = take_answers(casebook, sources, options, log, coder or who(), blind, states_no_cancer)
    for line in log.lines():
        say(f"read: {line}")
    print(f"Took {counts['codes']:,} codes for {counts['reports']:,} reports, {counts['blind']:,} of them coded blind.")
    if counts["known"]:
        print(f"{counts['known']:,} reports' answers had been taken before.")
    if invalid := sum(number for name, number in log.counts().items() if name.startswith("invalid_")):
        print(f"{invalid:,} invalid values were not taken. Correct them, and give the file again.")
    if counts["still_open"]:
        print(f"{counts['still_open']:,} of these reports are still open.")
