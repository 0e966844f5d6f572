from unittest import mock

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import example, given, settings
from hypothesis import strategies as st

from ml_project.kernels import threads
from ml_project.models.hcan.layer import Attention
from ml_project.models.multitask import MultiTask
from ml_project.models.settings import NetworkSettings
from ml_project.models.training.loop import Examples, fit
from ml_project.text.tokens import Tokens

VOCABULARY = 600


def network(depth=12, words=4, heads=3, size=5, dropout=0.0, **training):
    hcan = {"words_per_line": words, "heads": heads, "head_size": size, "dropout": dropout}
    return NetworkSettings.model_validate(
        {"cnn": {"embedding_size": depth}, "hcan": {**hcan, "learning_rate": 0.02}, "training": training}
    )


def random_layer(seed=0, **sizes):
    """Weights large enough that attention is far from uniform and ELU is used on both sides."""
    layer = Attention(VOCABULARY, network(**sizes), keras.random.SeedGenerator(seed))
    random = np.random.default_rng(seed)
    embeddings, *others = (random.normal(size=weight.shape) for weight in layer.weights)
    scaled = [weight * 1.5 / np.sqrt(len(weight)) if i % 3 == 0 else weight for i, weight in enumerate(others)]
    layer.set_weights([embeddings, *scaled])
    return layer


def random_batch(lengths, seed=0, vocabulary=VOCABULARY):
    random = np.random.default_rng(seed)
    return Tokens.of([random.integers(1, vocabulary, length) for length in lengths])


def random_upstream(layer, batch):
    return np.random.default_rng(1).normal(size=(len(batch), layer.features)).astype(np.float32)


def by_keras(layer, batch, extra=0):
    with tf.GradientTape() as tape:
        out = layer(batch.padded(batch.lengths.max() + extra), training=True)
        loss = tf.reduce_sum(out * random_upstream(layer, batch))
    return [tf.convert_to_tensor(array).numpy() for array in (out, *tape.gradient(loss, layer.weights))]


def by_kernels(layer, batch, exact=True, seed=0, fast=None):
    fast = fast or layer.fast_path(exact, np.random.default_rng(seed))
    out = fast.forward(batch, training=True)
    fast.backward(random_upstream(layer, batch))
    gradients = [np.zeros_like(parameter.values) for parameter in fast.parameters]
    for gradient, parameter in zip(gradients, fast.parameters, strict=True):
        gradient[parameter.rows] = parameter.gradient[: len(parameter.rows)]
        parameter.update(0.0, 1)
    return [out, *fast.as_keras(gradients).values()]


def assert_close(found, expected, tolerance=1e-4):
    for a, b in zip(found, expected, strict=True):
        np.testing.assert_allclose(a, b, rtol=0, atol=tolerance * max(np.abs(b).max(), 1))


def same_bits(found, expected):
    return all(np.array_equal(a, b) for a, b in zip(found, expected, strict=True))


@pytest.mark.filterwarnings("ignore:You are using a softmax")  # Keras, on a segment of one item.
@settings(max_examples=20, deadline=None, derandomize=True, database=None)
@given(
    lengths=st.lists(st.integers(0, 70), min_size=1, max_size=5),
    vocabulary=st.sampled_from([2, 9, VOCABULARY]),
    depth=st.integers(1, 40),
    words=st.integers(1, 20),
    heads=st.integers(1, 3),
    size=st.integers(1, 35),
    extra=st.integers(0, 25),
)
@example(lengths=[0, 0], vocabulary=9, depth=3, words=4, heads=2, size=3, extra=0)
@example(lengths=[0, 1, 16, 17, 0], vocabulary=9, depth=32, words=16, heads=1, size=32, extra=0)
@example(lengths=[700, 29, 15], vocabulary=VOCABULARY, depth=300, words=15, heads=8, size=50, extra=0)
@example(lengths=[500, 90], vocabulary=VOCABULARY, depth=7, words=2, heads=2, size=6, extra=3)
def test_outputs_and_gradients_match_the_padded_layer(lengths, vocabulary, extra, **sizes):
    layer, batch = random_layer(**sizes), random_batch(lengths, vocabulary=vocabulary)
    assert_close(by_kernels(layer, batch), by_keras(layer, batch, extra))


def test_both_forms_drop_the_same_things():
    layer, batch = random_layer(dropout=0.4), random_batch([10])
    random = np.random.default_rng(0)
    words, lines = ((random.random((3, count), np.float32) >= 0.4) / 0.6 for count in (10, 3))
    masks = iter([np.pad(words, ((0, 0), (0, 2))).reshape(3, 3, 1, 4).swapaxes(0, 1), lines[None, :, None]])
    with mock.patch("keras.random.dropout", lambda weights, rate, seed: weights * next(masks)):
        assert_close(by_kernels(layer, batch, seed=0), by_keras(layer, batch))


def test_nothing_is_dropped_outside_training():
    layer, batch = random_layer(dropout=0.4), random_batch([10, 33])
    fast = layer.fast_path(True, np.random.default_rng(0))
    assert_close([fast.forward(batch, training=False)], [layer(batch.padded(33)).numpy()])


def test_rounded_products_stay_close_to_exact_ones():
    layer, batch = random_layer(depth=70, size=20), random_batch([700, 0, 500, 3])
    assert_close(by_kernels(layer, batch, exact=False), by_kernels(layer, batch), tolerance=0.03)


def test_weights_come_back_as_they_went_in():
    layer = random_layer()
    fast = layer.fast_path(False, np.random.default_rng(0))
    returned = fast.as_keras([parameter.values for parameter in fast.parameters])
    assert list(returned) == list(layer.named_weights())
    assert same_bits(returned.values(), layer.get_weights())


@pytest.mark.parametrize("exact", [True, False])
def test_a_report_does_not_depend_on_its_batch(exact):
    fast, batch = random_layer().fast_path(exact, np.random.default_rng(0)), random_batch([900, 0, 1, 70, 6, 0])
    together = fast.forward(batch, training=False)
    alone = [fast.forward(Tokens.of([batch[i]]), training=False)[0] for i in range(len(batch))]
    assert same_bits(alone, together)
    assert together.any(axis=1).tolist() == (batch.lengths > 0).tolist()
    assert fast.forward(Tokens.of([]), training=False).shape == (0, 15)


def test_a_batch_leaves_nothing_behind_for_the_next():
    layer, batch = random_layer(), random_batch([21, 2])
    used = layer.fast_path(False, np.random.default_rng(0))
    by_kernels(layer, random_batch([400, 300], seed=1), fast=used)
    assert same_bits(by_kernels(layer, batch, fast=used), by_kernels(layer, batch, exact=False))


def test_bits_depend_on_the_seed_and_not_on_the_threads():
    layer, batch = random_layer(dropout=0.2), random_batch([1500, 40, 900])
    expected = by_kernels(layer, batch, exact=False)
    for count in (1, 3):
        with mock.patch.object(threads, "thread_count", return_value=count):
            assert same_bits(by_kernels(layer, batch, exact=False), expected)
    assert not same_bits(by_kernels(layer, batch, exact=False, seed=1), expected)


@pytest.mark.parametrize("path", ["kernels", "keras"])
def test_learns_to_find_the_word_that_gives_the_class(path):
    random = np.random.default_rng(0)
    labels = random.integers(0, 3, 400)
    reports = [random.permutation([2 + label, *random.integers(5, 30, random.integers(15))]) for label in labels]
    tokens, targets = Tokens.of(reports), np.eye(3, dtype=np.float32)[labels]
    train = Examples(np.arange(320), tokens.lengths, lambda rows: (tokens.take(rows), targets[rows]))
    chosen = network(dropout=0.1, path=path, epochs=8, batch_size=32, warmup_steps=0, word_dropout=0)
    model = MultiTask("hcan", 30, [3], chosen, seed=0)
    fit(model, train, train, chosen.training, 0, lambda epoch, metrics: None)
    predicted = np.argmax(model(tokens.padded(16)[320:]), axis=1)
    assert np.mean(predicted == labels[320:]) > 0.95
