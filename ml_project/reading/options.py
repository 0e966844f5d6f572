"""What cannot be told from the input files themselves."""

import codecs

from pydantic import Field, field_validator

from ml_project.settings import Settings


class ReadOptions(Settings):
    """How to read input files."""

    columns: dict[str, str] = Field(default_factory=dict)
    """Your column names, each with the name it stands for, such as `PATH_TXT: text`; `ignore` skips one."""

    encoding: str = "utf-8"
    """The encoding of delimited, JSON Lines, HL7 and text files, such as `cp1252` or `utf-16`."""

    day_first: bool | None = None
    """Whether 01/02/2024 is 1 February. While unset, such a date gives its year only."""

    sheet: str | None = None
    """The worksheet to read. While unset, every visible sheet with a header row is read."""

    code_map: str | None = None
    """A CSV or Excel file that maps retired codes in the labels to current ones, in columns `task`, `old`, `new`."""

    @field_validator("encoding")
    @classmethod
    def _known_encoding(cls, encoding: str) -> str:
        try:
            "".encode(encoding)
        except LookupError:
            raise ValueError("not a text encoding; try utf-8, cp1252 or utf-16") from None
        return codecs.lookup(encoding).name.removesuffix("-sig")
