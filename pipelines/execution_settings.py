"""Where members, folds and trials run."""

from ml_project.settings import Settings


class ExecutionSettings(Settings):
    pass
