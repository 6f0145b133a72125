"""Makes the text of a PDF search and copy as it was written.

WORKAROUND for Qt's PDF engine, which labels a glyph with the lowest character that shares it:
every space would copy as a tab, and every apostrophe or closing quotation mark as a modifier letter.
"""

import re

_MEANT = {b"<0009>": b"<0020>", b"<02BC>": b"<2019>", b"<02EE>": b"<201D>"}
_CHARACTER_MAP = re.compile(rb"beginbfrange\n.*?endbfrange", re.DOTALL)
_RANGE = re.compile(rb"^(<\w{4}> <\w{4}> )(.*)$", re.MULTILINE)


def with_true_characters(pdf: bytes) -> bytes:
    """Returns the PDF with those labels mended. It keeps the length, and so every offset in the file."""
    return _CHARACTER_MAP.sub(lambda found: _RANGE.sub(_relabelled, found[0]), pdf)


def _relabelled(found: re.Match[bytes]) -> bytes:
    glyphs, characters = found[1], found[2]
    for wrong, meant in _MEANT.items():
        characters = characters.replace(wrong, meant)
    return glyphs + characters
