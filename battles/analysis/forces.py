"""The forces that can be raised from an attacker's stacks, and what each costs."""

import heapq
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from battles.analysis.variants import with_stacks
from battles.engine.battle import ATTACKER, AnyBattle

Mix = tuple[int, ...]  # a count for each stack
Force = tuple[tuple[int, int], ...]  # in order of attack: a stack's index and its count
MOST_PERMUTED = 4  # stacks


class Forces:
    def __init__(self, battle: AnyBattle, limits: Sequence[int], reorder: bool) -> None:
        self.battle, self.limits = battle, tuple(limits)
        self.reorder = reorder and battle.game.attacks_in_order
        price, stacks = battle.game.price, battle.attacker.stacks
        prices = [(price and price.of(stack)) or 0 for stack in stacks]
        priced = all(each for each, limit in zip(prices, limits, strict=True) if limit)
        self.currency = price.currency if price and priced else None
        self.prices = [each or 1 for each in prices] if priced else [1] * len(stacks)

    @property
    def mixes(self) -> int:
        return math.prod(limit + 1 for limit in self.limits) - 1

    def cost(self, mix: Mix) -> float:
        return round(sum(map(math.prod, zip(mix, self.prices, strict=True))), 6)

    def mix_of(self, force: Force) -> Mix:
        counts = dict(force)
        return tuple(counts.get(index, 0) for index in range(len(self.limits)))

    def orders(self, mix: Mix) -> list[Force]:
        """The listed order comes first. Of many stacks, each is only tried at the head."""
        listed = tuple((index, count) for index, count in enumerate(mix) if count)
        if not self.reorder:
            return [listed]
        if len(listed) <= MOST_PERMUTED:
            return list(itertools.permutations(listed))
        return [(first, *(rest for rest in listed if rest != first)) for first in listed]

    def rising(self) -> Iterator[Mix]:
        """Every mix, cheapest first."""
        queue: list[tuple[float, Mix, int]] = [(0, (0,) * len(self.limits), 0)]
        while queue:
            _, mix, last = heapq.heappop(queue)
            if any(mix):
                yield mix
            for index in range(last, len(mix)):
                if mix[index] < self.limits[index]:
                    more = with_count(mix, index, mix[index] + 1)
                    heapq.heappush(queue, (self.cost(more), more, index))

    def filled(self, ceiling: float, start: Mix = ()) -> Iterator[Mix]:
        """The mixes that cost less than `ceiling`, and have room for no more of the last stack."""
        index = len(start)
        if index == len(self.limits):
            yield start
            return
        for count in range(self.limits[index], -1, -1):
            if self.cost((*start, count) + (0,) * (len(self.limits) - index - 1)) < ceiling:
                yield from self.filled(ceiling, (*start, count))
                if index == len(self.limits) - 1:
                    return

    def has_room(self, mix: Mix, ceiling: float) -> bool:
        spare = (i for i, limit in enumerate(self.limits) if mix[i] < limit)
        return any(self.cost(with_count(mix, i, mix[i] + 1)) < ceiling for i in spare)


def with_count(mix: Mix, index: int, count: int) -> Mix:
    return (*mix[:index], count, *mix[index + 1 :])


def battle_with(battle: AnyBattle, force: Sequence[Sequence[int]]) -> AnyBattle:
    stacks = [replace(battle.attacker.stacks[index], count=count) for index, count in force]
    return with_stacks(battle, ATTACKER, stacks)
