import math

import numpy as np
from clustering import assign_clusters, update_centroids

from grader import alternative


@alternative("assign_clusters")
def nearest_with_loops(X, centroids):
    return [min(range(len(centroids)), key=lambda j: math.dist(row, centroids[j])) for row in X]


@alternative("assign_clusters")
def expanded_square(X, centroids):
    return np.argmax(2 * X @ centroids.T - np.sum(centroids**2, axis=1), axis=1).astype(float)


@alternative("update_centroids")
def running_totals(X, clusters, centroids):
    totals, counts = np.zeros_like(centroids), [0] * len(centroids)
    for row, cluster in zip(X, clusters, strict=True):
        totals[cluster] += row
        counts[cluster] += 1
    return [list(totals[j] / count if count else centroids[j]) for j, count in enumerate(counts)]


@alternative("update_centroids")
def membership_matrix(X, clusters, centroids):
    members = np.eye(len(centroids))[clusters]
    counts = members.sum(axis=0)[:, None]
    return np.where(counts > 0, members.T @ X / np.maximum(counts, 1), centroids)


@alternative("kmeans")
def stops_when_settled(X, centroids, steps):
    clusters = assign_clusters(X, centroids)
    for _ in range(steps):
        centroids = update_centroids(X, clusters, centroids)
        previous, clusters = clusters, assign_clusters(X, centroids)
        if np.array_equal(previous, clusters):
            break
    return centroids, clusters.tolist()


@alternative("kmeans")
def numbered_backwards(X, centroids, steps):
    centroids = centroids.copy()
    for _ in range(steps):
        nearest = np.linalg.norm(X[:, None] - centroids, axis=2).argmin(axis=1)
        for j in set(nearest):
            centroids[j] = X[nearest == j].mean(axis=0)
    return centroids[::-1], len(centroids) - 1 - assign_clusters(X, centroids)
