import numpy as np
import pandas as pd
import pytest
from tables import dearest_district, fill_missing, rent_per_area


@pytest.fixture
def flats():
    """With an index that is not 0, 1, 2..., so that code which resets it is found out."""
    columns = {
        "district": ["South", "North", "South", "North", "South", "North", "South"],
        "area": [30.0, 80.0, 40.0, 60.0, 110.0, 50.0, 25.0],
        "rent": [600, 1200, 1000, 600, 1100, 1000, 625],
    }
    return pd.DataFrame(columns, index=[7, 3, 9, 1, 4, 8, 2])


@pytest.mark.parametrize(("row", "median"), [(2, 40.0), (1, 65.0)])
def test_fills_by_district(flats, row, median):
    """A missing area becomes the median of its own district."""
    expected = flats.copy()
    expected.loc[row, "area"] = median
    flats.loc[row, "area"] = np.nan
    pd.testing.assert_frame_equal(fill_missing(flats), expected)


def test_leaves_its_argument(flats):
    """The table that is passed in keeps its gaps."""
    flats.loc[9, "area"] = np.nan
    filled = fill_missing(flats)
    assert filled.loc[9, "area"] == 30
    assert np.isnan(flats.loc[9, "area"])


@pytest.mark.parametrize(("rows", "north", "south"), [(7, 15.0, 20.0), (3, 15.0, 22.5)])
def test_mean_of_ratios(flats, rows, north, south):
    """Each district has the mean of its flats' own ratios."""
    expected = pd.Series({"North": north, "South": south})
    pd.testing.assert_series_equal(rent_per_area(flats.head(rows)).sort_index(), expected, check_names=False)


def test_dearest_district():
    """`dearest_district` has the highest rent per area."""
    assert dearest_district == "Old Town"
