import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ssl_bench.preprocessing.quantities import has_quantities, parse_quantities


@pytest.mark.parametrize(
    "expected",
    [
        {"12.5 kg": 12.5, "800g": 0.8, "2 KG": 2, "10 lbs": 4.5359237, "1,200 kg": 1200},
        {"12,5 kg": 12.5, "1.200,5 kg": 1200.5, "3": 3},
        {"2h 50m": 10_200, "50m": 3000, "1 day, 0:00:30": 86_430, "PT1H30M": 5400, "2h30": np.nan},
        {"1 hr 5 mins": 3900, "250 ms": 0.25, "2 weeks": 1_209_600, "27:15:00": 98_100},
        {"5'11\"": 1.8034, "6 ft": 1.8288, "180 cm": 1.8, "1.7 m": 1.7},
        {"-40 °C": 233.15, "-40°F": 233.15, "0 C": 273.15},
        {"950": 950, "1.2k": 1200, "$3M": 3e6, "2 bn": 2e9},
        {"USD 1,200": 1200, "-$5.50": -5.5, "₹1,20,000": 120_000, "12 000 EUR": 12_000},
        {"3 rooms": 3, "1 room": 1, "2 Rooms": 2, "4 kg": np.nan, "many": np.nan},
        {"85 m²": 85, "1 km2": 1e6, "1,000 sq ft": 92.90304},
        {"45:30": 2730, "5:07.5": 307.5, "1:02:03": 3723},
        {"$1,200/month": 1200, "950 /month": 950},
        {"36 km/h": 10, "3 m/s": 3},
        {"Yes": 1, "no": 0, "TRUE": 1, "": np.nan},
    ],
    ids=lambda expected: next(iter(expected)),
)
def test_quantities_are_converted_to_base_units(expected):
    np.testing.assert_allclose(parse_quantities(list(expected)), list(expected.values()))


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(0, 59)), min_size=1))
def test_durations_round_trip(durations):
    texts = [f"{hours}h {minutes}m" for hours, minutes in durations]
    assert parse_quantities(texts).tolist() == [3600 * h + 60 * m for h, m in durations]


@pytest.mark.parametrize(
    "texts",
    [
        [f"{row}{seat}" for row in range(1, 9) for seat in "ABCDEF"],
        [f"{i} High Street" for i in range(30)],
        [f"1.{i}.3" for i in range(30)],
        [f"{i}-{i + 9}" for i in range(30)],
        [*map(str, range(30)), "3x"],
        [f"{hour}{half}" for hour in range(1, 13) for half in ("am", "pm")],
    ],
    ids=["seats", "addresses", "versions", "ranges", "typo", "times"],
)
def test_codes_are_not_quantities(texts):
    assert not has_quantities(texts)


@given(st.lists(st.text("0123456789 .,:'hmk°$-PT²", max_size=12), min_size=1))
def test_arbitrary_text_never_raises(texts):
    assert parse_quantities(texts).shape == (len(texts),)
