"""A typed number means what it plainly says, or a message says why not."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from herofolio_rules.errors import HerofolioError
from herofolio_rules.text.numbers import read_number

# fmt: off
PLAIN = {
    "3": 3, " 3 ": 3, "+3": 3, "-3": -3, "−3": -3, "– 3": -3, "007": 7, "１２": 12, "١٢": 12,
    "2.0": 2, "2,00": 2, "2.": 2, "1,500": 1500, "1 500": 1500, "1\u202f500": 1500, "1’500": 1500,
    "6-2": 4, "6 + 2 − 1": 7, "-1-1": -2, "100,000": 100_000, "-100000": -100_000,
}
REFUSED = {
    "isn't a whole number": ["2.5", "1,5", "1/2", "4/2", "½", "1 1/2", ".5", "0,500", "6-0.5"],
    "is more than one number": ["1 2", "1, 2", "12 34"],
    "can be read in two ways": ["1.500", "2.000"],
    "is over the limit of 100,000": ["250000", "100000+1"],
    "is under the limit of −100,000": ["-100001"],
    "isn't a number": ["two", "1d6", "1e3", "1_0", "2²", "6-", "-", "6--2", "1,000 000", "12%"],
    "is too long": ["9" * 5000],
    "A whole number is needed": ["", "  "],
}
# fmt: on


@pytest.mark.parametrize(("typed", "number"), PLAIN.items())
def test_what_is_plain_is_read(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("why", REFUSED)
def test_the_rest_is_refused_with_its_cause(why):
    for typed in REFUSED[why]:
        with pytest.raises(HerofolioError, match=why):
            read_number(typed)


@settings(derandomize=True, max_examples=50)
@given(st.integers(-50_000, 50_000), st.integers(0, 50_000))
def test_numbers_and_sums_are_read_as_python_writes_them(first, second):
    assert read_number(f"{first}") == read_number(f"{first:+,}") == first
    assert read_number(f"{first}-{second:,}") == first - second
