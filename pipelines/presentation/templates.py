"""Fills the HTML templates in this folder."""

from collections.abc import Callable
from importlib import resources

import jinja2

from ml_project.statistics.percentages import goal, percent


def template(name: str, **filters: Callable[..., str]) -> jinja2.Template:
    """It escapes every value, since names come from the data."""
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    environment.filters |= {"percent": percent, "goal": goal, "number": "{:,}".format, **filters}
    return environment.from_string(resources.files(__package__).joinpath(name).read_text("utf-8"))
