"""Pictures of what broadcasting does to a table of made-up purchases."""

import numpy as np

from grader import plot


def purchases():
    """Kilograms of apples and of pears, for 30 customers."""
    rng = np.random.default_rng(3)
    return np.column_stack([rng.uniform(4, 10, 30), rng.uniform(2, 6, 30)]).round(1)


def draw_clouds(ax, moved):
    ax.axhline(0, color="0.8", zorder=0)
    ax.axvline(0, color="0.8", zorder=0)
    ax.scatter(*purchases().T, color="grey", s=14, label="before")
    ax.scatter(*np.transpose(moved), color="C0", marker="^", s=18, label="after")
    ax.set(xlabel="column 0: apples (kg)", ylabel="column 1: pears (kg)")
    ax.legend(loc="upper left")


@plot("Subtracting the means moves the points to the origin", draw=draw_clouds)
def moved_to_the_origin(work):
    return work.subtract_means(purchases())


def draw_shares(ax, shares):
    apples, pears = np.transpose(shares)
    rows = np.arange(len(apples))
    ax.bar(rows, apples, label="apples")
    ax.bar(rows, pears, bottom=apples, label="pears")
    ax.axhline(1, color="black", linewidth=1)
    ax.set(xlabel="row (customer)", ylabel="share", xticks=rows)
    ax.legend(loc="lower right")


@plot("The shares in each row add up to 1", draw=draw_shares)
def shares(work):
    return work.row_shares(purchases()[:8])
