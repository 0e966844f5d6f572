"""Progress of long work, on standard error: a bar on a terminal, and plain lines anywhere else."""

import sys
import time
from typing import Self

from tqdm import tqdm

_QUIET_SECONDS = 15
_WITH_BAR = "{desc} |{bar}| {elapsed}<{remaining}"
_WITHOUT_BAR = "{desc} {elapsed}"


def say(message: str) -> None:
    with tqdm.external_write_mode(sys.stderr, nolock=True):
        print(f"{time.strftime('%H:%M:%S')} {message}", file=sys.stderr, flush=True)


class Progress:
    """Call it as the work goes on, inside `with`. Without a terminal it speaks only after a long quiet."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._started = self._spoke = time.monotonic()
        self._bar: tqdm | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def __call__(self, detail: str, share_done: float | None = None) -> None:
        message = f"{self._label}: {detail}"
        if sys.stderr.isatty():
            if self._bar is None:
                self._bar = tqdm(total=1, leave=False, bar_format=_WITHOUT_BAR if share_done is None else _WITH_BAR)
            self._bar.n = share_done or 0
            self._bar.set_description_str(message)
        elif time.monotonic() - self._spoke >= _QUIET_SECONDS:
            self._spoke = time.monotonic()
            say(message)

    def done(self, detail: str) -> None:
        say(f"{self._label}: {detail}, {time.monotonic() - self._started:.0f} s")
