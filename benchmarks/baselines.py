"""What Pathcoder is timed against: the papers' padded Keras model, and FrESCO's two networks."""

import importlib.util
from collections.abc import Callable, Iterator

import keras
import numpy as np

# Given a padded batch and a column of labels for each task: take one training step, or run forward.
Train = Callable[[np.ndarray, list[np.ndarray]], object]
Forward = Callable[[np.ndarray], object]


def plain_keras(words: int, sizes: list[int], length: int) -> tuple[Train, Forward]:
    tokens = keras.Input((length,), dtype="int32")
    vectors = keras.layers.Embedding(words, 300)(tokens)
    maps = [keras.layers.Conv1D(300, width, padding="same", activation="relu")(vectors) for width in (3, 4, 5)]
    pooled = keras.layers.Concatenate()([keras.layers.GlobalMaxPooling1D()(found) for found in maps])
    features = keras.layers.Dropout(0.5)(pooled)
    model = keras.Model(tokens, [keras.layers.Dense(size, activation="softmax")(features) for size in sizes])
    model.compile("adam", ["sparse_categorical_crossentropy"] * len(sizes))
    return model.train_on_batch, model.predict_on_batch


def fresco(words: int, sizes: list[int], length: int) -> Iterator[tuple[str, Train, Forward]]:
    """Nothing, unless the extra `fresco` is installed."""
    if not importlib.util.find_spec("fresco"):
        return
    import torch
    from fresco.models.mtcnn import MTCNN
    from fresco.models.mthisan import MTHiSAN

    def steps(model: torch.nn.Module) -> tuple[Train, Forward]:
        optimizer = torch.optim.Adam(model.parameters())

        def train(batch: np.ndarray, labels: list[np.ndarray]) -> None:
            optimizer.zero_grad()
            heads = zip(model.train()(torch.from_numpy(batch).long()).values(), labels, strict=True)
            sum(torch.nn.functional.cross_entropy(head, torch.tensor(truth).long()) for head, truth in heads).backward()
            optimizer.step()

        return train, torch.no_grad()(lambda batch: model.eval()(torch.from_numpy(batch).long()))

    vectors = np.random.default_rng(0).normal(size=(words, 300)).astype(np.float32)
    tasks = {f"task{number}": size for number, size in enumerate(sizes)}
    yield "FrESCO MTCNN", *steps(MTCNN(vectors.copy(), tasks, [3, 4, 5], [300] * 3, bag_of_embeddings=False))
    yield "FrESCO HiSAN", *steps(MTHiSAN(vectors.copy(), tasks, 15, length // 15))
