"""The one form that every reader gives a sentence, so that each rule is written once."""

from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

MOST_WORDS = 2000

NOUN_TAGS = frozenset({"NN", "NNS", "NNP", "NNPS"})
NAME_TAGS = frozenset({"NNP", "NNPS"})
VERB_TAGS = frozenset({"VB", "VBD", "VBG", "VBN", "VBP", "VBZ"})

# The labels that the rules read, and their other names in Universal, Stanford and spaCy's dependencies.
_SYNONYMS = {
    "nsubj": "nsubj:xsubj",
    "nsubjpass": "nsubj:pass",
    "csubj": "csubj:pass csubjpass expl",
    "obj": "dobj",
    "iobj": "dative",
    "obl": "obl:agent obl:arg nmod nmod:agent",
    "prep": "agent",
    "auxpass": "aux:pass",
    "prt": "compound:prt",
    "relcl": "acl:relcl rcmod",
    "acl": "partmod vmod",
    "compound": "nn nmod:desc",
    "flat": "flat:name name",
    "xcomp": "oprd acomp attr",
    **dict.fromkeys(["aux", "cop", "case", "pobj", "pcomp", "conj", "ccomp", "mark"], ""),
}
_LABELS = {name: label for label, others in _SYNONYMS.items() for name in (label, *others.split())}

_NONE: dict[str, list[int]] = {}  # shared by all the words with no dependents


class Malformed(NamedTuple):
    """A sentence that cannot be read."""

    line: int
    fault: str


class Sentence:
    """Words numbered from 0, with Penn tags. The root's head is -1, and a lemma that is not known is `_`.

    `dependents` has each word's, by label.
    `traces` are further arcs, as (head, label, dependent): a treebank's word can fill several places.
    """

    __slots__ = ("dependents", "forms", "heads", "labels", "lemmas", "lower", "tags", "text")

    def __init__(
        self,
        forms: Sequence[str],
        tags: Sequence[str],
        heads: Sequence[int],
        labels: Sequence[str],
        *,
        lemmas: Sequence[str] = (),
        text: str = "",
        traces: Iterable[tuple[int, str, int]] = (),
    ) -> None:
        self.forms, self.tags, self.heads, self.text = forms, tags, heads, text
        self.lower = list(map(str.lower, forms))
        self.lemmas = lemmas or ["_"] * len(forms)
        self.labels = list(map(_LABELS.get, labels, labels))
        self.dependents = dependents = [_NONE] * (len(forms) + 1)  # the last is for the head -1
        for head, label, word in chain(zip(heads, self.labels, count()), traces):
            if label in _SYNONYMS:
                if dependents[head] is _NONE:
                    dependents[head] = {label: [word]}
                else:
                    dependents[head].setdefault(label, []).append(word)

    def __str__(self) -> str:
        return " ".join((self.text or " ".join(self.forms)).split())
