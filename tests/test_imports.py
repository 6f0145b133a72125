"""The package's modules import each other in one direction only."""

from graphlib import TopologicalSorter

import grimp


def test_no_module_is_part_of_an_import_circle():
    """Imports inside functions and under TYPE_CHECKING count too. A `CycleError` names the modules of a circle."""
    graph = grimp.build_graph("plancia", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("plancia.ui.play.session") < order.index("plancia.ui.window")
