import numpy as np


def column_means(X):
    raise NotImplementedError


def standardize(X):
    raise NotImplementedError
