"""The library: reports in, models and codes out. It knows nothing of MLflow."""

__version__ = "0.2.0"
