"""The hour and the weather, which follow from the seed and the clock alone (MUS-38, MUS-39)."""

from functools import lru_cache

from battles.games.musket.conquest.war import War
from battles.games.musket.rules.sky import (
    DAY,
    SHARES,
    SPELL,
    WINDS,
    at_this_hour,
    draw_spell,
    set_sky,
)
from battles.games.musket.rules.state import Weather, Wind
from battles.maps.generator.land import Dice
from battles.maps.model import SEASONS

FIRST_HOUR = 6  # so the first spell of each day begins with the morning


def time_of_day(tick: int) -> tuple[int, int, int]:
    """The day, counted from 1, with the hour and the minute."""
    days, minutes = divmod(FIRST_HOUR * 60 + tick * 24 * 60 // DAY, 24 * 60)
    return days + 1, *divmod(minutes, 60)


def update_sky(war: War) -> None:
    record, (_, hour, _) = war.world.record, time_of_day(war.tick)
    weather, wind = _spell(war.seed, war.options.season, war.tick // SPELL)
    weather = at_this_hour(weather, hour)
    if (hour, weather, wind) != (record["hour"], int(record["weather"]), int(record["wind"])):
        set_sky(record, hour, weather, wind)


@lru_cache(maxsize=64)
def _spell(seed: int, season: str, number: int) -> tuple[int, int]:
    if not number:
        return Weather.CLEAR, Wind.BREEZE
    dice = Dice("weather", seed, number)
    share = int(dice.between(0, SHARES))
    return draw_spell(SEASONS.index(season), share, dice.pick(range(len(WINDS))))
