import numpy as np

from grader import probes


@probes("column_means", "standardize")
def tables():
    yield (np.array([[1.0, 10.0], [3.0, 50.0], [8.0, 30.0]]),)
    for m, n in [(5, 3), (7, 4), (4, 6)]:
        yield (np.random.default_rng(m).normal(size=(m, n)).round(2),)
