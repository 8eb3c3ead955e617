"""What the AI remembers from one decision to the next. It is saved with the war."""

from dataclasses import dataclass, field
from typing import Literal

Duty = Literal["yard", "home", "army", "garrison", "watch", "raid", "ride", "rest"]


@dataclass
class Assignment:
    """One company's duty, and the last order that it was given."""

    id: int
    duty: Duty = "yard"
    hamlet: int = 0  # that it garrisons
    order: str = ""
    x: float = 0
    y: float = 0
    given_at: int = 0


@dataclass
class Contact:
    """An enemy's company, as it was last seen."""

    id: int
    x: float
    y: float
    strength: float
    seen_at: int

    @property
    def place(self) -> tuple[float, float]:
        return self.x, self.y


@dataclass
class Expedition:
    """The main army's march on one objective."""

    objective: int | None = None  # a hamlet, or else the enemy's village
    halts: list[tuple[float, float]] = field(default_factory=list)  # still to come
    last_halt: tuple[float, float] = (0, 0)
    due_at: int = 0  # when the next halt is due, after which he waits for no straggler
    moved_at: int = 0  # when it last gained ground
    nearest: float = 0  # that it has come to the objective
    began_at: int = 0
    strength: float = 0  # the greatest that it has had
    flank: int = 0  # that the wing turns: 1 for the right, -1 for the left


@dataclass
class Plan:
    details: list[Assignment] = field(default_factory=list)  # saves hold it by this name
    contacts: list[Contact] = field(default_factory=list)
    expedition: Expedition | None = None
    ride: list[tuple[float, float]] = field(default_factory=list)  # the way still before his horse
    build_at: int = 0  # when he will next consider building
    march_at: int = 0  # and setting out; 0 until he has chosen
    alarmed_until: int = 0
