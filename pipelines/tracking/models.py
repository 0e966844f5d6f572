"""Loads a model from a folder or from the tracking store."""

from ml_project.coder.coder import Coder
from registry.packages.loading import load


def load_model(uri: str) -> Coder:
    if uri.startswith(("models:/", "runs:/")):
        # A model in a folder needs no MLflow, which is slow to import.
        from pipelines.tracking.stores import require_store

        require_store(f"There is no model at {uri} yet.")
    return load(uri)
