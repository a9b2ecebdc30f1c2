"""A load is all or nothing, and other people's data is never touched."""

import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from neo4j import Session
from neo4j.exceptions import TransientError

import selpref
from support import KITCHEN, OBJECTS, SELPREF, ask, scratch_server, wait_for

UNPUBLISHED = "MATCH (root:Selpref), (m:Model {store: root.id}) WHERE NOT m.id IN root.published "
HALF_WRITTEN = f"""{UNPUBLISHED} WITH DISTINCT m MATCH (m)-[:HAS]->(r)
                   WITH DISTINCT r MATCH (r)-[:HAS]->(v {{lemma: 'have'}})
                   WITH DISTINCT v WHERE COUNT {{ (v)-[:OBSERVED]->() }} > 0 RETURN 1"""


def meal(apples=1):
    return selpref.count_pairs([("eat", "apple", apples), ("sharpen", "knife", 2)], lexicon=KITCHEN)


@pytest.fixture
def kitchen(database):
    return selpref.Database(database.cypher.driver, lexicon=KITCHEN)


def size(database):
    return ask(database, "RETURN COUNT { () } AS nodes, COUNT { ()-->() } AS edges")


def test_replace_add_and_drop(kitchen, name):
    kitchen.load(meal(), f"{name}-other")
    before = size(kitchen)
    kitchen.load(meal(1), name, levels=1)
    model = kitchen.model(name)
    with pytest.raises(selpref.ModelExistsError):
        kitchen.load(meal(5), name)
    kitchen.load(meal(2), name, add=True)
    assert model.score("eat", "apple").count == 3
    assert [row for row in kitchen.models() if row.model == name] == [
        selpref.ModelSummary(name, "object", levels=1, verbs=2, nouns=2, pairs=2, count=7)
    ]
    kitchen.load(meal(9), name, replace=True)
    assert model.score("eat", "apple").count == 9
    kitchen.drop(name)
    with pytest.raises(selpref.NotFoundError):
        model.score("eat", "apple")
    assert size(kitchen) == before
    assert kitchen.model(f"{name}-other").score("eat", "apple").count == 1


def test_a_model_is_not_read_with_another_taxonomy(database, kitchen, name):
    kitchen.load(meal(), name)
    with pytest.raises(selpref.InputError, match="another taxonomy"):
        database.model(name)


def test_loads_at_once_lose_nothing(kitchen, name):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda apples: kitchen.load(meal(apples), name, add=True), [1, 2, 4, 8]))
    assert kitchen.model(name).score("eat", "apple").count == 15
    assert ask(kitchen, UNPUBLISHED + "RETURN m") == []


def test_a_reader_never_sees_half_a_model(kitchen, name):
    versions = [meal(1), meal(5)]
    whole = [selpref.fit(counts).score("eat", "apple") for counts in versions]
    kitchen.load(versions[0], name)
    done = threading.Event()

    def read():
        seen = set()
        while not done.is_set():
            score = kitchen.model(name).score("eat", "apple")
            seen.add((score.count, score.verb_count, round(score.association, 9)))
        return seen

    with ThreadPoolExecutor(1) as pool:
        reader = pool.submit(read)
        try:
            for turn in range(1, 16):
                kitchen.load(versions[turn % 2], name, replace=True)
        finally:
            done.set()
    assert reader.result() == {(s.count, s.verb_count, round(s.association, 9)) for s in whole}


def test_an_answer_is_worked_out_again_if_the_model_goes_meanwhile(kitchen, name):
    kitchen.load(meal(1), name)
    loads = [meal(5)]

    def question(engine):
        counts = engine.verbs().counts.tolist()
        if loads:
            kitchen.load(loads.pop(), name, replace=True)
        return counts

    assert kitchen.model(name).read(question) == [5, 2]


@pytest.mark.usefixtures("on_server")
def test_a_killed_load_leaves_the_old_model_and_the_next_load_clears_up(database, name):
    small = selpref.count_pairs([("eat", "apple", 7), ("read", "book", 1)])
    database.load(small, name)
    before = size(database)
    with subprocess.Popen([*SELPREF, "load", OBJECTS, "--model", name, "--replace"]) as loader:
        wait_for(lambda: loader.poll() is not None or ask(database, HALF_WRITTEN))
        assert loader.poll() is None
        loader.kill()
    assert database.model(name).score("eat", "apple").verb_count == 7
    database.load(small, name, replace=True)
    assert size(database) == before


def test_a_sweep_that_meets_a_late_commit_is_tried_again(database, name, monkeypatch):
    small = selpref.count_pairs([("eat", "apple", 7), ("read", "book", 1)])
    database.load(small, name)
    before, faults, run = size(database), [TransientError("outdated read")], Session.run

    def fail_once(*arguments):
        if faults:
            raise faults.pop()
        return run(*arguments)

    monkeypatch.setattr(Session, "run", fail_once)
    database.load(small, name, replace=True)
    assert (faults, size(database)) == ([], before)


def test_words_and_names_stay_text(kitchen):
    text = "'}) DETACH DELETE n //"
    kitchen.load(selpref.count_pairs([(text, "apple", 2), ("eat", "milk", 1)], lexicon=KITCHEN), text)
    assert kitchen.model(text).score(text, "apple").count == 2


class TestOtherPeoplesDatabases:
    @pytest.fixture(scope="class")
    @staticmethod
    def second_server(tmp_path_factory):
        with scratch_server(tmp_path_factory.mktemp("second")) as address:
            yield address

    @pytest.fixture
    def blank(self, second_server):
        with selpref.connect(second_server, lexicon=KITCHEN) as database:
            ask(database, "MATCH (n) DETACH DELETE n")
            yield database

    def test_the_first_write_needs_the_users_word(self, blank):
        ask(blank, "CREATE (:Person {name: 'A'})-[:HAS]->(:Pet)")
        with pytest.raises(selpref.SharedDatabaseError, match="--allow-shared"):
            blank.load(meal())
        assert size(blank) == [{"nodes": 2, "edges": 1}]
        blank.load(meal(), allow_shared=True)
        blank.load(meal(), replace=True)
        blank.drop("default")
        assert ask(blank, "MATCH (p:Person)-[:HAS]->(:Pet) RETURN p") == [{"p": {"name": "A"}}]

    @pytest.mark.parametrize("label", ["Model", "Verb", "Synset", "Noun", "Relation", "Selpref"])
    def test_one_that_uses_our_labels_is_refused(self, blank, label):
        ask(blank, f"CREATE (:{label} {{name: 'default'}})")
        with pytest.raises(selpref.ForeignDataError, match=label):
            blank.load(meal(), allow_shared=True)
        with pytest.raises(selpref.NotFoundError):
            blank.drop("default")
        assert size(blank) == [{"nodes": 1, "edges": 0}]

    def test_nodes_that_come_later_under_our_labels_are_left_alone(self, blank):
        blank.load(meal())
        theirs = """(:Model {name: 'default', theirs: true})-[:HAS]->(:Relation {name: 'object'})
                    -[:HAS]->(:Verb {lemma: 'eat'})-[:OBSERVED {count: 9}]->(:Noun {lemma: 'apple'})"""
        ask(blank, f"CREATE {theirs}")
        blank.load(meal(2), replace=True)
        assert blank.model().score("eat", "apple").count == 2
        blank.drop("default")
        assert ask(blank, f"MATCH {theirs} RETURN count(*) AS found") == [{"found": 1}]

    def test_a_newer_format_is_refused(self, blank):
        blank.load(meal())
        ask(blank, "MATCH (root:Selpref) SET root.format = root.format + 1")
        for action in (blank.models, blank.model, lambda: blank.load(meal(), "other")):
            with pytest.raises(selpref.StoredFormatError, match="Upgrade selpref"):
                action()

    def test_demo_stands_in_until_there_is_a_default(self, blank):
        with pytest.raises(selpref.NotFoundError, match="selpref demo"):
            blank.model()
        blank.load(meal(), "demo")
        assert blank.model().name == "demo"
        blank.load(meal())
        assert blank.model().name == "default"
