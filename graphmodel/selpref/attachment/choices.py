"""The named alternatives. The CLI imports this before anything heavy."""

from selpref.choices import Choice


class AttachMethod(Choice):
    CLASSES = "classes"  # also weighs the class of the preposition's object
    HINDLE_ROOTH = "hindle-rooth"
    RATIO = "ratio"


class Phrases(Choice):
    """Whose counts of phrases answer."""

    OWN = "own"
    BUNDLED = "bundled"
    BOTH = "both"
