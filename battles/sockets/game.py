"""What something must supply to be run live for its players and spectators."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import BaseModel, Field, field_validator

from battles.models.seated import Seated

Message = dict[str, Any]
Row = TypeVar("Row", bound=Seated)
Seat = int | None  # a player's side, or None for a spectator

MAX_NESTING = 8


class LiveGame(Protocol):
    """A game under way, called in a thread, one method at a time.

    Only `conclude` and `last_word` may use the database. Whatever is given for a seat holds only
    what that side knows. A spectator's holds everything, and the runner decides who gets it.
    """

    @property
    def over(self) -> bool: ...

    @property
    def tick(self) -> int: ...

    @property
    def step_seconds(self) -> float:
        """How long a step lasts for the player, at a speed of 1."""

    def advance(self) -> None: ...

    def commands(self, seat: int) -> bool:
        """False once a commander has the side."""

    def hand_over(self, seat: int) -> None:
        """Gives the side to a commander for good."""

    def give(self, seat: int, order: Message) -> list[str]:
        """Why the order, or part of it, was refused. The game is kept before the tab is told."""

    def answer(self, seat: int, question: Message) -> Message:
        """The reply to the tab that asked. It changes nothing, and may raise Refusal."""

    def report(self, seat: Seat) -> Message:
        """How things stand, and what is new since the last report.

        Each time, it is called for every player's seat, and then for None if any spectator sees.
        """

    def welcome(self, seat: Seat) -> Message:
        """What is added to the report just made, for a tab that has had none or has missed one."""

    def snapshot(self) -> dict[str, Any]:
        """The columns of its row from which it can be resumed."""

    def conclude(self) -> None:
        """Once it is over and kept. It writes to its row only through `keep`."""

    def last_word(self, seat: Seat) -> Message:
        """The last message, once it is concluded."""


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[Row]):
    """One kind of live game, such as a war: its model, how to resume it, and its pace."""

    model: type[Row]
    noun: str  # in messages to the player
    resume: Callable[[Row], LiveGame]  # in a thread; it may raise Refusal
    ending: Callable[[Row, Seat], Message | None]  # the last message again, once concluded
    usual_speed: float = 1
    keep_every: float = 2  # seconds: the most of a player's time that a crash can undo
    most_unkept_steps: float = math.inf  # no tab is shown a game further than this from its save
    reports_a_second: float = 10  # at most: a faster game takes several steps for each

    def group(self, id: str) -> str:
        """The relay's name for one game."""
        return f"{self.model._meta.model_name}.{id}"


class Request(BaseModel, strict=True, extra="forbid"):
    """A tab's message to a live game."""

    playing: bool | None = None  # whether this player is ready
    speed: float | None = Field(None, ge=0.25, le=64)
    give: Message | None = None  # an order
    ask: Message | None = None  # a question
    show: bool | None = None  # whether spectators may see everything
    hand_over: bool | None = None  # the side of an absent player, to a commander

    @property
    def must_be_kept(self) -> bool:
        """Whether a crash must not undo it once it has been answered."""
        return self.give is not None or self.show is not None or bool(self.hand_over)

    @field_validator("give", "ask")
    @classmethod
    def _storable(cls, value: Message | None) -> Message | None:
        _check(value, MAX_NESTING)
        return value


def _check(value: Any, depth: int) -> None:
    """Refuses what JSON or a database cannot hold, so that no game meets it."""
    if isinstance(value, dict | list):
        if not depth:
            raise ValueError("it is nested too deeply")
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check(part, depth - 1)
    elif isinstance(value, str) and "\0" in value:
        raise ValueError("it holds a null character")
    elif isinstance(value, int | float) and (abs(value) > 2**53 or math.isnan(value)):
        raise ValueError("a number is out of range")
