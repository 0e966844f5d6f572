"""Runs a `pathcoder` command, and prints the share of its time that went to tracking and packaging."""

import sys
import threading
import time
import traceback

from pipelines.cli import main

_COUNTED = (
    "/mlflow/",
    "/registry/packages/packaging.py",
    "/registry/packages/isolated.py",
    "/pipelines/tracking/runs.py",
    "/pipelines/tracking/stores.py",
)


def _sample(seconds: list[float]) -> None:
    last = time.perf_counter()
    while True:
        time.sleep(0.05)
        frames = traceback.walk_stack(sys._current_frames()[threading.main_thread().ident])
        counted = any(part in frame.f_code.co_filename for frame, _ in frames for part in _COUNTED)
        seconds[counted] += -last + (last := time.perf_counter())


if __name__ == "__main__":
    seconds = [0.0, 0.0]
    threading.Thread(target=_sample, args=[seconds], daemon=True).start()
    code = main(sys.argv[1:])
    print(seconds[True] / sum(seconds))
    sys.exit(code)
