import numpy as np
from clustering import assign_clusters, kmeans, update_centroids

from grader import mistake


def differences(X, centroids):
    return X[:, None] - centroids


def squared_distances(X, centroids):
    return np.sum(differences(X, centroids) ** 2, axis=2)


@mistake("assign_clusters", hint="Each example gets its farthest centroid. You want the smallest distance.")
def argmax(X, centroids):
    return squared_distances(X, centroids).argmax(axis=1)


@mistake(
    "assign_clusters",
    hint="Every cluster number is one too high. Clusters are numbered from 0, like the rows.",
)
def labels_from_one(X, centroids):
    return assign_clusters(X, centroids) + 1


@mistake(
    "assign_clusters",
    hint="You find the nearest example for each centroid. Search along the other axis: one cluster for each "
    "example.",
)
def wrong_axis(X, centroids):
    return squared_distances(X, centroids).argmin(axis=0)


@mistake(
    "assign_clusters",
    hint="You add up absolute differences, which is the distance along a street grid. Euclidean distance "
    "squares each difference before adding.",
)
def manhattan_distance(X, centroids):
    return np.abs(differences(X, centroids)).sum(axis=2).argmin(axis=1)


@mistake(
    "assign_clusters",
    hint="You add the differences and then square, so they can cancel. Square each one first, then add.",
)
def squares_the_sum(X, centroids):
    return (differences(X, centroids).sum(axis=2) ** 2).argmin(axis=1)


@mistake("assign_clusters", hint="Your distance uses only the first two features. There can be any number.")
def two_features_only(X, centroids):
    return assign_clusters(X[:, :2], centroids[:, :2])


@mistake(
    "assign_clusters",
    hint="Your ties go to the highest-numbered centroid. Replace the best so far only with a strictly "
    "nearer one.",
)
def tie_to_highest(X, centroids):
    return len(centroids) - 1 - assign_clusters(X, centroids[::-1])


@mistake(
    "assign_clusters",
    hint="You return each example's squared distance to its nearest centroid. Return that centroid's number.",
)
def returns_distances(X, centroids):
    return squared_distances(X, centroids).min(axis=1)


def each_cluster(X, clusters, centroids, summary):
    return np.array(
        [summary(X[clusters == j], mu) if j in clusters else mu for j, mu in enumerate(centroids)]
    )


@mistake(
    "update_centroids",
    hint="A cluster with no examples turns into NaN, the mean of nothing. Its centroid should stay "
    "where it was.",
)
def mean_of_empty_cluster(X, clusters, centroids):
    return update_centroids(X, clusters, np.full_like(centroids, np.nan))


@mistake(
    "update_centroids", hint="A centroid with no examples jumps to the origin. It should stay where it was."
)
def empty_cluster_to_zero(X, clusters, centroids):
    return update_centroids(X, clusters, np.zeros_like(centroids))


@mistake(
    "update_centroids",
    hint="You drop the clusters that have no examples. Keep all k rows: go through the centroids, not "
    "through the cluster numbers that occur.",
)
def empty_cluster_dropped(X, clusters, centroids):
    return np.array([X[clusters == j].mean(axis=0) for j in np.unique(clusters)])


@mistake(
    "update_centroids",
    hint="All features of a centroid get the same value, the mean of every entry. Average each column "
    "on its own.",
)
def mean_without_axis(X, clusters, centroids):
    return each_cluster(X, clusters, centroids, lambda rows, mu: np.full_like(mu, rows.mean()))


@mistake(
    "update_centroids", hint="You add up each cluster's examples but never divide by how many there are."
)
def sum_not_mean(X, clusters, centroids):
    return each_cluster(X, clusters, centroids, lambda rows, mu: rows.sum(axis=0))


@mistake("update_centroids", hint="You divide each cluster's sum by m. Divide by the size of that cluster.")
def divides_by_m(X, clusters, centroids):
    return each_cluster(X, clusters, centroids, lambda rows, mu: rows.sum(axis=0) / len(X))


@mistake(
    "update_centroids",
    hint="The values are right, but you write them into the caller's centroids. Work on a copy.",
)
def changes_centroids(X, clusters, centroids):
    centroids[:] = update_centroids(X, clusters, centroids)
    return centroids


@mistake(
    "kmeans",
    hint="Your centroids are right, but the clusters come from before the last update. Assign once more "
    "at the end.",
)
def stale_labels(X, centroids, steps):
    return kmeans(X, centroids, steps)[0], kmeans(X, centroids, steps - 1)[1]


@mistake("kmeans", hint="You take one step too few. Count how many times the centroids are updated.")
def one_step_short(X, centroids, steps):
    return kmeans(X, centroids, steps - 1)


@mistake(
    "kmeans",
    hint="Your centroids stop after one step. Each step must assign again, using the centroids that "
    "the step before it produced.",
)
def never_reassigns(X, centroids, steps):
    return kmeans(X, centroids, 1)


@mistake("kmeans", hint="You run until nothing changes. Take no more than the given number of steps.")
def ignores_steps(X, centroids, steps):
    return kmeans(X, centroids, 40)


@mistake("kmeans", hint="You start from the first k examples. Start from the centroids that you are given.")
def own_start(X, centroids, steps):
    return kmeans(X, X[: len(centroids)], steps)


@mistake("kmeans", hint="You return the clusters first. The order is (centroids, clusters).")
def results_swapped(X, centroids, steps):
    return kmeans(X, centroids, steps)[::-1]


@mistake(
    "assign_clusters",
    hint="You choose the centroid with the largest dot product, which favours centroids far from 0. Choose the "
    "nearest one.",
)
def largest_dot_product(X, centroids):
    return np.argmax(X @ centroids.T, axis=1)
