"""The smoothed model, written once above the engines. docs/formulas.md has its formulas.

recipe    its constants
rates     what is to be expected: each sense's share of its noun, and each noun's and class's rate
fold      a sense's lift, inherited down the hierarchy
vectors   which verbs take the same nouns
pairs     lift and plausibility
senses    a sense's probability with a verb
"""
