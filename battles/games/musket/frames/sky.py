"""The hour and the weather as a page is told them."""

from typing import Any

from battles.engine.world import World
from battles.games.musket.rules.state import Weather, Wind


def sky_over(world: World) -> dict[str, Any]:
    record = world.record
    return {
        "hour": int(record.hour),
        "night": bool(record.night),
        "weather": Weather(record.weather).name.lower(),
        "wind": Wind(record.wind).name.lower(),
    }


def running_sky(world: World) -> dict[str, Any]:
    """With the seconds in an hour, from which a page tells the minute."""
    return sky_over(world) | {"hourLength": int(world.record.hour_length)}
