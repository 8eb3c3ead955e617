"""Which unit of the table each label in UNIT_PROD.TXT stands for.

The game keeps its display names in another file, so a label can be far from the unit's name.
"""

import difflib
import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from battles.engine.own_table import Rows
from battles.engine.problems import Problem, Refusal, printable
from battles.games.medieval.units import MedievalUnit

ALIKE = 0.7  # of two names, by difflib's ratio
MOST_EDITS = 3  # figures that may differ when the names are only alike
LIGHT_ARMOUR = 3
FOOT_GROUPS = {
    "spear": "spears",
    "pike": "pikes",
    "polearm": "polearms",
    "axe": "axes",
    "club": "peasants",
}
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z0-9])(?=[A-Z][a-z])")


class Entry(NamedTuple):
    label: str
    cells: dict[str, str]
    shoots: bool


def identify(entries: Mapping[int, Entry], units: Mapping[str, MedievalUnit]) -> Rows:
    """A unit that the table has keeps its name and group. Any other is new."""
    _refuse_repeated_labels(entries)
    slugs = _by_name(entries, units)
    slugs |= _by_figures(
        {number: entry for number, entry in entries.items() if number not in slugs},
        {slug: unit for slug, unit in units.items() if slug not in slugs.values()},
    )
    rows = {}
    for number, entry in entries.items():
        if unit := units.get(slugs.get(number, "")):
            naming = {"slug": unit.slug, "name": unit.name, "group": unit.group}
        else:
            naming = {
                "slug": _slug(entry.label),
                "name": _name(entry.label),
                "group": _group(entry),
            }
        rows[number] = naming | entry.cells
    return rows


def plain(label: str) -> str:
    """The same whatever the case, the spacing, and whether it is one man or many."""
    letters = "".join(_words(label))
    return letters.replace("men", "man").removesuffix("s")


def _words(label: str) -> list[str]:
    unaccented = unicodedata.normalize("NFKD", _name(label)).encode("ascii", "ignore").decode()
    return re.findall(r"[a-z0-9]+", unaccented.lower())


def _name(label: str) -> str:
    return " ".join(_WORD_BREAK.sub(" ", label).replace("_", " ").split())


def _slug(label: str) -> str:
    return "-".join(_words(label))


def _refuse_repeated_labels(entries: Mapping[int, Entry]) -> None:
    first: dict[str, int] = {}
    for number, entry in entries.items():
        if (earlier := first.setdefault(entry.label.lower(), number)) != number:
            message = f"“{printable(entry.label)}” is a duplicate of row {earlier}."
            raise Refusal(Problem(f"Row {number}, column 1", message))


def _by_name(entries: Mapping[int, Entry], units: Mapping[str, MedievalUnit]) -> dict[int, str]:
    """To the letter first, so that Knight cannot take the place of Knights."""
    found: dict[int, str] = {}
    for key in (_slug, plain):
        taken = set(found.values())
        free = {key(slug): slug for slug in units if slug not in taken}
        for number, entry in entries.items():
            if number not in found and (slug := free.pop(key(entry.label), None)):
                found[number] = slug
    return found


def _by_figures(entries: Mapping[int, Entry], units: Mapping[str, MedievalUnit]) -> dict[int, str]:
    """Every figure the same, or nearly so under a like name. The closest pairs go first."""
    figures = {slug: _figures(unit) for slug, unit in units.items()}
    pairs = []
    for number, entry in entries.items():
        for slug, own in figures.items():
            edits = len(entry.cells.items() - own.items())
            if edits <= MOST_EDITS:
                likeness = _likeness(entry.label, slug)
                if likeness >= ALIKE or not edits:
                    pairs.append((edits, -likeness, number, slug))
    found: dict[int, str] = {}
    for _, _, number, slug in sorted(pairs):
        if number not in found and slug not in found.values():
            found[number] = slug
    return found


def _figures(unit: MedievalUnit) -> dict[str, str]:
    return {
        name: f"{value:g}" if isinstance(value, float) else str(value).lower()
        for name, value in unit
    }


def _likeness(label: str, slug: str) -> float:
    """Whatever the order of their words."""
    one, other = ("".join(sorted(_words(text[:80]))) for text in (label, slug))
    return difflib.SequenceMatcher(None, one, other).ratio()


def _group(entry: Entry) -> str:
    cells = entry.cells
    if cells["mount"] == "camel":
        return "camels"
    if cells["mount"] == "none":
        return "missile-foot" if entry.shoots else FOOT_GROUPS.get(cells["weapon"], "swords")
    if entry.shoots:
        return "missile-cavalry"
    return "heavy-cavalry" if above(cells["armour"], LIGHT_ARMOUR) else "light-cavalry"


def above(text: str, limit: int) -> bool:
    try:
        return float(text.replace(",", ".")) > limit
    except ValueError:
        return False  # the table's own check refuses it
