import pandas as pd

flats = pd.read_csv("data/flats.csv")


def fill_missing(flats):
    """A new table in which each missing area is the median area of that flat's district.

    All else stays the same, the index included. Leave `flats` unchanged.
    """
    raise NotImplementedError


def rent_per_area(flats):
    """A Series with, for each district, the mean of its flats' rent / area. No area is missing."""
    raise NotImplementedError


# The name of the district in `flats` with the highest rent per area, once missing areas are filled in.
dearest_district = None
