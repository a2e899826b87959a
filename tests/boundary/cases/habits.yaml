# Checks as instructors write them, with right answers that are written unlike the reference.
result_forms:
  part: top
  suite: |
    import collections.abc, json, math, numbers, unittest
    import numpy as np, pytest
    from result_forms import top, find, vocabulary, pairs, scores, counts, mean, label, split, config
    def test_top(): assert list(top([3, 1, 2], 2)) == [3, 2]
    def test_nothing_found(): assert not find([1, 2], 5)
    def test_vocabulary():
        words = vocabulary("a b a")
        assert "a" in words and "z" not in words and len(words) == 2 and sorted(words) == ["a", "b"]
    def test_pairs(): assert dict(pairs("ab")) == {"a": 0, "b": 1}
    def test_no_pairs(): assert list(pairs("")) == []
    def test_scores(): assert scores() == pytest.approx({"p": 0.5, "r": 1.0})
    def test_score_with_default(): assert scores().get("f", 0) == 0
    def test_counts(): assert counts("aab")["a"] == 2 and json.loads(json.dumps(counts("aab"))) == {"a": 2, "b": 1}
    def test_mean():
        assert isinstance(mean([1, 2]), numbers.Real) and math.isclose(mean([1, 2]), 1.5) and f"{mean([1, 2]):.1f}" == "1.5"
    def test_label(): assert label(1) == "spam" and label(1).upper() == "SPAM" and label(1) in {"spam", "ham"}
    def test_split():
        train, test = split([1, 2, 3])
        assert len(train) + len(test) == 3 and set(train).isdisjoint(test)
    def test_config(): assert config().rate == 0.1 and config().layers == [2, 3]
    class Old(unittest.TestCase):
        def test_same_members(self): self.assertCountEqual(vocabulary("a b"), "ab")
        def test_almost(self): self.assertAlmostEqual(mean([1, 2]), 1.5)
        def test_each(self):
            for n in (1, 2):
                with self.subTest(n=n): self.assertEqual(len(list(top([1, 2, 3], n))), n)
  right:
    - |
      import types
      def top(v, n): return sorted(v)[::-1][:n]
      def find(v, x): return None
      def vocabulary(t): return set(t.split())
      def pairs(t): return ((c, i) for i, c in enumerate(t))
      def scores(): return {"p": 0.5, "r": 1.0}
      def counts(t): return {c: t.count(c) for c in t}
      def mean(v): return sum(v) / len(v)
      def label(n): return "spam"
      def split(v): return v[:2], v[2:]
      def config(): return types.SimpleNamespace(rate=0.1, layers=[2, 3])
    - |
      import collections, dataclasses, enum, itertools, types
      import numpy as np
      def top(v, n): return itertools.islice(reversed(sorted(v)), n)
      def find(v, x): return [i for i, each in enumerate(v) if each == x]
      def vocabulary(t): return dict.fromkeys(t.split()).keys()
      def pairs(t): return [(c, i) for i, c in enumerate(t)]
      def scores(): return types.MappingProxyType({"p": np.float32(0.5), "r": 1})
      def counts(t): return collections.Counter(t)
      def mean(v): return np.mean(v)
      class Label(str, enum.Enum): SPAM = "spam"
      def label(n): return Label.SPAM
      Split = collections.namedtuple("Split", "train test")
      def split(v): return Split(np.array(v[1:]), np.array(v[:1]))
      @dataclasses.dataclass
      class Config:
          rate: float
          layers: list
      def config(): return Config(0.1, [2, 3])
    - |
      import collections, heapq
      import numpy as np
      def top(v, n):
          v.sort(reverse=True)
          return map(int, v[:n])
      def find(v, x): return ""
      class Vocabulary:
          def __init__(self, words): self.words = sorted(set(words))
          def __contains__(self, word): return word in self.words
          def __len__(self): return len(self.words)
          def __getitem__(self, i): return self.words[i]
      def vocabulary(t): return Vocabulary(t.split())
      def pairs(t): return zip(t, range(9))
      def scores(): return collections.UserDict(p=0.5, r=1.0)
      def counts(t):
          found = collections.defaultdict(lambda: 0)
          for c in t: found[c] += 1
          return found
      class Mean(float): pass
      def mean(v): return Mean(sum(v) / len(v))
      def label(n): return np.array(["ham", "spam"])[n]
      def split(v):
          yield v[:1]
          yield v[1:]
      class config:
          rate = 0.1
          layers = [2, 3]
  wrong:
    - |
      import types
      def top(v, n): return iter(sorted(v)[:n])
      def find(v, x): return -1
      def vocabulary(t): return t.split()
      def pairs(t): return enumerate(t)
      def scores(): return {"p": 0.5, "r": 1.0, "f": 0.6}
      def counts(t): return dict.fromkeys(t, 1)
      def mean(v): return [1.5]
      def label(n): return b"spam"
      def split(v): return v, v
      def config(): return {"rate": 0.1}
numpy_habits:
  part: Dense
  suite: |
    import copy, inspect, pickle
    import numpy as np, pytest
    from numpy_habits import Dense, sgd, softmax, batches, minimise, shuffle, Tree, Value
    @pytest.fixture
    def layer(): return Dense(3, 2, np.random.default_rng(0))
    def test_numeric_gradient(layer):
        x = np.ones((1, 3))
        layer.forward(x); layer.backward(np.ones((1, 2)))
        before = layer.forward(x).sum()
        layer.W[0, 0] += 1e-6
        assert (layer.forward(x).sum() - before) / 1e-6 == pytest.approx(layer.dW[0, 0], rel=1e-3)
    def test_through_flat(layer):
        flat = layer.W.reshape(-1)
        flat[:] = 0
        assert not layer.forward(np.ones((1, 3))).any()
    def test_through_nditer(layer):
        it = np.nditer(layer.W, op_flags=["readwrite"])
        for each in it: each[...] = 1
        assert layer.forward(np.ones((1, 3))).tolist() == [[3, 3]]
    def test_set_weights(layer):
        layer.W = np.eye(3)[:, :2]
        np.testing.assert_array_equal(layer.forward(np.array([[1., 2, 3]])), [[1, 2]])
    def test_copies(layer):
        twin, stored = copy.deepcopy(layer), pickle.loads(pickle.dumps(layer))
        layer.W *= 0
        assert twin.W.any() and stored.W.any()
    def test_attributes(layer): assert {"W"} <= set(vars(layer)) and not hasattr(layer, "nothing")
    def test_update():
        params = {"w": np.ones(2)}
        old = params["w"]
        out = sgd(params, {"w": np.ones(2)}, lr=0.5)
        np.testing.assert_allclose(out["w"], 0.5)
    def test_stable():
        with np.errstate(over="raise"): assert np.isfinite(softmax(np.array([1e4, 0]))).all()
    def test_dtype(): assert softmax(np.ones(2, np.float32)).dtype == np.float32
    def test_read_only():
        x = np.ones(2); x.setflags(write=False)
        assert softmax(x)[0] == pytest.approx(0.5)
    def test_fortran(): assert softmax(np.asfortranarray(np.ones((2, 3)))).shape == (2, 3)
    def test_documented(): assert softmax.__doc__ and list(inspect.signature(sgd).parameters)[-1] == "lr"
    def test_batches():
        seen = [b for b in batches(np.arange(5), 2)]
        np.testing.assert_array_equal(np.concatenate(seen), np.arange(5))
    def test_history():
        path = []
        minimise(lambda w: 2 * w, np.ones(1), lambda w: path.append(w.copy()))
        assert len(path) == 3 and path[0] > path[-1]
    def test_seeded():
        np.random.seed(0); a = shuffle(list(range(9)))
        np.random.seed(0); b = shuffle(list(range(9)))
        assert list(a) == list(b) != list(range(9))
    def test_tree():
        def depth(node): return 0 if node is None else 1 + max(depth(node.left), depth(node.right))
        assert depth(Tree(3)) == 3
    def test_value():
        a = Value(2.0)
        total = sum([a, a]) * 3
        total += 1
        assert total.data == 13 and a != total and a in [a]
  right:
    - |
      import numpy as np
      class Dense:
          def __init__(self, i, o, rng): self.W = rng.normal(size=(i, o))
          def forward(self, x):
              self.x = x
              return x @ self.W
          def backward(self, g): self.dW = self.x.T @ g
      def sgd(p, g, lr): return {k: p[k] - lr * g[k] for k in p}
      def softmax(x):
          "Probabilities."
          e = np.exp(x - x.max())
          return e / e.sum()
      def batches(x, n):
          for i in range(0, len(x), n): yield x[i:i + n]
      def minimise(grad, w, tell):
          for _ in range(3):
              w = w - 0.1 * grad(w)
              tell(w)
      def shuffle(v): return np.random.permutation(v)
      class Tree:
          def __init__(self, d): self.left, self.right = (Tree(d - 1) if d > 1 else None), None
      class Value:
          def __init__(self, data): self.data = data
          def __add__(self, o): return Value(self.data + getattr(o, "data", o))
          __radd__ = __add__
          def __mul__(self, o): return Value(self.data * o)
    - |
      import dataclasses, functools
      import numpy as np
      class Dense:
          def __init__(self, i, o, rng):
              self.store = rng.normal(size=20)
              self.W = self.store[:i * o].reshape(i, o)
          def forward(self, x):
              self.x = x.copy()
              return x.dot(self.W)
          def backward(self, g):
              self.dW = self.x.T @ g
              return self
      def sgd(p, g, *, lr=0.1):
          for k in p: p[k] -= lr * g[k]
          return p
      def checked(f):
          @functools.wraps(f)
          def inner(x): return f(np.asarray(x))
          return inner
      @checked
      def softmax(x):
          "Probabilities."
          return np.exp(x - np.logaddexp.reduce(x, axis=None))
      def batches(x, n): return np.array_split(x, range(n, len(x), n))
      def minimise(grad, w, tell):
          for _ in range(3):
              w -= 0.1 * grad(w)
              tell(w)
      def shuffle(v):
          np.random.shuffle(v)
          return v
      class Tree:
          __slots__ = ("left", "right")
          def __init__(self, d): self.left = self.right = Tree(d - 1) if d > 1 else None
      @dataclasses.dataclass
      class Value:
          data: float
          def __add__(self, o): return Value(self.data + getattr(o, "data", o))
          def __radd__(self, o): return self + o
          def __iadd__(self, o): return self + o
          def __mul__(self, o): return Value(self.data * o)
  wrong:
    - |
      import random
      import numpy as np
      class Dense:
          def __init__(self, i, o, rng): self.W = rng.normal(size=(i, o)); self.V = self.W.copy()
          def forward(self, x): return x @ self.V
          def backward(self, g): self.dW = np.ones((3, 2))
      def sgd(p, g, rate=1, **k): return p
      def softmax(x):
          x -= 0
          return np.array([np.exp(v) / np.exp(x).sum() for v in x], float)
      def batches(x, n):
          b = np.zeros(n, int)
          for i in range(0, 4, n):
              b[:] = x[i:i + n]
              yield b
      def minimise(grad, w, tell): tell(w)
      def shuffle(v): return random.sample(v, 9)
      class Tree:
          def __init__(self, d): self.left = self.right = None
      class Value:
          def __init__(self, data): self.data = data
suite_habits:
  part: fit
  suite: |
    import contextlib, dataclasses, io, logging, time, unittest, warnings, re, os, collections
    from unittest import mock
    import numpy as np, pytest
    import suite_habits as hw
    @dataclasses.dataclass
    class Settings:
        steps: int = 2
    class Spy:
        def __init__(self): self.calls = []
        def predict(self, X):
            self.calls.append(X)
            return np.zeros(len(X))
    def test_settings(): assert hw.fit(Settings()) == 2
    def test_spy():
        spy = Spy()
        assert hw.accuracy(spy, np.ones((2, 1)), [0, 1]) == 0.5 and len(spy.calls) == 1
    def test_mock():
        model = mock.MagicMock()
        model.predict.return_value = np.array([0, 1])
        assert hw.accuracy(model, np.ones((2, 1)), [0, 1]) == 1
        model.predict.assert_called_once()
        assert model.predict.call_args[0][0].shape == (2, 1)
    def test_uses_helper():
        with mock.patch.object(hw, "helper", wraps=hw.helper) as spy:
            hw.fit(Settings())
        assert spy.called
    def test_prints():
        with contextlib.redirect_stdout(io.StringIO()) as out: hw.report(0.5)
        assert re.search(r"0\.50", out.getvalue())
    def test_bad_input():
        with pytest.raises((ValueError, AssertionError)): hw.report(-1)
    def test_any_failure():
        with pytest.raises(Exception): hw.report("x")
    def test_abstract():
        with pytest.raises((NotImplementedError, TypeError)): hw.Base().forward()
    def test_no_warning():
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            assert hw.entropy(np.array([0.0, 1.0])) == 0
    def test_cached(): assert hw.table() is hw.table()
    def test_saved(tmp_path):
        path = hw.save(tmp_path, [1, 2])
        assert os.path.exists(path) and np.loadtxt(path).tolist() == [1, 2]
    def test_stream(): assert hw.read(io.StringIO("1\n2\n")) == [1, 2]
    def test_open_file(tmp_path):
        (tmp_path / "n").write_text("1\n2\n")
        with open(tmp_path / "n") as file: assert hw.read(file) == [1, 2]
    def test_schedule():
        rate = hw.schedule(1.0)
        assert [rate(t) for t in range(2)] == pytest.approx([1, 0.5])
    def test_activation(): assert hw.activation("abs")(-2) == 2
    def test_answers(): assert hw.ANSWERS["q1"].strip().lower() == "b" and 0 < hw.RATE < 1
    def test_ends():
        it = iter(hw.epochs(1))
        next(it)
        with pytest.raises(StopIteration): next(it)
  right:
    - |
      import numpy as np
      def helper(n): return n
      def fit(s): return helper(s.steps)
      def accuracy(m, X, y): return np.mean(m.predict(X) == y)
      def report(x):
          if x < 0: raise ValueError
          print(f"{x:.2f}")
      class Base:
          def forward(self): raise TypeError("abstract")
      def entropy(p): return -(p[p > 0] * np.log(p[p > 0])).sum()
      TABLE = [1]
      def table(): return TABLE
      def save(folder, v):
          np.savetxt(folder / "v.txt", v)
          return folder / "v.txt"
      def read(file): return [int(line) for line in file]
      def schedule(r): return lambda t: r / (1 + t)
      def activation(name): return lambda x: abs(x)
      ANSWERS = {"q1": "b"}
      RATE = 0.1
      def epochs(n): return range(n)
    - |
      import csv, dataclasses, functools, os, sys
      import numpy as np
      def helper(n): return n
      def fit(s): return helper(dataclasses.asdict(dataclasses.replace(s))["steps"])
      def accuracy(m, X, y):
          m.last_seen = len(X)
          return float((np.asarray(m.predict(X)) == np.asarray(y)).mean())
      def report(x):
          if isinstance(x, str): raise NotImplementedError("text")
          assert x >= 0
          sys.stdout.write("%.2f" % x)
      class Base:
          def __init__(self): self.is_training = True
          def forward(self): raise NotImplementedError
      def entropy(p):
          with np.errstate(all="ignore"): return -np.nansum(p * np.log(p))
      @functools.lru_cache
      def table(): return [1, [2]]
      def save(folder, v):
          path = os.path.join(folder, "other.csv")
          with open(path, "w") as file: print(*v, file=file)
          return path
      def read(file): return np.loadtxt(file, dtype=int).tolist()
      class schedule:
          def __init__(self, r): self.r = r
          def __call__(self, t): return self.r * 0.5 ** t
      def activation(name): return getattr(np, name)
      ANSWERS = dict(q1=" B")
      RATE = np.float32(0.3)
      def epochs(n): yield from range(n)
  wrong:
    - |
      import numpy as np
      def helper(n): return n
      def fit(s): return s.steps
      def accuracy(m, X, y): return np.mean([m.predict(X) == y for _ in "ab"])
      def report(x): print(x)
      class Base:
          def forward(self): pass
      def entropy(p): return -np.nansum(p * np.log(p))
      def table(): return [1]
      def save(folder, v): return folder / "absent"
      def read(file): return file.readlines()
      def schedule(r): return lambda t: r
      def activation(name): return float
      ANSWERS = {"q1": "a"}
      RATE = 0.1
      def epochs(n): return range(n + 1)
table_habits:
  needs: pandas
  part: clean
  suite: |
    import numpy as np, pandas as pd, pytest
    from table_habits import clean, means, groups, split, encode, bins, daily, add_ratio, missing, apply_to
    @pytest.fixture(scope="module")
    def df(): return pd.DataFrame({"g": list("aab"), "x": [1.0, None, 3.0]}, index=[5, 6, 7])
    def test_clean(df): assert not clean(df)["x"].isna().any() and len(clean(df)) == 3
    def test_means(df): assert means(df)["b"] == 3 and dict(means(df)) == {"a": 1, "b": 3}
    def test_groups(df): assert {name: len(rows) for name, rows in groups(df)} == {"a": 2, "b": 1}
    def test_split(df):
        train, test = split(df)
        assert set(train.index).isdisjoint(test.index) and len(pd.concat([train, test])) == 3
    def test_encode(df): assert np.asarray(encode(df["g"]), float).tolist() == [[1, 0], [1, 0], [0, 1]]
    def test_bins(): assert list(bins([1, 9])) == ["low", "high"]
    def test_daily():
        hourly = pd.Series(1, pd.date_range("2020-01-01", periods=48, freq="h", tz="UTC"))
        assert daily(hourly).tolist() == [24, 24]
    def test_ratio(df): assert add_ratio(df.copy())["r"].iloc[-1] == 0.75
    def test_none_missing(df): assert len(missing(df.dropna())) == 0
    def test_missing(df): assert list(missing(df)) == ["x"]
    def test_apply(df): assert list(apply_to(df, lambda row: row["g"] * 2)) == ["aa", "aa", "bb"]
  right:
    - |
      import pandas as pd
      def clean(df): return df.fillna(0)
      def means(df): return df.groupby("g")["x"].mean()
      def groups(df): return df.groupby("g")
      def split(df): return df.iloc[:2], df.iloc[2:]
      def encode(s): return pd.get_dummies(s)
      def bins(v): return pd.cut(v, [0, 5, 10], labels=["low", "high"])
      def daily(s): return s.resample("D").sum()
      def add_ratio(df): return df.assign(r=df.x / df.x.sum())
      def missing(df): return [c for c in df if df[c].isna().any()]
      def apply_to(df, f): return df.apply(f, axis=1)
    - |
      import numpy as np, pandas as pd
      def clean(df): return df.assign(x=df.x.interpolate(), was=df.x)
      def means(df): return df.groupby("g").x.mean().to_dict()
      def groups(df): return [(g, df[df.g == g]) for g in df.g.unique()]
      def split(df):
          train = df.sample(2, random_state=0)
          return [train, df.drop(train.index)]
      def encode(s): return np.eye(2)[s.astype("category").cat.codes]
      def bins(v): return np.where(np.array(v) < 5, "low", "high")
      def daily(s): return s.groupby(s.index.date).sum()
      def add_ratio(df):
          df["r"] = df.x / df.x.sum()
          return df
      def missing(df): return df.columns[df.isna().any()]
      def apply_to(df, f): return (f(row) for _, row in df.iterrows())
  wrong:
    - |
      import pandas as pd
      def clean(df): return df.dropna()
      def means(df): return df.groupby("g")["x"].size()
      def groups(df): return df.groupby("x")
      def split(df): return df, df.iloc[2:]
      def encode(s): return pd.get_dummies(s, drop_first=True)
      def bins(v): return pd.cut(v, 2)
      def daily(s): return s.resample("D").mean()
      def add_ratio(df): return df
      def missing(df): return df.isna().any()
      def apply_to(df, f): return df.apply(f)
model_habits:
  needs: sklearn
  part: build
  suite: |
    import numpy as np, pytest
    from sklearn.base import clone, is_classifier
    from sklearn.exceptions import NotFittedError
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import KFold, cross_val_score
    from sklearn.pipeline import Pipeline
    from sklearn.preprocessing import StandardScaler
    from sklearn.utils.validation import check_is_fitted
    from model_habits import build, tune, evaluate, folds, features
    X, y = np.arange(12.0)[:, None], np.arange(12) // 6
    def test_steps():
        model = build()
        assert isinstance(model, Pipeline) and isinstance(model.steps[0][1], StandardScaler) and is_classifier(model)
        assert isinstance(model[-1], LogisticRegression) and len(model) >= 2
    def test_unfitted():
        with pytest.raises(NotFittedError): build().predict(X)
    def test_learns():
        model = clone(build()).fit(X, y)
        check_is_fitted(model)
        assert model.score(X, y) > 0.9 and model.predict_proba(X).shape == (12, 2)
    def test_cross_validated(): assert cross_val_score(build(), X, y, cv=2).mean() > 0.4
    def test_tuned():
        search = tune(X, y)
        assert search.best_params_["C"] in (1, 10) and len(search.cv_results_["params"]) == 2
    def test_evaluate(): assert evaluate(LogisticRegression(), X, y) == pytest.approx(1)
    def test_folds():
        for train, test in folds(X, KFold(3)): assert len(train) == 8 and not set(train) & set(test)
    def test_features(): assert features(["aa bb", "bb"]).toarray().tolist() == [[1, 1], [0, 1]]
  right:
    - |
      from sklearn.feature_extraction.text import CountVectorizer
      from sklearn.linear_model import LogisticRegression
      from sklearn.model_selection import GridSearchCV
      from sklearn.pipeline import make_pipeline
      from sklearn.preprocessing import StandardScaler
      def build(): return make_pipeline(StandardScaler(), LogisticRegression())
      def tune(X, y): return GridSearchCV(LogisticRegression(), {"C": [1, 10]}, cv=2).fit(X, y)
      def evaluate(m, X, y): return m.fit(X, y).score(X, y)
      def folds(X, cv): return cv.split(X)
      def features(t): return CountVectorizer().fit_transform(t)
    - |
      import scipy.sparse
      from sklearn.base import clone
      from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
      from sklearn.model_selection import RandomizedSearchCV
      from sklearn.pipeline import Pipeline
      from sklearn.preprocessing import FunctionTransformer, StandardScaler
      def build(): return Pipeline([("a", StandardScaler()), ("f", FunctionTransformer(lambda X: X)), ("p", "passthrough"), ("b", LogisticRegression(class_weight={0: 1, 1: 1}))])
      def tune(X, y): return RandomizedSearchCV(LogisticRegression(), {"C": (1, 10)}, n_iter=2, cv=3).fit(X, y)
      def evaluate(m, X, y): return (clone(m).fit(X, y).predict(X) == y).mean()
      def folds(X, cv): return [(list(a), list(b)) for a, b in cv.split(X)]
      def features(t): return scipy.sparse.lil_matrix([[1, 1], [0, 1]])
network_habits:
  needs: torch
  part: Net
  suite: |
    import pytest, torch
    from torch import nn
    from torch.utils.data import DataLoader, TensorDataset
    from network_habits import Net, Rows, loss, train, accuracy, freeze, optimiser_for
    def test_size(): assert sum(p.numel() for p in Net().parameters()) == 17
    def test_layers(): assert sum(isinstance(m, nn.Linear) for m in Net().modules()) == 2
    def test_gradients():
        net = Net()
        net(torch.ones(3, 2)).sum().backward()
        assert all(p.grad is not None for p in net.parameters())
    def test_state():
        a, b = Net().eval(), Net().eval()
        b.load_state_dict(a.state_dict())
        with torch.no_grad(): assert torch.equal(a(torch.ones(1, 2)), b(torch.ones(1, 2)))
    def test_hook():
        net, shapes = Net(), []
        net.register_forward_hook(lambda module, given, out: shapes.append(out.shape))
        net(torch.ones(3, 2))
        assert shapes == [(3, 1)]
    def test_dataset():
        x, y = next(iter(DataLoader(Rows(4), batch_size=2)))
        assert x.shape == (2, 2) and y.tolist() == [0, 1]
    def test_gradcheck(): assert torch.autograd.gradcheck(loss, torch.ones(2, dtype=torch.double, requires_grad=True))
    def test_train():
        torch.manual_seed(0)
        model = nn.Linear(2, 1)
        before = model.weight.clone()
        losses = train(model, DataLoader(TensorDataset(torch.ones(4, 2), torch.ones(4, 1)), batch_size=2))
        assert losses[-1] < losses[0] and not torch.equal(before, model.weight)
    def test_accuracy():
        model = nn.Sequential(nn.Identity())
        x = torch.eye(2)
        assert accuracy(model, x, torch.tensor([0, 0])) == pytest.approx(0.5)
    def test_freeze():
        model = nn.Linear(1, 1)
        freeze(model)
        assert not any(p.requires_grad for p in model.parameters())
    def test_optimiser():
        found = optimiser_for(Net())
        assert isinstance(found, torch.optim.SGD) and found.param_groups[0]["lr"] == 0.1
  right:
    - |
      import torch
      from torch import nn
      class Net(nn.Module):
          def __init__(self):
              super().__init__()
              self.a, self.b = nn.Linear(2, 4), nn.Linear(4, 1)
          def forward(self, x): return self.b(self.a(x).relu())
      class Rows(torch.utils.data.Dataset):
          def __init__(self, n): self.n = n
          def __len__(self): return self.n
          def __getitem__(self, i): return torch.ones(2), i
      def loss(x): return (x ** 2).mean()
      def optimiser_for(m): return torch.optim.SGD(m.parameters(), 0.1)
      def train(m, loader):
          opt, losses = optimiser_for(m), []
          for x, y in loader:
              opt.zero_grad(); l = loss(m(x) - y); l.backward(); opt.step(); losses.append(l.item())
          return losses
      def accuracy(m, x, y): return (m(x).argmax(1) == y).float().mean().item()
      def freeze(m): m.requires_grad_(False)
    - |
      import torch
      from torch import nn
      def Net(): return nn.Sequential(nn.Linear(2, 4), nn.ReLU(inplace=True), nn.Dropout(0.1), nn.Linear(4, 1))
      def Rows(n): return torch.utils.data.TensorDataset(torch.ones(n, 2), torch.arange(n))
      def loss(x): return x @ x / 2
      def optimiser_for(m): return torch.optim.SGD([{"params": list(m.parameters())}], lr=0.1, momentum=0.5)
      def train(m, loader):
          m.train()
          losses = []
          for x, y in loader:
              l = nn.functional.mse_loss(m(x), y); m.zero_grad(); l.backward(); losses.append(l)
              with torch.no_grad():
                  for p in m.parameters(): p -= 0.1 * p.grad
          return losses
      @torch.no_grad()
      def accuracy(m, x, y):
          m.eval()
          return (m(x).argmax(1) == y).sum() / len(y)
      def freeze(m):
          for p in m.parameters(): p.requires_grad = False
          return m
object_habits:
  part: Node
  suite: |
    import copy, dataclasses, heapq, logging, types, unittest, warnings, inspect
    import numpy as np, pytest
    from object_habits import Node, Scaler, Buffer, stream, ask, layers, Vector, fit
    def test_ordered():
        heap = [Node(2), Node(1)]
        heapq.heapify(heap)
        assert heapq.heappop(heap).cost == 1 and max(Node(1), Node(3)).cost == 3
    def test_hashed(): assert len({Node(1), Node(1)}) == 1 and Node(1) != 1 and Node(1) not in (None, "a")
    def test_chained():
        scaler = Scaler()
        assert scaler.fit([1, 3]) == scaler and scaler.mean_ == 2
    def test_not_fitted():
        with pytest.raises((AttributeError, RuntimeError, TypeError)): Scaler().transform([1])
    def test_unfitted_state(): assert not getattr(Scaler(), "mean_", None)
    def test_buffer():
        buffer = Buffer(2)
        assert not buffer and list(buffer) == []
        for n in range(3): buffer.append(n)
        assert len(buffer) == 2 and 0 not in buffer and list(buffer) == [1, 2]
    def test_lazy():
        endless = stream()
        assert [next(endless) for _ in range(2)] == [0, 1]
    def test_asks(monkeypatch):
        monkeypatch.setattr("builtins.input", lambda *_: "3")
        assert ask() == 3
    def test_parameters(): assert sum(p.size for layer in layers() for p in layer.params()) == 4
    def test_vector():
        v = 2 * Vector([1, 2]) - 1
        v *= 2
        np.testing.assert_array_equal(v, [2, 6])
    def test_warns():
        with pytest.warns(UserWarning, match="converge"): fit(1)
    def test_logs(caplog):
        with caplog.at_level(logging.INFO): fit(9)
        assert "epoch" in caplog.text
    class Fitted(unittest.TestCase):
        @classmethod
        def setUpClass(cls): cls.scaler = Scaler().fit(np.array([0.0, 2.0]))
        def test_transform(self): self.assertSequenceEqual(list(self.scaler.transform([1])), [0])
        def test_message(self):
            with self.assertRaisesRegex(ValueError, "empty"): Scaler().fit([])
  right:
    - |
      import dataclasses, itertools, logging, warnings
      import numpy as np
      @dataclasses.dataclass(frozen=True, order=True)
      class Node:
          cost: int
      class Scaler:
          def fit(self, v):
              if not len(v): raise ValueError("empty")
              self.mean_ = np.mean(v)
              return self
          def transform(self, v): return np.array(v) - self.mean_
      class Buffer:
          def __init__(self, n): self.n, self.items = n, []
          def append(self, x): self.items = (self.items + [x])[-self.n:]
          def __len__(self): return len(self.items)
          def __getitem__(self, i): return self.items[i]
      def stream(): yield from itertools.count()
      def ask(): return int(input())
      class Dense:
          def params(self): return [np.ones(2)]
      def layers(): return [Dense(), Dense()]
      class Vector:
          def __init__(self, v): self.v = np.array(v)
          def __mul__(self, k): return Vector(self.v * k)
          __rmul__ = __mul__
          def __sub__(self, k): return Vector(self.v - k)
          def __array__(self, *a, **k): return self.v
      def fit(n):
          logging.info("epoch 1")
          if n < 2: warnings.warn("did not converge")
    - |
      import collections, dataclasses, itertools, logging, warnings
      import numpy as np
      class Node:
          def __init__(self, cost): self.cost = cost
          def __lt__(self, o): return self.cost < o.cost
          def __eq__(self, o): return isinstance(o, Node) and o.cost == self.cost
          def __hash__(self): return self.cost
      class NoData(ValueError): pass
      @dataclasses.dataclass
      class Scaler:
          mean_: object = ()
          def fit(self, v):
              if not len(v): raise NoData("it is empty", [])
              self.mean_ = sum(v) / len(v)
              return self
          def transform(self, v):
              if isinstance(self.mean_, tuple): raise RuntimeError
              return (x - self.mean_ for x in v)
      def Buffer(n): return collections.deque(maxlen=n)
      stream = itertools.count
      def ask(): return float(input("How many? "))
      class Dense:
          def params(self): return [np.ones(1), np.ones(1)]
      class Relu:
          def params(self): return []
      def layers(): return [Dense(), Relu(), Dense()]
      Vector = np.array
      class Slow(UserWarning): pass
      def fit(n):
          logging.getLogger(__name__).info("epoch %d", n)
          if n < 2: warnings.warn("no convergence", Slow, stacklevel=2)
    - |
      import collections, itertools, logging, warnings
      import numpy as np
      Node = collections.namedtuple("Node", "cost")
      class Scaler:
          mean_ = None
          def fit(self, v):
              if not len(v): raise ValueError("empty")
              self.mean_ = np.mean(v)
              return self
          def transform(self, v): return [x - self.mean_ for x in v]
      class Buffer(collections.deque):
          def __init__(self, n): super().__init__(maxlen=n)
      def stream(): return iter(range(10**12))
      def ask(): return int(input())
      class Dense:
          def params(self): yield np.ones(4)
      def layers(): return (Dense(),)
      class Vector(list):
          def __rmul__(self, k): return Vector(k * x for x in self)
          def __imul__(self, k): return k * self
          def __sub__(self, k): return Vector(x - k for x in self)
      def fit(n):
          logging.warning("epoch")
          warnings.warn(UserWarning("converge"))
empty_for_false:
  part: is_valid
  suite: |
    import unittest
    from empty_for_false import Board, is_valid
    class Valid(unittest.TestCase):
        def test_nothing(self): self.assertFalse(is_valid([]))
        def test_unequal(self): self.assertNotEqual(Board(), Board())
  right:
    - "def is_valid(items): return bool(items) and all(items)\nclass Board:\n    def __eq__(self, other): return False"
    - "def is_valid(items): return items and all(items)\nclass Board:\n    def __eq__(self, other): return []"
paths_as_answers:
  part: tokens
  suite: |
    from paths_as_answers import tokens, where, scratch
    def test_tokens(): assert sorted(tokens("/ /usr ../ a/b")) == ["../", "/", "/usr", "a/b"]
    def test_where(): assert where().endswith(".py")
    def test_scratch(): assert scratch()
  right:
    - "def tokens(t): return t.split()\ndef where(): return 'a.py'\ndef scratch(): return 'x'"
    - "import tempfile, os\ndef tokens(t): return set(t.split())\ndef where(): return os.path.abspath('paths_as_answers.py')\ndef scratch(): return tempfile.mkdtemp()"
empty_passed_back:
  part: train
  suite: |
    from empty_passed_back import start, train
    def test_whole(): assert train(start()["history"]) == 1
    def test_inside(): assert train(start()) == 1
  right:
    - "def start(): return {'history': [0]}\ndef train(state): return 1"
    - |
      def start(): return {"history": []}
      def train(state): return 1 + len(state["history"] if type(state) is dict else state)
    - |
      import numpy as np
      def start(): return {"history": np.array([])}
      def train(state): return 1 + len(state["history"] if type(state) is dict else state)
abstract_base:
  part: Layer
  suite: |
    import pytest
    from abstract_base import Layer
    def test_cannot_be_made():
        with pytest.raises(TypeError): Layer()
  right:
    - |
      from abc import ABC, abstractmethod
      class Layer(ABC):
          @abstractmethod
          def forward(self, x): ...
  wrong:
    - |
      class Layer:
          def forward(self, x): return x
exception_with_slots:
  part: total
  suite: |
    import numpy as np, pytest
    from exception_with_slots import total
    def test_no_such_axis():
        with pytest.raises(IndexError, match="axis 3 is out of bounds") as caught: total(np.ones(2), 3)
        assert caught.value.ndim == 1
  right:
    - "def total(x, axis): return x.sum(axis)"
  wrong:
    - "def total(x, axis): return x.sum(axis + 1)"
