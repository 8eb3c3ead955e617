"""A player in command: what they see, what they may order, and that it all replays."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.engine.battle import ATTACKER, DEFENDER
from battles.engine.command import Script
from battles.engine.document import write_battle
from battles.engine.drivers import commanded as engagements
from battles.engine.drivers.calculator import Calculator
from battles.engine.drivers.commanded import FightInCommand
from battles.engine.drivers.record import record_fight
from battles.games.musket.command import COMMAND
from battles.games.musket.frames import COLUMNS
from tests.support.battles import battle_of, document, side, stack, story_of
from tests.support.musket import frames_in

SEED = 7
CHARGE = document("musket", stack("cavalry"), stack("line"), distance=300)
BRIGADES = document(
    "musket",
    side(stack("line", 2), stack("cavalry"), stack("6-pounder")),
    side(stack("line", 2), stack("6-pounder")),
)


def engage(battle, player=ATTACKER, opponent="easy"):
    enlisted = battle_of(COMMAND.enlist(write_battle(battle_of(battle)), player, opponent))
    return FightInCommand(Script(enlisted, player), SEED)


def give(engagement, order):
    return engagement.give(engagement.script.side, order)


def lookout(engagement):
    return engagement.lookouts[engagement.script.side]


def dispatches(engagement):
    return engagement.dispatches[engagement.script.side]


def run(engagement, ticks=3600):
    for _ in range(ticks):
        engagement.advance()


def seen(engagement):
    bodies = lookout(engagement).view()["bodies"]
    return {body["id"]: dict(zip(COLUMNS, body["row"], strict=True)) for body in bodies}


def told(engagement):
    return " ".join(dispatch.text for dispatch in dispatches(engagement))


def stored(engagement):
    return record_fight(Calculator(engagement.script.battle), SEED, script=engagement.script)


def test_an_enemy_is_sent_only_from_the_moment_that_it_is_seen():
    # MUS-40: mist cuts sight to 100 paces.
    fight = engage(CHARGE | {"field": {"distance": 200, "weather": "mist"}}, DEFENDER)
    while 0 not in seen(fight):
        everything = json.dumps(
            [lookout(fight).setting(), lookout(fight).view(), dispatches(fight)]
        )
        assert "avalry" not in everything
        assert not fight.over
        fight.advance()
    assert 100 <= seen(fight)[0]["x"] / 4 <= 111
    assert "In sight: the enemy’s Cavalry" in told(fight)


def test_what_cannot_be_seen_of_an_enemy_is_withheld():
    bodies = seen(engage(BRIGADES))
    assert [bodies[0]["rounds"], bodies[4]["rounds"]] == [40, None]
    assert [bodies[4][name] for name in ("task", "goal_x", "loaded_at")] == [None] * 3
    assert bodies[4]["men"] == 600


def test_fire_from_unseen_guns_does_not_say_where_they_are():
    blind = stack("line", stats={"sight": 100})
    fight = engage(document("musket", stack("12-pounder"), blind), DEFENDER)
    fight.advance()
    assert [shot[2:] for shot in lookout(fight).view()["shots"]] == [[-1, 250, 0]]
    assert told(fight).startswith("Your 1st Line are under fire from out of sight")
    assert "pounder" not in told(fight)


def test_a_bombardment_does_not_say_what_it_hit():
    battle = document("musket", stack("12-pounder"), stack("line"), cover="wall", weather="mist")
    fight = engage(battle)
    assert give(fight, {"kind": "bombard", "bodies": [0], "x": 250, "y": 0}) == []
    run(fight, 100)
    assert "Your 12-pounders fire round shot, and no hit is seen." in told(fight)
    assert "Line" not in told(fight)
    give(fight, {"kind": "give-up"})
    assert stored(fight)["losses"]["defender"] > 0


def test_an_unseen_enemy_is_refused_like_one_that_does_not_exist():
    fight = engage(CHARGE | {"field": {"weather": "mist"}})
    unseen, absent = (give(fight, {"kind": "charge", "bodies": [0], "target": n}) for n in (1, 9))
    assert unseen == absent != []


def test_those_who_can_obey_do_and_the_others_are_named():
    fight = engage(BRIGADES)
    (refusal,) = give(fight, {"kind": "formation", "bodies": [0, 2], "formation": "square"})
    assert refusal.startswith("The Cavalry have no other formation")
    assert fight.orders == [{"tick": 0, "kind": "formation", "bodies": [0], "formation": "square"}]
    (refusal,) = give(fight, {"kind": "move", "bodies": [0], "x": 50, "y": 0})
    assert refusal.startswith("The 1st Line cannot move")
    assert give(fight, {"kind": "hold", "bodies": [4]})
    assert len(fight.orders) == 1


def test_a_group_is_refused_in_one_sentence():
    fight = engage(BRIGADES)
    assert give(fight, {"kind": "lay", "bodies": [0, 1, 2], "elevation": 1}) == [
        "The 1st Line, 2nd Line and Cavalry have no guns to lay."
    ]
    assert give(fight, {"kind": "fire", "bodies": [0, 1], "target": 5}) == [
        "The 1st Line and 2nd Line cannot reach that far."
    ]


@pytest.mark.parametrize("distance", range(30, 48, 4))
def test_gunners_fall_as_the_enemy_though_their_guns_are_then_taken(distance):
    guns = stack("6-pounder", rounds=0)
    fight = engage(document("musket", stack("grenadiers"), guns, distance=distance))
    give(fight, {"kind": "charge", "bodies": [0], "target": 1})
    run(fight, 60)
    for story in (told(fight), story_of(stored(fight))):
        assert "overrun" in story
        assert "captured 6-pounders lose" not in story


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 8) | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3),
    max_leaves=4,
)
KINDS = ["move", "face", "formation", "fire", "advance", "charge", "hold", "dig-in", "bombard"]
PLACES = st.integers(-300, 300)
ORDERS = st.one_of(
    st.fixed_dictionaries(
        {"kind": st.sampled_from(KINDS) | JSON, "bodies": st.just([0]) | JSON},
        optional=dict.fromkeys(("x", "target", "facing", "formation", "tick"), JSON),
    ),
    *(
        st.fixed_dictionaries(
            {"kind": st.just(kind), "bodies": st.lists(st.integers(0, 4), min_size=1), **fields}
        )
        for kind, fields in {
            "move": {"x": PLACES, "y": PLACES, "facing": PLACES, "double": st.booleans()},
            "bombard": {"x": PLACES, "y": PLACES},
            "face": {"facing": PLACES},
            "formation": {"formation": st.sampled_from(["line", "column", "square"])},
            "fire": {"target": st.integers(3, 7)},
            "charge": {"target": st.integers(3, 7)},
            "lay": {"elevation": st.integers(0, 10)},
            **dict.fromkeys(("advance", "hold", "dig-in", "cancel-lay"), {}),  # noqa: RUF024
        }.items()
    ),
)


@given(st.lists(st.tuples(ORDERS, st.integers(0, 30)), max_size=8))
def test_whatever_is_ordered_the_fight_resumes_and_replays_as_it_went(orders):
    fight = engage(BRIGADES)
    for order, ticks in orders:
        give(fight, order)
        run(fight, ticks)
    kept = json.loads(json.dumps(fight.orders, allow_nan=False))
    resumed = FightInCommand(Script(fight.script.battle, ATTACKER, kept), SEED, fight.tick)
    assert lookout(resumed).view() == lookout(fight).view()
    assert dispatches(resumed) == dispatches(fight)

    fight.advance()
    give(fight, {"kind": "give-up"})
    tick, replayed = frames_in(stored(fight))[-1]
    assert tick == fight.tick
    for index, body in seen(fight).items():
        assert all(value in (None, replayed[index][name]) for name, value in body.items())


def test_square_beats_the_horse_that_rides_down_a_line():
    line, square = engage(CHARGE, DEFENDER), engage(CHARGE, DEFENDER)
    give(square, {"kind": "formation", "bodies": [1], "formation": "square"})
    for fight in (line, square):
        run(fight, 900)
    assert (stored(line)["winner"], stored(square)["winner"]) == ("attacker", "defender")
    assert lookout(square).view()["verdict"].startswith("Victory.")
    assert "Orders for the 1st Line: form square." in story_of(stored(square))
    assert give(square, {"kind": "hold", "bodies": [1]}) == ["The battle is over."]


def test_giving_up_loses_at_once():
    fight = engage(BRIGADES)
    give(fight, {"kind": "give-up"})
    record = stored(fight)
    assert (record["winner"], record["steps"][-1]["round"]) == ("defender", 0)
    assert record["steps"][-1]["text"].endswith("the attacker gives up.")


def test_after_a_hand_over_the_commander_attacks():
    fight = engage(document("musket", stack("grenadiers", 2), stack("landwehr"), cover="fence"))
    give(fight, {"kind": "dig-in", "bodies": [0, 1]})
    run(fight, 20)
    give(fight, {"kind": "hand-over"})
    assert fight.over
    record = stored(fight)
    assert record["winner"] == "attacker"
    assert "The player hands over to a commander." in story_of(record)


def test_a_fight_can_still_be_ended_once_its_orders_run_out(monkeypatch):
    monkeypatch.setattr(engagements, "MAX_ORDERS", 1)
    fight, hold = engage(BRIGADES), {"kind": "hold", "bodies": [0]}
    assert give(fight, hold) == []
    assert "at most 1 orders" in give(fight, hold)[0]
    assert give(fight, {"kind": "hand-over"}) == []


@pytest.mark.parametrize("player", [ATTACKER, DEFENDER])
def test_the_chosen_opponent_commands_the_other_side(player):
    sides = engage(BRIGADES, player, "hard").script.battle.sides
    assert (sides[player].options.commander, sides[1 - player].options.commander) == (
        "standard",
        "hard",
    )
