"""Gives freed memory back to the system."""

import sys


def give_back_memory() -> None:
    """glibc keeps the holes that pixmaps of another size have left, and they add up."""
    if sys.platform == "linux":
        import ctypes

        ctypes.CDLL(None).malloc_trim(0)
