from PySide6.QtCore import Qt

from plancia.ui.system.qt_startup import start_qt
from tests.support.keyboard import tab_stops


def test_tab_reaches_as_many_controls_on_a_mac_with_its_default_settings(qapp, launch, river_file):
    player = launch(river_file())
    elsewhere = set(tab_stops(player))
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    start_qt()
    assert set(tab_stops(player)) == elsewhere and len(elsewhere) > 3
