"""What a finished war came to. It reads only the saved state, so it needs no compiled rules."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse

from battles.base.words import counted, number
from battles.command.opponents import FRIEND
from battles.conquest import saving
from battles.conquest.charts import Chart, thinned
from battles.engine.options import declared
from battles.games.musket.conquest.public import HistoryPoint, WarOptions, read_state
from battles.models import SavedWar

MOST_ROWS = 25  # in the table of the charts' figures
# As the player won, lost or drew.
_WHY = {
    "village": ("The enemy’s village fell.", "Your village fell.", "Both villages fell at once."),
    "weariness": (
        "The enemy’s people wearied of the war and sued for peace.",
        "Your people wearied of the war and sued for peace.",
        "Both peoples wearied of the war at once.",
    ),
    "surrender": ("The enemy gave up.", "You gave up.", ""),
    "time": ("", "", "Time ran out with both villages standing."),
}
_WHY_TO_A_SPECTATOR = {
    "village": "The village of the {} fell.",
    "weariness": "The people of the {} wearied of the war and sued for peace.",
    "surrender": "The {} gave up.",
}
_SIDES = ("west", "east")
_CHARTS = (
    ("People", "people", ""),
    ("Treasury, in gold", "gold", ""),
    ("Armies, in men", "soldiers", ""),
    ("Hamlets held", "hamlets", ""),
    ("War weariness", "weariness", "%"),
)
_CENSUS = {
    "born": "Born",
    "joined": "Gained as prisoners, or freed",
    "dead": "Dead",
    "taken": "Taken prisoner",
    "fled": "Fled the field",
    "deserted": "Deserted",
}


class Line(NamedTuple):
    label: str
    figures: list[str]  # by side


class Standing(NamedTuple):
    """A war in a line, from the columns of its row."""

    word: str
    why: str
    duration: str
    terms: str


def standing_of(saved: SavedWar, side: int | None) -> Standing:
    """For the player of that side, or with None for a spectator."""
    word, why = _verdict(saved.ending, side) if saved.ending else ("Under way", "")
    options = saving.options_of(saved)
    enemy = "a friend" if saving.is_between_friends(saved) else options.difficulty.title()
    players = "two players" if side is None else f"against {enemy}"
    terms = f"{country_of(options)} · seed {options.seed} · {players}"
    return Standing(word, why, duration(saved.tick), terms)


def country_of(options: WarOptions) -> str:
    known = declared(WarOptions)
    names = ("style", "size", "season")
    return " · ".join(known[name].label(getattr(options, name)) for name in names)


def _verdict(ending: dict[str, Any], side: int | None) -> tuple[str, str]:
    winner, by = ending["winner"], ending["by"]
    if winner is None:
        return "A draw", _WHY[by][2]
    if side is None:
        return f"The {_SIDES[winner]} wins", _WHY_TO_A_SPECTATOR[by].format(_SIDES[1 - winner])
    return ("Victory", "Defeat")[winner != side], _WHY[by][winner != side]


def duration(seconds: int) -> str:
    hours, minutes = divmod(seconds // 60, 60)
    parts = [counted(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n]
    return " ".join(parts) or counted(seconds, "second")


class Report:
    def __init__(self, saved: SavedWar, side: int | None = saving.HOST) -> None:
        """`side` is the reader's, or None for a spectator."""
        self.standing, self.options = standing_of(saved, side), saving.options_of(saved)
        self.side, self._friends = side, saving.is_between_friends(saved)
        other = "Friend" if self._friends else "Enemy"
        self.names = {0: ("You", other), 1: (other, "You"), None: ("West", "East")}[side]
        state = read_state(saving.unpack(saved.progress))
        self.history, self.powers = state.history, state.powers
        self.realms = [power.realm for power in state.powers]
        self.charts = [
            Chart(title, name, self.history, suffix, self.names) for title, name, suffix in _CHARTS
        ]

    @property
    def again(self) -> str:
        query = self.options.model_dump() | ({"opponent": FRIEND} if self._friends else {})
        return f"{reverse('wars')}?{urlencode(query)}"

    @property
    def totals(self) -> list[Line]:
        census = [asdict(realm.census) for realm in self.realms]
        return [
            *(_line(label, [each[name] for each in census]) for name, label in _CENSUS.items()),
            _line("Companies raised", [sum(power.raised.values()) for power in self.powers]),
            _line("Buildings begun", [power.built for power in self.powers]),
            _line("Buildings lost to fire", [realm.burned for realm in self.realms]),
        ]

    @property
    def income(self) -> list[Line]:
        return self._gold(1)

    @property
    def spending(self) -> list[Line]:
        return self._gold(-1)

    @property
    def history_rows(self) -> list[Line]:
        return [_history_row(each) for each in thinned(self.history, MOST_ROWS)]

    @property
    def document(self) -> dict[str, Any]:
        sides = [
            {"census": asdict(realm.census), "burned": realm.burned, "books": realm.books}
            for realm in self.realms
        ]
        return {"sides": sides, "history": list(map(asdict, self.history))}

    def _gold(self, sign: int) -> list[Line]:
        """Gold that came in (1) or went out (-1), by cause: the largest first, then their sum."""
        books = [realm.books["gold"] for realm in self.realms]
        sums = {
            cause: [max(0, round(sign * book.get(cause, 0))) for book in books]
            for cause in (*books[0], *books[1])
        }
        causes = sorted((c for c in sums if any(sums[c])), key=lambda cause: -sum(sums[cause]))
        total = [sum(amounts[side] for amounts in sums.values()) for side in range(2)]
        return [*(_line(c.capitalize(), sums[c]) for c in causes), _line("In all", total)]


def _line(label: str, figures: Sequence[int]) -> Line:
    return Line(label, list(map(number, figures)))


def _history_row(point: HistoryPoint) -> Line:
    figures = [figure for _, name, _ in _CHARTS for figure in getattr(point, name)]
    return _line("{}:{:02}".format(*divmod(point.tick, 60)), figures)
