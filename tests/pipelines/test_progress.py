import io
from contextlib import redirect_stderr

from pipelines import progress
from pipelines.progress import Progress


class Terminal(io.StringIO):
    def isatty(self):
        return True


def shown(stream):
    with redirect_stderr(stream):
        with Progress("member 0") as report:
            report("epoch 3", 0.5)
        report.done("6 epochs")
    return stream.getvalue()


def test_a_terminal_gets_a_bar_that_is_wiped_before_the_last_line():
    *bars, last = shown(Terminal()).split("\r")
    assert any("member 0: epoch 3 |" in bar for bar in bars) and not bars[-1].strip()
    assert last.endswith("member 0: 6 epochs, 0 s\n")


def test_a_log_gets_plain_lines_and_only_after_a_quiet(monkeypatch):
    assert [line[9:] for line in shown(io.StringIO()).splitlines()] == ["member 0: 6 epochs, 0 s"]
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    assert [line[9:] for line in shown(io.StringIO()).split("\n")[:-1]] == [
        "member 0: epoch 3",
        "member 0: 6 epochs, 0 s",
    ]
