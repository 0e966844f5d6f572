"""The fast path against the masked Keras layer."""

import keras
import numpy as np
import pytest
import tensorflow as tf
from hypothesis import example, given
from hypothesis import strategies as st

from ml_project.kernels import threads
from ml_project.kernels.byte_projection import project_bytes, quantise_rows
from ml_project.kernels.simd.byte_dot import HAS_BYTE_DOT
from ml_project.kernels.simd.tiles import TILE_ROWS
from ml_project.models.mtcnn import network
from ml_project.models.mtcnn.network import Network
from ml_project.models.multitask import MultiTask
from ml_project.models.settings import NetworkSettings, TrainingSettings
from ml_project.models.training.loop import Examples, fit
from ml_project.models.training.parameter import Parameter
from ml_project.text.tokens import Tokens

WORDS = 12
batches = st.lists(st.lists(st.integers(1, WORDS - 1), max_size=25), min_size=1, max_size=6)
shapes = st.fixed_dictionaries(
    {
        "embedding_size": st.sampled_from([3, 16, 21]),
        "filters": st.sampled_from([2, 16, 19]),
        "widths": st.sampled_from([(3, 4, 5), (1, 2), (7,)]),
    }
)
PUBLISHED_WIDTHS = {"embedding_size": 21, "filters": 19, "widths": (3, 4, 5)}


def model_of(shape, seed=0, whole_numbers=False, words=WORDS):
    """Sums of small whole numbers are exact in any order, so their ties are true ties in both forms."""
    model, random = MultiTask("cnn", words, [3, 2], NetworkSettings(cnn=shape), seed), np.random.default_rng(seed)
    draw = (lambda size: random.integers(-1, 2, size)) if whole_numbers else (lambda size: random.normal(size=size))
    model.set_weights([draw(weight.shape).astype("float32") for weight in model.get_weights()])
    return model


def tokens_of(reports):
    return Tokens.of([np.array(report) for report in reports])


@given(batches, shapes, st.booleans(), st.integers(0, 99))
@example([[5], [], [5, 6], [3] * 20, [1, 2] * 9], PUBLISHED_WIDTHS, True, 0)
def test_outputs_and_gradients_match_keras(reports, shape, whole_numbers, seed):
    model, batch = model_of(shape, seed, whole_numbers), tokens_of(reports)
    upstream = np.random.default_rng(seed).normal(size=(len(batch), model.encoder.features)).astype("float32")
    with tf.GradientTape() as tape:
        expected = model.encoder(batch.padded(30))
        total = tf.reduce_sum(expected * upstream)
    wanted = [tf.convert_to_tensor(gradient).numpy() for gradient in tape.gradient(total, model.encoder.weights)]

    fast = model.encoder.fast_path(True, None)
    np.testing.assert_allclose(fast.forward(batch, training=True), expected, atol=1e-4)
    fast.backward(upstream)
    dense = [np.zeros_like(parameter.values) for parameter in fast.parameters]
    for gradient, parameter in zip(dense, fast.parameters, strict=True):
        gradient[parameter.rows] = parameter.gradient[: len(parameter.rows)]
    for found, gradient in zip(fast.as_keras(dense).values(), wanted, strict=True):
        np.testing.assert_allclose(found, gradient, atol=1e-4)
    np.testing.assert_allclose(Network(model.named_weights()).logits(batch), model(batch.padded(30)), atol=2e-3)


@pytest.mark.skipif(not HAS_BYTE_DOT, reason="this CPU has no byte dot product, and trains in floats")
@given(batches, shapes, st.integers(0, 99))
def test_the_search_in_bytes_stays_within_its_rounding_error(reports, shape, seed):
    encoder, batch = model_of(shape, seed).encoder, tokens_of(reports)
    exact, rounded = (encoder.fast_path(exact, None).forward(batch, training=True) for exact in (True, False))
    spread = np.sqrt(shape["embedding_size"] * max(shape["widths"]))
    assert np.abs(exact - rounded).max() <= 0.05 * spread


@pytest.mark.skipif(not HAS_BYTE_DOT, reason="this CPU has no byte dot product, and trains in floats")
@given(st.integers(0, 99), st.sampled_from([16, 304, 1024]), st.sampled_from(["normal", "level", "few", "pairs"]))
def test_products_in_bytes_do_not_overflow_when_a_word_and_a_filter_point_the_same_way(seed, depth, kind):
    random = np.random.default_rng(seed)
    draws = random.normal(size=(TILE_ROWS, depth))
    words = {
        "normal": draws,
        "level": np.sign(draws[:, :1]) * np.ones(depth),
        "few": np.sign(draws) * (np.arange(depth) < 6),
        "pairs": np.abs(draws) * (np.arange(depth) % 4 < 2),
    }[kind].astype("float32")
    filters = np.resize(np.vstack([words, -words]), (32, depth))
    rows, table = np.zeros(words.shape, np.int8), np.zeros((TILE_ROWS, 32), "float32")
    steps, corrections = np.zeros(TILE_ROWS, "float32"), np.zeros(TILE_ROWS, "int32")
    quantise_rows(0, 1, words, np.arange(TILE_ROWS), rows, steps, corrections)
    project_bytes(rows.view(np.int32), steps, corrections, filters, table)
    exact = words @ filters.T
    # A sum that overflows is out by at least the largest product.
    assert np.abs(table - exact).max() <= 0.2 * exact.max()


@given(batches, shapes, st.sampled_from([3, 10_000]), st.sampled_from([2, 100]))
def test_a_report_has_the_same_bits_in_any_batch(reports, shape, stored_words, spare_rows):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "STORED_WORDS", stored_words)
        patch.setattr(network, "SPARE_ROWS", spare_rows)
        weights = model_of(shape).named_weights()
        shared = Network(weights)
        together = shared.logits(tokens_of(reports * 8))
        for row, report in enumerate(reports):
            assert np.array_equal(shared.logits(tokens_of([report]))[0], together[row])
            assert np.array_equal(Network(weights).logits(tokens_of([report]))[0], together[row])


def test_a_batch_of_more_words_than_the_cache_holds_gives_the_bits_of_small_ones():
    words, random = 50_000, np.random.default_rng(0)
    large = Network(model_of(PUBLISHED_WIDTHS, words=words).named_weights())
    batch = tokens_of(np.split(random.integers(1, words, 90_000), 300))
    together, apart = large.features(batch), [large.features(batch.take(rows)) for rows in np.split(np.arange(300), 30)]
    for found, expected in zip(together, zip(*apart, strict=True), strict=True):
        assert np.array_equal(found, np.concatenate(expected))


def test_adam_matches_keras_on_its_rows_and_leaves_the_others():
    random = np.random.default_rng(0)
    start = random.normal(size=(5, 20)).astype("float32")
    parameter, variable, optimizer = Parameter(start.copy()), keras.Variable(start[[1, 3]]), keras.optimizers.Adam(0.01)
    parameter.rows = np.array([1, 3])
    for step in range(1, 6):
        parameter.gradient[:2] = gradient = random.normal(size=(2, 20)).astype("float32")
        parameter.update(0.01, step)
        optimizer.apply([gradient], [variable])
    np.testing.assert_allclose(parameter.values[[1, 3]], variable.numpy(), atol=1e-5)
    assert np.array_equal(parameter.values[::2], start[::2])


def toy():
    """The first task is which of words 1 to 3 occurs; the second has no labels."""
    random = np.random.default_rng(0)
    labels = random.integers(3, size=200)
    tokens = tokens_of([random.permutation([label + 1, *random.integers(4, 400, size=9)]) for label in labels])
    targets = np.eye(5, dtype="float32")[labels]
    return tokens, labels, Examples(np.arange(200), tokens.lengths, lambda rows: (tokens.take(rows), targets[rows]))


def trained(path, examples, validation=None, **settings):
    training = TrainingSettings(**{"path": path, "epochs": 6, "learning_rate": 0.02, "warmup_steps": 0, **settings})
    sizes = NetworkSettings(cnn={"embedding_size": 300, "filters": 40, "dropout": 0.1}, training=training)
    model, losses = MultiTask("cnn", 400, [3, 2], sizes, 0), []
    before = model.named_weights()
    weights = fit(model, examples, validation or examples, training, 0, lambda epoch, metrics: losses.append(metrics))
    return before, weights, losses


@pytest.mark.parametrize("path", ["kernels", "exact", "keras"])
def test_every_path_learns_and_masks_missing_labels(path):
    tokens, labels, examples = toy()
    before, weights, _ = trained(path, examples)
    assert (Network(weights).logits(tokens)[:, :3].argmax(axis=1) == labels).mean() > 0.95
    assert np.array_equal(weights["heads_kernel"][:, 3:], before["heads_kernel"][:, 3:])


def test_a_gpu_selects_the_keras_path(monkeypatch):
    from ml_project.models.training.keras_trainer import KerasTrainer
    from ml_project.models.training.loop import trainer_for

    assert not isinstance(trainer_for(model_of(PUBLISHED_WIDTHS), "auto", None), KerasTrainer)
    monkeypatch.setattr(tf.config, "list_physical_devices", lambda kind=None: ["a GPU"] if kind else [])
    assert isinstance(trainer_for(model_of(PUBLISHED_WIDTHS), "auto", None), KerasTrainer)


def test_training_does_not_depend_on_the_number_of_threads(monkeypatch):
    results = []
    for count in (1, 3):
        monkeypatch.setattr(threads, "MOST_THREADS", count)
        monkeypatch.setattr(threads.numba.config, "NUMBA_NUM_THREADS", count)
        threads.thread_count.cache_clear()
        results.append(trained("kernels", toy()[2], epochs=2)[1].values())
    monkeypatch.undo()
    threads.thread_count.cache_clear()
    assert all(map(np.array_equal, *results, strict=True))


def test_patience_stops_and_keeps_the_best_epoch():
    tokens, labels, examples = toy()
    wrong = np.eye(5, dtype="float32")[(labels + 1) % 3]
    validation = Examples(examples.rows, tokens.lengths, lambda rows: (tokens.take(rows), wrong[rows]))
    settings = {"decay": False, "learning_rate": 0.002}
    _, weights, losses = trained("exact", examples, validation, epochs=50, patience=2, **settings)
    best = int(np.argmin([epoch["validation_loss"] for epoch in losses])) + 1
    assert len(losses) == best + 2
    assert all(
        map(
            np.array_equal,
            weights.values(),
            trained("exact", examples, epochs=best, **settings)[1].values(),
            strict=True,
        )
    )
