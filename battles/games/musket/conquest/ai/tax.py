"""The AI's tax: more when there is no room to grow, and less as the treasury fills."""

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.conquest.economy import people, treasury
from battles.games.musket.conquest.economy.realm import USUAL_TAX

LOW_TAX = 10
RICH = 0.8  # of the gold that raises prices
RESTLESS = 0.35


def set_the_tax(context: Context) -> None:
    realm, rate = context.realm, USUAL_TAX
    housing = people.housing(realm, context.table, context.briefing.options.population_cap)
    wealth = realm.stores["gold"] / treasury.hoard(realm)
    if wealth > context.character.keeps:
        rate = 0
    elif wealth > RICH:
        rate = LOW_TAX
    elif context.briefing.people >= housing and realm.unrest < RESTLESS:
        rate = people.TOLERABLE_TAX
    if rate != realm.tax:
        context.order("tax", rate=rate)
