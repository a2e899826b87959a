from sklearn.base import BaseEstimator, TransformerMixin


class Clipper(TransformerMixin, BaseEstimator):
    """Clips each column to within `width` standard deviations of its mean in the training data."""

    def __init__(self, width=3.0):
        self.width = width

    def fit(self, X, y=None):
        """Learn the limits from the array X, and return self. The variance divides by the number of rows."""
        raise NotImplementedError

    def transform(self, X):
        """A new array with each column of X clipped to its limits."""
        raise NotImplementedError


def make_model(k):
    """An unfitted Pipeline that standardises each column, and then classifies by the k nearest neighbours."""
    raise NotImplementedError
