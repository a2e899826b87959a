import numpy as np

from grader import probes


def predictions(make_model, k, X, y, queries):
    """Models are objects, so they are compared by what they predict."""
    return make_model(k).fit(X, y).predict(queries)


@probes("make_model", call=predictions)
def unequal_units():
    generator = np.random.default_rng(0)
    for k in (1, 3, 5):
        rows = generator.normal(size=(20, 2)) * [1, 100]
        yield k, rows[:12], (rows[:12, 0] > 0).astype(int), rows[12:]
