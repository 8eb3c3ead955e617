"""Branches of stored fights, and the word on luck."""

from dataclasses import replace

import pytest

from battles.analysis.luck import luck_of
from battles.command import storing
from battles.engine.drivers import branch, record
from battles.fights import branching
from battles.games import SYSTEMS, game_named
from battles.models import CommandedFight, SavedBattle
from tests.support.accounts import owner_behind
from tests.support.battles import document, stack
from tests.support.web import BASE_CHANCE, BASE_FIGHT, BRAWL, edit_unit, store_battle

pytestmark = pytest.mark.usefixtures("stocked")

FIREFIGHT = document("musket", stack("line", 2), stack("line", 2), distance=200)


@pytest.fixture(autouse=True)
def light_charts(monkeypatch):
    monkeypatch.setattr(record, "CHART_WORK", 5e6)
    monkeypatch.setattr(branch, "ODDS_WORK", 5e6)
    monkeypatch.setattr("battles.engine.drivers.calculator.USUAL_TRIALS", 100)


def branched(client, parent, step, seed=2):
    response = client.post(f"/api/v1/battles/{parent.id}/branch?step={step}&seed={seed}")
    assert response.status_code == 201, response.text
    return SavedBattle.objects.get(id=response.json()["id"])


def steps(saved):
    return saved.record["fight"]["steps"]


def health_at_end(saved):
    health = {}
    for step in steps(saved):
        health |= {at: piece["health"] for at, piece in step["pieces"].items() if "health" in piece}
    return health


def refusal(client, saved, step):
    response = client.post(f"/api/v1/battles/{saved.id}/branch?step={step}")
    assert response.status_code == 422
    return response.json()["errors"][0]["message"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_branches_share_their_parents_steps_and_then_part(client, system):
    battle = FIREFIGHT if system == "musket" else game_named(system).examples[0]["battle"]
    parent = store_battle(client, battle)
    children = [branched(client, parent, 1, seed) for seed in (2, 3)]
    for child in children:
        assert steps(child)[:2] == steps(parent)[:2]
        assert steps(child)[2:] != steps(parent)[2:]
        assert steps(child)[-1]["chance"] == (child.record["fight"]["winner"] == "attacker")
    child = max(children, key=lambda saved: len(steps(saved)))
    grandchild = branched(client, child, 2, seed=4)
    assert steps(grandchild)[:3] == steps(child)[:3]
    assert [(f["step"], f["seed"]) for f in grandchild.record["fight"]["forks"]][1:] == [(2, 4)]
    assert branched(client, grandchild, 1, seed=2).record["fight"] == children[0].record["fight"]


def test_the_parents_own_seed_from_the_start_gives_the_parent(client):
    parent = store_battle(client, BRAWL, seed=7)
    assert steps(branched(client, parent, 0, seed=7)) == steps(parent)


def test_a_branch_keeps_the_parents_table_and_outlives_it(client):
    parent = store_battle(client, BASE_FIGHT)
    edit_unit("dragoon", stats={"attack": 9})
    child = branched(client, parent, 0)
    answer = client.get(f"/api/v1/battles/{child.id}").json()
    assert answer["branch"]["parent"] == parent.id
    assert answer["branch"]["odds"]["outcome"]["attacker"] == pytest.approx(BASE_CHANCE)
    assert parent.get_absolute_url() in client.get(child.get_absolute_url()).text
    parent.delete()
    assert "which is not kept here" in client.get(child.get_absolute_url()).text


def test_what_cannot_be_branched_is_refused_with_the_cause(client, monkeypatch):
    saved = store_battle(client, BASE_FIGHT)
    assert "last die" in refusal(client, saved, 1)
    assert "0 to 2" in refusal(client, saved, 3)
    assert client.post("/api/v1/battles/nothing/branch?step=0").status_code == 404
    for route, fields, cause in [
        ("branch", {"step": "x"}, "Choose the step"),
        ("command", {"step": 0, "side": "attacker"}, "commanded"),
    ]:
        assert cause in client.post(f"/b/{saved.id}/{route}/", fields, follow=True).text
    corrected = replace(game_named("colonization"), rules_version=99)
    monkeypatch.setattr(branching, "game_named", lambda slug: corrected)
    assert "rules have been corrected" in refusal(client, saved, 0)
    assert "rules have been corrected" in client.get(f"/b/{saved.id}/branch/?step=0").text


def test_a_fight_that_replays_differently_is_refused(client):
    saved = store_battle(client, BRAWL)
    saved.record["fight"]["seed"] += 1
    saved.packed = SavedBattle.pack(saved.record)
    saved.save()
    assert "other steps" in refusal(client, saved, 10)


def take_command(client, parent, step, side):
    client.post(f"/b/{parent.id}/command/", {"step": step, "side": side})
    fight = CommandedFight.objects.get(result=None, owner=owner_behind(client))
    return fight, storing.resume(fight)


def test_a_player_takes_over_and_that_fight_is_branched_in_turn(client, monkeypatch):
    monkeypatch.setattr(storing, "new_seed", lambda: 1)  # some dice end it without a loss more
    parent = store_battle(client, FIREFIGHT)
    step = next(i for i, step in enumerate(steps(parent)) if i and "chance" in step)
    fight, engagement = take_command(client, parent, step, "defender")
    assert engagement.tick == steps(parent)[step]["round"]
    assert (
        engagement.give(fight.side, {"kind": "formation", "bodies": [2], "formation": "square"})
        == []
    )
    for _ in range(60):
        engagement.advance()
    storing.keep(fight, engagement)
    fight.refresh_from_db()
    assert (
        storing.resume(fight).lookouts[fight.side].view() == engagement.lookouts[fight.side].view()
    )
    men = engagement._playing.world.record.score["lost"].tolist()
    engagement.give(fight.side, {"kind": "give-up"})
    child = storing.conclude(fight, engagement)
    assert steps(child)[: step + 1] == steps(parent)[: step + 1]
    assert "square" in steps(child)[step + 1]["text"] + steps(child)[step + 1]["detail"]
    assert "the defender gives up" in steps(child)[-1]["text"]
    assert list(child.record["fight"]["losses"].values()) == men
    assert "with no player in command" in client.get(child.get_absolute_url()).text

    before_surrender = len(steps(child)) - 2
    fought_on = branched(client, child, before_surrender)
    assert steps(fought_on)[: before_surrender + 1] == steps(child)[:-1]
    assert steps(fought_on)[-1]["round"] > steps(child)[-1]["round"]
    assert "gives up" not in steps(fought_on)[-1]["text"]
    assert health_at_end(fought_on) != health_at_end(child)


def test_a_side_on_set_orders_can_be_handed_over_and_fights_on(client):
    fight, engagement = take_command(client, store_battle(client, FIREFIGHT), 0, "attacker")
    engagement.give(fight.side, {"kind": "hand-over"})
    assert storing.conclude(fight, engagement).record["fight"]["losses"]["defender"] > 0


def test_luck_is_the_chance_of_what_happened(client):
    saved = store_battle(client, BASE_FIGHT)
    won = saved.record["fight"]["winner"] == "attacker"
    luck = client.get(f"/api/v1/battles/{saved.id}/luck").json()
    assert luck["chance"] == pytest.approx(BASE_CHANCE if won else 1 - BASE_CHANCE)
    assert luck["margin"] == 0
    assert f"{57 if won else 43}% at the start" in luck["text"]


@pytest.mark.parametrize(
    ("chances", "verdict", "figure"),
    [
        ((0.95, 0.05, 0), "No surprise", "95% (±5)"),
        ((0.5, 0.5, 0), "It could have gone either way", "50% (±10)"),
        ((0.397, 0.603, 0), "It could have gone either way", "40% (±9)"),
        ((0.35, 0.33, 0.32), "It could have gone any way", "35% (±9)"),
        ((0.1, 0.9, 0), "Very lucky for the attacker", "10% (±6)"),
        ((0, 1, 0), "Extraordinarily lucky for the attacker", "under 1% (±2)"),
    ],
)
def test_a_sampled_chance_shows_its_margin(chances, verdict, figure):
    odds = {
        "trials": 100,
        "outcome": dict(zip(("attacker", "defender", "draw"), chances, strict=True)),
        "losses": {"attacker": {"mean": 1.25}, "defender": {"mean": 1200.4}},
    }
    fight = {"winner": "attacker", "losses": {"attacker": 2, "defender": 1300}}
    luck = luck_of(fight, odds, ("Taken", "Held", "Drawn"), "at the start")
    assert luck.verdict == verdict
    assert luck.text == (
        f"“Taken” had a chance of {figure} at the start. "
        "In units, the attacker lost 2 (1.2 on average) "
        "and the defender lost 1,300 (1,200 on average)."
    )
