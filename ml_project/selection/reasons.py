"""A prediction's `reason`, taken apart and put together again."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from ml_project.selection.reviews import Reviews


@lru_cache(maxsize=4096)
def reasons_by_task(sentence: str, tasks: tuple[str, ...]) -> dict[str, str]:
    """The reason of each task that went to review. Do not change the result, which is shared."""
    task = f"(?:{'|'.join(map(re.escape, tasks))})"
    for_all, *parts = re.split(f"(?:^|; )({task}(?:, {task})*): ", sentence)
    if for_all:
        return dict.fromkeys(tasks, sentence)
    return {name: why for names, why in zip(parts[::2], parts[1::2], strict=True) for name in names.split(", ")}


def sentences_of(reasons: Sequence[Mapping[str, str]], tasks: Sequence[str]) -> np.ndarray:
    table = np.array([[one.get(task, "") for task in tasks] for one in reasons], object)
    table = table.reshape(len(reasons), len(tasks))
    return Reviews(list(tasks), table != "", table).sentences()
