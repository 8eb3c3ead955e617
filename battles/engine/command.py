"""What a game supplies if a player can take command of a side and fight it live."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from battles.engine.battle import SIDES, AnyBattle
from battles.engine.world import Event, World

# JSON. It has a `kind`, and once given a `tick`: the steps taken before it.
# In a script for two it then has its `side` too, by name.
Order = dict[str, Any]

# The two orders that every game has. No other from that side can follow either.
HAND_OVER = "hand-over"
GIVE_UP = "give-up"

BOTH = "both"  # the `side` of a stored command, if two players fought it


class Opponent(NamedTuple):
    slug: str
    name: str
    text: str


class Receipt(NamedTuple):
    obeyed: Order | None  # as much as was carried out, in a form that can be given again
    refusals: Sequence[str] = ()  # in the player's words


class Dispatch(NamedTuple):
    label: str  # when
    text: str
    side: int | None = None  # whom it went well for


class Lookout(Protocol):
    """Follows a fight for one side. It is the only source of what that side's player is told."""

    def setting(self) -> dict[str, Any]:
        """JSON for the game's own page: whatever never changes."""

    def observe(self, events: Sequence[Event]) -> Sequence[Dispatch]:
        """Called after every step."""

    def acknowledge(self, order: Order) -> Dispatch:
        """An order that was obeyed, in words."""

    def view(self) -> dict[str, Any]:
        """JSON for the game's own page: all that the side sees now."""


@dataclass(frozen=True, kw_only=True)
class Command:
    opponents: Sequence[Opponent]
    usual_opponent: str
    step_seconds: float  # of a player's time, at normal speed
    # A battle's document, changed so that the opponent of that slug faces the player's side.
    enlist: Callable[[dict[str, Any], int, str], dict[str, Any]]
    take: Callable[[World, int], None]  # the side now awaits orders
    release: Callable[[AnyBattle, World, int], None]  # it fights by itself again
    # Checks an order, however malformed, and carries out what is legal of it. It rolls no dice.
    give: Callable[[AnyBattle, World, int, Mapping[str, Any]], Receipt]
    lookout: Callable[[AnyBattle, World, int | None], Lookout]  # None sees both sides whole


@dataclass(frozen=True)
class Script:
    """What the players did. With the set-up and the seed, it decides the whole fight."""

    battle: AnyBattle
    side: int | None  # None if each side has a player
    orders: Sequence[Order] = ()

    @property
    def command(self) -> Command:
        assert self.battle.game.command
        return self.battle.game.command

    @property
    def sides(self) -> tuple[int, ...]:
        return (0, 1) if self.side is None else (self.side,)

    def write(self, tick: int, side: int, order: Order) -> Order:
        """An order that was obeyed, as this script holds it."""
        return {"tick": tick, **({"side": SIDES[side]} if self.side is None else {}), **order}

    def read(self, written: Order) -> tuple[int, Order]:
        """Whose order it is, and the order as it was given."""
        order = {key: value for key, value in written.items() if key != "tick"}
        return SIDES.index(order.pop("side")) if self.side is None else self.side, order

    def release(self, world: World) -> None:
        for side in self.sides:
            self.command.release(self.battle, world, side)
