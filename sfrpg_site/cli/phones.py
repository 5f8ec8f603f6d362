"""Listening on the home network too, for as long as the host wants it, with no restart."""

import socket
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import replace
from ipaddress import ip_address
from threading import Event, Thread
from typing import Any
from weakref import WeakSet

from django.conf import settings
from waitress import wasyncore
from waitress.channel import HTTPChannel

from sfrpg_site.cli import network, server_loop
from sfrpg_site.installation import data_path
from sfrpg_site.settings.environment import sign_up_is_open

CHOICE = "phones-may-join"  # a file, and not a row, so that a backup never opens another machine
SECONDS_BETWEEN_LOOKS = 5


def offer(server: Any, reach: network.Reach, while_serving: ExitStack) -> network.Reach:
    """Gives hosts the switch, before the server runs. Returns how the server is reached as it stands."""
    from sfrpg_site.accounts import phones

    if settings.SITE_URL:
        return reach
    phones.switch = switch = PhoneSwitch(server)
    switch.update()
    stopped = Event()
    while_serving.callback(stopped.set)
    Thread(target=switch.follow_network, args=[stopped], daemon=True).start()
    return replace(reach, shared_urls=switch.urls)


def home_addresses() -> list[str]:
    """Never one that the internet can reach."""
    return [address for address in network.own_addresses() if not ip_address(address).is_global]


class FurtherListener(wasyncore.dispatcher):
    """It only accepts connections. They are then the server's own, and share its threads and limits."""

    def __init__(self, server: Any, address: str) -> None:
        listener = socket.create_server((address, int(server.effective_port)), backlog=server.adj.backlog)
        super().__init__(listener, server_loop.SOCKETS)
        self.server, self.accepting = server, True
        self.channels: WeakSet[HTTPChannel] = WeakSet()

    def readable(self) -> bool:
        return bool(self.server.accepting)

    def writable(self) -> bool:
        return False

    def handle_accept(self) -> None:
        with suppress(OSError):  # the phone has gone already, and an error here would close the listener
            if accepted := self.accept():
                link, peer = accepted
                self.server.set_socket_options(link)
                self.channels.add(HTTPChannel(self.server, link, peer, self.server.adj, server_loop.SOCKETS))

    def close(self) -> None:
        for channel in self.channels:
            channel.will_close = True
        super().close()


class PhoneSwitch:
    def __init__(self, server: Any) -> None:
        self.is_on = (data_path() / CHOICE).exists()
        self.urls: list[str] = []
        self.fault = ""
        self._server = server
        self._listeners: dict[str, FurtherListener] = {}
        self._local_hosts, self._local_sign_up = list(settings.ALLOWED_HOSTS), settings.SIGN_UP_OPEN

    def turn(self, *, on: bool) -> None:
        done: Future[None] = Future()

        def in_loop() -> None:
            try:
                if on:
                    (data_path() / CHOICE).touch()
                else:
                    (data_path() / CHOICE).unlink(missing_ok=True)
                self.is_on = on
                self.update()
            except Exception as error:
                done.set_exception(error)
            else:
                done.set_result(None)

        self._server.trigger.pull_trigger(in_loop)
        done.result()

    def follow_network(self, stopped: Event) -> None:
        """A laptop gets its address late, or another at a friend's house."""
        while not stopped.wait(SECONDS_BETWEEN_LOOKS):
            if self.is_on and set(home_addresses()) != set(self._listeners):
                self._server.trigger.pull_trigger(self.update)

    def update(self) -> None:
        """Only in the server's own thread, which takes no connection until the settings agree."""
        wanted, port, fault = home_addresses() if self.is_on else [], self._server.effective_port, ""
        for address in set(self._listeners) - set(wanted):
            self._listeners.pop(address).close()
        for address in set(wanted) - set(self._listeners):
            try:
                self._listeners[address] = FurtherListener(self._server, address)
            except OSError as error:
                fault = f"SFRPG cannot listen on {address}:{port}: {error.strerror}."
        addresses = [address for address in wanted if address in self._listeners]
        self.urls, self.fault = [f"http://{address}:{port}" for address in addresses], fault
        settings.SIGN_UP_OPEN = sign_up_is_open(shared=True) if addresses else self._local_sign_up
        settings.SITE_URL = self.urls[0] if addresses else ""
        settings.ALLOWED_HOSTS = self._local_hosts + (addresses and [*addresses, *network.own_names()])
