"""Why bodies wait or hold their fire, told once for each body and reason."""

from battles.games.musket.frames import SceneRecorder
from battles.games.musket.narration.sentences import NOTABLE, EventWriter, News, sentence
from battles.games.musket.rules.state import Hindrance

HINDRANCES: dict[int, str] = {
    Hindrance.QUEUE: "wait behind friends",
    Hindrance.BRIDGE: "wait their turn at the bridge",
    Hindrance.PASSING: "push through friends, in disorder",
    Hindrance.MASKED: "hold their fire, with friends in the way",
}


class HindranceTeller:
    def __init__(self, recorder: SceneRecorder, writer: EventWriter) -> None:
        self.recorder, self.writer = recorder, writer
        self._told: set[tuple[int, int]] = set()

    def news(self, at: int) -> list[News]:
        """Of the latest frame. A queue is too common to be news."""
        held: dict[tuple[int, int], list[int]] = {}
        columns = map(self.recorder.column, ("side", "hindrance"))
        for body, (side, hindrance) in enumerate(zip(*columns, strict=True)):
            worth_telling = hindrance in HINDRANCES and hindrance != Hindrance.QUEUE
            if worth_telling and (body, hindrance) not in self._told:
                self._told.add((body, hindrance))
                held.setdefault((side, hindrance), []).append(body)
        return [
            News(sentence(f"{self.writer.name(*bodies)} {HINDRANCES[why]}"), NOTABLE, None, at)
            for (_, why), bodies in held.items()
        ]
