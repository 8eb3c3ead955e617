"""What a game supplies if its model can be fitted to duels that players saw."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from battles.engine.summary import Floats


@dataclass(frozen=True, kw_only=True)
class Calibration:
    option: str  # the field option that is fitted; every whole number within its bounds is tried
    # The attacker's chance from attack ÷ defence, the option's value and the hit points. The
    # arrays broadcast, and the inverse ratio must give the chance of losing.
    win_chance: Callable[[Floats, Floats, int], Floats]
    hit_points: range
    usual_hit_points: int
    widest_ratio: int  # duels more lopsided than this are set aside, as are even ones

    invitation: str  # the link beside the odds
    intro: str
    why_set_aside: str
    advice: Sequence[str]
    sample: str  # made-up results that show the format
