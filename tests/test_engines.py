"""The two engines against an independent program's values, against each other, and under `check`."""

import json
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import selpref
from selpref.engines.ancestry import traverse
from selpref_loaders.wordnet import wordnet
from support import KITCHEN, LANGUAGE, LONG_TERM, ROOT, ask, same

EXPECTED = json.loads((ROOT / "tests" / "data" / "objects.expected.json").read_text())
MEAL = [("drink", "milk", 3), ("eat", "apple", 2), ("eat", "orange", 1), ("sharpen", "knife", 2)]


def test_the_server_is_the_one_that_was_asked_for(database):
    [kernel] = ask(
        database, "CALL dbms.components() YIELD name, versions WHERE name CONTAINS 'Kernel' RETURN versions"
    )
    assert kernel["versions"][0].startswith("5.26") == LONG_TERM
    if LANGUAGE:
        plan = database.cypher.driver.execute_query("EXPLAIN RETURN 1").summary.plan
        assert plan["args"]["version"] == LANGUAGE


def test_wordnet_is_whole():
    nouns = wordnet().nouns
    assert (len(nouns.names), len(nouns.parents.values)) == (82_115, 75_850 + 8_577)
    assert (len(nouns.words.lemmas), len(nouns.senses.values)) == (117_798, 146_312)
    assert ((nouns.parents.lengths > 1).sum(), (nouns.parents.lengths == 0).sum()) == (2_213, 1)
    assert len(traverse(nouns).ancestors.values) == 825_356


def test_wordnet_is_whole_in_neo4j(database, stored_objects):
    query = """MATCH (s:Synset {taxonomy: $taxonomy})
               RETURN count(s) AS synsets, sum(size(s.ancestors)) AS ancestors,
                      sum(COUNT { (s)-[:IS_A]->() }) AS is_a, sum(COUNT { (s)<-[:SENSE]-() }) AS senses"""
    assert ask(database, query, taxonomy=wordnet().nouns.fingerprint) == [
        {"synsets": 82_115, "ancestors": 825_356, "is_a": 84_427, "senses": 146_312}
    ]


@pytest.mark.parametrize("levels", ["all", "0", "1", "5"])
@pytest.mark.parametrize("engine", ["memory", "neo4j"])
def test_the_expected_values_of_a_corpus(request, objects, engine, levels):
    if engine == "memory":
        model = selpref.fit(objects, levels=levels)
    elif levels == "all":
        model = request.getfixturevalue("stored_objects")
    else:
        database = request.getfixturevalue("database")
        database.load(objects, f"objects-{levels}", levels=levels)
        model = database.model(f"objects-{levels}")
    expected = EXPECTED[levels]
    strengths = {
        row.verb: row.strength for row in model.verbs(method="resnik") if row.verb in expected["strength"]
    }
    assert strengths == pytest.approx(expected["strength"], abs=1e-9, rel=0)
    scores = model.score_pairs(
        [(verb, noun) for verb, noun, _ in expected["association"]], method="resnik", exact=True
    )
    assert [s.association for s in scores] == pytest.approx(
        [a for *_, a in expected["association"]], abs=1e-9, rel=0
    )


@st.composite
def corpora(draw):
    names = [f"c{i}" for i in range(draw(st.integers(2, 12)))]
    parents = {
        name: draw(st.lists(st.sampled_from(names[:i]), max_size=3)) for i, name in enumerate(names) if i
    }
    senses = {f"n{i}": draw(st.lists(st.sampled_from(names), min_size=1, max_size=4)) for i in range(6)}
    counts = st.sampled_from([1, 1, 2, 7, 0.25, 1000])
    rows = draw(
        st.lists(st.tuples(st.sampled_from("uvwx"), st.sampled_from(list(senses)), counts), min_size=3)
    )
    return selpref.count_pairs(rows, lexicon=selpref.Lexicon(selpref.Taxonomy.build(parents, senses)))


@settings(max_examples=25)
@given(counts=corpora(), levels=st.sampled_from([None, None, 0, 1, 2]))
def test_the_engines_agree_on_random_taxonomies(database, counts, levels):
    database = selpref.Database(database.cypher.driver, lexicon=counts.lexicon)
    database.load(counts, name := f"random-{len(database.models())}", levels=levels)
    stored, memory = database.model(name), selpref.fit(counts, levels=levels)
    assert all(row.agree for row in database.check(name))
    assert same(stored.verbs(), memory.verbs())
    pairs = list(product(counts.pairs["object"].verbs, counts.lexicon.nouns.words.lemmas))
    assert same(stored.score_pairs(pairs), memory.score_pairs(pairs))
    assert all(map(same, stored.senses_of_pairs(pairs), memory.senses_of_pairs(pairs)))
    assert same(stored.classes(pairs[0][0], top=0), memory.classes(pairs[0][0], top=0))


def test_the_engines_agree_on_a_corpus(database, stored_objects, memory_objects):
    comparisons = {row.quantity: row for row in database.check("objects")}
    assert all(row.agree for row in comparisons.values())
    assert comparisons["A(v,c)"].values == 2_357_911
    for verb in ("drink", "have", "hydrolyse"):
        assert same(stored_objects.classes(verb, top=50), memory_objects.classes(verb, top=50))


@pytest.mark.parametrize(
    "expected", [{"orange": (1, 5)}, {"orange": (1, 5), "grape": (0, 0), "milk": (0, 3), "apple": (2, 2)}]
)
def test_a_nouns_counts_are_its_models_own_in_a_small_batch_and_a_large_one(fit, expected):
    fit([("eat", "orange", 100), ("eat", "grape", 100)], KITCHEN)
    model = fit([*MEAL[:3], ("drink", "orange", 4)], KITCHEN)
    scores = model.score_pairs([("eat", noun) for noun in expected])
    assert {score.noun: (score.count, score.noun_count) for score in scores} == expected


def disagreements(database, name):
    return {row.quantity for row in database.check(name) if not row.agree}


def test_check_fails_when_ancestors_are_counted_once_per_path(database, name):
    # A taxonomy of its own, since this test spoils it.
    parents = {"milk": ["dairy", "beverage"], "dairy": ["food"], "beverage": ["food"]}
    lexicon = selpref.Lexicon(selpref.Taxonomy.build(parents, {"milk": ["milk"], "knife": [name]}))
    database = selpref.Database(database.cypher.driver, lexicon=lexicon)
    counts = selpref.count_pairs([("drink", "milk", 1), ("sharpen", "knife", 1)], lexicon=lexicon)
    database.load(counts, name)
    assert disagreements(database, name) == set()

    per_path = """MATCH path = (s:Synset {taxonomy: $taxonomy})-[:IS_A*0..]->(c)
                  WITH s, c, length(path) AS distance ORDER BY distance
                  WITH s, collect(c.number) AS ancestors, collect(distance) AS distances
                  SET s.ancestors = ancestors, s.distances = distances"""
    ask(database, per_path, taxonomy=lexicon.nouns.fingerprint)
    database.load(counts, name, replace=True)
    assert disagreements(database, name) >= {"ancestors", "P(c)", "S(v)", "mass(v,c)", "A(v,c)"}


@pytest.mark.parametrize(
    ("change", "quantity"),
    [
        ("SET v.strength = v.strength + 1e-7", "S(v)"),
        ("REMOVE v.strength", "S(v)"),
        ("SET v.count = 4", "C(v)"),
        ("MATCH (v)-[o:OBSERVED]->() SET o.count = o.count + 1", "S(v)"),
        ("MATCH (v)-[p:PREFERS]->({name: 'fruit'}) SET p.association = 0.5", "PREFERS"),
        ("MATCH (v)-[p:PREFERS]->({name: 'fruit'}) DELETE p", "PREFERS, summed"),
        ("MATCH (r)-[:KEEPS]->(p:Priors) SET p.values = [p.values[0] * 1.001] + p.values[1..]", "P(c)"),
    ],
)
def test_check_fails_when_a_stored_value_is_altered(database, name, change, quantity):
    database = selpref.Database(database.cypher.driver, lexicon=KITCHEN)
    database.load(selpref.count_pairs(MEAL, lexicon=KITCHEN), name)
    ask(database, "MATCH (:Model {name: $name})-[:HAS]->(r)-[:HAS]->(v {lemma: 'eat'}) " + change, name=name)
    assert quantity in disagreements(database, name)
