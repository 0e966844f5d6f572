"""One TLS connection's failure, beside a sound one in the same thread."""

import socket
import ssl
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from distributed import Security

from pipelines.execution import tls_errors


def connected(stack):
    """A server's end, which does not block, and its client's."""
    security = Security.temporary()
    near, far = socket.socketpair()
    listening = security.get_listen_args("scheduler")["ssl_context"]
    with ThreadPoolExecutor(1) as other_thread:
        client = other_thread.submit(security.get_connection_args("client")["ssl_context"].wrap_socket, far)
        server = stack.enter_context(listening.wrap_socket(near, server_side=True))
    server.setblocking(False)
    return server, stack.enter_context(client.result())


def test_a_broken_connection_fails_alone(monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "sslsocket_class", ssl.SSLSocket)
    tls_errors.dask_setup()
    with ExitStack() as stack:
        broken, gone = connected(stack)
        sound, client = connected(stack)
        gone.close()
        with pytest.raises(OSError):
            broken.send(b"lost")
        with pytest.raises(ssl.SSLWantReadError):
            sound.recv_into(bytearray(4))
        client.send(b"kept")
        assert sound.recv(4) == b"kept"
