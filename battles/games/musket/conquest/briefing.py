"""All that a commander is told, which is no more than a player's page shows."""

from dataclasses import dataclass

import numpy as np

from battles.games.musket.conquest.sites import Sites, sites_for
from battles.games.musket.conquest.war import War
from battles.games.musket.rules.state import Arm, Drill, Form, Status
from battles.maps.generator.land import Dice
from battles.maps.model import Point


@dataclass(slots=True, eq=False)
class Troop:
    """A body as a commander sees it. The last five fields are None for an enemy's."""

    id: int
    unit: str
    arm: Arm
    status: Status
    drill: Drill
    place: Point
    men: int
    guns: int
    morale: float  # as a share of its nerve
    engaged: bool
    form: Form | None = None  # that it has been told to take
    rounds: float | None = None  # as a share of a full issue
    fatigue: float | None = None
    prisoners: int | None = None
    mission: Point | None = None  # where it was told to engage or guard


class Briefing:
    def __init__(self, war: War, side: int) -> None:
        power = war.state.powers[side]
        self._war, self.side, self.tick = war, side, war.tick
        self.level, self.options = power.commander, war.options
        self.theatre, self.table, self.units = war.theatre, war.table, war.units
        self.choices = war.choices
        self.realm, self.people = power.realm, war.people(side)
        self.hamlets, self.sightings = war.state.hamlets, power.sightings
        self.night = bool(war.world.record["night"])
        self.troops = _troops(war, war.present(side), own=True)
        self.enemies = _troops(war, war.present(1 - side) & war.bodies["seen"], own=False)

    def sites(self, slug: str) -> Sites:
        return sites_for(self._war, self.side, self.table[slug])

    def dice(self) -> Dice:
        """Dice for his choices, which are the same whenever this second of this war is played."""
        return Dice("commander", self._war.seed, self.side, self.tick)


_COLUMNS = (
    *("index", "arm", "status", "drill", "wanted_form", "x", "y", "men", "guns", "morale", "nerve"),
    *("engaged", "rounds", "full_rounds", "fatigue", "detached", "mission_x", "mission_y"),
)
# By value, which is quicker than calling the enum.
_ARMS, _STATUSES = {each.value: each for each in Arm}, {each.value: each for each in Status}
_DRILLS, _FORMS = {each.value: each for each in Drill}, {each.value: each for each in Form}


def _troops(war: War, chosen: np.ndarray, own: bool) -> list[Troop]:
    bodies, troops = war.bodies, []
    for row in zip(*[bodies[name][chosen].tolist() for name in _COLUMNS], strict=True):
        index, arm, status, drill, form, x, y, men, guns, morale, nerve, engaged = row[:12]
        company = war.state.companies[index]
        kinds = company.unit, _ARMS[arm], _STATUSES[status], _DRILLS[drill]
        troop = Troop(index, *kinds, (x, y), men, guns, morale / nerve, engaged)
        if own:
            rounds, full_rounds, troop.fatigue, detached = row[12:16]
            troop.form = _FORMS[form]
            troop.rounds = rounds / full_rounds if full_rounds else 1
            troop.prisoners, troop.mission = company.prisoners, row[16:] if detached else None
        troops.append(troop)
    return troops
