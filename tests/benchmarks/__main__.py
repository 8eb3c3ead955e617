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
                print(result.line, flush=True)
                missed += result.missed
    print(f"\nTargets missed: {missed}")
    return bool(missed)


sys.exit(main(sys.argv[1:]))
