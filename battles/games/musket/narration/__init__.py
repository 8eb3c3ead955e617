"""One fight as a story. Each step tells a stretch of it, and holds that stretch's frames."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from battles.base.words import counted, listed
from battles.engine.battle import ATTACKER, DEFENDER, SIDES
from battles.engine.command import GIVE_UP, Order
from battles.engine.drivers.play import Playing
from battles.engine.story import Piece, Step
from battles.engine.world import Event, World
from battles.games.musket.frames import FrameReader, Scene, SceneRecorder
from battles.games.musket.frames.setting import opening_scene, roster
from battles.games.musket.narration.hindrances import HINDRANCES, HindranceTeller
from battles.games.musket.narration.orders import worded
from battles.games.musket.narration.sentences import (
    FEW,
    GRAVE,
    NOTABLE,
    ROUTINE,
    EventWriter,
    News,
    clock,
    sentence,
)
from battles.games.musket.narration.sky import sky_news
from battles.games.musket.options import MusketBattle
from battles.games.musket.place_words import covers, villages_held
from battles.games.musket.rules.events import Happening
from battles.games.musket.rules.state import FAR, Arm, Defeat, Gait, Status
from battles.games.musket.wording import wording
from battles.maps.terrain import Ground

MOST_FRAMES = 900  # a longer fight keeps every second, third or fourth tick
WATCHING_TIME = 100  # seconds at normal speed, were no part of the fight quiet
SLOWEST = 3.0  # seconds of the fight to one of the viewer's
STRETCH_TIME = 1.6  # of the viewer's, for a stretch in which something happens
MOST_FOLDED = 8  # quiet stretches in one step
QUIET_HASTE = 4
HEADLINES = 3
OWNERS = ("the", "the")  # no two bodies share a name, and the opening says whose each is

_MARCHES = {
    Ground.BRIDGE: "cross a bridge",
    Ground.FORD: "wade a ford",
    Ground.WOOD: "push through a wood",
    Ground.CORN: "go through the corn",
    Ground.VILLAGE: "pass through a village",
}
_CAPTURES = (Happening.GUNS_TAKEN, Happening.WAGON_TAKEN)
DEFEATS = {
    Defeat.TOO_FEW: "has fewer than two in five of its men still fighting",
    Defeat.NOBODY_LEFT: "has nobody left to fight",
    Defeat.ALL_RUNNING: "has been in flight for a quarter of a minute",
    Defeat.BROKE_OFF: "has broken off and left the field",
}


@dataclass
class Stretch:
    """Some ticks of the fight that are told as one step."""

    start: int
    end: int
    news: list[News]  # in order, with the exchanges
    exchanges: list[News]
    hits: str  # the exchanges in brief
    movement: str
    pieces: list[Piece]
    standing: str
    lost: tuple[int, int]  # men, in this stretch
    scene: Scene
    events: list[Event]

    @property
    def quiet(self) -> bool:
        return not self.news

    def then(self, later: "Stretch") -> "Stretch":
        """Two quiet ones as one."""
        parts = self.scene | later.scene
        scene = {part: [*self.scene.get(part, ()), *later.scene.get(part, ())] for part in parts}
        return replace(later, start=self.start, scene=scene)


def narrate(battle: MusketBattle, playing: Playing) -> Iterator[Step]:
    return Narrator(battle, playing).steps()


def verdict(battle: MusketBattle, world: World) -> str:
    """How a fight that was fought out ended."""
    armies, winner = world.record.armies, int(world.record.score["winner"])
    reasons = [
        f"the {name}’s army {DEFEATS[Defeat(armies[side].defeat)]}"
        for side, name in enumerate(SIDES)
        if armies[side].defeat
    ]
    reason = listed(reasons) or "time is up, and neither army is beaten"
    if held := villages_held(world):
        reason += f"; {held}"
    return f"{wording(battle).outcomes[winner]}: {reason}."


class Narrator:
    def __init__(self, battle: MusketBattle, playing: Playing) -> None:
        self.battle, self.playing = battle, playing
        self.recorder = SceneRecorder(FrameReader(playing.world))
        self.writer = EventWriter(roster(battle, playing.world), OWNERS, battle.map)
        self.hindrances = HindranceTeller(self.recorder, self.writer)
        self.orders: list[Order] = list(playing.script.orders) if playing.script else []
        self.rate = max(SLOWEST, playing.length / WATCHING_TIME)
        self.stride = max(1, math.ceil(playing.length / MOST_FRAMES))
        self.span = self.stride * math.ceil(self.rate * STRETCH_TIME / self.stride)
        self.last_lull = ""

    def steps(self) -> Iterator[Step]:
        yield self._opening()
        lull: Stretch | None = None
        while self.playing.taken < self.playing.length:
            stretch = self._stretch()
            if lull and stretch.quiet and lull.end - lull.start < MOST_FOLDED * self.span:
                lull = lull.then(stretch)
                continue
            if lull:
                yield self._quiet_step(lull)
            lull = stretch if stretch.quiet else None
            if not lull:
                yield self._step(stretch)
        if lull:
            yield self._quiet_step(lull)
        yield self._ending()

    def _opening(self) -> Step:
        scene = opening_scene(self.battle, self.recorder)
        text = f"{wording(self.battle).summary}. {self._gap()}"
        if script := self.playing.script:
            whom = "each side" if script.side is None else f"the {SIDES[script.side]}"
            text += f" A player commands {whom}."
        entries = self.writer.roster
        armies = [
            f"{name.capitalize()}{f' ({army.name})' if army.name else ''}: "
            f"{listed([e.label for e in entries if e.origin == side])}."
            for side, (name, army) in enumerate(zip(SIDES, self.battle.sides, strict=True))
        ]
        return Step(
            0, "Start", text, self._pieces(), None, " ".join(armies), scene=scene, seconds=1
        )

    def _stretch(self) -> Stretch:
        playing, writer = self.playing, self.writer
        start, lost = playing.taken, self._lost()
        end = min(start + self.span, playing.length)
        events: list[Event] = []
        news: list[News] = []
        exchanges: list[News] = []
        told = 0
        while playing.taken < end:
            news += self._orders_before(playing.taken + 1)
            happened = playing.advance()
            self.recorder.add_events(happened)
            writer.covers |= covers(playing.world, happened)
            events += happened
            if playing.taken % self.stride == 0 or playing.taken == end:
                self.recorder.add_frame()
            ordered = self.orders and self.orders[0]["tick"] <= playing.taken
            if playing.taken == end or ordered or any(e.kind in _CAPTURES for e in happened):
                fire = writer.fire(events[told:])
                news += self._in_order(events[told:], fire)
                exchanges, told = exchanges + fire, len(events)
        news += self.hindrances.news(len(events))
        attacker, defender = (now - then for now, then in zip(self._lost(), lost, strict=True))
        return Stretch(
            start,
            end,
            news,
            exchanges,
            writer.fire_in_brief(events),
            self._movement(),
            self._pieces(),
            self._standing(),
            (attacker, defender),
            self.recorder.take_scene(),
            events,
        )

    def _in_order(self, events: list[Event], fire: list[News]) -> list[News]:
        """All the news, in order. Deeds are worded last, since a capture renames a body."""
        writer = self.writer
        news = [*fire, *writer.melees(events), *self._supplies(events), *sky_news(events)]
        news += [*writer.villages(events), *writer.withdrawals(events), *writer.deeds(events)]
        return sorted(news, key=lambda each: each.at)

    def _orders_before(self, tick: int) -> list[News]:
        due = [order for order in self.orders if order["tick"] < tick]
        del self.orders[: len(due)]
        side = self.playing.script.side if self.playing.script else None
        texts = {
            worded(order, self.writer): SIDES.index(order["side"]) if "side" in order else side
            for order in due
        }
        return [News(text, NOTABLE, whose) for text, whose in texts.items()]

    def _supplies(self, events: list[Event]) -> list[News]:
        """News of fresh rounds, only for a body that had none: a depot tops up every volley."""
        return [
            News(self.writer.tell([target], "get fresh rounds"), ROUTINE, None, at)
            for at, (kind, _, target, amount, result) in enumerate(events)
            if kind == Happening.RESUPPLIED and amount == result
        ]

    def _step(self, stretch: Stretch) -> Step:
        """The weightiest news and its causes are the text, and the rest is its detail."""
        few = len(stretch.exchanges) <= FEW
        news = stretch.news
        shown = [index for index, each in enumerate(news) if few or each not in stretch.exchanges]
        ranked = sorted(shown, key=lambda index: -news[index].weight)
        causes = {cause for index in ranked[:HEADLINES] for cause in _causes(news, index)}
        chosen = {*ranked[:HEADLINES], *causes}
        told = [news[index].text for index in sorted(chosen)]
        rest = [news[index].text for index in shown if index not in chosen]
        if not few:
            (told if len(told) < HEADLINES and not causes else rest).insert(0, _firefight(stretch))
            rest.append(stretch.hits)
        gravest = news[ranked[0]] if ranked else None
        side = gravest.side if gravest else None
        if stretch.lost[ATTACKER] != stretch.lost[DEFENDER] and not (
            gravest and gravest.weight == GRAVE
        ):
            side = ATTACKER if stretch.lost[ATTACKER] < stretch.lost[DEFENDER] else DEFENDER
        return Step(
            stretch.end,
            clock(stretch.end),
            " ".join(told),
            stretch.pieces,
            side,
            " ".join(filter(None, [*rest, stretch.standing])),
            scene=stretch.scene,
            seconds=round(max(0.5, (stretch.end - stretch.start) / self.rate), 2),
            events=stretch.events,
        )

    def _quiet_step(self, lull: Stretch) -> Step:
        seconds = round(max(0.5, (lull.end - lull.start) / self.rate / QUIET_HASTE), 2)
        again, self.last_lull = lull.movement == self.last_lull, lull.movement
        return Step(
            lull.end,
            clock(lull.end),
            f"At {clock(lull.end)} there is nothing new to tell." if again else lull.movement,
            lull.pieces,
            detail=lull.standing,
            scene=lull.scene,
            seconds=seconds,
            charted=False,
        )

    def _ending(self) -> Step:
        playing = self.playing
        playing.advance()  # a surrender comes between ticks
        winner = int(playing.world.record.score["winner"])
        if self.orders and self.orders[-1]["kind"] == GIVE_UP:
            text = f"{wording(self.battle).outcomes[winner]}: the {SIDES[1 - winner]} gives up."
        else:
            text = verdict(self.battle, playing.world)
        attacker, defender = self._lost()
        detail = (
            f"After {clock(playing.taken)} the attacker has lost {counted(attacker, 'man', 'men')}"
            f" and the defender {defender:,}."
        )
        side = winner if winner < len(SIDES) else None
        return Step(playing.taken, "End", text, self._pieces(), side, detail)

    def _lost(self) -> list[int]:
        return self.playing.world.record.score["lost"].tolist()

    def _standing(self) -> str:
        attacker, defender = self.playing.world.record.armies["fighting"].tolist()
        return f"At {clock(self.playing.taken)} it is {attacker:,} men against {defender:,}."

    def _gap(self) -> str:
        bodies = self.recorder.reader.bodies
        present = (bodies["status"] != Status.GONE) & (bodies["arm"] != Arm.TRAIN)
        gap = bodies["enemy_gap"][present].min(initial=FAR)
        return f"The nearest enemies are {gap:,.0f} paces apart." if gap < FAR else ""

    def _movement(self) -> str:
        """Who is going where, for a stretch with nothing else to tell."""
        doing: dict[tuple[int, str], list[int]] = {}
        columns = map(
            self.recorder.column, ("side", "status", "gait", "dug", "ground", "hindrance")
        )
        for body, (side, status, gait, dug, ground, held) in enumerate(zip(*columns, strict=True)):
            verb = {Gait.RUN: "run", Gait.CHARGE: "charge on"}.get(Gait(gait))
            verb = HINDRANCES.get(held, verb) or _MARCHES.get(ground - 1, "are on the move")
            wagon = self.writer.roster[body].arm == Arm.TRAIN
            if status != Status.GONE and not wagon and (dug or gait >= Gait.MARCH):
                doing.setdefault((side, "dig" if dug else verb), []).append(body)
        told = []
        for (_, verb), bodies in doing.items():
            gap = self.recorder.reader.bodies["enemy_gap"][bodies].min()
            where = f", {gap:,.0f} paces from the enemy" if gap < FAR else ""
            told.append(sentence(f"{self.writer.name(*bodies)} {verb}{where}"))
        return " ".join(told or ["Both sides stand their ground.", self._gap()]).strip()

    def _pieces(self) -> list[Piece]:
        columns = map(self.recorder.column, ("side", "men", "full", "status"))
        return [
            Piece(side, entry.name, entry.glyph, men, full, gone=status == Status.GONE)
            for entry, side, men, full, status in zip(self.writer.roster, *columns, strict=True)
        ]


def _causes(news: list[News], index: int) -> Iterator[int]:
    """What made bodies waver or break: for each, its last contact and its heaviest loss."""
    for body in news[index].shaken[:FEW]:
        blows = [earlier for earlier in range(index) if body in news[earlier].struck]
        yield from [blow for blow in blows if news[blow].weight > ROUTINE and not news[blow].men][
            -1:
        ]
        yield from sorted(blows, key=lambda blow: news[blow].men)[-1:]


def _firefight(stretch: Stretch) -> str:
    losses = [(name, men) for name, men in zip(SIDES, stretch.lost, strict=True) if men]
    if not losses:
        return "The firing goes on, and nobody falls."
    (first, men), *other = losses
    also = "".join(f" and the {name} {men:,}" for name, men in other)
    return f"As the firing goes on, the {first} loses {counted(men, 'man', 'men')}{also}."
