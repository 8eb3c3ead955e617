import html
import re

import pytest

from battles import jobs
from battles.builder.address import query_of
from battles.games import game_named
from tests.games.support import document, stack
from tests.web.support import BASE_CHANCE, BASE_FIGHT, post_json

QUERY = query_of(game_named("colonization"), BASE_FIGHT)


def test_cheapest_answers_directly(client):
    found = post_json(client, "cheapest?target=0.5", BASE_FIGHT).json()
    assert found["odds"]["outcome"]["attacker"] == pytest.approx(BASE_CHANCE)
    assert post_json(client, "odds", found["battle"]).json() == found["odds"]
    assert post_json(client, "cheapest?target=0.9", BASE_FIGHT).json()["battle"] is None


def test_a_thorough_search_is_a_job(client):
    accepted = post_json(client, "cheapest?target=0.5&thorough=true", BASE_FIGHT)
    assert accepted.status_code == 202
    jobs.run(accepted.json()["job"].rpartition("/")[2])
    assert client.get(accepted.json()["job"]).json()["result"]["label"] == "1 × Dragoon (veteran)"


def test_a_page_keeps_its_job_in_the_address(client):
    address = client.get(f"/colonization/cheapest/?{QUERY}&target=50&thorough=1").url
    assert "This takes a while" in client.get(address).text
    jobs.run(address.rpartition("=")[2])
    assert "<h2>1 × Dragoon (veteran)</h2>" in client.get(address).text


@pytest.mark.parametrize(
    ("route", "body", "path"),
    [
        ("cheapest?target=90", BASE_FIGHT, "target"),
        ("cheapest?target=nan", BASE_FIGHT, "target"),
        ("sweep?vary=field.terain", BASE_FIGHT, "vary"),
        ("sweep?vary=attacker.stacks.0.count&from=0", BASE_FIGHT, "from"),
        ("sweep?vary=attacker.stacks.0.count&to=2.5", BASE_FIGHT, "to"),
        ("what-if?seed=1", BASE_FIGHT, "seed"),
        ("compare", [BASE_FIGHT] * 5, ""),
        ("compare", [BASE_FIGHT, {"system": "chess"}], "1.system"),
    ],
)
def test_refusals_name_their_cause(client, route, body, path):
    response = post_json(client, route, body)
    assert (response.status_code, response.json()["errors"][0]["path"]) == (422, path)


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (f"cheapest/?{QUERY}&target=most", "The chance must be a number"),
        (f"cheapest/?{QUERY}&most.0=0", "must add up to"),
        ("cheapest/?z=cut", "This link is damaged"),
        (f"sweep/?{QUERY}&from=inf", "must be a number"),
        ("sweep/?a.0.unit=dragon", "Did you mean"),
        ("compare/?link=/medieval/", "Paste the address"),
        ("compare/?change=9", "Choose a change"),
    ],
)
def test_pages_name_what_is_wrong(client, page, message):
    assert message in client.get(f"/colonization/{page}").text


def test_a_variant_stays_on_its_map(client):
    recipe = {"style": "riverlands", "size": "small", "seed": 7}
    battle = document("colonization", stack("dragoon"), stack("soldier")) | {"map": recipe}
    query = query_of(game_named("colonization"), battle)
    page = client.get(f"/colonization/sweep/?{query}&to=2").text
    links = re.findall(r'<th scope="row"><a href="([^"]+)"', page)
    assert html.unescape(links[0]) == f"/colonization/?{query}"
