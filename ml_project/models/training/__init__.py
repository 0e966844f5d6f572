"""The training loop, and its steps in Keras and on the fast path."""

from collections.abc import Callable

OnEpoch = Callable[[int, dict[str, float]], None]
"""Is told each epoch's number and metrics. It is here so that it can be named without importing TensorFlow."""
