"""The source code that decides each kind of work's result. Finished work is reused only while that is the same."""

import ast
from functools import cache
from pathlib import Path

from ml_project.storage.digests import digest_of, file_digest

ROOT = Path(__file__).parents[2]

_NETWORKS = (
    *("ml_project/models", "ml_project/kernels", "ml_project/ensemble"),
    *("ml_project/data/prepared.py", "ml_project/data/splits.py"),
    *("ml_project/text/tokens.py", "ml_project/tasks/classes.py"),
)
# These lie among the networks' files, but only read text, explain a code or keep compiled kernels.
_NOT_NETWORKS = (
    *("ml_project/kernels/language", "ml_project/kernels/words.py", "ml_project/kernels/vocabulary.py"),
    *("ml_project/kernels/cache.py", "ml_project/models/mtcnn/explanations.py"),
    *("ml_project/kernels/phrases.py", "ml_project/kernels/phrase_context.py"),
)
_SOFT_LABELS = (*_NETWORKS, "ml_project/distillation/soft_labels.py")
_STUDENTS = (*_SOFT_LABELS, "ml_project/distillation/students.py")

# Files and folders, and those within them that do not count. What is read reaches a key as the dataset's digest.
DECIDED_BY: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "prepare": (
        (
            *("ml_project/data", "ml_project/text", "ml_project/tasks"),
            *("ml_project/kernels/words.py", "ml_project/kernels/vocabulary.py"),
            *("ml_project/reading/linking/identity.py", "ml_project/reading/records/identifiers.py"),
        ),
        ("ml_project/tasks/terms",),
    ),
    "train": (_NETWORKS, _NOT_NETWORKS),
    "member": (_NETWORKS, _NOT_NETWORKS),
    "aggregate": (_SOFT_LABELS, _NOT_NETWORKS),
    "distill": (_STUDENTS, _NOT_NETWORKS),
    "student": (_STUDENTS, _NOT_NETWORKS),
    "audit": ((*_NETWORKS, "ml_project/analysis", "pipelines/jobs/label_audit.py"), _NOT_NETWORKS),
    "tune": (
        (
            *_STUDENTS,
            *("ml_project/distillation", "ml_project/selection", "ml_project/statistics", "ml_project/tasks"),
            "pipelines/config/search_space.py",
        ),
        (),
    ),
    # The package holds a copy of the whole library.
    "calibrate": (
        (
            *("ml_project", "registry/packages", "pipelines/steps/calibrate.py"),
            *("pipelines/jobs/adapt.py", "pipelines/presentation/adaptation.py"),
        ),
        (),
    ),
    "evaluate": (("ml_project", "registry", "pipelines/steps/evaluate.py", "pipelines/presentation"), ()),
}


def _within(path: Path, places: tuple[str, ...]) -> bool:
    return any(path.is_relative_to(ROOT / place) for place in places)


def files_of(work: str) -> list[Path]:
    places, excepted = DECIDED_BY[work]
    found = {path for place in places for path in (ROOT / place, *(ROOT / place).rglob("*")) if path.is_file()}
    return sorted(path for path in found if "__pycache__" not in path.parts and not _within(path, excepted))


def code_of(source: bytes) -> str:
    """Without its layout, comments and docstrings."""
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.dump(tree)


@cache
def _digest(path: Path) -> str:
    return digest_of(code_of(path.read_bytes())) if path.suffix == ".py" else file_digest(path)


@cache
def source_digest(work: str) -> str:
    return digest_of({path.relative_to(ROOT).as_posix(): _digest(path) for path in files_of(work)})
