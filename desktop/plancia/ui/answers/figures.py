"""Entries for numbers, dice and names, in one place to import them from."""

from plancia.ui.answers.dice import DiceEntry
from plancia.ui.answers.numbers import NumbersEntry
from plancia.ui.answers.writing import NameEntry, name_field

__all__ = ["DiceEntry", "NameEntry", "NumbersEntry", "name_field"]
