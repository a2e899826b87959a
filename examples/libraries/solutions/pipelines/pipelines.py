import numpy as np
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


class Clipper(TransformerMixin, BaseEstimator):
    def __init__(self, width=3.0):
        self.width = width

    def fit(self, X, y=None):
        reach = self.width * X.std(axis=0)
        self.low_ = X.mean(axis=0) - reach
        self.high_ = X.mean(axis=0) + reach
        return self

    def transform(self, X):
        return np.clip(X, self.low_, self.high_)


def make_model(k):
    return make_pipeline(StandardScaler(), KNeighborsClassifier(k))
