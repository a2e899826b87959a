"""Clustering with k-means."""

import numpy as np


def assign_clusters(X: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    squared_distances = [np.sum((X - mu) ** 2, axis=1) for mu in centroids]
    return np.argmin(squared_distances, axis=0)


def update_centroids(X: np.ndarray, clusters: np.ndarray, centroids: np.ndarray) -> np.ndarray:
    return np.array(
        [X[clusters == j].mean(axis=0) if j in clusters else mu for j, mu in enumerate(centroids)]
    )


def kmeans(X: np.ndarray, centroids: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    for _ in range(steps):
        centroids = update_centroids(X, assign_clusters(X, centroids), centroids)
    return centroids, assign_clusters(X, centroids)
