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

    @property
    def figure(self) -> str:
        return f"{self.measured:,.0f}" if self.measured >= 100 else f"{self.measured:.3g}"

    @property
    def bound(self) -> str:
        if self.target is None:
            return ""
        return f"{'at most' if self.better == 'lower' else 'at least'} {self.target:,g}"

    @property
    def line(self) -> str:
        text = f"  {self.what:<68} {self.figure:>10} {self.unit:<9} {self.bound}"
        return text.rstrip() + ("  MISSED" if self.missed else "")
