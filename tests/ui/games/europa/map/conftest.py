import pytest

from plancia.storage import library
from tests.support.europa_map import stored_on_map
from tests.support.map_screen import MapScreen


@pytest.fixture
def open_map(launch):
    """Opens "Discovery and Reformation" for four: France, who is a person, Castile, England and Austria."""

    def open_map(*arguments, **options):
        return MapScreen(launch(stored_on_map(library.new_game_path("europa")), *arguments, **options))

    return open_map


@pytest.fixture
def shown(open_map):
    return open_map()
