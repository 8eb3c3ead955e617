"""A stretch of a fight's events, put into sentences."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from battles.base.words import counted, listed
from battles.engine.battle import SIDES
from battles.engine.world import Event
from battles.games.musket.frames.setting import Entry
from battles.games.musket.place_words import village_name
from battles.games.musket.rules.events import Happening, is_of_a_body
from battles.games.musket.rules.state import NOBODY, Arm, Aspect, Form
from battles.maps.model import Map

MOST_NAMED = 4
FEW = 2  # exchanges that are each worth a sentence
GRAVE, NOTABLE, ROUTINE = 3, 2, 1

# What one body does: the words, their weight, and whether it is good for that body's side.
_DEEDS = {
    Happening.WAVERS: ("waver", NOTABLE, False),
    Happening.RALLIES: ("rally", GRAVE, True),
    Happening.QUITS: ("quit the field", NOTABLE, False),
    Happening.FINISHED: ("are finished as a fighting unit", GRAVE, False),
    Happening.OFFICER_FALLS: ("lose their officer", ROUTINE, False),
    Happening.CAMPS: ("pitch camp", ROUTINE, True),
    Happening.ALARM: ("are roused from their camp", NOTABLE, True),
    Happening.FALLEN_IN: ("have fallen in", ROUTINE, True),
    Happening.DUG: ("finish a breastwork", NOTABLE, True),
    Happening.OUT_OF_ROUNDS: ("have fired their last round", NOTABLE, False),
    Happening.JOINS: ("come on to the field", GRAVE, True),
}
_FORMING = {
    Form.LINE: "form line",
    Form.COLUMN: "form column",
    Form.SQUARE: "form square",
    Form.OPEN_ORDER: "take open order",
    Form.BATTERY: "unlimber",
    Form.LIMBERED: "limber up",
}
_SHOTS = {
    Happening.VOLLEY: "a volley",
    Happening.CANISTER: "canister",
    Happening.ROUND_SHOT: "round shot",
    Happening.SHELL: "shells",
    Happening.ROCKETS: "a salvo",
}
_BREAKS = {
    1: "break and run",
    0: "break, with too few left to rally",
    -1: "break, with no nerve left to rally",
}
_ASPECTS = {Aspect.FLANK: " in the flank", Aspect.REAR: " in the rear"}


class News(NamedTuple):
    """One sentence of the story, and what decides whether and where it is told."""

    text: str
    weight: int
    side: int | None  # whom it went well for
    at: int = 0  # the place among the events at which it began
    struck: tuple[int, ...] = ()  # the bodies on which it fell
    men: int = 0  # that it cost
    shaken: tuple[int, ...] = ()  # the bodies that gave way, and so want a cause


class _Deed(NamedTuple):
    """What several bodies of a side may do alike, and so share a sentence."""

    side: int
    words: str
    weight: int = NOTABLE
    good: bool = True


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."


def shortened(labels: list[str]) -> list[str]:
    """A long list of bodies ends in a count, such as “3 more”."""
    if len(labels) <= MOST_NAMED:
        return labels
    return [*labels[: MOST_NAMED - 1], f"{len(labels) - MOST_NAMED + 1} more"]


def _toll(men: int) -> str:
    return f"{men:,} {'falls' if men == 1 else 'fall'}" if men else "nobody falls"


def _one_contact_a_pair(events: Sequence[Event]) -> set[Event]:
    """Each of the two logs it. The charge is the one to tell, or else the blow in the flank."""
    contacts = [event for event in events if event.kind == Happening.CONTACT]
    contacts.sort(key=lambda event: (event.result, event.amount, -event.actor))
    return set({frozenset((event.actor, event.target)): event for event in contacts}.values())


class EventWriter:
    """Puts events into sentences. `owners` are how the sides' bodies are named: the, your.

    An actor or target that is NOBODY, where the rules gave one, is a body that was not seen.
    """

    def __init__(
        self, roster: Sequence[Entry], owners: tuple[str, str], map: Map | None = None
    ) -> None:
        self.roster, self.owners, self.map = roster, owners, map
        self.covers: dict[tuple[int, int], str] = {}  # by firer and target, for the next `fire`
        self.sides = [entry.origin for entry in roster]

    def name(self, *bodies: int) -> str:
        """Such as “your 1st Line and Cavalry”, for bodies on one side."""
        labels = [
            self.roster[body].label
            if self.sides[body] == self.roster[body].origin
            else f"captured {self.roster[body].label}"
            for body in bodies
        ]
        return f"{self.owners[self.sides[bodies[0]]]} {listed(shortened(labels))}"

    def tell(self, bodies: Sequence[int], words: str) -> str:
        """A sentence about bodies. `words` are in the plural, which suits all but a lone wagon."""
        if len(bodies) == 1 and self.roster[bodies[0]].arm == Arm.TRAIN:
            verb, space, rest = words.partition(" ")
            verb = {"are": "is", "have": "has"}.get(verb, f"{verb}s")
            words = verb + space + rest.replace("their", "its")
        return sentence(f"{self.name(*bodies)} {words}")

    def deeds(self, events: Sequence[Event]) -> list[News]:
        """All but the shooting and the killing, in the order in which they began."""
        doers: dict[tuple[int, _Deed], dict[int, None]] = {}
        began: dict[_Deed, int] = {}
        latest: dict[int, int] = {}  # by body: the last thing that it did or suffered
        taken, contacts = {}, _one_contact_a_pair(events)
        for at, event in enumerate(events):
            twice = event.kind == Happening.CONTACT and event not in contacts
            if not twice and (deed := self._deed(event)):
                # It shares an earlier sentence only if that keeps its own story in order.
                if began.get(deed, -1) <= latest.get(event.actor, -1):
                    began[deed] = at
                doers.setdefault((began[deed], deed), {})[event.actor] = None
                latest[event.actor] = began[deed]
            latest[event.target] = at
            if event.kind in (Happening.GUNS_TAKEN, Happening.WAGON_TAKEN):
                taken[event.target] = 1 - self.sides[event.target]
        news = []
        for (at, (side, words, weight, good)), bodies in doers.items():
            kind, actor, target, _, _ = events[at]
            struck = (actor, target) if kind == Happening.CONTACT else ()
            shaken = tuple(bodies) if kind in (Happening.WAVERS, Happening.BREAKS) else ()
            text = self.tell(list(bodies), words)
            news.append(News(text, weight, side if good else 1 - side, at, struck, 0, shaken))
        for body, side in taken.items():
            self.sides[body] = side
        return news

    def _deed(self, event: Event) -> _Deed | None:
        kind, actor, target, amount, result = event
        if kind <= Happening.RICOCHET or not is_of_a_body(kind) or actor == NOBODY:
            return None
        side = self.sides[actor]
        match kind:
            case Happening.BREAKS:
                return _Deed(side, _BREAKS[int(result)], GRAVE, good=False)
            case Happening.FINISHED if self.roster[actor].arm == Arm.TRAIN:
                return _Deed(side, "are wrecked", NOTABLE, good=False)
            case Happening.FORMING:
                weight = NOTABLE if amount == Form.SQUARE else ROUTINE
                return _Deed(side, _FORMING[Form(int(amount))], weight)
            case Happening.CHARGE:
                return _Deed(side, f"charge {self.name(target)}")
            case Happening.CONTACT:
                where = _ASPECTS.get(Aspect(int(amount)), "")
                verb = "crash into" if result else "close with"
                return _Deed(side, f"{verb} {self.name(target)}{where}")
            case Happening.GUNS_TAKEN:
                guns = counted(amount, "gun")
                return _Deed(side, f"overrun {self.name(target)} and turn {guns} round", GRAVE)
            case Happening.WAGON_TAKEN:
                return _Deed(side, f"take {self.name(target)}", GRAVE)
        return _Deed(side, *_DEEDS[Happening(kind)]) if kind in _DEEDS else None

    def fire(self, events: Iterable[Event]) -> list[News]:
        """One piece of news for each body's fire on another."""
        tolls, rounds = Counter[tuple[int, int, int]](), Counter[tuple[int, int, int]]()
        began: dict[tuple[int, int, int], int] = {}
        for at, (kind, actor, target, amount, _) in enumerate(events):
            if kind <= Happening.ROCKETS or (kind == Happening.RICOCHET and amount):
                began.setdefault((kind, actor, target), at)
                tolls[kind, actor, target] += int(amount)
                rounds[kind, actor, target] += 1
        news = [
            self._exchange(*key, men, rounds[key])._replace(at=began[key], struck=key[2:], men=men)
            for key, men in tolls.items()
        ]
        self.covers = {}
        return news

    def villages(self, events: Iterable[Event]) -> list[News]:
        news = []
        for at, (kind, side, _, village, _) in enumerate(events):
            if kind == Happening.VILLAGE_TAKEN and self.map:
                owner = f"the {SIDES[side]}’s" if len(set(self.owners)) == 1 else self.owners[side]
                text = f"{owner} troops take {village_name(self.map, int(village))}"
                news.append(News(sentence(text), GRAVE, side, at))
        return news

    def withdrawals(self, events: Iterable[Event]) -> list[News]:
        return [
            News(f"The {SIDES[side]} breaks off, and the army falls back.", GRAVE, 1 - side, at)
            for at, (kind, side, *_) in enumerate(events)
            if kind == Happening.BREAKS_OFF
        ]

    def fire_in_brief(self, events: Iterable[Event]) -> str:
        """Who hit whom, for when there is too much fire to give each exchange a sentence."""
        tolls = Counter[tuple[int, int]]()
        for kind, actor, target, amount, _ in events:
            if kind <= Happening.RICOCHET and amount:
                tolls[actor, target] += int(amount)
        hits = [
            f"{self.roster[actor].label} on {self.roster[target].label}, {men:,}"
            for (actor, target), men in tolls.most_common()
        ]
        return f"Men hit: {'; '.join(hits)}." if hits else ""

    def _exchange(self, kind: int, actor: int, target: int, men: int, rounds: int) -> News:
        if kind == Happening.RICOCHET:
            text = f"round shot bounds on into {self.name(target)}: {_toll(men)}"
        elif actor == NOBODY:
            text = self.tell([target], f"are under fire from out of sight: {_toll(men)}")[:-1]
        else:
            many = kind == Happening.VOLLEY and rounds > 1
            text = f"{self.name(actor)} fire "
            text += f"{rounds} volleys" if many else _SHOTS[Happening(kind)]
            if target == NOBODY:
                return News(sentence(f"{text}, and no hit is seen"), ROUTINE, self.sides[actor])
            text += f" at {self.name(target)}{self.covers.get((actor, target), '')}: {_toll(men)}"
        return News(sentence(text), ROUTINE, 1 - self.sides[target])

    def melees(self, events: Iterable[Event]) -> list[News]:
        """One piece of news for each pair of bodies that fought hand to hand."""
        lost, taken = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
        began: dict[frozenset[int], int] = {}
        for at, (kind, actor, target, amount, _) in enumerate(events):
            if kind in (Happening.MELEE, Happening.PRISONERS) and amount:
                began.setdefault(frozenset((actor, target)), at)
                (lost if kind == Happening.MELEE else taken)[target, actor] += int(amount)
        news = []
        for pair in dict.fromkeys(frozenset(pair) for pair in lost):
            loser, winner = sorted(sorted(pair), key=lambda b: -lost[b, min(pair - {b})])
            text = (
                f"in the mêlée {self.name(loser)} lose {counted(lost[loser, winner], 'man', 'men')}"
            )
            if prisoners := taken[loser, winner]:
                text += f" ({prisoners:,} taken)"
            text += f", and {self.name(winner)} {lost[winner, loser] or 'none'}"
            men, side = lost[loser, winner] + lost[winner, loser], self.sides[winner]
            news.append(News(sentence(text), NOTABLE, side, began[pair], (loser, winner), men))
        return news
