"""Rules that run on every tick or strike."""

from numba.extending import register_jitable

from battles.engine.kernel.jit import Function


def inlined(function: Function) -> Function:
    """A `rule` that is compiled into its callers, which makes a fight about a third quicker."""
    return register_jitable(forceinline=True, nogil=True, _nrt=False)(function)
