"""Calls to MLflow whose expected failures, a missing item or a lost race, are answers and not errors."""

from collections.abc import Callable

from mlflow import MlflowClient
from mlflow.exceptions import MlflowException


def unless_missing[T](get: Callable[[str], T], name: str) -> T | None:
    try:
        return get(name)
    except MlflowException as error:
        if error.error_code != "RESOURCE_DOES_NOT_EXIST":
            raise
        return None


def write_once(client: MlflowClient, run_id: str, key: str, value: str) -> bool:
    """Whether the key now holds this value."""
    try:
        client.log_param(run_id, key, value, synchronous=True)  # Otherwise a conflict can go unreported.
    except MlflowException:
        held = client.get_run(run_id).data.params.get(key)
        if held is None:
            raise
        return held == value
    return True


def overwrite(setter: Callable[..., object], *arguments: str) -> None:
    """Set a tag or an alias. Of two processes that create one at once, MLflow fails one; its second try updates it."""
    try:
        setter(*arguments)
    except MlflowException as error:
        if error.error_code != "BAD_REQUEST":
            raise
        setter(*arguments)
