"""The state of a battle. Distances are paces, and times are seconds: one tick each.

On an open field the attacker's front row stands on x = 0 and faces +x. On a map, places are the
map's own. A facing is a vector of length 1.
A body keeps its index in `bodies` for the whole battle, even if it is captured or gone.
Replays store the numbers of these enums, so a new member goes at the end.
"""

from enum import IntEnum

from battles.engine.world import Fields, record_type, world_type

MAX_DEPLOYED = 16  # bodies a side in a set-up (MUS-57)
MAX_A_SIDE = 60  # with those that join later
MAX_BODIES = 2 * MAX_A_SIDE
MAX_WORKS = MAX_BODIES
MAX_VILLAGES = 24
MAX_BREAKS = 20  # that a set-up can tell
NOBODY = -1
FAR = 1e9
FACES = 4


class Arm(IntEnum):
    FOOT = 0
    HORSE = 1
    GUNS = 2
    TRAIN = 3


class Form(IntEnum):
    LINE = 0
    COLUMN = 1
    SQUARE = 2
    OPEN_ORDER = 3
    MOUNTED = 4  # horse and wagons
    BATTERY = 5
    LIMBERED = 6
    LOOSE = 7  # what `shape` gives for the camped and the broken; never a body's `form`


class Status(IntEnum):
    READY = 0
    CAMPED = 1
    BROKEN = 2
    GONE = 3  # finished, or has quit the field


class Shot(IntEnum):
    NONE = 0
    BALL = 1
    CANISTER = 2
    ROUND = 3
    SHELL = 4
    ROCKET = 5


class Drill(IntEnum):
    RAW = 0
    DRILLED = 1
    WELL_DRILLED = 2


class Approach(IntEnum):
    FRONT = 0
    FLANK = 1
    REAR = 2


class Aspect(IntEnum):
    NONE = 0
    FRONT = 1
    FLANK = 2
    REAR = 3


class Task(IntEnum):
    """A body's standing order."""

    HOLD = 0
    ADVANCE = 1  # on `quarry`, or else the nearest enemy, and fire
    CHARGE = 2  # likewise
    GUARD = 3  # horse: hold, and charge whatever comes near
    BOMBARD = 4  # guns: hold, and fire to full range, seen or not
    MOVE = 5  # to the post
    RETURN = 6  # to the post after a rally, halting for an enemy in reach
    FACE = 7  # stand, and keep the post's facing
    DIG = 8
    SUPPLY = 9  # a wagon left to itself


class Lay(IntEnum):
    """Who lays a battery's guns (MUS-45)."""

    CREWS = 0
    POINT = 1  # on `lay_x`, `lay_y`
    HAND = 2  # straight ahead, to fall at `lay_distance`


class Gait(IntEnum):
    STAND = 0
    WHEEL = 1  # on the spot
    MARCH = 2
    DOUBLE = 3
    CHARGE = 4
    RUN = 5


class Hindrance(IntEnum):
    """Why a body is not simply marching or firing."""

    NONE = 0
    QUEUE = 1
    BRIDGE = 2  # a friend has it
    GOING_ROUND = 3
    # These three are only in frames. A body has a field for each.
    PASSING = 4
    DISORDER = 5
    MASKED = 6


class Commander(IntEnum):
    ORDERS = 0  # each stack follows its own
    EASY = 1
    STANDARD = 2
    HARD = 3
    PLAYER = 4


class Role(IntEnum):
    """A body's part in its commander's plan."""

    MAIN = 0
    RESERVE = 1
    WING = 2  # on its way round the enemy's flank
    GARRISON = 3  # holds ground that is worth holding
    RESTING = 4  # horse that was shot at with nothing to charge


class Weather(IntEnum):
    CLEAR = 0
    CLOUD = 1
    RAIN = 2
    STORM = 3
    MIST = 4


class Wind(IntEnum):
    BREEZE = 0
    STILL = 1
    STRONG = 2


class Crossing(IntEnum):
    NONE = 0
    FORD = 1
    BRIDGE = 2


class Terrain(IntEnum):
    """The rows of terrain.csv."""

    NONE = 0
    WOOD = 1
    CORN = 2
    FENCE = 3
    HEDGE = 4
    WALL = 5
    SUNKEN_LANE = 6
    VILLAGE = 7
    BREASTWORK = 8


class Defeat(IntEnum):
    """Why a side is beaten (MUS-13)."""

    NONE = 0
    TOO_FEW = 1
    NOBODY_LEFT = 2
    ALL_RUNNING = 3
    BROKE_OFF = 4  # MUS-125


class Tallied(IntEnum):
    """What `score.tallies` totals against each side."""

    GOLD = 0
    PRISONERS = 1
    BREAKS = 2
    GUNS = 3
    VILLAGES = 4  # held by that side at the end


def _xy(name: str) -> Fields:
    """A point or a direction: the two fields `name_x` and `name_y`."""
    return [(f"{name}_x", "f8"), (f"{name}_y", "f8")]


# A body's fields, in groups. Wars are saved by field name, so no name may change. Those that every
# search for a neighbour reads come first, and narrow ones stand together to need little padding.

_POSITION: Fields = [
    ("x", "f8"),  # of its centre, eastwards
    ("y", "f8"),  # southwards
    *_xy("facing"),  # the way that its front looks
]

_IDENTITY: Fields = [
    ("index", "i8"),  # its own place in `bodies`
    ("side", "i8"),  # that it fights for
    ("status", "i8"),  # a Status
    ("arm", "i8"),  # an Arm
    ("form", "i8"),  # a Form, which it keeps until a change is complete
    ("origin", "i8"),  # the side that brought it, which differs from `side` once captured
]

_FLAGS: Fields = [
    ("seen", "?"),  # by the enemy side
    ("moving", "?"),  # it stepped in the last tick
    ("charging", "?"),  # it is at the charge, or came into its mêlée so
    ("engaged", "?"),  # in a mêlée
    ("locked", "?"),  # in a mêlée with an enemy who still fights
    ("officer", "?"),  # he has not fallen
    ("mustered", "?"),  # its nerve has been rolled
    ("captured", "?"),  # at any time
]

_CONDITION: Fields = [
    ("men", "i8"),  # still with it
    ("full", "i8"),  # men at full strength, against which losses are measured
    ("veterancy", "i8"),  # from 0 to 3
    ("drill", "i8"),  # a Drill
    ("breaks", "i8"),  # times that it has broken
    ("morale", "f8"),  # it breaks when this is down to a quarter of `fatigue`
    ("nerve", "f8"),  # the most that `morale` can be, which each break lowers
    ("fatigue", "f8"),  # from 0 to 100
    ("smoke", "f8"),  # that hangs round it, from 0 to 1
    ("rounds", "f8"),  # left for each man or gun; a wagon's load
    ("full_rounds", "f8"),  # the most that it carries
]

_TIMERS: Fields = [
    ("loaded_at", "f8", FACES),  # by face of a square, from the front leftwards; else the first
    ("shot_at", "i8"),  # when it was last under fire
    ("broke_at", "i8"),  # when it last broke
    ("next_form", "i8"),  # the Form that it is changing to
    ("forming", "i8"),  # seconds until it is in `next_form`
    ("falling_in", "i8"),  # seconds until it is out of camp, once roused
    ("dug", "i8"),  # seconds spent on a breastwork
    ("shock_until", "i8"),  # when the shock of its charge wears off
    ("cut_down", "i8"),  # men lost in mêlées while broken, of whom every second is a prisoner
]

_CAMP_AND_RANGING: Fields = [
    ("at_ease", "i2"),  # seconds for which it has been left in peace, up to its camp
    ("ranged", "i2"),  # salvoes whose fall its crews have corrected on
    ("ranged_on", "i4"),  # the body at which those were fired, or NOBODY
    *_xy("ranged"),  # where the last of them was aimed
]

_ORDERS: Fields = [
    ("task", "i8"),  # a Task
    ("wanted_form", "i8"),  # the Form that it was told to take, which a bridge may overrule
    ("lay", "i8"),  # a Lay
    ("resumes", "i8"),  # the Task that it takes up again after a RETURN
    ("quarry", "i8"),  # the enemy that it was told to attack, or NOBODY
    ("halt_at", "f8"),  # how near an advance goes
    *_xy("post"),  # the place that it holds or was sent to
    *_xy("post_facing"),  # how it is to stand there
    ("faces_post", "?"),  # on reaching its post it turns to the post's facing
    ("hurried", "?"),  # it goes there at the double
    *_xy("lay"),  # the point that its guns bombard
    ("lay_distance", "f8"),  # how far ahead a shot laid by hand falls
    *_xy("home"),  # the direction in which it runs
]

_COMMANDERS_PLAN: Fields = [
    ("role", "i8"),  # a Role
    ("battalion", "i8"),  # its number among the battalions that attack, from 0
    ("opposite", "i8"),  # the enemy whom he has set it to attack, or NOBODY
    ("usual_form", "i8"),  # the Form that he keeps it in when nothing calls for another
    ("pinned", "i4"),  # seconds for which horse has only looked on at its square
    ("baulks", "i4"),  # times that foot have turned it back, from a charge or before one
]

_THIS_TICK: Fields = [
    ("foe", "i8"),  # the nearest unbroken enemy, else the nearest broken one
    ("foe_gap", "f8"),  # paces to `foe`
    ("enemy_gap", "f8"),  # paces to the nearest enemy, broken or not
    ("target", "i8"),  # whom it is making for or facing; for a wagon, whom it serves
    ("gait", "i8"),  # a Gait
    *_xy("way"),  # the point that it makes for or wheels to
    ("short_by", "f8"),  # how far from that point it stops
    *_xy("aim"),  # where its last shot was aimed
    ("hurt", "i8"),  # men lost, not yet taken off
    ("shaken", "f8"),  # morale lost, not yet taken off
    ("fresh_smoke", "f8"),  # from its own fire, not yet added to `smoke`
    ("own_weight", "f8"),  # that it has brought to bear in mêlée
    ("enemy_weight", "f8"),  # that its opponents have brought against it
    ("opponents", "i8"),  # how many enemies are in mêlée with it
    ("breaking", "?"),  # it breaks at the end of this tick
]

_AMONG_FRIENDS: Fields = [
    ("hindered_at", "i4"),  # when a friend last kept it from its step
    ("busy_at", "i4"),  # when it, or the head of its queue, last gained ground or fought
    ("masked_until", "i4"),  # friends are in its line of fire, and it looks again then
    ("disordered_until", "i4"),  # friends have passed through it
    *_xy("busy"),  # where it last gained ground
    ("impatience", "i2"),  # at traffic.PATIENCE it passes through
    ("passing", "u1"),  # seconds for which it may still do so
    ("hindrance", "u1"),  # the Hindrance at `hindered_at`
    ("aside", "i1"),  # the side on which it is going round: 1, -1, or 0 for neither
    ("narrow", "?"),  # its full front would be over water or cliff
    ("narrow_for", "u1"),  # strides for which it stays so on the march
]

_ROUTE_ON_A_MAP: Fields = [
    *_xy("bound"),  # the goal for which its route was found; `bound_x` is FAR if there is none
    *_xy("via"),  # the end of this leg of a detour
    *_xy("refuge"),  # where it runs to; `refuge_x` is FAR until that is chosen
    ("pursuit", "i8"),  # the enemy that it makes for if it has no `quarry`, or NOBODY
    ("mark", "i4"),  # whom it last found that it could fire on; in a war, whom a wagon is filling
    ("marked_at", "i4"),  # when it found that line of fire
    ("region", "i2"),  # the part of the map that it can reach, which never changes
    ("barred", "?"),  # water or cliff lies between it and a target that is near
    ("replanned", "?"),  # its route was found afresh in this tick
    ("detour", "?"),  # it makes for `via`, and not straight for its goal
    ("filing", "?"),  # it is in column to get round a sharp turn
]

_UNDERFOOT_ON_A_MAP: Fields = [
    *_xy("from"),  # where it stood when the rest of these were read from the map
    ("from_facing", "f8"),  # its `facing_x` then
    ("height", "f8"),  # of the ground, in paces
    ("going", "f8"),  # the share of its pace that it keeps there
    *_xy("barrier"),  # the direction in which `barrier` lies
    ("barrier_gap", "f8"),  # paces to it
    ("barrier", "u1"),  # the Terrain of the hedge, wall or fence that it stands behind
    ("around", "u1"),  # the Terrain that it stands in
    ("on_bridge", "?"),  # so foot must be in column
    ("halted", "?"),  # it stood still when these were read
]

_VISIBILITY_ON_A_MAP: Fields = [
    ("hidden", "?"),  # lying in corn
    *_xy("scouted"),  # where it was when lines of sight were last tried
    ("stirred_at", "i4"),  # when that or `hidden` last changed
    ("looked_at", "i4"),  # when the enemy last looked for it; NOBODY makes him look afresh
    ("watcher", "i8"),  # the enemy that last saw it, or NOBODY
]

_COMMANDERS_PLAN_ON_A_MAP: Fields = [
    ("file", "f8"),  # how far it started from its army's centre, across the front
    *_xy("station"),  # the best cover near where it started
    *_xy("station_facing"),  # how it would stand there
    ("marching", "?"),  # he has it in column until the enemy is near
    ("on_errand", "?"),  # he has sent it to take `village`
    ("village", "u1"),  # by its number on the map
]

_IN_A_WAR: Fields = [
    *_xy("mission"),  # where it was sent to engage or guard
    *_xy("mission_facing"),  # how it is to stand there
    ("round_price", "f8"),  # the coal that the depot takes for one round all round
    ("detached", "?"),  # its officer leads it to its mission, and fights whatever it meets
    ("guarding", "?"),  # and once there it stands its ground
    ("sheltering", "?"),  # it runs for a refuge, and not for the edge
    ("spotted", "?"),  # from one of the enemy's buildings
]

_FROM_THE_UNIT_TABLE: Fields = [
    ("guns", "i8"),  # in the battery
    ("shot", "i8"),  # the Shot that it usually fires
    ("canister_balls", "i8"),  # from each gun
    ("limber_time", "i8"),  # seconds to limber or unlimber
    ("range", "f8"),  # the farthest that it can fire
    ("reach", "f8"),  # the farthest that it fires unless told to bombard
    ("reload", "f8"),  # seconds between volleys
    ("aim", "f8"),  # multiplies the chance of a hit
    ("lane", "f8"),  # multiplies how deep its round shot ploughs
    ("canister_reach", "f8"),  # 0 if it has no canister
    ("melee", "f8"),  # a man's weight hand to hand
    ("shock", "f8"),  # multiplies that until `shock_until`
    ("base_nerve", "f8"),  # before veterancy, chance and breaks
    ("panic", "f8"),  # multiplies the fright of a neighbour's breaking
    ("armour", "f8"),  # the share of ball and canister that it stops
    ("speed", "f8"),  # paces a second, in column
    ("charge_speed", "f8"),  # the same at the charge or the double
    ("sight", "f8"),  # paces, on a clear day
    ("price", "f8"),  # of a man, in gold
    ("lances", "?"),  # so it can hurt a square, and rides down loose men
    ("skirmishes", "?"),  # it can take open order
]

_MELEE: Fields = [
    ("grips", "u1", MAX_BODIES),  # by enemy in mêlée with it: the Aspect that it was struck in
]

BODY = record_type(
    [
        *_POSITION,
        *_IDENTITY,
        *_FLAGS,
        *_CONDITION,
        *_TIMERS,
        *_CAMP_AND_RANGING,
        *_ORDERS,
        *_COMMANDERS_PLAN,
        *_THIS_TICK,
        *_AMONG_FRIENDS,
        *_ROUTE_ON_A_MAP,
        *_UNDERFOOT_ON_A_MAP,
        *_VISIBILITY_ON_A_MAP,
        *_COMMANDERS_PLAN_ON_A_MAP,
        *_IN_A_WAR,
        *_FROM_THE_UNIT_TABLE,
        *_MELEE,
    ]
)

ARMY = record_type(
    [
        ("commander", "i8"),  # a Commander
        ("peak", "i8"),  # the most that `fighting` has been
        ("fighting", "i8"),  # men in bodies that are unbroken or may rally
        ("defeat", "i8"),  # a Defeat
        ("running", "i8"),  # seconds for which every body has been broken
        ("standing", "i8"),  # how many of `roll` are unbroken
        ("present", "i8"),  # how many of `roll` are in use
        ("roll", "u1", MAX_BODIES),  # its bodies but for wagons: the unbroken, then the broken
        ("breaks", "i8"),  # of all its bodies
        # Its commander's plan.
        ("planned", "?"),  # he has given each body its Role
        ("flank_chosen", "?"),  # he has decided whether to turn one
        ("pressing", "?"),  # a body has broken, so he presses for a decision
        ("cannonaded", "?"),  # he sees a battery that has his men in its reach
        *_xy("objective"),  # where he last saw the enemy, or will look for him
        *_xy("wing"),  # where the battalion that turns the flank is bound
        ("searches", "i8"),  # objectives found empty since the enemy was last seen
        ("haunt", "i8"),  # which of the grid's `search_points` is the objective, or NOBODY
        ("tried", "i8"),  # a bit for each of those that he has searched
        ("villages", "i8"),  # a bit for each that it holds
        ("foremost", "f8"),  # paces from his leading battalion to the enemy
        ("hindmost", "f8"),  # the same for the last of those that are advancing
        # In a war.
        ("tactics", "i8"),  # the Commander whose ways the officers of its detachments follow
        ("coal", "f8"),  # with which its depot pays for rounds
    ]
)

# The ground that a body covers, and who is near it. It follows from the bodies, so is never saved.
ROOM = record_type(
    [
        ("state", "i8"),  # all that its size was measured from, or 0 if it is not solid
        *_xy("listed"),  # where it stood when `near` was found
        ("reach", "f8"),  # how far from there any of it can be before `near` is found again
        ("near", "i8", (2, 2)),  # friends, then enemies: a bit for each
        ("ahead", "f8"),  # from its place to the middle of its box
        ("half_depth", "f8"),
        ("half_width", "f8"),
        ("radius", "f8"),  # from its place to its farthest corner
        *_xy("clear"),  # where it was last known to overlap no friend
        ("clear_facing", "f8"),
        *_xy("stood"),  # on a map, where it began this tick
        *_xy("push"),  # how far it is to give ground in this tick
        ("changed", "?"),  # a rule may have changed its size, side or status
        ("crowded", "?"),  # it may overlap a friend
        ("overlaps", "?"),  # it has been found to, in this tick
        ("touching", "?"),  # it is edge to edge with an enemy
    ]
)

# What `find_foes` works in, by place on the defender's roll. It is kept compact for speed.
NEAREST = record_type(
    [
        ("x", "f8", MAX_BODIES),
        ("y", "f8", MAX_BODIES),
        ("index", "i8", MAX_BODIES),
        ("keys", "i8", (2, MAX_BODIES)),  # of the nearest unbroken attacker, and the nearest runner
    ]
)

WORK = record_type([("x", "f8"), ("y", "f8"), *_xy("facing"), ("side", "i8")])  # a breastwork

TERRAIN = record_type([("cover", "f8"), ("pace", "f8"), ("front_only", "?"), ("shelters", "u1", 4)])

GROUND = record_type(
    [
        ("terrains", TERRAIN, len(Terrain)),
        ("grid", "u8"),  # the address of a map's GRID, or 0 on an open field
        *_xy("across"),  # the way that the two fronts run
        ("strong_side", "i8"),  # that which has ground worth holding on a map, or NOBODY
        ("terrain", "i8"),  # along the defender's front row
        ("row_x", "f8"),  # where that row stands
        ("row_end", "f8"),  # its posts run from y = -row_end to row_end
        ("high_side", "i8"),  # or NOBODY
        ("crossing", "i8"),
        ("crossing_x", "f8"),
        ("has_depot", "u1", 2),
        ("depot_x", "f8", 2),
        ("depot_y", "f8", 2),
    ]
)

# What a player may set of our own figures. It is never saved: a war takes the defaults.
ASSUMED = record_type(
    [
        ("musket_hits", "f8"),  # multiplies the chance of a ball
        ("gun_hits", "f8"),  # and of any other shot
        ("loss_morale", "f8"),  # the morale that losing every man would cost
        ("frights", "f8"),  # multiplies all other loss of morale
        ("recovery", "f8"),  # morale regained a second
        ("nerve_kept", "f8"),  # the share, after each break
        ("kill_chance", "f8"),  # in mêlée: a man, a second, at a weight of 1
        ("horse_weight", "f8"),  # multiplies the weight of horse on foot or guns
        ("advantages", "f8"),  # multiplies what veterancy and height add to aim and mêlée
        ("clear_front", "f8"),  # the least share of a front that friends must leave it, to fire
        ("charge_odds", "f8"),  # at which a commander's battalion charges
        ("ranging", "f8"),  # what each corrected salvo adds to the factor for the next
        ("road_pace", "f8"),  # multiplies the pace of a march on a road
        ("forming_time", "i8"),  # seconds for foot to change formation
        ("withdrawal_time", "i8"),  # seconds for which an army that breaks off can still be hurt
    ]
)

# What `carry` needs of each body of a set-up. No war reads it, so it is never saved.
MUSTER = record_type(
    [
        ("approach", "i8"),  # an Approach
        ("setback", "i8"),
        ("issue", "i8"),  # of rounds, by the unit table
        ("captor", "i2"),  # the battalion whose men serve it; read only while it is `captured`
        ("strong", "?"),  # on a map, a defending battalion that has cover or a height
        ("watches", "?"),  # on a map, a defender near a crossing
    ]
)

WORLD = world_type(
    [
        ("ground", GROUND),
        ("assumed", ASSUMED),
        ("musters", MUSTER, MAX_BODIES),
        ("deployed", "i8", 2),  # bodies in each side's set-up
        ("distance", "i8"),  # between the front rows on an open field
        ("break_off_after", "i8", 2),  # by side: seconds, or 0
        ("break_off_below", "i8", 2),  # by side: unbroken bodies, or 0
        ("hour_length", "i8"),  # seconds, or 0 if the tick leaves the hour alone
        ("season", "i8"),  # from 0 for spring
        ("time_limit", "i8"),
        ("weather_changes", "?"),
        ("to_the_last", "?"),  # no army is beaten merely for having too few men
        ("for_villages", "?"),  # a map's villages can be taken, and decide a fight that runs on
        ("at_war", "?"),  # the field is a war's, which no army's defeat ends
        ("explains", "?"),  # log each modifier, for the Combat Analysis
    ],
    [
        ("time", "i8"),  # ticks taken
        ("weather", "i8"),
        ("wind", "i8"),
        ("hour", "i8"),
        ("night", "?"),
        ("count", "i8"),  # of `bodies` in use
        ("wagons", "i8"),
        ("leaves_at", "i8", 2),  # by side: when its withdrawal ends, or 0 if it has not broken off
        ("armies", ARMY, 2),
        ("mustering", "?"),  # some body is not yet `mustered`
        ("stale", "?"),  # something has moved, broken or gone since `find_foes` last ran
        ("in_contact", "?"),  # some enemies are, or a tick ago were, within reach of steel
        ("work_count", "i8"),
        ("works", WORK, MAX_WORKS),
        ("nearest", NEAREST),
        ("rooms", ROOM, MAX_BODIES),
        ("bodies", BODY, MAX_BODIES),
    ],
)
