"""What the bar of a game for two says."""

from tests.support.node import evaluate

HERE = {"taken": True, "here": True, "ready": True, "speed": 2, "commander": False}


def report(mine=None, theirs=None, playing=False):
    """For the player in seat 1."""
    seats = [HERE | (theirs or {}), HERE | (mine or {})]
    return {"seat": 1, "seats": seats, "playing": playing, "speed": min(s["speed"] for s in seats)}


def test_the_bar_follows_a_game_from_invitation_to_hand_over():
    unready, away = {"ready": False}, {"ready": False, "here": False}
    course = [
        (report(unready, away | {"taken": False}), "Ready", "Send this link to a friend."),
        (report(unready), "Ready", "Your friend is ready."),
        (report(None, unready), "Wait", "Waiting for your friend to be ready."),
        (report({"speed": 8}, playing=True), "Pause", "Your friend chose 2×, and the slower"),
        (report(None, {"speed": 8}, True), "Pause", "Your 2× holds. Your friend would like 8×."),
        (report(None, unready), "Wait", "Your friend paused."),
        (report(unready, unready), "Ready", "Your friend paused. Press Ready when"),
        (report(playing=True), "Pause", "You both chose 2×."),
        (report(unready), "Ready", "You paused."),
        (report(playing=True), "Pause", "You both chose 2×."),
        (report(None, away), "Wait", "Your friend is away, so the war waits. In 1:05 you may"),
        (report(None, unready), "Wait", "Waiting for your friend to be ready."),
        (report(unready, away | {"commander": True}), "Play", "A commander has your friend’s"),
    ]
    shown = evaluate(
        "friends/standing.js",
        "playLabel, playersLine, whoPaused",
        """(reports) => {
          let pausedBy = null;
          return reports.map((now, at) => {
            pausedBy = whoPaused(reports[at - 1], now, pausedBy);
            return [playLabel(now), playersLine(now, { noun: "war", pausedBy, wait: 65 })];
          });
        }""",
        [each for each, _, _ in course],
    )
    for (_, button, opening), (label, line) in zip(course, shown, strict=True):
        assert (label, line[: len(opening)]) == (button, opening)
