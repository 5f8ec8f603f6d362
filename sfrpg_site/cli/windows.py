"""What Windows does in its own way."""

import ctypes
import struct
import sys
import time
from _thread import interrupt_main
from ipaddress import IPv4Address

CLOSE_EVENTS = (2, 5, 6)  # the window is closed, the user signs out, Windows shuts down
GRACE_SECONDS = 5  # all that Windows allows
ADDRESS_ROW = struct.Struct("<4sI14xH")  # a MIB_IPADDRROW's address, adapter and state
DISCONNECTED_OR_DELETED = 0x08 | 0x40

if sys.platform == "win32":

    @ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)
    def _on_console_event(event: int) -> bool:
        if event in CLOSE_EVENTS:
            interrupt_main()
            time.sleep(GRACE_SECONDS)  # the process is ended as soon as this returns
        return False


def stop_when_window_closes() -> None:
    """As Ctrl-C does, so that requests finish and scratch files are removed."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetConsoleCtrlHandler(_on_console_event, True)


def interfaces() -> dict[str, IPv4Address]:
    table, default = ctypes.create_string_buffer(16_384), ctypes.c_uint32()
    if sys.platform == "win32":
        ctypes.windll.iphlpapi.GetIpAddrTable(table, ctypes.byref(ctypes.c_uint32(len(table))), False)
        ctypes.windll.iphlpapi.GetBestInterface(0, ctypes.byref(default))
    return named_addresses(table.raw, default.value)


def named_addresses(table: bytes, default_adapter: int) -> dict[str, IPv4Address]:
    """Virtual machines' adapters look like cables, so only the one with the default route is named as one."""
    rows = table[4:][: int.from_bytes(table[:4], "little") * ADDRESS_ROW.size]
    return {
        f"{'eth' if adapter == default_adapter else 'other'}{number}": IPv4Address(address)
        for number, (address, adapter, state) in enumerate(ADDRESS_ROW.iter_unpack(rows))
        if any(address) and not state & DISCONNECTED_OR_DELETED
    }
