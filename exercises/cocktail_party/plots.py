import numpy as np

from grader import plot

TIME = np.arange(31 * 50)
SOURCES = np.column_stack([np.sin(2 * np.pi * TIME / 31), np.where(TIME % 50 < 25, 1.0, -1.0)])
RECORDINGS = SOURCES @ [[1.0, 0.9], [0.7, -0.2]] + [0.5, -0.3]
SHOWN = 200


def draw_signals(ax, unmixed):
    signals = [*RECORDINGS.T, *np.transpose(unmixed)]
    names = ["microphone 1", "microphone 2", "unmixed 1", "unmixed 2"]
    for row, (signal, colour) in enumerate(
        zip(signals, ["grey", "grey", "tab:blue", "tab:orange"], strict=True)
    ):
        ax.plot(
            TIME[:SHOWN], 0.8 * (signal - signal.mean())[:SHOWN] / (np.ptp(signal) or 1) - row, color=colour
        )
    ax.set_yticks([0, -1, -2, -3], names)
    ax.set_xlabel("sample (order, sign and scale may differ)")


@plot("The mixed and the unmixed signals", draw=draw_signals)
def signals(work):
    return work.unmix(RECORDINGS)


def draw_cloud(ax, whitened):
    ax.scatter(*RECORDINGS.T, color="grey", s=8, label="recordings")
    ax.scatter(*np.transpose(whitened), color="tab:blue", s=8, label="whitened")
    ax.set(xlabel="column 0 (any rotation is right)", ylabel="column 1", aspect="equal")
    # Wider than tall, so that equal scales leave room for the labels.
    ax.update_datalim([(-3, 0), (3, 0)])
    ax.autoscale_view()
    ax.legend()


@plot("Before and after whitening", draw=draw_cloud)
def whitening(work):
    return work.whiten(RECORDINGS)
