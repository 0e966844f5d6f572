"""What keeps a cluster private: certificates for TLS, and no dashboard."""

from pathlib import Path

from distributed import Security

from ml_project.errors import InputError
from pipelines.config.execution import TlsSettings

LOOPBACK = "127.0.0.1"
# Dask opens an HTTP port even without a dashboard, by default on every interface.
HTTP_ADDRESS = f"{LOOPBACK}:0"
NO_DASHBOARD = {"dashboard": False, "dashboard_address": HTTP_ADDRESS}


def temporary_tls(folder: Path) -> TlsSettings:
    """A new certificate, which is its own authority, as files in a private folder."""
    made = Security.temporary()
    for name, content in {"cert": made.tls_client_cert, "key": made.tls_client_key}.items():
        (folder / name).write_text(content)
    return TlsSettings(ca=str(folder / "cert"), cert=str(folder / "cert"), key=str(folder / "key"))


def security_of(tls: TlsSettings) -> Security:
    files = {"cert": tls.cert, "key": tls.key}
    if missing := [path for path in (tls.ca, *files.values()) if not Path(path).is_file()]:
        raise InputError(f"execution.tls names {missing[0]}, which is not a file.")
    roles = {f"tls_{role}_{kind}": path for role in ("client", "scheduler", "worker") for kind, path in files.items()}
    return Security(require_encryption=True, tls_ca_file=tls.ca, **roles)
