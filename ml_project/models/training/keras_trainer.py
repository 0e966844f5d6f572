"""Training steps in plain Keras, on batches of similar length. This is the path for a GPU."""

import keras
import numpy as np

from ml_project.models.multitask import MultiTask, cross_entropy, padded
from ml_project.models.weights import Weights
from ml_project.text.tokens import Tokens, in_parts

_BATCHES_SORTED_TOGETHER = 32


class KerasTrainer:
    def __init__(self, model: MultiTask, random: np.random.Generator) -> None:
        self._model = model
        self._random = random
        sizes = model.sizes
        model.compile(keras.optimizers.Adam(), loss=lambda targets, logits: cross_entropy(targets, logits, sizes))

    def batches(self, order: np.ndarray, lengths: np.ndarray, size: int) -> list[np.ndarray]:
        """Of reports of similar length, so that little is padding, and in random order."""
        batches = [
            batch
            for pool in in_parts(order, size * _BATCHES_SORTED_TOGETHER)
            for batch in in_parts(pool[np.argsort(lengths[pool], kind="stable")], size)
        ]
        return [batches[index] for index in self._random.permutation(len(batches))]

    def train(self, batch: Tokens, targets: np.ndarray, rate: float) -> float:
        self._model.optimizer.learning_rate = rate
        self._model.reset_metrics()
        return float(self._model.train_on_batch(padded(batch), targets))

    def loss(self, batch: Tokens, targets: np.ndarray) -> float:
        self._model.reset_metrics()
        return float(self._model.test_on_batch(padded(batch), targets))

    def weights(self) -> Weights:
        return self._model.named_weights()
