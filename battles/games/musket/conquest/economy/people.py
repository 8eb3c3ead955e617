"""Hands, growth, unrest and weariness (MUS-74 to MUS-78, MUS-80)."""

from battles.games.musket.conquest.economy.realm import USUAL_TAX, Realm
from battles.games.musket.conquest.economy.table import Table
from battles.games.musket.conquest.economy.treasury import MINUTE

GROWTH, GROWTH_SHARE = 10, 0.06  # villagers a minute, and more for each that there is
MOST_EXTRA_GROWTH = 20  # per cent (MUS-78)
TAX_ON_GROWTH = 0.015  # for each point over the usual
HIGHEST_TAX = 80

# Unrest, a minute.
TOLERABLE_TAX = 45
TAX_UNREST = 0.003  # for each point over that
HUNGER_UNREST = 0.12
CALMING = 0.1  # the share of it that dies down
CONSCRIPT_UNREST = 0.005  # once, for each man taken from the works

DESERTION_OVER = 1 / 2
DESERTION = 0.03  # of the soldiers, a minute

# Weariness, which ends the war when it comes to the population cap.
DEAD_WEIGHT = 2
BURNED_WEIGHT = 10
STARVED_WEIGHT = 0.05  # for each minute of one man's hunger
ENEMYS_SHARE = 3 / 5
WEARINESS_WARNING = 0.75  # over which the player is warned


def assign_hands(realm: Realm, table: Table) -> None:
    """Shares the villagers among the buildings, oldest first (MUS-80).

    The village's own woodcutters come last, so that they never keep a hand from a farm.
    """
    free, (village, *others) = realm.villagers, realm.standing(table)
    for building, row in (*others, village):
        wanted = 0 if building.halted else row.hands
        building.hands = hands = wanted if wanted < free else free
        free -= hands


def housing(realm: Realm, table: Table, cap: int) -> int:
    return min(cap, sum([table[each.row].houses for each in realm.buildings if each.row]))


def growth(realm: Realm, table: Table) -> float:
    """Villagers a minute, while there is food and room."""
    extra = min(MOST_EXTRA_GROWTH, sum([table[b.row].growth for b in realm.buildings if b.row]))
    usual = (GROWTH + GROWTH_SHARE * realm.villagers) * (1 + extra / 100)
    return usual * growth_factor(realm.tax)


def growth_factor(tax: int) -> float:
    """What a tax multiplies growth by: 1 at the usual rate."""
    return max(0.0, 1 - TAX_ON_GROWTH * (tax - USUAL_TAX))


def tax_unrest(tax: int) -> float:
    """The unrest that a tax adds in a minute."""
    return TAX_UNREST * max(0, tax - TOLERABLE_TAX)


def grow(realm: Realm, table: Table, room: int) -> int:
    """One second of growth. Returns how many are born."""
    if realm.hunger or room <= 0:
        return 0
    realm.growing += growth(realm, table) / MINUTE
    born, realm.growing = min(room, int(realm.growing)), realm.growing % 1
    realm.villagers += born
    realm.census.born += born
    return born


def unrest_causes(realm: Realm, table: Table) -> dict[str, float]:
    """The change in unrest in a minute, by cause."""
    stirred = [row.unrest / 100 for _, row in realm.standing(table) if row.unrest]
    return {
        "hunger": HUNGER_UNREST * realm.hunger,
        "tax": tax_unrest(realm.tax),
        "crowding": sum(each for each in stirred if each > 0),
        "estates": sum(each for each in stirred if each < 0),
        "time": -CALMING * realm.unrest,
    }


def add_unrest(realm: Realm, by: float) -> None:
    realm.unrest = min(1.0, max(0.0, realm.unrest + by))


def deserters(realm: Realm, soldiers: int, night: bool) -> int:
    """MUS-74: how many would slip away in this second."""
    if not (night and realm.unrest > DESERTION_OVER):
        return 0
    count, realm.deserting = divmod(realm.deserting + DESERTION * soldiers / MINUTE, 1)
    return int(count)


def weariness(realm: Realm, enemy: Realm, cap: int) -> float:
    """How weary of the war the people are. At 1 they sue for peace (MUS-75)."""
    suffered = _harm(realm) + STARVED_WEIGHT * realm.starved
    return max(0.0, suffered - ENEMYS_SHARE * _harm(enemy)) / cap


def _harm(realm: Realm) -> float:
    return DEAD_WEIGHT * realm.census.dead + BURNED_WEIGHT * realm.burned
