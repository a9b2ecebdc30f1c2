"""From tagged words to WordNet's lemmas, with the reason when a word may not stand in a pair."""

import re
from functools import lru_cache
from typing import NamedTuple

from selpref_loaders.corpus import kinds
from selpref_loaders.corpus.kinds import lexicon
from selpref_loaders.corpus.sentence import NAME_TAGS, NOUN_TAGS, Sentence
from selpref_loaders.words import PRONOUNS, spell

# Shen and Prakash's stop list.
STOP_WORDS = frozenset("an as at by he his me or thou us who it more iii one none be become".split())  # noqa: SIM905

_remembered = lru_cache(maxsize=1 << 17)


class Word(NamedTuple):
    """A lemma. One with a `fault` stands in no pair, and the tallies count it as `tallied`."""

    lemma: str
    tallied: str
    fault: str = ""


_INDEFINITE = {*(a + b for a in ("any", "every", "no") for b in ("thing", "one", "body")), "something"}
_PRONOUN_TAGS = frozenset({"PRP", "PRP$", "WP", "WDT", "DT", "EX"})
_ABBREVIATIONS = {"US": "united_states", "IT": "information_technology", "WHO": "world_health_organization"}
_CONTRACTIONS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'d": "have", "ai": "be"}
_MODIFIER_TAGS = NOUN_TAGS | {"JJ", "VBG", "VBN", "HYPH"}
_TITLES = frozenset({"mr", "mrs", "ms", "miss", "dr", "prof", "sir", "lady", "lord", "sen", "rep", "gov"})
_YEAR = re.compile(r"(1[0-9]|20)\d\d")
_PLAIN = re.compile(r"[a-z][a-z_-]{0,39}")


def verb_at(sentence: Sentence, word: int) -> Word:
    """The verb with its particle, where WordNet has the two together."""
    found = verb(sentence.lower[word], sentence.tags[word], sentence.lemmas[word])
    if found.lemma == "lie" and sentence.lower[word] == "lay" and "obj" in sentence.dependents[word]:
        found = verb("lay", "VB")
    if word > 1 and sentence.forms[word - 1] == "-":  # spaCy splits "cross-examine" and "re-elect"
        for joiner in ("-", "_", ""):
            if (whole := sentence.lower[word - 2] + joiner + found.lemma) in lexicon().verbs.words:
                return Word(whole, whole)
    for particle in sentence.dependents[word].get("prt", ()):
        if (phrasal := f"{found.lemma}_{sentence.lower[particle]}") in lexicon().verbs.words:
            return Word(phrasal, phrasal)
    return found


def noun_at(sentence: Sentence, word: int) -> Word:
    """The noun that this word heads: the longest compound or name that WordNet has."""
    tags, forms = sentence.tags, sentence.forms
    tag = tags[word]
    if tag in NAME_TAGS:
        first = word
        while first and tags[first - 1] in NAME_TAGS and sentence.labels[first - 1] in ("compound", "flat"):
            first -= 1
        if sentence.labels[first] == "flat":
            first = min(first, max(sentence.heads[first], 0))
        last = max([word, *(i for head in {first, word} for i in sentence.dependents[head].get("flat", ()))])
        determined = first > 0 and tags[first - 1] in ("DT", "PRP$")
        return _name(tuple(forms[first : last + 1]), tags[last] == "NNPS", determined)
    found = noun(forms[word], tag, sentence.lemmas[word])
    if tags[word - 1] in _MODIFIER_TAGS and tag in NOUN_TAGS:
        first, head = word - 1, found.lemma
        if word > 1 and forms[first] == "-":  # "e-mail", however its halves are tagged
            found = _compound(tuple(sentence.lower[word - 2 : word]), head, True) or found
        while (
            first >= max(word - 4, 0)
            and tags[first] in _MODIFIER_TAGS
            and first < sentence.heads[first] <= word
        ):
            found = _compound(tuple(sentence.lower[first:word]), head, tags[first] in NOUN_TAGS) or found
            first -= 1
    return found


@_remembered
def verb(form: str, tag: str, given: str = "_") -> Word:
    """The tag decides: "saw" is "see" in the past tense, and "saw" in the present."""
    words, word = lexicon().verbs.words, spell(form if given == "_" else given)
    word = _CONTRACTIONS.get(word, word)
    inflected = given == "_" and tag not in ("VB", "VBP") and word not in words.irregular.get(word, ())
    readings = (inflected and words.bases(word)) or words.readings(word)
    if inflected and word in words.irregular:
        readings.sort(key=words.frequency, reverse=True)  # "installed" is listed under "instal" too
    return _filtered(readings[0] if readings else word, bool(readings), "verb")


@_remembered
def noun(form: str, tag: str, given: str = "_") -> Word:
    word = "percent" if form == "%" else spell(form if given == "_" else given)
    if tag in NOUN_TAGS and form in _ABBREVIATIONS:
        return Word(_ABBREVIATIONS[form], _ABBREVIATIONS[form])
    if tag in _PRONOUN_TAGS or word in PRONOUNS or word in _INDEFINITE:
        return Word(word, "<pronoun>", "the noun is a pronoun")
    if tag in ("CD", "$") or (not re.search("[a-z]", word) and re.search(r"\d", word)):
        number = "<year>" if _YEAR.fullmatch(word) else "<number>"
        return Word(number, number, "the noun is a number")
    if tag not in NOUN_TAGS:
        return Word(word, "<other>", "the word is not tagged as a noun")
    readings = lexicon().nouns.words.readings(word)
    if given == "_" and tag in ("NNS", "NNPS") and readings[:1] == [word]:
        readings = readings[1:] or readings  # "shoes" is a lemma too, but a rarer one than "shoe"
    return _filtered(readings[0] if readings else word, bool(readings), "noun")


def _filtered(lemma: str, in_wordnet: bool, part_of_speech: str) -> Word:
    """Apply the paper's three filters."""
    if not in_wordnet:
        tallied = lemma if _PLAIN.fullmatch(lemma) else "<other>"
        return Word(lemma, tallied, f"the {part_of_speech} is not in WordNet")
    if len(lemma) == 1:
        return Word(lemma, "<other>", f"the {part_of_speech} has one letter")
    if lemma in STOP_WORDS or lemma in PRONOUNS:
        return Word(lemma, lemma, f"the {part_of_speech} is on the stop list")
    return Word(lemma, lemma)


@_remembered
def _compound(modifiers: tuple[str, ...], head: str, nominal: bool) -> Word | None:
    if modifiers[0] == "-":
        return None
    parts = [*(spell(word) for word in modifiers if word != "-"), head]
    for joiner in ("_", "-", "") if "-" in modifiers else ("_",):
        lemma = joiner.join(parts)
        # After an adjective, WordNet's entry may be only an idiom: its "cold water" is no drink.
        if lemma in lexicon().nouns.words and (nominal or joiner != "_" or kinds.is_literal(lemma, head)):
            return _filtered(lemma, True, "noun")
    return None


@_remembered
def _name(forms: tuple[str, ...], plural: bool, determined: bool) -> Word:
    """A name is kept only where WordNet means the same by it: "Portugal", but not "Bush" or "Mr. Baker"."""
    parts = [spell(form) for form in forms]
    unknown = Word("_".join(parts), "<name>", "the noun is a name")
    if parts[0].rstrip(".") in _TITLES and len(parts) > 1:
        return unknown
    for first in range(max(len(parts) - 6, 0), len(parts) - 1):
        if (lemma := "_".join(parts[first:])) in lexicon().nouns.words:
            return Word(lemma, lemma)
    last = noun(forms[-1], "NNS" if plural else "NN")
    if last.fault:
        return unknown
    if kinds.is_group(last.lemma):  # "Congress", "the Nobel Committee"
        return last
    if len(parts) > 1:
        return unknown
    if forms[0] in _ABBREVIATIONS or (kinds.is_person(last.lemma) if plural else determined):
        return last  # "Americans", "the President"
    lemma = kinds.proper_lemma(last.lemma)
    return Word(lemma, lemma) if lemma else unknown
