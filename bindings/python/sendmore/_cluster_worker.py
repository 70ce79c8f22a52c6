"""What runs on each of Dask's workers."""

from typing import Any

from ._cluster_job import Job
from ._engine import version
from ._errors import InputError


def _check_same_as_client(client_version: str, client_ordering: str) -> None:
    if version != client_version:
        raise InputError(f"a worker has sendmore {version}, and the client has {client_version}")
    # This is asked for each shard, since the command can be replaced under a running worker.
    description, _ = Job([], b"send more money").describe()
    if description.ordering != client_ordering:
        raise InputError(
            f"a worker's sendmore has ordering {description.ordering}, and the client's has "
            f"{client_ordering}; install the same build on both"
        )


def do_shard(
    job_fields: dict[str, Any], shard: int, shards: int, client_version: str, client_ordering: str
) -> tuple[int, bytes]:
    from distributed import get_worker

    worker = get_worker()
    task = worker.state.tasks[worker.get_current_task()]

    # Dask cannot stop a running task. It only marks one that no client waits for any longer.
    def is_wanted() -> bool:
        return task.state != "cancelled" and worker.status.name not in ("closing", "closed")

    _check_same_as_client(client_version, client_ordering)
    job = Job(**job_fields)
    puzzles, _ = job.run(f"--shard={shard}/{shards}", "--threads=1", is_wanted=is_wanted)
    return shard, puzzles
