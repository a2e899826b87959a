import numpy as np
import pytest

from grader import assert_close

LESSON = np.array([[0.0, 0.0], [3.0, 9.0], [6.0, 18.0], [14.0, 2.0], [17.0, 11.0], [20.0, 20.0]])
THREE_MICROPHONES = np.array([[1.0, 5, 2], [4, 6, 0], [2, 9, 3], [7, 8, 1], [3, 2, 6], [0, 4, 4]])

# The periods share no factor, so every combination of values occurs once: the waves are independent.
TIME = np.arange(7 * 4 * 5)
SINE, SQUARE, SAWTOOTH = np.sin(2 * np.pi * TIME / 7), np.where(TIME % 4 < 2, 1.0, -1.0), TIME % 5 - 2.0


def assert_recovers(student, waves, mixing, offset):
    X = np.column_stack(list(waves.values())) @ np.transpose(mixing) + offset
    found = assert_close(student.unmix(X), like=X)
    for name, wave in waves.items():
        best = max(abs(np.corrcoef(wave, column)[0, 1]) if column.std() else 0 for column in found.T)
        assert best >= 0.999, (
            f"The best correlation of a column with the {name} is {best:.4f}; 0.999 is needed."
        )


@pytest.mark.part("whiten")
def test_white(student):
    """The result has column means of 0, and the identity as its covariance matrix."""
    for X in [LESSON, THREE_MICROPHONES]:
        Z = assert_close(student.whiten(X), like=X)
        assert np.abs(Z.mean(axis=0)).max() < 1e-3, f"The column means are {Z.mean(axis=0).round(3)}, not 0."
        covariance = Z.T @ Z / len(Z)
        assert np.abs(covariance - np.eye(X.shape[1])).max() < 1e-3, (
            f"Z.T @ Z / m is {covariance.round(3).tolist()}."
        )


@pytest.mark.part("whiten")
def test_nothing_lost(student):
    """The centred data can be rebuilt from the result, sample by sample."""
    for X in [LESSON, THREE_MICROPHONES]:
        Z = assert_close(student.whiten(X), like=X)
        centred = X - X.mean(axis=0)
        rebuilt = Z @ Z.T @ centred / len(X)
        assert np.abs(rebuilt - centred).max() < 0.05, (
            "The result is not a whitening of these samples, in this order."
        )


@pytest.mark.part("unmix")
def test_small_party(student):
    """Both voices of the lesson's small party are recovered."""
    voices = {"first voice": np.repeat([-1.0, 1.0], 3), "second voice": np.tile([-3.0, 0.0, 3.0], 2)}
    assert_recovers(student, voices, [[7.0, 1.0], [1.0, 3.0]], offset=10)


@pytest.mark.part("unmix")
def test_two_speakers(student):
    """A sine and a square wave are recovered from two microphones."""
    assert_recovers(student, {"sine": SINE, "square wave": SQUARE}, [[1.0, 0.6], [0.9, -0.2]], offset=0)
    assert_recovers(student, {"sine": SINE, "square wave": SQUARE}, [[2.0, 1.0], [1.0, 1.5]], offset=[3, -1])


@pytest.mark.part("unmix")
def test_three_speakers(student):
    """Three sources are recovered from three microphones."""
    waves = {"sine": SINE, "square wave": SQUARE, "sawtooth": SAWTOOTH}
    assert_recovers(student, waves, [[1.0, 0.5, 0.3], [0.4, 1.0, -0.6], [1.2, -0.7, 0.5]], offset=[1, 0, 2])
