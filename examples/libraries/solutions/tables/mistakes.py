from grader import mistake


@mistake("fill_missing", hint="You use the median of all flats. Take it within each district.")
def one_median(flats):
    return flats.assign(area=flats["area"].fillna(flats["area"].median()))


@mistake(
    "rent_per_area", hint="You divide total rent by total area. Divide for each flat, then take the mean."
)
def ratio_of_totals(flats):
    totals = flats.groupby("district").sum()
    return totals["rent"] / totals["area"]
