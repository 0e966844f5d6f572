"""JSON Lines. All is escaped to ASCII, so that no character can pass for a line end."""

from collections.abc import Iterable
from typing import IO

import pandas as pd


def write(batches: Iterable[pd.DataFrame], stream: IO[bytes]) -> None:
    for batch in batches:
        if len(batch):
            stream.write(batch.to_json(orient="records", lines=True, double_precision=15).encode())
