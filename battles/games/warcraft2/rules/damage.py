"""What one strike can do."""

from battles.engine.kernel.jit import rule


@rule
def unblocked(basic: int, armor: int) -> int:
    """WC2-08."""
    return max(0, basic - armor)


@rule
def subtotal(basic: int, piercing: int, armor: int) -> int:
    """WC2-09."""
    return unblocked(basic, armor) + piercing


@rule
def damage_range(basic: int, piercing: int, armor: int, blizzard: bool) -> tuple[int, int]:
    """WC2-10 and WC2-11."""
    total = subtotal(basic, piercing, armor)
    least = (total + 1) // 2
    return least, total if blizzard else 2 * least
