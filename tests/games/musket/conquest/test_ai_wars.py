"""Commanders left to themselves."""

import io
import json

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given, settings
from hypothesis import strategies as st

from battles import models
from battles.games.musket import GAME
from battles.games.musket.conquest import snapshot, turn
from battles.games.musket.conquest.economy.table import BUILDINGS, GOODS
from battles.games.musket.conquest.options import WarOptions
from battles.tables.current import add_missing_stock_units
from tests.support.conquest import EAST, WEST, endow, new_war, reloaded, wait


def test_easy_leaves_an_idle_player_in_peace_at_first_and_then_takes_the_village(monkeypatch):
    war, given, refused, give = new_war(commanders=(None, "easy"), size="small"), [], [], turn.give

    def counting(war, side, order):
        given.append(order)
        refused.extend(reasons := give(war, side, order))
        return reasons

    monkeypatch.setattr(turn, "give", counting)
    endow(war, food=10_000)
    wait(war, 12 * 60)
    assert war.bodies["x"].min() > war.theatre.map.width / 2
    wait(war, 23 * 60)
    assert (war.state.ending.winner, war.state.ending.by) == (EAST, "village")
    realm = war.realms[EAST]
    kinds = {order["what"] for order in given if order["kind"] == "build"}
    assert {"farm", "lumber-camp", "iron-mine", "barracks", "cottage", "stables"} <= kinds
    assert any(order["kind"] == "improve" for order in given)
    assert not realm.starved
    assert len(refused) <= len(given) / 50


def test_east_and_west_open_alike():
    war = new_war(commanders=("hard", "hard"), style="riverlands")
    wait(war, 6 * 60)
    map, (west, east) = war.theatre.map, war.realms
    turned = [(b.row, map.width - b.x, map.depth - b.y) for b in east.buildings]
    assert [(b.row, b.x, b.y) for b in west.buildings] == turned
    assert len(turned) > 6
    assert war.soldiers(WEST) == war.soldiers(EAST) > 0


def test_resuming_in_the_middle_of_a_campaign_changes_nothing():
    war = new_war(commanders=("hard", "standard"), size="small", pace="swift", stores="rich")
    war.world.record.time = 20 * 60 + 2
    for realm in war.realms:
        realm.villagers = 300
    while not any(power.plan.expedition and power.plan.contacts for power in war.state.powers):
        assert not war.state.ending
        wait(war, 5)
    resumed = reloaded(war)
    assert wait(war, 120) == wait(resumed, 120)
    assert snapshot.write_progress(war) == snapshot.write_progress(resumed)


ROWS = BUILDINGS.stock_units
EDITS = st.fixed_dictionaries(
    {},
    optional={
        **dict.fromkeys((*GOODS, "output", "pays", "seconds"), st.sampled_from([0.0, 3_000.0])),
        **dict.fromkeys(("hands", "houses"), st.sampled_from([0, 1_000])),
    },
)


@settings(max_examples=10)
@given(
    edits=st.dictionaries(st.sampled_from(sorted(ROWS)), EDITS, max_size=20),
    retired=st.sets(st.sampled_from([slug for slug, row in ROWS.items() if row.kind != "given"])),
    level=st.sampled_from(["easy", "standard", "hard"]),
    hamlets=st.sampled_from([0, 12]),
)
def test_he_copes_with_any_building_table(edits, retired, level, hamlets):
    table = {s: r.model_copy(update=edits.get(s, {})) for s, r in ROWS.items() if s not in retired}
    for _ in range(3):
        table = {slug: row for slug, row in table.items() if not row.at or row.at in table}
    options = WarOptions(size="small", hamlets=hamlets, stores="rich")
    war = turn.begin(options, 1, GAME.stock_units, table, (None, level))
    war.world.record.time, war.realms[EAST].villagers = 30 * 60, 300
    wait(war, 90)
    assert min(war.realms[EAST].stores.values()) >= 0


def command(*flags):
    printed = io.StringIO()
    call_command("war", "--size", "small", "--seed", "3", *flags, stdout=printed)
    return printed.getvalue()


@pytest.fixture
def tables(db, monkeypatch):
    monkeypatch.setattr("battles.management.commands.war.prepare_database", add_missing_stock_units)
    add_missing_stock_units()


def test_the_command_calls_a_war_drawn_at_its_limit(tables):
    result = json.loads(command("--attacker", "hard", "--minutes", "1", "--json"))
    assert (result["winner"], result["ended_by"], result["minutes"]) == ("draw", "time", 1)
    assert [side["level"] for side in result["sides"].values()] == ["hard", "standard"]
    assert command("--minutes", "1").startswith("Neither side had won after 1 minute.")


@pytest.mark.parametrize(("side", "winner"), [(WEST, "defender"), (EAST, "attacker")])
def test_the_command_names_the_winner(tables, monkeypatch, side, winner):
    def begin(*given, begin=turn.begin):
        war = begin(*given)
        war.realms[side].census.dead = 1_000
        return war

    monkeypatch.setattr("battles.management.commands.war.begin", begin)
    assert json.loads(command("--json"))["winner"] == winner
    assert command().startswith(f"The {winner} wore the other’s people out")


def test_the_command_plays_by_the_live_building_table(tables):
    village = models.Unit.objects.get(system="conquest", slug="village")
    village.stats["houses"] = 61
    village.save()
    result = json.loads(command("--minutes", "1", "--attacker", "easy", "--json"))
    assert result["sides"]["attacker"]["people"] == 61


@pytest.mark.parametrize(
    ("flag", "value", "words"),
    [("--attacker", "harde", "hard"), ("--style", "moon", "lowlands"), ("--hamlets", "13", "12")],
)
def test_the_command_says_what_it_cannot_use(flag, value, words):
    with pytest.raises(CommandError, match=words):
        command(flag, value)
