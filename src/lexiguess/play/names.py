"""Names, titles and clues that one person writes and others see in a table."""

import re

DIRECTION_MARKS = "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
"""As a regular expression's class. One of these in a name can turn round the figures beside it."""

_UNSHOWN = re.compile(f"[\0-\x1f\x7f-\x9f\ud800-\udfff{DIRECTION_MARKS}]")


def one_line(text: str) -> str:
    r"""Without line ends, control characters, or the halves of emoji that a cut leaves.

    >>> one_line(" Ana\r\n\u202eMar\0ía \ud83d")
    'Ana María'
    """
    return " ".join(_UNSHOWN.sub("", " ".join(text.split())).split())


def is_plain(text: object) -> bool:
    """Whether it is a text with none of those. Links and stored results are checked by this, so it must not grow."""
    return isinstance(text, str) and not _UNSHOWN.search(text)
