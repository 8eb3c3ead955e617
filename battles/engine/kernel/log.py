"""What happened in a step, for narration and breakdowns. The log never steers a fight."""

import numpy as np

from battles.engine.kernel.jit import Record, rule

MAX_EVENTS = 16_384  # in one step

EVENT = np.dtype(
    [("kind", "i8"), ("actor", "i8"), ("target", "i8"), ("amount", "f8"), ("result", "f8")]
)
LOG = np.dtype(
    (np.record, np.dtype([("on", "?"), ("count", "i8"), ("events", EVENT, MAX_EVENTS)], align=True))
)


@rule
def emit(log: Record, kind: int, actor: int, target: int, amount: float, result: float) -> None:
    """Note an event. Each game says what its kinds mean; `result` is the value left afterwards."""
    if not log.on:
        return
    if log.count < MAX_EVENTS:
        event = log.events[log.count]
        event.kind = kind
        event.actor = actor
        event.target = target
        event.amount = amount
        event.result = result
    log.count += 1
