"""Keeps the import paths of earlier releases working, for the modules and packages that have moved since."""

import sys
from importlib import import_module
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import ModuleType

MOVED = {
    "games.europa.asking": "games.europa.prompts",
    "games.europa.happenings": "games.europa.event_effects",
    "games.europa.targets.bars": "games.europa.targets.exclusions",
    "games.europa.targets.judging": "games.europa.targets.validity",
    "games.europa.upkeep": "games.europa.peace_phase",
    "games.europa.war.record": "games.europa.war.battle",
    "games.power.bots.haphazard": "games.power.bots.random_bot",
    "games.power.flow.choosing": "games.power.flow.click_input",
    "games.power.flow.deeds": "games.power.flow.apply_move",
    "games.power.flow.entering": "games.power.flow.person_action",
    "games.power.flow.minds": "games.power.flow.bot_input",
    "games.power.flow.offering": "games.power.flow.bribe_offer",
    "games.power.flow.stacking": "games.power.flow.event_deck",
    "games.power.flow.telling": "games.power.flow.move_steps",
    "games.power.model.bars": "games.power.model.legality",
    "ui.answers.arranging": "ui.answers.button_layout",
    "ui.answers.entry": "ui.answers.base",
    "ui.answers.ledger": "ui.answers.number_table",
    "ui.answers.ordering": "ui.answers.arrange",
    "ui.answers.writing": "ui.answers.text_input",
    "ui.application": "ui.system.qt_startup",
    "ui.artwork": "ui.paint.icons",
    "ui.awake": "ui.system.keep_awake",
    "ui.boards.europa": "ui.games.europa",
    "ui.boards.europa.bonds": "ui.games.europa.relations",
    "ui.boards.europa.chips": "ui.games.europa.status_chips",
    "ui.boards.europa.institutions": "ui.games.europa.empire_and_curia",
    "ui.boards.europa.power": "ui.games.europa.bot_power",
    "ui.boards.europa.setup.memory": "ui.games.europa.setup.saved_choices",
    "ui.boards.europa.setup.realm_sheet": "ui.games.europa.setup.realm_dialog",
    "ui.boards.europa.setup.rulings_sheet": "ui.games.europa.setup.rulings_dialog",
    "ui.boards.europa.setup.seat_sheet": "ui.games.europa.setup.seat_dialogs",
    "ui.boards.europa.setup.table_sheets": "ui.games.europa.setup.table_dialogs",
    "ui.boards.europa.sketch": "ui.games.europa.page_builder",
    "ui.boards.europa.strip": "ui.games.europa.realm_strip",
    "ui.boards.europa.targets.bench": "ui.games.europa.targets.node_form",
    "ui.boards.europa.targets.store": "ui.games.europa.targets.user_charts",
    "ui.boards.ground": "ui.boards.background",
    "ui.boards.pointing": "ui.boards.mouse",
    "ui.boards.power": "ui.games.power",
    "ui.boards.power.figures": "ui.games.power.meeples",
    "ui.boards.power.setup.sheets": "ui.games.power.setup.dialogs",
    "ui.boards.power.setup.skyline": "ui.games.power.setup.division_order",
    "ui.boards.power.setup.wells": "ui.games.power.setup.figure_editors",
    "ui.boards.power.stocks": "ui.games.power.supply",
    "ui.boards.river": "ui.games.river",
    "ui.boards.river.course": "ui.games.river.river_geometry",
    "ui.boards.river.stream": "ui.games.river.river_drawing",
    "ui.boards.setup_controls": "ui.setup.controls",
    "ui.boards.setup_parts": "ui.setup.frame",
    "ui.boards.targets": "ui.boards.hotspots",
    "ui.boards.values": "ui.boards.changed_value",
    "ui.bookmarks": "ui.shell.zoom_restore",
    "ui.crashes": "ui.shell.crash_hook",
    "ui.file_dialogs": "ui.dialogs.file_dialogs",
    "ui.file_opener": "ui.shell.macos_open_event",
    "ui.flow": "ui.paint.rich_text",
    "ui.game": "ui.play",
    "ui.game.chips": "ui.play.small_buttons",
    "ui.game.correction": "ui.play.correction_dialogs",
    "ui.game.listing": "ui.play.step_selection",
    "ui.game.looking_back": "ui.play.history_dialogs",
    "ui.game.quick": "ui.play.quick_editor",
    "ui.game.secrets": "ui.play.cover",
    "ui.game.sitting": "ui.play.session",
    "ui.game.steps": "ui.play.step_row",
    "ui.game.stray_enter": "ui.play.stray_enter_guard",
    "ui.game.thinking": "ui.play.thinking_indicator",
    "ui.game.wording": "ui.play.question_header",
    "ui.geometry": "ui.paint.rects",
    "ui.guide": "ui.rules_reference",
    "ui.held_keys": "ui.controls.held_key_guard",
    "ui.help": "ui.shell.help_dialogs",
    "ui.home.chores": "ui.home.game_actions",
    "ui.home.shelf": "ui.home.saved_games_model",
    "ui.letters": "ui.paint.seat_letters",
    "ui.lock": "ui.system.game_lock",
    "ui.look": "ui.style.appearance",
    "ui.measuring": "ui.paint.text_metrics",
    "ui.menus": "ui.shell.menus",
    "ui.messages": "ui.dialogs.message_boxes",
    "ui.navigation": "ui.controls.arrow_focus",
    "ui.pen": "ui.paint.pen",
    "ui.preferences": "ui.system.preferences",
    "ui.recording": "ui.paint.display_list",
    "ui.refusals": "ui.dialogs.file_errors",
    "ui.report.cards": "ui.report.change_cards",
    "ui.report.frame": "ui.report.header_footer",
    "ui.report.prose": "ui.paint.plain_text",
    "ui.report.rounds": "ui.report.round_stepper",
    "ui.segments": "ui.controls.segmented_control",
    "ui.sheet": "ui.dialogs.base",
    "ui.shortcuts": "ui.shell.shortcuts_dialog",
    "ui.stamps": "ui.paint.image_cache",
    "ui.styling": "ui.style.stylesheets",
    "ui.theme": "ui.style.theme",
    "ui.thinker": "ui.system.bot_worker",
    "ui.tiles": "ui.paint.dirty_tiles",
    "ui.touch": "ui.controls.touch",
    "ui.viewport": "ui.controls.scrolling",
    "ui.waiting": "ui.dialogs.progress",
    "ui.widgets": "ui.controls.basic",
    "ui.zoom": "ui.system.restart",
    "ui.zoomer": "ui.shell.zoom_control",
}
"""From the old path under `plancia` to the new. A package takes along those of its modules that are not listed."""

RENAMED = {
    "games.europa.prompts": {"Desk": "Prompter"},
    "games.europa.targets.exclusions": {"Bars": "Exclusions"},
    "games.europa.targets.validity": {"Judge": "NodeCheck"},
    "games.power.bots.random_bot": {"Haphazard": "RandomBot"},
    "games.power.flow.click_input": {"Chooser": "ClickInput"},
    "games.power.flow.move_steps": {"Teller": "MoveSteps"},
    "ui.answers.arrange": {"ArrangeEntry": "ArrangeWidget"},
    "ui.answers.base": {"Entry": "AnswerWidget", "Setting": "AnswerContext"},
    "ui.answers.button_layout": {"OptionBoard": "ButtonGrid"},
    "ui.answers.number_table": {"LedgerEntry": "NumberTableWidget"},
    "ui.answers.text_input": {"NameEntry": "NameWidget", "NoteEntry": "NoteWidget"},
    "ui.boards.hotspots": {"Target": "Hotspot", "SpotButton": "HotspotButton", "SpotButtons": "HotspotButtons"},
    "ui.boards.mouse": {"Pointing": "BoardMouse"},
    "ui.controls.segmented_control": {"Segments": "SegmentedControl"},
    "ui.controls.touch": {"Touch": "TouchGestures"},
    "ui.dialogs.base": {"Sheet": "BaseDialog"},
    "ui.games.europa.page_builder": {"Sketch": "EuropaBuilder", "BotSketch": "MatBuilder"},
    "ui.games.europa.setup.realm_dialog": {"RealmSheet": "RealmDialog"},
    "ui.games.europa.setup.rulings_dialog": {"RulingsSheet": "RulingsDialog"},
    "ui.games.europa.setup.seat_dialogs": {"BotSheet": "BotDialog", "PersonSheet": "PersonDialog"},
    "ui.games.europa.setup.table_dialogs": {
        "AgesSheet": "AgesDialog",
        "EmpireSheet": "EmpireDialog",
        "OptionsSheet": "OptionsDialog",
    },
    "ui.games.europa.targets.node_form": {"Bench": "NodeForm"},
    "ui.games.europa.targets.tree": {"Card": "NodeCard"},
    "ui.games.power.setup.dialogs": {"FiguresSheet": "FiguresDialog", "SettingsSheet": "SettingsDialog"},
    "ui.games.power.setup.division_order": {"Skyline": "DivisionOrder", "Tower": "DivisionButton"},
    "ui.games.power.setup.figure_editors": {
        "Well": "FigureEditor",
        "NumberWell": "NumberEditor",
        "SwitchWell": "SwitchEditor",
        "CompetenceWell": "CompetenceEditor",
    },
    "ui.games.river.river_drawing": {"Stream": "RiverDrawing"},
    "ui.games.river.river_geometry": {"Course": "RiverGeometry"},
    "ui.home.game_actions": {"Chores": "GameActions"},
    "ui.home.saved_games_model": {"Shelf": "SavedGamesModel", "Box": "SavedGameItem"},
    "ui.paint.image_cache": {"Stamps": "ImageCache", "STAMPS": "IMAGE_CACHE"},
    "ui.paint.plain_text": {"Prose": "PlainText"},
    "ui.paint.rich_text": {"Run": "TextRun"},
    "ui.play.question_header": {"Wording": "QuestionHeader"},
    "ui.play.session": {"Sitting": "GameSession"},
    "ui.play.step_selection": {"Line": "ListedStep"},
    "ui.play.thinking_indicator": {"ThinkingSign": "ThinkingIndicator"},
    "ui.report.change_cards": {"Card": "ChangeCard", "CardRow": "ChangeCardRow"},
    "ui.report.header_footer": {"Masthead": "Header"},
    "ui.rules_reference.dialog": {"GuideDialog": "RulesDialog"},
    "ui.rules_reference.page": {"Page": "SectionView"},
    "ui.setup.controls": {"LiveSheet": "SetupDialog"},
    "ui.shell.macos_open_event": {"FileOpener": "OpenEventFilter"},
    "ui.shell.zoom_control": {"Zoomer": "ZoomControl"},
    "ui.style.appearance": {"Look": "Appearance", "Follower": "AppearanceFollower"},
    "ui.system.bot_worker": {"Thinker": "BotWorker"},
    "ui.system.keep_awake": {"Awake": "KeepAwake"},
    "ui.system.restart": {"Bookmark": "RestartState", "take_bookmark": "take_restart_state"},
}
"""By a module's new path, the old names that an import by its old path adds to it."""


def new_path(old: str) -> str | None:
    """Returns where the module `old` is now, or None if it has not moved."""
    if old in MOVED:
        return MOVED[old]
    package, _, name = old.rpartition(".")
    moved = new_path(package) if package else None
    return f"{moved}.{name}" if moved else None


def alias_spec(name: str) -> ModuleSpec | None:
    """Returns the spec by which Python imports a moved module under its old full name."""
    path = new_path(name.removeprefix("plancia."))
    spec = find_spec(f"plancia.{path}") if path else None
    if path is None or spec is None:
        return None
    # An old package is an empty one of its own, or Python would load the new one's files again under the old names.
    is_package = spec.submodule_search_locations is not None
    return ModuleSpec(name, None if is_package else _AliasLoader(path), is_package=is_package)


class _AliasLoader(Loader):
    """Makes an old name stand for the very module that has the new one."""

    def __init__(self, path: str) -> None:
        self._path = path

    def exec_module(self, module: ModuleType) -> None:
        target = sys.modules[module.__name__] = import_module(f"plancia.{self._path}")
        for old, new in RENAMED.get(self._path, {}).items():
            setattr(target, old, getattr(target, new))
