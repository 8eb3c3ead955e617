"""How the three levels differ. None has anything that a player has not (MUS-47 to MUS-50)."""

from typing import NamedTuple

from battles.games.musket.conquest.options import Level

PACES = {"leisurely": 1.6, "steady": 1.0, "swift": 0.6}  # times his usual wait


class Character(NamedTuple):
    # At home.
    builds_every: int  # seconds
    ambition: float  # the share of the population cap that he houses
    thrifty: bool  # fits his tax to his needs, and builds for gold
    barracks: int
    # The army.
    under_arms: float  # the share of his people, in the end
    horse: float  # the share of his soldiers
    gunners: float
    company: int  # men
    picket: int  # men in a hamlet
    # In the field.
    takes_the_field: int  # minutes, at the steady pace
    storms: int  # likewise, before he tries for the village
    piecemeal: bool  # spreads over every hamlet, and sends his companies off one by one
    abreast: bool  # goes in on a broad front, and turns a flank
    bound: int  # paces between the halts at which his army closes up


CHARACTERS: dict[Level, Character] = {
    "easy": Character(
        builds_every=45,
        ambition=0.55,
        thrifty=False,
        barracks=1,
        under_arms=0.5,
        horse=0.08,
        gunners=0.08,
        company=30,
        picket=30,
        takes_the_field=13,
        storms=24,
        piecemeal=True,
        abreast=False,
        bound=10_000,
    ),
    "standard": Character(
        builds_every=25,
        ambition=0.8,
        thrifty=False,
        barracks=1,
        under_arms=0.55,
        horse=0.12,
        gunners=0.15,
        company=50,
        picket=25,
        takes_the_field=12,
        storms=22,
        piecemeal=False,
        abreast=False,
        bound=260,
    ),
    "hard": Character(
        builds_every=5,
        ambition=1.0,
        thrifty=True,
        barracks=2,
        under_arms=0.62,
        horse=0.14,
        gunners=0.22,
        company=60,
        picket=15,
        takes_the_field=11,
        storms=20,
        piecemeal=False,
        abreast=True,
        bound=140,
    ),
}
