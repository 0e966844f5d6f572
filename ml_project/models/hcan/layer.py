"""The MT-HCAN's encoder in plain, padded `keras.ops`: the GPU path, and the oracle for the kernels."""

from typing import Any

import keras
import numpy as np
from keras import ops

from ml_project.models.encoder import Encoder
from ml_project.models.hcan.fast_path import FastAttention
from ml_project.models.settings import HcanSettings, NetworkSettings
from ml_project.text.tokens import PADDING

_MASKED_SCORE = -1e30
"""Finite, since a softmax over nothing but minus infinity is NaN."""


def _softmax(scores: Any, real: Any) -> Any:
    """Over the real items of the last axis; all zero where there are none."""
    return ops.softmax(ops.where(real, scores, _MASKED_SCORE)) * ops.cast(real, scores.dtype)


class _Level(keras.layers.Layer):
    """Self-attention, then target attention: (segments, items, depth) to one vector for each segment."""

    def __init__(self, level: str, depth: int, settings: HcanSettings, seeds: keras.random.SeedGenerator) -> None:
        super().__init__()
        self.heads = settings.heads
        self.size = settings.head_size
        self.dropout = settings.dropout
        self.features = self.heads * self.size
        self.seeds = seeds
        limit = (6 / (depth + self.features)) ** 0.5  # Glorot's, for each of the three projections.
        self.kernel = self.add_weight(
            name=f"{level}_kernel",
            shape=(depth, 3 * self.features),
            initializer=keras.initializers.RandomUniform(-limit, limit, seed=seeds),
        )
        self.bias = self.add_weight(name=f"{level}_bias", shape=(3 * self.features,), initializer="zeros")
        self.targets = self.add_weight(
            name=f"{level}_targets",
            shape=(self.heads, self.size),
            initializer=keras.initializers.GlorotUniform(seed=seeds),
        )
        self.built = True

    def call(self, items: Any, real: Any, training: bool = False) -> Any:
        segments, count = ops.shape(real)
        projected = ops.elu(ops.matmul(items, self.kernel) + self.bias)
        projected = ops.reshape(projected, (segments, count, 3, self.heads, self.size))
        queries, keys, values = ops.unstack(ops.transpose(projected, (2, 0, 3, 1, 4)), 3)
        scale = self.size**-0.5
        real = real[:, None, None, :]
        attention = _softmax(ops.einsum("shid,shjd->shij", queries, keys) * scale, real)
        outputs = ops.matmul(attention, values)
        weights = _softmax(ops.einsum("hd,shid->shi", self.targets, outputs)[:, :, None] * scale, real)
        if training and self.dropout:
            weights = keras.random.dropout(weights, self.dropout, seed=self.seeds)
        return ops.reshape(ops.matmul(weights, outputs), (segments, self.features))


class Attention(Encoder):
    """Embedding, attention over the words of each line, and attention over the lines of each report."""

    def __init__(self, vocabulary_size: int, settings: NetworkSettings, seeds: keras.random.SeedGenerator) -> None:
        super().__init__(vocabulary_size, settings, seeds)
        hcan = settings.hcan
        self.settings = hcan
        self.features = hcan.heads * hcan.head_size
        self.dropout = hcan.dropout
        self.learning_rate = hcan.learning_rate
        self.words = _Level("words", settings.cnn.embedding_size, hcan, seeds)
        self.lines = _Level("lines", self.features, hcan, seeds)

    def call(self, tokens: Any, training: bool = False) -> Any:
        width = self.settings.words_per_line
        reports, length = ops.shape(tokens)
        lines = (ops.maximum(length, 1) + width - 1) // width
        tokens = ops.pad(tokens, ((0, 0), (0, width)), constant_values=PADDING)[:, : lines * width]
        tokens = ops.reshape(tokens, (reports * lines, width))
        real = ops.not_equal(tokens, PADDING)
        vectors = self.words(ops.take(self.embeddings, tokens, axis=0), real, training=training)
        vectors = ops.reshape(vectors, (reports, lines, self.features))
        return self.lines(vectors, ops.reshape(ops.any(real, axis=1), (reports, lines)), training=training)

    def fast_path(self, exact: bool, random: np.random.Generator) -> FastAttention:
        return FastAttention(self.named_weights(), self.settings, exact, random)
