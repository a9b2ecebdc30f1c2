"""A hierarchy of classes and the words that name them. WordNet is one; the engines take any."""

import graphlib
import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np

from selpref_loaders.arrays import packed, unpacked
from selpref_loaders.errors import InputError
from selpref_loaders.ragged import Ragged
from selpref_loaders.words import PartOfSpeech, Vocabulary


@dataclass(frozen=True, eq=False)
class Taxonomy:
    """Classes and lemmas are numbered from 0, in alphabetical order."""

    names: Sequence[str]
    glosses: Sequence[str]
    parents: Ragged  # by class
    words: Vocabulary
    senses: Ragged  # by lemma: its classes, the commonest first
    fingerprint: str  # the same for the same content, so that a database holds each taxonomy once

    @classmethod
    def build(
        cls,
        parents: Mapping[str, Sequence[str]],
        senses: Mapping[str, Sequence[str]],
        glosses: Mapping[str, str] = {},
        *,
        part_of_speech: PartOfSpeech = "noun",
        frequencies: Mapping[str, int] = {},
        irregular: Mapping[str, Sequence[str]] = {},
    ) -> Self:
        """Make a taxonomy from each class's parents and each lemma's senses, all by name.

        >>> Taxonomy.build({"milk": ["drink", "dairy"]}, {"milk": ["milk"]}).names
        ['dairy', 'drink', 'milk']
        """
        try:
            classes = set(graphlib.TopologicalSorter(parents).static_order())
        except graphlib.CycleError as error:
            raise InputError(f"The taxonomy has a cycle: {' is a '.join(reversed(error.args[1]))}.") from None
        names = sorted(classes.union(*senses.values()))
        number = {name: i for i, name in enumerate(names)}
        lemmas = sorted(lemma for lemma in senses if senses[lemma])
        up = [sorted({number[parent] for parent in parents.get(name, ())}) for name in names]
        meanings = [[number[name] for name in dict.fromkeys(senses[lemma])] for lemma in lemmas]
        definitions = [glosses.get(name, "") for name in names]
        counts = np.array([frequencies.get(lemma, 0) for lemma in lemmas], np.int64)
        content = json.dumps([names, definitions, up, lemmas, meanings])
        return cls(
            names,
            definitions,
            Ragged.of(up),
            Vocabulary(part_of_speech, lemmas, counts, irregular),
            Ragged.of(meanings),
            hashlib.sha256(content.encode()).hexdigest()[:16],
        )

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each class's number, by name."""
        return {name: i for i, name in enumerate(self.names)}

    def sense_position(self, noun: str, sense: str) -> int:
        """The place in `senses.values` of one sense of a noun."""
        number = self.words.numbers[noun]
        return int(self.senses.starts[number] + self.senses[number].tolist().index(self.numbers[sense]))

    def save(self, path: Path) -> None:
        about = json.dumps([self.fingerprint, self.words.part_of_speech, self.words.irregular])
        np.savez(
            path,
            about=packed([about]),
            names=packed(self.names),
            glosses=packed(self.glosses),
            lemmas=packed(self.words.lemmas),
            frequencies=self.words.frequencies,
            parent_starts=self.parents.starts,
            parents=self.parents.values,
            sense_starts=self.senses.starts,
            senses=self.senses.values,
        )

    @classmethod
    def read(cls, path: Path) -> Self:
        with np.load(path) as file:
            fingerprint, part_of_speech, irregular = json.loads(file["about"].tobytes())
            return cls(
                unpacked(file["names"]),
                _Glosses(path),
                Ragged(file["parent_starts"], file["parents"]),
                Vocabulary(part_of_speech, unpacked(file["lemmas"]), file["frequencies"], irregular),
                Ragged(file["sense_starts"], file["senses"]),
                fingerprint,
            )


class _Glosses(Sequence[str]):
    """Read only if they are wanted: they are half of the file, and most commands show none."""

    def __init__(self, path: Path) -> None:
        self._path = path

    @cached_property
    def _strings(self) -> list[str]:
        with np.load(self._path) as file:
            return unpacked(file["glosses"])

    def __len__(self) -> int:
        return len(self._strings)

    def __getitem__(self, index: Any) -> Any:
        return self._strings[index]
