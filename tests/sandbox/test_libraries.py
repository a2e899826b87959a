"""Ordinary library code runs in a sandbox, and importing a library costs a check nothing."""

import pytest

from grader.checks.under_test import SandboxedCode
from grader.sandbox import libraries, policy
from tests.sandbox.sandboxed import CONFINED, launcher_in, problems, request_for
from tests.support import write_files

ORDINARY = {
    "sklearn": """
        from sklearn import cluster, datasets, ensemble, model_selection, neighbors
        X, y = datasets.load_iris(return_X_y=True)
        cluster.KMeans(3).fit(X)
        ensemble.RandomForestClassifier(5, n_jobs=-1).fit(X, y).predict(X)
        assert model_selection.cross_val_score(neighbors.KNeighborsClassifier(), X, y, n_jobs=2).mean() > 0.9
        """,
    "torch": """
        import torch
        from torch.utils.data import DataLoader, TensorDataset
        assert torch.initial_seed() == 0
        model = torch.nn.Linear(1, 1)
        optimiser = torch.optim.Adam(model.parameters(), lr=0.1)
        loader = DataLoader(TensorDataset(torch.ones(8, 1)), batch_size=4, num_workers=2)
        for _ in range(50):
            for (x,) in loader:
                optimiser.zero_grad()
                (model(x) - 3).square().mean().backward()
                optimiser.step()
        assert abs(model(x[0]).item() - 3) < 0.1 and loader.num_workers == 2
        """,
    "statsmodels": """
        import pandas as pd, scipy, statsmodels.formula.api as smf
        fitted = smf.ols("y ~ x", pd.DataFrame({"x": [1, 2, 3, 4], "y": [2, 4, 7, 8]})).fit()
        assert "R-squared" in str(fitted.summary()) and scipy.stats.norm.cdf(0) == 0.5
        """,
    "seaborn": """
        import io, matplotlib.pyplot as plt, seaborn as sns
        sns.histplot([1, 2, 4], kde=True).set_title("$x^2$")
        plt.savefig(io.BytesIO())
        plt.show()
        """,
}


@pytest.mark.slow
@pytest.mark.parametrize("library", ORDINARY)
@pytest.mark.parametrize("mode", CONFINED)
def test_ordinary_code(mode, library):
    pytest.importorskip(library)
    for preload in ((library,), ()):
        with launcher_in(mode, preload) as launcher:
            assert problems(launcher, ORDINARY[library]) == []


@pytest.mark.slow
def test_models_are_saved_and_loaded():
    pytest.importorskip("torch")
    source = """
        import torch, joblib
        torch.save(torch.nn.Linear(2, 1).state_dict(), "model.pt")
        joblib.dump([1], "model.joblib")
        assert torch.load("model.pt")["weight"].shape == (1, 2) and joblib.load("model.joblib") == [1]
        """
    with launcher_in("landlock") as launcher:
        assert problems(launcher, source) == []


@pytest.mark.parametrize("preload", [("typeface",), ()])
@pytest.mark.parametrize("mode", CONFINED)
def test_a_library_under_a_closed_folder_reads_its_own_data(mode, preload, tmp_path, monkeypatch):
    files = {
        "typeface/__init__.py": "import os; DATA = os.path.realpath(os.path.dirname(__file__) + '/data.txt')",
        "typeface/data.txt": "serif",
    }
    monkeypatch.syspath_prepend(write_files(tmp_path / "site-packages", files))
    tmp_path.chmod(0o700)
    with launcher_in(mode, preload) as launcher:
        assert problems(launcher, "import typeface; assert open(typeface.DATA).read() == 'serif'") == []


@pytest.fixture(scope="module")
def launcher(tmp_path_factory):
    """With made-up libraries: one slow and large, one that crashes, and one that is loaded ahead."""
    files = {
        "heavy/__init__.py": "",
        "heavy/slow.py": """
            import mmap, time
            HELD = mmap.mmap(-1, 300 << 20)
            end = time.process_time() + 0.3
            while time.process_time() < end: pass
            """,
        "crashing.py": "import os; os._exit(3)",
        "ahead.py": "import colorsys",
    }
    site = write_files(tmp_path_factory.mktemp("libraries") / "site-packages", files)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        with launcher_in("landlock", ("ahead",)) as started:
            yield started


def test_an_import_inside_a_function_is_not_charged(launcher):
    source = """
        import mmap
        def can_map(mebibytes):
            from heavy import slow
            try:
                mmap.mmap(-1, mebibytes << 20)
            except OSError:
                return False
            return True
        """
    budget = policy.Budget(cpu_seconds=0.15, memory_bytes=128 << 20)
    with SandboxedCode(request_for(source), launcher, budget) as code:
        assert [code.call("can_map", (size,), {}) for size in (100, 200)] == [True, False]


def test_a_library_that_crashes_costs_only_its_import(launcher):
    assert problems(launcher, "import crashing") == [
        "line 1: it ended the Python process, as os._exit() does"
    ]


def test_what_one_student_imports_is_not_loaded_for_the_next(launcher):
    assert problems(launcher, "import heavy") == []
    assert (
        problems(launcher, "import sys; assert 'ahead' in sys.modules and 'heavy' not in sys.modules") == []
    )


def test_an_own_module_wins_over_one_loaded_ahead(launcher):
    assert problems(launcher, "from colorsys import MINE", {"colorsys.py": "MINE = 1"}) == []


def test_a_database_can_be_used(launcher):
    source = """
        import sqlite3
        with sqlite3.connect("own.db") as book:
            book.execute("CREATE TABLE t AS SELECT 7")
        assert sqlite3.connect("own.db").execute("SELECT * FROM t").fetchall() == [(7,)]
        """
    assert problems(launcher, source) == []


def test_modules_are_told_from_their_members_without_importing():
    folders = policy.library_folders()
    names = ["numpy.linalg.inv", "numpy.*", "no_such_package.part", "../numpy"]
    assert [libraries.installed_module(name, folders) for name in names] == ["numpy.linalg", "numpy", "", ""]
