import numpy as np

from grader import plot


def draw(axes, points):
    axes.scatter(*points.T)


@plot("The scaled data", draw=draw)
def scaled(work):
    return work.standardize(np.array([[1.0, 10.0], [3.0, 50.0], [8.0, 30.0]]))
