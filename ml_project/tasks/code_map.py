"""A user's table of retired codes, each with the code that has taken its place."""

from dataclasses import dataclass, field

from ml_project.errors import InputError
from ml_project.tasks.catalogue import task_named
from ml_project.tasks.code_tables import read_code_table
from ml_project.tasks.codes import Codes


@dataclass(frozen=True)
class CodeMap:
    changes: list[tuple[Codes, Codes]] = field(default_factory=list)
    """Valid codes and what they become. A change to a whole code, such as 8240/1, follows one to its part, and wins."""
    spellings: dict[tuple[str, str], str] = field(default_factory=dict)
    """For a task and a code that is not valid at all, such as one of ICD-O-2 or ICD-O-4, what it stands for."""

    def respell(self, task: str, cell: str) -> str:
        return self.spellings.get((task, _key(cell)), cell) if self.spellings else cell


def read_code_map(path: str) -> CodeMap:
    code_map = CodeMap()
    seen: dict[tuple[str, str], str] = {}
    for row, (name, old, new) in read_code_table(path, "The code map", ("task", "old", "new")):
        task = task_named(name.lower() if task_named(name.lower()).normaliser else name)
        new_codes = task.read(new)
        if not name or not old or not new_codes:
            raise InputError(f"{path}, row {row}: give a task, an old code, and a new code that is valid for the task.")
        if seen.setdefault((task.name, _key(old)), _key(new)) != _key(new):
            raise InputError(f"{path}, row {row}: an earlier row gives this old code another new one. Remove one.")
        if old_codes := task.read(old):
            # A site alone leaves no subsite that could still be right.
            code_map.changes.append((old_codes, {"subsite": ""} | new_codes if "site" in new_codes else new_codes))
        else:
            code_map.spellings.update({(column, _key(old)): new for column in _tasks_with_the_codes_of(task.name)})
    code_map.changes.sort(key=lambda change: len(change[0]))
    return code_map


def _tasks_with_the_codes_of(task: str) -> tuple[str, ...]:
    return ("site", "subsite") if task in ("site", "subsite") else (task,)


def _key(code: str) -> str:
    return "".join(code.upper().replace(".", "").split())
