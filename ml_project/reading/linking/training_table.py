"""The reports to train on: each once, with its current text and its labels."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ml_project.reading.linking.feed import Feed
from ml_project.reading.linking.identity import patient_keys, report_keys
from ml_project.reading.linking.label_join import LabelJoin, NoCancerTest
from ml_project.reading.linking.versions import merge_facts
from ml_project.reading.log import ReadLog
from ml_project.reading.options import ReadOptions
from ml_project.reading.records.arrays import first_filled, with_rows
from ml_project.reading.records.raw import Record
from ml_project.reading.records.sections import SECTIONS, join_sections
from ml_project.reading.reports import read_feed, readable, report_table
from ml_project.storage.addresses import Source


def training_reports(
    sources: Sequence[Source],
    label_sources: Sequence[Source],
    options: ReadOptions,
    log: ReadLog,
    tasks: Sequence[str],
    states_no_cancer: NoCancerTest,
) -> Iterator[pd.DataFrame]:
    """The current reports in the order of their latest messages, labelled or not."""
    labels = LabelJoin(label_sources, options, log, tasks, states_no_cancer)
    with read_feed(sources, options, log, tasks) as feed:
        is_first, repeats_of = _find_repeats(feed)
        log.count("reports", int(is_first.sum()))
        if repeats_of:
            log.count("repeats_dropped", int((~is_first).sum()))
        start = 0
        for records in map(readable, feed):
            places = [place for place in range(len(records)) if start + place in repeats_of]
            if places:
                firsts = zip(places, records.take(places).to_pylist(), strict=True)
                merged = [merge_facts([first, *repeats_of[start + place]], tasks, log) for place, first in firsts]
                records = with_rows(records, places, pa.RecordBatch.from_pylist(merged, records.schema))
            kept = is_first[start : start + len(records)]
            start += len(records)
            if kept.any():
                records = records if kept.all() else records.filter(kept)
                yield report_table(labels.apply(records), (*tasks, "patient_scope"))


def _fingerprint(owner: str, text: bytes) -> bytes:
    """Half a digest is enough, and one is held in memory for every report."""
    return hashlib.sha256(owner.encode() + b"\0" + text).digest()[:16]


def _find_repeats(feed: Feed) -> tuple[np.ndarray, dict[int, list[Record]]]:
    """Which current reports are the first of their patient with their text, and the ids and labels of the others."""
    first_with: dict[bytes, int] = {}
    is_first: list[bool] = []
    repeats_of: dict[int, list[Record]] = defaultdict(list)
    for records in filter(len, map(readable, feed)):
        owners = first_filled([patient_keys(records), report_keys(records)]).to_pylist()
        texts = join_sections(records).cast(pa.binary()).to_pylist()
        start = len(is_first)
        firsts = [
            first_with.setdefault(_fingerprint(owner, text), row) if owner else row
            for row, (owner, text) in enumerate(zip(owners, texts, strict=True), start)
        ]
        is_first += [first == row for row, first in enumerate(firsts, start)]
        repeats = records.drop_columns(SECTIONS).filter(pc.invert(is_first[start:])).to_pylist()
        repeated = (first for row, first in enumerate(firsts, start) if first != row)
        for first, repeat in zip(repeated, repeats, strict=True):
            repeats_of[first].append({name: value for name, value in repeat.items() if value})
    return np.array(is_first, bool), repeats_of
