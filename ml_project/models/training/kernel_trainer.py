"""Training steps on the fast path: kernels for the encoder and Adam, TensorFlow for the heads and the loss."""

from functools import cache
from typing import Any

import numpy as np
import tensorflow as tf

from ml_project.models.encoder import FastPath
from ml_project.models.multitask import MultiTask, cross_entropy
from ml_project.models.training.parameter import Parameter
from ml_project.models.weights import HEADS_BIAS, HEADS_KERNEL, Weights
from ml_project.text.tokens import Tokens, in_parts


@cache
def _heads(sizes: tuple[int, ...]) -> Any:
    """Traced once for all the members that share these classes."""
    by_class = tf.TensorSpec((None, sum(sizes)))

    @tf.function(input_signature=[tf.TensorSpec((None, None)), by_class, by_class, by_class], autograph=False)
    def loss_and_gradients(features: Any, matrix: Any, bias: Any, targets: Any) -> Any:
        with tf.GradientTape() as tape:
            tape.watch([features, matrix, bias])
            loss = tf.reduce_mean(cross_entropy(targets, features @ matrix + bias, sizes))
        return loss, *tape.gradient(loss, [features, matrix, bias])

    return loss_and_gradients.get_concrete_function()


class KernelTrainer:
    """Works on its own copy of the model's weights, laid out for the kernels."""

    def __init__(self, model: MultiTask, fast_path: FastPath, random: np.random.Generator) -> None:
        self._encoder = fast_path
        matrix, bias = model.heads.get_weights()
        self._matrix = Parameter(matrix.copy())
        self._bias = Parameter(bias[None].copy())
        self._heads = _heads(model.sizes)
        self._dropout = model.encoder.dropout
        self._random = random
        self._step = 0

    def batches(self, order: np.ndarray, lengths: np.ndarray, size: int) -> list[np.ndarray]:
        return list(in_parts(order, size))

    def _run_heads(self, features: np.ndarray, targets: np.ndarray) -> list[np.ndarray]:
        inputs = map(tf.constant, (features, self._matrix.values, self._bias.values, targets))
        return [result.numpy() for result in self._heads(*inputs)]

    def train(self, batch: Tokens, targets: np.ndarray, rate: float) -> float:
        features = self._encoder.forward(batch, training=True)
        kept = (self._random.random(features.shape, np.float32) >= self._dropout) / np.float32(1 - self._dropout)
        loss, upstream, self._matrix.gradient, self._bias.gradient = self._run_heads(features * kept, targets)
        self._encoder.backward(upstream * kept)
        self._step += 1
        for parameter in (*self._encoder.parameters, self._matrix, self._bias):
            parameter.update(rate, self._step)
        return float(loss)

    def loss(self, batch: Tokens, targets: np.ndarray) -> float:
        return float(self._run_heads(self._encoder.forward(batch, training=False), targets)[0])

    def weights(self) -> Weights:
        encoder = self._encoder.as_keras([parameter.values for parameter in self._encoder.parameters])
        heads = {HEADS_KERNEL: self._matrix.values, HEADS_BIAS: self._bias.values[0]}
        return {name: weight.copy() for name, weight in (encoder | heads).items()}
