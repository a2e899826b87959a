import numpy as np


def column_means(X):
    return X.mean(axis=0)


def standardize(X):
    return (X - column_means(X)) / X.var(axis=0)
