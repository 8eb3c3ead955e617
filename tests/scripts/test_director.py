"""A replay's director, run under Node.js on made-up tracks."""

from itertools import pairwise
from math import atan2, degrees, dist

import pytest

from battles.games.musket import GAME
from battles.games.musket.rules.state import Arm, Gait, Status, Task
from tests.support.node import evaluate

HALTED = {"arm": Arm.FOOT, "status": Status.READY, "gait": Gait.STAND, "task": Task.HOLD}
HALTED |= {"men": 600, "engaged": 0, "facing": 0}
APART = 600  # paces between one pair of enemies and the next
RATE, FRAMES = 10, 10  # seconds of the fight, and frames, to one of the viewer's

# Each of `runs` has changes, as [from which second, id, what], and the moments to ask about.
DIRECT = """(runs, bodies) => {
  return runs.map(({ changes, moments, ridge }) => {
    const at = (time) => bodies.map((body) => Object.assign({ ...body },
      ...changes.filter(([from, id]) => from <= time && id === body.id).map((change) => change[2])));
    const stand = (x, y) => (ridge && Math.hypot(x - 40, y) > 70 ? ridge : 0);
    const start = { x: 0, y: 0, distance: 600, bearing: 170, tilt: 18 };
    const director = new Director({ at, shots: [] }, stand, start);
    return moments.map((moment) => ({
      ...director.poseAt({ ...moment, seconds: moment.seconds ?? Infinity, bodies: at(moment.time) }),
      kind: director.shot?.kind,
      pair: director.shot && director.shot.ids[0] >> 1,
    }));
  });
}"""  # noqa: E501
BODIES = [
    HALTED | {"id": id, "side": id % 2, "x": 80 * (id % 2), "y": APART * (id // 2)}
    for id in range(8)
]


def jump(time=0):
    return {"time": time, "phase": 0, "rate": RATE, "still": False}


def playing(seconds):
    return [
        jump(RATE * at / FRAMES) | {"phase": at / FRAMES, "seconds": RATE / FRAMES}
        for at in range(seconds * FRAMES)
    ]


FIRE = [[5, 0, {"men": 595}], [5, 2, {"men": 540}]]
BREAK, CHARGE = [5, 5, {"status": Status.BROKEN}], [5, 6, {"gait": Gait.CHARGE}]
MELEE = [5, 0, {"engaged": 1}]
LATE_MELEE = [[0, 0, {"gait": Gait.CHARGE}], [50, 0, HALTED], [100, 2, {"engaged": 1}]]
# A mêlée that passes from pair to pair every three seconds.
RESTLESS = [
    [30 * n + 30 * end, 2 * (n % 4), {"engaged": 1 - end}] for n in range(30) for end in (0, 1)
]
GONE = [[5, id, {"status": Status.GONE}] for id in range(8)]
RUNS = {
    "fire": {"changes": FIRE, "moments": [jump()]},
    "break": {"changes": [*FIRE, BREAK], "moments": [jump()]},
    "charge": {"changes": [*FIRE, BREAK, CHARGE], "moments": [jump()]},
    "melee": {"changes": [*FIRE, BREAK, CHARGE, MELEE], "moments": [jump()]},
    "hollow": {"changes": [MELEE], "moments": [jump()], "ridge": 45},
    "gliding": {"changes": LATE_MELEE, "moments": playing(20)},
    "restless": {"changes": RESTLESS, "moments": playing(40)},
    "still": {
        "changes": LATE_MELEE,
        "moments": [jump(10 * n) | {"still": True} for n in range(20)],
    },
    "gone": {"changes": GONE, "moments": playing(2)},
}


@pytest.fixture(scope="module")
def poses():
    runs = list(RUNS.values())
    found = evaluate("games/musket/director.js", "Director", DIRECT, runs, BODIES, game=GAME)
    return dict(zip(RUNS, found, strict=True))


def place(pose):
    return pose["x"], pose["y"]


def test_it_prefers_a_melee_then_a_charge_then_a_break_then_the_heaviest_fire(poses):
    for kind, pair in {"fire": 1, "break": 2, "charge": 3, "melee": 0}.items():
        [pose] = poses[kind]
        assert (pose["kind"], place(pose)) == (kind, (40, APART * pair))


def test_it_glides_to_the_next_action_and_is_there_when_it_begins(poses):
    film = poses["gliding"]
    assert dist(place(film[10 * FRAMES]), (40, APART)) < 30
    for before, after in pairwise(film):
        assert dist(place(before), place(after)) < 0.12 * after["distance"]
        assert abs(after["bearing"] - before["bearing"]) < 5


def test_it_holds_a_shot_for_five_seconds_however_restless_the_fight(poses):
    shots = [(pose["kind"], pose["pair"]) for pose in poses["restless"]]
    changes = [at for at, (before, after) in enumerate(pairwise(shots)) if before != after]
    assert len(changes) >= 3
    assert min(later - earlier for earlier, later in pairwise(changes)) >= 5 * FRAMES


def test_with_reduced_motion_it_cuts_and_does_not_move(poses):
    film = poses["still"]
    cuts = [place(after) for before, after in pairwise(film) if before != after]
    assert [place(film[0]), *cuts] == [(40, 0), (40, APART)]


def test_it_looks_down_more_steeply_into_a_hollow(poses):
    over_the_rim = degrees(atan2(45, 70))
    assert poses["melee"][0]["tilt"] < over_the_rim < poses["hollow"][0]["tilt"]


def test_with_nobody_left_it_stays_where_it_is(poses):
    assert place(poses["gone"][-1]) == place(poses["gone"][5])
