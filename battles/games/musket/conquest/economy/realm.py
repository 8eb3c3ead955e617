"""What one side has. A save holds these fields by name, so a new one needs a default."""

from dataclasses import dataclass, field

from battles.games.musket.conquest.economy.table import GOODS, Goods, Row, Table

USUAL_TAX = 30  # MUS-77
Books = dict[str, dict[str, float]]  # by good, and then by what brought it or took it


@dataclass
class Draft:
    """Recruits of one kind who are on a building's rolls, and paid for."""

    unit: str
    count: int  # of men, guns or wagons
    crew: int  # men to each
    paid: Goods  # for each


@dataclass
class Building:
    id: int
    kind: str  # the row that it was built as
    x: float
    y: float
    row: str = ""  # what it is now; empty until it stands
    becoming: str = ""  # the row that is being built
    progress: float = 0  # seconds spent on that
    paid: Goods = field(default_factory=dict)  # for that
    hands: int = 0
    halted: bool = False  # by an enemy nearby (MUS-84)
    fire: int = 0  # seconds for which it has been put to the torch, or a village held
    rolls: list[Draft] = field(default_factory=list)
    training: float = 0  # seconds spent on the next recruit
    road: list[tuple[float, float]] = field(default_factory=list)  # towards the village


@dataclass
class Census:
    """Every way in which a side gains or loses people."""

    born: int = 0
    joined: int = 0  # prisoners marched home, drivers taken, and its own men freed
    dead: int = 0
    taken: int = 0
    fled: int = 0  # of companies that quit the field
    deserted: int = 0


@dataclass
class Realm:
    """One side's stores, people and buildings."""

    stores: Goods
    villagers: int
    buildings: list[Building]  # oldest first, which is the village
    tax: int = USUAL_TAX
    unrest: float = 0  # from 0 to 1
    hunger: float = 0  # the share of the people who go unfed
    growing: float = 0  # the part of a villager who is still to come
    deserting: float = 0  # likewise
    starved: float = 0  # minutes of hunger, over all the people
    burned: int = 0  # buildings
    census: Census = field(default_factory=Census)
    books: Books = field(default_factory=lambda: {good: {} for good in GOODS})  # all the war
    rates: Books = field(default_factory=lambda: {good: {} for good in GOODS})  # now, a minute

    @property
    def village(self) -> Building:
        return self.buildings[0]

    @property
    def recruits(self) -> int:
        return sum([draft.count * draft.crew for each in self.buildings for draft in each.rolls])

    @property
    def idlers(self) -> int:
        return self.villagers - sum(building.hands for building in self.buildings)

    def standing(self, table: Table) -> list[tuple[Building, Row]]:
        return [(building, table[building.row]) for building in self.buildings if building.row]

    def change_store(self, good: str, cause: str, amount: float) -> None:
        """Changes a store and enters it in the books. Nothing else changes one."""
        if amount:
            self.stores[good] = max(0.0, self.stores[good] + amount)  # a rounding may overdraw it
            self.books[good][cause] = self.books[good].get(cause, 0.0) + amount
