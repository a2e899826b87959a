import numpy as np
from pipelines import Clipper, make_model


def test_clips():
    """Values beyond the limits are moved onto them."""
    clipper = Clipper(width=2).fit(np.array([[4.0], [6.0]]))
    np.testing.assert_allclose(clipper.transform(np.array([[0.0], [5.5], [9.0]])), [[3], [5.5], [7]])


def test_units_do_not_decide():
    """A column with large numbers does not drown out the others."""
    X = np.array([[0.0, 100.0], [0.0, 300.0], [1.0, 200.0], [1.0, 400.0]])
    model = make_model(1).fit(X, [0, 0, 1, 1])
    assert model.predict([[0.0, 210.0], [1.0, 290.0]]).tolist() == [0, 1]
