"""The style that every plot shares: no pyplot, fixed margins, and one rendering."""

import io
import math
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from PIL import Image

from pipelines.tracking.runs import Run

# Okabe and Ito's colours, which stay apart for colour-blind readers.
BLUE = "#0072b2"
ORANGE = "#e69f00"
GREEN = "#009e73"
RED = "#d55e00"
PURPLE = "#cc79a7"
SKY = "#56b4e9"
COLOURS = (BLUE, ORANGE, GREEN, RED, PURPLE, SKY)
INK = "#1f2933"
GREY = "#7b8794"
FAINT = "#e4e7eb"

_WIDTH = 9.6  # Inches.
_DPI = 100
_COLUMNS = 3
# Inches around each panel, for its ticks and title.
_LEFT = 0.55
_RIGHT = 0.2
_ABOVE = 0.32
_BELOW = 0.3
# Inches around them all, for the figure's own text.
_SIDE = 0.3
_HEAD = 0.72
_FOOT = 0.32


def literal(text: str, most: int = 200) -> str:
    """Text that is drawn as it is written: matplotlib would read `$…$` as a formula."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return (text if len(text) <= most else f"{text[: most - 1]}…").replace("$", r"\$")


def panels(
    title: str, names: Sequence[str], x: str = "", y: str = "", height: float = 2.3
) -> tuple[Figure, list[Axes]]:
    """A figure with a panel for each name, three to a row. `x` and `y` label the axes of them all."""
    columns = min(max(len(names), 1), _COLUMNS)
    width = (_WIDTH - _SIDE) / columns
    tall = _HEAD + max(math.ceil(len(names) / columns), 1) * height + _FOOT
    figure = Figure((_WIDTH, tall), _DPI, facecolor="white")
    figure.text(0.1 / _WIDTH, 1 - 0.28 / tall, literal(title), size=12, weight="bold", color=INK)
    figure.text(0.5, 0.1 / tall, literal(x), ha="center", size=10, color=INK)
    middle = (_FOOT + tall - _HEAD) / 2 / tall
    figure.text(0.1 / _WIDTH, middle, literal(y), va="center", rotation=90, size=10, color=INK)
    made = []
    for number, name in enumerate(names):
        row, column = divmod(number, columns)
        left = _SIDE + column * width + _LEFT
        bottom = tall - _HEAD - (row + 1) * height + _BELOW
        size = ((width - _LEFT - _RIGHT) / _WIDTH, (height - _ABOVE - _BELOW) / tall)
        axes = figure.add_axes((left / _WIDTH, bottom / tall, *size))
        # A title with a place of its own spares matplotlib a pass over every tick.
        axes.set_title(literal(name, 100 // columns), loc="left", size=10, color=INK, y=1)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_color(GREY)
        axes.tick_params(labelsize=8.5, color=GREY, labelcolor=INK, length=2)
        for axis, place in ((axes.xaxis, (0.5, -0.17)), (axes.yaxis, (-0.17, 0.5))):
            axis.set_major_locator(MaxNLocator(4, steps=[1, 2, 2.5, 5, 10]))
            axis.set_label_coords(*place)
        made.append(axes)
    return figure, made


def as_percent(axes: Axes, which: str = "xy") -> None:
    """Show fractions on the `x` axis, the `y` axis or both as percentages."""
    for name in which:
        getattr(axes, f"{name}axis").set_major_formatter(lambda share, _: f"{round(share * 100, 4):g}%")


def legend(figure: Figure) -> None:
    """One line under the title, naming everything that any panel gave a label."""
    handles: dict[str, Artist] = {}
    for axes in figure.axes:
        handles |= {label: handle for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)}
    if handles:
        corner = (0.0, 1 - 0.36 / figure.get_figheight())
        figure.legend(
            handles.values(),
            handles.keys(),
            loc="upper left",
            bbox_to_anchor=corner,
            ncols=len(handles),
            frameon=False,
            fontsize=9,
        )


def png(figure: Figure) -> bytes:
    """`savefig` would also write the name and address of its software into the file."""
    canvas = FigureCanvasAgg(figure)
    out = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # The tables show such a name in full.
        canvas.draw()
    Image.frombytes("RGBA", canvas.get_width_height(), bytes(canvas.buffer_rgba())).save(out, "png", compress_level=3)
    return out.getvalue()


def log_figure(run: Run, path: str, figure: Figure) -> None:
    """As the run's artifact `path`, which ends in `.png`."""
    place = PurePosixPath(path)
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, place.name)
        file.write_bytes(png(figure))
        run.client.log_artifact(run.id, str(file), "/".join(place.parts[:-1]) or None)
