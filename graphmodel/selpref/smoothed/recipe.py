"""The smoothed model's constants, chosen on the development halves of the evaluation sets."""

import hashlib
from dataclasses import dataclass

_FORMULAS = 2  # raised with any change to them, so that what a stored model kept is computed again


@dataclass(frozen=True)
class Recipe:
    """A weight of 0 switches its part off, which is how each part's worth is measured."""

    sense_order: bool = True  # whether the prior may use WordNet's order of senses

    # Amounts of damped evidence.
    fold: float = 2  # that a class needs before it departs from its parent
    thin: float = 20  # at which a word is trusted as much as its relatives in WordNet

    # Lift and plausibility.
    dimensions: int = 64
    class_weight: float = 0.4
    fine_weight: float = 1.5
    broad_weight: float = 3.5
    frequency_weight: float = 0.35
    seen_weight: float = 1.6
    borrow: bool = True  # whether a rare verb draws on its relatives

    # The prior of a sense.
    rank_power: float = 1.8
    prominence_weight: float = 0.8
    likeness_weight: float = 1.8
    rounds: int = 1  # of bootstrapping
    tag_trust: float = 4  # tagged tokens that weigh as much as the prior

    # A sense with a verb.
    verb_sense_power: float = 4
    example_weight: float = 1.5

    # Subject, verb and object together.
    triple_trust: float = 0.5  # counted triples that weigh as much as the two pairs

    def key(self, name: str) -> str:
        """The name under which a model keeps something that was computed with this recipe."""
        return f"{name} {hashlib.sha256(repr((_FORMULAS, self)).encode()).hexdigest()[:8]}"


SMOOTHED = Recipe()
LEARNED = Recipe(sense_order=False)
