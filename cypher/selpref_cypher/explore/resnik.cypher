// The paper's model, from the raw counts
// A table of a verb's S(v) and A(v,c), as the paper defines them. Nothing fitted is read, so P(c) takes a
// pass over all the counts: a second or two.
// :param {model: null, relation: "object", verb: "drink"}
MATCH (m:Model) WHERE m.name = coalesce($model, m.name)
WITH m ORDER BY m.name <> "default", m.name <> "demo", m.name LIMIT 1

// Each noun's count with this verb, and with all verbs.
MATCH (m)-[:HAS]->(:Relation {name: $relation})-[:HAS]->(v)
WITH m.levels AS levels, v, toInteger(v.lemma = $verb) AS is_asked
MATCH (v)-[o:OBSERVED]->(n)
WITH levels, n, o.shares AS tagged, sum(is_asked * o.count) AS with_verb, sum(o.count) AS with_all
WITH levels, collect([n, tagged, with_verb, with_all]) AS nouns, sum(with_verb) AS C_v, sum(with_all) AS N
WHERE C_v > 0

CALL (levels, nouns) {
  // A noun's count is shared evenly among its senses, unless it was tagged with some.
  UNWIND nouns AS noun
  WITH noun[0] AS n, noun[1] AS tagged, noun[2] AS with_verb, noun[3] AS with_all
  MATCH (n)-[sense:SENSE]->(s)
  WITH s, with_verb, with_all, coalesce(tagged[sense.rank - 1], 1.0 / n.senses) AS share
  WITH s, sum(with_verb * share) AS verb_share, sum(with_all * share) AS all_share
  WHERE all_share > 0

  // A sense gives its share once to each DISTINCT ancestor: 'milk' reaches 'food' by two paths.
  CALL (levels, s) {
    MATCH path = (s)-[:IS_A*0..]->(c)
    WITH c, min(length(path)) AS distance
    WHERE levels IS NULL OR distance <= levels
    RETURN DISTINCT c
  }
  RETURN c, sum(verb_share) AS verb_mass, sum(all_share) AS all_mass
}
WITH c, verb_mass / C_v AS P_c_given_v, all_mass / N AS P_c
WHERE P_c_given_v > 0

// S(v) is the sum of the terms, and A(v,c) is each term's part of it.
WITH c, P_c_given_v, P_c, P_c_given_v * log(P_c_given_v / P_c) / log(2) AS term
WITH collect({class: c.name, P_c_given_v: P_c_given_v, P_c: P_c, term: term}) AS rows, sum(term) AS S_v
UNWIND rows AS row
RETURN row.class AS class, CASE WHEN S_v > 1e-9 THEN row.term / S_v END AS association,
       row.P_c_given_v AS probability, row.P_c AS prior, S_v AS strength
ORDER BY row.term DESC, class
