"""A student as an MLflow model: packaging it, finding it and running it."""
