"""Runs a packaged model on held-out reports as a user would: through MLflow, in a process of its own."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pandas as pd

_REPORTS_AT_ONCE = 4096


def predict_in_own_process(model: Path, package_digest: str, test_data: Path, scratch: Path) -> pd.DataFrame:
    """The model's predictions for a stored hold-out, as they will be if it passes."""
    # Not at the top: the other process runs this file, and must import the model's own copy of the library.
    from ml_project.coder.package import certify
    from ml_project.data import holdout
    from ml_project.writing.tables import write_table

    copy = scratch / "model"
    reports = scratch / "reports.parquet"
    out = scratch / "predictions.parquet"
    write_table(holdout.reports(test_data), str(reports))
    shutil.copytree(model, copy)
    certify(copy, package_digest)
    done = subprocess.run([sys.executable, "-P", __file__, copy, reports, out], capture_output=True, check=False)
    if done.returncode and os.strerror(errno.ENOSPC).encode() in done.stderr:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    if done.returncode:
        raise RuntimeError(f"the packaged model failed in its own process, with exit code {done.returncode}")
    return pd.read_parquet(out)


def _main(model: str, reports: str, out: str) -> None:
    import mlflow.pyfunc
    import pyarrow.parquet as pq

    loaded = mlflow.pyfunc.load_model(model)
    batches = (loaded.predict(batch.to_pandas()) for batch in pq.ParquetFile(reports).iter_batches(_REPORTS_AT_ONCE))
    pd.concat(batches, ignore_index=True).drop(columns="report_id").to_parquet(out)


if __name__ == "__main__":
    _main(*sys.argv[1:])
