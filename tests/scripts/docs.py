"""Runs the examples of the command in README.md and docs/, and follows their links.

Usage: python3 tests/scripts/docs.py PATH_TO_SENDMORE [PAGE...]

Each page gets a scratch folder of its own, in which its examples run in order. These are examples:

- In a fenced block, a line that starts with "$ ". The lines below it are its exact output: first
  standard output, then standard error. A line that is only "…" stands for any number of lines.
  "$ cat FILE" creates FILE from the lines below it, if there is no such file yet.
- In any other fenced block, a line that runs sendmore. It has to exit with 0, and to print any text
  that stands in double quotes in its comment.
- A block marked "puzzle", and each line of a block marked "puzzles". It has to have a solution.
- In prose, a command in backticks that holds a puzzle. It has to exit with 0.

SKIPPED lists the blocks that are not run.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

ROOT = Path(__file__).resolve().parents[2]

# A block that matches one of these patterns is skipped, for the reason beside it.
SKIPPED = {
    r"\[OPTIONS\]": "is a synopsis",
    r"\bsendmore-cluster\b|#SBATCH": "needs a cluster",
    r"\| parallel\b": "needs GNU parallel",
    r"\bsudo\b": "needs root",
}

# The manual leaves these files to the reader. The dictionary is tiny, so no search of it is long.
READERS_FILES = {
    "poem.txt": "Send more money, my dear,\nto go out and eat that apple.\n",
    "dictionary.txt": "send\nmore\nmoney\nbase\nball\ngames\ncross\nroads\ndanger\n",
    "pets.csv": "animal,legs\ndove,2\neel,0\npanda,4\n",
    "puzzles.txt": "TO + GO = OUT\nSEND + MORE = MONEY\n",
    "class.csv": "Name,Answer\nPupil 1,21 + 81 = 102\n",
}

FENCE = re.compile(r"^( *)```(.*)\n((?s:.*?))^\1```$", re.MULTILINE)
CODE_SPAN = re.compile(r"`([^`]+)`")
RUNS_SENDMORE = re.compile(r"(?:^|[|;&] *|^time )(?:build/)?sendmore(?: |$)")
QUOTED_IN_COMMENT = re.compile(r'\s# [^"\n]*"([^"\n]+)"[^"\n]*$')


@dataclass(frozen=True)
class Example:
    line: int
    command: str
    shown: list[str] | None = None  # Its whole output, if the page shows that.


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def without_blocks(text: str) -> str:
    """Empties the fenced blocks, and keeps the numbers of the other lines."""
    return FENCE.sub(lambda block: "\n" * block[0].count("\n"), text)


def is_whole(command: str) -> bool:
    """Says whether a command ends here, rather than in an open quote or after a backslash."""
    try:
        shlex.split(command, comments=True)
    except ValueError:
        return False
    return True


def block_examples(first_line: int, kind: str, body: str) -> Iterator[Example]:
    lines = body.splitlines()
    if kind in ("puzzle", "puzzles"):
        for index, puzzle in enumerate(lines if kind == "puzzles" else [body]):
            yield Example(first_line + index, f"printf %s {shlex.quote(puzzle)} | sendmore --count")
        return
    is_transcript = any(line.startswith("$ ") for line in lines)
    index = 0
    while index < len(lines):
        line, command = first_line + index, lines[index]
        index += 1
        if not (command.startswith("$ ") if is_transcript else RUNS_SENDMORE.search(command)):
            continue
        while index < len(lines) and not is_whole(command):
            command += "\n" + lines[index]
            index += 1
        if not is_transcript:
            yield Example(line, command)
            continue
        start = index
        while index < len(lines) and not lines[index].startswith("$ "):
            index += 1
        yield Example(line, command.removeprefix("$ "), lines[start:index])


def examples_of(name: str, text: str) -> list[Example]:
    examples: list[Example] = []
    for block in FENCE.finditer(text):
        indent, kind, body = block.groups()
        line = line_at(text, block.start(3))
        reasons = [reason for pattern, reason in SKIPPED.items() if re.search(pattern, body)]
        if reasons:
            print(f"{name}:{line}: skipped, as it {reasons[0]}")
        else:
            examples += block_examples(line, kind, re.sub(f"(?m)^{indent}", "", body))
    prose = without_blocks(text)
    for span in CODE_SPAN.finditer(prose):
        if RUNS_SENDMORE.match(span[1]) and "=" in span[1]:
            examples.append(Example(line_at(prose, span.start()), span[1].replace("\n", " ")))
    return sorted(examples, key=lambda example: example.line)


def is_shown(output: str, shown: list[str]) -> bool:
    pattern = "".join("(?:.*\n)*" if line == "…" else re.escape(line) + "\n" for line in shown)
    return re.fullmatch(pattern, output) is not None


def fault_of(example: Example, folder: Path) -> str | None:
    """Runs an example, and says what is wrong with it, if anything is."""
    listed = re.fullmatch(r"cat ([\w.-]+)", example.command)
    if listed and example.shown and not (folder / listed[1]).exists():
        (folder / listed[1]).write_text("\n".join(example.shown) + "\n", encoding="utf-8")
        return None
    ran = subprocess.run(
        ["bash", "-o", "pipefail", "-c", example.command],
        cwd=folder,
        env={**os.environ, "PATH": f"{folder / 'build'}{os.pathsep}{os.environ['PATH']}"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    output = ran.stdout + ran.stderr
    # Exit code 1 means no solution or a wrong attempt, which a page may show on purpose.
    if ran.returncode not in ((0,) if example.shown is None else (0, 1)):
        return f"exits with {ran.returncode}:\n{output[-2000:]}"
    if example.shown is not None and not is_shown(output, example.shown):
        return f"prints something else:\n{output[-4000:]}"
    promised = QUOTED_IN_COMMENT.search(example.command)
    if promised and not re.search(rf"(?<!\w){re.escape(promised[1])}(?!\w)", output):
        return f'does not print "{promised[1]}":\n{output[-2000:]}'
    return None


def example_faults(examples: list[Example], text: str, sendmore: Path) -> Iterator[tuple[int, str]]:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "build").mkdir()
        (folder / "build" / "sendmore").symlink_to(sendmore)
        shutil.copytree(ROOT / "examples", folder / "examples")
        for name, content in READERS_FILES.items():
            if f"$ cat {name}\n" not in text:
                (folder / name).write_text(content, encoding="utf-8")
        for example in examples:
            if fault := fault_of(example, folder):
                yield example.line, f"{example.command}\n{fault}"


def anchors_of(page: Path) -> set[str]:
    """Names the headings of a page as GitHub does."""
    anchors: set[str] = set()
    for heading in re.findall(r"(?m)^#+ (.*)", without_blocks(page.read_text(encoding="utf-8"))):
        words = re.sub(r"\]\([^)]*\)", "", heading).strip().lower()
        anchor = first = re.sub(r"[^\w -]", "", words).replace(" ", "-")
        repeats = 0
        while anchor in anchors:
            repeats += 1
            anchor = f"{first}-{repeats}"
        anchors.add(anchor)
    return anchors


def link_faults(page: Path, text: str) -> Iterator[tuple[int, str]]:
    prose = CODE_SPAN.sub(lambda span: "\n" * span[0].count("\n"), without_blocks(text))
    for link in re.finditer(r"\]\((?![a-z]+:)([^)\s]+)\)", prose):
        path, _, anchor = unquote(link[1]).partition("#")
        target = page.parent / path if path else page
        if not target.exists():
            yield line_at(prose, link.start()), f"the link {link[1]} leads to no file"
        elif anchor and target.suffix == ".md" and anchor not in anchors_of(target):
            yield line_at(prose, link.start()), f"the link {link[1]} leads to no heading"


def main(arguments: list[str]) -> int:
    if not arguments or not Path(arguments[0]).is_file():
        print(__doc__, file=sys.stderr)
        return 2
    sendmore, *pages = (Path(argument).resolve() for argument in arguments)
    pages = pages or [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
    example_count = fault_count = 0
    for page in pages:
        name = os.path.relpath(page, ROOT)
        text = page.read_text(encoding="utf-8")
        examples = examples_of(name, text)
        example_count += len(examples)
        for line, fault in [*link_faults(page, text), *example_faults(examples, text, sendmore)]:
            fault_count += 1
            print(f"{name}:{line}: FAILED: {fault}")
    print(f"pages: {len(pages)}, examples: {example_count}, faults: {fault_count}")
    return 1 if fault_count else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
