"""Keeps a long-running process's memory near what it uses."""

import ctypes
import platform

M_ARENA_MAX = -8  # from glibc's malloc.h
ARENAS = 2


def share_the_heap() -> None:
    """glibc gives threads up to eight heaps a core, and each keeps the most that it ever held."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).mallopt(M_ARENA_MAX, ARENAS)
