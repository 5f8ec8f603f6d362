"""waitress's loop, with two things that its own lacks: room for a newcomer, and replies sent at a stop."""

import logging
import signal
import sys
import time
from typing import Any

from waitress import wasyncore
from waitress.channel import HTTPChannel

# A browser keeps up to six open for minutes, so waitress's own 100 would not hold a room of 17 phones.
MAX_CONNECTIONS = 500
OTHER_OPEN_FILES = 96  # each thread's database, the renderers' pipes, uploads and files being sent
WANTED_OPEN_FILES = 2_048
SECONDS_BEFORE_IDLE = 0.5  # a connection that has only just opened is about to send its request
SECONDS_TO_FINISH = 8  # Docker kills a container ten seconds after asking it to stop

# SIGHUP is the closing of its terminal, and Windows has none.
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM))
SOCKETS: dict[int, Any] = {}  # waitress's map of all that the loop serves

logger = logging.getLogger(__name__)


def most_connections() -> int:
    """Raises the limit on open files as far as it may, since macOS starts at 256, and keeps within it."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= WANTED_OPEN_FILES:
        return MAX_CONNECTIONS
    allowed = WANTED_OPEN_FILES if ceiling == resource.RLIM_INFINITY else min(WANTED_OPEN_FILES, ceiling)
    resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, ceiling))
    return min(MAX_CONNECTIONS, max(allowed - OTHER_OPEN_FILES, allowed // 4))


def serve_until_stopped(server: Any) -> None:
    stops: list[int] = []

    def stop(number: int, _frame: object) -> None:
        # No exception, which could strike half way through sending a reply.
        stops.append(number)
        server.pull_trigger()

    earlier = {number: signal.getsignal(number) for number in STOP_SIGNALS}
    for number, handler in earlier.items():
        if handler != signal.SIG_IGN:
            signal.signal(number, stop)
    most, channels = most_connections(), server.active_channels
    while not stops:
        if len(channels) >= most:
            _close_longest_idle(server)
        server.accepting = len(channels) < most
        _turn(1 if server.accepting else 0.1)

    # The port stays taken, so that a new server cannot migrate under these requests.
    server.accepting = False
    deadline = time.monotonic() + SECONDS_TO_FINISH
    while channels and len(stops) == 1 and time.monotonic() < deadline:
        _turn(0.1)
        for channel in _idle(server):
            channel.handle_close()
    if channels:
        logger.warning("Stopped with %d request(s) unfinished.", len(channels))
    server.task_dispatcher.shutdown(timeout=0.5)
    for number, handler in earlier.items():  # so that Ctrl-C can interrupt whatever follows
        signal.signal(number, handler)


def _turn(seconds: float) -> None:
    # With poll(), because select() fails on a descriptor above 1,023.
    wasyncore.loop(timeout=seconds, use_poll=True, map=SOCKETS, count=1)


def _idle(server: Any) -> list[HTTPChannel]:
    channels = server.active_channels.values()
    return [each for each in channels if not (each.request or each.requests or each.total_outbufs_len)]


def _close_longest_idle(server: Any) -> None:
    """A browser opens another when it needs one."""
    longest = min(_idle(server), key=lambda channel: channel.last_activity, default=None)
    if longest is not None and time.time() - longest.last_activity > SECONDS_BEFORE_IDLE:
        longest.handle_close()
