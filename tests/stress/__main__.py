"""Load, faults and fuzzing, against real servers on loopback.

docs/internals/stress.md has the method.
"""

import argparse
import os
import platform
import signal
import sys
import time
import traceback
from importlib import import_module

from tests.benchmarks.result import Result

NAMES = ("crowd", "fairness", "wars", "kills", "faults", "api", "maps", "sheets", "sockets")
NAMES += ("scale", "memory", "map_memory")


def results_of(name, options):
    """One that breaks down counts as a miss, and the others still run."""
    try:
        yield from import_module(f"{__package__}.{name}").measure(options.size, options.seed)
    except Exception:
        traceback.print_exc()
        yield Result("Broke down before its end", 1, "", 0)


def table(results):
    yield "| Run | What | Measured | Target |\n|---|---|---|---|"
    for name, result in results:
        figure = f"{result.figure} {result.unit}".strip() + (" (missed)" if result.missed else "")
        yield f"| {name} | {result.what} | {figure} | {result.bound} |"


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.stress", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(NAMES)}")
    parser.add_argument("--size", type=float, default=1, help="0.1 does a tenth as much")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.names) - set(NAMES):
        parser.error(f"There is no {unknown.pop()}. Choose from {', '.join(NAMES)}.")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers are ended

    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    results = []
    for name in options.names or NAMES:
        print(f"\n{name}", flush=True)
        began = time.monotonic()
        for result in results_of(name, options):
            print(result.line, flush=True)
            results.append((name, result))
        print(f"  ({time.monotonic() - began:.0f} s)", flush=True)
    missed = sum(bool(result.missed) for _, result in results)
    print("", *table(results), f"\nTargets missed: {missed}", sep="\n")
    return bool(missed)


sys.exit(main())
