"""What troops do to the places that they stand in: hamlets, buildings and villages."""

import numpy as np

from battles.games.musket.conquest.alerts import REPEAT_AFTER, URGENT_REPEAT_AFTER, alert
from battles.games.musket.conquest.economy import buildings
from battles.games.musket.conquest.economy.realm import Building
from battles.games.musket.conquest.war import BROKEN, GUNS, TRAIN, Sighting, Tone, War
from battles.games.musket.rules.footing import is_place_seen
from battles.games.musket.rules.state import Weather
from battles.maps.geometry import norm

NO_WORK_WITHIN = 140  # MUS-84
BURNS_IN, FALLS_IN = 30, 40  # MUS-85, MUS-86
TORCH_REACH = 35
DEFENDED_WITHIN = 100
LOOKOUT, VILLAGE_LOOKOUT = 160, 300  # how far buildings see; a village only on a clear day
LOOK_EVERY = 3
MAX_RUINS = 40


def capture_hamlets(war: War) -> None:
    """A hamlet goes to the side that alone has troops in it (MUS-73)."""
    bodies, circles = war.bodies, war.theatre.hamlet_circles
    able = (bodies["status"] < BROKEN) & (bodies["arm"] != TRAIN)
    numbers, occupants = (war.gaps(circles[:, :2], able) <= circles[:, 2:]).nonzero()
    held = set(zip(numbers.tolist(), bodies["side"][able][occupants].tolist(), strict=True))
    for number, hamlet in enumerate(war.state.hamlets):
        west, east = (number, 0) in held, (number, 1) in held
        hamlet.contested = west and east
        if west != east and hamlet.holder != (side := int(east)):
            tone: Tone = "plain" if hamlet.holder is None else "bad"
            village, hamlet.holder = war.theatre.hamlets[number], side
            place = village.x, village.y
            alert(war, side, "hamlet", f"You take {village.name}.", "good", place)
            alert(war, 1 - side, "hamlet", f"The enemy takes {village.name}.", tone, place)


def hamlets_held(war: War, side: int, paying: bool = False) -> int:
    return sum([h.holder == side and not (paying and h.contested) for h in war.state.hamlets])


def halt_and_burn(war: War, side: int) -> None:
    """Halts and burns this side's buildings, where the enemy's troops are near enough."""
    realm = war.realms[side]
    for building, halted, torched in zip(list(realm.buildings), *_threats(war, side), strict=True):
        building.halted = halted
        if torched:
            building.fire += 1
            _burn(war, side, building)
        elif building.fire:  # a village must be held without a break, but a fire dies down
            building.fire = 0 if building is realm.village else building.fire - 1
        if halted and _has_work(war, building):
            text = f"The enemy is near your {name_of(war, building)}, and work there has stopped."
            alert(war, side, "halted", text, "bad", (building.x, building.y), REPEAT_AFTER)


def _threats(war: War, side: int) -> tuple[list[bool], list[bool]]:
    """By building: whether an enemy is near enough to halt it, and whether he is burning it."""
    buildings, bodies = war.realms[side].buildings, war.bodies
    places = np.array([[b.x for b in buildings], [b.y for b in buildings]]).T
    enemies = war.present(1 - side) & (bodies["arm"] != TRAIN)
    gaps = war.gaps(places, enemies)
    halted = (gaps.min(axis=1, initial=np.inf) <= NO_WORK_WITHIN).tolist()
    if not any(halted):
        return halted, halted
    reach = np.full((len(places), 1), float(TORCH_REACH))
    reach[0] = war.theatre.homes[side].radius
    raiders = ((bodies["status"] < BROKEN) & (bodies["arm"] != GUNS))[enemies]
    torched = ((gaps <= reach) & raiders).any(axis=1)
    if torched.any():
        torched &= (war.gaps(places, war.fighting(side)) > DEFENDED_WITHIN).all(axis=1)
    return halted, torched.tolist()


def _has_work(war: War, building: Building) -> bool:
    row = war.table[building.row or building.kind]
    return bool(building.becoming or building.rolls or row.hands or row.pays or row.sells)


def name_of(war: War, building: Building | Sighting) -> str:
    return war.table[building.row or building.kind].name.lower()


def _burn(war: War, side: int, building: Building) -> None:
    power, place = war.state.powers[side], (building.x, building.y)
    if building is power.realm.village:
        text = f"The enemy holds your village. Drive him out, or it falls in {FALLS_IN} seconds."
        alert(war, side, "village", text, "bad", place, URGENT_REPEAT_AFTER)
        text = f"You hold the enemy’s village. Keep it for {FALLS_IN} seconds to win."
        alert(war, 1 - side, "siege", text, "good", place, URGENT_REPEAT_AFTER)
    elif building.fire < BURNS_IN:
        text = f"The enemy is setting fire to your {name_of(war, building)}."
        alert(war, side, "torch", text, "bad", place, BURNS_IN)
    else:
        name = name_of(war, building)
        buildings.burn_down(power.realm, building)
        for witness in war.state.powers:
            witness.ruins = [*witness.ruins, _sighting(building)][-MAX_RUINS:]
        alert(war, side, "burned", f"The enemy has burned down your {name}.", "bad", place)
        alert(war, 1 - side, "burned", f"You have burned down the enemy’s {name}.", "good", place)


def lookouts(war: War, side: int) -> list[tuple[float, float, float]]:
    """The places from which a side's villagers keep watch, and how far each sees."""
    record = war.world.record
    far = LOOKOUT if record.night or record.weather == Weather.MIST else VILLAGE_LOOKOUT
    village, *others = war.realms[side].buildings
    held = zip(war.theatre.hamlets, war.state.hamlets, strict=True)
    return [
        (village.x, village.y, far),
        *((building.x, building.y, LOOKOUT) for building in others if building.row),
        *((place.x, place.y, LOOKOUT) for place, hamlet in held if hamlet.holder == side),
    ]


def update_sightings(war: War, side: int) -> None:
    posts, enemies = np.array(lookouts(war, side)), war.present(1 - side)
    near = war.gaps(posts[:, :2], enemies) <= posts[:, 2:]
    war.bodies["spotted"][enemies] = near.any(axis=0)
    _warn_of_an_approach(war, side)
    power, address = war.state.powers[side], war.world.words.ctypes.data
    standing = {building.id: building for building in war.realms[1 - side].buildings}
    known = {sighting.id: sighting for sighting in power.sightings}
    places: dict[int, Building | Sighting] = {**known, **standing}
    x, y = np.array([[at.x for at in places.values()], [at.y for at in places.values()]])
    in_view = (norm(posts[:, :1] - x, posts[:, 1:2] - y) <= posts[:, 2:]).sum(axis=0).tolist()
    for (id, each), overlooked in zip(places.items(), in_view, strict=True):
        if overlooked or is_place_seen(address, side, float(each.x), float(each.y)):
            if id in standing:
                known[id] = _sighting(standing[id])
            else:
                del known[id]
        elif id in known:
            known[id].fire = 0
    power.sightings = sorted(known.values(), key=lambda sighting: sighting.id)


def _warn_of_an_approach(war: War, side: int) -> None:
    power, bodies = war.state.powers[side], war.bodies
    if power.commander:
        return
    village = power.realm.village
    seen = bodies[war.fighting(1 - side) & bodies["seen"]]
    near = seen[norm(seen["x"] - village.x, seen["y"] - village.y) <= VILLAGE_LOOKOUT]
    if len(near):
        text = f"The enemy is nearing your village, {near['men'].sum():,} strong so far."
        alert(war, side, "approach", text, "bad", (near["x"][0], near["y"][0]), REPEAT_AFTER)


def _sighting(building: Building) -> Sighting:
    return Sighting(building.id, building.kind, building.row, building.x, building.y, building.fire)
