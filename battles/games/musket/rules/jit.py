"""How these rules are compiled. No rule divides by zero, so none pays for the check."""

from numba.extending import register_jitable

from battles.engine.kernel.jit import Function

_OPTIONS = {"nogil": True, "_nrt": False, "error_model": "numpy"}


def rule(function: Function) -> Function:
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """A rule that runs for every body on every tick, and so is compiled into its callers."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)
