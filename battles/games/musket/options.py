"""What a player can set on a stack, a side and the field."""

from typing import Literal

from battles.engine.actions import FREE, Action
from battles.engine.battle import Battle, Place, Side, Stack
from battles.engine.options import Options, option
from battles.games.musket.assumptions import Assumptions
from battles.games.musket.rules.body import (
    HIGH_GROUND,
    MIST_SIGHT,
    UPHILL,
    VETERAN_AIM,
    VETERAN_MELEE,
    VETERAN_NERVE,
    WAVERING,
)
from battles.games.musket.rules.deployment import DEPOT_SETBACK
from battles.games.musket.rules.sky import DAWN, DAY, DUSK, SPELL
from battles.games.musket.rules.state import MAX_BREAKS, MAX_DEPLOYED
from battles.games.musket.rules.terrain_queries import DEPOT_REACH, OBSTACLE_DEPTH
from battles.games.musket.terrain import TERRAINS
from battles.games.musket.units import MAX_MEN, MAX_ROUNDS, MusketUnit

CONDITION, POSITION, MORE = "Condition", "Position", "More options"
BREAKING_OFF = "Breaking off"
LONGEST = 3_600  # seconds of a battle
RESERVE_SETBACK = 100  # paces, for the second line that a hint suggests
HOUR_LENGTHS = {"slow": 120, "fast": DAY // 24, "stopped": 0}  # seconds, by `clock`


def _on_open_field(place: Place) -> bool:
    return place.battle.map is None


def _fights(place: Place) -> bool:
    return place.unit.arm != "train"


def _follows_orders(place: Place) -> bool:
    return _fights(place) and place.own.options.commander == "orders"


def _ways_round(place: Place) -> list[str]:
    """A flank is open only while others hold the enemy's front."""
    others = (stack for stack in place.own.stacks if stack is not place.stack)
    held = any(stack.options.approach == "front" and stack.unit.arm != "train" for stack in others)
    return ["front", "flank"] if held else ["front"]


class StackOptions(Options):
    formation: Literal["line", "column", "square", "open-order"] = option(
        "line",
        "Formation",
        "Line is for fire, column for pace and the bayonet, and square for stopping horse.",
        labels={
            "line": "In line",
            "column": "In column",
            "square": "In square",
            "open-order": "In open order",
        },
        applies=lambda place: place.unit.arm == "foot",
        rule="MUS-88",
        action=FREE,
    )
    order: Literal["auto", "hold", "advance", "charge", "bombard"] = option(
        "auto",
        "Order",
        "What it does all battle. By default attackers advance and defenders hold.",
        labels={"auto": "Usual orders", "hold": "Hold ground"},
        applies=_follows_orders,
        rule="MUS-90",
        action=FREE,
    )
    approach: Literal["front", "flank", "rear"] = option(
        "front",
        "Approach",
        "It starts facing the enemy’s front, the end of his line, or his back.",
        labels={"front": "From the front", "flank": "On the flank", "rear": "From the rear"},
        applies=_on_open_field,
        fold=POSITION,
        rule="MUS-87",
        action=Action("free", to=_ways_round),
    )
    setback: int = option(
        0,
        "Paces behind",
        "How many paces further back it starts, as a second line or a reserve.",
        bounds=(0, 500),
        applies=_on_open_field,
        fold=POSITION,
        rule="MUS-87",
        action=Action("free", to=lambda place: [0, RESERVE_SETBACK]),
    )
    veterancy: int = option(
        0,
        "Experience",
        f"Each level adds {VETERAN_AIM:.0%} to aim, {VETERAN_MELEE:.0%} in mêlée "
        f"and {VETERAN_NERVE} to nerve.",
        bounds=(0, 3),
        labels={0: "No experience", 1: "Experience 1", 2: "Experience 2", 3: "Experience 3"},
        applies=_fights,
        rule="MUS-88",
    )
    drill: Literal["drilled", "raw", "well-drilled"] = option(
        "drilled",
        "Drill",
        "Raw men aim and load worse, and well drilled ones better.",
        applies=lambda place: place.unit.shot != "none",
        fold=CONDITION,
        rule="MUS-31",
    )
    fatigue: Literal["fresh", "winded", "tired", "exhausted"] = option(
        "fresh",
        "Fatigue",
        "Tired men march and load more slowly, and break sooner.",
        fold=CONDITION,
        rule="MUS-25",
    )
    state: Literal["ready", "camped", "broken", "limbered"] = option(
        "ready",
        "State",
        "How the battle finds it. Only guns can be limbered.",
        labels={"camped": "In camp"},
        applies=_fights,
        fold=CONDITION,
        rule="MUS-89",
    )
    men: int | None = option(
        None,
        "Men",
        "Each unit’s starting strength. Leave it empty for the usual number.",
        bounds=(1, MAX_MEN),
        fold=CONDITION,
        rule="MUS-14",
    )
    rounds: int | None = option(
        None,
        "Rounds",
        "What each man or gun has left, or a wagon’s load. Leave it empty for a full issue.",
        bounds=(0, MAX_ROUNDS),
        applies=lambda place: place.unit.arm != "horse",
        fold=CONDITION,
        rule="MUS-24",
    )
    morale: int = option(
        100,
        "Morale",
        f"Its starting morale, as a percentage of its nerve. Under {100 * WAVERING:.0f} it wavers.",
        bounds=(0, 100),
        applies=lambda place: _fights(place) and place.stack.options.state != "broken",
        fold=CONDITION,
        rule="MUS-93",
    )
    breaks: int = option(
        0,
        "Times broken",
        "How often it has broken before. Each time has lowered its nerve.",
        bounds=(0, MAX_BREAKS),
        applies=_fights,
        fold=CONDITION,
        rule="MUS-09",
    )
    smoke: int = option(
        0,
        "Smoke",
        "The smoke that hangs round it at the start. At 100 it hits a third less.",
        bounds=(0, 100),
        applies=_fights,
        fold=CONDITION,
        rule="MUS-35",
    )
    officer: bool = option(
        True,
        "Has its officer",
        "Without him, runners rally at half the rate.",
        applies=_fights,
        fold=CONDITION,
        rule="MUS-32",
    )


class SideOptions(Options):
    commander: Literal["orders", "easy", "standard", "hard"] = option(
        "orders",
        "Commander",
        "Each stack follows its own order, or a commander leads the whole army.",
        labels={"orders": "Own orders"},
        rule="MUS-95",
    )
    break_off_after: int = option(
        0,
        "Break off after",
        "Fall back and give up the field after this many seconds. 0 fights on.",
        bounds=(0, LONGEST),
        fold=BREAKING_OFF,
        rule="MUS-125",
    )
    break_off_below: int = option(
        0,
        "Break off below",
        "Fall back and give up the field once fewer units than this are unbroken. 0 fights on.",
        bounds=(0, MAX_DEPLOYED),
        fold=BREAKING_OFF,
        rule="MUS-125",
    )


class FieldOptions(Assumptions):
    distance: int = option(
        250,
        "Distance",
        "The paces between the front rows. A musket reaches 80, and a gunner’s eye 340.",
        bounds=(20, 1_000),
        applies=_on_open_field,
        rule="MUS-87",
        decides=_on_open_field,
    )
    cover: Literal[
        "none", "wood", "corn", "fence", "hedge", "wall", "sunken-lane", "village", "breastwork"
    ] = option(
        "none",
        "Defender’s ground",
        "It shelters the defender’s front row, "
        f"and may slow the last {OBSTACLE_DEPTH:.0f} paces of an attack.",
        labels={slug: terrain.name for slug, terrain in TERRAINS.items()},
        icons={slug: f"games/musket/glyphs.svg#terrain-{slug}" for slug in TERRAINS},
        applies=_on_open_field,
        rule="MUS-26",
    )
    high_ground: Literal["none", "attacker", "defender"] = option(
        "none",
        "High ground",
        f"Whoever has it shoots and fights {HIGH_GROUND - 1:.0%} better, "
        f"and is hit {1 - UPHILL:.0%} less.",
        labels={"none": "Neither"},
        applies=_on_open_field,
        rule="MUS-88",
    )
    depot: Literal["none", "attacker", "defender", "both"] = option(
        "none",
        "Depot",
        f"A village {DEPOT_SETBACK} paces behind a side’s centre, "
        f"which refills pouches within {DEPOT_REACH:.0f}.",
        labels={"none": "Neither"},
        fold=MORE,
        rule="MUS-94",
    )
    crossing: Literal["none", "ford", "bridge"] = option(
        "none",
        "River",
        "A river midway: forded anywhere at half pace, or bridged for one column at a time.",
        labels={"none": "No river"},
        applies=_on_open_field,
        fold=MORE,
        rule="MUS-30",
    )
    weather: Literal["clear", "cloud", "rain", "storm", "mist"] = option(
        "clear",
        "Weather",
        f"Rain and storm bring misfires and mud. Mist hides all beyond {MIST_SIGHT:.0f} paces.",
        rule="MUS-39",
    )
    wind: Literal["breeze", "still", "strong"] = option(
        "breeze",
        "Wind",
        "The stronger it blows, the sooner smoke clears.",
        fold=MORE,
        rule="MUS-35",
    )
    hour: int = option(
        12,
        "Hour",
        f"At the start. From {DUSK} to {DAWN - 1} it is night, which cuts sight and hits.",
        bounds=(0, 23),
        fold=MORE,
        rule="MUS-38",
    )
    clock: Literal["slow", "fast", "stopped"] = option(
        "slow",
        "Clock",
        "How quickly the hours pass, so that night may fall or day break during the battle.",
        labels={
            "slow": f"An hour in {HOUR_LENGTHS['slow'] // 60} minutes",
            "fast": f"A day in {DAY // 60} minutes",
            "stopped": "The hour stays",
        },
        fold=MORE,
        rule="MUS-130",
    )
    weather_changes: bool = option(
        False,
        "Weather may change",
        f"The weather and wind that you set last {SPELL} seconds, and then are left to chance.",
        fold=MORE,
        rule="MUS-131",
    )
    victory: Literal["army", "last-unit"] = option(
        "army",
        "Victory",
        "An army is beaten below two men in five, or only when nothing is left that fights.",
        labels={"army": "Break the army", "last-unit": "To the last unit"},
        fold=MORE,
        rule="MUS-13",
    )
    time_limit: int = option(
        900,
        "Time limit",
        "The seconds after which the battle is a draw. On a map, whoever holds more villages wins.",
        bounds=(1, LONGEST),
        fold=MORE,
        rule="MUS-96",
    )
    villages: bool = option(
        True,
        "Villages decide",
        "Without this nobody takes the villages, and a battle that runs out of time is a draw.",
        applies=lambda place: not _on_open_field(place),
        fold=MORE,
        rule="MUS-104",
    )


MusketStack = Stack[MusketUnit, StackOptions]
MusketSide = Side[MusketUnit, StackOptions, SideOptions]
MusketBattle = Battle[MusketUnit, StackOptions, SideOptions, FieldOptions]
