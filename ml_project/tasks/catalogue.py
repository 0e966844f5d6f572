"""The tasks that Pathcoder knows. Any other label column can be a task too, with its text as its codes."""

from collections.abc import Sequence

from ml_project.tasks import codes
from ml_project.tasks.task import Task

STANDARD_TASKS = ("site", "subsite", "laterality", "histology", "behavior", "grade")
REPORTABLE = "reportable"

TASKS = [
    Task("site", codes.topography, "primarySite primarySiteLabeled topography", label_columns=("site", "subsite")),
    Task("subsite", codes.topography, label_columns=("site", "subsite"), naaccr_item="primarySite", depends_on="site"),
    Task("laterality", codes.laterality, naaccr_item="laterality"),
    Task(
        "histology",
        codes.morphology,
        "histologicTypeIcdO3 histologicType morphTypeBehavIcdO3 icdO3HistBehav morphology",
        naaccr_item="histologicTypeIcdO3",
    ),
    Task(
        "behavior",
        codes.behavior,
        "behaviorCodeIcdO3 behaviorCode behaviour",
        label_columns=("behavior", "histology"),
        naaccr_item="behaviorCodeIcdO3",
        # Nearly every training report is malignant, so a model is sure of that for any text at all.
        depends_on="site",
    ),
    Task(
        "grade",
        codes.grade_before_2018,
        "gradeThru2017",
        naaccr_item="grade",
        required=False,
        last_year=codes.NEW_GRADE_YEAR - 1,
    ),
    Task(
        "grade_clinical",
        codes.grade_from_2018("grade_clinical"),
        "gradeClinical2018",
        naaccr_item="gradeClinical",
        learned_by_default=False,
        first_year=codes.NEW_GRADE_YEAR,
    ),
    Task(
        "grade_pathological",
        codes.grade_from_2018("grade_pathological"),
        "gradePathological2018",
        naaccr_item="gradePathological",
        learned_by_default=False,
        first_year=codes.NEW_GRADE_YEAR,
    ),
    Task(REPORTABLE, codes.reportable),
]


def task_named(name: str) -> Task:
    return next((task for task in TASKS if task.name == name), Task(name))


def is_free_text(name: str) -> bool:
    """Whether any text at all can be one of its labels, and not only a code from a public list."""
    return task_named(name).normaliser is None


def site_task(tasks: Sequence[str]) -> str | None:
    """The task that says where the tumour is: the site or, in a model without it, the subsite."""
    return next((task for task in ("site", "subsite") if task in tasks), None)
