from pipelines.config.files import read_config_file
from pipelines.config.settings import build

CONFIG = """
data:
  sources: reports.csv
  labels: [labels.csv, s3://bucket/labels.csv]
  validation_list: valid.csv
  store: store
  read: {code_map: retired.csv}
calibration: {terms: terms.csv}
training:
"""


def test_every_path_in_a_config_file_is_relative_to_that_file(tmp_path):
    (tmp_path / "config.yaml").write_text(CONFIG)
    config = build(read_config_file(tmp_path / "config.yaml"))
    data = config.data
    assert data.sources == (f"{tmp_path}/reports.csv",)
    assert data.labels == (f"{tmp_path}/labels.csv", "s3://bucket/labels.csv")
    assert data.validation_list == f"{tmp_path}/valid.csv"
    assert data.store == f"{tmp_path}/store"
    assert data.read.code_map == f"{tmp_path}/retired.csv"
    assert config.calibration.terms == f"{tmp_path}/terms.csv"
