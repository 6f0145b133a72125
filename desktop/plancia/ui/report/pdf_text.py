"""Makes the text of a PDF search and copy as it was written.

WORKAROUND for Qt's PDF engine, which labels a glyph with the lowest character that shares it:
every space would copy as a tab, and every apostrophe or closing quotation mark as a modifier letter.
"""

import re
from pathlib import Path

_MEANT = {b"<0009>": b"<0020>", b"<02BC>": b"<2019>", b"<02EE>": b"<201D>"}
_RANGE = re.compile(rb"(<\w{4}> <\w{4}> )(.*)")


def mend_characters(pdf: Path) -> None:
    """Mends those labels in the file, a line at a time. It keeps the length, and so every offset."""
    with pdf.open("rb+") as file:
        in_map = False
        while line := file.readline():
            if line.endswith((b"beginbfrange\n", b"endbfrange\n")):
                in_map = line.endswith(b"beginbfrange\n")
            elif in_map and (mended := _RANGE.sub(_relabelled, line)) != line:
                file.seek(file.tell() - len(line))
                file.write(mended)


def _relabelled(found: re.Match[bytes]) -> bytes:
    glyphs, characters = found[1], found[2]
    for wrong, meant in _MEANT.items():
        characters = characters.replace(wrong, meant)
    return glyphs + characters
