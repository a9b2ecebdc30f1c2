"""The dependency rules: which words are a verb's subjects, objects and prepositions' objects.

Passives, relative clauses and conjunctions are undone, so that "the cake that was baked and eaten"
gives both verbs the object "cake".
"""

from collections.abc import Sequence

from selpref_loaders.corpus.prepositions import is_idiom, preposition
from selpref_loaders.corpus.sentence import NOUN_TAGS, VERB_TAGS, Sentence
from selpref_loaders.facts import INDIRECT_OBJECT, OBJECT, SUBJECT

_NOT_PREDICATES = frozenset({"aux", "auxpass", "amod", "compound", "case", "prep", "fixed"})
_RELATIVE_PRONOUNS = frozenset({"that", "which", "who", "whom"})
_FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})
_BETWEEN_VERBS = frozenset({"and", "or", "nor", "but", "then", ",", "/", "&", "and/or"})
_DAYS = frozenset({"yesterday", "today", "tomorrow", "tonight"})
_PERIODS = frozenset({"time", "day", "week", "weekend", "month", "year", "night", "morning", "evening"})
# "The way she ate" and "the day she left" have no gap for an object.
_CIRCUMSTANCES = _PERIODS | {"way", "ways", "reason", "reasons", "place", "moment", "minute", "times", "days"}
# Verbs that take no object from a neighbour: "came and ate the apple", "the town she went".
_INTRANSITIVE = frozenset(
    """appear arrive be come die exist fall go happen laugh lie listen live look nod pause remain return
    rise run seem sigh sit sleep smile stand stay stop talk think travel try turn wait walk work""".split()  # noqa: SIM905
)


# Verbs that never have an object. A parser that finds one has seen an adverb or an inverted subject.
_NEVER_TRANSITIVE = frozenset(
    {"appear", "arise", "arrive", "come", "exist", "happen", "matter", "occur", "seem"}
)
# What follows these is a sentence of its own, even where the parser saw no tense in it.
_REPORTING = frozenset(
    {"claim", "guess", "hope", "know", "mean", "say", "suggest", "suppose", "tell", "think"}
)
_DITRANSITIVE = frozenset(
    """accord afford allocate allot allow ask assign award bring charge deny feed fine give grant guarantee
    hand issue leave lend offer owe pay promise refuse sell send serve show spare teach tell""".split()  # noqa: SIM905
)
_PREPOSITIONAL = frozenset({"according", "concerning", "excluding", "including", "regarding"})


def predicates(sentence: Sentence) -> list[int]:
    """The verbs that are neither auxiliaries nor used as adjectives or prepositions."""
    return [
        i
        for i, tag in enumerate(sentence.tags)
        if tag in VERB_TAGS
        and sentence.labels[i] not in _NOT_PREDICATES
        and (sentence.lower[i] not in _PREPOSITIONAL or "aux" in sentence.dependents[i])
    ]


def arguments(sentence: Sentence, verb: int, lemma: str) -> tuple[list[tuple[str, int]], bool]:
    """Each argument's relation and word, and whether the verb is active with no object."""
    own = sentence.dependents[verb]
    subjects, objects = _subjects(sentence, verb), _objects(sentence, verb, lemma)
    indirect: Sequence[int] = own.get("iobj", ())
    indirect = indirect and [word for word in indirect if sentence.tags[word] not in ("IN", "TO")]
    phrases = _phrases(sentence, verb)
    stranded = next((name for name, nouns in phrases if not nouns), "") if phrases else ""
    passive = _is_passive(sentence, verb)
    if lemma in _NEVER_TRANSITIVE:
        subjects, objects, passive = subjects or objects, [], passive and bool(stranded)
    if passive:
        moved, subjects = subjects, [noun for name, nouns in phrases if name == "by" for noun in nouns]
        phrases = [(name, nouns) for name, nouns in phrases if name != "by"]
    else:
        moved = _gap(sentence, verb) if stranded or not (objects or lemma in _INTRANSITIVE) else []
    if stranded and (not passive or sentence.tags[min(verb + 1, len(sentence.tags) - 1)] in ("IN", "TO")):
        phrases.append((stranded, moved))  # "the knife she cut it with", "the plan was laughed at"
    elif not objects:
        objects = moved
    elif passive and moved and not indirect and objects != moved:
        # "The dog was given a bone", but "the dog was called a hero".
        objects, indirect = (objects, moved) if lemma in _DITRANSITIVE else (moved, [])
    if not objects:
        objects, indirect = indirect, []  # "told the dog to sit", where only some schemes say `iobj`
    found = []
    for relation, words in (SUBJECT, subjects), (OBJECT, objects), (INDIRECT_OBJECT, indirect):
        for noun in words and _nouns(sentence, words):
            found.append((relation, noun))
    for name, words in phrases:
        found += [(name, noun) for noun in _nouns(sentence, words) if not is_idiom(sentence, noun)]
    return found, not (objects or passive)


def _nouns(sentence: Sentence, words: Sequence[int]) -> Sequence[int]:
    """The words with their conjuncts, each once, and a relative pronoun's noun in its place."""
    found = []
    for word in words:
        found.append(_antecedent(sentence, word) if sentence.lower[word] in _RELATIVE_PRONOUNS else word)
    for word in found:
        if conjuncts := sentence.dependents[word].get("conj"):
            found += [i for i in conjuncts if sentence.tags[i] not in VERB_TAGS]
    return list(dict.fromkeys(found)) if len(found) > 1 else found


def _antecedent(sentence: Sentence, pronoun: int) -> int:
    clause = sentence.heads[pronoun]
    while clause >= 0 and sentence.labels[clause] != "relcl":
        clause = sentence.heads[clause]
    noun = sentence.heads[clause] if clause >= 0 else -1
    return noun if 0 <= noun < pronoun < clause else pronoun


def _subjects(sentence: Sentence, verb: int) -> Sequence[int]:
    """The surface subjects: the verb's own, or those of the verb that it is joined to or completes."""
    while True:
        own, label, head = sentence.dependents[verb], sentence.labels[verb], sentence.heads[verb]
        if found := own.get("nsubjpass") or own.get("nsubj"):
            return found
        if head < 0 or "csubj" in own:
            return []
        if label == "acl" and sentence.tags[verb] in ("VBN", "VBG", "VBD") and "mark" not in own:
            return [head]  # "the cake eaten by her", "the girl eating it"
        if label == "xcomp":
            above = sentence.dependents[head]
            if found := above.get("obj") or above.get("iobj"):
                return found
        elif label != "conj":
            return []
        verb = head


def _is_passive(sentence: Sentence, verb: int) -> bool:
    while sentence.tags[verb] in ("VBN", "VBD"):
        own, label = sentence.dependents[verb], sentence.labels[verb]
        if "auxpass" in own or "nsubjpass" in own:
            return True
        if "aux" in own:
            return False
        if "nsubj" in own:  # "had the roof mended"
            return label == "ccomp" and sentence.tags[verb] == "VBN" and "obj" not in own
        if label != "conj" or sentence.heads[verb] < 0:
            return label == "acl" or (sentence.tags[verb] == "VBN" and "obj" not in own)
        if "obj" in own:
            return False  # "was born in Rome and studied law"
        verb = sentence.heads[verb]
    return False


def _objects(sentence: Sentence, verb: int, lemma: str) -> Sequence[int]:
    own = sentence.dependents[verb]
    if "obj" in own:
        return [word for word in own["obj"] if not _is_adverbial(sentence, word, lemma)]
    for clause in () if lemma in _REPORTING else own.get("ccomp", ()):
        if raised := _raised(sentence, verb, clause):
            return raised
    first = sentence.heads[verb] if sentence.labels[verb] == "conj" else -1
    if first >= 0 and (shared := [i for i in sentence.dependents[first].get("obj", ()) if i > verb]):
        return shared  # "peeled and ate the apple", with the object on the first verb
    if lemma not in _INTRANSITIVE and ("conj" in own or first >= 0):  # or on the last
        word = verb + 1
        while word < len(sentence.tags) and sentence.lower[word] in _BETWEEN_VERBS:
            word += 1
            if word < len(sentence.tags) and sentence.tags[word] == sentence.tags[verb]:
                if sentence.labels[word] != "conj":
                    break
                if "obj" in (theirs := sentence.dependents[word]):
                    return [i for i in theirs["obj"] if not _is_adverbial(sentence, i, lemma)]
                word += 1
    return []


def _is_adverbial(sentence: Sentence, word: int, lemma: str) -> bool:
    """Parsers take "met yesterday", "left last week" and "got home" for verbs with objects."""
    lower = sentence.lower
    if lower[word] == "home":
        return sentence.tags[word - 1] in VERB_TAGS and lemma not in ("leave", "call")
    return lower[word] in _DAYS or (lower[word] in _PERIODS and lower[word - 1] in ("last", "next"))


def _raised(sentence: Sentence, verb: int, clause: int) -> Sequence[int]:
    """In "let the dog sleep", Universal Dependencies make "dog" the object. So do we, in any scheme."""
    inner, tags = sentence.dependents[clause], sentence.tags
    helpers = [*inner.get("aux", ()), *inner.get("auxpass", ()), *inner.get("cop", ())]
    if "mark" in inner or any(tags[word] in _FINITE for word in (clause, *helpers)):
        return []
    return [word for word in inner.get("nsubj") or inner.get("nsubjpass", []) if verb < word < clause]


def _phrases(sentence: Sentence, verb: int) -> list[tuple[str, Sequence[int]]]:
    """Each preposition of the verb with its objects, of which a stranded one has none."""
    own = sentence.dependents[verb]
    found: list[tuple[str, Sequence[int]]] = []
    for word in own.get("obl", ()):
        cases = sentence.dependents[word].get("case")
        if cases and (name := preposition(sentence, cases[0])[0]):
            found.append((name, [word]))
        elif sentence.tags[word] in ("IN", "TO") and (name := preposition(sentence, word)[0]):
            found.append((name, []))
    words = [*own.get("prep", ()), *own.get("iobj", ())]
    for word in words:
        name, _, last = preposition(sentence, word)
        if name:
            below = sentence.dependents[word]
            words += below.get("conj", ())
            nouns = below.get("pobj") or sentence.dependents[last].get("pobj", [])
            if nouns or not below:
                found.append((name, nouns))
    return found


def _gap(sentence: Sentence, verb: int) -> list[int]:
    """The noun that is missing from a relative clause with no pronoun: "the cake she wanted to eat"."""
    own = sentence.dependents[verb]
    if "xcomp" in own or "ccomp" in own:
        return []
    while sentence.labels[verb] == "xcomp" and sentence.heads[verb] >= 0:
        verb = sentence.heads[verb]
    noun = sentence.heads[verb]
    if sentence.labels[verb] != "relcl" or noun < 0 or "nsubj" not in sentence.dependents[verb]:
        return []
    has_pronoun = any(
        (sentence.tags[word].startswith("W") or sentence.lower[word] in _RELATIVE_PRONOUNS)
        and sentence.labels[word] != "mark"
        for word in range(noun + 1, verb)
    )
    adverbial = sentence.lower[noun] in _CIRCUMSTANCES and sentence.tags[noun] in NOUN_TAGS
    return [] if has_pronoun or adverbial else [noun]
