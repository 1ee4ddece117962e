"""A bound on the accents that one letter can carry."""

import re

# In code points. No script needs more, and Unicode's own limit for streams of text is the same.
LONGEST_CLUSTER = 32
_MAY_HAVE_A_LONGER = re.compile(rf"[^\0-\x7f]{{{LONGEST_CLUSTER}}}")
# Half of a character, which a file's name can hold, and no library takes.
_HALVES = re.compile("[\ud800-\udfff]")


def without_piled_accents(text: str) -> str:
    """`text` with each character cut to its first 32 code points.

    Call this before normalising or shaping, whose time grows as the square of a pile's height.
    """
    text = _HALVES.sub("\ufffd", text)
    if not _MAY_HAVE_A_LONGER.search(text):
        return text
    from unicode_segmentation_rs import graphemes

    return "".join(cluster[:LONGEST_CLUSTER] for cluster in graphemes(text, is_extended=True))
