"""A verb's preferences within the hierarchy, as a picture or as text. docs/commands.md describes them.

outline   what a picture shows: a folded tree of classes, with values and nouns
subjects  the outline of a verb's classes, and that of a noun's senses
drawing   an outline laid out for Graphviz
fonts     a font for machines that have none
picture   `plot`, and the formats
"""
