"""The settings that `tune` varies."""

from typing import Any

from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution, IntDistribution

from pipelines.config.settings import Config, build, merge


def around(config: Config) -> dict[str, BaseDistribution]:
    """Ranges that hold the config's own values, so that it can be the first trial."""
    training = config.training
    rate = training.learning_rate
    temperature = config.distillation.temperature
    space: dict[str, BaseDistribution] = {
        "training.learning_rate": FloatDistribution(rate / 4, rate * 4, log=True),
        "training.epochs": IntDistribution(max(training.epochs // 2, 1), training.epochs * 2),
        "training.word_dropout": FloatDistribution(0, max(training.word_dropout, 0.3)),
        "training.class_weights": FloatDistribution(0, max(training.class_weights, 0.5)),
        "cnn.dropout": FloatDistribution(0, max(config.cnn.dropout, 0.7)),
        "ensemble.embeddings": CategoricalDistribution(("random", "co-occurrence", "mixed")),
        "distillation.temperature": FloatDistribution(temperature / 2, temperature * 3, log=True),
        "distillation.hard_label_weight": FloatDistribution(0, max(config.distillation.hard_label_weight, 0.5)),
    }
    if config.ensemble.architecture != "cnn":
        rate = config.hcan.learning_rate
        space["hcan.learning_rate"] = FloatDistribution(rate / 4, rate * 30, log=True)
    return space


def values_of(config: Config) -> dict[str, Any]:
    settings = config.model_dump()
    values = {}
    for name in around(config):
        section, key = name.split(".")
        values[name] = settings[section][key]
    return values


def applied(config: Config, values: dict[str, Any]) -> Config:
    changes: dict[str, Any] = {}
    for name, value in values.items():
        section, key = name.split(".")
        changes = merge(changes, {section: {key: value}})
    return build(changes, config)
