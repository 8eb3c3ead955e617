"""Plays a war between commanders, and notes what the Conquest benchmark asks of each."""

import json
import time
from collections import Counter, deque
from typing import NamedTuple

from battles.games.musket import GAME
from battles.games.musket.conquest import snapshot, turn
from battles.games.musket.conquest.economy import treasury
from battles.games.musket.conquest.economy.table import GOODS
from battles.games.musket.conquest.options import WarOptions
from battles.games.musket.rules.state import Arm
from tests.support.conquest import home

STYLES = ("lowlands", "highlands", "riverlands", "pass", "forest", "random")
LIMIT, EVERY = 120 * 60, 10  # seconds
OPENING = 5 * 60  # in which everything is short
RECENTLY, SHORT_UNDER, SHORT_FOR = 5 * 60, 60, 60
AWAY, ESCORT, ABREAST = 200, 25, 40  # paces from home; men; paces


class Observer:
    """Looks at one side every `EVERY` seconds, and knows nothing of its commander's mind."""

    def __init__(self, side):
        self.side, self.looks, self.hoarding = side, 0, 0
        self.short, self.most, self.built = Counter(), dict.fromkeys(GOODS, 0.0), set()
        self.advances, self.alone, self.raised = 0, 0, {}
        self._spent, self._gaps = deque(maxlen=RECENTLY // EVERY + 1), {}

    def look(self, war):
        realm = war.realms[self.side]
        self.looks, self.raised = self.looks + 1, war.state.powers[self.side].raised
        self.hoarding += treasury.price_level(realm) > 1
        self.built |= {building.row for building in realm.buildings}
        self.most = {good: max(most, realm.stores[good]) for good, most in self.most.items()}
        self._look_at_the_stores(war, realm)
        self._look_at_the_guns(war)

    def _look_at_the_stores(self, war, realm):
        """A good is short while its store is under a minute of its recent use. Sales are no use."""
        books = {good: realm.books[good].items() for good in GOODS}
        spent = {g: -sum(n for why, n in books[g] if n < 0 and why != "markets") for g in GOODS}
        self._spent.append(spent)
        for good in GOODS if war.tick > OPENING else ():
            use = (spent[good] - self._spent[0][good]) / RECENTLY
            self.short[good] += EVERY * (realm.stores[good] < SHORT_UNDER * use)

    def _look_at_the_guns(self, war):
        """An advancing battery is alone if no company of foot is abreast of it or ahead."""
        ours = war.fighting(self.side)
        bodies = war.bodies[["index", "arm", "men"]][ours].tolist()
        out, left = war.gaps([home(war, self.side), home(war, 1 - self.side)], ours).tolist()
        troops = list(zip(bodies, out, left, strict=True))
        foot = [gap for (_, arm, men), _, gap in troops if arm == Arm.FOOT and men >= ESCORT]
        for (index, arm, _), away, gap in troops:
            if arm == Arm.GUNS and away > AWAY and gap < self._gaps.get(index, 0) - EVERY / 2:
                self.advances += 1
                self.alone += all(other > gap + ABREAST for other in foot)
            self._gaps[index] = gap

    def was_short_of(self, good):
        return self.short[good] >= SHORT_FOR


class Outcome(NamedTuple):
    levels: tuple[str, str]
    winner: int | None
    ended_by: str
    minutes: float
    save: int  # bytes
    sides: list[Observer]
    cpu: float  # seconds


def save_size(war):
    return len(json.dumps([snapshot.write_beginning(war), snapshot.write_progress(war)]))


def play(seed, levels):
    """The styles come round in turn, and the commanders change ends after each round."""
    round, style = divmod(seed, len(STYLES))
    levels = levels[::-1] if round % 2 else levels
    options = WarOptions(style=STYLES[style], seed=seed)
    war = turn.begin(options, seed, GAME.stock_units, None, levels)
    sides = [Observer(0), Observer(1)]
    started = time.process_time()
    while not war.state.ending and war.tick < LIMIT:
        turn.advance(war)
        for observer in sides if war.tick % EVERY == 0 else ():
            observer.look(war)
    winner, by = (war.state.ending.winner, war.state.ending.by) if war.state.ending else (None, "")
    cpu = time.process_time() - started
    return Outcome(levels, winner, by, war.tick / 60, save_size(war), sides, cpu)
