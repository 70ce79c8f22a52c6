"""Writes the word files of this folder, as ICU spells the numbers. README.md says how to run it."""

import sys
import unicodedata
from pathlib import Path

import icu

FOLDER = Path(__file__).resolve().parent
LARGEST = 1000


def closed_up(name: str) -> str:
    """Drops hyphens, spaces and soft hyphens: sixtynine."""
    dropped = ("Pd", "Z", "Cf")
    return "".join(each for each in name if not unicodedata.category(each).startswith(dropped))


def number_names(code: str) -> list[str]:
    speller = icu.RuleBasedNumberFormat(icu.URBNFRuleSetTag.SPELLOUT, icu.Locale(code))
    return [closed_up(speller.format(number)) for number in range(1, LARGEST + 1)]


def english_name(code: str) -> str:
    """The first word only, so that "Norwegian Bokmål" is easy to type."""
    return str(icu.Locale(code).getDisplayLanguage(icu.Locale.getEnglish())).split()[0]


def main(codes: list[str]) -> None:
    if not codes:
        sys.exit("usage: spell.py LANGUAGE...")
    # ICU falls back on the default locale first, and that must not be the user's own.
    icu.Locale.setDefault(icu.Locale.getEnglish())
    for code in codes:
        names = number_names(code)
        # For a language that it lacks, ICU reports no error and gives English or digits.
        if names[0] == "1" or (code != "en" and names == number_names("en")):
            sys.exit(f"ICU {icu.ICU_VERSION} has no number words for '{code}'")
        file = FOLDER / f"{code}-{english_name(code)}.txt"
        file.write_bytes("".join(f"{name}\n" for name in names).encode())


if __name__ == "__main__":
    main(sys.argv[1:])
