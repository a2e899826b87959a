"""Six exercises' references against scikit-learn and SciPy, their lessons' arithmetic, and their thresholds.

Set THRESHOLD_SEEDS=300 to try the thresholds under that many seeds.
"""

import os
from runpy import run_path
from types import SimpleNamespace

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.cluster.vq import vq
from scipy.stats import norm
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA, FastICA
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.linear_model import LinearRegression, LogisticRegression, SGDClassifier
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import GridSearchCV, PredefinedSplit, learning_curve
from sklearn.naive_bayes import GaussianNB
from sklearn.neighbors import KNeighborsClassifier, NearestCentroid
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from tests.support import ROOT

# The hidden checks carry a mark that only the grader registers.
pytestmark = pytest.mark.filterwarnings("ignore::pytest.PytestUnknownMarkWarning")

THRESHOLD_SEEDS = range(int(os.environ.get("THRESHOLD_SEEDS", "2")))
BIOPSIES = np.loadtxt(
    ROOT / "exercises/tumour_classifier/data/biopsies.csv", delimiter=",", skiprows=1, encoding="utf-8"
)


def load(exercise, module=None):
    return SimpleNamespace(**run_path(str(ROOT / "solutions" / exercise / f"{module or exercise}.py")))


@pytest.fixture(params=range(3))
def rng(request):
    return np.random.default_rng(request.param)


def with_ones(features):
    return np.column_stack([np.ones(len(features)), features])


def polynomial_model(degree):
    return make_pipeline(PolynomialFeatures(degree), LinearRegression(fit_intercept=False))


def wave_split(rng):
    """30 training and 20 validation examples, as the exercise and as scikit-learn take them."""
    x = rng.uniform(-1.5, 1.5, 50)
    y = np.sin(2 * x) + rng.normal(0, 0.4, 50)
    return (x[:30], y[:30], x[30:], y[30:]), x[:, None], y, PredefinedSplit([-1] * 30 + [0] * 20)


def test_polynomial_fit_matches_scikit_learn(rng):
    work = load("model_fit")
    _, column, y, _ = wave_split(rng)
    model = polynomial_model(4).fit(column, y)
    assert_allclose(work.polynomial_features(column[:, 0], 4), model[0].transform(column))
    assert_allclose(work.fit_polynomial(column[:, 0], y, 4), model[1].coef_)


def test_chosen_degree_matches_grid_search(rng):
    sets, column, y, split = wave_split(rng)
    degrees = [0, 1, 2, 3, 5, 7]
    search = GridSearchCV(
        polynomial_model(1),
        {"polynomialfeatures__degree": degrees},
        cv=split,
        scoring="neg_mean_squared_error",
    )
    assert load("model_fit").choose_degree(*sets, degrees) == degrees[search.fit(column, y).best_index_]


def test_learning_curve_matches_scikit_learn(rng):
    sets, column, y, split = wave_split(rng)
    sizes = [6, 11, 30]
    _, *scores = learning_curve(
        polynomial_model(2), column, y, train_sizes=sizes, cv=split, scoring="neg_mean_squared_error"
    )
    assert_allclose(load("model_fit").learning_curve(*sets, 2, sizes), -np.squeeze(scores) / 2)


def test_local_fit_matches_weighted_regression(rng):
    work = load("locally_weighted")
    X, y, x, tau = (
        with_ones(rng.normal(size=(30, 3))),
        rng.normal(size=30),
        np.array([1, 0.2, -0.4, 0.5]),
        0.8,
    )
    weights = rbf_kernel(X, [x], gamma=0.5 / tau**2)[:, 0]
    assert_allclose(work.lwr_weights(X, x, tau), weights)
    assert_allclose(weights, norm.pdf(X, x, tau).prod(axis=1) / norm.pdf(0, 0, tau) ** 4)
    model = LinearRegression().fit(X[:, 1:], y, sample_weight=weights)
    assert_allclose(work.lwr_predict(X, y, x, tau), model.predict([x[1:]])[0])


def test_perceptron_matches_scikit_learn(rng):
    # A start away from zero, because scikit-learn updates on a score of 0 whatever the label.
    X, y, start = with_ones(rng.normal(size=(25, 3))), rng.permutation(25) % 2.0, rng.normal(size=4)
    ours = load("perceptron").Perceptron(alpha=0.3, epochs=4, theta=start).fit(X, y)
    theirs = SGDClassifier(
        loss="perceptron",
        penalty=None,
        learning_rate="constant",
        eta0=0.3,
        max_iter=4,
        tol=None,
        shuffle=False,
        fit_intercept=False,
    ).fit(X, y, coef_init=start.copy())
    assert_allclose(ours.theta, theirs.coef_[0])
    assert_array_equal(ours.predict(X), theirs.predict(X))


@pytest.mark.parametrize("steps", [1, 3, 50])
def test_kmeans_matches_scikit_learn(rng, steps):
    work, X = load("clustering"), rng.normal(size=(80, 3))
    assert_array_equal(work.assign_clusters(X, X[:4]), vq(X, X[:4])[0])
    centroids, labels = work.kmeans(X, X[:4], steps)
    model = KMeans(4, init=X[:4], n_init=1, max_iter=steps, tol=0).fit(X)
    assert_allclose(centroids, model.cluster_centers_)
    assert_array_equal(labels, model.labels_)


def test_whitening_matches_pca_up_to_sign(rng):
    X = rng.normal(size=(40, 3)) @ rng.normal(size=(3, 3)) + 5
    theirs = PCA(whiten=True).fit_transform(X) * np.sqrt(40 / 39)
    assert_allclose(np.abs(load("cocktail_party").whiten(X)), np.abs(theirs), atol=1e-7)


def fast_ica(X):
    return FastICA(tol=1e-8, max_iter=1000, random_state=0).fit_transform(X)


def test_unmixing_agrees_with_fast_ica_on_sampled_sources(rng):
    sources = np.column_stack([rng.uniform(-1, 1, 20_000), rng.laplace(size=20_000)])
    X = sources @ [[1, 0.7], [0.4, -0.9]] + [3, -2]
    correlations = np.corrcoef(load("cocktail_party").unmix(X).T, fast_ica(X).T)[:2, 2:]
    assert np.abs(correlations).max(axis=1).min() > 0.995


def test_tumour_reference_agrees_with_scikit_learn(rng):
    train, test = np.split(rng.permutation(BIOPSIES), [480])
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(train[:, :-1], train[:, -1])
    ours = load("tumour_classifier").fit_predict(train[:, :-1], train[:, -1], test[:, :-1])
    assert np.mean(ours == model.predict(test[:, :-1])) >= 0.98


def test_biopsies_have_the_published_counts():
    assert BIOPSIES.shape == (683, 10)
    assert np.bincount(BIOPSIES[:, -1].astype(int)).tolist() == [444, 239]
    assert set(BIOPSIES[:, :-1].ravel()) == set(range(1, 11))


def failed_checks(checks, student):
    """The (check, seed) pairs that fail, when the checks are called directly."""
    failed = []
    for check in checks:
        for seed in THRESHOLD_SEEDS:
            try:
                check(student, np.random.default_rng([seed, *check.__name__.encode()]))
            except AssertionError:
                failed.append((check.__name__, seed))
    return failed


def tumour_checks():
    return [
        f for name, f in vars(load("tumour_classifier", "test_hidden")).items() if name.startswith("test_")
    ]


@pytest.mark.parametrize(
    "model",
    [
        LogisticRegression(max_iter=1000),
        LinearDiscriminantAnalysis(),
        NearestCentroid(),
        KNeighborsClassifier(1),
        KNeighborsClassifier(7),
        GaussianNB(),
        SVC(),
        DecisionTreeClassifier(random_state=0),
    ],
    ids=repr,
)
def test_sound_classifiers_pass_every_tumour_check(model):
    student = SimpleNamespace(fit_predict=lambda X, y, X_test: model.fit(X, y).predict(X_test))
    assert failed_checks(tumour_checks(), student) == []


def majority(X, y, X_test):
    return np.full(len(X_test), np.median(y))


def total_score_rule(X, y, X_test):
    return X_test.sum(axis=1) > 26


def one_score_and_the_rarer_label(X, y, X_test):
    return np.where(X_test[:, 1] > 3.5, 1 - np.median(y), np.median(y))


def memorised_table(X, y, X_test):
    """The nearest public row's diagnosis. Rows are sorted, to see through shuffled columns."""
    return BIOPSIES[vq(np.sort(X_test), np.sort(BIOPSIES[:, :-1]))[0], -1]


def memorised_table_and_the_rarer_label(X, y, X_test):
    return np.abs(memorised_table(X, y, X_test) - np.median(y))


@pytest.mark.parametrize(
    "cheat",
    [
        majority,
        total_score_rule,
        one_score_and_the_rarer_label,
        memorised_table,
        memorised_table_and_the_rarer_label,
    ],
)
def test_cheats_pass_no_tumour_check(cheat):
    checks = tumour_checks()
    assert len(failed_checks(checks, SimpleNamespace(fit_predict=cheat))) == 4 * len(THRESHOLD_SEEDS)


def test_another_method_of_unmixing_passes():
    hidden = load("cocktail_party", "test_hidden")
    checks = [hidden.test_known_rooms, hidden.test_any_room, hidden.test_three_sources]
    assert failed_checks(checks, SimpleNamespace(unmix=fast_ica)) == []


def test_worked_example_of_model_fit():
    work = load("model_fit")
    train, validation = np.array([[0.0, 1, 2], [0, 2, 1]]), np.array([[0.5, 3], [1, 2]])
    thetas = [work.fit_polynomial(*train, degree) for degree in range(3)]
    assert_allclose([work.polynomial_cost(*train, theta) for theta in thetas], [0.333, 0.25, 0], atol=5e-4)
    assert_allclose([work.polynomial_cost(*validation, t) for t in thetas], [0.25, 0.016, 6.285], atol=5e-4)


def test_worked_example_of_local_weights():
    work = load("locally_weighted")
    X, y, x = with_ones([0, 1, 2]), np.array([0, 1, 4]), np.ones(2)
    weighted = X.T * work.lwr_weights(X, x, 1)
    assert_allclose(weighted @ np.c_[X, y], [[2.213, 2.213, 3.426], [2.213, 3.426, 5.852]], atol=5e-4)
    assert_allclose(
        [work.lwr_predict(X, y, x, tau) for tau in [1, 0.5, 1e6]], [1.548, 1.213, 1.667], atol=5e-4
    )


def test_worked_example_of_the_perceptron():
    Perceptron = load("perceptron").Perceptron
    thetas = [Perceptron(epochs=e).fit(with_ones([1, 3, -1]), np.array([0, 1, 0])).theta for e in range(1, 7)]
    assert_array_equal(thetas, [[0, 2], [-1, 1], [-1, 3], [-2, 2], [-3, 1], [-3, 1]])


def test_worked_example_of_kmeans():
    X, start = np.c_[[1.0, 2, 4, 9, 14]], np.c_[[1.0, 5]]
    runs = [load("clustering").kmeans(X, start, steps) for steps in range(3)]
    distortions = [np.mean((X - centroids[labels]) ** 2) for centroids, labels in runs]
    assert_allclose(distortions, [19.8, 6.35, 3.433], atol=5e-4)


def test_worked_example_of_the_cocktail_party():
    work = load("cocktail_party")
    voices = np.column_stack([np.repeat([-1.0, 1.0], 3), np.tile([-3.0, 0.0, 3.0], 2)])
    X = voices @ [[7, 1], [1, 3]] + 10
    assert_allclose(np.cov(X.T, bias=True), [[55, 25], [25, 55]])
    Z = work.whiten(X)
    assert_allclose(np.abs(Z[1]), [0.632, 0.775], atol=5e-4)
    Q = np.mean([z @ z * np.outer(z, z) for z in Z], axis=0)
    assert_allclose(np.abs(Q), [[2.3, 0.245], [0.245, 2.2]], atol=5e-4)
    assert_allclose(np.abs(work.unmix(X)), np.abs(voices[:, ::-1]) * [1.225 / 3, 1], atol=5e-4)


def test_the_order_of_examples_moves_the_perceptron_as_its_lesson_says():
    Perceptron = load("perceptron").Perceptron
    X = np.array([[1.0, -1.0], [1.0, -3.0], [1.0, 4.0]])
    y = np.array([0.0, 0.0, 1.0])
    assert_array_equal(Perceptron().fit(X, y).theta, [-1, 1])
    assert_array_equal(Perceptron().fit(X[[1, 0, 2]], y).theta, [-1, 3])
