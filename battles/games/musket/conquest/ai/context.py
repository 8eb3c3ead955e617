"""What the AI makes of its briefing, and how its orders reach its companies."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from battles.games.musket.conquest.ai.character import CHARACTERS, PACES
from battles.games.musket.conquest.ai.country import reachable_place
from battles.games.musket.conquest.ai.plan import Assignment, Contact, Duty, Plan
from battles.games.musket.rules.state import MAX_A_SIDE, Arm, Form, Status
from battles.games.musket.units import MusketUnit
from battles.maps.geometry import distance
from battles.maps.model import Point

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Briefing, Troop

Give = Callable[[Mapping[str, Any]], list[str]]

REMEMBERED = 150  # seconds, for an enemy who has gone out of sight
A_GUN, A_HORSE = 45, 1.3  # in men on foot
A_MUSKET = 80  # paces of reach
SAME_PLACE, LEEWAY = 15, 0.25  # paces, or a share of the way still to go
REPEAT_AFTER = 60  # seconds, for a march that has not arrived
DRAGS_ON, FULL_EFFORT = 40, 60  # minutes, at the steady pace
MORE_AMBITION, MOST_GUNNERS, MOST_HORSE = 0.65, 0.2, 0.35
MOST_MARCHES = 8  # in one decision


class Context:
    """What the AI knows during one decision, and the means to give its orders."""

    def __init__(self, briefing: "Briefing", plan: Plan, give: Give) -> None:
        self.briefing, self.plan, self._give = briefing, plan, give
        self.tick, self.realm, self.table = briefing.tick, briefing.realm, briefing.table
        self.pace = PACES[briefing.options.pace]
        self.character = CHARACTERS[briefing.level or briefing.options.difficulty]
        homes = [(home.x, home.y) for home in briefing.theatre.homes]
        self.home, self.enemy_home = homes[briefing.side], homes[1 - briefing.side]
        self.hamlets = [(hamlet.x, hamlet.y) for hamlet in briefing.theatre.hamlets]
        self.enemies = [enemy for enemy in briefing.enemies if _can_fight(enemy)]
        self._free = {troop.id: troop for troop in briefing.troops if _can_fight(troop)}
        self._strengths = {t.id: self._strength_of(t) for t in (*briefing.troops, *self.enemies)}
        self._marches, self.has_regrouped = 0, False
        self._update_assignments()
        self._update_contacts()

    def _update_assignments(self) -> None:
        known = {assignment.id: assignment for assignment in self.plan.details}
        self.assignments = {t.id: known.get(t.id) or Assignment(t.id) for t in self.briefing.troops}
        self.plan.details = list(self.assignments.values())
        for troop in self.briefing.troops:
            if troop.status == Status.BROKEN:
                self.assign(troop, "rest")
                self.assignments[troop.id].order = ""

    def _update_contacts(self) -> None:
        seen = {enemy.id for enemy in self.briefing.enemies}
        self.plan.contacts = [
            *(Contact(e.id, *e.place, self.strength([e]), self.tick) for e in self.enemies),
            *(c for c in self.plan.contacts if c.id not in seen and self._is_fresh(c)),
        ]

    def _is_fresh(self, contact: Contact) -> bool:
        return self.tick - contact.seen_at < REMEMBERED

    def progress(self, minutes: float) -> float:
        """The war's age, as a share of so many minutes at the steady pace."""
        return self.tick / (60 * minutes * self.pace)

    @property
    def in_the_field(self) -> bool:
        return self.progress(self.character.takes_the_field) >= 1

    @property
    def storms_at(self) -> float:
        return 60 * self.character.storms * self.pace

    @property
    def is_storming(self) -> bool:
        return self.tick >= self.storms_at

    @property
    def ambition(self) -> float:
        """The population that he aims for."""
        share = min(1, self.character.ambition + MORE_AMBITION * self._overtime)
        return share * self.briefing.options.population_cap

    @property
    def gunners(self) -> float:
        """The share of his soldiers that he wants at the guns. Easy's would only stand idle."""
        first = self.character.gunners
        return first + (not self.character.piecemeal) * (MOST_GUNNERS - first) * self._overtime

    @property
    def horse(self) -> float:
        """The share of his soldiers that he wants on horseback."""
        first = self.character.horse
        return first + (MOST_HORSE - first) * self._overtime

    @property
    def _overtime(self) -> float:
        """How far the war has dragged on, from 0 to 1. Every level then makes a greater effort."""
        return min(1, max(0, (self.progress(1) - DRAGS_ON) / (FULL_EFFORT - DRAGS_ON)))

    @property
    def has_room(self) -> bool:
        """Whether he may raise another company, besides those in training."""
        drafts = sum(len(building.rolls) for building in self.realm.buildings)
        return len(self.briefing.troops) + drafts < MAX_A_SIDE

    @property
    def may_send_more(self) -> bool:
        return self._marches < MOST_MARCHES

    def on_duty(self, *duties: Duty) -> list["Troop"]:
        """The companies with these duties that can fight and have no order in this decision."""
        return [troop for id, troop in self._free.items() if self.assignments[id].duty in duties]

    def assign(self, troop: "Troop", duty: Duty) -> None:
        self.assignments[troop.id].duty = duty

    def strength(self, troops: Iterable["Troop"]) -> float:
        """Their fighting strength, roughly, in men of the line."""
        return sum([self._strengths[troop.id] for troop in troops])

    def _strength_of(self, troop: "Troop") -> float:
        unit = self.briefing.units[troop.unit]
        if unit.arm == "guns":
            return A_GUN * troop.guns
        return math.sqrt(unit.melee) * (A_HORSE if unit.arm == "horse" else 1) * troop.men

    def danger(self, place: Point, within: float) -> float:
        """The strength of the enemy who was lately seen there."""
        return sum(c.strength for c in self.plan.contacts if distance(c.place, place) <= within)

    def enemies_near(self, place: Point, within: float) -> list["Troop"]:
        (x, y), square = place, within * within
        return [
            enemy
            for enemy in self.enemies
            if (across := enemy.place[0] - x) * across + (down := enemy.place[1] - y) * down
            <= square
        ]

    def order(self, kind: str, **rest: Any) -> bool:
        return not self._give({"kind": kind, **rest})

    def regroup(self, kind: str, *troops: "Troop") -> None:
        for troop in troops:
            del self._free[troop.id]
        self.has_regrouped = self.order(kind, bodies=[troop.id for troop in troops])

    def send(self, troop: "Troop", kind: str, place: Point, facing: Point | None = None) -> None:
        """Orders it to `move`, `engage` or `guard`, looking towards `facing`."""
        if self._needs_giving(troop, kind, place):
            x, y = reachable_place(self.briefing.theatre, place, self.home)
            x_to, y_to = facing or self.enemy_home
            degrees = math.degrees(math.atan2(y_to - y, x_to - x))
            self.order(kind, bodies=[troop.id], x=x, y=y, facing=degrees)

    def torch(self, troop: "Troop", building: int, place: Point) -> None:
        if self._needs_giving(troop, "torch", place):
            self.order("torch", bodies=[troop.id], building=building)

    def charge(self, troop: "Troop", enemy: "Troop") -> None:
        if self._needs_giving(troop, "charge", enemy.place):
            self.order("charge", bodies=[troop.id], target=enemy.id)

    def _needs_giving(self, troop: "Troop", kind: str, place: Point) -> bool:
        """Whether the order needs giving. If so, the company is made ready for it."""
        self._free.pop(troop.id, None)
        if troop.engaged or self._marches >= MOST_MARCHES:
            return False
        assignment, led = self.assignments[troop.id], kind in ("engage", "guard")
        leeway = max(SAME_PLACE, LEEWAY * distance(troop.place, place))
        if assignment.order == kind and distance((assignment.x, assignment.y), place) <= leeway:
            there = distance(troop.place, place) <= SAME_PLACE
            if troop.mission if led else there or self.tick < assignment.given_at + REPEAT_AFTER:
                return False
        self._marches += 1
        assignment.order, (assignment.x, assignment.y), assignment.given_at = kind, place, self.tick
        if troop.arm == Arm.FOOT and not led and troop.form != Form.COLUMN:
            self.order("formation", bodies=[troop.id], formation="column")
        return True


def has_rifles(unit: MusketUnit) -> bool:
    return unit.arm == "foot" and unit.range > A_MUSKET


def _can_fight(troop: "Troop") -> bool:
    return troop.status < Status.BROKEN and troop.arm != Arm.TRAIN
