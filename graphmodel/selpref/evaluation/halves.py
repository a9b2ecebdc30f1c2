"""A development half and a test half that share no verb."""

from collections.abc import Sequence
from zlib import crc32

from selpref.choices import Choice


class Half(Choice):
    DEV = "dev"
    TEST = "test"


def halves_of(verbs: Sequence[str]) -> list[Half]:
    """By a bit of each verb's CRC-32: the lowest on which they differ, since a set may itself be a half."""
    checksums = [crc32(verb.encode()) for verb in verbs]
    bit = next((bit for bit in range(32) if len({c >> bit & 1 for c in checksums}) > 1), 0)
    return [Half.TEST if checksum >> bit & 1 else Half.DEV for checksum in checksums]
