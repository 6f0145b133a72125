"""Entries for questions that offer options."""

from functools import partial
from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from plancia.engine.questions import Option, Pick, PickSeveral, Proceed, YesNo
from plancia.engine.text import Word, text
from plancia.ui.answers.buttons import AnswerButton, CardButton
from plancia.ui.answers.entry import GAP, Entry, Setting, digit_of
from plancia.ui.answers.gallery import Gallery
from plancia.ui.i18n import say

YES, NO = "yes", "no"


class ProceedEntry(Entry):
    def __init__(self, question: Proceed, setting: Setting) -> None:
        super().__init__(setting)
        self.add_main_button(question.action, "key.space")

    def value(self) -> bool:
        return True

    def set_value(self, value: Any) -> None:
        pass


class _OptionsEntry(Entry):
    """Buttons, or a gallery, for all options that are not places of the board."""

    def __init__(self, options: tuple[Option, ...], setting: Setting, *, holds: bool) -> None:
        super().__init__(setting)
        self.buttons: dict[str, AnswerButton | CardButton] = {}
        self._add_buttons([option for option in options if not option.place and not option.group])
        self._add_gallery([option for option in options if option.group])
        for chosen, button in self.buttons.items():
            button.setCheckable(holds)
            button.clicked.connect(partial(self._clicked, chosen))

    def choose(self, option: str) -> None:
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        if isinstance(self.gallery, Gallery) and self.gallery.take_key(event):
            return True
        digit = digit_of(event)
        typed = event.text().upper() if digit is None else str(digit)
        pressed = next((button for button in self.buttons.values() if typed and say(button.key) == typed), None)
        if pressed is None:
            return super().take_key(event)
        pressed.click()
        return True

    def _clicked(self, option: str, checked: bool = False) -> None:
        self.choose(option)

    def _key_of(self, option: Option, number: int) -> Word:
        if not self.setting.in_prompt:
            return ""
        return text("key.no") if option.refusal else text("key.yes") if option.id == YES else str(number)

    def _add_buttons(self, options: list[Option]) -> None:
        pictures, in_prompt = self.setting.pictures, self.setting.in_prompt
        cards = [pictures.kit.card(option.picture) for option in options]
        stacked = in_prompt and len(options) > 4 and any(option.picture for option in options)
        across = 1 if any(cards) else 3 if stacked else 2 if in_prompt else 3 if len(options) > 5 else len(options)
        grid = QGridLayout()
        grid.setSpacing(GAP)
        for index, (option, card) in enumerate(zip(options, cards, strict=True)):
            button: AnswerButton | CardButton
            if card:
                button = CardButton(option.label, option.picture, pictures, card.size)
                button.setProperty("on_question", in_prompt)
            else:
                small = not in_prompt or (len(options) > 4 and not stacked)
                button = AnswerButton(option.label, "", option.picture, pictures, small=small)
                button.stacked = stacked
            button.key = self._key_of(option, index + 1)
            self.buttons[option.id] = button
            alone = across == 2 and index == len(options) - 1 and index % 2 == 0
            grid.addWidget(button, index // across, index % across, 1, 2 if alone else 1)
            grid.setColumnStretch(index % across, 1)
        self.column.addLayout(grid)

    def _add_gallery(self, options: list[Option]) -> None:
        pictures, legend = self.setting.pictures, None
        columns: dict[str, list[CardButton]] = {}
        for option in options:
            card = pictures.kit.card(option.picture)
            assert card is not None, f"{option.picture} is in a gallery but is not a card"
            legend = card.legend
            button = self.buttons[option.id] = CardButton(option.label, option.picture, pictures, card.size)
            columns.setdefault(option.group, []).append(button)
        if columns:
            self.gallery = Gallery(list(columns.values()), legend, keyed=self.setting.in_prompt)


class PickEntry(_OptionsEntry):
    def __init__(self, question: Pick, setting: Setting) -> None:
        super().__init__(question.options, setting, holds=not setting.in_prompt)
        self._chosen: str | None = None

    def choose(self, option: str) -> None:
        self._hold(option)
        self.submit()

    def value(self) -> Any:
        return self._chosen

    def set_value(self, value: Any) -> None:
        self._hold(value)

    def _hold(self, chosen: str | None) -> None:
        self._chosen = chosen
        for option, button in self.buttons.items():
            button.setChecked(option == chosen)


class YesNoEntry(PickEntry):
    def __init__(self, question: YesNo, setting: Setting) -> None:
        options = (Option(YES, text("answer.yes")), Option(NO, text("answer.no"), refusal=True))
        super().__init__(Pick(text=question.text, topic=question.topic, options=options), setting)

    def value(self) -> bool | None:
        return None if self._chosen is None else self._chosen == YES

    def set_value(self, value: Any) -> None:
        self._hold(None if value is None else YES if value else NO)


class SeveralEntry(_OptionsEntry):
    def __init__(self, question: PickSeveral, setting: Setting) -> None:
        super().__init__(question.options, setting, holds=True)
        self._question = question
        self.add_main_button()
        self.choose("")

    def choose(self, option: str) -> None:
        if self.main_button:
            self.main_button.setEnabled(self._question.accepts(self.value()))

    def value(self) -> list[str]:
        return [option for option, button in self.buttons.items() if button.isChecked()]

    def set_value(self, value: Any) -> None:
        for option, button in self.buttons.items():
            button.setChecked(option in value)
        self.choose("")
