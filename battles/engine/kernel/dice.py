"""The only chance that rules meet: `chance`, `happens`, `roll` and `hits`.

Seeded dice draw from xoshiro256++. Scripted dice take the branch that the exact driver chose,
and note how many branches there were and how likely this one is.
"""

import math

import numpy as np

from battles.engine.kernel.jit import Record, rule

MAX_SCRIPT = 64  # questions that one step may ask of scripted dice

DICE = np.dtype(
    (
        np.record,
        np.dtype(
            [
                ("generator", "u8", 4),
                ("face", "i8"),  # what the last `chance` rolled, for the log
                ("scripted", "?"),
                ("asked", "i8"),
                ("weight", "f8"),
                ("choices", "i8", MAX_SCRIPT),
                ("branches", "i8", MAX_SCRIPT),
            ],
            align=True,
        ),
    )
)

_INVERSION_MEAN = 30.0  # past this, the chance of no hits comes too near to underflow


@rule
def chance(dice: Record, wins: int, faces: int) -> bool:
    """Roll 1 to `faces`: is it `wins` or less? `faces` must be below 2**32."""
    if faces <= 0:
        dice.face = 0
        return False
    if dice.scripted:
        return happens(dice, wins / faces)
    dice.face = 1 + _below(dice, faces)
    return dice.face <= wins


@rule
def happens(dice: Record, probability: float) -> bool:
    if probability <= 0 or probability >= 1:
        return probability >= 1
    if not dice.scripted:
        return uniform(dice) < probability
    happened = _choose(dice, 2) == 0
    dice.weight *= probability if happened else 1 - probability
    return happened


@rule
def roll(dice: Record, least: int, most: int) -> int:
    """A whole number from `least` to `most`, each as likely as the next."""
    faces = most - least + 1
    if faces <= 1:
        return least
    if not dice.scripted:
        return least + _below(dice, faces)
    dice.weight /= faces
    return least + _choose(dice, faces)


@rule
def hits(dice: Record, attempts: int, probability: float) -> int:
    """How many of `attempts` independent tries succeed."""
    if attempts <= 0 or probability <= 0:
        return 0
    if probability >= 1:
        return attempts
    if dice.scripted:
        count = _choose(dice, attempts + 1)
        dice.weight *= _binomial(attempts, count, probability)
        return count
    rarer = min(probability, 1 - probability)
    batch = int(min(attempts, _INVERSION_MEAN / rarer))
    count = 0
    for done in range(0, attempts, batch):
        count += _invert_binomial(uniform(dice), min(batch, attempts - done), rarer)
    return count if probability <= 0.5 else attempts - count


@rule
def seed_dice(dice: Record, seed: int | np.uint64) -> None:
    """Fill the generator by SplitMix64, so that neighbouring seeds are unrelated."""
    counter = np.uint64(seed)
    for word in range(4):
        counter += np.uint64(0x9E3779B97F4A7C15)
        mixed = (counter ^ (counter >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
        dice.generator[word] = mixed ^ (mixed >> np.uint64(31))


@rule
def next_script(dice: Record) -> bool:
    """Advance the script like an odometer. False, and rewound, once every branch is walked."""
    for question in range(dice.asked - 1, -1, -1):
        dice.choices[question] += 1
        if dice.choices[question] < dice.branches[question]:
            return True
        dice.choices[question] = 0
    return False


@rule
def uniform(dice: Record) -> float:
    return float(_next_word(dice) >> np.uint64(11)) / 2.0**53


@rule
def _choose(dice: Record, branches: int) -> int:
    question = dice.asked
    dice.asked += 1
    if question >= MAX_SCRIPT:
        return 0  # the exact driver sees `asked` and gives up
    dice.branches[question] = branches
    return dice.choices[question]


@rule
def _below(dice: Record, faces: int) -> int:
    # Biased by at most faces / 2**32, far below any margin that sampling reaches.
    return int(np.int64(((_next_word(dice) >> np.uint64(32)) * np.uint64(faces)) >> np.uint64(32)))


@rule
def _next_word(dice: Record) -> np.uint64:
    state = dice.generator
    word = _rotated(state[0] + state[3], 23) + state[0]
    shifted = state[1] << np.uint64(17)
    state[2] ^= state[0]
    state[3] ^= state[1]
    state[1] ^= state[2]
    state[0] ^= state[3]
    state[2] ^= shifted
    state[3] = _rotated(state[3], 45)
    return word


@rule
def _rotated(word: np.uint64, bits: int) -> np.uint64:
    return (word << np.uint64(bits)) | (word >> np.uint64(64 - bits))


@rule
def _binomial(attempts: int, count: int, probability: float) -> float:
    misses = attempts - count
    ways = math.lgamma(attempts + 1) - math.lgamma(count + 1) - math.lgamma(misses + 1)
    return math.exp(ways + count * math.log(probability) + misses * math.log1p(-probability))


@rule
def _invert_binomial(drawn: float, attempts: int, probability: float) -> int:
    odds = probability / (1 - probability)
    mass = (1 - probability) ** attempts
    count = 0
    while drawn >= mass and count < attempts:
        drawn -= mass
        count += 1
        mass *= odds * (attempts - count + 1) / count
    return count
