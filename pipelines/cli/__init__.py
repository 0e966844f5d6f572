"""The command line. It imports nothing heavy until a command runs."""

import atexit
import gc
import signal
import sys
from collections.abc import Sequence

from pipelines.cli.parser import build_parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = build_parser().parse_args(argv)
    # The libraries make a million lasting objects as they load. Searching those for garbage, then and again at
    # exit, would be a third of a short command.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    # A thread that comes back from a kernel waits this long for one that is reading in Python. The default is 5 ms.
    sys.setswitchinterval(0.0002)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        from pipelines.cli.commands import dispatch

        return dispatch(arguments)
    except (Exception, KeyboardInterrupt) as error:
        from pipelines.failures import explain

        message, code = explain(error)
        print(f"pathcoder: {message}", file=sys.stderr)
        return code
