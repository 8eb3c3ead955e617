"""How the AI's three levels differ. None has anything that a player has not (MUS-47 to MUS-50)."""

from typing import NamedTuple

from battles.games.musket.conquest.options import Level

PACES = {"leisurely": 1.6, "steady": 1.0, "swift": 0.6}  # times his usual wait


class Character(NamedTuple):
    # At home.
    builds_every: int  # seconds
    ambition: float  # the share of the population cap that he houses at first
    thrifty: bool  # builds for gold
    keeps: float  # of the gold that raises prices: with more, he levies no tax
    barracks: int
    stay_at_home: float  # the share of his ambition that he will not enlist, so that it may grow
    # The army.
    under_arms: float  # the share of his people, in the end
    horse: float  # the share of his soldiers
    gunners: float
    rifles: bool  # raises light infantry, whose reach only his officers know how to use
    company: int  # men
    # In the field.
    takes_the_field: int  # minutes, at the steady pace
    storms: int  # minutes likewise, before he tries for the village
    rides: int  # minutes likewise, before his horse may ride round for it
    riders: int  # the fewest that he sends
    odds: float  # that he would like, over the enemy whom he has seen
    piecemeal: bool  # spreads over every hamlet, and sends his companies off one by one
    abreast: bool  # goes in on a broad front, and turns a flank
    bound: int  # paces between the halts at which his army closes up


CHARACTERS: dict[Level, Character] = {
    "easy": Character(
        builds_every=45,
        ambition=0.35,
        thrifty=False,
        keeps=0.25,
        barracks=1,
        stay_at_home=0.2,
        under_arms=0.5,
        horse=0.25,
        gunners=0.06,
        rifles=False,
        company=40,
        takes_the_field=13,
        storms=24,
        rides=30,
        riders=25,
        odds=0,
        piecemeal=True,
        abreast=False,
        bound=10_000,
    ),
    "standard": Character(
        builds_every=30,
        ambition=0.55,
        thrifty=False,
        keeps=0.7,
        barracks=2,
        stay_at_home=0.25,
        under_arms=0.7,
        horse=0.25,
        gunners=0.1,
        rifles=False,
        company=100,
        takes_the_field=12,
        storms=20,
        rides=22,
        riders=27,
        odds=0.9,
        piecemeal=False,
        abreast=False,
        bound=260,
    ),
    "hard": Character(
        builds_every=5,
        ambition=1.0,
        thrifty=True,
        keeps=0.95,
        barracks=2,
        stay_at_home=0.25,
        under_arms=0.7,
        horse=0.33,
        gunners=0.17,
        rifles=True,
        company=150,
        takes_the_field=11,
        storms=20,
        rides=22,
        riders=27,
        odds=1.0,
        piecemeal=False,
        abreast=True,
        bound=220,
    ),
}
