"""python count_in_python.py [FILE]: `sendmore.count` beside `sendmore solve --batch --count`.

It needs the package installed. FILE has a puzzle a line; without it, the sums of a theme are used.
"""

import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

import sendmore

COMMAND = Path(sysconfig.get_path("scripts")) / "sendmore"
ROUNDS = 9


def ratio(puzzles: list[str], threads: int) -> float:
    batch = [str(COMMAND), "solve", "--batch", "--count", f"--threads={threads}"]
    lines = "\n".join(puzzles).encode()
    start = time.perf_counter()
    counts = sendmore.count(puzzles, threads=threads)
    middle = time.perf_counter()
    printed = subprocess.run(batch, input=lines, capture_output=True, check=True).stdout
    end = time.perf_counter()
    if counts != [int(count) for count in printed.split()]:
        sys.exit("the package and the command disagree")
    return (middle - start) / (end - middle)


def main() -> None:
    if sys.argv[1:]:
        puzzles = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
    else:
        puzzles = [str(puzzle) for puzzle in sendmore.generate(theme="animals")]
    for threads in 1, 2:
        median = statistics.median(ratio(puzzles, threads) for _ in range(ROUNDS))
        print(f"{len(puzzles):,} puzzles, threads={threads}: {median:.2f} times the command's time")


if __name__ == "__main__":
    main()
