"""The AI commander of a side that has no player."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai import quarters
from battles.games.musket.conquest.ai.budget import Budget
from battles.games.musket.conquest.ai.building import Builder
from battles.games.musket.conquest.ai.context import Context, Give
from battles.games.musket.conquest.ai.defence import defend
from battles.games.musket.conquest.ai.expeditions import lead_expedition
from battles.games.musket.conquest.ai.garrisons import garrison, keep_watch
from battles.games.musket.conquest.ai.plan import Plan
from battles.games.musket.conquest.ai.pursuit import pursue
from battles.games.musket.conquest.ai.raids import raid
from battles.games.musket.conquest.ai.recruiting import recruit
from battles.games.musket.conquest.ai.rides import ride
from battles.games.musket.conquest.ai.tax import set_the_tax

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Briefing


def decide(briefing: "Briefing", plan: Plan, give: Give) -> None:
    """One decision, from the briefing alone and by a player's orders alone.

    The earlier steps have the first pick of companies and goods.
    """
    context = Context(briefing, plan, give)
    quarters.review(context)
    pursue(context)
    defend(context)
    ride(context)
    keep_watch(context)
    garrison(context)
    quarters.split_or_merge(context)
    raid(context)
    lead_expedition(context)
    quarters.station(context)
    budget = Budget(context.realm)
    builder = Builder(context, budget)
    set_the_tax(context)
    builder.close_works()
    builder.build(builder.necessities())
    recruit(context, budget)
    builder.build(builder.comforts())
