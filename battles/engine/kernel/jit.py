"""How rules are compiled and where the result is cached."""

import hashlib
import inspect
import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numba
from numba.extending import intrinsic, register_jitable
from platformdirs import user_cache_path

Function = TypeVar("Function", bound=Callable[..., Any])
Record: TypeAlias = Any  # a numpy record, whose fields are read and set as attributes

# Rules allocate nothing, so reference counting on their nested arrays would be pure cost.
_OPTIONS = {"nogil": True, "_nrt": False}


def rule(function: Function) -> Function:
    """Mark a function that compiled code may call."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """A small rule on the hottest path, compiled into its callers. Too many slow the compile."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It runs without the GIL and is cached on disk."""
    # numba reads CACHE_DIR as the dispatcher is made, which lets each package have its own.
    usual = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = str(_cache_folder(Path(inspect.getfile(function)).parent))
    try:
        return numba.njit(cache=True, **_OPTIONS)(function)
    finally:
        numba.config.CACHE_DIR = usual


@intrinsic
def record_at(typing_context: Any, address: Any, dtype: Any) -> Any:
    """In compiled code, `record_at(address, WORLD)` is the record of that type stored there."""

    def convert(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(dtype.dtype))

    return dtype.dtype(address, dtype), convert


@cache
def _cache_folder(package: Path) -> Path:
    """Named by every source that can be compiled in: numba misses edits to a callee's file.

    So a kernel may use rules and constants only from its own folder and from this one.
    """
    digest = hashlib.sha256(f"{numba.__version__} {numba.config.BOUNDSCHECK}".encode())
    engine = Path(__file__).parent
    for source in sorted({*package.glob("*.py"), *engine.glob("*.py"), engine.parent / "world.py"}):
        digest.update(source.read_bytes())
    return cache_root() / f"{package.name}-{digest.hexdigest()[:16]}"


def cache_root() -> Path:
    return Path(os.environ.get("SANDTABLE_CACHE") or user_cache_path("sandtable", appauthor=False))
