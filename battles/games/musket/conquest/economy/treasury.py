"""Paying for things, and what comes in and goes out each second (MUS-76 to MUS-78)."""

import math

from battles.base.problems import Problem, Refusal
from battles.base.words import listed
from battles.games.musket.conquest.economy.realm import USUAL_TAX, Realm
from battles.games.musket.conquest.economy.table import GOODS, HAMLET, Goods, Row, Table

MINUTE = 60
RATION = 0.25  # food a head, a minute
FOOD_RESERVE = 100  # food that no market sells, besides
RESERVE_MINUTES = 4  # of everyone's rations
HOARD, HOARD_A_HEAD = 400, 3  # the gold that a people can hold before prices rise
INFLATION = 0.5  # for each such hoard again
MAX_PRICE_LEVEL = 3
RIOTS_OVER = 4 / 5  # of unrest (MUS-74)
RIOT_SHARE, RIOT_GOLD = 0.1, 20  # a minute
EPSILON = 1e-6


def hoard(realm: Realm) -> float:
    """The gold that can be held before prices rise."""
    return HOARD + HOARD_A_HEAD * realm.villagers


def price_level(realm: Realm) -> float:
    """The factor on gold prices (MUS-77), in hundredths so that a price shown can be paid."""
    excess = max(0.0, realm.stores["gold"] / hoard(realm) - 1)
    return min(MAX_PRICE_LEVEL, 1 + math.floor(100 * INFLATION * excess) / 100)


def price_of(realm: Realm, row: Row) -> Goods:
    price = row.cost
    if "gold" in price:
        price["gold"] *= price_level(realm)
    return price


def shortfall(realm: Realm, price: Goods, count: int = 1) -> str:
    """What the stores lack, such as “20 wood and 3 gold”, or nothing."""
    short = {good: count * cost - realm.stores[good] for good, cost in price.items()}
    lacking = [
        f"{math.ceil(gap - EPSILON):,} {good}" for good, gap in short.items() if gap > EPSILON
    ]
    return listed(lacking) if lacking else ""


def affordable(realm: Realm, price: Goods, most: int) -> int:
    """How many the stores pay for, up to `most`."""
    return int(
        min([most, *((realm.stores[good] + EPSILON) / cost for good, cost in price.items())])
    )


def pay(realm: Realm, row: Row, cause: str, count: int = 1) -> Goods:
    """Pays for all of them or refuses. Returns what each cost."""
    price = price_of(realm, row)
    if lacking := shortfall(realm, price, count):
        raise Refusal(Problem("", f"You are short of {lacking}."))
    for good, cost in price.items():
        realm.change_store(good, cause, -count * cost)
    return price


def refund(realm: Realm, paid: Goods, cause: str, count: int = 1) -> None:
    for good, cost in paid.items():
        realm.change_store(good, cause, count * cost)


def tax_income(realm: Realm, tax: int) -> float:
    """Gold a minute."""
    return realm.villagers * tax / USUAL_TAX


def update_stores(realm: Realm, table: Table, people: int, hamlets: int) -> None:
    """One second of output, tax, rations, trade and riots. `hamlets` are those that pay."""
    realm.rates = {good: {} for good in GOODS}
    made, wealth, markets = dict.fromkeys(GOODS, 0.0), 0.0, []
    for building, row in realm.standing(table):
        if building.hands and row.makes != "nothing":
            made[row.makes] += building.hands * row.output
        if not building.halted:
            wealth += row.pays
            if row.sells:
                markets.append(row)
    for good, amount in made.items():
        _flow(realm, good, "works", amount)
    _flow(realm, "gold", "wealth tax", wealth)
    _flow(realm, "gold", "tax", tax_income(realm, realm.tax))
    _flow(realm, "gold", "hamlets", hamlets * table[HAMLET].pays)
    _feed(realm, people)
    _trade(realm, markets, people)
    if realm.unrest > RIOTS_OVER:
        gold = realm.stores["gold"]
        _flow(realm, "gold", "riots", -min(gold * MINUTE, RIOT_GOLD + RIOT_SHARE * gold))


def _feed(realm: Realm, people: int) -> None:
    wanted = RATION * people
    eaten = min(wanted, realm.stores["food"] * MINUTE)
    _flow(realm, "food", "rations", -eaten)
    realm.hunger = 1 - eaten / wanted if eaten < wanted - EPSILON else 0.0
    realm.starved += realm.hunger * people / MINUTE


def _trade(realm: Realm, markets: list[Row], people: int) -> None:
    kept = FOOD_RESERVE + RESERVE_MINUTES * RATION * people
    for row in markets:
        sold = min(row.sells, max(0.0, realm.stores["food"] - kept) * MINUTE)
        _flow(realm, "food", "markets", -sold)
        _flow(realm, "gold", "markets", sold * row.price)


def _flow(realm: Realm, good: str, cause: str, a_minute: float) -> None:
    if a_minute:
        realm.change_store(good, cause, a_minute / MINUTE)
        realm.rates[good][cause] = realm.rates[good].get(cause, 0.0) + a_minute
