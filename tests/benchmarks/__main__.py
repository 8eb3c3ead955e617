"""`make bench`, or `make bench ONLY="edits warcraft2"`. Each module with a `measure` is run."""

import os
import pkgutil
import platform
import sys
from importlib import import_module
from pathlib import Path


def main(only):
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    missed = 0
    for found in pkgutil.iter_modules([str(Path(__file__).parent)]):
        if found.name == "__main__" or (only and found.name not in only):
            continue
        if measure := getattr(import_module(f"{__package__}.{found.name}"), "measure", None):
            print(f"\n{found.name}")
            for result in measure():
                print(line(result), flush=True)
                missed += result.missed
    print(f"\nTargets missed: {missed}")
    return bool(missed)


def line(result):
    figure = f"{result.measured:,.0f}" if result.measured >= 100 else f"{result.measured:.3g}"
    text = f"  {result.what:<68} {figure:>10} {result.unit:<9}"
    if result.target is not None:
        bound = "at most" if result.better == "lower" else "at least"
        text += f" {bound} {result.target:,g}{'  MISSED' if result.missed else ''}"
    return text


sys.exit(main(sys.argv[1:]))
