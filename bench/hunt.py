"""python3 hunt.py SENDMORE [PUZZLES [SEED]]: looks for puzzles that nested loops solve sooner.

Each seeded random puzzle is counted by the command and by its exported C program, both on one
thread. The counts must agree. Times are CPU times of whole processes.
"""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

CPU_LIMIT = 2  # A program that is stopped is credited with this time.
TOO_SHORT = 0.005  # Below this many seconds, the start of the process is what is measured.


class Maker:
    """Makes the puzzles. Most are equations of letters that some digits make true."""

    def __init__(self, seed: str) -> None:
        self.random = random.Random(seed)
        self.letters = self.random.sample("ABCDEFGHIJ", 10)

    def number(self, shortest: int, longest: int) -> int:
        length = self.random.randint(shortest, longest)
        return self.random.randrange(10 ** (length - 1), 10**length)

    def spell(self, number: int) -> str:
        return "".join(self.letters[int(digit)] for digit in str(number))

    def word(self, shortest: int = 2, longest: int = 5) -> str:
        return self.spell(self.number(shortest, longest))

    def hide(self, number: int) -> str:
        return "".join(digit if self.random.random() < 0.35 else "?" for digit in str(number))

    def term(self) -> str:
        a, b = self.word(1, 3), self.word(1, 3)
        digit = self.word(1, 1)
        shapes = [a, f"{a}*{b}", f"{a}/{b}", f"{a}^2", f"{digit}!", f"{digit}^{self.word(1, 1)}"]
        return self.random.choice([*shapes, f"{self.word()} % {b}", f"gcd({a}, {b})"])

    def expression(self) -> str:
        return self.random.choice([" + ", " + ", " - "]).join(
            self.term() for _ in range(self.random.randint(1, 3))
        )

    def condition(self) -> str:
        kinds = ["prime", "square", "cube", "triangular", "even", "palindrome"]
        kinds += [f"divisible by {self.number(1, 3)}", f"divisible by {self.word(1, 3)}"]
        return f"{self.word(2, 7)} is {self.random.choice(kinds)}"

    def sum(self) -> str:
        addends = [self.number(3, 7) for _ in range(self.random.randint(2, 6))]
        return " + ".join(map(self.spell, addends)) + " = " + self.spell(sum(addends))

    def product(self) -> str:
        a, b, c = self.number(2, 5), self.number(1, 4), self.number(1, 4)
        more = self.random.choice([(0, ""), (c, " + " + self.spell(c))])
        return f"{self.spell(a)} * {self.spell(b)}{more[1]} = {self.spell(a * b + more[0])}"

    def system(self) -> str:
        return f"{self.random.choice([self.sum, self.product])()}; {self.condition()}"

    def equation(self) -> str:
        return f"{self.expression()} = {self.expression()}"

    def inequality(self) -> str:
        return f"{self.expression()} < {self.expression()}; {self.condition()}"

    def conditions(self) -> str:
        return "; ".join(self.condition() for _ in range(self.random.randint(1, 4)))

    def logic(self) -> str:
        return f"{self.condition()} or {self.condition()}; {self.condition()}"

    def digits(self) -> str:
        function = self.random.choice(["digitsum", "reverse"])
        return f"{function}({self.word()} * {self.word(1, 3)}) = {self.word(2, 5)}"

    def blanks(self) -> str:
        a, b = self.number(2, 4), self.number(1, 3)
        sign, result = self.random.choice([("*", a * b), ("+", a + b), ("%", a % b)])
        return f"{self.hide(a)} {sign} {self.hide(b)} = {self.hide(result)}"

    def skeleton(self) -> str:
        a, b = self.number(2, 4), self.number(2, 2)
        rows = " + ".join(self.hide(a * int(digit)) for digit in reversed(str(b)))
        return f"{self.hide(a)} * {self.hide(b)} = {rows} = {self.hide(a * b)}"

    def division(self) -> str:
        """A long division in letters. Many have a 0 in the quotient, which gives no row."""
        divisor, quotient = self.number(1, 3), self.number(3, 4)
        if self.random.random() < 0.5:
            quotient -= quotient // 10 % 10 * 10
        dividend = divisor * quotient + self.random.randrange(divisor)
        rows, left = [], 0
        for digit in str(dividend):
            left = left * 10 + int(digit)
            if left >= divisor:
                rows += [left, left - left % divisor]
                left %= divisor
        steps = zip(rows[1::2], [*rows[2::2], left], strict=True)
        head = f"{self.spell(dividend)} / {self.spell(divisor)} = {self.spell(quotient)}"
        return head + "".join(f"; - {self.spell(a)} = {self.spell(b)}" for a, b in steps)


KINDS: list[Callable[[Maker], str]] = [
    Maker.sum,
    Maker.product,
    Maker.system,
    Maker.equation,
    Maker.inequality,
    Maker.conditions,
    Maker.logic,
    Maker.digits,
    Maker.blanks,
    Maker.skeleton,
    Maker.division,
]


@dataclass
class Race:
    kind: str
    puzzle: str
    ours: float
    theirs: float


def timed(command: list[str]) -> tuple[float, bytes | None]:
    """Returns the CPU time, and the output unless the program was stopped."""
    limited = ["sh", "-c", f'ulimit -t {CPU_LIMIT}; exec "$@"', "sh", *command]
    with tempfile.TemporaryFile() as output:
        process = subprocess.Popen(limited, stdout=output, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        return usage.ru_utime + usage.ru_stime, output.read() if process.returncode >= 0 else None


def race(sendmore: str, seed: str, kind: Callable[[Maker], str]) -> Race | None:
    """Returns nothing for a puzzle that C cannot hold."""
    puzzle = kind(Maker(seed))
    source = subprocess.run([sendmore, "export", "--to", "c", puzzle], capture_output=True)
    if source.returncode != 0:
        return None
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/loops"
        subprocess.run(["cc", "-O2", "-xc", "-", "-o", program], input=source.stdout, check=True)
        theirs, solutions = timed([program])
        # A batch only counts, as the program does. A lone puzzle is also tried under other rules.
        batch = Path(folder, "puzzle.txt")
        batch.write_text(puzzle, encoding="utf-8")
        ours, count = timed([sendmore, "--batch", "--count", "--threads=1", "-f", str(batch)])
    if solutions is not None and count is not None and int(count) != solutions.count(b"\n"):
        sys.exit(f"the counts differ for {puzzle}")
    return Race(kind.__name__, puzzle, ours, theirs)


def report(races: list[Race]) -> None:
    print(f"{'Kind':<12}{'puzzles':>8}{'our worst':>12}{'median gain':>13}{'slower':>8}")
    slower = [each for each in races if each.ours > max(each.theirs, TOO_SHORT)]
    for kind in KINDS:
        own = [each for each in races if each.kind == kind.__name__]
        gains = [each.theirs / each.ours for each in own if each.theirs > TOO_SHORT] or [1]
        worst = max((each.ours for each in own), default=0)
        print(
            f"{kind.__name__:<12}{len(own):>8}{worst * 1000:>9.0f} ms"
            f"{statistics.median(gains):>12.0f}x{sum(each in slower for each in own):>8}"
        )
    for each in sorted(slower, key=lambda each: each.theirs / each.ours)[:20]:
        print(f"{each.ours * 1000:7.0f} ms against {each.theirs * 1000:5.0f} ms: {each.puzzle}")


def main(sendmore: str, puzzles: str = "2200", seed: str = "1") -> None:
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        races = pool.map(
            lambda index: race(sendmore, f"{seed} {index}", KINDS[index % len(KINDS)]),
            range(int(puzzles)),
        )
        report([each for each in races if each])


if __name__ == "__main__":
    main(*sys.argv[1:])
