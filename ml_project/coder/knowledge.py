"""What a model learned from, in counts. It ships with the model, and names nothing that only a few patients share."""

from ml_project.settings import Settings

FEW_PATIENTS = "(those with few patients)"
NOT_GIVEN = "(not given)"


class Knowledge(Settings):
    """Numbers of training reports, the largest first."""

    reports: int
    years: dict[str, int]
    labs: dict[str, int]
    classes: dict[str, dict[str, int]]
    """By task, of the reports that have a label for it."""

    def span(self) -> str:
        """As "2007 to 2016", or empty if no year is known."""
        years = sorted(filter(str.isdigit, self.years))
        return " to ".join(dict.fromkeys(years[:1] + years[-1:]))
