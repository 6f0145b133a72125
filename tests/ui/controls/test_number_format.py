"""The one parser behind every number field."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plancia.games.power import words
from plancia.ui import i18n
from plancia.ui.controls.number_format import NumberBeyondReach, NumberFormat, NumberRefused

CASH = NumberFormat(0, 99_999, money=True)
COUNT = NumberFormat(-20, 40)
SEPARATORS = ["", ".", ",", " ", "'", "\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}"]
thousands = st.integers(0, 99_999)


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        *((typed, 50) for typed in ("50.000", "50,000", "50 000", "50000", "50k", "50 K", " 50.000\r\n", "$50,000")),
        ("150000", 150),
        ("800.000", 800),
        ("1.100.000", 1100),
        ("1100k", 1100),
        ("0", 0),
    ],
)
def test_money_is_typed_whole_and_stored_in_thousands(typed, stored):
    assert CASH.read(typed) == stored


@pytest.mark.parametrize(
    ("number_format", "typed", "why"),
    [
        *((CASH, typed, "is not a clear sum") for typed in ("1,5", "1,5k", "1.000k", "0.500", "50.00", "1.100,000")),
        *((CASH, typed, "is not a clear sum") for typed in ("50\n000", "5 0000", "50kk", "k")),
        *((CASH, typed, "is not a sum in whole thousands") for typed in ("50", "1.500", "50001")),
        (CASH, "100.000.000", "is not between 0 and 99,999,000"),
        (CASH, "-50k", "is not between 0 and 99,999,000"),
        *((COUNT, typed, "is not a whole number") for typed in ("1,5", "1.5", "1 5", "1_0", "1e1", "2²", "5k", "--1")),
        *((COUNT, typed, "is not between -20 and 40") for typed in ("41", "-21", "1.000")),
        pytest.param(COUNT, "9" * 30_000, "99999… is not between", id="very long"),
        (COUNT, " ", "Type a number from -20 to 40"),
    ],
)
def test_what_is_unclear_or_out_of_range_is_refused_with_the_reason(number_format, typed, why):
    with pytest.raises(NumberRefused) as refusal:
        number_format.read(typed)
    assert why in i18n.say(refusal.value.text)


@pytest.mark.parametrize(("typed", "number"), [("+3", 3), ("-3", -3), ("−3", -3), ("07", 7), ("\uff11\uff12", 12)])
def test_a_count_takes_a_sign_and_any_scripts_digits(typed, number):
    assert COUNT.read(typed) == number


@given(thousands, st.sampled_from(SEPARATORS))
def test_a_sum_reads_the_same_in_every_notation(stored, separator):
    assert CASH.read(f"{stored * 1000:,}".replace(",", separator)) == CASH.read(f"{stored}k") == stored


@given(thousands | st.integers(0, 9), st.sampled_from(["en", "it"]))
def test_a_sum_is_echoed_as_the_board_prints_it(stored, language):
    i18n.set_language(language)
    assert CASH.write(stored) == i18n.say(words.money(stored))


@given(st.integers(-100, 100))
def test_no_count_is_ever_moved_into_range(number):
    assert (COUNT.refusal_of(str(number)) is None) == (-20 <= number <= 40)
    assert not -20 <= number <= 40 or COUNT.read(str(number)) == number


@given(st.integers(0, 999), st.sampled_from(SEPARATORS[1:]), st.from_regex(r"[0-9]{1,2}|[0-9]{4}", fullmatch=True))
def test_digits_are_never_joined_across_a_separator_that_is_not_one_of_thousands(whole, separator, fraction):
    assert NumberFormat(0, 10**9).refusal_of(f"{whole}{separator}{fraction}") is not None


@settings(max_examples=500)
@given(st.lists(st.sampled_from(["0", "000", "1", "50", ".", ",", " ", "k", "-", "x"]), max_size=6).map("".join))
def test_whatever_is_accepted_keeps_every_digit(typed):
    if CASH.refusal_of(typed) is None:
        assert CASH.read(typed) * (1 if "k" in typed else 1000) == int("".join(filter(str.isdigit, typed)))


@given(st.text())
def test_any_text_is_a_number_in_range_or_is_refused(typed):
    assert CASH.refusal_of(typed) is not None or 0 <= CASH.read(typed) <= 99_999


@given(st.integers(10, 500), st.sampled_from(SEPARATORS))
def test_a_sum_on_its_way_to_being_typed_is_not_called_too_large(stored, separator):
    offer, typed = NumberFormat(10, 500, money=True), f"{stored * 1000:,}".replace(",", separator)
    assert not any(isinstance(offer.refusal_of(typed[:end]), NumberBeyondReach) for end in range(len(typed)))
