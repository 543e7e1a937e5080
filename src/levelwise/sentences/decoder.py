"""Sequential Monte Carlo under the constraints.

Masking alone lets a sentence walk into a corner and then tacks its keywords on. Here each branch
is weighted by how likely the best tokens are that the constraints leave it. Branches that had to be
forced, or where the model only guesses, are replaced by copies of the others.
"""

from collections import Counter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from levelwise.languages.examples.moves import Constraints, Moves, SoFar
from levelwise.models.sentence_writer.branches import Branches

_WIDTH = 24
# In log-probability: how much sooner a missing keyword or level is tried, and how much a branch
# that has it is worth.
_KEYWORD_PULL = 3.0
_LEVEL_PULL = 2.0
# A token further below a branch's best allowed one than this many temperatures is never sampled.
_TAIL = 5.0
# Weights are flattened before resampling, which trades a little exactness for varied sentences.
_FLATTENING = 0.6
# Branches that began alike share their chances, or one good opening would crowd out the rest.
_OPENING_TOKENS = 2
_SHARING = 0.8
# The last branches to finish cost as many steps as all the others, and ramble.
_ENOUGH_FINISHED = 0.75
_TOKENS_PER_WORD = 2


class _Branch(NamedTuple):
    state: SoFar
    weight: float
    surprise: float
    """At all its tokens together, in log-probability."""
    opening: tuple[int, ...]


class _Choices(NamedTuple):
    moves: list[Moves]
    owners: NDArray[np.int64]
    tokens: NDArray[np.int64]
    shares: NDArray[np.float64]
    log_mass: float


def decode(
    branches: Branches,
    constraints: Constraints,
    most_words: int,
    rng: np.random.Generator,
    *,
    temperature: float,
) -> list[str]:
    """Different sentences that meet the constraints, the likeliest first."""
    live = [_Branch(constraints.start(), 0.0, 0.0, ())]
    finished: dict[str, float] = {}
    for _ in range(_TOKENS_PER_WORD * most_words + 20):
        rows = branches.log_probabilities
        choices = [
            _choices(branch.state, row, constraints, temperature)
            for branch, row in zip(live, rows, strict=True)
        ]
        weights = np.array([b.weight + c.log_mass for b, c in zip(live, choices, strict=True)])
        if not np.isfinite(weights).any():
            break
        parents, tokens, grown = [], [], []
        openings = Counter(branch.opening for branch in live)
        crowding = np.array([openings[branch.opening] for branch in live]) ** _SHARING
        copies, kept_weights = _resample(weights, crowding, _WIDTH - len(finished), rng)
        for parent in np.flatnonzero(copies):
            options = choices[parent]
            count = min(copies[parent], np.count_nonzero(options.shares))
            for pick in rng.choice(len(options.tokens), count, replace=False, p=options.shares):
                token, moves = int(options.tokens[pick]), options.moves[options.owners[pick]]
                state = constraints.advance(live[parent].state, moves, token)
                surprise = live[parent].surprise - float(rows[parent][token])
                if state.finished:
                    finished.setdefault(state.text, surprise)
                else:
                    parents.append(int(parent))
                    tokens.append(token)
                    opening = (*live[parent].opening, token)[:_OPENING_TOKENS]
                    grown.append(_Branch(state, kept_weights[parent], surprise, opening))
        if not grown or len(finished) >= _ENOUGH_FINISHED * _WIDTH:
            break
        live = grown
        branches.extend(parents, tokens)
    return sorted(finished, key=finished.__getitem__)


def _choices(
    state: SoFar,
    log_probabilities: NDArray[np.float32],
    constraints: Constraints,
    temperature: float,
) -> _Choices:
    moves = [group for group in constraints.moves(state) if len(group.tokens)]
    if not moves:
        return _Choices([], np.zeros(0, int), np.zeros(0, int), np.zeros(0), -np.inf)
    sizes = [len(group.tokens) for group in moves]
    tokens = np.concatenate([group.tokens for group in moves])
    pulls = np.repeat([_KEYWORD_PULL * (group.kind == "keyword") for group in moves], sizes)
    for wanted in constraints.level_tokens(state):
        pulls = pulls + _LEVEL_PULL * np.isin(tokens, wanted)
    scores = log_probabilities[tokens] + pulls
    relative = scores - scores.max()
    shares = np.exp(relative / temperature) * (relative > -_TAIL * temperature)
    return _Choices(
        moves=moves,
        owners=np.repeat(np.arange(len(moves)), sizes),
        tokens=tokens,
        shares=shares / shares.sum(),
        log_mass=float(scores.max() + temperature * np.log(shares.sum())),
    )


def _resample(
    weights: NDArray[np.float64],
    crowding: NDArray[np.float64],
    count: int,
    rng: np.random.Generator,
) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Systematic resampling: each branch's number of copies, and the weight that they keep."""
    shares = np.exp(_FLATTENING * (weights - weights.max())) / crowding
    edges = np.cumsum(shares / shares.sum())
    picks = np.searchsorted(edges, (np.arange(count) + rng.random()) / max(count, 1))
    copies = np.bincount(np.minimum(picks, np.flatnonzero(shares)[-1]), minlength=len(weights))
    return copies, (1 - _FLATTENING) * (weights - weights.max())
