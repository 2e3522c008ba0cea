import errno
import socket
import sys

import pytest

from lexiguess.web.sockets import listen

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has other rules for a port's reuse")


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_a_quick_restart_takes_the_same_port(monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    (first,) = listen("127.0.0.1", [0, 0])
    address = first.getsockname()
    with first, socket.create_connection(address) as browser:
        first.accept()[0].close()  # the side that closes first keeps the port for a minute
        browser.recv(1)
    (second,) = listen("127.0.0.1", [address[1], 0])
    with second:
        assert second.getsockname() == address


def test_on_macos_a_port_that_another_program_has_on_all_addresses_is_passed_over(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        airplay = probe.getsockname()[1]

    class BsdSocket(socket.socket):
        """With SO_REUSEADDR, only the very same address is in use."""

        def bind(self, address):
            if address == ("0.0.0.0", airplay):
                raise OSError(errno.EADDRINUSE, "Address already in use")
            super().bind(address)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(socket, "socket", BsdSocket)
    (listener,) = listen("127.0.0.1", [airplay, 0])
    with listener:
        assert listener.getsockname()[1] != airplay
