"""How safe each colony of a save is, all within a fixed amount of work."""

from collections.abc import Sequence
from dataclasses import dataclass

from battles.base.problems import Busy, Refusal
from battles.base.words import percent
from battles.builder.address import address_of
from battles.engine.document import Document
from battles.engine.drivers.calculator import MIN_TRIALS, Calculator
from battles.engine.game import Game
from battles.engine.kernel.score import Outcome
from battles.engine.scheduler.budget import metered
from battles.games import warmup
from battles.games.colonization.saves.public import Outlook
from battles.tables.battles import current_battle

PAGE_WORK = 600e6  # shared among all of the page's battles
MOST_WORK = 5e9  # since the fewest trials of many long wars can come to far more
FEW_TRIALS, MOST_TRIALS = 1_000, 2_500  # enough for ±3 and ±2 points
TOO_MANY = "There are too many heavy battles for one page. Open this one for its odds."


@dataclass(frozen=True)
class Chance:
    """That the defender is not beaten."""

    document: Document
    game: Game
    holds: float = 0.0
    margin: float = 0.0
    trials: int | None = None
    refused: str = ""

    @property
    def address(self) -> str:
        return address_of(self.game, self.document)

    @property
    def figure(self) -> str:
        return percent(self.holds, 0, exact=not self.trials)

    @property
    def falls(self) -> str:
        return percent(1 - self.holds, 0, exact=not self.trials)

    @property
    def favours(self) -> str:
        return "defender" if self.holds >= 0.5 else "attacker"

    @property
    def width(self) -> str:
        return f"{100 * self.holds:.1f}"

    @property
    def within(self) -> str:
        """How rough the figure is, where that matters."""
        if not self.trials or self.trials >= FEW_TRIALS:
            return ""
        return f"in {self.trials} fights" if self.figure[0] in "<>" else f"±{100 * self.margin:.0f}"

    @property
    def plan(self) -> str:
        assert self.game.invasion
        return self.game.invasion.clause(self.document["field"])


def chance_in(game: Game, document: Document, work: float = PAGE_WORK / 4) -> Chance:
    try:
        warmup.wait_for_battle(battle := current_battle(document))
        calculator = Calculator(battle, aftermath=False)
        summary = calculator.exact or calculator.sampler.summary(
            max(MIN_TRIALS, min(MOST_TRIALS, calculator.sampler.affordable(work)))
        )
    except Busy:
        raise
    except Refusal as refusal:
        return Chance(document, game, refused=refusal.problems[0].message)
    holds = 1 - float(summary.outcome[Outcome.ATTACKER])
    return Chance(document, game, holds, summary.margin, summary.trials)


def safety(game: Game, outlooks: Sequence[Outlook]) -> list[dict[str, Chance]]:
    """For each colony: against its nearest threat, and against the King on its better plan."""
    invasion = game.invasion
    assert invasion
    battles = sum(bool(o.threat) + len(invasion.plans) * bool(o.invasion) for o in outlooks)
    work = PAGE_WORK / max(1, battles)

    def on_better_plan(war: Document) -> Chance:
        plans = [war | {"field": war["field"] | {invasion.plan: plan}} for plan in (False, True)]
        return max((chance_in(game, plan, work) for plan in plans), key=lambda each: each.holds)

    rows = [_unanswered(game, outlook) for outlook in outlooks]
    with metered(MOST_WORK):
        for row in rows:
            if "threat" in row:
                row["threat"] = chance_in(game, row["threat"].document, work)
        for row in rows:
            if "king" in row:
                row["king"] = on_better_plan(row["king"].document)
    return rows


def _unanswered(game: Game, outlook: Outlook) -> dict[str, Chance]:
    battles = {"threat": outlook.threat and outlook.threat.battle, "king": outlook.invasion}
    return {key: Chance(each, game, refused=TOO_MANY) for key, each in battles.items() if each}
