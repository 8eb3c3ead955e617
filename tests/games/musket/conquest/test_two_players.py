"""A war whose two sides are both players."""

from dataclasses import asdict

import pytest

from battles.games.musket.conquest.spectating import every_shot, whole_view
from battles.games.musket.conquest.turn import appoint
from battles.games.musket.conquest.view import WarLookout
from tests.support.conquest import EAST, MEADOW, WEST, built, company, home, new_war, reloaded, wait


def test_two_players_who_do_the_same_have_the_same():
    war = new_war(size="small", difficulty="hard", pace="swift")
    for side in (WEST, EAST):
        built(war, "farm", side)
    wait(war, 60)
    west, east = (asdict(realm) | {"buildings": None} for realm in war.realms)
    assert west == east
    assert len(set(war.world.record.armies["tactics"].tolist())) == 1


@pytest.mark.parametrize("side", [WEST, EAST])
def test_a_commander_takes_up_a_side_as_its_player_left_it(side):
    war = new_war(size="small")
    built(war, "farm", side)
    x, y = home(war, side)
    left = company(war, (x, y + 60), side, men=40)
    wait(war, 7)
    appoint(war, side, "standard")
    war = reloaded(war)
    wait(war, 90)
    assert war.state.powers[side].built > 1
    assert war.body(int(left.index)).detached
    assert war.state.powers[1 - side].built == 0


def test_a_spectator_sees_what_neither_player_sees_of_the_other():
    war = new_war()
    farms = [built(war, "farm", side).id for side in (WEST, EAST)]
    for side in (WEST, EAST):
        company(war, home(war, side), side)
    wait(war, 3)
    lookouts = [WarLookout(war, side) for side in (WEST, EAST)]
    for side, lookout in enumerate(lookouts):
        assert [body["id"] for body in lookout.view()["bodies"]] == [side]
        assert lookout.view()["war"]["sightings"] == []
    whole = whole_view(lookouts)
    assert [body["id"] for body in whole["bodies"]] == [0, 1]
    assert [each["sightings"][-1]["id"] for each in whole["wars"]] == farms[::-1]


def test_a_spectator_is_sent_each_shot_once():
    war = new_war()
    company(war, MEADOW)
    company(war, (MEADOW[0] + 50, MEADOW[1]), EAST)
    lookouts, firers = [WarLookout(war, side) for side in (WEST, EAST)], []
    while not firers and war.tick < 30:
        events = wait(war, 1)
        for lookout in lookouts:
            lookout.observe(events)
        firers = [shot[2] for shot in every_shot(lookouts)]
    assert firers == [0, 1]
