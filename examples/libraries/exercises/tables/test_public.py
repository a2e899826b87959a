import pandas as pd
from tables import dearest_district, fill_missing, rent_per_area


def test_one_gap():
    """A missing area becomes the median of its district."""
    flats = pd.DataFrame({"district": list("AAAAB"), "area": [20, 30, 70, None, 90], "rent": 500})
    assert fill_missing(flats)["area"].tolist() == [20, 30, 70, 30, 90]


def test_two_districts():
    """Each district has the mean of its flats' rent per area."""
    flats = pd.DataFrame({"district": list("AAB"), "area": [20, 50, 40], "rent": [400, 500, 200]})
    assert rent_per_area(flats).to_dict() == {"A": 15, "B": 5}


def test_is_a_district():
    """`dearest_district` is the name of a district."""
    assert dearest_district in ("Harbour", "Hillside", "Old Town")
