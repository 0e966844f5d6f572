"""Settings of the networks and their training."""

from typing import Annotated, Literal

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt

from ml_project.settings import Settings

Share = Annotated[float, Field(ge=0, lt=1)]


class CnnSettings(Settings):
    embedding_size: PositiveInt = 300
    """Length of a word's vector, in both architectures."""
    widths: Annotated[tuple[Annotated[int, Field(ge=1, le=15)], ...], Field(min_length=1)] = (3, 4, 5)
    """Words in a window, for each convolution."""
    filters: PositiveInt = 300
    """Filters of each width."""
    dropout: Share = 0.5
    """Share of pooled features dropped in training."""


class HcanSettings(Settings):
    words_per_line: PositiveInt = 15
    """A report is cut into lines of this many words."""
    heads: PositiveInt = 8
    """Attention heads at each level."""
    head_size: PositiveInt = 50
    """Width of one head."""
    dropout: Share = 0.1
    """Share of target attention's weights, and of the document vector, dropped in training."""
    learning_rate: PositiveFloat = 1e-4
    """Adam's step size for this architecture."""


class TrainingSettings(Settings):
    batch_size: PositiveInt = 64
    """Reports in a step."""
    learning_rate: PositiveFloat = 2e-3
    """Adam's peak step size for an MtCNN."""
    epochs: PositiveInt = 12
    """Passes over the data; with `patience`, the most allowed."""
    patience: PositiveInt | None = None
    """Stop after this many epochs with no better validation loss, and keep the best weights."""
    validation_share: Annotated[float, Field(ge=0, le=0.5)] = 0
    """Share of training patients set aside for `patience`, and for thresholds where there are no folds."""
    warmup_steps: NonNegativeInt = 50
    """Steps over which the step size rises to its peak."""
    decay: bool = True
    """Lower the step size linearly to zero over the epochs."""
    word_dropout: Share = 0.1
    """Share of words read as unknown in training."""
    class_weights: Annotated[float, Field(ge=0, le=1)] = 0
    """Weigh each class by its frequency to the minus this power: 0 is off, 1 is fully balanced."""
    path: Literal["auto", "kernels", "exact", "keras"] = "auto"
    """`kernels` may multiply in 8 or 16 bits, `exact` never does; `auto` is `kernels`, or `keras` on a GPU."""


class NetworkSettings(Settings):
    cnn: CnnSettings = CnnSettings()
    """The first paper's MtCNN: every student, and by default every member."""
    hcan: HcanSettings = HcanSettings()
    """The second paper's MT-HCAN."""
    training: TrainingSettings = TrainingSettings()
    """How members and students are trained."""
