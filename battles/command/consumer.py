"""The socket on which players command a fight. docs/reference/sockets.md has the messages."""

from typing import Any

from battles.base.problems import Problem, Refusal
from battles.command import storing
from battles.engine.battle import SIDES
from battles.engine.command import HAND_OVER
from battles.engine.drivers.commanded import ENDINGS
from battles.models import CommandedFight
from battles.sockets.game import Kind, Message, Seat
from battles.sockets.owner_consumer import OwnerConsumer


class LiveFight:
    def __init__(self, fight: CommandedFight) -> None:
        self.fight, self.in_command = fight, storing.resume(fight)
        self.step_seconds = self.in_command.script.command.step_seconds
        self._told = {seat: len(each) for seat, each in self.in_command.dispatches.items()}

    @property
    def over(self) -> bool:
        return self.in_command.over

    @property
    def tick(self) -> int:
        return self.in_command.tick

    def advance(self) -> None:
        self.in_command.advance()

    def commands(self, seat: int) -> bool:
        return seat in self.in_command.commanding

    def hand_over(self, seat: int) -> None:
        self.in_command.give(seat, {"kind": HAND_OVER})

    def give(self, seat: int, order: Message) -> list[str]:
        return self.in_command.give(seat, order)

    def answer(self, seat: int, question: Message) -> Message:
        raise Refusal(Problem("", "A battle takes orders, and answers no questions."))

    def report(self, seat: Seat) -> Message:
        news = self._dispatches(seat, self._told[seat])
        self._told[seat] += len(news)
        view = self.in_command.lookouts[seat].view()
        return {"tick": self.tick, "view": view, "dispatches": news}

    def welcome(self, seat: Seat) -> Message:
        setting = self.in_command.lookouts[seat].setting()
        return {"setting": setting, "dispatches": self._dispatches(seat, 0)}

    def snapshot(self) -> dict[str, Any]:
        return storing.progress(self.in_command)

    def conclude(self) -> None:
        storing.conclude(self.fight, self.in_command)

    def last_word(self, seat: Seat) -> Message:
        saved = self.fight.replay_for(seat)
        assert saved
        last_word = {"url": saved.get_absolute_url()}
        cut_short = any(
            order["kind"] in ENDINGS and order["tick"] == self.tick
            for order in self.in_command.orders[-1:]
        )
        if cut_short or seat is None:  # a spectator may have seen none of it
            last_word["verdict"] = _verdict(saved.record["fight"], seat)
        return last_word

    def _dispatches(self, seat: Seat, start: int) -> list[Message]:
        return [dispatch._asdict() for dispatch in self.in_command.dispatches[seat][start:]]


def _verdict(fight: Message, side: Seat) -> str:
    """Of a stored fight, for one who did not see it fought to the end."""
    ending = fight["steps"][-1]["text"]
    if side is None:
        return ending
    word = {SIDES[side]: "Victory", SIDES[1 - side]: "Defeat"}.get(fight["winner"], "A draw")
    return f"{word}. {ending}"


def _ending(fight: CommandedFight, seat: Seat) -> Message | None:
    saved = fight.replay_for(seat)
    return {"url": saved.get_absolute_url()} if saved else None


class CommandConsumer(OwnerConsumer):
    kind = Kind(
        model=CommandedFight,
        noun="battle",
        resume=LiveFight,
        ending=_ending,
        usual_speed=2.0,
        reports_a_second=64,  # every tick, since the field draws each one's shots
    )
