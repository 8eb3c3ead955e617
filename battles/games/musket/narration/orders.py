"""A player's orders in words."""

import math
from collections.abc import Mapping
from typing import Any

from battles.base.words import number
from battles.engine.command import GIVE_UP, HAND_OVER
from battles.games.musket.narration.sentences import EventWriter, sentence

# From a bearing of 0, clockwise on the screen. The attacker comes from the west.
COMPASS = (
    *("east", "south-east", "south", "south-west"),
    *("west", "north-west", "north", "north-east"),
)
_PLAIN = {
    "hold": "hold",
    "dig-in": "dig in",
    "bombard": "bombard a point of ground",
    "clear-bombard": "fire at will",
    "cancel-lay": "fire at will",
}
_ENDINGS = {GIVE_UP: "gives up", HAND_OVER: "hands over to a commander"}


def compass_point(degrees: float) -> str:
    return COMPASS[round(degrees / 45) % len(COMPASS)]


def whereabouts(across: float, down: float) -> str:
    way = compass_point(math.degrees(math.atan2(down, across)))
    return f"{math.hypot(across, down):,.0f} paces to the {way}"


def worded(order: Mapping[str, Any], writer: EventWriter) -> str:
    if order["kind"] in _ENDINGS:
        player = f"{order['side']}’s player" if "side" in order else "player"
        return f"The {player} {_ENDINGS[order['kind']]}."
    bodies = writer.name(*order["bodies"])
    return sentence(f"orders for {bodies}: {_task(order, writer)}")


def _task(order: Mapping[str, Any], writer: EventWriter) -> str:
    enemy = writer.name(order["target"]) if "target" in order else "the nearest enemy"
    match order["kind"]:
        case "move":
            facing = f", and face {compass_point(order['facing'])}" if "facing" in order else ""
            return f"march to a new post{' at the double' if order['double'] else ''}{facing}"
        case "face":
            return f"face {compass_point(order['facing'])}"
        case "formation":
            wanted = order["formation"]
            return "take open order" if wanted == "open-order" else f"form {wanted}"
        case "fire" | "advance":
            return f"{order['kind']} on {enemy}"
        case "charge":
            return f"charge {enemy}"
        case "lay":
            return f"lay at {number(order['elevation'])}° with a {order['charge']:.0f}% charge"
    return _PLAIN[order["kind"]]
