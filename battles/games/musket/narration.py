"""One fight as a story: how it starts, and how it ends."""

from collections.abc import Iterator

from battles.engine.play import Playing
from battles.engine.story import Piece, Step
from battles.games.musket.options import MusketBattle
from battles.games.musket.rules.state import Status
from battles.games.musket.units import glyph
from battles.games.musket.wording import wording


def narrate(battle: MusketBattle, playing: Playing) -> Iterator[Step]:
    words = wording(battle)
    yield Step(0, "Start", f"{words.summary}.", _pieces(battle, playing))
    playing.skip(battle.field.time_limit)
    outcome = words.outcomes[playing.world.record.score["winner"]]
    yield Step(playing.taken, "End", f"{outcome}.", _pieces(battle, playing))


def _pieces(battle: MusketBattle, playing: Playing) -> list[Piece]:
    stacks = [stack for side in battle.sides for stack in side.singly()]
    return [
        Piece(
            int(body.side),
            stack.unit.name,
            glyph(stack.unit),
            int(body.men),
            int(body.full),
            gone=bool(body.status == Status.GONE),
        )
        for stack, body in zip(stacks, playing.world.record.bodies, strict=False)
    ]
