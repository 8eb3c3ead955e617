"""The game's help says what counts, but seldom how much. These are our figures for that."""

from collections.abc import Iterator

import numpy as np

from battles.engine.assumptions import assumed
from battles.engine.battle import AnyBattle, Place, Stack
from battles.engine.options import Options
from battles.maps.terrain import Ground, terrain_of

GUESSED_COVER = frozenset({"wood", "corn", "village", "breastwork"})  # the game gives the rest
# The rules' own tables are written for these two.
POINT_BLANK_HITS = 16.0
HORSE_ON_FOOT = 2.0
_PAVED = (Ground.ROAD, Ground.BRIDGE)


def _stacks(battle: AnyBattle) -> Iterator[Stack]:
    return (stack for side in battle.sides for stack in side.stacks)


def _arms(battle: AnyBattle) -> list[set[str]]:
    return [{stack.unit.arm for stack in side.stacks} for side in battle.sides]


def _any_muskets(place: Place) -> bool:
    return any(stack.unit.shot == "ball" for stack in _stacks(place.battle))


def _any_guns(place: Place) -> bool:
    units = (stack.unit for stack in _stacks(place.battle))
    return any(unit.arm == "guns" or unit.shot not in ("ball", "none") for unit in units)


def _any_round_shot_or_shell(place: Place) -> bool:
    return any(stack.unit.shot in ("round", "shell") for stack in _stacks(place.battle))


def _any_roads(place: Place) -> bool:
    map = place.battle.map
    return map is not None and bool(np.isin(terrain_of(map).kind, _PAVED).any())


def _horse_meets_foot_or_guns(place: Place) -> bool:
    arms = _arms(place.battle)
    return any("horse" in arms[side] and arms[1 - side] & {"foot", "guns"} for side in range(2))


def _commander_leads_foot(place: Place) -> bool:
    sides = zip(place.battle.sides, _arms(place.battle), strict=True)
    return any(side.options.commander != "orders" and "foot" in arms for side, arms in sides)


def _foot_may_change_formation(place: Place) -> bool:
    """For a commander or a player who faces one, on a bridge or a map, or to regain a square."""
    battle = place.battle
    led = any(side.options.commander != "orders" for side in battle.sides)
    anyone = led or battle.map is not None or place.field.crossing == "bridge"
    foot = (stack for stack in _stacks(battle) if stack.unit.arm == "foot")
    return any(anyone or stack.options.formation == "square" for stack in foot)


def _friends_may_mask(place: Place) -> bool:
    """Guns that foot may capture count too, since they would then be that battalion's friends."""
    sides, arms = place.battle.sides, _arms(place.battle)
    return any(
        arms[side] & {"foot", "guns"}
        and (sides[side].count > 1 or ("foot" in arms[side] and "guns" in arms[1 - side]))
        for side in range(2)
    )


def _any_veterans_or_heights(place: Place) -> bool:
    heights = place.battle.map is not None or place.field.high_ground != "none"
    return heights or any(stack.options.veterancy for stack in _stacks(place.battle))


def _any_guessed_cover(place: Place) -> bool:
    if place.battle.map is None and place.field.cover not in GUESSED_COVER:
        return False
    return any(arms & {"foot", "guns"} for arms in _arms(place.battle))


def _anyone_breaks_off(place: Place) -> bool:
    waves = place.battle.chain.waves if place.battle.chain else ()
    rules = (side.options for side in (*place.battle.sides, *waves))
    return any(rule.break_off_after or rule.break_off_below for rule in rules)


class Assumptions(Options):
    musket_hits: float = assumed(
        POINT_BLANK_HITS,
        "Musket hits at point-blank, %",
        "The game says only that most shots miss. 16 is about a fifth of what hit in trials of "
        "the period, and we try half and double. Longer ranges and rifles follow in proportion.",
        rule="MUS-91",
        question="How many musket balls hit?",
        says="{:g}% at point-blank",
        plausible=(8, 32),
        bounds=(1, 45),
        applies=_any_muskets,
    )
    gun_hits: int = assumed(
        100,
        "Gun hits, % of ours",
        "The game gives the guns’ ranges, but no chances. This scales canister, round shot, shell "
        "and rockets. Much over 140, a near round shot could not miss.",
        rule="MUS-91",
        question="How often do guns hit?",
        says="{}% of our rate",
        plausible=(60, 140),
        bounds=(10, 200),
        applies=_any_guns,
    )
    ranging: int = assumed(
        8,
        "Gain from each ranging salvo, %",
        "The game says that crews correct on the fall of shot, but not by how much. Each of the "
        "first three salvoes at a target adds this to the next. We try none and double.",
        rule="MUS-133",
        question="How much do gunners gain by ranging in?",
        says="{}% a salvo",
        plausible=(0, 16),
        bounds=(0, 50),
        applies=_any_round_shot_or_shell,
    )
    breaking_losses: int = assumed(
        40,
        "Losses that break a unit, %",
        "For a line battalion that nothing else shakes. The game says that units break long "
        "before the last man, and that some have lost half by then.",
        rule="MUS-93",
        question="What losses will break a unit?",
        says="{}% of its men",
        plausible=(25, 55),
        bounds=(5, 100),
    )
    frights: int = assumed(
        100,
        "Frights, % of ours",
        "The morale lost to each volley, a charge, a mêlée, a blow in the flank or a neighbour’s "
        "breaking. The game names such frights but gives no sizes, so we try half and double.",
        rule="MUS-93",
        question="How much do fire and charges frighten?",
        says="{}% of our figures",
        plausible=(50, 200),
        bounds=(0, 400),
    )
    rally_seconds: int = assumed(
        50,
        "Seconds to rally",
        "The time in which a line battalion that is left in peace regains half its morale. The "
        "game gives no rate, so we try half and double.",
        rule="MUS-93",
        question="How long do runners take to rally?",
        says="{} seconds",
        plausible=(25, 100),
        bounds=(5, 600),
    )
    break_scar: int = assumed(
        20,
        "Nerve lost at each break, %",
        "The game says only that every break leaves a scar. At 10 a unit is spent after about 16 "
        "breaks, and at 35 after 4.",
        rule="MUS-105",
        also=("MUS-09",),
        question="How much nerve does each break cost?",
        says="{}% of it",
        plausible=(10, 35),
        bounds=(0, 75),
    )
    melee_kills: float = assumed(
        1.2,
        "Mêlée kills a second, per 100 men",
        "For line infantry. The game says only that a mêlée costs both sides men and is over in "
        "seconds, which holds at half and at double.",
        rule="MUS-92",
        question="How deadly is a mêlée?",
        says="{:g} kills a second per 100 men",
        plausible=(0.6, 2.4),
        bounds=(0.1, 10),
    )
    horse_weight: float = assumed(
        HORSE_ON_FOOT,
        "Weight of horse on foot or guns",
        "The game says that only a square stops horse, but gives no figure. The range is our own "
        "judgement. The far smaller weight of horse on a square follows in proportion.",
        rule="MUS-92",
        question="How hard does horse hit foot and guns?",
        says="{:g} times its usual weight",
        plausible=(1.3, 3),
        bounds=(0.5, 6),
        applies=_horse_meets_foot_or_guns,
    )
    forming_seconds: int = assumed(
        8,
        "Seconds to change formation",
        "The game gives no time. A charge covers its last 100 paces in about 10 seconds, so we "
        "try a time on either side of that.",
        rule="MUS-90",
        question="How long does a change of formation take?",
        says="{} seconds",
        plausible=(4, 14),
        bounds=(2, 25),
        applies=_foot_may_change_formation,
    )
    advantages: int = assumed(
        100,
        "Experience and height, % of ours",
        "What experience and high ground do for fire and mêlée. The game says that both count, "
        "but not how much, so we try half and double.",
        rule="MUS-88",
        also=("MUS-100",),
        question="How much do experience and height count?",
        says="{}% of our bonuses",
        plausible=(50, 200),
        bounds=(0, 400),
        applies=_any_veterans_or_heights,
    )
    shelter: int = assumed(
        100,
        "Cover, % of ours",
        "For woods, corn, villages and breastworks, whose cover the game does not give. The range "
        "takes a village from 30%, below a hedge, to 70%.",
        rule="MUS-101",
        also=("MUS-26",),
        question="How well do woods, villages and works shelter?",
        says="{}% of our cover",
        plausible=(60, 140),
        bounds=(0, 180),
        applies=_any_guessed_cover,
    )
    road_pace: int = assumed(
        130,
        "Pace on a road, %",
        "Of the pace over open ground. The game has roads but gives no figure, and the range is "
        "our own judgement.",
        rule="MUS-134",
        question="How much quicker is a march by road?",
        says="{}% of the usual pace",
        plausible=(110, 150),
        bounds=(100, 200),
        applies=_any_roads,
    )
    charge_odds: float = assumed(
        2.0,
        "Odds for a bayonet charge",
        "The lead in men, mêlée and morale at which a commander sends a battalion in. Easy asks "
        "twice as much. The game gives no figure, and the range is our own judgement.",
        rule="MUS-95",
        also=("MUS-119",),
        question="At what odds does a commander charge?",
        says="{:g} to 1",
        plausible=(1.3, 3),
        bounds=(0.5, 10),
        applies=_commander_leads_foot,
    )
    clear_front: int = assumed(
        50,
        "Front clear of friends to fire, %",
        "The game does not say when friends in the way silence a unit. We ask for half of its "
        "front, and try a quarter and three quarters.",
        rule="MUS-145",
        question="How much of a front must be clear to fire?",
        says="{}% of it",
        plausible=(25, 75),
        bounds=(1, 100),
        applies=_friends_may_mask,
    )
    withdrawal_seconds: int = assumed(
        30,
        "Seconds to get away",
        "The game has no order to break off. We give the enemy time for a volley or two and a "
        "charge, and try half and double.",
        rule="MUS-125",
        question="How long can a retiring army be hurt?",
        says="{} seconds",
        plausible=(15, 60),
        bounds=(1, 300),
        applies=_anyone_breaks_off,
    )


def for_the_rules(assumptions: Assumptions) -> dict[str, float]:
    """The world's ASSUMED record. `shelter` goes into its table of terrains instead."""
    return {
        "musket_hits": assumptions.musket_hits / POINT_BLANK_HITS,
        "gun_hits": assumptions.gun_hits / 100,
        "loss_morale": 100 * 100 / assumptions.breaking_losses,
        "frights": assumptions.frights / 100,
        "recovery": 50 / assumptions.rally_seconds,
        "nerve_kept": (100 - assumptions.break_scar) / 100,
        "kill_chance": assumptions.melee_kills / 100,
        "horse_weight": assumptions.horse_weight / HORSE_ON_FOOT,
        "advantages": assumptions.advantages / 100,
        "clear_front": assumptions.clear_front / 100,
        "charge_odds": assumptions.charge_odds,
        "ranging": assumptions.ranging / 100,
        "road_pace": assumptions.road_pace / 100,
        "forming_time": assumptions.forming_seconds,
        "withdrawal_time": assumptions.withdrawal_seconds,
    }
