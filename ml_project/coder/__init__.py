"""The deployed student: raw text in, codes out, without TensorFlow."""
