"""Some companies and an enemy in sight, as an ordinary battle on the war's map."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from battles.base.problems import Problem, Refusal
from battles.base.words import counted, listed
from battles.engine.document import MAX_NAME
from battles.games.musket.conquest.companies import roster
from battles.games.musket.conquest.turn import PLAYERS_OFFICERS
from battles.games.musket.conquest.war import War
from battles.games.musket.frames.sky import sky_over
from battles.games.musket.prepare import FATIGUE
from battles.games.musket.rules.state import MAX_DEPLOYED, Arm, Drill, Form, Status
from battles.games.musket.units import MAX_MEN
from battles.maps.model import write_map

IN_SUPPORT = 200  # enemies in sight so near to the chosen one fight beside it
TIME_LIMIT = 1_800
ASSUMED = (
    "Only enemies in sight are counted, and they are taken to be fresh, with full pouches and "
    "their officers. Nobody is reinforced, finds a refuge or has a breastwork."
)


def engagement(war: War, side: int, own: Sequence[int], target: int) -> dict[str, Any]:
    """A battle's document, in which this side attacks. It gives away nothing unseen."""
    ours, theirs = _opponents(war, side, own, target)
    sky = {key: value for key, value in sky_over(war.world).items() if key != "night"}
    return {
        "system": "musket",
        "title": f"An engagement in the war for {war.theatre.map.name}"[:MAX_NAME],
        "map": write_map(war.theatre.map),
        "attacker": _army(war, side, ours, known=True),
        "defender": _army(war, 1 - side, theirs, known=False),
        "field": sky | {"time_limit": TIME_LIMIT, "villages": False, "clock": "fast"},
    }


def with_direct_attack(document: dict[str, Any]) -> dict[str, Any]:
    """That battle with every attacker ordered straight at the enemy, whom officers may shun."""

    def at_them(stack: dict[str, Any]) -> dict[str, Any]:
        options = stack["options"] | {
            "order": "advance" if stack["options"]["rounds"] else "charge"
        }
        if "formation" in options:
            options["formation"] = "line" if options["rounds"] else "column"
        return stack | {"options": options}

    army = document["attacker"]
    stacks = list(map(at_them, army["stacks"]))
    return document | {"attacker": army | {"stacks": stacks, "options": {"commander": "orders"}}}


def name_opponents(war: War, side: int, own: Sequence[int], target: int) -> str:
    """A sentence that names everyone who is counted, on both sides."""
    entries, men = roster(war), war.bodies["men"].tolist()
    ours, theirs = (
        listed([f"{entries[i].label} ({counted(men[i], 'man', 'men')})" for i in indices])
        for indices in _opponents(war, side, own, target)
    )
    return f"Your {ours} against the enemy’s {theirs}"


def _opponents(war: War, side: int, own: Sequence[int], target: int) -> tuple[list[int], list[int]]:
    bodies, fighting = war.bodies, war.fighting(side)
    ours = [index for index in dict.fromkeys(own) if 0 <= index < len(bodies) and fighting[index]]
    if not ours:
        raise Refusal(Problem("bodies", "Select some of your own companies that can fight."))
    seen = war.fighting(1 - side) & bodies["seen"]
    if not (0 <= target < len(bodies) and seen[target]):
        raise Refusal(Problem("target", "Choose an enemy in sight that can still fight."))
    gaps = np.hypot(bodies["x"] - bodies["x"][target], bodies["y"] - bodies["y"][target])
    theirs = sorted(np.flatnonzero(seen & (gaps <= IN_SUPPORT)).tolist(), key=gaps.__getitem__)
    if max(len(ours), len(theirs)) > MAX_DEPLOYED:
        counts = f"this one would have {len(ours)} against {len(theirs)}"
        raise Refusal(Problem("bodies", f"A battle holds {MAX_DEPLOYED} a side, and {counts}."))
    return ours, theirs


def _army(war: War, side: int, indices: list[int], known: bool) -> dict[str, Any]:
    return {
        "name": "Your companies" if known else "The enemy",
        "stacks": [_stack(war, index, known) for index in indices],
        "options": {"commander": war.state.powers[side].commander or PLAYERS_OFFICERS},
    }


def _stack(war: War, index: int, known: bool) -> dict[str, Any]:
    body, unit = war.body(index), war.unit_of(index)
    options: dict[str, Any] = {
        "men": min(MAX_MEN, int(body.men)),
        "morale": int(np.clip(round(100 * body.morale / body.nerve), 0, 100)),
        "drill": _slug(Drill(body.drill)),
    }
    if body.arm == Arm.FOOT:
        options["formation"] = _slug(Form(body.form))
    if body.status == Status.CAMPED or body.form == Form.LIMBERED:
        options["state"] = "camped" if body.status == Status.CAMPED else "limbered"
    if known:
        options["fatigue"] = min(FATIGUE, key=lambda name: abs(FATIGUE[name] - body.fatigue))
        options |= {"rounds": math.ceil(body.rounds), "officer": bool(body.officer)}
    stats = {"nerve": int(np.clip(round(body.nerve), 1, 10_000)), "guns": int(body.guns)}
    facing = round(math.degrees(math.atan2(body.facing_x, -body.facing_y))) % 360
    return {
        "unit": unit.slug,
        "count": 1,
        "options": options,
        "stats": {name: value for name, value in stats.items() if value != getattr(unit, name)},
        "place": {"x": math.floor(body.x), "y": math.floor(body.y), "facing": facing},
    }


def _slug(value: Drill | Form) -> str:
    return value.name.lower().replace("_", "-")
