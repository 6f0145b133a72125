"""The catalogues, for what a random game may not reach."""

from xml.etree import ElementTree

import pytest

from plancia.bundle import bundled
from plancia.ui import i18n


@pytest.mark.parametrize("language", i18n.NATIVE_NAMES)
def test_every_message_with_a_count_reads_for_any_count(language):
    messages = ElementTree.parse(bundled("i18n", "river", f"rules_{language}.ts")).iter("message")
    counted = [message.get("id") for message in messages if "{n}" in "".join(message.itertext())]
    i18n.set_language(language)
    assert counted
    assert [(key, n) for key in counted for n in (0, 1, 2) if str(n) not in i18n.tr(key, n=n)] == []
