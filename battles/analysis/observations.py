"""Reads duels that a player typed, or pasted from a spreadsheet."""

import codecs
import math
import re
from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from battles.engine.problems import Problem, Refusal, printable

MAX_LINES = 50_000
MAX_LINE_LENGTH = 1_000
MAX_COUNT = 1_000_000_000
MAX_PROBLEMS = 10

RESULTS = {"won": (1, 0), "lost": (0, 1)}
# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a"))
_NOTE = re.compile(r'[\s,;"]*+(#|$)')
_HEADER = re.compile(r'[\s,;"]*+attack(?![a-z])', re.IGNORECASE)  # wherever it stands
# This looks safe to skip, but that would quietly spoil the fit.
_BROKEN_CELL = re.compile(r'[\s,;"]*+(#(DIV/0!|N/A|NAME\?|NULL!|NUM!|REF!|VALUE!))')
_TITLE_SEPARATOR = re.compile(r"[\t;,]")
# Titles of columns, each pair in the order in which they must come.
_ORDERS = {
    ("attack", "defence"): (r"\b(att\w*|atk)\b|^\W*a\W*$", r"\b(d[eé]f(en\w*)?)\b|^\W*d\W*$"),
    ("wins", "losses"): (r"\b(wins?|won|victories|w)\b", r"\b(loss(es)?|lost|defeats|l)\b"),
}
_TABBED_CELL = re.compile(r"[^\t;]+")
_PLAIN_CELL = re.compile(r'"[^"]*"(?![^\s,])|[^\s,]+')
_DECIMAL = re.compile(r"\+?([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[+-]?[0-9]{1,3})?", re.IGNORECASE)
# A spreadsheet may show 14 as 14.00, but 14.000 could be fourteen thousand.
_COUNT = re.compile(r"\+?([0-9]+)(\.00?)?")


class Observation(NamedTuple):
    ratio: Fraction  # attack ÷ defence, exactly, so that 2.1 against 0.7 is 3 to 1 and no more
    wins: int
    losses: int


class _Unreadable(Exception):
    pass


def decode(raw: bytes) -> str:
    """UTF-16 or UTF-32 by its mark, else UTF-8, else Windows-1252."""
    encoding = next((name for mark, name in MARKS.items() if raw.startswith(mark)), "utf-8")
    try:
        return raw.decode(encoding)
    except UnicodeError:
        return raw.decode("cp1252", errors="replace")


def read_observations(text: str) -> list[Observation]:
    """One for each distinct line. Raises a Refusal that names the lines that cannot be read."""
    lines = re.split(r"\r\n?|\n", text.translate(_INVISIBLE).rstrip(), maxsplit=MAX_LINES)
    if len(lines) > MAX_LINES:
        message = f"At most {MAX_LINES:,} lines can be read. Add them up as wins and losses."
        raise Refusal(Problem("", message))
    repeats = Counter(lines)
    found: dict[str, Observation] = {}
    problems: list[Problem] = []
    heading = _heading_length(lines)
    for number, line in enumerate(lines, 1):
        try:
            if line in found or _is_skipped(line, in_heading=number <= heading):
                continue
            ratio, wins, losses = _observation(line.strip())
            found[line] = Observation(ratio, wins * repeats[line], losses * repeats[line])
        except _Unreadable as fault:
            problems.append(Problem(f"line.{number}", f"Line {number}: {fault}"))
            if len(problems) == MAX_PROBLEMS:
                break
    if problems:
        raise Refusal(*problems)
    return list(found.values())


def _heading_length(lines: list[str]) -> int:
    """How many lines lead up to the header: the last row of titles above the first duel."""
    length = 0
    for number, line in enumerate(lines, 1):
        if _NOTE.match(line):
            continue
        if len(line) > MAX_LINE_LENGTH or "\0" in line or _resembles_a_duel(line):
            return length
        titles = _TITLE_SEPARATOR.search(line) or len(line.split()) in (3, 4) or "=" in line
        if titles and not any(map(str.isdigit, line)):
            length = number
    return 0


def _resembles_a_duel(line: str) -> bool:
    """Even a mistyped one, which must be refused and not passed over as a title."""
    cells = _cells(line)
    figures = sum(bool(_DECIMAL.fullmatch(cell.replace(",", "."))) for cell in cells)
    decided = len(cells) == 3 and cells[2].lower() in RESULTS
    return figures > 1 or (decided and (figures > 0 or not cells[0].lower().startswith("att")))


def _check_order(header: str) -> None:
    titles = _TITLE_SEPARATOR.split(header) if _TITLE_SEPARATOR.search(header) else header.split()
    for (first, second), patterns in _ORDERS.items():
        early, late = (
            [place for place, title in enumerate(titles) if re.search(pattern, title, re.I)]
            for pattern in patterns
        )
        if early and late and late[0] < early[0]:
            raise _Unreadable(
                f"this header has {second} before {first}. Put the {first} first, "
                "or start the line with # if it is only a title."
            )


def _is_skipped(line: str, in_heading: bool) -> bool:
    if broken := _BROKEN_CELL.match(line):
        raise _Unreadable(f"the attack is the spreadsheet error {broken[1]}, not a number.")
    if _NOTE.match(line):
        return True
    if in_heading or _HEADER.match(line):
        _check_order(line[:MAX_LINE_LENGTH])
        return True
    return False


def _observation(line: str) -> Observation:
    match _cells(line):
        case [attack, defence, result]:
            ratio = _strength("attack", attack) / _strength("defence", defence)
            if result.lower() not in RESULTS:
                raise _Unreadable(
                    f"“{printable(result)}” must be won or lost. "
                    "To give counts, give both the wins and the losses."
                )
            return Observation(ratio, *RESULTS[result.lower()])
        case [attack, defence, wins, losses]:
            ratio = _strength("attack", attack) / _strength("defence", defence)
            return Observation(ratio, _count("wins", wins), _count("losses", losses))
    raise _Unreadable(
        f"“{printable(line)}” is neither “attack, defence, won” (or lost) nor "
        "“attack, defence, wins, losses”. Start a note with #."
    )


def _cells(line: str) -> list[str]:
    """Without quotes and empty cells. A comma that is left in a cell is a decimal mark."""
    if len(line) > MAX_LINE_LENGTH:
        raise _Unreadable(f"a line may be at most {MAX_LINE_LENGTH:,} characters long.")
    if "\0" in line:
        raise _Unreadable("this is not plain text. Save it as UTF-8.")
    pattern = _TABBED_CELL if "\t" in line or ";" in line else _PLAIN_CELL
    cells = (_unquoted(cell.strip()) for cell in pattern.findall(line))
    return [cell for cell in cells if cell]


def _unquoted(cell: str) -> str:
    return cell[1:-1].strip() if len(cell) > 1 and cell[0] == cell[-1] == '"' else cell


def _strength(name: str, cell: str) -> Fraction:
    text = cell.replace(",", ".")
    if not _DECIMAL.fullmatch(text) or not 0 < float(text) < math.inf:
        raise _Unreadable(f"the {name}, “{printable(cell)}”, must be a number above 0.")
    return Fraction(text)


def _count(name: str, cell: str) -> int:
    whole = _COUNT.fullmatch(cell.replace(",", "."))
    if not whole or int(whole[1]) > MAX_COUNT:
        raise _Unreadable(
            f"the {name}, “{printable(cell)}”, must be a whole number from 0 to {MAX_COUNT:,}, "
            "written in digits alone."
        )
    return int(whole[1])
