"""Every setting of the Python process that Plancia changes: imports, the collector, the line cache and threads."""

import builtins
import gc
import linecache
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module

_OBJECTS_PER_COLLECTION = 10_000
_SWITCH_MS = 1
"""No less: Windows waits in whole milliseconds, and with a wait of none the threads only fight over the lock."""


def _remove_pyside_import_hook() -> None:
    """Stops PySide from reading the source of every module that is imported after it.

    It does that for `from __feature__ import`, which Plancia does not use.
    """
    import_module("PySide6.QtCore")  # which installs the hook
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


@contextmanager
def starting_up() -> Iterator[None]:
    """Makes imports quicker, pauses the garbage collector for the block, and calls `tidy_memory` after it.

    What the start makes is mostly classes, which the collector need not walk then or during an answer.
    """
    gc.disable()
    try:
        _remove_pyside_import_hook()
        yield
    finally:
        tidy_memory()
        gc.enable()


def tidy_memory() -> None:
    """Frees the cached source lines, exempts all living objects from collection, and makes collections rarer.

    An answer makes many short-lived objects and few cycles, so looking for those can wait.
    """
    linecache.clearcache()  # the sources that PySide's import hook has read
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
