import numpy as np

from grader import plot


def two_classes():
    points = np.random.default_rng(4).uniform(0, 4, (70, 2))
    side = points @ [1.0, 1.3] - 4.8
    clear = np.abs(side) > 0.35
    return np.column_stack([np.ones(clear.sum()), points[clear]]), (side[clear] > 0).astype(float)


X, Y = two_classes()
AXIS = np.linspace(-0.2, 4.2, 120)
GRID = np.column_stack([np.ones(AXIS.size**2), *(a.ravel() for a in np.meshgrid(AXIS, AXIS))])


def draw_boundary(ax, data):
    regions = np.reshape(data["predictions"], (AXIS.size, AXIS.size))
    ax.pcolormesh(AXIS, AXIS, regions, cmap="coolwarm", vmin=0, vmax=1, alpha=0.15)
    ax.scatter(*X[Y == 0, 1:].T, color="tab:blue", label="y = 0")
    ax.scatter(*X[Y == 1, 1:].T, color="tab:red", marker="^", label="y = 1")
    for (name, theta), style in zip(data["thetas"].items(), [":", "--", "-"], strict=True):
        with np.errstate(divide="ignore", invalid="ignore"):
            ax.plot(AXIS, -(theta[0] + theta[1] * AXIS) / theta[2], style, color="black", label=name)
    ax.set(xlabel="$x_1$", ylabel="$x_2$", xlim=(-0.2, 4.2), ylim=(-0.2, 5.1))
    ax.legend(loc="upper center", ncols=3, fontsize="x-small")


@plot("The decision boundary as it learns", draw=draw_boundary)
def boundary(work):
    thetas = {}
    for epochs in [1, 2, 20]:
        model = work.Perceptron(alpha=1.0, epochs=epochs)
        model.fit(X, Y)
        thetas[f"after epoch {epochs}"] = model.theta
    return {"thetas": thetas, "predictions": model.predict(GRID)}
