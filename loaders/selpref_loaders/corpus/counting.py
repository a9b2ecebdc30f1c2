"""A worker's job: from some pieces of a corpus to their counts."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from selpref_loaders.corpus import brackets, conllu, lemmas, parser, treebank
from selpref_loaders.corpus.arguments import arguments, predicates
from selpref_loaders.corpus.attachments import phrases
from selpref_loaders.corpus.lemmas import Word
from selpref_loaders.corpus.sentence import NOUN_TAGS, Malformed, Sentence
from selpref_loaders.corpus.sources import Piece
from selpref_loaders.facts import OBJECT, SUBJECT, Tally
from selpref_loaders.parsing import CorpusFormat, Parsing

Row = tuple[str, ...]  # a Fact's first fields, as a plain tuple, which is several times quicker to make

_COUNTED = NOUN_TAGS | {"CD"}
_INSIDE_NOUNS = frozenset({"compound", "flat", "nummod"})
_LONGEST_EXAMPLE = 600
_VERB_TOTAL, _NOUN_TOTAL = Tally.VERB_TOTAL.value, Tally.NOUN_TOTAL.value
_OBJECTLESS, _TRIPLE = Tally.OBJECTLESS.value, Tally.TRIPLE.value
_PP_VERB, _PP_NOUN, _PP_AMBIGUOUS = Tally.PP_VERB.value, Tally.PP_NOUN.value, Tally.PP_AMBIGUOUS.value


@dataclass
class Found:
    """What one task found."""

    facts: Counter[Row] = field(default_factory=Counter)
    set_aside: Counter[Row] = field(default_factory=Counter)  # reason, word, verb, noun, relation
    examples: dict[Row, list[str]] = field(default_factory=dict)
    malformed: list[tuple[str, Malformed]] = field(default_factory=list)  # with the file's name
    sentences: int = 0
    words: int = 0
    size: int = 0  # bytes on disk


def best_examples(sentences: Iterable[str], most: int) -> list[str]:
    """Those nearest to a line's length. The choice does not depend on the order in which they came."""
    return sorted(set(sentences), key=lambda text: (abs(len(text) - 80), text))[:most]


def count(pieces: Sequence[Piece], parsing: Parsing) -> Found:
    counter = _Counter(parsing)
    for piece in pieces:
        counter.counts.size += piece.size
        if piece.format is not CorpusFormat.TEXT:
            for item in _parsed(piece):
                if isinstance(item, Malformed):
                    counter.counts.malformed.append((piece.name, item))
                elif isinstance(item, Sentence):
                    counter.add_sentence(item)
                else:
                    counter.add_tree(item)
    texts = [piece.text for piece in pieces if piece.format is CorpusFormat.TEXT and piece.text]
    if texts:
        for sentence in parser.sentences("\n".join(texts).split("\n"), parsing.pipeline):
            counter.add_sentence(sentence)
    return counter.total()


def _parsed(piece: Piece) -> Iterator[Sentence | brackets.Tree | Malformed]:
    read = brackets.trees if piece.format is CorpusFormat.TREES else conllu.sentences
    return read(piece.text, piece.line)


def _noun(sentence: Sentence, word: int, known: dict[int, Word]) -> Word:
    return known.get(word) or lemmas.noun_at(sentence, word)


class _Counter:
    def __init__(self, parsing: Parsing) -> None:
        self.parsing = parsing
        self.counts = Found()
        self.rows: list[Row] = []
        self.verbs: list[str] = []
        self.nouns: list[str] = []

    def total(self) -> Found:
        self.counts.facts.update(self.rows)
        self.counts.facts.update({(_VERB_TOTAL, verb): n for verb, n in Counter(self.verbs).items()})
        self.counts.facts.update({(_NOUN_TOTAL, "", noun): n for noun, n in Counter(self.nouns).items()})
        return self.counts

    def add_tree(self, tree: brackets.Tree) -> None:
        sentence = treebank.sentence(tree)
        self.add_sentence(sentence)
        if self.parsing.paper_pattern:
            for verb, noun in treebank.paper_pairs(tree):
                words = lemmas.verb(verb.word, verb.category), lemmas.noun(noun.word, noun.category)
                self.add_pair(OBJECT, *words, sentence)

    def add_sentence(self, sentence: Sentence) -> None:
        self.counts.sentences += 1
        self.counts.words += len(sentence.forms)
        nouns: dict[int, Word] = {}
        for i, tag in enumerate(sentence.tags):
            if tag in _COUNTED and sentence.labels[i] not in _INSIDE_NOUNS:
                nouns[i] = noun = lemmas.noun_at(sentence, i)
                self.nouns.append(noun.tallied)

        verbs: dict[int, Word] = {}
        for i in predicates(sentence):
            verbs[i] = verb = lemmas.verb_at(sentence, i)
            self.verbs.append(verb.tallied)
            if sentence.labels[i] != "cop":
                self.add_arguments(sentence, i, verb, nouns)

        for by_verb, by_noun, preposition, object_ in phrases(sentence):
            if by_verb is None or by_verb in verbs:  # not a participle before a noun, nor an auxiliary
                first = "" if by_verb is None else verbs[by_verb].tallied
                second = "" if by_noun is None else _noun(sentence, by_noun, nouns).tallied
                kind = _PP_AMBIGUOUS if first and second else _PP_VERB if first else _PP_NOUN
                self.rows.append(
                    (kind, first, second, "", preposition, _noun(sentence, object_, nouns).tallied)
                )

    def add_arguments(self, sentence: Sentence, word: int, verb: Word, nouns: dict[int, Word]) -> None:
        found, is_objectless = arguments(sentence, word, verb.lemma)
        subjects = []
        for relation, i in found:
            noun = _noun(sentence, i, nouns)
            if relation != OBJECT or not self.parsing.paper_pattern:
                self.add_pair(relation, verb, noun, sentence)
            if verb.fault or noun.fault:
                continue
            if relation == SUBJECT:  # subjects come first
                subjects.append(noun.lemma)
            elif relation == OBJECT:
                for subject in subjects:
                    self.rows.append((_TRIPLE, verb.lemma, noun.lemma, subject))
        if is_objectless and not verb.fault:
            self.rows.append((_OBJECTLESS, verb.lemma))

    def add_pair(self, relation: str, verb: Word, noun: Word, sentence: Sentence) -> None:
        if verb.fault or noun.fault:
            blamed = verb if verb.fault else noun
            self.counts.set_aside[blamed.fault, blamed.lemma, verb.lemma, noun.lemma, relation] += 1
            return
        self.rows.append(row := (relation, verb.lemma, noun.lemma))
        if self.parsing.examples:
            text = str(sentence)
            text = text if len(text) <= _LONGEST_EXAMPLE else text[: _LONGEST_EXAMPLE - 3] + "..."
            known = self.counts.examples.get(row, [])
            self.counts.examples[row] = best_examples([*known, text], self.parsing.examples)
