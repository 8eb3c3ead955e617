"""The AI's garrisons: in the hamlets on its own side, or for Easy in all (MUS-48, MUS-73)."""

from typing import TYPE_CHECKING

from battles.games.musket.conquest.ai.context import Context
from battles.games.musket.rules.state import Arm
from battles.maps.geometry import distance

if TYPE_CHECKING:
    from battles.games.musket.conquest.briefing import Troop

PICKET = 15  # men
OWN_SIDE = 20  # paces nearer to him than to the enemy
MOST_IN_GARRISON = 0.3  # of his foot, once he has an army to think of
EASYS_MOST = 0.8  # until he makes for the village
AROUND = 160


def keep_watch(context: Context) -> None:
    """A picket stays in his village, or a few riders could take it while the army is out."""
    if context.character.piecemeal or not context.in_the_field:
        return
    kept = any(assignment.duty == "watch" for assignment in context.plan.details)
    if not kept and (troop := _weakest_at_home(context)) and not _split_up(context, troop):
        context.assign(troop, "watch")
    for troop in context.on_duty("watch"):
        context.send(troop, "guard", context.home)


def garrison(context: Context) -> None:
    wanted = _wanted(context)
    for troop in context.on_duty("garrison"):
        needed = (
            context.character.piecemeal
            and context.is_storming
            and _spare_men(context) <= -troop.men
        )
        if (number := context.assignments[troop.id].hamlet) in wanted and not needed:
            context.send(troop, "guard", context.hamlets[number])
        else:
            context.assign(troop, "home")
    manned = {
        assignment.hamlet for assignment in context.plan.details if assignment.duty == "garrison"
    }
    empty = [number for number in wanted if number not in manned]
    if empty and (_spare_men(context) > 0 or not context.in_the_field):
        _send_garrison(context, empty)


def _wanted(context: Context) -> list[int]:
    """The hamlets that he wants to hold, nearest first."""
    everywhere = context.character.piecemeal and context.in_the_field
    return [
        number
        for number, place in sorted(
            enumerate(context.hamlets), key=lambda hamlet: distance(hamlet[1], context.home)
        )
        if everywhere
        or distance(place, context.home) + OWN_SIDE < distance(place, context.enemy_home)
    ]


def _spare_men(context: Context) -> float:
    """How many more men he can spare for garrisons."""
    foot = [troop for troop in context.briefing.troops if troop.arm == Arm.FOOT]
    posted = sum(troop.men for troop in foot if context.assignments[troop.id].duty == "garrison")
    most = (
        EASYS_MOST if context.character.piecemeal and not context.is_storming else MOST_IN_GARRISON
    )
    return most * sum(troop.men for troop in foot) - posted


def _send_garrison(context: Context, empty: list[int]) -> None:
    if not (troop := _weakest_at_home(context)):
        return
    open_to_it = [n for n in empty if context.danger(context.hamlets[n], AROUND) <= troop.men]
    if open_to_it and not _split_up(context, troop):
        context.assign(troop, "garrison")
        context.assignments[troop.id].hamlet = open_to_it[0]
        context.send(troop, "guard", context.hamlets[open_to_it[0]])


def _weakest_at_home(context: Context) -> "Troop | None":
    spare = [t for t in context.on_duty("home") if t.arm == Arm.FOOT and not t.engaged]
    return min(spare, key=lambda troop: context.strength([troop]), default=None)


def _split_up(context: Context, troop: "Troop") -> bool:
    """Splits a company that is too large for a picket, and says whether it was."""
    if too_large := troop.men >= 2 * PICKET and context.has_room:
        context.regroup("split", troop)
    return too_large
