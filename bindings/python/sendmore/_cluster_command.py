"""The `sendmore-cluster` command."""

import argparse
import sys
from pathlib import Path

from ._cluster_job import Job, run_job
from ._errors import InputError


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
    return parser


def _show_progress(done: int, shards: int) -> None:
    if sys.stderr.isatty():
        print(
            f"\r{done:,} of {shards:,} shards", end="\n" if done == shards else "", file=sys.stderr
        )


def _run() -> None:
    arguments, flags = _parser().parse_known_args()
    words = None
    if arguments.words == Path("-"):
        words = sys.stdin.buffer.read()
    elif arguments.words:
        words = arguments.words.read_bytes()
        if arguments.words.resolve() == arguments.output.resolve():
            raise InputError("--output would overwrite the words")
    job = Job(flags, words)
    print(job.check(), end="", file=sys.stderr)
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError("this needs Dask: pip install 'sendmore[dask]'") from error
    with Client(arguments.scheduler) as client:
        run_job(client, job, arguments.output, arguments.shards, _show_progress)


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
