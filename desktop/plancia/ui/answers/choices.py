"""The answer widgets for going on, and for picking among options."""

import re
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtGui import QKeyEvent

from plancia.engine.questions import Option, Pick, PickSeveral, Ponder, Proceed, YesNo
from plancia.engine.text import Text, Word, text
from plancia.ui.answers.base import NOTHING_KEY, AnswerContext, AnswerWidget, Fit, is_key
from plancia.ui.answers.button_layout import ButtonGrid, centred, fitted_grid, grid_of
from plancia.ui.answers.buttons import AnswerButton, CardButton, NumberButton, WayOutButton
from plancia.ui.answers.gallery import Gallery
from plancia.ui.answers.key_advice import any_of, press
from plancia.ui.controls.basic import TARGET
from plancia.ui.i18n import alphabetical, say
from plancia.ui.style.theme import SMALLEST_TARGET

YES, NO = "yes", "no"
_NUMBER = re.compile(r"\d+\+?")
_DIGITS, _LETTERS = "1234567890", "ABCDEFGHIJKLM"


class ProceedWidget(AnswerWidget):
    """Shows the one button that goes on with the game."""

    def __init__(self, question: Proceed | Ponder, context: AnswerContext) -> None:
        super().__init__(context)
        self._action = question.action
        self.add_main_button(question.action, "key.space")

    def show_main_key(self) -> None:
        """Labels the button with the unread steps while there are any, since it then turns their page."""
        if self.main_button:
            self.main_button.set_label(text("steps.more", n=self.waiting) if self.waiting else self._action)

    def submit(self) -> None:
        if self.waiting:
            self.page_requested.emit()
        else:
            super().submit()

    def value(self) -> bool:
        return True

    def set_value(self, value: Any) -> None:
        pass


class OptionsWidget(AnswerWidget):
    """Shows buttons, or a gallery, for all options that are not places on the board."""

    def __init__(
        self,
        options: tuple[Option, ...],
        context: AnswerContext,
        *,
        holds: bool,
        routine: bool = False,
        nothing: str | None = None,
    ) -> None:
        """With `holds`, a clicked button stays checked. With `routine`, Space takes the main option.

        The option whose id is `nothing` shows the key for No, and also keeps any digit of its own.
        """
        super().__init__(context)
        self._routine = routine
        self.buttons: dict[str, AnswerButton | CardButton] = {}
        self._holds = holds
        options = _in_reading_order(options, context.pictures.kit.alphabetical_pictures)
        plain = sorted(
            (option for option in options if not option.place and not option.group), key=lambda o: not o.main
        )
        spare = _LETTERS if any(option.group for option in options) else _DIGITS + _LETTERS  # a gallery takes digits
        self._keys = _keys_of(plain, spare, nothing) if context.in_prompt else {}
        self._own_keys = [(option.id, option.key) for option in plain if option.key and context.in_prompt]
        self._has_places = any(option.place for option in options)
        ways_out = [option for option in plain if option.unlikely and not holds]
        self._ways_out = [WayOutButton(option.label, self._keys[option.id]) for option in ways_out]
        """Those that have no place in a layout yet."""
        small = {option.id: button for option, button in zip(ways_out, self._ways_out, strict=True)}
        self._add_buttons([option for option in plain if option not in ways_out])
        self.buttons |= small
        if self._ways_out:
            self.column.addLayout(grid_of(self._ways_out, len(self._ways_out), context.gap))
        self._add_gallery([option for option in options if option.group])
        for option in options:
            if option.bar and isinstance(barred := self.buttons.get(option.id), AnswerButton):
                barred.dim(option.bar.why)
        for chosen, button in self.buttons.items():
            button.setCheckable(holds)
            button.clicked.connect(partial(self._clicked, chosen))

    def choose(self, option: str) -> None:
        """Acts on a click on an option's button, or on its key."""
        raise NotImplementedError

    def take_key(self, event: QKeyEvent) -> bool:
        if isinstance(self.gallery, Gallery) and self.gallery.take_key(event):
            return True
        if isinstance(self.gallery, ButtonGrid) and self.gallery.isVisible() and self.gallery.steer(event.key()):
            return True
        keys = (*self._keys.items(), *self._own_keys)
        pressed = next((self.buttons[option] for option, key in keys if is_key(event, key)), None)
        if pressed is None:
            return super().take_key(event)
        pressed.click()
        return True

    def live_keys(self) -> list[Word]:
        barred = [
            option for option, button in self.buttons.items() if isinstance(button, AnswerButton) and button.dimmed
        ]
        keys = [key for option, key in self._keys.items() if key and option not in barred]
        if isinstance(self.gallery, Gallery):
            keys += self.gallery.live_keys()
        return keys + super().live_keys()

    def advice(self) -> Text:
        keys = self.live_keys()
        if self._has_places:
            return text("advice.place-or-press", keys=any_of(keys)) if keys else text("advice.place")
        return press(keys)

    def _clicked(self, option: str, checked: bool = False) -> None:
        self.choose(option)

    def _add_buttons(self, options: list[Option]) -> None:
        context = self.context
        if any(context.pictures.kit.card(option.picture) for option in options):
            self._add_cards(options)
            return
        has_main = bool(options) and options[0].main and not self._holds
        if has_main:
            main = self._button(options.pop(0), small=False)
            if self._routine:
                self.main_key, self.main_button = text("key.space"), main
                self.show_main_key()
            least = main.sizeHint().height() if context.fit is Fit.EASY else TARGET
            main.setFixedHeight(max(least, main.height_for(context.width)))
            self.column.addWidget(main)
        numbers = [option for option in options if _NUMBER.fullmatch(say(option.label))]
        if any(say(option.label) == option.key for option in numbers):
            self._add_numbers(numbers)
        else:
            numbers = []
        if worded := [option for option in options if option not in numbers]:
            self._add_worded(worded, lesser=bool(numbers) or has_main)

    def _add_cards(self, options: list[Option]) -> None:
        context, cards = self.context, [self._card_or_button(option) for option in options]
        for card in cards if context.is_tight else ():
            card.setFixedHeight(TARGET if context.fit is Fit.TIGHT else context.row)
        if context.fit is Fit.GALLERY:
            self.gallery = centred(grid_of(cards, 1))
        else:
            self.column.addLayout(grid_of(cards, 1, context.gap))

    def _add_numbers(self, options: list[Option]) -> None:
        buttons = {option.id: NumberButton(option.label, self._keys.get(option.id, "")) for option in options}
        self.buttons |= buttons
        rows = -(-len(options) // min(7, (self.context.width + 4) // (SMALLEST_TARGET + 4)))
        self.column.addLayout(grid_of(list(buttons.values()), -(-len(options) // rows), 4))

    def _add_worded(self, options: list[Option], *, lesser: bool) -> None:
        context = self.context
        small = not context.in_prompt or lesser or len(options) > 4
        buttons = [self._button(option, small=small) for option in options]
        if not context.in_prompt:
            fitting = (context.width + 200) // max(button.sizeHint().width() for button in buttons)
            self.column.addLayout(grid_of(buttons, max(1, min(fitting, 3 if len(buttons) > 5 else len(buttons)))))
        elif context.fit is Fit.GALLERY:
            self.gallery = ButtonGrid(buttons)
        elif context.is_tight:
            for button in buttons:
                button.largest = 16 if small else 18
            self.column.addLayout(fitted_grid([*buttons, *self._ways_out], context))
            self._ways_out = []
        else:
            self.column.addLayout(fitted_grid(buttons, context))

    def _button(self, option: Option, *, small: bool) -> AnswerButton:
        key = self._keys.get(option.id, "")
        button = self.buttons[option.id] = AnswerButton(
            option.label, key, option.picture, self.context.pictures, small=small
        )
        return button

    def _card_or_button(self, option: Option) -> AnswerButton | CardButton:
        pictures = self.context.pictures
        if (card := pictures.kit.card(option.picture)) is None:
            return self._button(option, small=not self.context.in_prompt or len(self._keys) > 4)
        button = self.buttons[option.id] = CardButton(option.label, option.picture, pictures, card.size)
        button.setProperty("on_question", self.context.ink == "on_question")
        button.key = self._keys.get(option.id, "")
        return button

    def _add_gallery(self, options: list[Option]) -> None:
        pictures, legend = self.context.pictures, None
        columns: dict[str, list[CardButton]] = {}
        for option in options:
            card = pictures.kit.card(option.picture)
            assert card is not None, f"{option.picture} is in a gallery but is not a card"
            legend = card.legend
            button = self.buttons[option.id] = CardButton(option.label, option.picture, pictures, card.size)
            columns.setdefault(option.group, []).append(button)
        if columns:
            self.gallery = Gallery(list(columns.values()), legend, keyed=self.context.in_prompt)


def _in_reading_order(options: tuple[Option, ...], kinds: tuple[str, ...]) -> tuple[Option, ...]:
    """Sorts from A to Z the options with those kinds of picture, and leaves the others where they are."""
    slots = [at for at, option in enumerate(options) if option.picture.startswith(kinds)]
    ordered = list(options)
    for at, option in zip(slots, alphabetical((options[at] for at in slots), lambda o: o.label), strict=True):
        # A numbered column is only a place in the gallery, whereas a named one is a kind of card.
        ordered[at] = structs.replace(option, group=options[at].group) if option.group.isdigit() else option
    return tuple(ordered)


def _keys_of(options: list[Option], spare: str, nothing: str | None) -> dict[str, Word]:
    """Returns each option's key by its id: that for No, its own, that for Yes, or the next free one of `spare`."""
    free = (key for key in spare if all(option.key != key for option in options))
    keys: dict[str, Word] = {}
    for option in options:
        key = option.key or next(free, "")  # used up even by a letter, so that a digit is a place in the list
        if option.id == nothing:
            keys[option.id] = NOTHING_KEY
        else:
            keys[option.id] = text("key.yes") if option.id == YES and not option.key else key
    return keys


class PickWidget(OptionsWidget):
    """Takes one option, and in the prompt submits it at once."""

    def __init__(self, question: Pick, context: AnswerContext) -> None:
        holds = not context.in_prompt
        super().__init__(question.options, context, holds=holds, routine=question.routine, nothing=question.nothing())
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


class YesNoWidget(PickWidget):
    """Takes Yes or No, and gives it as a boolean."""

    def __init__(self, question: YesNo, context: AnswerContext) -> None:
        options = (Option(YES, text("answer.yes")), Option(NO, text("answer.no"), refusal=True))
        super().__init__(Pick(text=question.text, topic=question.topic, options=options), context)

    def value(self) -> bool | None:
        return None if self._chosen is None else self._chosen == YES

    def set_value(self, value: Any) -> None:
        self._hold(None if value is None else YES if value else NO)


class PickSeveralWidget(OptionsWidget):
    """Takes a set of options, and enables its main button only while the question accepts that set."""

    def __init__(self, question: PickSeveral, context: AnswerContext) -> None:
        super().__init__(question.options, context, holds=True)
        self._question = question
        self.add_main_button()
        if question.start:
            self.set_value(question.start)
            self.guard_preset(text("answer.as-shown"), text("key.yes"))
        else:
            self.guard_preset(text("answer.done"), text("key.enter"))
        self.choose("")

    @property
    def is_untouched(self) -> bool:
        """Whether the picks are those at the start, also after every change has been taken back."""
        return set(self.value()) == set(self._question.start)

    def advice(self) -> Text:
        question = self._question
        if question.accepts(self.value()):
            return super().advice()
        keys, low, high = any_of(self.live_keys()), question.fewest, min(question.most, len(question.options))
        return text("advice.pick" if low == high else "advice.pick-between", low=low, high=high, keys=keys)

    def choose(self, option: str) -> None:
        if option:
            self.note_typing()
        if self.main_button:
            self.main_button.setEnabled(self._question.accepts(self.value()))
            self.show_main_key()

    def value(self) -> list[str]:
        return [option for option, button in self.buttons.items() if button.isChecked()]

    def set_value(self, value: Any) -> None:
        for option, button in self.buttons.items():
            button.setChecked(option in value)
        self.choose("")
