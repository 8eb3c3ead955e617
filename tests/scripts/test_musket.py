"""What the field's scripts work out before they draw, run under Node.js."""

from itertools import product
from types import SimpleNamespace

import pytest

from battles.games.musket import GAME
from battles.games.musket.command.orders import LEVEL_CARRY, MAX_ELEVATION, fall_of_shot
from battles.games.musket.rules.footprint import extent
from battles.games.musket.rules.state import Arm, Form, Gait, Hindrance, Lay, Status, Task
from tests.support.node import evaluate

LINE = {"id": 0, "arm": Arm.FOOT, "status": Status.READY, "form": Form.LINE, "full": 600}


def call_each(script, name, calls):
    """The results of an exported function, on a page that holds the game's constants."""
    function = f"(calls) => calls.map((given) => {name}(...given))"
    return evaluate(f"games/musket/{script}", name, function, calls, game=GAME)


def test_short_labels_are_words_or_abbreviations():
    labels = ["1st Light", "Congreve rockets", "10th Landwehr", "2nd 6-pounders", "Voltigeurs"]
    short = call_each("labels.js", "abridged", [[label] for label in labels])
    assert short == ["1 Light", "Rockets", "10 Ldw.", "2 6-pdr", "Volt."]


def test_losses_leave_gaps_in_the_ranks_until_they_are_dressed():
    """MUS-37, at ten men a figure."""
    states = [(600, 600), (450, 600), (450, 450)]
    calls = [[LINE | {"men": men, "dressed": dressed}] for men, dressed in states]
    drawn = [{(p["x"], p["y"]) for p in ranks} for ranks in call_each("ranks.js", "places", calls)]
    assert [len(ranks) for ranks in drawn] == [60, 45, 45]
    assert drawn[1] < drawn[0]
    assert [len({y for _, y in ranks}) for ranks in drawn] == [20, 20, 15]


def test_the_rules_give_a_body_the_ground_on_which_it_is_drawn():
    kinds = [
        *(
            (Arm.FOOT, form, 600, 0)
            for form in (Form.LINE, Form.COLUMN, Form.SQUARE, Form.OPEN_ORDER)
        ),
        *((Arm.HORSE, Form.MOUNTED, 150, narrow) for narrow in (0, 1)),
        *((Arm.GUNS, form, 78, 0) for form in (Form.BATTERY, Form.LIMBERED)),
    ]
    bodies = [
        LINE
        | {"arm": arm, "form": form, "full": full, "narrow": narrow, "guns": 6}
        | {"men": full // share, "dressed": 0, "company": company}
        for (arm, form, full, narrow), share, company in product(kinds, (1, 2), (False, True))
    ]
    function = (
        "(all) => all.map((body) => { const r = new Ranks(); r.update(body, 0); return r.box; })"
    )
    boxes = evaluate("games/musket/ranks.js", "Ranks", function, bodies, game=GAME)
    for body, box in zip(bodies, boxes, strict=True):
        world = SimpleNamespace(at_war=body["company"])
        ground = extent(world, SimpleNamespace(**body), body["form"], body["narrow"])
        assert ground == pytest.approx((box["front"], -box["back"], box["half"]), abs=2), body


def test_a_bodys_state_is_worded_from_the_rules_own_numbers():
    halted = LINE | {"gait": Gait.STAND, "lay": Lay.CREWS, "task": Task.HOLD}
    states = {
        "In line, halted": {},
        "In column, at the double": {"form": Form.COLUMN, "gait": Gait.DOUBLE},
        "In line, waiting for the bridge": {"gait": Gait.MARCH, "hindrance": Hindrance.BRIDGE},
        "Forming square": {"form": Form.SQUARE, "forming": 1},
        "In line, digging in": {"task": Task.DIG},
        "Unlimbered, laid by hand": {"form": Form.BATTERY, "lay": Lay.HAND},
        "Charging": {"form": Form.MOUNTED, "gait": Gait.CHARGE},
        "Broken, running": {"status": Status.BROKEN, "gait": Gait.RUN},
    }
    calls = [[halted | state] for state in states.values()]
    assert call_each("terms.js", "activity", calls) == list(states)


def test_the_form_for_laying_by_hand_expects_the_fall_that_the_rules_give():
    lays = list(product([380, 400, 900], [0, 0.1, 5, MAX_ELEVATION], [25, 60, 100]))
    laying = {"levelCarry": LEVEL_CARRY, "maxElevation": MAX_ELEVATION}
    falls = call_each("aims.js", "fallOfShot", [[*lay, laying] for lay in lays])
    assert falls == pytest.approx([fall_of_shot(*lay) for lay in lays])
