"""docs/reference/limits.md against the code."""

import json
import re
from pathlib import Path

import pytest
from django.conf import settings

from battles import jobs
from battles.accounts import throttle
from battles.analysis import compare, observations
from battles.analysis.assumption_range import AssumptionRange
from battles.analysis.best_order import BestOrder
from battles.analysis.cheapest import Cheapest
from battles.analysis.counter import MOST_TURNS, Counter, market, search
from battles.analysis.sweep import Sweep
from battles.analysis.what_if import WhatIf
from battles.base import json_input
from battles.builder import long_queries
from battles.command import storing
from battles.conquest import saving
from battles.conquest.files import MAX_SAVE_BYTES
from battles.conquest.views.wars import MAX_FILES
from battles.engine import chain, document
from battles.engine.carried_units import MAX_CARRIED
from battles.engine.drivers import branch, calculator, chained, commanded, record
from battles.engine.scheduler import budget, claims
from battles.fights.playback import consumer, step_cache
from battles.game_files import held, recognition, sheets
from battles.games import game_named
from battles.games.colonization.saves import reading as saved_games
from battles.games.medieval import unit_prod
from battles.games.musket.conquest import turn
from battles.games.musket.conquest.economy import buildings
from battles.games.musket.rules.state import MAX_A_SIDE
from battles.games.warcraft2.pud import sections
from battles.games.warcraft2.rules.state import MAX_HP
from battles.limits import admission, pruning, rates, saves
from battles.maps import model as maps
from battles.matchups import answers, question
from battles.models.saved import UNSAVED_DAYS
from battles.mods.views import write_back
from battles.questions import asking, inquiries
from battles.saved.importing import batch, zips
from battles.server import daphne_server
from battles.sockets import game, guarded, host, owner_consumer, runner
from battles.tables import grid, mods, own_files, plan

pytestmark = pytest.mark.usefixtures("stocked")

TABLE = Path(__file__).parents[2] / "docs" / "reference" / "limits.md"
KB, MB, SECOND = 2**10, 2**20, 1e9


def figures():
    [most_units] = {game_named(s).max_units for s in ("warcraft2", "civrev")}
    return {
        "Any request's body": [admission.MAX_BODY_BYTES / MB],
        "A battle, army or map, as JSON": [json_input.MAX_DOCUMENT_BYTES / MB],
        "A form": [
            settings.DATA_UPLOAD_MAX_MEMORY_SIZE / 1e6,
            settings.DATA_UPLOAD_MAX_NUMBER_FIELDS,
        ],
        "A builder's address, unpacked": [long_queries.LONGEST_UNPACKED],
        "Units whose figures a battle brings": [MAX_CARRIED],
        "Nesting of JSON": [json_input.MAX_DEPTH],
        "A title or name": [document.MAX_NAME],
        "A side's budget": [1, document.MAX_BUDGET],
        "Units a side": [
            most_units,
            *(game_named(s).max_units for s in ("colonization", "medieval", "musket")),
        ],
        "Hit points in Warcraft II": [MAX_HP],
        "Waves after a battle": [chain.MAX_WAVES],
        "Stacks in those waves together": [chain.MAX_WAVE_STACKS],
        "A map": [*max(maps.SIZES.values())],
        "On a map": [
            maps.MAX_FIELDS,
            maps.MAX_LINES,
            maps.MAX_LINE_POINTS,
            maps.MAX_CROSSINGS,
            maps.MAX_VILLAGES,
        ],
        "A war's save": [MAX_SAVE_BYTES / MB, MAX_FILES],
        "A unit sheet": [grid.MAX_MEGABYTES, plan.MAX_UNITS],
        "A game's file or a sheet, opened": [recognition.MAX_BYTES / MB],
        "Lines in an opened sheet, empty ones too": [sheets.MAX_LINES],
        "A Colonization save": [
            saved_games.MAX_COLONIES,
            saved_games.MAX_UNITS,
            saved_games.MAX_VILLAGES,
            saved_games.MAX_MAP_SIDE,
        ],
        "A Warcraft II map": [sections.MAX_SIDE, sections.MAX_PLACED, sections.MAX_SECTIONS],
        "What was read from a game's file": [held.HELD_MINUTES, settings.MAX_FOUND],
        "A game's unit file": [own_files.MAX_LINES, unit_prod.MAX_ROWS],
        "A file to write a mod into": [write_back.MAX_MEGABYTES],
        "A zip to import": [zips.MAX_FILES, zips.MAX_FILE_BYTES // 2**20],
        "Importing several files": [batch.SECONDS],
        "Results to calibrate": [observations.MAX_LINES],
        "`seed`": [0, calculator.MAX_SEED],
        "`trials`": [calculator.MIN_TRIALS, calculator.MAX_TRIALS],
        "Work for one request's odds": [calculator.MAX_WORK / SECOND],
        "Work for one fight, sampled or played": [budget.MAX_FIGHT_WORK / SECOND],
        "Work for one chain's fights together": [chained.MAX_CHAIN_WORK / SECOND],
        "Work to tell and chart a fight, or a branch": [
            record.TELLING_WORK / SECOND,
            branch.BRANCH_WORK / SECOND,
        ],
        "Work for a direct search, best order, what-if, comparison, sweep or matchup table": [
            *(
                kind.direct_work / SECOND
                for kind in (Cheapest, BestOrder, WhatIf, compare.Comparison, Sweep)
            ),
            answers.MOST_DIRECT_WORK / SECOND,
        ],
        "Work for a direct range across assumptions, with its odds": [
            AssumptionRange.direct_work / SECOND
        ],
        "Work for one answer in the builder's tabs, or for What would it take?": [
            inquiries.MOST_WORK / SECOND
        ],
        "Turns to raise the best army": [1, MOST_TURNS],
        "Work for the best army": [
            work / SECOND
            for work in (Counter.direct_work, search.MOST_WORK, search.MOST_HEAVY_WORK)
        ],
        "Stacks in a best army": [market.MOST_STACKS],
        "Work for a question's job": [asking.JOB_WORK / SECOND],
        "A matchup table": [question.MAX_CELLS, answers.MAX_WORK / SECOND],
        "Battles compared": [compare.MOST_COMPARED],
        "The steps of a fight in waves": [record.MAX_CHAIN_MEGABYTES],
        "Branchings of one fight": [branch.MAX_FORKS],
        "A small request": [claims.SMALL_WORK / SECOND],
        "Heavy requests in one process": [claims.MAX_HEAVY, claims.HEAVY_WORK / SECOND],
        "Heavy requests from one address": [claims.MAX_HEAVY_EACH],
        "Requests in one process": [admission.MAX_SERVING, admission.MAX_WAITING],
        "Requests": [per("minute", rates.REQUESTS)],
        "Calculations": [per("minute", rates.CALCULATIONS)],
        "New fights and saves": [per("minute", rates.WRITES), per("day", rates.DAILY_WRITES)],
        "Game files opened": [per("hour", rates.GAME_FILES)],
        "New pictures": [per("minute", rates.PICTURES)],
        "Sign-ups": [per("hour", rates.SIGN_UPS)],
        f"Wrong passwords in {throttle.WINDOW.seconds // 60} minutes": [
            throttle.MAX_FAILURES_IN_A_ROW,
            throttle.MAX_FAILURES_FROM_ADDRESS,
            throttle.MAX_FAILURES_AT_NAME,
        ],
        "Saved battles": [saves.MAX_BATTLES],
        "Armies": [saves.MAX_ARMIES],
        "Maps": [saves.MAX_MAPS],
        "Mods": [saves.MAX_MODS, mods.MAX_VERSIONS, mods.MAX_MEGABYTES],
        "A mod's table": [mods.MAX_ROWS, mods.MAX_KILOBYTES],
        "New mods by the API": [rates.API_MODS.limit.amount],
        "Unsaved fights": [pruning.MAX_UNSAVED, UNSAVED_DAYS],
        "Commanded battles under way": [storing.MAX_UNFINISHED],
        "Wars": [storing.MAX_UNFINISHED, saving.MAX_WARS],
        "In a war": [MAX_A_SIDE, buildings.MAX_BUILDINGS, turn.LONGEST_WAR / 3600],
        "Unfinished jobs": [jobs.MAX_UNFINISHED_EACH, jobs.MAX_UNFINISHED_AT_ADDRESS],
        "Jobs waiting": [jobs.MAX_WAITING],
        "A job that nobody asks after": [jobs.ABANDONED_AFTER.total_seconds() / 60],
        "Finished jobs": [jobs.MAX_KEPT, jobs.KEPT_FOR.days],
        "Any message to the server": [daphne_server.MAX_SOCKET_MESSAGE / KB],
        "A playback cue": [consumer.LONGEST_CUE],
        "A message to a live battle": [owner_consumer.LONGEST_REQUEST, game.MAX_NESTING],
        "Messages on one socket": [guarded.MESSAGES_A_SECOND, guarded.MESSAGES_IN_A_BURST],
        "Sockets on one process": [guarded.MAX_SOCKETS],
        "Sockets from one address": [guarded.MAX_SOCKETS_AN_ADDRESS],
        "Fights being watched on one process": [step_cache.MAX_HELD / MB],
        "Sent to a reader that is behind": [guarded.MAX_UNREAD / MB],
        "Live battles and wars": [host.MAX_LIVE, host.MAX_LIVE_AN_OWNER],
        "Orders in one battle": [commanded.MAX_ORDERS, runner.MAX_WAITING],
    }


def per(period, rate):
    assert period == rate.limit.GRANULARITY.name
    return rate.limit.amount


def test_every_figure_in_the_table_is_the_code_s():
    table = TABLE.read_text(encoding="utf-8").split("## The table")[1].split("\n## ")[0]
    stated = {
        name.removesuffix(" †"): [
            json.loads(number.replace(",", "")) for number in re.findall(r"\d+(?:[,.]\d+)*", figure)
        ]
        for name, figure in re.findall(r"^\| (.+?) \| ([^|]*\d[^|]*) \|", table, re.M)
    }
    assert stated == figures()
