"""The kinds of network that a member can be. Keras is slow to import, so a layer is imported when it is built."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    import numpy as np

    from ml_project.models.encoder import Encoder
    from ml_project.models.weights import Weights
    from ml_project.text.tokens import Tokens


class Predictor(Protocol):
    """A trained network, ready to score reports."""

    @property
    def batch_size(self) -> int: ...

    def logits(self, batch: Tokens) -> np.ndarray: ...


@dataclass(frozen=True)
class Architecture:
    name: str
    """What `ensemble.architecture` calls it."""
    layer: Callable[[], type[Encoder]]
    """Gives its Keras layer, which names its weights and may offer a fast path for training."""
    predictor: Callable[[Weights], Predictor] | None = None
    """Scores reports from its weights without TensorFlow. Without this, the layer scores them."""


def _convolution() -> type[Encoder]:
    from ml_project.models.mtcnn.layer import Convolution

    return Convolution


def _network(weights: Weights) -> Predictor:
    from ml_project.models.mtcnn.network import Network

    return Network(weights)


def _attention() -> type[Encoder]:
    from ml_project.models.hcan.layer import Attention

    return Attention


MTCNN = Architecture("cnn", _convolution, _network)
HCAN = Architecture("hcan", _attention)
# A member's seed depends on its architecture's place here, so a new one goes at the end.
ARCHITECTURES = [MTCNN, HCAN]


def architecture_named(name: str) -> Architecture:
    return {architecture.name: architecture for architecture in ARCHITECTURES}[name]
