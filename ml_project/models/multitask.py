"""An encoder shared by one softmax head for each task."""

from collections.abc import Sequence
from typing import Any

import keras
import numpy as np
from keras import ops

from ml_project.models.hcan.layer import Attention
from ml_project.models.mtcnn.layer import Convolution
from ml_project.models.settings import Architecture, NetworkSettings

ENCODERS: dict[Architecture, type[Convolution | Attention]] = {"cnn": Convolution, "hcan": Attention}


class MultiTask(keras.Model):
    """Padded token ids in; every task's logits out, side by side.

    Its weights are the encoder's, embeddings first, and then the heads' matrix and bias.
    """

    def __init__(
        self,
        architecture: Architecture,
        vocabulary_size: int,
        sizes: Sequence[int],
        settings: NetworkSettings,
        seed: int,
    ) -> None:
        super().__init__()
        seeds = keras.random.SeedGenerator(seed)
        self.sizes = tuple(sizes)
        self.encoder = ENCODERS[architecture](vocabulary_size, settings, seeds)
        self.dropout = keras.layers.Dropout(self.encoder.dropout, seed=seed)
        self.heads = keras.layers.Dense(sum(sizes), kernel_initializer=keras.initializers.GlorotUniform(seed=seeds))
        self.heads.build((None, self.encoder.features))
        self.built = True

    def call(self, tokens: Any, training: bool = False) -> Any:
        return self.heads(self.dropout(self.encoder(tokens, training=training), training=training))

    def start_from(self, embeddings: np.ndarray) -> None:
        self.encoder.embeddings.assign(embeddings)


def cross_entropy(targets: Any, logits: Any, sizes: Sequence[int]) -> Any:
    """Each report's loss, summed over tasks. A task whose targets are all zero is masked."""
    heads = ops.split(logits, np.cumsum(sizes)[:-1].tolist(), axis=1) if len(sizes) > 1 else [logits]
    return -ops.sum(targets * ops.concatenate([ops.log_softmax(head) for head in heads], axis=1), axis=1)
