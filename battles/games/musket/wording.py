"""What the builder says of a battle and of a stack."""

from collections import Counter
from collections.abc import Iterator
from itertools import product, starmap

from battles.base.words import counted, listed, number
from battles.engine.battle import SIDES, Place
from battles.engine.report import Card, Note, Wording
from battles.games.musket.options import MusketBattle, MusketSide
from battles.games.musket.place_words import under_cover
from battles.games.musket.prepare import coded, men_in, nerve_of, rounds_in
from battles.games.musket.rules.sky import is_night
from battles.games.musket.rules.state import Terrain
from battles.maps.terrain import terrain_of

_BODIES = {
    "foot": ("battalion", "battalions"),
    "horse": ("squadron", "squadrons"),
    "guns": ("battery", "batteries"),
    "train": ("wagon", "wagons"),
}
_WEATHER = {"rain": "in the rain", "storm": "in a storm", "mist": "in the mist"}


def army_of(side: MusketSide) -> str:
    """Such as 3 battalions and 1 battery. A lone body is named too."""
    if side.count == 1:
        unit = side.stacks[0].unit
        noun = _BODIES[unit.arm][0]
        named = {noun, "troop"} & {*unit.name.split()} and not unit.name[0].isdigit()
        return f"1 {unit.name}" if named else f"1 {noun} of {_as_many(unit.name)}"
    arms = Counter[str](stack.unit.arm for stack in side.singly())
    return listed([counted(arms[arm], *names) for arm, names in _BODIES.items() if arms[arm]])


def _as_many(name: str) -> str:
    return name.removesuffix(" battery") + "s" if name.endswith(" battery") else name


def wording(battle: MusketBattle) -> Wording:
    return Wording(
        summary=", ".join([" against ".join(map(army_of, battle.sides)), *_setting(battle)]),
        outcomes=("Attacker wins", "Defender wins", "Undecided"),
        losses=("Attacker’s men lost", "Defender’s men lost"),
        rounds="Seconds",
        round_seconds=1,
        beside_odds=list(_beside_odds(battle)),
    )


def _setting(battle: MusketBattle) -> Iterator[str]:
    field = battle.field
    if battle.map:
        yield f"at {battle.map.name}" if battle.map.name else "on a map"
    elif field.cover != "none":
        yield under_cover(coded(Terrain, field.cover))
    if field.crossing != "none" and not battle.map:
        yield f"across a {field.crossing}"
    if field.weather in _WEATHER:
        yield _WEATHER[field.weather]
    if is_night(field.hour):
        yield "by night"


def _beside_odds(battle: MusketBattle) -> Iterator[Note]:
    attacker = battle.attacker
    fighting = [stack for stack in attacker.stacks if stack.unit.arm != "train"]
    if attacker.options.commander == "orders" and any(
        stack.unit.arm == "foot" and stack.options.formation == "square" for stack in fighting
    ):
        yield Note("A square cannot move, so it attacks only what is in reach.", rule="MUS-03")
    if _kept_apart(battle):
        text = "Water or cliffs keep the armies apart, so they can only fire at each other."
        yield Note(f"{text} A bridge or a ford would let them meet.")
    if battle.map and battle.map.villages and battle.field.villages:
        limit = counted(battle.field.time_limit, "second")
        text = f"If neither army is beaten in {limit}, whoever holds more villages wins."
        yield Note(text, "assumed", "MUS-104")
    for name, side in zip(SIDES, battle.sides, strict=True):
        if side.options.commander == "easy" and any(s.unit.arm == "guns" for s in side.stacks):
            yield Note(f"The {name}’s Easy commander never moves his guns.", rule="MUS-48")


def _kept_apart(battle: MusketBattle) -> bool:
    if not battle.map:
        return False
    ours, theirs = ([s.place.point for s in side.stacks if s.place] for side in battle.sides)
    return not any(starmap(terrain_of(battle.map).connected, product(ours, theirs)))


def card(place: Place) -> Card:
    stack, unit = place.stack, place.unit
    parts = [counted(men_in(stack), "man", "men")]
    if unit.arm == "guns":
        parts.append(counted(unit.guns, "gun"))
    if unit.arm == "train":
        return Card(f"{parts[0]} · Carries {counted(rounds_in(stack), 'round')}")
    if unit.shot == "none":
        parts.append(f"Mêlée {number(unit.melee)} · Shock ×{number(unit.shock)}")
    else:
        parts.append(f"Range {unit.range:,} · Reload {number(unit.reload)} s")
    parts.append(f"Nerve {nerve_of(stack):,}")
    return Card(" · ".join(parts), star=stack.options.veterancy > 0)
