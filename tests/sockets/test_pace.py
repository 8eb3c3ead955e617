"""How games share a worker, and what their clocks make of it. The time is pretended."""

import asyncio
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battles.sockets import clock, turns


@pytest.fixture(scope="module")
def time():
    pretended = SimpleNamespace(now=0.0, monotonic=lambda: pretended.now)
    with pytest.MonkeyPatch.context() as patch:
        for module in (clock, turns):
            patch.setattr(module, "time", pretended)
        yield pretended


def played(time, speed, step_cost):
    """A war's clock after 10 seconds on a machine that takes so long over each step."""
    running, end = clock.Clock(speed, step_seconds=1, reports_a_second=5), time.now + 10
    running.set(True, None)
    while time.now < end:
        time.now += max(0, running.wait) + 1e-9
        steps = running.take_steps()
        time.now += steps * step_cost
        running.count(steps)
    return running


@given(speed=st.sampled_from([1, 2, 4, 16, 64]), most=st.floats(0.5, 200))
def test_a_clock_says_how_fast_it_goes_only_if_it_cannot_keep_up(time, speed, most):
    running = played(time, speed, 1 / most)
    if most >= speed:
        assert (running.slowed_to, running.real_interval) == (None, running.interval)
    elif most < 0.89 * speed:
        assert running.slowed_to == pytest.approx(most, rel=0.05)
        assert running.real_interval == pytest.approx(running.steps / most)


@pytest.mark.parametrize("choices", [[(False, None), (True, None)], [(None, 2)]])
def test_a_pause_or_another_speed_is_measured_afresh(time, choices):
    running = played(time, 16, 1 / 4)
    running.set(True, 16)  # as every order does
    assert running.slowed_to == 4
    for choice in choices:
        running.set(*choice)
    assert running.slowed_to is None


async def test_heavy_and_light_games_get_the_same_time_and_a_latecomer_no_more(time):
    starts = {0.02: 0, 0.03: 0, 0.04: 0, 0.05: 0, 0.025: 4}  # by the seconds that a turn takes
    worker, had, began = turns.Turns(), dict.fromkeys(starts, 0.0), time.now

    async def play(cost, start):
        share = turns.Share()
        while time.now < began + start:
            await asyncio.sleep(0)
        while time.now < began + 9:
            share.wake.clear()
            async with worker.turn(share) as granted:
                assert granted
                await asyncio.sleep(0)
                time.now += cost
                had[cost] += cost

    await asyncio.gather(*map(play, starts, starts.values()))
    assert list(had.values()) == pytest.approx([2, 2, 2, 2, 1], abs=0.15)


async def test_a_request_does_not_wait_for_a_turn():
    worker, waiting = turns.Turns(), turns.Share()
    async with worker.turn(turns.Share()):
        asyncio.get_running_loop().call_soon(waiting.wake.set)
        async with worker.turn(waiting) as granted:
            assert not granted
    assert not worker.crowded
    async with worker.turn(waiting) as granted:
        assert granted
