"""Numbers as spreadsheets write them in different countries: 1,200.5 or 1.200,5 or 1 200,5."""

import re
from collections.abc import Iterable

from battles.engine.options import Declared, Kind

POINT, COMMA = ".", ","  # the decimal marks


def _pattern(mark: str, separator: str) -> re.Pattern[str]:
    grouped = rf"[1-9]\d{{0,2}}(?P<separator>[{separator} '’])\d{{3}}(?:(?P=separator)\d{{3}})*"
    return re.compile(
        rf"(?P<sign>[+-]?)(?=[{mark}]?\d)(?P<whole>{grouped}|\d*)"
        rf"(?:[{mark}](?P<fraction>\d*))?(?P<exponent>[eE][+-]?\d+)?",
        re.ASCII,
    )


PATTERNS = {POINT: _pattern(POINT, COMMA), COMMA: _pattern(COMMA, POINT)}


class Ambiguous(ValueError):
    pass


def readings(text: str) -> dict[str, float]:
    """What the text means under each decimal mark that it could be using."""
    # A minus sign may be typeset, trail the number, or be an accountant's brackets.
    text = re.sub(r"^[−–](.+)|^\((.+)\)$|^(.+)-$", r"-\1\2\3", text)
    found = {}
    for mark, pattern in PATTERNS.items():
        if parts := pattern.fullmatch(text):
            whole = re.sub(r"\D", "", parts["whole"])
            found[mark] = float(
                f"{parts['sign']}0{whole}.{parts['fraction'] or 0}{parts['exponent'] or ''}"
            )
    return found


def decimal_mark(cells: Iterable[tuple[Declared, str]], delimiter: str | None) -> str | None:
    """The mark that a file's numbers use, if they show it."""
    read = [(column, readings(text)) for column, text in cells]
    by_form = {mark for _, found in read if len(found) == 1 for mark in found}
    if by_form:
        return by_form.pop() if len(by_form) == 1 else None
    if delimiter == COMMA:
        return POINT
    fitting = [_fitting(column, found) for column, found in read]
    by_fit = {mark for found in fitting if len(found) == 1 for mark in found}
    return by_fit.pop() if len(by_fit) == 1 else None


def number_in(text: str, column: Declared, mark: str | None) -> float | None:
    """The number that a cell means, or None if it is not one."""
    found = readings(text)
    if mark in found:
        return found[mark]
    meanings = sorted(set((_fitting(column, found) or found).values()))
    if len(meanings) > 1 and _fitting(column, found):
        raise Ambiguous(
            f"“{text}” could mean {meanings[0]:g} or {meanings[1]:g}. "
            "Write it without a thousands separator, or with fewer or more than three decimals."
        )
    return meanings[0] if meanings else None


def _fitting(column: Declared, found: dict[str, float]) -> dict[str, float]:
    return {
        mark: number
        for mark, number in found.items()
        if (column.kind is Kind.DECIMAL or number.is_integer())
        and (column.least is None or number >= column.least)
        and (column.most is None or number <= column.most)
    }
