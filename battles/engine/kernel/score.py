"""The part of every world that the drivers read."""

from enum import IntEnum

import numpy as np

MAX_TALLIES = 8


class Outcome(IntEnum):
    ATTACKER = 0
    DEFENDER = 1
    DRAW = 2


# Rules only ever add to `rounds`, `work` and `tallies`, and never read them. That keeps clocks
# out of the exact driver's states, and lets it average them.
SCORE = np.dtype(
    [
        ("rounds", "f8"),
        ("work", "f8"),  # about a nanosecond each: budgets count this, never seconds
        ("tallies", "f8", (2, MAX_TALLIES)),  # by side, then as the game's `tallies` name them
        ("winner", "i4"),
        ("lost", "i4", 2),
    ],
    align=True,
)
SUMS = 2 + 2 * MAX_TALLIES  # the leading floats, which the drivers total as one vector
ROUNDS, WORK, FIRST_TALLY = 0, 1, 2
