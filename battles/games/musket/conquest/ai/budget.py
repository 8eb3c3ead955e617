"""Spending in order of need: what cannot be paid for yet is saved for."""

import math

from battles.games.musket.conquest.economy.realm import Realm
from battles.games.musket.conquest.economy.table import GOODS, Row
from battles.games.musket.conquest.economy.treasury import price_of

WORTH_WAITING = 4  # minutes


class Budget:
    """The stores during one decision, less what is set aside for more urgent things."""

    def __init__(self, realm: Realm) -> None:
        self._realm = realm
        self._set_aside = dict.fromkeys(GOODS, 0.0)
        self._income = {good: max(0.0, math.fsum(realm.rates[good].values())) for good in GOODS}

    def affords(self, row: Row, count: int = 1) -> bool:
        price = price_of(self._realm, row)
        return all(count * cost <= self._spare(good) for good, cost in price.items())

    def within_reach(self, row: Row, count: int = 1) -> bool:
        """Whether a short wait would pay for it."""
        return all(
            count * cost <= self._realm.stores[good] + WORTH_WAITING * self._income[good]
            for good, cost in price_of(self._realm, row).items()
        )

    def save_for(self, row: Row, count: int = 1) -> None:
        if self.within_reach(row, count):
            for good, cost in price_of(self._realm, row).items():
                self._set_aside[good] += count * cost

    def _spare(self, good: str) -> float:
        return self._realm.stores[good] - self._set_aside[good]
