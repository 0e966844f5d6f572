"""Keeps one broken TLS connection from breaking all the others of its thread, where Dask keeps all of its own.

CPython leaves a failed system call in OpenSSL's queue of errors, and then takes it for the failure of any socket that
has to wait: https://github.com/python/cpython/issues/148594. Dask can load this module with `--preload`.
"""

import ssl
from collections.abc import Callable
from contextlib import suppress
from typing import Any


def _empty_the_queue() -> None:
    """Python has no call for that, but does it when it refuses a cipher."""
    with suppress(ssl.SSLError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).set_ciphers("no-such-cipher")


def _with_its_own_error(operation: Callable[..., Any]) -> Callable[..., Any]:
    """A connection that is really broken fails again. A blocking socket is another library's, and is not retried."""

    def attempt(socket: ssl.SSLSocket, *arguments: Any, **options: Any) -> Any:
        try:
            return operation(socket, *arguments, **options)
        except ConnectionError:
            _empty_the_queue()
            if socket.getblocking():
                raise
            return operation(socket, *arguments, **options)

    return attempt


class _Socket(ssl.SSLSocket):
    do_handshake = _with_its_own_error(ssl.SSLSocket.do_handshake)
    read = _with_its_own_error(ssl.SSLSocket.read)
    send = _with_its_own_error(ssl.SSLSocket.send)


def dask_setup(_server: object = None) -> None:
    """For all of this process's later connections. Dask calls a preloaded module's function of this name."""
    ssl.SSLContext.sslsocket_class = _Socket
