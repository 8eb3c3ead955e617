"""Conquest: the speed of a war at its largest, the size of a save, and the commanders' balance."""

import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from battles.games.musket import GAME
from battles.games.musket.conquest import turn
from battles.games.musket.conquest.ai.country import reachable_place, towards
from battles.games.musket.conquest.economy.table import BUILDINGS, GOODS
from battles.games.musket.conquest.options import WarOptions
from battles.games.musket.conquest.warm_up import play_a_moment
from battles.games.musket.rules.state import MAX_A_SIDE
from tests.benchmarks.result import Result
from tests.benchmarks.war_record import play, save_size
from tests.support.conquest import company, endow, home

# The commanders were tuned on seeds under 1,000. A pairing meets each style twice from each end.
FIRST_SEED, WARS, EVEN_WARS = 1_800, 24, 10
CONTESTS = (("hard", "easy", 85), ("hard", "standard", 60), ("standard", "easy", 60))
LEVELS = ("easy", "standard", "hard")
# Too large for Hard to merge, so that the companies stay many.
BRIGADE = (*[("line", 110, 1)] * 4, ("cavalry", 55, 1), ("6-pounder", 52, 4))


def crowded_war():
    """Two Hard commanders late in a war, each with all the companies that a side may have."""
    options = WarOptions(style="lowlands", size="large", hamlets=12)
    war = turn.begin(options, 1, GAME.stock_units, None, ("hard", "hard"))
    war.world.record.time = 30 * 60
    for side in range(2):
        endow(war, side, food=1e5, coal=1e4)
        ours, theirs = home(war, side), home(war, 1 - side)
        for number in range(MAX_A_SIDE):
            rank, file = divmod(number, 15)
            place = towards(ours, theirs, 420 - 40 * rank, 40 * (file - 7))
            unit, men, guns = BRIGADE[number % len(BRIGADE)]
            company(war, reachable_place(war.theatre, place, ours), side, unit, men, guns)
            war.state.companies[-1].practice = 100
    return war


def speed():
    war, seconds, companies = crowded_war(), 0, 0
    play_a_moment()  # which may compile
    started = time.process_time()
    while not war.state.ending and seconds < 600:
        turn.advance(war)
        seconds, companies = seconds + 1, companies + len(war.state.powers[0].plan.details)
    times = seconds / (time.process_time() - started)
    yield Result("Conquest with 60 companies a side", times, "× real", 300, "higher")
    yield Result("  companies a side, over that fighting", companies / seconds, "", None)
    yield Result("  its save", save_size(war) / 1e6, "MB", 2)


def per_cent(items, test):
    return 100 * sum(map(test, items)) / len(items)


def has_a_winner(outcome):
    return outcome.winner is not None


def sides_of(wars, level):
    return [side for war in wars for side in war.sides if war.levels[side.side] == level]


def order_of_the_levels(contests, even):
    for (better, worse, target), wars in zip(CONTESTS, contests, strict=True):
        won = per_cent(
            wars, lambda o, level=better: has_a_winner(o) and o.levels[o.winner] == level
        )
        yield Result(f"{better.title()} beats {worse.title()}", won, "%", target, "higher")
    yield Result("Equals: wars with a winner", per_cent(even, has_a_winner), "%", 95, "higher")
    west = per_cent(list(filter(has_a_winner, even)), lambda outcome: outcome.winner == 0)
    yield Result(f"Equals: the west wins {west:.0f}%, off half by", abs(west - 50), "points", 20)


def endings(wars, even):
    def taken(some):
        return per_cent(list(filter(has_a_winner, some)), lambda war: war.ended_by == "village")

    ended = per_cent(wars, has_a_winner)
    yield Result(f"Of all {len(wars)}, won within 120 minutes", ended, "%", 95, "higher")
    yield Result("  of those, by taking the village", taken(wars), "%", 33.4, "higher")
    yield Result("    between equals", taken(even), "%", 33.4, "higher")
    yield Result("  the median war", median(war.minutes for war in wars), "minutes", 45)
    yield Result("    between equals", median(war.minutes for war in even), "minutes", None)
    yield Result("  the largest save", max(war.save for war in wars) / 1e6, "MB", 2)
    times = sum(war.minutes for war in wars) * 60 / sum(war.cpu for war in wars)
    yield Result("  their speed", times, "× real", None)


def housekeeping(wars):
    hard, easy = sides_of(wars, "hard"), sides_of(wars, "easy")
    rows = [row for row in BUILDINGS.stock_units.values() if row.kind not in ("given", "recruit")]
    built = {row.name: per_cent(hard, lambda side, r=row: r.slug in side.built) for row in rows}
    rarest = min(built, key=built.get)
    yield Result(f"Hard's wars with his rarest building: {rarest}", built[rarest], "%", 5, "higher")
    rifles = per_cent(hard, lambda side: "light" in side.raised)
    yield Result("  with light infantry", rifles, "%", 50, "higher")
    for good in GOODS:
        short = per_cent(wars, lambda war, g=good: any(s.was_short_of(g) for s in war.sides))
        yield Result(f"Wars in which a side runs short of {good}", short, "%", 25, "higher")
    for good in ("wood", "iron"):
        most = median(side.most[good] for war in wars for side in war.sides)
        yield Result(f"The most {good} in a side's store, the median", most, "", 750)
    hoarding = sum(side.hoarding for side in easy) / sum(side.looks for side in easy)
    yield Result("Easy's time with a hoard of gold", 100 * hoarding, "%", 10)
    alone = sum(side.alone for side in hard) / sum(side.advances for side in hard)
    yield Result("Hard's guns that advance with no foot ahead", 100 * alone, "%", 5)


def measure():
    yield from speed()
    pairs = [(better, worse) for better, worse, _ in CONTESTS for _ in range(WARS)]
    pairs += [(level, level) for level in LEVELS for _ in range(EVEN_WARS)]
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        wars = list(pool.map(play, range(FIRST_SEED, FIRST_SEED + len(pairs)), pairs))
    yield from judge(wars)


def judge(wars):
    contests = [wars[WARS * number :][:WARS] for number in range(len(CONTESTS))]
    even = wars[len(CONTESTS) * WARS :]
    yield from order_of_the_levels(contests, even)
    yield from endings(wars, even)
    yield from housekeeping(wars)
