class InputError(ValueError):
    """A puzzle or an option that cannot be used.

    `line` and `column` count characters from 1, and are 0 if the fault has no one place. In a list
    of puzzles, `line` is the puzzle's number. `excerpt` is the faulty line over a caret, or empty.
    """

    __module__ = "sendmore"

    def __init__(self, message: str, line: int = 0, column: int = 0, excerpt: str = "") -> None:
        super().__init__(message, line, column, excerpt)
        self.message = message
        self.line = line
        self.column = column
        self.excerpt = excerpt

    def __str__(self) -> str:
        place = f"line {self.line}, column {self.column}: " if self.column else ""
        return f"{place}{self.message}\n{self.excerpt}".rstrip()
