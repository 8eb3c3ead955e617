"""What the AI builds, improves and pulls down. It judges each row of the table by its effects."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from battles.games.musket.conquest.ai.budget import Budget
from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.ai.country import nearest_cell, towards
from battles.games.musket.conquest.economy import people, treasury
from battles.games.musket.conquest.economy.buildings import MAX_BUILDINGS
from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.economy.table import Row

LOOKING_AHEAD = 2.5  # minutes of growth
WANTED_A_HEAD = {"food": 0.32, "wood": 0.45, "iron": 0.085, "coal": 0.031}  # a minute
MOST_WANTED = {"food": 300, "wood": 130, "iron": 44, "coal": 28}  # likewise
PLENTY = {"food": 300, "wood": 200, "iron": 220, "coal": 160}  # with which he adds no works
GLUT = {"wood": 400, "iron": 350, "coal": 300}  # with which he closes some
PEOPLE_FOR = {"foot": 0, "horse": 150, "guns": 200}  # before he builds for an arm
PEOPLE_FOR_LUXURIES = 260
FIRST_WOOD = 50  # a minute, which everything else waits on
MOST_OF_A_KIND = 6
SPARE_FOOD = 250
RICH = 0.8  # of the gold that raises prices
BEHIND = 25  # paces: he would rather build on the safe side of his village


class Project(NamedTuple):
    row: Row
    improving: Building | None = None


class Builder:
    """His building during one decision."""

    def __init__(self, context: Context, budget: Budget) -> None:
        self.context, self.budget, self.choices = context, budget, context.briefing.choices
        self.realm, self.people = context.realm, context.briefing.people

    def build(self, projects: Iterable[Project]) -> None:
        """Begins the first project that he can, and saves for those before it."""
        context = self.context
        if context.tick < context.plan.build_at:
            return
        for project in projects:
            if not self.budget.affords(project.row):
                self.budget.save_for(project.row)
            elif self._begin(project):
                context.plan.build_at = context.tick + context.character.builds_every
                return

    def necessities(self) -> Iterator[Project]:
        for good in ("wood", "food"):
            if not self._output[good]:
                yield from self._more_output(good)
        if self._output["wood"] < FIRST_WOOD:
            yield from self._more_output("wood")
        if self._output["food"] < treasury.RATION * self._expected:
            yield from self._more_output("food")
        yield from self._for_an_arm("foot")
        yield from self._houses()
        yield from self._more_output("wood")
        if not self._output["iron"]:
            yield from self._more_output("iron")
        if self.realm.stores["coal"] < PLENTY["coal"] / 5:
            yield from self._more_output("coal")

    def comforts(self) -> Iterator[Project]:
        yield from self._for_an_arm("horse")
        yield from self._more_output("iron")
        yield from self._for_an_arm("guns")
        yield from self._more_output("food")
        if self.people >= PEOPLE_FOR["guns"]:
            yield from self._more_output("coal")
        if self.people >= PEOPLE_FOR_LUXURIES or self._is_rich:
            yield from self._luxuries()

    def close_works(self) -> None:
        """Once a minute, pulls down the least of the works whose good is piling up."""
        for good, glut in GLUT.items() if self.context.tick % treasury.MINUTE == 0 else ():
            yields = self.choices.yields[good]
            if self.realm.stores[good] > glut and (
                works := [b for b in self.realm.buildings[1:] if b.row in yields and not b.fire]
            ):
                least = min(works, key=lambda building: yields[building.row])
                self.context.order("pull-down", building=least.id)

    def _begin(self, project: Project) -> bool:
        context, slug = self.context, project.row.slug
        if project.improving:
            return context.order("improve", building=project.improving.id)
        if len(self.realm.buildings) >= MAX_BUILDINGS:
            return False
        briefing, wanted = context.briefing, towards(context.home, context.enemy_home, -BEHIND)
        free = briefing.sites(slug).cells == 0
        site = nearest_cell(briefing.theatre, free, wanted, east=bool(briefing.side))
        return site is not None and context.order("build", what=slug, x=site[0], y=site[1])

    @cached_property
    def _planned(self) -> list[Row]:
        """Each of his buildings, as it will be."""
        return [self.context.table[each.becoming or each.row] for each in self.realm.buildings]

    @cached_property
    def _have(self) -> set[str]:
        """Those rows, and each that they improve on."""
        return {slug for row in self._planned for slug in self.choices.lineage[row.slug]}

    @cached_property
    def _improvements(self) -> list[Project]:
        idle = [each for each in self.realm.buildings if not each.becoming and not each.halted]
        return [Project(row, each) for each in idle if (row := self.choices.improvement[each.row])]

    @cached_property
    def _expected(self) -> float:
        coming = LOOKING_AHEAD * people.growth(self.realm, self.context.table)
        return max(self.people, min(self.people + coming, self.context.ambition))

    @cached_property
    def _output(self) -> dict[str, float]:
        """What his buildings will make in a minute, leaving out the village's own."""
        output = dict.fromkeys((*PLENTY, "nothing"), 0.0)
        for row in self._planned[1:]:
            output[row.makes] += row.hands * row.output
        return output

    @cached_property
    def _is_rich(self) -> bool:
        """Whether his gold will soon raise prices, unless he finds dearer things to buy."""
        return self.realm.stores["gold"] > RICH * treasury.hoard(self.realm)

    def _count(self, row: Row) -> int:
        return [building.kind for building in self.realm.buildings].count(row.slug)

    def _more_output(self, good: str) -> Iterator[Project]:
        """A project for a good that is short. Improving comes first: it takes fewer hands."""
        wanted = min(MOST_WANTED[good], WANTED_A_HEAD[good] * self._expected)
        output, plenty = self._output[good], self.realm.stores[good] > PLENTY[good]
        if output >= max(wanted, FIRST_WOOD * (good == "wood")):
            return
        if plenty and not (good == "wood" and self.people < PEOPLE_FOR["horse"]):
            return
        yields = self.choices.yields[good]
        better = [
            project
            for project in self._improvements
            if yields.get(project.row.slug, 0) > yields.get(project.row.at, 0)
        ]
        new = [
            Project(row)
            for row in self.choices.buildings
            if yields.get(row.slug) and self._count(row) < MOST_OF_A_KIND
        ]
        for projects in (better, new):
            if possible := [each for each in projects if self.budget.within_reach(each.row)]:
                yield max(possible, key=lambda each: _value(yields[each.row.slug], each.row))
                return

    def _houses(self) -> Iterator[Project]:
        """A house, if he lacks room: one that adds to growth while any can, else the cheapest."""
        housing = sum([row.houses for row in self._planned])
        wanted = self.context.ambition - housing
        if wanted <= 0 or housing >= self._expected:
            return
        rows = [r for r in self.choices.buildings if r.houses and self.budget.within_reach(r)]
        growing = sum(row.growth for row in self._planned) < people.MOST_EXTRA_GROWTH
        if rows := [row for row in rows if row.growth and growing] or rows:
            yield Project(max(rows, key=lambda row: _value(min(wanted, row.houses), row)))

    def _for_an_arm(self, arm: str) -> Iterator[Project]:
        """The next project towards enlisting that arm, unless he can already."""
        places = self.choices.places_for[arm]
        if self.people < PEOPLE_FOR[arm] or not places or self._have.intersection(places):
            return
        steps = min((self.choices.lineage[place] for place in places), key=len)
        if steps[-1] not in self._have:
            yield Project(self.context.table[steps[-1]])
        yield from (project for project in self._improvements if project.row.slug in steps)

    def _luxuries(self) -> Iterator[Project]:
        character, places = self.context.character, self.choices.places_for
        for row in self.choices.buildings:
            if row.slug in places["foot"] and 0 < self._count(row) < character.barracks:
                yield Project(row)
        if not character.piecemeal or self._is_rich:
            schools = {*places["foot"], *places["horse"]} - self._have
            yield from (project for project in self._improvements if project.row.slug in schools)
        if character.thrifty:
            lacking = [row for row in self.choices.buildings if row.slug not in self._have]
            yield from (Project(row) for row in lacking if self._brings_gold(row))

    def _brings_gold(self, row: Row) -> bool:
        return bool(
            row.pays or (row.sells and row.price and self.realm.stores["food"] > SPARE_FOOD)
        )


def _value(gain: float, row: Row) -> float:
    return gain / (1 + sum(row.cost.values()))
