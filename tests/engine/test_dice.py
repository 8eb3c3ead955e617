import math

import numba
import numpy as np
import pytest

from battles.engine.kernel.dice import hits, next_script, roll, seed_dice
from battles.engine.world import new_dice

DRAWS = 40_000


@numba.njit
def draw_hits(dice, attempts, probability):
    seed_dice(dice, 1)
    return np.array([hits(dice, attempts, probability) for _ in range(DRAWS)])


@pytest.mark.parametrize(("attempts", "chance"), [(1, 0.5), (60, 0.02), (600, 0.3), (10_000, 0.9)])
def test_hits_have_the_binomial_mean_and_variance(attempts, chance):
    drawn = draw_hits(new_dice(), attempts, chance)
    variance = attempts * chance * (1 - chance)
    assert drawn.mean() == pytest.approx(attempts * chance, abs=5 * math.sqrt(variance / DRAWS))
    assert drawn.var() == pytest.approx(variance, rel=0.05)


def test_scripted_dice_walk_every_branch_once():
    dice, walked, more = new_dice(scripted=True), {}, True
    while more:
        dice.asked, dice.weight = 0, 1
        attempts = roll(dice, 1, 2)
        successes = hits(dice, attempts, 0.25)
        walked[attempts, successes] = dice.weight
        more = next_script(dice)
    expected = {(1, 0): 3 / 8, (1, 1): 1 / 8, (2, 0): 9 / 32, (2, 1): 6 / 32, (2, 2): 1 / 32}
    assert walked == pytest.approx(expected)
