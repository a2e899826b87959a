import numpy as np
import pytest


@pytest.mark.part("column_means")
@pytest.mark.parametrize("m", [3, 4, 40])
def test_means(student, reference, rng, m):
    """Each column has its own mean."""
    X = rng.normal(size=(m, 5))
    np.testing.assert_allclose(student.column_means(X), reference.column_means(X))


@pytest.mark.part("standardize")
@pytest.mark.parametrize("m", [3, 4, 40])
def test_columns(student, reference, rng, m):
    """Each column is scaled on its own."""
    X = rng.normal(size=(m, 5))
    np.testing.assert_allclose(student.standardize(X), reference.standardize(X))
