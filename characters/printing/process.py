"""One renderer process, and the deadline on all that it is asked."""

import pickle
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from os import environ
from threading import Timer
from typing import Any

from characters.printing import pango, renderer

DEADLINE_SECONDS = 60
MOST_BYTES = 1_000_000_000
ROOM_FOR_FONTS = 5_000_000
IN_MEMORY = "/dev/shm"


class RenderFailedError(Exception):
    """Its message is for the person who asked."""


class RendererDiedError(RenderFailedError):
    def __init__(self) -> None:
        super().__init__("The program that makes PDFs stopped unexpectedly.")


class GaveWayError(Exception):
    """A job was dropped for a more pressing one."""


class RendererProcess:
    """It ends when its input closes, so it never outlives this process, however that ends."""

    def __init__(self) -> None:
        self._folder = _temporary_folder()
        self.process = subprocess.Popen(
            [sys.executable, "-P", renderer.__file__, str(MOST_BYTES), self._folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**environ, **pango.search_path(), "TMPDIR": self._folder},
            start_new_session=True,  # Ctrl-C is for the server, which first finishes its requests
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),  # the same, on Windows
        )
        assert self.process.stdin
        assert self.process.stdout
        self._requests, self._replies = self.process.stdin, self.process.stdout
        self._has_pango: bool | None = None
        self._is_late = False

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    def has_pango(self) -> bool:
        """Waits until it has started."""
        if self._has_pango is None:
            with self._watched():
                self._has_pango = bool(pickle.load(self._replies))
        return self._has_pango

    def ask(
        self,
        job: str,
        *arguments: object,
        on_page: Callable[[int], object] = lambda page: None,
        must_give_way: Callable[[], bool] | None = None,
    ) -> Any:
        """`must_give_way` is asked at each step of the layout, and drops the job if it says so."""
        self.has_pango()
        with self._watched():
            self._send((job, arguments, bool(must_give_way), DEADLINE_SECONDS))
            while (reply := pickle.load(self._replies))[0] == renderer.STEP:
                if reply[1]:
                    on_page(reply[1])
                if must_give_way:
                    self._send(must_give_way())
            if reply[0] == renderer.OUT_OF_MEMORY:
                raise RenderFailedError(f"The PDF needs more than {MOST_BYTES // 1_000_000:,} MB of memory.")
        if reply[0] == renderer.DROPPED:
            raise GaveWayError
        return reply[1]

    def kill(self) -> None:
        """Safe while another thread waits for a reply."""
        self.process.kill()
        self.process.wait()
        shutil.rmtree(self._folder, ignore_errors=True)

    def stop(self) -> None:
        self.kill()
        with suppress(OSError), self.process:
            pass  # leaving closes the pipes

    def _send(self, message: object) -> None:
        pickle.dump(message, self._requests)
        self._requests.flush()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        timer = Timer(DEADLINE_SECONDS, self._give_up)
        timer.daemon = True
        timer.start()
        try:
            yield
        except BaseException as error:
            self.stop()  # or the next document would be given this one's reply
            if self._is_late:
                raise RenderFailedError(f"The PDF was not ready in {DEADLINE_SECONDS} seconds.") from None
            if isinstance(error, EOFError | OSError | pickle.UnpicklingError):
                raise RendererDiedError from error
            raise
        finally:
            timer.cancel()

    def _give_up(self) -> None:
        self._is_late = True
        self.process.kill()


def _temporary_folder() -> str:
    """WeasyPrint unpacks our fonts into one, so on a full disk it must be in memory."""
    for parent in (None, IN_MEMORY):
        with suppress(OSError):
            if shutil.disk_usage(parent or tempfile.gettempdir()).free >= ROOM_FOR_FONTS:
                return tempfile.mkdtemp(prefix="sfrpg-renderer-", dir=parent)
    raise RenderFailedError("The server has no room for the temporary files that a PDF needs.")
