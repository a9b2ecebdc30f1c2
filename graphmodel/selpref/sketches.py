"""The few distinct classes that sum a verb up. docs/formulas.md has the formulas."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from selpref.answers import THIN, thin_verb
from selpref.engines.base import Engine, Snapshot
from selpref.lookup import look_up_verb, read_verbs
from selpref.model import Model
from selpref.ranking import places
from selpref.usage import Usage
from selpref.validation import checked_top
from selpref_loaders.facts import OBJECT, SUBJECT
from selpref_loaders.ragged import Bools, Floats

_LEAST_NOUNS = 3
_NOISE = 0.3  # the damped count that any class may owe to the parser
_CAUTION = 0.7  # the more nouns a verb has, the more classes can stand out by chance
_LEAST_SHARE = 0.02
_LEAST_BITS = 0.06  # of share times log lift
_CLEAR_LIFT = 1.5
_SLIGHT_LIFT = 1.2  # enough while the clear classes cover little
_SLIGHT_SHARE = 0.03
_LITTLE = 0.2
_NEARLY_ALL = 0.65  # of a class's weight, with which a subclass is the better name for it
_UNSELECTIVE = 0.25  # bits, in all the classes together
_MARGINAL = 0.05  # of the tokens in the verb's main relation
_TYPICAL = 5  # nouns

# Classes so wide, or so technical, that their names tell a reader nothing.
SCAFFOLDING = frozenset(
    """
    entity.n.01 physical_entity.n.01 abstraction.n.06 object.n.01 whole.n.02 matter.n.03 thing.n.12
    psychological_feature.n.01 causal_agent.n.01 living_thing.n.01 organism.n.01 relation.n.01 solid.n.01
    instrumentality.n.03 substance.n.07 natural_object.n.01 covering.n.02 process.n.06 structure.n.04
    part.n.01 part.n.02 part.n.03 external_body_part.n.01 transferred_property.n.01
    fundamental_quantity.n.01 definite_quantity.n.01 large_indefinite_quantity.n.01
    chordate.n.01 vertebrate.n.01 placental.n.01 ungulate.n.01 odd-toed_ungulate.n.01 even-toed_ungulate.n.01
    vascular_plant.n.01 woody_plant.n.01 expressive_style.n.01 writing_style.n.01
    self-propelled_vehicle.n.01 craft.n.02 heavier-than-air_craft.n.01
    """.split()  # noqa: SIM905
)
# Classes that say something, but only for want of a narrower one.
_WIDE = (
    "artifact.n.01", "attribute.n.02", "cognition.n.01", "communication.n.02",
    "event.n.01", "group.n.01", "measure.n.02",
)  # fmt: skip


@dataclass(slots=True)
class SketchClass:
    """One line of a sketch. No noun is in two."""

    class_: str
    share: float  # of the verb's damped counts
    lift: float  # how many times more of them than is usual for a verb
    count: float  # tokens
    nouns: list[str]  # the most typical first
    gloss: str


@dataclass(slots=True)
class Sketch:
    """What a verb takes in one relation."""

    verb: str
    relation: str
    count: float  # C(v)
    classes: list[SketchClass]  # the largest share first
    others: list[str]  # the most typical nouns that are in none of them
    note: str


class Choice(NamedTuple):
    class_: int
    senses: Bools  # those that it accounts for
    lift: float


class _Merits(NamedTuple):
    """By column of the usage."""

    scores: Floats
    shares: Floats
    lifts: Floats
    clear: Bools  # a preference
    slight: Bools  # a leaning


def sketch(
    model: Model, verb: str, *, relation: str | None = None, top: int | None = 6, exact: bool = False
) -> list[Sketch]:
    """A sketch of at most `top` classes for each relation that has enough of the verb, or for `relation`."""
    limit = checked_top(top)

    def answer(snapshot: Snapshot) -> list[Sketch]:
        names = [relation] if relation else snapshot.relations()
        engines = [snapshot.engine(name) for name in sorted(names, key=lambda r: (r != OBJECT, r != SUBJECT))]
        return [_sketch(engine, number, limit) for engine, number in _evidence(engines, verb, exact)]

    return model.read_whole(answer)


def choose(engine: Engine, usage: Usage, top: int | None, within: int | None = None) -> list[Choice]:
    """Take the most telling class, set its nouns aside, and repeat while the evidence lasts.

    With `within`, the choice is among the subclasses of that class.
    """
    classes, left, expected = usage.classes, np.ones(len(usage.weights), bool), usage.expected.copy()
    sizes = np.maximum(usage.sums(usage.weights) / usage.total, usage.sums(usage.tokens) / usage.tokens.sum())
    candidates = np.flatnonzero(sizes >= _LEAST_SHARE)  # a hundred or so, of thousands
    up, names = engine.ancestors(classes[candidates], None), engine.lexicon.nouns.names
    eligible, narrow = np.zeros((2, len(classes)), bool)
    eligible[candidates] = [names[c] not in SCAFFOLDING for c in classes[candidates].tolist()]
    narrow[candidates] = [names[c] not in _WIDE for c in classes[candidates].tolist()]

    def below(class_: int) -> Bools:
        return np.bincount(candidates[up.rows[up.values == class_]], minlength=len(classes)) > 0

    def highest(values: Floats, among: Bools) -> int:
        """Ties go to the more specific class, and then by name."""
        rows = np.flatnonzero(among[candidates])
        return int(candidates[rows[np.lexsort((-up.lengths[rows], places(values[candidates[rows]])))[0]]])

    if within is not None:
        eligible &= below(within) & (classes != within)
    chosen: list[Choice] = []
    while len(chosen) != top:
        merits = _merits(usage, left, expected)
        fit = eligible & narrow & merits.clear
        if not fit.any() and within is None and usage.weights[~left].sum() < _LITTLE * usage.total:
            fit = eligible & ((narrow & merits.slight) | merits.clear)
        if not fit.any():
            break
        best, shares = highest(merits.scores, fit), merits.shares
        best = highest(-shares, fit & below(classes[best]) & (shares >= _NEARLY_ALL * shares[best]))
        senses = left & usage.senses_under(classes[best])
        chosen.append(Choice(int(classes[best]), senses, float(merits.lifts[best])))
        left = left & ~usage.with_rivals(senses)
        eligible &= ~below(classes[best])
        above = np.searchsorted(classes, up[int(np.searchsorted(candidates, best))])
        # Two chosen classes may overlap, and then this would take too much away.
        expected[above] = (expected[above] - expected[best]).clip(usage.expected[above] / 100)
    return chosen


def _merits(usage: Usage, senses: Bools, expected: Floats) -> _Merits:
    observed, meant = usage.sums(usage.priors * senses), usage.sums(usage.weights * senses)
    nouns, heaviest = usage.members(senses)
    sure = (np.minimum(observed, meant) - heaviest / 2).clip(0)
    surprise = np.log((sure / (expected + _NOISE)).clip(1))
    lifts, shares = observed / expected, meant / usage.total
    # Damping hides a class of a few very frequent nouns. The most frequent may be a collocation.
    tokens = (usage.sums(usage.tokens * senses) - np.expm1(heaviest)) / usage.tokens.sum()
    sizes = np.maximum(shares, tokens)
    evidence = sure * surprise - (sure - expected - _NOISE).clip(0)  # a Poisson log-likelihood ratio
    real = (nouns >= _LEAST_NOUNS) & (evidence >= _CAUTION * np.log(usage.total + 1))
    clear = (lifts >= _CLEAR_LIFT) & (sizes >= _LEAST_SHARE) & (sizes * np.log2(lifts.clip(1)) >= _LEAST_BITS)
    slight = (lifts >= _SLIGHT_LIFT) & (sizes >= _SLIGHT_SHARE)
    scores = sure * surprise**2 * np.sqrt(sizes / shares.clip(1e-12))
    return _Merits(scores, shares, lifts, real & clear, real & slight)


def _evidence(engines: list[Engine], typed: str, exact: bool) -> list[tuple[Engine, int]]:
    """The relations that are worth a sketch, each with the verb's number there."""

    def seen(engine: Engine) -> float:
        [word] = read_verbs(engine, [typed], exact)
        return max((float(engine.verbs().counts[verb]) for verb in word.readings), default=0)

    main = max(engines, key=seen)
    lemma = main.verbs().lemmas[look_up_verb(main, typed, exact=exact)]
    least = min(seen(main), max(THIN, _MARGINAL * seen(main)))
    found = [(engine, engine.verbs().numbers[lemma]) for engine in engines if lemma in engine.verbs().numbers]
    return [(engine, verb) for engine, verb in found if engine.verbs().counts[verb] >= least]


def _sketch(engine: Engine, verb: int, top: int | None) -> Sketch:
    usage, taxonomy, verbs = Usage(engine, verb), engine.lexicon.nouns, engine.verbs()
    left, lines = np.ones(len(usage.weights), bool), []
    for class_, senses, lift in choose(engine, usage, top):
        share, count = float(usage.weights[senses].sum() / usage.total), float(usage.tokens[senses].sum())
        nouns = usage.typical(senses)[:_TYPICAL]
        lines.append(SketchClass(taxonomy.names[class_], share, lift, count, nouns, taxonomy.glosses[class_]))
        left &= ~usage.with_rivals(senses)
    lines.sort(key=lambda line: -round(line.share, 9))
    count, others = float(verbs.counts[verb]), usage.typical(left)[:_TYPICAL]
    return Sketch(verbs.lemmas[verb], engine.relation, count, lines, others, _note(lines, count))


def _note(lines: list[SketchClass], count: float) -> str:
    if count < THIN:
        return thin_verb(count) + ("" if lines else ", and no class stands out")
    if not lines:
        return "no class stands out"
    if sum(line.share * np.log2(line.lift) for line in lines) < _UNSELECTIVE:
        return "these classes tell little: the verb takes many kinds of noun"
    return ""
