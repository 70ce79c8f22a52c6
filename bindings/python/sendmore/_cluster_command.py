"""The `sendmore-cluster` command."""

import argparse
import logging
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ._cluster_job import Job
from ._cluster_run import Run, read_words
from ._errors import InputError

if TYPE_CHECKING:
    from distributed import Client


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sendmore-cluster",
        usage="%(prog)s --scheduler ADDRESS --output FILE [--shards N] [options of generate]",
        description="Runs `sendmore generate` on a Dask cluster, with the same output. "
        "Run it again after any failure, and it does only the shards that are missing.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("--scheduler", required=True, metavar="ADDRESS", help="such as tcp://127.0.0.1:8786")
    add("-o", "--output", required=True, type=Path, metavar="FILE", help="shards go beside it")
    add("--shards", type=int, default=100, metavar="N", help="into how many parts (default 100)")
    add("--words", type=Path, metavar="FILE", help="read here, and sent to the workers")
    add("--force", action="store_true", help="replace an output that is not empty")
    return parser


def _show_progress(done: int, shards: int) -> None:
    if sys.stderr.isatty():
        print(
            f"\r{done:,} of {shards:,} shards", end="\n" if done == shards else "", file=sys.stderr
        )


def _connect(scheduler: str) -> "Client":
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError("this needs Dask: pip install 'sendmore[dask]'") from error
    # Dask logs a traceback for each failure, which this command reports in one line.
    logging.disable(logging.CRITICAL)
    try:
        return Client(scheduler)
    except ValueError as error:
        raise InputError(f"--scheduler: {error}") from error
    except OSError as error:
        raise ConnectionError(f"cannot reach the scheduler at {scheduler}") from error


def _run() -> None:
    arguments, flags = _parser().parse_known_args()
    text = None
    if arguments.words:
        source = sys.stdin.fileno() if arguments.words == Path("-") else arguments.words
        text = read_words(source, arguments.output)
    run = Run(Job(flags, text), arguments.output, arguments.shards, arguments.force)
    print(run.notes, end="", file=sys.stderr)
    if run.needs_cluster:
        with _connect(arguments.scheduler) as client:
            run.do_missing_shards(client, _show_progress)
    run.write_output()


def main() -> int:
    try:
        _run()
    except (InputError, OSError) as error:
        print(f"sendmore-cluster: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print("\nsendmore-cluster: interrupted; run it again to go on", file=sys.stderr)
        return 130
    return 0
