"""What the log holds. `actor` and `target` are indices of `world.bodies`, or NOBODY."""

from enum import IntEnum


class Happening(IntEnum):
    # Fire, numbered as `Shot` is. `amount` is the men that `target` lost and `result` the hits.
    # The actor's `aim_x` and `aim_y` hold the point aimed at; on empty ground `target` is NOBODY.
    VOLLEY = 1
    CANISTER = 2
    ROUND_SHOT = 3
    SHELL = 4
    ROCKETS = 5
    RICOCHET = 6  # round shot went on into `target`, who may be a friend; figures as above

    CHARGE = 7  # `actor` breaks into the charge at `target`
    CONTACT = 8  # `actor` strikes `target` in the Aspect `amount`; `result` is 1 if at the charge
    MELEE = 9  # in this second `actor` cost `target` `amount` men
    PRISONERS = 10  # `amount` of those men were taken alive

    WAVERS = 11  # `actor` does, with `result` morale
    BREAKS = 12  # `actor` does, with `amount` men; `result` is 1 if it may rally, -1 if spent
    RALLIES = 13  # `result` is its nerve now
    QUITS = 14  # it leaves the field with `amount` men
    FINISHED = 15  # down to a quarter: `amount` men
    OFFICER_FALLS = 16

    FORMING = 17  # `actor` starts to take the Form `amount`, in `result` seconds
    FORMED = 18  # and is now in it. Limbering and unlimbering are changes of Form
    ALARM = 19  # a camp starts to fall in
    FALLEN_IN = 20
    DUG = 21  # `actor` has finished the breastwork `world.works[amount]`

    GUNS_TAKEN = 22  # `actor` takes the battery `target`, of `amount` guns, with `result` men
    WAGON_TAKEN = 23  # `actor` takes the wagon `target`, with `amount` rounds
    OUT_OF_ROUNDS = 24
    RESUPPLIED = 25  # `target` gets `amount` from the wagon `actor`, or the depot; it has `result`

    JOINS = 26  # `actor` comes on to a field where the battle has begun
    BEATEN = 27  # the side `actor` is, by the Defeat `amount`, with `result` fighting men
    TIME_UP = 28
    VILLAGE_TAKEN = 29  # the side `actor` takes the map's village `amount`

    FACTOR = 30  # only if `world.explains`: the Factor `target` multiplied by `amount`
    BREAKS_OFF = 31  # the side `actor` begins to withdraw
    CAMPS = 32  # `actor` pitches camp
    LIGHT = 33  # night falls if `amount` is 1, and else day breaks
    WEATHER = 34  # it turns from the Weather `result` to `amount`


def is_of_a_body(kind: int) -> bool:
    """Whether its `actor` is a body, and not a side or the field."""
    return kind < Happening.BEATEN or kind == Happening.CAMPS


class Factor(IntEnum):
    """A modifier of a shot's chance or of a man's weight in mêlée."""

    RANGE = 0
    AIM = 1
    VETERANCY = 2
    DRILL = 3
    OWN_SMOKE = 4
    ENEMY_SMOKE = 5
    NIGHT = 6
    HIGH_GROUND = 7
    UPHILL = 8
    WAVERING = 9
    MISFIRES = 10
    DENSITY = 11
    COVER = 12
    ARMOUR = 13
    CHARGING_HORSE = 14
    CAP = 15
    MELEE = 16
    OWN_COVER = 17
    SHOCK = 18
    OUTFLANKED = 19
    HORSE_ON_FOOT = 20
    HORSE_ON_SQUARE = 21
    FOOT_ON_HORSE = 22
    FORMATION = 23
    CAMPED = 24
    BROKEN = 25
    ON_RUNNERS = 26
    LANCES = 27
