import numpy as np

from grader import plot

CUSTOMERS = np.random.default_rng(1).normal([[2, 2], [4, 7], [10, 4]], 0.75, (40, 3, 2)).reshape(-1, 2)


def draw_clusters(ax, data):
    ax.scatter(*CUSTOMERS.T, c=np.ravel(data["clusters"]), cmap="tab10", vmin=0, vmax=9, s=16)
    paths = np.array(data["path"])
    for j in range(paths.shape[1]):
        ax.plot(*paths[:, j].T, ".-", color="black", linewidth=1)
    ax.scatter(*paths[0].T, facecolor="white", edgecolor="black", s=60, zorder=3, label="start")
    ax.scatter(*paths[-1].T, marker="X", color="black", s=110, zorder=3, label="final centroid")
    ax.set(xlabel="visits in a month", ylabel="items in a basket")
    ax.legend()


def run_from(work, start):
    runs = [work.kmeans(CUSTOMERS, start, steps) for steps in range(1, 8)]
    return {"path": [start] + [centroids for centroids, _ in runs], "clusters": runs[-1][1]}


@plot("Clusters from a good start", draw=draw_clusters)
def good_start(work):
    return run_from(work, np.array([[0.0, 5.0], [5.0, 4.0], [7.0, 0.5]]))


@plot("A poor start ends in a local optimum", draw=draw_clusters)
def poor_start(work):
    return run_from(work, np.array([[6.0, 5.0], [11.0, 7.0], [11.0, 1.0]]))
