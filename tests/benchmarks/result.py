from typing import Literal, NamedTuple


class Result(NamedTuple):
    what: str
    measured: float
    unit: str
    target: float | None = None
    better: Literal["lower", "higher"] = "lower"

    @property
    def missed(self) -> bool:
        if self.target is None:
            return False
        return (
            self.measured > self.target if self.better == "lower" else self.measured < self.target
        )
