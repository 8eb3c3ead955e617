"""The commander of a side that has no player."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from battles.games.musket.conquest.enemy.plan import Plan

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Briefing

Give = Callable[[Mapping[str, Any]], list[str]]


def think(briefing: "Briefing", plan: Plan, give: Give) -> None:
    """He knows only the briefing, and acts only by a player's orders."""
