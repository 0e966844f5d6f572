"""Access to S3 and to stores that speak its protocol."""

import os
from typing import Any

from ml_project.errors import InputError

SCHEME = "s3://"


def client() -> Any:
    """A boto3 S3 client, at AWS_ENDPOINT_URL or else MLFLOW_S3_ENDPOINT_URL where one is set.

    Without keys boto3 would ask the cloud metadata address for a role. That is a call that the user did
    not configure, so it is made only with AWS_EC2_METADATA_DISABLED=false.
    """
    import boto3

    # botocore reads this from the environment alone, also for a profile that assumes a role.
    if os.environ.get("AWS_EC2_METADATA_DISABLED", "").lower() != "false":
        os.environ["AWS_EC2_METADATA_DISABLED"] = "true"
    variables = ("AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL", "MLFLOW_S3_ENDPOINT_URL")
    endpoint = next(filter(None, map(os.environ.get, variables)), None)
    return boto3.Session().client("s3", endpoint_url=endpoint)


def split(uri: str) -> tuple[str, str]:
    """The bucket and the key (or prefix, possibly empty) of an s3:// address."""
    bucket, _, key = uri.removeprefix(SCHEME).partition("/")
    if not uri.startswith(SCHEME) or not bucket or "@" in bucket or ":" in bucket:
        raise InputError("An S3 address is written s3://bucket/key, with the credentials in the environment.")
    return bucket, key
