import pandas as pd
import pytest
import sqlalchemy as sa

from ml_project.errors import InputError
from ml_project.storage.addresses import SqlSource
from ml_project.writing.predictions import write_predictions

PREDICTIONS = pd.DataFrame(
    {"report_id": ["007"], "site_confidence": 0.5, "reason": "é" * 300, "audit": True, "patient_id": "042", "date": ""}
)


@pytest.mark.slow
def test_new_old_and_upper_case_tables_on_postgresql(postgres, monkeypatch):
    monkeypatch.setenv("CODES_URL", f"{postgres}/postgres")
    engine = sa.create_engine(f"{postgres}/postgres", poolclass=sa.NullPool)
    with engine.begin() as connection:
        connection.exec_driver_sql(
            "CREATE TABLE released (report_id TEXT, site_confidence FLOAT, reason TEXT, audit BOOL)"
        )
        connection.exec_driver_sql(
            'CREATE TABLE "UPPER" (id SERIAL PRIMARY KEY, "REPORT_ID" VARCHAR(3), "SITE_CONFIDENCE" REAL, '
            '"REASON" TEXT, "AUDIT" SMALLINT)'
        )
    for name in ("fresh", "fresh", "released", "upper"):
        assert write_predictions([PREDICTIONS[:0], PREDICTIONS], SqlSource(url_env="CODES_URL", table=name)) == 1
    with pytest.raises(InputError, match="longer than the 3 characters"):
        write_predictions([PREDICTIONS.assign(report_id="0007")], SqlSource(url_env="CODES_URL", table="upper"))
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT patient_id, audit FROM fresh").all() == [("042", True)] * 2
        assert connection.exec_driver_sql("SELECT report_id FROM released").all() == [("007",)]
        assert connection.exec_driver_sql('SELECT "REPORT_ID", "AUDIT" FROM "UPPER"').all() == [("007", 1)]
