"""Every setting of the Python process that Plancia changes: the collector, the line cache and the thread switches."""

import gc
import linecache
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

_OBJECTS_PER_COLLECTION = 10_000
_SWITCH_MS = 1
"""No less: Windows waits in whole milliseconds, and with a wait of none the threads only fight over the lock."""


@contextmanager
def starting_up() -> Iterator[None]:
    """Pauses the garbage collector for the block, and calls `tidy_memory` after it.

    What the start makes is mostly classes, which the collector need not walk then or during an answer.
    """
    gc.disable()
    try:
        yield
    finally:
        tidy_memory()
        gc.enable()


def tidy_memory() -> None:
    """Frees the cached source lines, exempts all living objects from collection, and makes collections rarer.

    An answer makes many short-lived objects and few cycles, so looking for those can wait.
    """
    linecache.clearcache()  # PySide reads the source of every module that is imported after it: some 3 MiB
    gc.freeze()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)


@contextmanager
def quick_thread_switches() -> Iterator[None]:
    """Makes Python switch threads every millisecond during the block, so that a busy thread cannot stall painting.

    Painting takes Python's lock back after many of its calls into Qt, and by default would wait 5 ms each time.
    """
    with ExitStack() as undo:
        undo.callback(sys.setswitchinterval, sys.getswitchinterval())
        sys.setswitchinterval(_SWITCH_MS / 1000)
        if sys.platform == "win32":
            import ctypes

            # Or each wait would last until the system's next tick, up to 16 ms.
            ctypes.windll.winmm.timeBeginPeriod(_SWITCH_MS)
            undo.callback(ctypes.windll.winmm.timeEndPeriod, _SWITCH_MS)
        yield
