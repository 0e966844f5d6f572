"""The training loop, and its steps in Keras and on the fast path."""
