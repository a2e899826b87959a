import pandas as pd

flats = pd.read_csv("data/flats.csv")


def fill_missing(flats):
    medians = flats.groupby("district")["area"].transform("median")
    return flats.assign(area=flats["area"].fillna(medians))


def rent_per_area(flats):
    return (flats["rent"] / flats["area"]).groupby(flats["district"]).mean()


dearest_district = rent_per_area(fill_missing(flats)).idxmax()
