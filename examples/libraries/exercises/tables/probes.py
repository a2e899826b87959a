import pandas as pd

from grader import probes


def flats(areas):
    return pd.DataFrame({"district": list("AAABB"), "area": areas, "rent": [400, 500, 900, 700, 800]})


@probes("fill_missing")
def with_gaps():
    yield (flats([20, 30, None, 80, 100]),)
    yield (flats([20, 30, 70, None, 100]),)
    yield (flats([None, 30, 50, 90, None]),)


@probes("rent_per_area")
def complete():
    yield (flats([20, 50, 30, 70, 40]),)
    yield (flats([40, 25, 90, 35, 100]),)
