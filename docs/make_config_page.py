"""Writes config.md from the settings' own descriptions: `python -m docs.make_config_page`."""

import json
import typing
from collections.abc import Iterator
from pathlib import Path

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from pipelines.config.settings import Config

PAGE = Path(__file__).with_name("config.md")
_INTRODUCTION = """\
# Config

A YAML file, given as `--config FILE`. Paths in it are relative to it. Mistakes are named before any work
starts. The defaults below are the recipe `cross-registry`; [other recipes](method.md#recipes) change some of them.
The gates' figures are not settings, but a [policy](gates.md#the-policy).

```yaml
recipe: bagging
holdout: date:2017
ensemble: {members: 40, partition: a}
data:
  sources: [{url_env: REPORTS_DB, table: path_reports}]
  tasks: [site, histology]
```

A SQL source has `url_env`, the environment variable that holds its SQLAlchemy URL, and a `table` or a `query`.
"""


def _section(kind: type[BaseModel], path: str, about: str) -> Iterator[str]:
    yield f"\n## {f'`{path}`' if path else 'Top level'}\n\n{about}\n\n| Setting | Default | Meaning |\n|---|---|---|\n"
    inner = []
    for name, field in kind.model_fields.items():
        kinds = [field.annotation, *typing.get_args(field.annotation)]
        if nested := next((one for one in kinds if isinstance(one, type) and issubclass(one, BaseModel)), None):
            inner.append(_section(nested, f"{path}.{name}".lstrip("."), str(field.description)))
            continue
        default = None if field.is_required() else to_jsonable_python(field.get_default(call_default_factory=True))
        shown = "" if default in (None, "", [], {}) else f"`{json.dumps(default).strip(chr(34))}`"
        choices = typing.get_args(field.annotation) if typing.get_origin(field.annotation) is typing.Literal else ()
        options = f" One of {', '.join(f'`{choice}`' for choice in choices)}." if choices else ""
        yield f"| `{name}` | {shown} | {field.description}{options} |\n"
    for section in inner:
        yield from section


def page() -> str:
    return _INTRODUCTION + "".join(_section(Config, "", "Most of these are also options of the commands."))


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
