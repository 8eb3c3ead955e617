"""The hour and the weather, in a battle and in a war (MUS-38, MUS-39, MUS-130, MUS-131)."""

import numpy as np

from battles.engine.kernel.dice import roll
from battles.engine.kernel.jit import Record
from battles.engine.kernel.log import emit
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.jit import inlined, rule
from battles.games.musket.rules.state import NOBODY, Weather, Wind

DAY = 14 * 60  # seconds, by the game's clock
SPELL = DAY // 4  # seconds between draws of the weather
DAWN, DUSK = 5, 21  # the first hours of day and of night
MIST_FORMS, MIST_LIFTS = 6, 9  # o'clock
SHARES = 20
# Those shares by season, from spring, and then by Weather.
WEATHERS = np.array([[8, 5, 3, 1, 3], [12, 4, 1, 1, 2], [5, 5, 4, 2, 4], [4, 7, 3, 2, 4]])
WINDS = np.array([Wind.BREEZE, Wind.BREEZE, Wind.STILL, Wind.STRONG])


@rule
def is_night(hour: int) -> bool:
    return not DAWN <= hour < DUSK


@rule
def draw_spell(season: int, share: int, gust: int) -> tuple[int, int]:
    """The Weather and Wind for a draw below SHARES, and one that indexes WINDS."""
    weather = 0
    while share >= WEATHERS[season, weather]:
        share -= WEATHERS[season, weather]
        weather += 1
    if weather == Weather.STORM:
        return weather, Wind.STRONG.value
    return weather, Wind.STILL.value if weather == Weather.MIST else int(WINDS[gust])


@rule
def at_this_hour(drawn: int, hour: int) -> int:
    """Mist that was drawn lies only of a morning."""
    lifted = drawn == Weather.MIST and not MIST_FORMS <= hour < MIST_LIFTS
    return Weather.CLEAR.value if lifted else drawn


@rule
def set_sky(world: Record, hour: int, weather: int, wind: int) -> None:
    if is_night(hour) != world.night or weather != world.weather:
        world.stale = True  # what was out of sight may now be in it
        for index in range(world.count):
            world.bodies[index].looked_at = NOBODY
    world.hour, world.night, world.weather, world.wind = hour, is_night(hour), weather, wind


@inlined
def pass_time(world: Record, dice: Record, log: Record) -> None:
    """A battle's own clock. A war sets the sky between ticks instead."""
    strikes = world.hour_length > 0 and world.time % world.hour_length == 0
    turns = world.weather_changes and world.time % SPELL == 0
    if strikes or turns:
        _change_sky(world, (world.hour + 1) % 24 if strikes else world.hour, turns, dice, log)


@rule
def _change_sky(world: Record, hour: int, turns: bool, dice: Record, log: Record) -> None:
    weather, wind = world.weather, world.wind
    if turns:
        share = roll(dice, 0, SHARES - 1)
        weather, wind = draw_spell(world.season, share, roll(dice, 0, len(WINDS) - 1))
    if turns or (world.weather_changes and hour == MIST_LIFTS):
        weather = at_this_hour(weather, hour)
    if is_night(hour) != world.night:
        emit(log, Happening.LIGHT, NOBODY, NOBODY, 0.0 if world.night else 1.0, 0.0)
    if weather != world.weather:
        emit(log, Happening.WEATHER, NOBODY, NOBODY, float(weather), float(world.weather))
    set_sky(world, hour, weather, wind)
