"""explain, guess, nouns, verbs --for and compare."""

import json

import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import selpref
from support import KITCHEN, same


def test_an_explanation_by_hand(fit):
    model = fit([("eat", "apple", 3), ("eat", "orange", 2), ("sharpen", "knife", 5)], KITCHEN)
    [sense] = selpref.explain(model, "eat", "grape").senses
    winner = sense.winner
    assert (winner.path, winner.mass, winner.probability, winner.prior) == (
        ["grape", "fruit"],
        4,
        0.8,
        approx(0.4),
    )
    assert [(giver.noun, giver.count, giver.mass) for giver in winner.nouns] == [
        ("apple", 3, 3),
        ("orange", 2, 1),
    ]
    # Every class but the root has twice its prior, so its term is its P(c|v): .6 + .2 + .8 + .8 + .2 + .2.
    assert winner.association == approx(0.8 / 2.8)


def test_explain_shows_the_kept_sentences(cli, file):
    counts = file(
        "verb\tnoun\texample\neat\tapple\tShe ate [an] apple.\neat\tpear\tA pear was eaten.\nread\tbook\t\n"
    )
    run = cli("explain", "ate", "apples", "--counts", counts)
    assert "“She ate [an] apple.”" in run.out
    assert "“A pear was eaten.”" in run.out
    record = json.loads(cli("explain", "eat", "apple", "--counts", counts, "--format", "json").out)
    assert record["senses"][0]["winner"]["path"][0] == "apple.n.01"
    assert len(cli("explain", "eat", "apple", "--counts", counts, "--format", "tsv").rows) == 2


def test_the_durian_is_a_food(memory_objects):
    guesses = selpref.guess(memory_objects, ["eat", "peeled", "ripen"], top=5)
    assert {"food.n.02", "produce.n.01", "edible_fruit.n.01"} & {guesses[0].class_, guesses[1].class_}
    assert all(0 < row.score <= 1 < row.lift for row in guesses)
    assert "garment.n.01" in {row.class_ for row in selpref.guess(memory_objects, ["wear", "wash"], top=3)}


def test_a_guess_may_use_several_relations(file):
    objects = {
        "eat": "apple pear bread cake goose duck quail partridge pheasant grouse",
        "read": "book letter poem report novel essay",
    }
    subjects = {"fly": "hen sparrow gull crow robin", "rust": "car nail pipe hinge gate"}
    rows = [
        f"{verb},{noun},20,{relation}"
        for relation, verbs in {"object": objects, "subject": subjects}.items()
        for verb, nouns in verbs.items()
        for noun in nouns.split()
    ]
    model = selpref.fit(file("\n".join(["verb,noun,count,relation", "feed,turkey,9,", *rows]), "counts.csv"))

    def animal(verbs):
        scores = {row.class_: row.score for row in selpref.guess(model, verbs, top=0)}
        return max(scores.get(name, 0) for name in ("bird.n.01", "animal.n.01"))

    assert animal(["eat", "fly:subject"]) > animal(["eat"]) > 0
    with pytest.raises(selpref.NotFoundError, match="no relation 'with'"):
        selpref.guess(model, ["eat:with"])


def test_nouns_have_the_lifts_that_score_gives(memory_objects):
    for bottom in (False, True):
        rows = selpref.nouns(memory_objects, "drank", top=30, bottom=bottom)
        scores = memory_objects.score_pairs([("drink", row.noun) for row in rows], exact=True)
        assert [(r.count, r.noun_count, r.lift) for r in rows] == [
            (s.count, s.noun_count, approx(s.lift)) for s in scores
        ]
        assert [row.lift for row in rows] == sorted((row.lift for row in rows), reverse=not bottom)


def test_nouns_under_a_class_and_matched(memory_objects):
    foods = {row.noun for row in selpref.nouns(memory_objects, "eat", under="food.n.02", top=0)}
    assert {"bread", "apple"} <= foods
    assert not {"table", "wine"} & foods
    apples = memory_objects.score("eat", "apple").noun_count
    matched = selpref.nouns(memory_objects, "eat", match="apples", bottom=True)
    assert len(matched) == 20
    assert all(4 <= len(row.noun) <= 6 and apples / 2 <= row.noun_count <= apples * 2 for row in matched)


@pytest.mark.parametrize(
    "content", ["Ice cream\ntable\nqzx\nrambutans\n", "item,noun\n1,table\n2,ice cream\n3,rambutan\n4,qzx\n"]
)
def test_nouns_from_a_file_of_candidates(cli, file, content):
    counts = file("eat apple 9\neat cake 9\neat pear 3\nmove chair 9\nmove desk 4\n")
    run = cli("nouns", "eat", "--candidates", file(content, "candidates.txt"), "--counts", counts)
    assert {row["noun"] for row in run.rows[:2]} == {"ice_cream", "rambutan"}
    assert [row["noun"] for row in run.rows[2:]] == ["table"]
    assert "'qzx'" in run.err


def test_the_verbs_for_a_noun_have_the_lifts_that_score_gives(memory_objects):
    rows = selpref.verbs_for(memory_objects, "wines", min_count=50, top=10)
    assert {"sip", "drink"} <= {row.verb for row in rows}
    assert [row.lift for row in rows] == approx(
        [memory_objects.score(r.verb, "wine", exact=True).lift for r in rows]
    )


def test_the_verbs_for_a_class_by_hand(fit):
    one = np.e - 1
    model = fit([("eat", "apple", one), ("eat", "banana", one), ("sharpen", "knife", np.e**2 - 1)], KITCHEN)
    rows = selpref.verbs_for(model, "fruit")
    assert [(row.verb, row.count, row.lift) for row in rows] == [
        ("eat", approx(2 * one), approx(1.6)),
        ("sharpen", 0, approx(2 / (1 + 2 / (2 / 3)))),
    ]


def test_two_verbs_differ_in_the_right_direction(memory_objects):
    rows = {row.class_: row for row in selpref.compare(memory_objects, "eat", "drink", top=0)}
    assert rows["food.n.02"].low > 0 > rows["beverage.n.01"].high
    assert (rows["entity.n.01"].first_count, rows["entity.n.01"].second_count) == approx((1045, 437))
    assert not rows["entity.n.01"].differs
    mirror = {row.class_: row for row in selpref.compare(memory_objects, "drink", "eat", top=0)}
    assert mirror["food.n.02"].high == approx(-rows["food.n.02"].low)


@pytest.mark.parametrize(("split", "most"), [("tokens", 0.0005), ("pairs", 0.01)])
def test_random_halves_of_a_corpus_hardly_differ(objects, split, most):
    """A split by whole pairs is the worst case: hundreds of "play role" on one side are a real difference."""
    verbs = ["eat", "drink", "have", "make", "wear", "play"]
    rows = [row for row in objects.pairs["object"].rows(objects.lexicon.nouns) if row[0] in verbs]
    counts, random = np.array([int(count) for *_, count in rows]), np.random.default_rng(0)
    first = random.binomial(counts, 0.5) if split == "tokens" else counts * random.integers(2, size=len(rows))
    one, other = (
        selpref.fit(
            selpref.count_pairs([(v, n, c) for (v, n, _), c in zip(rows, half, strict=True)], inflected=False)
        )
        for half in (first, counts - first)
    )
    found = [row for verb in verbs for row in selpref.compare(one, verb, against=other, top=0)]
    assert len(found) > 2000
    assert sum(row.differs for row in found) <= most * len(found)


def test_both_engines_agree(stored_objects, memory_objects):
    for question in [
        lambda model: selpref.guess(model, ["eat", "peel"]),
        lambda model: selpref.nouns(model, "have", under="food"),
        lambda model: selpref.verbs_for(model, "port"),
        lambda model: selpref.verbs_for(model, "vehicle.n.01"),
        lambda model: selpref.compare(model, "eat", "drink"),
        lambda model: [selpref.explain(model, "drink", "juice").senses[0].winner.nouns[0]],
    ]:
        assert same(question(stored_objects), question(memory_objects))


@pytest.mark.usefixtures("on_server", "stored_objects")
def test_a_file_against_a_stored_model(cli, file):
    counts = file(
        "".join(f"eat {noun} 30\n" for noun in ("idea", "theory", "belief", "doubt", "plan", "thought"))
    )
    rows = cli("compare", "eat", "--counts", counts, "--against", "objects").rows
    assert rows[0]["differs"] == "true"
    [alone], [against] = (
        cli("verbs", "--counts", counts, *more).rows for more in ([], ["--background", "objects"])
    )
    assert float(alone["strength"]) == 0 < float(against["strength"])


def test_in_a_small_corpus_no_noun_is_too_rare_to_rank():
    model = selpref.fit(selpref.count_pairs([("eat", "apple", 3), ("eat", "bread", 6), ("drink", "tea", 4)]))
    assert {row.noun for row in selpref.nouns(model, "eat")} == {"apple", "bread", "tea"}


@pytest.mark.parametrize(("count", "is_thin"), [(19, True), (20, False)])
def test_nouns_says_when_the_verb_is_rare(cli, file, count, is_thin):
    run = cli("nouns", "eat", "--counts", file(f"eat apple {count}\nread book 5\n"))
    assert (run.code, "thin evidence: the verb's count is only" in run.err) == (0, is_thin)
