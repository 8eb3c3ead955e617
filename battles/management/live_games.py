"""What `serve` and `worker` know of the features that have live games."""

import re

from battles.command.consumer import CommandConsumer
from battles.conquest.consumer import WarConsumer

KINDS = [CommandConsumer.kind, WarConsumer.kind]
# Pages that lead to a live game, by which a server knows to start its worker in good time.
BEFORE_A_GAME = re.compile(r"/(c|w|join|spectate)/|/conquest/$|/\w+/command/")
