"""News of the light and the weather."""

from collections.abc import Iterable

from battles.engine.world import Event
from battles.games.musket.narration.sentences import GRAVE, NOTABLE, News
from battles.games.musket.rules.body import MIST_SIGHT
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import Weather

_LIGHTS = ("Day breaks.", "Night falls, and both sides see and hit less.")
_BEGINS = {
    Weather.CLEAR: "The sky clears.",
    Weather.CLOUD: "The sky clouds over.",
    Weather.RAIN: "Rain damps the powder and turns the ground to mud.",
    Weather.STORM: "A storm soaks the powder, and the mud is deep.",
    Weather.MIST: f"Mist hides all beyond {MIST_SIGHT:.0f} paces.",
}
_ENDS = {
    Weather.RAIN: "The rain stops.",
    Weather.STORM: "The storm passes.",
    Weather.MIST: "The mist lifts.",
}


def sky_news(events: Iterable[Event]) -> list[News]:
    news = []
    for at, (kind, _, _, now, before) in enumerate(events):
        if kind == Happening.LIGHT:
            news.append(News(_LIGHTS[int(now)], GRAVE, None, at))
        elif kind == Happening.WEATHER:
            news.append(News(_turn(Weather(int(before)), Weather(int(now))), NOTABLE, None, at))
    return news


def _turn(before: Weather, now: Weather) -> str:
    return _ENDS[before] if before in _ENDS and now not in _ENDS else _BEGINS[now]
