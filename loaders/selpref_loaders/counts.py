"""What a corpus says: C(v,n) for each relation, and the tallies and examples that came with it."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from selpref_loaders.errors import InputError
from selpref_loaders.facts import Fact, Tally, file_columns, relation_named
from selpref_loaders.lexicon import Lexicon
from selpref_loaders.parsing import MOST_EXAMPLES
from selpref_loaders.progress import log
from selpref_loaders.ragged import Floats, Ints, Sparse, factorise
from selpref_loaders.report import Report
from selpref_loaders.tables import writer
from selpref_loaders.taxonomy import Taxonomy


@dataclass(frozen=True, eq=False)
class Pairs:
    """C(v,n) in one relation: a row for each verb, in alphabetical order, and a column for each noun."""

    verbs: list[str]
    counts: Sparse

    @classmethod
    def of(cls, lemmas: Sequence[str], verbs: Ints, nouns: Ints, counts: Floats) -> Self:
        """Sum the rows (`lemmas[verbs[i]]`, `nouns[i]`, `counts[i]`), in which a pair may repeat."""
        present = sorted({lemmas[i] for i in np.flatnonzero(np.bincount(verbs)).tolist()})
        place = {verb: i for i, verb in enumerate(present)}
        rows = np.array([place.get(lemma, -1) for lemma in lemmas], np.int64)[verbs]
        return cls(present, Sparse.of_cells(len(present), rows, nouns, counts))

    @classmethod
    def sum(cls, parts: Sequence[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        offsets = np.cumsum([0] + [len(part.verbs) for part in parts])
        return cls.of(
            [verb for part in parts for verb in part.verbs],
            np.concatenate(
                [part.verb_numbers + offset for part, offset in zip(parts, offsets, strict=False)]
            ),
            np.concatenate([part.noun_numbers for part in parts]),
            np.concatenate([part.counts.values for part in parts]),
        )

    def __len__(self) -> int:
        return len(self.counts.values)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each verb's row."""
        return {verb: i for i, verb in enumerate(self.verbs)}

    @property
    def verb_numbers(self) -> Ints:
        return self.counts.columns.rows

    @property
    def noun_numbers(self) -> Ints:
        return self.counts.columns.values

    def tagged_shares(self, tags: Mapping[Fact, float], taxonomy: Taxonomy) -> dict[tuple[int, int], Floats]:
        """For each tagged (verb, noun), each sense's share: its tags, and an even part of what has none."""
        by_sense: dict[tuple[int, int], Floats] = {}
        for fact, count in tags.items():
            noun = taxonomy.words.numbers[fact.noun]
            counts = by_sense.setdefault(
                (self.numbers[fact.verb], noun), np.zeros(len(taxonomy.senses[noun]))
            )
            counts[taxonomy.senses[noun] == taxonomy.numbers[fact.sense]] += count
        totals = self.counts.at(*np.array(list(by_sense), np.int64).reshape(-1, 2).T)
        for counts, total in zip(by_sense.values(), totals, strict=True):
            counts /= total
            if (untagged := 1 - counts.sum()) > 1e-9:
                counts += untagged / len(counts)
        return by_sense

    def rows(self, taxonomy: Taxonomy) -> Iterator[tuple[str, str, float]]:
        """Every (verb, noun, count), in alphabetical order."""
        return zip(
            map(self.verbs.__getitem__, self.verb_numbers.tolist()),
            map(taxonomy.words.lemmas.__getitem__, self.noun_numbers.tolist()),
            self.counts.values.tolist(),
            strict=True,
        )


@dataclass
class Counts:
    lexicon: Lexicon = field(repr=False)
    name: str  # where they came from
    pairs: dict[str, Pairs] = field(default_factory=dict, repr=False)  # by relation
    tallies: dict[Fact, float] = field(default_factory=dict, repr=False)
    tags: dict[Fact, float] = field(default_factory=dict, repr=False)  # the part of a pair that has a sense
    examples: dict[Fact, list[str]] = field(default_factory=dict, repr=False)
    report: Report = field(default_factory=Report)

    @classmethod
    def of_facts(cls, facts: Mapping[Fact, float], lexicon: Lexicon, name: str) -> Self:
        """Counts from rows whose nouns are all lemmas of the lexicon."""
        counts, tallies, by_relation = cls(lexicon, name), set(Tally), defaultdict(list)
        for fact, count in facts.items():
            if fact.relation in tallies:
                counts.tallies[fact] = float(count)
            else:
                by_relation[fact.relation].append((fact.verb, fact.noun, count))
        for relation, rows in sorted(by_relation.items()):
            verbs, nouns, values = zip(*rows, strict=True)
            numbers = lexicon.nouns.words.number(nouns)
            counts.pairs[relation] = Pairs.of(*factorise(verbs), numbers, np.array(values, np.float64))
        return counts

    @classmethod
    def sum(cls, parts: Sequence[Self]) -> Self:
        if len(parts) == 1:
            return parts[0]
        total = cls(parts[0].lexicon, f"{parts[0].name} and {len(parts) - 1} more")
        for relation in sorted({relation for part in parts for relation in part.pairs}):
            total.pairs[relation] = Pairs.sum(
                [part.pairs[relation] for part in parts if relation in part.pairs]
            )
        for part in parts:
            add_to(total.tallies, part.tallies.items())
            add_to(total.tags, part.tags.items())
            for fact, sentences in part.examples.items():
                total.add_examples(fact, sentences)
            total.report.notes += part.report.notes
            total.report.set_aside += part.report.set_aside
        total.account_for(sum(part.pair_count + len(part.tallies) + part.report.merged for part in parts))
        return total

    @property
    def pair_count(self) -> int:
        return sum(map(len, self.pairs.values()))

    def tags_of(self, relation: str) -> dict[Fact, float]:
        return {fact: count for fact, count in self.tags.items() if fact.relation == relation}

    def account_for(self, rows: int) -> None:
        """Record in the report how many rows these counts were summed from."""
        self.report.kept = self.pair_count + len(self.tallies)
        self.report.merged = rows - self.report.kept

    def add_examples(self, pair: Fact, sentences: Iterable[str]) -> None:
        self.examples[pair] = list(dict.fromkeys([*self.examples.get(pair, []), *sentences]))[:MOST_EXAMPLES]

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a counts file, whole or not at all, in the format and compression that its name says."""
        writer.save(self.columns(), Path(path))

    def columns(self, relations: Collection[str] | None = None) -> writer.Columns:
        """The columns of a counts file, with all the relations and tallies or only some."""
        pairs = {
            Fact(relation, verb, noun): count
            for relation, table in self.pairs.items()
            for verb, noun, count in table.rows(self.lexicon.nouns)
        }
        for fact, count in self.tags.items():
            pair = fact._replace(sense="")
            untagged = pairs.pop(pair, 0) - count
            if untagged > 1e-9 * count:
                pairs[pair] = untagged
        facts = pairs | self.tags | self.tallies
        if relations:
            wanted = set(map(relation_named, relations))
            present = {fact.relation for fact in facts}
            absent, there = (", ".join(sorted(names)) for names in (wanted - present, present))
            message = f"There is no relation {absent}, only {there}."
            if not wanted & present:
                raise InputError(message)
            if absent:
                log.warning("%s", message)
            facts = {fact: count for fact, count in facts.items() if fact.relation in wanted}
        return file_columns(facts, self.examples)


def add_to(totals: dict[Fact, float], counts: Iterable[tuple[Fact, float]]) -> None:
    for fact, count in counts:
        totals[fact] = totals.get(fact, 0) + count
