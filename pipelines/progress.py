"""Progress of long work, on standard error."""

import sys
import time

_QUIET_SECONDS = 15


def say(message: str) -> None:
    print(f"{time.strftime('%H:%M:%S')} {message}", file=sys.stderr, flush=True)


class Progress:
    """Speaks only when it has been quiet for a while."""

    def __init__(self, label: str) -> None:
        self._label = label
        self._started = self._spoke = time.monotonic()

    def __call__(self, detail: str) -> None:
        if time.monotonic() - self._spoke >= _QUIET_SECONDS:
            self._spoke = time.monotonic()
            say(f"{self._label}: {detail}")

    def done(self, detail: str) -> None:
        say(f"{self._label}: {detail}, {time.monotonic() - self._started:.0f} s")
