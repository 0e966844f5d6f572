"""The MtCNN's encoder in plain `keras.ops`: the GPU path, and the oracle for the kernels."""

from typing import Any

import keras
import numpy as np
from keras import ops

from ml_project.models.encoder import Encoder
from ml_project.models.mtcnn.fast_path import FastConvolution
from ml_project.models.settings import NetworkSettings
from ml_project.text.tokens import PADDING


class Convolution(Encoder):
    """Embedding, parallel convolutions with ReLU, and max pooling over each report's own length."""

    def __init__(self, vocabulary_size: int, settings: NetworkSettings, seeds: keras.random.SeedGenerator) -> None:
        super().__init__(vocabulary_size, settings, seeds)
        cnn = settings.cnn
        self.features = len(cnn.widths) * cnn.filters
        self.dropout = cnn.dropout
        self.kernels = [
            self.add_weight(
                name=f"kernel_{number}",
                shape=(width, cnn.embedding_size, cnn.filters),
                initializer=keras.initializers.GlorotUniform(seed=seeds),
            )
            for number, width in enumerate(cnn.widths)
        ]
        self.bias = self.add_weight(name="bias", shape=(self.features,), initializer="zeros")

    def call(self, tokens: Any) -> Any:
        real = ops.expand_dims(ops.cast(ops.not_equal(tokens, PADDING), "float32"), -1)
        words = ops.take(self.embeddings, tokens, axis=0) * real
        maps = ops.concatenate([ops.conv(words, kernel, padding="same") for kernel in self.kernels], axis=-1)
        maps = ops.relu(maps + self.bias) * real
        # `max` would share the gradient among tied windows; here the first takes it all.
        winners = ops.argmax(maps, axis=1, keepdims=True)
        return ops.squeeze(ops.take_along_axis(maps, winners, axis=1), 1)

    def fast_path(self, exact: bool, random: np.random.Generator) -> FastConvolution:
        return FastConvolution(self.named_weights(), exact)
