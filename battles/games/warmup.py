"""Gets each game's rules compiled while the server already answers.

Compiling holds the GIL, so a child process fills the cache and the server only loads from it.
"""

import atexit
import hashlib
import logging
import platform
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numba

from battles.engine.battle import DEFENDER, AnyBattle, Chain
from battles.engine.chain import stages_of
from battles.engine.document import parse_battle
from battles.engine.drivers.calculator import MIN_TRIALS, Calculator
from battles.engine.drivers.record import record_fight
from battles.engine.game import Game
from battles.engine.kernel.jit import cache_root
from battles.games import SYSTEMS, game_named

AT_ONCE = 2
MOST_KERNELS = 20  # that one game runs
PLAIN = "--plain"  # only the kernels of a single fight
MODULE = "battles.games.warmup"
PACKAGE = Path(__file__).parents[1]
logger = logging.getLogger(__name__)

_warmed: dict[str, threading.Event] = {}
_warmed_whole: dict[str, threading.Event] = {}  # for waves and invasions too
_starting = threading.Lock()
_children: list[subprocess.Popen[bytes]] = []


def start() -> None:
    with _starting:
        if not _warmed:
            for events in (_warmed_whole, _warmed):
                events.update({slug: threading.Event() for slug in SYSTEMS})
            threading.Thread(target=_warm_all, name="warm-up", daemon=True).start()


@atexit.register
def stop() -> None:
    """Ends any compiling that is under way."""
    for child in _children:
        child.kill()


def is_ready(slug: str) -> bool:
    """Without a warm-up, as in a command, a game compiles when it is first used."""
    return slug not in _warmed or _warmed[slug].is_set()


def wait_for(slug: str) -> None:
    if slug in _warmed:
        _warmed[slug].wait()


def is_wholly_ready(slug: str) -> bool:
    return is_ready(slug) and (slug not in _warmed_whole or _warmed_whole[slug].is_set())


def is_ready_for(battle: AnyBattle) -> bool:
    return (is_wholly_ready if stages_of(battle) else is_ready)(battle.game.slug)


def wait_for_whole(slug: str) -> None:
    if slug in _warmed_whole:
        _warmed_whole[slug].wait()


def wait_for_battle(battle: AnyBattle) -> None:
    (wait_for_whole if stages_of(battle) else wait_for)(battle.game.slug)


def exercise(game: Game, plain: bool = False) -> None:
    """Run every kernel that the game has, or only those of a plain fight."""
    for index, example in enumerate(game.examples):
        battle = parse_battle(example["battle"], game, game.stock_units)
        if plain and stages_of(battle):
            continue
        calculator = Calculator(battle)
        calculator.document(calculator.exact or calculator.sampler.summary(1))
        if index == 0:
            calculator.summary(MIN_TRIALS, sampled=True)
            record_fight(calculator, seed=0)
            if not plain:
                chain = Chain(DEFENDER, (battle.attacker,))
                Calculator(replace(battle, chain=chain)).sampler.summary(1)
    game.warm_up()


def load(game: Game) -> None:
    """Readies one game's plain fights in this thread, in a process that needs no others."""
    _exercise_and_cache(game, plain=True)


def _warm_all() -> None:
    # The home page's plain fight has the machine to itself. The rest of its game comes last.
    _warm(SYSTEMS[0], plain=True)
    # Daemon threads, unlike an executor's, do not keep a stopped server waiting.
    # The longest compile begins first, so that the others end while it goes on.
    longest = max(SYSTEMS[1:], key=_size_of_rules)
    waiting = iter(dict.fromkeys([longest, *SYSTEMS[1:], SYSTEMS[0]]))
    for _ in range(AT_ONCE):
        threading.Thread(target=_warm_each, args=(waiting,), name="warm-up", daemon=True).start()


def _size_of_rules(slug: str) -> int:
    return sum(source.stat().st_size for source in PACKAGE.glob(f"games/{slug}/rules/*.py"))


def _warm_each(slugs: Iterator[str]) -> None:
    for slug in slugs:
        _warm(slug)


def _warm(slug: str, plain: bool = False) -> None:
    try:
        game = game_named(slug)
        if not (marker := _marker(game)).exists():
            command = [sys.executable, "-m", MODULE, slug, *[PLAIN] * plain]
            child = subprocess.Popen(command, cwd=PACKAGE.parent)
            _children.append(child)
            child.wait()
        if _exercise_and_cache(game, plain) and not plain:
            with suppress(OSError):  # it only saves time
                marker.touch()
    except Exception:
        logger.exception("Could not warm up %s.", slug)
    finally:
        _warmed[slug].set()
        if not plain:
            _warmed_whole[slug].set()


def _exercise_and_cache(game: Game, plain: bool) -> bool:
    """False if the disk would not take it. numba then raises, but keeps that kernel in memory."""
    for failures in range(MOST_KERNELS):
        with suppress(OSError):
            exercise(game, plain)
            return failures == 0
    exercise(game, plain)
    return False


def _marker(game: Game) -> Path:
    """Exists if the cache holds these very sources, wherever they are installed."""
    build = (sys.version, platform.machine(), numba.__version__, numba.config.BOUNDSCHECK)
    digest = hashlib.sha256(repr(build).encode())
    for source in sorted([*game.folder.rglob("*.py"), *(PACKAGE / "engine").rglob("*.py")]):
        digest.update(source.read_bytes())
    return cache_root() / f"{game.slug}-{digest.hexdigest()[:16]}.warm"


def _main(arguments: list[str]) -> None:
    """Compiles the games named, or else all of them in child processes."""
    slugs = [each for each in arguments if each != PLAIN]
    for slug in slugs:
        _exercise_and_cache(game_named(slug), PLAIN in arguments)
    if not slugs:
        start()
        for slug in SYSTEMS:
            wait_for_whole(slug)


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        _main(sys.argv[1:])
