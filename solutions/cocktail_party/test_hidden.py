import numpy as np
import pytest

from grader import assert_close


def rotation(rng, n):
    return np.linalg.qr(rng.normal(size=(n, n)))[0]


def mixing(rng, n):
    """A skewed matrix that is far from singular."""
    return rotation(rng, n) @ np.diag(np.linspace(0.7, 2.5, n) * rng.uniform(1, 1.5)) @ rotation(rng, n)


def recordings(rng, m, n):
    """Correlated columns, with a variance of at least 0.49 in every direction."""
    noise = rng.normal(size=(m, n))
    white = np.linalg.qr(noise - noise.mean(axis=0))[0] * np.sqrt(m)
    return white @ mixing(rng, n)


def assert_whitens(student, X):
    Z = assert_close(student.whiten(X.copy()), like=X)
    assert_close(Z.T @ Z / len(Z), np.eye(X.shape[1]), rtol=0, atol=1e-3)
    centred = X - X.mean(axis=0)
    assert_close(centred @ np.linalg.lstsq(centred, Z, rcond=None)[0], Z, atol=1e-4)


def waves(rng, *kinds):
    """Sources whose periods share no factor, over one common cycle.

    Every combination of their values then occurs exactly once. They are exactly independent, so that no
    sampling error can fail a right answer.
    """
    shapes = {
        "square": np.repeat([1.0, -1.0], 2),
        "sine": np.sin(2 * np.pi * np.arange(9) / 9),
        "sawtooth": np.linspace(-1, 1, 11),
        "clicks": np.array([0.0, 2, 0, 0, -2, 0, 0]),
    }
    time = np.arange(np.prod([len(shapes[kind]) for kind in kinds]))
    sources = np.column_stack([shapes[kind].take(time + rng.integers(11), mode="wrap") for kind in kinds])
    return sources - sources.mean(axis=0)


def assert_unmixes(student, sources, X):
    found = assert_close(student.unmix(X), like=X)
    assert np.all(found.std(axis=0) > 0)
    n = X.shape[1]
    correlations = np.abs(np.corrcoef(sources.T, found.T)[:n, n:])
    # The sources are uncorrelated, so no column can match two of them this well.
    assert np.all(correlations.max(axis=1) >= 0.999)


@pytest.mark.part("whiten")
def test_known_recordings(student):
    """Small tables of whole numbers are whitened."""
    assert_whitens(student, np.array([[9.0, 1.0], [3.0, 2.0], [6.0, 9.0]]))
    assert_whitens(student, np.array([[1.0, 2, 0], [5, 3, 9], [-2, 7, 4], [8, 8, 1], [0, -3, 3]]))


@pytest.mark.part("whiten")
def test_centred_recordings(student, rng):
    """Centred data comes out uncorrelated, with variances of 1 when divided by m."""
    for m, n in [(8, 2), (15, 3), (30, 5)]:
        assert_whitens(student, recordings(rng, m, n))


@pytest.mark.part("whiten", weight=2)
def test_any_recordings(student, rng):
    """Each column is centred on its own mean, whatever its offset and its units."""
    for m, n in [(12, 2), (25, 4), (40, 3)]:
        assert_whitens(student, recordings(rng, m, n) * rng.uniform(1, 20, n) + rng.normal(0, 30, n))


@pytest.mark.part("whiten", weight=4)
def test_long_recording(student, rng):
    """A recording of thousands of samples is whitened."""
    # Long enough for m and m - 1 to agree within the tolerance, so that slip alone keeps half the marks.
    for m, n in [(2000, 2), (1500, 3)]:
        assert_whitens(student, recordings(rng, m, n) + rng.normal(0, 3, n))


@pytest.mark.part("unmix")
def test_known_rooms(student, rng):
    """A sine and a square wave are recovered from two microphones."""
    for room in [[[1.0, 2.0], [1.0, 0.5]], [[3.0, -1.0], [1.0, 1.0]], [[0.8, 1.9], [-1.2, -0.7]]]:
        sources = waves(rng, "sine", "square")
        assert_unmixes(student, sources, sources @ room)


@pytest.mark.part("unmix", weight=2)
def test_any_room(student, rng):
    """Two sources are recovered whatever the mixing and the microphones' offsets."""
    for kinds in [("square", "sine"), ("clicks", "sawtooth"), ("sine", "clicks"), ("sawtooth", "square")]:
        sources = waves(rng, *kinds)
        assert_unmixes(student, sources, sources @ mixing(rng, 2) + rng.normal(0, 3, 2))


@pytest.mark.part("unmix", weight=2)
def test_three_sources(student, rng):
    """Three sources are recovered from three microphones."""
    for kinds in [("sine", "clicks", "square"), ("square", "sawtooth", "clicks")]:
        sources = waves(rng, *kinds)
        assert_unmixes(student, sources, sources @ mixing(rng, 3) + rng.normal(0, 3, 3))
