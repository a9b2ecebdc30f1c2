"""English prepositions, and the names of the relations that they make."""

from selpref_loaders.corpus.sentence import Sentence

_SIMPLE = """aboard about above across after against along alongside amid among around as at atop before
    behind below beneath beside besides between beyond by despite down during except for from in inside into
    like near of off on onto opposite out outside over past per round since than through throughout to
    toward under underneath unlike until up upon versus via with within without"""
_COMPLEX = """according_to ahead_of along_with apart_from aside_from because_of due_to instead_of next_to
    out_of outside_of owing_to prior_to rather_than regardless_of such_as"""

_IDIOMS = """as_a_result at_all by_means_of by_virtue_of by_way_of for_example for_instance in_accordance_with
    in_addition in_case in_fact in_favor_of in_favour_of in_front_of in_general in_lieu_of in_order_for
    in_order_to in_particular in_spite_of in_terms_of in_turn of_course on_account_of on_behalf_of on_top_of
    with_regard_to with_respect_to"""

_NAMES = {name: name for name in _SIMPLE.split()}
_NAMES |= {"towards": "toward", "amongst": "among", "amidst": "amid", "till": "until", "thru": "through"}
_PAIRS = frozenset(tuple(name.split("_")) for name in _COMPLEX.split())
_FIRST_HALVES = frozenset(first for first, _ in _PAIRS)
_FIXED = frozenset(tuple(phrase.split("_")) for phrase in _IDIOMS.split())
_IN_FIXED = frozenset().union(*_FIXED)


def is_idiom(sentence: Sentence, noun: int) -> bool:
    """Whether the noun is only part of a fixed phrase, such as "in spite of" or "for example"."""
    lower = sentence.lower
    if lower[noun] not in _IN_FIXED:
        return False
    spans = lower[noun - 1 : noun + 1], lower[noun - 1 : noun + 2], lower[noun - 2 : noun + 1]
    return not _FIXED.isdisjoint(map(tuple, spans))


def preposition(sentence: Sentence, word: int) -> tuple[str, int, int]:
    """The preposition that this word is, or is half of, with its first and last word. No name if none."""
    lower = sentence.lower
    for first in (word, word - 1):
        if lower[first] in _FIRST_HALVES and tuple(lower[first : first + 2]) in _PAIRS:
            return f"{lower[first]}_{lower[first + 1]}", first, first + 1
    return _NAMES.get(lower[word], ""), word, word
