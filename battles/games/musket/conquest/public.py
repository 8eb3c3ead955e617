"""All that the web side and the `war` command may use of Conquest. A contract holds them to it."""

from battles.games.musket import GAME
from battles.games.musket.conquest.economy.table import BUILDINGS, GOODS, Row, Table
from battles.games.musket.conquest.engagement import (
    ASSUMED,
    engagement,
    name_opponents,
    with_direct_attack,
)
from battles.games.musket.conquest.history import current_figures
from battles.games.musket.conquest.options import Level, WarOptions, read_options
from battles.games.musket.conquest.orders import give
from battles.games.musket.conquest.save_checks import read_save
from battles.games.musket.conquest.snapshot import (
    Document,
    read_state,
    resume,
    write_beginning,
    write_progress,
)
from battles.games.musket.conquest.spectating import every_shot, whole_view
from battles.games.musket.conquest.theatre import survey
from battles.games.musket.conquest.turn import LONGEST_WAR, advance, appoint, begin
from battles.games.musket.conquest.view import WarLookout
from battles.games.musket.conquest.war import Ending, HistoryPoint, War
from battles.games.musket.units import MusketUnit

__all__ = [
    "ASSUMED",
    "BUILDINGS",
    "GAME",
    "GOODS",
    "LONGEST_WAR",
    "Document",
    "Ending",
    "HistoryPoint",
    "Level",
    "MusketUnit",
    "Row",
    "Table",
    "War",
    "WarLookout",
    "WarOptions",
    "advance",
    "appoint",
    "begin",
    "current_figures",
    "engagement",
    "every_shot",
    "give",
    "name_opponents",
    "read_options",
    "read_save",
    "read_state",
    "resume",
    "survey",
    "whole_view",
    "with_direct_attack",
    "write_beginning",
    "write_progress",
]
