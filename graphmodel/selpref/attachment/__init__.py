"""Whether a prepositional phrase belongs to the verb or to the noun. docs/formulas.md has the formulas."""
