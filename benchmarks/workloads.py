"""The kinds of work that the class benchmarks grade."""

from __future__ import annotations

import textwrap

import sample_class
from workload import BundledWorkload, NotebookWorkload, Part, Workload


def _bodies(head: str, *bodies: str) -> list[str]:
    return [f"{head}\n{textwrap.indent(body, '    ')}" for body in bodies]


def _part(
    head: str, right: list[str], wrong: list[str], checks: list[str], uses: tuple[str, ...] = ()
) -> Part:
    name = head.split()[1].partition("(")[0]
    return Part(name, _bodies(head, *right), _bodies(head, *wrong), checks, uses)


def _numpy_part(name: str) -> Part:
    checks = [
        f"arguments = {arguments}\nassert_close(student.{name}(*arguments), reference.{name}(*arguments))"
        for part, arguments in sample_class.checks()
        if part == name
    ]
    return Part(name, [], [], checks, tuple(sorted(sample_class.BUNDLED.spec.all_uses(name))))


NUMPY = BundledWorkload(
    sample_class.EXERCISE, "", "import numpy as np", [_numpy_part(name) for name in sample_class.PARTS]
)

_FLATS = """\
import numpy as np
import pandas as pd


def flats(rows, gaps=0):
    rng = np.random.default_rng(rows)
    area = rng.uniform(20, 120, rows).round(1)
    age = rng.integers(0, 90, rows)
    district = rng.choice(["North", "South", "Old Town"], rows)
    rent = (9 * area - 2 * age + rng.normal(300, 60, rows)).round()
    area[:gaps] = np.nan
    return pd.DataFrame({"district": district, "area": area, "age": age, "rent": rent})
"""
_POINTS = """

def points(rows):
    rng = np.random.default_rng(rows)
    y = np.arange(rows) % 2
    return np.column_stack([y + rng.normal(0, 0.6, rows), 300 * y + rng.normal(0, 900, rows)]), y
"""
_FILL = "def fill_missing(table):"
_FILL_RIGHT = [
    'medians = table.groupby("district")["area"].transform("median")\n'
    'return table.assign(area=table["area"].fillna(medians))',
    'table = table.copy()\nmedians = table.groupby("district")["area"].median()\n'
    'table["area"] = table["area"].fillna(table["district"].map(medians))\nreturn table',
]
_FILL_WRONG = [
    'return table.assign(area=table["area"].fillna(table["area"].median()))',
    'return table.assign(area=table["area"].fillna(<K>))',
    'means = table.groupby("district")["area"].transform("mean")\n'
    'return table.assign(area=table["area"].fillna(means))',
]
_RATIO = "def rent_per_area(table):"
_RATIO_RIGHT = [
    'return (table["rent"] / table["area"]).groupby(table["district"]).mean()',
    'table = table.assign(ratio=table["rent"] / table["area"])\nreturn table.groupby("district")["ratio"].mean()',
]
_RATIO_WRONG = [
    'totals = table.groupby("district").sum()\nreturn totals["rent"] / totals["area"]',
    'return (<K> * table["rent"] / table["area"]).groupby(table["district"]).mean()',
    'return (table["rent"] / table["Area"]).groupby(table["district"]).mean()',
]

SKLEARN = Workload(
    "rents",
    "import numpy as np\nimport pandas as pd\nfrom sklearn.linear_model import LogisticRegression, Ridge\n"
    "from sklearn.metrics import mean_squared_error\nfrom sklearn.pipeline import Pipeline, make_pipeline\n"
    "from sklearn.preprocessing import StandardScaler",
    _FLATS + _POINTS,
    [
        _part(
            _FILL,
            _FILL_RIGHT,
            _FILL_WRONG,
            [
                f"table = flats({rows}, gaps=5)\n"
                "pd.testing.assert_frame_equal(student.fill_missing(table), reference.fill_missing(table))"
                for rows in (40, 300)
            ],
        ),
        _part(
            _RATIO,
            _RATIO_RIGHT,
            _RATIO_WRONG,
            [
                f"table = flats({rows})\n"
                "pd.testing.assert_series_equal(\n"
                "    student.rent_per_area(table), reference.rent_per_area(table), check_names=False\n)"
                for rows in (30, 200)
            ],
        ),
        _part(
            "def ridge_error(X, y, alpha):",
            [
                "model = Ridge(alpha=alpha).fit(X, y)\nreturn mean_squared_error(y, model.predict(X)) ** 0.5",
                "errors = Ridge(alpha).fit(X, y).predict(X) - y\nreturn float(np.sqrt(np.mean(errors**2)))",
            ],
            [
                "model = Ridge(alpha=alpha).fit(X, y)\nreturn mean_squared_error(y, model.predict(X))",
                "model = Ridge(alpha=alpha * <K>).fit(X, y)\nreturn mean_squared_error(y, model.predict(X)) ** 0.5",
            ],
            [
                f'table = flats({rows})\nX = table[["area", "age"]].to_numpy()\ny = table["rent"].to_numpy()\n'
                f"assert_close(student.ridge_error(X, y, {alpha}), reference.ridge_error(X, y, {alpha}))"
                for rows, alpha in ((50, 500.0), (120, 3000.0))
            ],
        ),
        _part(
            "def fit_classifier(X, y, C):",
            [
                "return make_pipeline(StandardScaler(), LogisticRegression(C=C)).fit(X, y)",
                'model = Pipeline([("scale", StandardScaler()), ("fit", LogisticRegression(C=C))])\n'
                "model.fit(X, y)\nreturn model",
            ],
            [
                "return make_pipeline(LogisticRegression(C=C)).fit(X, y)",
                "return make_pipeline(StandardScaler(), LogisticRegression(C=C * <K>)).fit(X, y)",
            ],
            [
                f"X, y = points({rows})\n"
                f"expected = reference.fit_classifier(X, y, {C}).predict_proba(X)\n"
                f"assert_close(student.fit_classifier(X, y, {C}).predict_proba(X), expected)"
                for rows, C in ((60, 0.1), (200, 0.02))
            ],
        ),
    ],
    packages=("pandas", "scikit-learn"),
)

_TENSORS = """\
import numpy as np
import torch


def tensor(seed, *shape):
    return torch.tensor(np.random.default_rng(seed).normal(size=shape), dtype=torch.float32)


def with_weights(model):
    for seed, parameter in enumerate(model.parameters()):
        with torch.no_grad():
            parameter.copy_(0.5 * tensor(seed, *parameter.shape))
    return model


def small_network():
    return with_weights(torch.nn.Sequential(torch.nn.Linear(4, 8), torch.nn.ReLU(), torch.nn.Linear(8, 1)))
"""
_TRAIN = (
    "optimiser = torch.optim.SGD(model.parameters(), lr={rate})\nlosses = []\nfor _ in range(epochs):\n"
    "{clear}    loss = {loss}\n    loss.backward()\n    optimiser.step()\n    losses.append(loss.item())\nreturn losses"
)
_CLEAR = "    optimiser.zero_grad()\n"
_SQUARES = "((model(X) - y) ** 2).mean()"

TORCH = Workload(
    "networks",
    "import torch\nfrom torch import nn",
    _TENSORS,
    [
        _part(
            "def make_network(inputs, width, outputs):",
            [
                "return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs))",
                "layers = [nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, outputs)]\n"
                "return nn.Sequential(*layers)",
            ],
            [
                "return nn.Sequential(nn.Linear(inputs, width), nn.Linear(width, outputs))",
                "return nn.Sequential(nn.Linear(inputs, width), nn.LeakyReLU(<K>), nn.Linear(width, outputs))",
            ],
            [
                f"X = tensor(9, 16, {sizes[0]})\nexpected = with_weights(reference.make_network{sizes})(X)\n"
                f"torch.testing.assert_close(with_weights(student.make_network{sizes})(X), expected)"
                for sizes in ((4, 8, 2), (10, 32, 3))
            ],
        ),
        _part(
            "def cross_entropy(logits, labels):",
            [
                "return -logits.log_softmax(dim=1)[torch.arange(len(labels)), labels].mean()",
                "chosen = logits.gather(1, labels[:, None])[:, 0]\nreturn (logits.logsumexp(1) - chosen).mean()",
            ],
            [
                "return -logits.log_softmax(dim=0)[torch.arange(len(labels)), labels].mean()",
                "return -logits.log_softmax(dim=1)[torch.arange(len(labels)), labels].sum() / <K>",
                "return -logits.log_softmax(dim=1)[labels].mean()",
            ],
            [
                f"logits = tensor(1, {rows}, 5)\nlabels = torch.arange({rows}) % 5\n"
                "expected = torch.nn.functional.cross_entropy(logits, labels)\n"
                "torch.testing.assert_close(student.cross_entropy(logits, labels), expected)"
                for rows in (7, 64, 500)
            ],
        ),
        _part(
            "def train(model, X, y, rate, epochs):",
            [
                _TRAIN.format(rate="rate", clear=_CLEAR, loss=_SQUARES),
                _TRAIN.format(rate="rate", clear=_CLEAR, loss="nn.functional.mse_loss(model(X), y)"),
            ],
            [
                _TRAIN.format(rate="rate", clear="", loss=_SQUARES),
                _TRAIN.format(rate="rate / <K>", clear=_CLEAR, loss=_SQUARES),
            ],
            [
                f"X = tensor(2, 64, 4)\ny = tensor(3, 64, 1)\n"
                f"expected = reference.train(small_network(), X, y, 0.05, {epochs})\n"
                f"np.testing.assert_allclose(student.train(small_network(), X, y, 0.05, {epochs}), expected, 1e-4)"
                for epochs in (3, 20)
            ],
        ),
    ],
    packages=("torch",),
)

_SIX_FLATS = (
    'table = pd.DataFrame({{"district": list("NSNSNN"), "area": [20, 50, 40, 25, 90, {last}], '
    '"rent": [400, 500, 400, 500, 900, 300]}})\n'
)

NOTEBOOK = NotebookWorkload(
    "lab",
    "import numpy as np\nimport pandas as pd",
    "import numpy as np\nimport pandas as pd",
    [
        _part(
            _FILL,
            _FILL_RIGHT,
            _FILL_WRONG,
            [
                _SIX_FLATS.format(last="np.nan") + 'assert student.fill_missing(table)["area"][5] == 40',
                _SIX_FLATS.format(last="30") + "assert student.fill_missing(table).equals(table)",
            ],
        ),
        _part(
            _RATIO,
            _RATIO_RIGHT,
            _RATIO_WRONG,
            [
                _SIX_FLATS.format(last="30") + "assert np.allclose(student.rent_per_area(table), [12.5, 15])",
                _SIX_FLATS.format(last="10") + 'assert student.rent_per_area(table).idxmax() == "N"',
            ],
        ),
        _part(
            "def standardize(values):",
            [
                "return (values - values.mean()) / values.std()",
                "centred = values - np.mean(values)\nreturn centred / np.sqrt(np.mean(centred**2))",
            ],
            ["return (values - values.mean()) / values.var()", "return (values - <K>) / values.std()"],
            [
                "assert np.allclose(student.standardize(np.array([2.0, 8.0])), [-1, 1])",
                "assert np.isclose(student.standardize(np.arange(50.0) ** 2).std(), 1)",
            ],
        ),
        _part(
            "def slope(x, y):",
            ["return np.cov(x, y, ddof=0)[0, 1] / np.var(x)", "return np.polyfit(x, y, 1)[0]"],
            ["return np.cov(x, y)[0, 1] / np.var(x)", "return np.polyfit(x, y, 1)[0] + <K>"],
            [
                "assert np.isclose(student.slope(np.array([0.0, 1, 2]), np.array([1.0, 4, 7])), 3)",
                "assert np.isclose(student.slope(np.arange(9.0), np.arange(9.0) ** 2), 8)",
            ],
        ),
    ],
    packages=("pandas",),
)

WORKLOADS: dict[str, Workload] = {"numpy": NUMPY, "sklearn": SKLEARN, "torch": TORCH, "notebook": NOTEBOOK}
