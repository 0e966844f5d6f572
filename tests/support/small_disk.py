"""In a mount namespace: repeats one run, with all its stores on a disk that grows a little after each failure."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pipelines  # noqa: F401 (turns telemetry off before MLflow is imported)
from tests.support.workspace import Workspace


def main(folder, reports):
    disk = Path(folder, "disk")
    disk.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "tmpfs", disk], check=True)
    tempfile.tempdir = os.environ["TMPDIR"] = str(disk)
    workspace = Workspace(disk)
    command = ("run", "--data", reports, "--holdout", "R4", "--config", workspace.config())
    # It grows ever faster, since a failed run keeps the files that it had written.
    for kilobytes in (300, *(int(2_500 * 1.15**step) for step in range(25))):
        subprocess.run(["mount", "-t", "tmpfs", "-o", f"remount,size={kilobytes}k", "tmpfs", disk], check=True)
        result = workspace(*command)
        model = None if result.code else workspace.lineage(result.run_id).package.model_digest
        print(json.dumps({"code": result.code, "said": result.err.rpartition("pathcoder: ")[2], "model": model}))
        if model:
            return


if __name__ == "__main__":
    main(*sys.argv[1:])
