"""Hands shards to a Dask cluster, and puts its failures in plain words."""

import pkgutil
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from itertools import islice
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, Any

from ._cluster_job import Job
from ._engine import version
from ._errors import InputError

if TYPE_CHECKING:
    from distributed import Client, Future

_MOST_SUBMITTED = 10_000
_WORKER_MODULE = "sendmore._cluster_worker"
_LOST = "lost the scheduler; run it again to go on"


def _is_connected(client: "Client") -> bool:
    stream = client.scheduler_comm
    return client.status == "running" and stream is not None and not stream.closed()


@contextmanager
def _plain_errors(client: "Client") -> Iterator[None]:
    from distributed import KilledWorker

    try:
        if not _is_connected(client):
            raise ConnectionError(_LOST)
        yield
    except KilledWorker as error:
        raise ChildProcessError(
            "a shard keeps killing its workers; give them more memory, or use more shards"
        ) from error
    except Exception as error:
        # What Dask raises depends on what it was doing when the connection broke.
        if not _is_connected(client):
            raise ConnectionError(_LOST) from error
        if isinstance(error, CancelledError):
            raise ConnectionError("the cluster dropped the job; run it again to go on") from error
        raise


def _needs_sendmore(who: str) -> InputError:
    return InputError(f"{who} needs the client's sendmore ({version}); install it there")


def check_cluster(client: "Client") -> None:
    """Refuses a cluster in which some process lacks the package."""
    # The question is put by a function of the standard library, which every process has.
    question = pkgutil.resolve_name, f"{_WORKER_MODULE}:version"
    with _plain_errors(client):
        try:
            client.run_on_scheduler(*question)
        except ImportError as error:
            raise _needs_sendmore("the scheduler") from error
        for address, answer in client.run(*question, on_error="return").items():
            if isinstance(answer, ImportError):
                raise _needs_sendmore(f"the worker {address}")


def _next_finished(client: "Client", finished: "SimpleQueue[Future[Any]]") -> "Future[Any]":
    # A scheduler that shuts down in good order leaves its futures waiting for ever.
    while _is_connected(client):
        try:
            return finished.get(timeout=0.2)
        except Empty:
            continue
    raise ConnectionError(_LOST)


def do_shards(
    client: "Client",
    job: Job,
    ordering: str,
    wanted: list[int],
    shards: int,
    take: Callable[[int, bytes], object],
) -> None:
    """Gives `take` each wanted shard and its puzzles. However this ends, the workers stop."""
    waiting = iter(wanted)
    running: set[Future[Any]] = set()
    finished: SimpleQueue[Future[Any]] = SimpleQueue()

    # A worker that cannot unpickle a task drops out, and the task waits for ever. An inner function
    # is sent whole, so one that joins later without sendmore can still read it, and report that.
    def do_shard(*arguments: object) -> Any:
        return pkgutil.resolve_name(f"{_WORKER_MODULE}:do_shard")(*arguments)

    def submit_more() -> None:
        for shard in islice(waiting, _MOST_SUBMITTED - len(running)):
            task = do_shard, shared, shard, shards, version, ordering
            # A retry is for a command that was killed. Dask itself makes up for a dead worker.
            future = client.submit(*task, pure=False, retries=2)
            running.add(future)
            future.add_done_callback(finished.put)

    with _plain_errors(client):
        # As the result of a task the words travel once to each worker, and outlive any of them.
        shared: Future[Any] = client.submit(dict, **vars(job), pure=False)
        try:
            submit_more()
            while running:
                future = _next_finished(client, finished)
                try:
                    shard, puzzles = future.result()
                except ImportError as error:
                    raise _needs_sendmore("a worker") from error
                take(shard, puzzles)
                future.release()
                running.remove(future)
                submit_more()
        finally:
            # Unlike cancelling, releasing does not wait for a scheduler that may be gone.
            for future in (*running, shared):
                future.release()
