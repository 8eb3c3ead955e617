"""Musket: horse, foot and guns in real time."""

from pathlib import Path

from battles.engine.game import Game, Introduction, Link
from battles.engine.map_rules import GroundRules
from battles.engine.prices import Price
from battles.engine.report import Tally
from battles.games.musket import narration, opening, prepare, wording
from battles.games.musket.command import COMMAND
from battles.games.musket.conquest.economy.table import BUILDINGS
from battles.games.musket.deployment.on_map import stack_places
from battles.games.musket.frames.constants import SCRIPT_CONSTANTS
from battles.games.musket.frames.setting import preview
from battles.games.musket.gauges import gauges
from battles.games.musket.layout import LAYOUT
from battles.games.musket.narration.phases import phases
from battles.games.musket.options import FieldOptions, SideOptions, StackOptions
from battles.games.musket.roster import ROSTER
from battles.games.musket.rules.state import MAX_DEPLOYED
from battles.games.musket.survivors import SURVIVAL
from battles.games.musket.units import MusketUnit, check_table, glyph, group
from battles.games.musket.voice import voice


def warm_up() -> None:
    from battles.games.musket.conquest.warm_up import play_a_moment  # which needs GAME

    play_a_moment()


GAME = Game(
    slug="musket",
    name="Musket",
    icon="flag",
    introduction=Introduction("Napoleonic", "line", ("Will my square hold?", "Column or line?")),
    folder=Path(__file__).parent,
    rules_version=5,
    max_units=MAX_DEPLOYED,
    unit=MusketUnit,
    stack_options=StackOptions,
    side_options=SideOptions,
    field_options=FieldOptions,
    layout=LAYOUT,
    check=prepare.check,
    prepare=prepare.prepare,
    opening=opening.opening,
    wording=wording.wording,
    voice=voice,
    narrate=narration.narrate,
    phases=phases,
    survival=SURVIVAL,
    solve=lambda world, work: None,  # a single volley has hundreds of branches
    tallies=[  # in the order of `Tallied`
        Tally("gold", "gold", price=True),
        Tally("prisoners", "taken prisoner"),
        Tally("breaks", "times broken"),
        Tally("guns", "guns lost"),
        Tally("villages", "villages held"),
    ],
    gauges=gauges,
    ground=GroundRules(places=stack_places),
    map_defaults={
        "attacker": {"options": {"commander": "standard"}},
        "defender": {"options": {"commander": "standard"}},
        "field": {"victory": "last-unit", "time_limit": 1_800},
    },
    command=COMMAND,
    campaign=Link(
        "Or fight a whole war", "wars", "Conquest", ("wars", "war", "war-report", "war-buildings")
    ),
    other_tables=[BUILDINGS],
    preview=preview,
    script_constants=SCRIPT_CONSTANTS,
    warm_up=warm_up,
    headcount=prepare.headcount,
    price=Price("gold", prepare.price_of),
    roster=ROSTER,
    card=wording.card,
    glyph=glyph,
    group=group,
    check_table=check_table,
)
