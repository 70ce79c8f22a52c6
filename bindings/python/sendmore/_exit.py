"""Brings other threads out of the engine before the interpreter exits.

Python ends a daemon thread by force when it next asks for the GIL. That aborts the process if the
thread is inside C++ code, so such a thread is ended earlier, with SystemExit.
"""

import atexit
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import get_ident
from weakref import WeakSet

from . import _engine

streams: WeakSet[_engine.PuzzleStream] = WeakSet()
"""Each has a thread of its own, which must not outlive the engine's tables."""

_callers: list[int] = []


@contextmanager
def engine_call() -> Iterator[None]:
    _callers.append(get_ident())
    try:
        if _engine.must_exit():
            raise SystemExit
        yield
    finally:
        _callers.remove(get_ident())


@atexit.register
def _end_calls() -> None:
    _engine.begin_exit()
    # After a fork, some of the callers are threads that no longer exist.
    while sys._current_frames().keys() & set(_callers):
        time.sleep(0.002)
    for stream in list(streams):
        stream.stop()
