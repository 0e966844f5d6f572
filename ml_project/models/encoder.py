"""What the Keras layer of every architecture provides."""

from collections.abc import Sequence
from typing import Protocol

import keras
import numpy as np

from ml_project.models.settings import NetworkSettings
from ml_project.models.training.parameter import Parameter
from ml_project.models.weights import EMBEDDINGS, Weights
from ml_project.text.tokens import Tokens


class FastPath(Protocol):
    """An encoder in kernels, on its own copy of the layer's weights."""

    parameters: list[Parameter]

    def forward(self, batch: Tokens, training: bool) -> np.ndarray:
        """A vector for each report."""

    def backward(self, upstream: np.ndarray) -> None:
        """Leave on each parameter its gradient for the last batch."""

    def as_keras(self, arrays: Sequence[np.ndarray]) -> Weights:
        """Arrays shaped like `parameters` (their values, or gradients), in the layer's names and shapes."""


class Encoder(keras.layers.Layer):
    """Padded token ids in; a vector for each report out. Each of its weights needs a name of its own."""

    features: int
    """The length of that vector."""
    dropout: float = 0
    """The share of it that is dropped in training."""

    def __init__(self, vocabulary_size: int, settings: NetworkSettings, seeds: keras.random.SeedGenerator) -> None:
        super().__init__()
        self.learning_rate = settings.training.learning_rate
        self.embeddings = self.add_weight(
            name=EMBEDDINGS,
            shape=(vocabulary_size, settings.cnn.embedding_size),
            initializer=keras.initializers.RandomUniform(seed=seeds),
        )
        self.built = True

    def named_weights(self) -> Weights:
        return {weight.name: weight.numpy() for weight in self.weights}

    def fast_path(self, exact: bool, random: np.random.Generator) -> FastPath | None:
        """Unless `exact`, it may multiply in 8 or 16 bits. A layer without one is trained by Keras."""
        return None
