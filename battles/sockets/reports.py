"""Writes what a live game tells each seat. Here alone is it decided what spectators see."""

from collections.abc import Callable, Collection

from battles.models.seated import SEATS
from battles.sockets.game import LiveGame, Message, Seat
from battles.sockets.guarded import encode
from battles.sockets.runner_messages import FinalText
from battles.sockets.seating import Seating

Texts = tuple[dict[Seat, str], dict[Seat, str]]  # the reports, and those for newcomers


def write_reports(
    game: LiveGame, seating: Seating, pace: Message, tabs: list[Seat], newcomers: Collection[Seat]
) -> Texts:
    """`tabs` has the seat of each open tab."""
    seeing: list[Seat] = [*seating.players]
    if None in tabs and seating.shown:
        seeing.append(None)
    told = {seat: game.report(seat) for seat in seeing}
    reports, welcomes = {}, {}
    for seat in set(tabs):
        report = told.get(seat, {"tick": game.tick}) | pace
        if seating.for_two:
            report |= {
                "seat": seat,
                "seats": seating.report(),
                "watching": tabs.count(None),
                "shown": seating.shown,
            }
        reports[seat] = encode(report)
        if seat in newcomers:
            welcomes[seat] = encode(report | game.welcome(seat)) if seat in told else reports[seat]
    return reports, welcomes


def final_text(last_word: Callable[[Seat], Message | None]) -> FinalText | None:
    """None if the game has no last word yet."""
    if (public := last_word(None)) is None:
        return None
    by_seat = [encode(last_word(seat) or public) for seat in SEATS]
    return FinalText(text=encode(public), by_seat=by_seat)
