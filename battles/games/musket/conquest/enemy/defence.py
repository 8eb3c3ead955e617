"""Meeting whoever comes near his village or his works."""

from battles.games.musket.conquest.enemy.country import middle, towards
from battles.games.musket.conquest.enemy.staff import Staff
from battles.maps.geometry import distance

NEAR_THE_VILLAGE, NEAR_A_BUILDING = 280, 145
ONE_FORCE = 220  # paces round the nearest intruder
ENOUGH = 1.6  # times their strength
SALLY = 0.8  # with less, he waits for them among the houses
ALARM = 60  # seconds
RECALL, EASYS_RECALL = 0.7, 0.4  # of the way to the enemy, beyond which nobody is called back
AMONG_THE_HOUSES = 20


def defend(staff: Staff) -> None:
    works = [(building.x, building.y) for building in staff.realm.buildings]
    intruders = [
        enemy
        for enemy in staff.enemies
        if distance(enemy.place, staff.home) <= NEAR_THE_VILLAGE
        or any(distance(enemy.place, place) <= NEAR_A_BUILDING for place in works)
    ]
    intruders = [enemy for enemy in intruders if not _is_at_peace(staff, enemy.place)]
    if not intruders:
        return
    staff.plan.alarmed_until = staff.tick + ALARM
    nearest = min(intruders, key=lambda enemy: distance(enemy.place, staff.home))
    force = staff.enemies_near(nearest.place, ONE_FORCE)
    threat, sent = staff.strength(force), []
    recall = EASYS_RECALL if staff.character.piecemeal else RECALL
    recall *= distance(staff.home, staff.goal)
    away = [t for t in staff.on("army", "raid") if distance(t.place, staff.home) <= recall]
    pickets = [t for t in staff.on("garrison") if distance(t.place, nearest.place) <= ONE_FORCE]
    resting = [troop for troop in staff.on("rest") if troop.rounds]
    for troops in (staff.on("home"), resting, away, pickets):
        for troop in sorted(troops, key=lambda troop: distance(troop.place, nearest.place)):
            if staff.strength(sent) < ENOUGH * threat:
                sent.append(troop)
    at_hand = [troop for troop in sent if distance(troop.place, staff.home) <= NEAR_THE_VILLAGE]
    sally = staff.strength(at_hand) >= SALLY * threat or staff.realm.village.fire
    there = middle([enemy.place for enemy in force])
    for number, troop in enumerate(sent):
        if sally:
            staff.send(troop, "engage", nearest.place, facing=there)
        else:
            post = towards(staff.home, there, AMONG_THE_HOUSES, AMONG_THE_HOUSES * (number % 3 - 1))
            staff.send(troop, "guard", post, facing=there)


def _is_at_peace(staff: Staff, place: tuple[float, float]) -> bool:
    """Until he takes the field, he leaves alone whoever keeps to the other half of the country."""
    return not staff.in_the_field and distance(place, staff.goal) < distance(place, staff.home)
