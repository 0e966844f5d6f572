"""A field that a model learns to code."""

from dataclasses import dataclass

from ml_project.tasks.codes import Codes, Normaliser, is_blank


@dataclass(frozen=True)
class Task:
    name: str
    normaliser: Normaliser | None = None
    """Reads a cell of the task's label column. Without one, any text is a code."""
    other_names: str = ""
    """What registries call that column, separated by spaces. In a file that has several, the first wins."""
    label_columns: tuple[str, ...] = ()
    """The columns that its code can come from, if there is more than its own: `8500/3` is also a behavior."""
    naaccr_item: str | None = None
    """The item of NAACCR XML that it is written to."""
    depends_on: str | None = None
    """A task that must be accepted before this one is, unless that task is advisory."""
    required: bool = True
    """Whether a registrar must open a report in which this task is not accepted, unless the config says."""
    learned_by_default: bool = True
    """Whether it is learned wherever it has labels, or only when the config names it."""
    first_year: int | None = None
    last_year: int | None = None
    """The years of diagnosis for which its codes hold, if not for all."""

    @property
    def columns(self) -> tuple[str, ...]:
        return self.label_columns or (self.name,)

    def read(self, cell: str) -> Codes | None:
        """The codes in one cell of its label column: empty if it is blank, None if it is invalid."""
        if is_blank(cell) and (self.normaliser or cell.strip() not in ("-", ".")):  # "-" can be a negative result
            return {}
        return self.normaliser(cell) if self.normaliser else {self.name: cell.strip()}
