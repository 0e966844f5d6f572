"""An encoder shared by one softmax head for each task."""

from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
from keras import ops

from ml_project.kernels.projection import panels, product
from ml_project.models.architectures import architecture_named
from ml_project.models.settings import NetworkSettings
from ml_project.models.weights import HEADS_BIAS, HEADS_KERNEL, Weights
from ml_project.text.tokens import Tokens

_SHORTEST_PADDED = 16
# Reports that are scored at once. Keras pads them, and so takes fewer.
_FAST_BATCH = 512
_KERAS_BATCH = 64


class MultiTask(keras.Model):
    """Padded token ids in; every task's logits out, side by side."""

    def __init__(
        self,
        architecture: str,
        vocabulary_size: int,
        sizes: Sequence[int],
        settings: NetworkSettings,
        seed: int,
    ) -> None:
        super().__init__()
        seeds = keras.random.SeedGenerator(seed)
        self.sizes = tuple(sizes)
        self.encoder = architecture_named(architecture).layer()(vocabulary_size, settings, seeds)
        self.dropout = keras.layers.Dropout(self.encoder.dropout, seed=seed)
        self.heads = keras.layers.Dense(sum(sizes), kernel_initializer=keras.initializers.GlorotUniform(seed=seeds))
        self.heads.build((None, self.encoder.features))
        self.built = True

    def call(self, tokens: Any, training: bool = False) -> Any:
        return self.heads(self.dropout(self.encoder(tokens, training=training), training=training))

    def _variables_by_name(self) -> dict[str, Any]:
        own = {weight.name: weight for weight in self.encoder.weights}
        if len(own) < len(self.encoder.weights):
            raise ValueError("each of an encoder's weights needs a name of its own")
        return own | {HEADS_KERNEL: self.heads.kernel, HEADS_BIAS: self.heads.bias}

    def named_weights(self) -> Weights:
        return {name: variable.numpy() for name, variable in self._variables_by_name().items()}

    def assign(self, weights: Weights) -> None:
        for name, variable in self._variables_by_name().items():
            variable.assign(weights[name])

    def start_from(self, embeddings: np.ndarray) -> None:
        self.encoder.embeddings.assign(embeddings)


def padded(batch: Tokens) -> np.ndarray:
    """To a power of two, so that a GPU compiles few shapes."""
    longest = max(int(batch.lengths.max()), _SHORTEST_PADDED)
    return batch.padded(1 << (longest - 1).bit_length())


class LayerPredictor:
    """Scores reports with a model's layer: on its fast path if it has one, and else in Keras."""

    def __init__(self, model: MultiTask) -> None:
        self._model = model
        self._fast_path = model.encoder.fast_path(exact=True, random=np.random.default_rng(0))
        kernel, self._bias = model.heads.get_weights()
        self._heads = panels(kernel.T)
        self.batch_size = _FAST_BATCH if self._fast_path else _KERAS_BATCH

    def logits(self, batch: Tokens) -> np.ndarray:
        if self._fast_path:
            # Not in BLAS, whose last bits may depend on a worker's threads.
            products = product(self._fast_path.forward(batch, training=False), self._heads)
            return products[:, : len(self._bias)] + self._bias
        return ops.convert_to_numpy(self._model(padded(batch)))


def cross_entropy(targets: Any, logits: Any, sizes: Sequence[int]) -> Any:
    """Each report's loss, summed over tasks. A task whose targets are all zero is masked."""
    heads = ops.split(logits, np.cumsum(sizes)[:-1].tolist(), axis=1) if len(sizes) > 1 else [logits]
    return -ops.sum(targets * ops.concatenate([ops.log_softmax(head) for head in heads], axis=1), axis=1)
