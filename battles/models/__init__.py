from battles.models.command import CommandedFight
from battles.models.saved import Army, SavedBattle
from battles.models.units import Unit

__all__ = ["Army", "CommandedFight", "SavedBattle", "Unit"]
