"""What sets each style of country apart. Counts are for a medium map."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Style:
    swell: float = 0  # the height of the ground's general roll, in paces
    hills: int = 0
    hill_height: float = 0
    crags: bool = False
    mountain_pass: bool = False
    river: float = 0  # its width
    tributary: bool = False
    ponds: int = 0
    woods: float = 0  # the share of the map
    settled: bool = True  # villages, roads and walls
    hedged: float = 0  # the share of field boundaries
    tilled: float = 1  # the share of the map, from the lowest ground up
    farmed: bool = True
    country: str = "low-countries"


STYLES = {
    "lowlands": Style(swell=5, hills=3, hill_height=20, ponds=2, woods=0.09, hedged=0.6),
    "highlands": Style(
        swell=16,
        hills=6,
        hill_height=58,
        crags=True,
        ponds=1,
        woods=0.11,
        hedged=0.4,
        tilled=0.5,
        country="eastern-seaboard",
    ),
    "riverlands": Style(
        swell=4, hills=3, hill_height=20, river=34, tributary=True, ponds=2, woods=0.09, hedged=0.5
    ),
    "pass": Style(
        swell=7,
        hills=2,
        hill_height=22,
        mountain_pass=True,
        woods=0.08,
        hedged=0.4,
        tilled=0.6,
        country="eastern-seaboard",
    ),
    "forest": Style(
        swell=8, hills=3, hill_height=26, ponds=2, woods=0.5, hedged=0.5, country="eastern-seaboard"
    ),
    "meadow": Style(swell=4, hills=1, hill_height=8, woods=0.03, settled=False),
    "hills": Style(swell=8, hills=5, hill_height=38, woods=0.07, settled=False, tilled=0.8),
    "river-valley": Style(swell=5, hills=4, hill_height=38, river=26, woods=0.12, hedged=0.5),
    "flat": Style(settled=False, farmed=False),
}
DRAWN_AT_RANDOM = ("lowlands", "highlands", "riverlands", "pass", "forest", "river-valley")
