"""A rounded win rate never lies on the other side of a limit from the rate itself."""

from fractions import Fraction

import pytest

from cardsmith.cli.report_parts import rate_cell
from cardsmith.solving.rates import FAIR, Rate, gate_band
from cardsmith.studio.balance import _rate_json
from cardsmith.turbo.reports.figures import win_share
from cardsmith.webpages import charts


@pytest.mark.parametrize("limit", ["0.6", "0.7", "0.555"])
@pytest.mark.parametrize("decimals", [0, 1])
def test_every_rate_of_5000_fights_is_shown_on_its_own_side(limit, decimals):
    band, most = gate_band(float(limit)), Fraction(limit)
    for halves in range(10_001):
        rate = Fraction(halves, 10_000)
        shown = Fraction(band.figure(float(rate), decimals)) / 100
        assert (shown > most, shown < 1 - most) == (rate > most, rate < 1 - most)
        assert abs(shown - rate) <= Fraction(1, 200)


@pytest.mark.parametrize(
    ("rate", "whole", "fine"),
    [(0.6012, "60.1", "60.1"), (0.6002, "60.02", "60.02"), (0.598, "60", "59.8")],
)
def test_each_front_end_shows_it_so(rate, whole, fine):
    assert win_share(rate) == _rate_json(Rate(rate, 5000))["figure"] == f"{whole}%"
    assert rate_cell(rate, None, FAIR).plain.rstrip("▲ ") == whole
    assert rate_cell(rate, (0.5, 0.7), FAIR).plain.startswith(f"{fine} (")
    assert f">{whole}<" in str(charts.rate_cell(rate, None, FAIR, "", roomy=False))
    assert f">{fine}%<" in str(charts.rate_cell(rate, None, FAIR, ""))
    assert f">{fine}%<" in str(charts.rate_bar("", rate, FAIR, None).figure[0])
