import numpy as np
import pytest
from pipelines import Clipper, make_model
from sklearn.base import clone
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler

TRAINING = [[1.0, 10.0], [1.0, 30.0], [5.0, 10.0], [5.0, 30.0]]  # Means 3 and 20, deviations 2 and 10.


@pytest.mark.parametrize(("width", "low", "high"), [(0.5, [2, 15], [4, 25]), (3, [-3, -10], [9, 50])])
def test_limits_come_from_training(width, low, high):
    """New rows are clipped to the limits of the training rows, column by column."""
    clipper = Clipper(width).fit(np.array(TRAINING))
    clipped = clipper.transform(np.array([[-99.0, -99.0], [3.5, 21.0], [99.0, 99.0]]))
    np.testing.assert_allclose(clipped, [low, [3.5, 21], high])


def test_in_a_pipeline():
    """A Clipper can be cloned, and works as a step of a pipeline."""
    pipeline = clone(make_pipeline(Clipper(), StandardScaler(with_std=False))).set_params(clipper__width=0.5)
    np.testing.assert_allclose(
        pipeline.fit_transform(np.array(TRAINING)), [[-1, -5], [-1, 5], [1, -5], [1, 5]]
    )


@pytest.mark.parametrize("k", [1, 7])
def test_cross_validation(k):
    """The model scores as k nearest neighbours do on standardised columns."""
    generator = np.random.default_rng(k)
    y = np.arange(90) % 2
    X = np.column_stack([y + generator.normal(0, 0.5, 90), generator.normal(0, 1000, 90)])
    expected = cross_val_score(make_pipeline(StandardScaler(), KNeighborsClassifier(k)), X, y, cv=3)
    model = make_model(k)
    assert isinstance(model, Pipeline)
    np.testing.assert_allclose(cross_val_score(model, X, y, cv=3), expected)
