"""Questions about a battle: answered at once if they are light, and otherwise as jobs."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import Any, Protocol

from battles import jobs
from battles.analysis.assumption_range import AssumptionRange
from battles.analysis.best_order import BestOrder
from battles.analysis.cheapest import Cheapest
from battles.analysis.compare import Comparison
from battles.analysis.counter import Counter
from battles.analysis.holding import Holding
from battles.analysis.measuring import Report
from battles.analysis.standing import Standing
from battles.analysis.sweep import Sweep
from battles.analysis.what_if import WhatIf
from battles.engine.battle import AnyBattle
from battles.engine.document import Document, read_battle, write_battle
from battles.engine.scheduler.budget import budget, metered
from battles.games import game_named, warmup
from battles.models import Job
from battles.tables.pinned import pinned, pinned_units

JOB_KIND = "question"
JOB_WORK = 200e9


class Question(Protocol):
    @property
    def direct_work(self) -> float:
        """The most that it may take without a job."""

    @property
    def long(self) -> bool: ...

    def answer(self, report: Report = ...) -> dict[str, Any]: ...


QUESTIONS: dict[str, Callable[..., Question]] = {
    "cheapest": Cheapest,
    "counter": Counter,
    "best-order": BestOrder,
    "what-if": WhatIf,
    "assumptions": AssumptionRange,
    "sweep": Sweep,
    "chain": Standing,
    "invasion": Holding,
    "compare": lambda *battles: Comparison(battles),
}


def ask(
    name: str, battles: Sequence[AnyBattle], owner: str = "", job_id: str = "", **terms: Any
) -> dict[str, Any] | Job:
    """`job_id` names an earlier job, which serves only if it was asked the very same.

    That includes the unit table and the rules, so an answer never outlives an edit of either.
    """
    for battle in battles:
        warmup.wait_for_battle(battle)
    earlier = Job.objects.filter(id=job_id, kind=JOB_KIND).first() if job_id.isalnum() else None
    if earlier and earlier.payload == _payload(name, battles, terms):
        return earlier
    question = QUESTIONS[name](*battles, **terms)
    if not question.long:
        with metered(question.direct_work):  # if it proves heavier than it looked, it is a job
            return question.answer()
    return jobs.start(JOB_KIND, _payload(name, battles, terms), owner)


def _payload(name: str, battles: Sequence[AnyBattle], terms: dict[str, Any]) -> dict[str, Any]:
    return {
        "name": name,
        "battles": list(map(write_battle, battles)),
        "tables": [pinned(battle.game, battle.units) for battle in battles],
        "terms": terms,
    }


@jobs.handler(JOB_KIND)
@budget(JOB_WORK, "This question takes more work than Sandtable allows. Use fewer units.")
def answer_later(payload: Any, report: jobs.Report) -> dict[str, Any]:
    asked = zip_longest(payload["battles"], payload.get("tables", ()), fillvalue=dict[str, Any]())
    battles = [_as_asked(document, pin) for document, pin in asked]
    for battle in battles:
        warmup.wait_for_battle(battle)
    return QUESTIONS[payload["name"]](*battles, **payload["terms"]).answer(report)


def _as_asked(document: Document, pin: dict[str, Any]) -> AnyBattle:
    game = game_named(document["system"])
    # It was checked when it was asked, and a side whose army is sought is empty.
    battle, _ = read_battle(document, game, pinned_units(game, pin))
    return replace(battle, carried=document.get("units"))  # which the pinned rows already hold
