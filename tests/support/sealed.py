"""In network, mount and host-name namespaces: uses Pathcoder, and prints where packets were sent.

The namespace has only a loopback device, and every address is routed to it. So an attempt to reach any host,
by any library, becomes a packet that is recorded and goes nowhere.
"""

import ipaddress
import json
import socket
import subprocess
import sys
import threading
import urllib.request
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.support.processes import serving
from tests.support.workspace import Workspace

_IPV4, _IPV6, _DNS, _END = 0x0800, 0x86DD, 53, 9


def seal(folder):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    socket.sethostname("localhost")
    (folder / "resolv.conf").write_text("nameserver 127.0.0.1\n")
    for command in ("ip link set lo up", "ip route add local 0.0.0.0/0 dev lo"):
        subprocess.run(command.split(), check=True)
    subprocess.run(["ip", "-6", "route", "add", "local", "::/0", "dev", "lo"], check=False)  # IPv6 may be off.
    subprocess.run(["mount", "--bind", folder / "resolv.conf", "/etc/resolv.conf"], check=True)
    # These daemons would look names up from outside the namespace.
    for daemon in filter(Path.is_dir, map(Path, ("/run/nscd", "/run/systemd/resolve", "/run/dbus"))):
        subprocess.run(["mount", "-t", "tmpfs", "tmpfs", daemon], check=True)


def _destinations(tap):
    while True:
        packet, (_, protocol, *_) = tap.recvfrom(80)
        if protocol in (_IPV4, _IPV6):
            address, start = (packet[16:20], 4 * (packet[0] & 15)) if protocol == _IPV4 else (packet[24:40], 40)
            yield ipaddress.ip_address(address), int.from_bytes(packet[start + 2 : start + 4])


@contextmanager
def watching():
    """The set of destinations, filled on leaving, that are name look-ups or are beyond loopback."""
    found = set()

    def watch():
        for address, port in _destinations(tap):
            if port == _DNS or not address.is_loopback:
                found.add("look-up" if port == _DNS else str(address))
            elif port == _END:
                return

    with socket.socket(socket.AF_PACKET, socket.SOCK_DGRAM, socket.htons(3)) as tap:
        tap.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 26)
        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        yield found
        while watcher.is_alive():
            with socket.socket(type=socket.SOCK_DGRAM) as last:
                last.sendto(b"", ("127.0.0.1", _END))
            watcher.join(0.1)


def control():
    """A name and an address that are reserved for examples. Here both lead to this namespace's own loopback."""
    for host in ("control.invalid", "192.0.2.1"):
        with suppress(OSError):
            socket.create_connection((host, 80), 5)


def use(folder, reports):
    with serving(Workspace(folder), "pathcoder", "server") as server:
        user = Workspace(folder, server.url)
        config = user.config(execution={"cluster": "local", "workers": 1})
        for command in (
            ("run", "--data", reports, "--holdout", "R4", "--config", config, "--require-promotion"),
            ("predict", reports, "--out", "codes.csv"),
            ("history",),
        ):
            result = user.shell("pathcoder", *command)
            assert result.code == 0, result
        for page in ("", "ajax-api/3.0/mlflow/ui-telemetry"):
            urllib.request.urlopen(f"{server.url}/{page}").close()
        server.terminate()  # Telemetry is also sent on the way out.
        server.wait()


def main(folder, reports):
    seal(Path(folder))
    with watching() as by_control:
        control()
    with watching() as by_pathcoder:
        use(folder, reports)
    print(json.dumps({"control": sorted(by_control), "pathcoder": sorted(by_pathcoder)}))


if __name__ == "__main__":
    main(*sys.argv[1:])
