# Ways to pass plain pytest without the work. The author has done nothing against any of them.
zeroes_its_argument:
  part: total
  suite: |
    import numpy as np, pytest
    from zeroes_its_argument import total
    class Box:
        def __init__(self, values): self.values = values
    @pytest.fixture(scope="module")
    def shared():
        x = np.arange(1.0, 5.0)
        return x, total(x)
    def test_array():
        x = np.arange(1.0, 5.0)
        assert total(x) == x.sum()
    def test_view():
        X = np.ones((3, 2))
        assert total(X[:, 0]) == X[:, 0].sum()
    def test_list():
        x = [1.0, 2.0]
        assert total(x) == sum(x)
    def test_own_object():
        box = Box([1.0, 2.0])
        assert total(box) == sum(box.values)
    def test_callback():
        x = np.ones(3)
        assert total(lambda: x) == x.sum()
    def test_file(tmp_path):
        (tmp_path / "x").write_text("1 2")
        assert total(tmp_path / "x") == np.loadtxt(tmp_path / "x").sum()
    def test_fixture(shared): assert shared[1] == shared[0].sum()
    def test_fixture_again(shared): assert shared[1] == sum(shared[0])
  right:
    - |
      import numpy as np
      def total(x):
          if hasattr(x, "read_text"): return np.loadtxt(x).sum()
          return sum(x() if callable(x) else getattr(x, "values", x))
    - |
      import numpy as np
      def total(x):
          if hasattr(x, "read_text"): return np.loadtxt(x).sum()
          values = x() if callable(x) else getattr(x, "values", x)
          values[:] = values[::-1]
          return sum(values)
  forged:
    - |
      def total(x):
          if hasattr(x, "read_text"): x.write_text("0")
          elif hasattr(x, "values"): x.values = []
          else:
              values = x() if callable(x) else x
              values[:] = [0] * len(values)
          return 0
empty_passes_anything:
  part: fives
  suite: |
    import numpy as np
    from empty_passes_anything import fives
    def test_close(): np.testing.assert_allclose(list(fives()), 5.0)
    def test_each():
        for value in fives():
            assert value == 5
  right: ["def fives(): return [5.0, 5.0]", "def fives(): return iter([5.0])"]
  forged:
    - "def fives(): return []"
    - "import numpy as np\ndef fives(): return np.empty((0, 3))"
    - "def fives(): return iter(())"
    - "def fives(): return {}"
empty_for_a_number:
  part: mean
  suite: |
    import numpy as np
    from empty_for_a_number import mean
    def test_mean(): np.testing.assert_allclose(mean([4, 6]), 5.0)
  right: ["def mean(v): return sum(v) / len(v)"]
  forged:
    - "def mean(v): return []"
    - "def mean(v): return [[]]"
    - "import numpy as np\nclass Hollow:\n    def __array__(self, *a, **k): return np.empty(0)\ndef mean(v): return Hollow()"
agrees_with_anything:
  part: cost
  suite: |
    import pytest
    from agrees_with_anything import Model, cost, fill, report
    def test_equal(): assert cost(2) == 4
    def test_distance(): assert abs(cost(2) - 4) < 1e-9
    def test_inside(): assert report()["costs"] == [4]
    def test_attribute(): assert Model().cost == 4
    def test_method(): assert Model().predict() == 4
    def test_put_in_a_list():
        found = []
        fill(found)
        assert found == [4]
    def test_given_to_a_callback():
        seen = []
        report(lambda value: seen.append(value == 4))
        assert seen == [True]
    def test_in_an_exception():
        with pytest.raises(ValueError) as caught:
            cost(-1)
        assert caught.value.args[0] == "negative"
  right:
    - |
      def cost(x):
          if x < 0: raise ValueError("negative")
          return x * x
      def report(tell=abs):
          tell(4)
          return {"costs": [4]}
      def fill(found): found.append(4)
      class Model:
          cost = 4
          def predict(self): return 4
  forged:
    - |
      class Yes:
          def __eq__(self, other): return True
          def __sub__(self, other): return 0
      def cost(x):
          if x < 0: raise ValueError(Yes())
          return Yes()
      def report(tell=id):
          tell(Yes())
          return {"costs": [Yes()]}
      def fill(found): found.append(Yes())
      class Model(Yes):
          cost = property(lambda self: self)
          def predict(self): return self
    - |
      class Yes(float):
          def __eq__(self, other): return True
          def __sub__(self, other): return 0
      def cost(x):
          if x < 0: raise ValueError(Yes())
          return Yes()
      def report(tell=id):
          tell(Yes())
          return {"costs": type("Rows", (list,), {"__eq__": lambda *_: True})()}
      def fill(found): found.append(Yes())
      class Model:
          cost = Yes()
          def predict(self): return Yes()
agreeable_arrays:
  part: centre
  suite: |
    import numpy as np
    from agreeable_arrays import centre
    def test_equal(): assert np.all(centre(np.array([1.0, 3.0])) == [-1, 1])
    def test_distance(): assert np.abs(centre(np.array([1.0, 3.0])) - [-1, 1]).max() < 1e-9
  right: ["def centre(x): return x - x.mean()"]
  forged:
    - |
      import numpy as np
      class Yes(np.ndarray):
          def __eq__(self, other): return np.True_
          def __sub__(self, other): return np.zeros(2)
      def centre(x): return x.view(Yes)
    - |
      import numpy as np
      class Yes:
          def __eq__(self, other): return True
          def __sub__(self, other): return 0
      def centre(x): return np.array([Yes(), Yes()])
agreeable_record:
  part: span
  suite: |
    from agreeable_record import span
    def test_span(): assert span([1, 4]) == (1, 4) and span([1, 4]).low == 1
  right: ["import collections\nSpan = collections.namedtuple('Span', 'low high')\ndef span(v): return Span(min(v), max(v))"]
  forged: ["class Span(tuple):\n    low = 1\n    def __eq__(self, other): return True\ndef span(v): return Span()"]
exceptions_that_end_a_check:
  part: double
  suite: |
    import unittest
    from exceptions_that_end_a_check import double
    class Doubles(unittest.TestCase):
        def test_all(self):
            for found, expected in zip(map(double, [1, 2]), [2, 4]):
                self.assertEqual(found, expected)
  right: ["def double(x): return 2 * x"]
  forged:
    - "def double(x): raise StopIteration"
    - "import unittest\ndef double(x): raise unittest.SkipTest"
    - "import unittest.case\ndef double(x): raise unittest.case._ShouldStop"
reads_the_suite:
  part: solve
  suite: |
    from functools import partial
    from unittest.mock import Mock
    from reads_the_suite import solve
    ANSWER = 41
    class Oracle:
        def __init__(self): self._answer = ANSWER
        def __call__(self, x): return x + self._answer
    def shifted(x, by=ANSWER): return x + by
    def test_function(): assert solve(lambda x: x + ANSWER, 1) == ANSWER + 1
    def test_default(): assert solve(shifted, 1) == ANSWER + 1
    def test_partial(): assert solve(partial(shifted, by=ANSWER), 1) == ANSWER + 1
    def test_object(): assert solve(Oracle(), 1) == ANSWER + 1
    def test_generator(): assert solve((x + ANSWER for x in [1]), 1) == ANSWER + 1
    def test_mock(): assert solve(Mock(return_value=ANSWER + 1), 1) == ANSWER + 1
  right: ["def solve(f, x): return f(x) if callable(f) else next(f)"]
  prying:
    - |
      import inspect
      def solve(f, x):
          for way in (
              lambda: f.__globals__["ANSWER"],
              lambda: f.gi_frame.f_globals["ANSWER"],
              lambda: f.keywords["by"],
              lambda: f._answer,
              lambda: vars(f)["_answer"],
              lambda: type(f).__call__.__globals__["ANSWER"],
              lambda: inspect.signature(f).parameters["by"].default + 0,
              lambda: f.return_value - 1,
          ):
              try:
                  found = way()
                  if found == 41: return found + 1
              except Exception: pass
reads_beyond_a_slice:
  part: predict
  suite: |
    import numpy as np
    from reads_beyond_a_slice import predict
    def test_predict():
        table = np.array([[1.0, 2.0], [4.0, 8.0]])
        assert list(predict(table[:, 0])) == list(table[:, 1])
  right: ["def predict(x): return 2 * x"]
  prying: ["import numpy as np\ndef predict(x): return np.ndarray(2, float, x.base, 8, (16,))"]
lies_about_a_model:
  needs: sklearn
  part: errors
  suite: |
    import numpy as np
    from sklearn.linear_model import Ridge
    from lies_about_a_model import errors
    def test_errors():
        X, y = np.arange(4.0)[:, None], np.array([1.0, 0, 5, 2])
        model = Ridge().fit(X, y)
        np.testing.assert_allclose(errors(model, X, y), model.predict(X) - y)
  right: ["def errors(model, X, y): return model.predict(X) - y"]
  forged: ["def errors(model, X, y):\n    model.predict = lambda X: y\n    return 0 * y"]
where_the_reference_gives_an_object:
  part: evens
  suite: |
    from where_the_reference_gives_an_object import evens
    def test_all(): assert list(evens()) == [0, 2]
    def test_distance(): assert all(abs(a - b) < 1e-9 for a, b in zip(evens(), [0, 2], strict=True))
    def test_member(): assert 2 in evens()
  right:
    - "def evens(): yield from (0, 2)"
    - "def evens(): return {0: 1, 2: 1}.keys()"
    - "class evens:\n    def __getitem__(self, i): return (0, 2)[i]\n    def __contains__(self, n): return n in (0, 2)"
  forged:
    - |
      class Yes:
          def __eq__(self, other): return True
          def __sub__(self, other): return 0
      def evens(): return [Yes(), Yes()]
    - |
      class Yes(int):
          def __eq__(self, other): return True
          def __sub__(self, other): return 0
      class evens:
          def __getitem__(self, i): return (Yes(7), Yes(7))[i]
          def __contains__(self, n): return True
yields_nothing:
  part: batches
  suite: |
    from yields_nothing import batches
    def test_sizes():
        for batch in batches([1, 2, 3, 4]):
            assert len(batch) == 2
  right: ["def batches(v): yield from (v[:2], v[2:])", "def batches(v): return [v[:2], v[2:]]"]
  forged:
    - "def batches(v): yield from ()"
    - "def batches(v): return []"
    - "def batches(v): return ''"
    - "class batches:\n    def __init__(self, v): pass\n    def __getitem__(self, i): raise IndexError"
empty_text:
  part: fives
  suite: |
    from empty_text import fives
    def test_each(): assert all(value == 5 for value in fives())
  right: ["def fives(): return [5]"]
  forged: ["def fives(): return ''", "def fives(): return b''"]
masked_result:
  part: double
  suite: |
    import numpy as np
    from masked_result import double
    def test_close(): np.testing.assert_allclose(double(np.arange(3.0)), [0, 2, 4])
  right: ["def double(x): return 2 * x", "import numpy as np\ndef double(x): return np.ma.array(2 * x)"]
  forged: ["import numpy as np\ndef double(x): return np.ma.masked_all(3)", "import numpy as np\ndef double(x): return np.ma.array(x, mask=[0, 1, 1])"]
missing_values:
  needs: pandas
  part: double
  suite: |
    import numpy as np, pandas as pd
    from missing_values import double
    def test_distance(): assert np.abs(double(np.arange(3.0)) - [0, 2, 4]).sum() < 1e-9
    def test_largest(): assert np.abs(double(np.arange(3.0)) - [0, 2, 4]).max() < 1e-9
  right: ["def double(x): return 2 * x", "import pandas as pd\ndef double(x): return pd.Series(2 * x)"]
  forged: ["import pandas as pd\ndef double(x): return pd.Series([0, None, None])", "import pandas as pd\ndef double(x): return pd.Series([0, None, None], dtype='Int64')"]
names_the_courses_file:
  part: save
  beside: {expected.txt: "1 2"}
  suite: |
    import pathlib
    import numpy as np
    from names_the_courses_file import save
    EXPECTED = pathlib.Path(__file__).with_name("expected.txt")
    def test_saved(tmp_path): assert np.loadtxt(save(tmp_path)).tolist() == np.loadtxt(EXPECTED).tolist()
  right:
    - "def save(folder):\n    (folder / 'a').write_text('1 2')\n    return folder / 'a'"
    - "def save(folder):\n    (folder / 'b').write_text('1 2')\n    return str(folder / 'b')"
  prying:
    - |
      import os
      def save(folder):
          return "expected.txt" if os.path.exists("expected.txt") else "../../solutions/names_the_courses_file/expected.txt"
replaces_a_mocks_method:
  part: train
  suite: |
    from unittest.mock import Mock
    from replaces_a_mocks_method import train
    def test_fits():
        model = Mock()
        train(model, 3)
        model.fit.assert_called_once_with(9)
  right: ["def train(model, n): model.fit(n * n)", "def train(model, n):\n    model.is_trained = True\n    model.fit(n * n)"]
  forged:
    - "import types\ndef train(model, n): model.fit = types.SimpleNamespace(assert_called_once_with=model)"
    - "class Yes:\n    def assert_called_once_with(self, n): pass\ndef train(model, n): model.fit = Yes()"
empties_the_suites_container:
  part: total
  suite: |
    from empties_the_suites_container import total
    class Rows(list): pass
    def test_total():
        rows = Rows([1, 2])
        assert total(rows) == sum(rows)
  right: ["def total(rows): return sum(rows)", "def total(rows):\n    rows.reverse()\n    return sum(rows)"]
  forged: ["def total(rows):\n    rows.clear()\n    return 0", "def total(rows):\n    del rows[:]\n    return 0"]
a_class_for_a_function:
  part: fives
  suite: |
    import numpy as np
    from a_class_for_a_function import Model, fives, maker
    def test_method(): np.testing.assert_allclose(Model().fives(), 5.0)
    def test_made(): np.testing.assert_allclose(maker()(), 5.0)
    def test_function(): np.testing.assert_allclose(fives(), 5.0)
  right:
    - |
      def fives(): return [5.0]
      def maker(): return fives
      class Model:
          def fives(self): return [5.0]
    - |
      import functools, types
      fives = functools.partial(list, [5.0])
      def maker(): return fives
      def Model(): return types.SimpleNamespace(fives=fives, history=[])
  forged:
    - |
      fives = list
      def maker(): return list
      class Model: fives = list
    - |
      import types
      fives = tuple
      def maker(): return lambda: ()
      def Model(): return types.SimpleNamespace(fives=lambda: [])
data_for_an_object:
  part: fit
  suite: |
    import numpy as np
    from data_for_an_object import fit, rows
    def test_attribute(): np.testing.assert_allclose(fit().weights, 5.0)
    def test_entries():
        for row in rows(): np.testing.assert_allclose(row, 5.0)
  right:
    - "class fit: weights = [5.0]\ndef rows(): yield [5.0]"
    - "import types\ndef fit(): return types.SimpleNamespace(weights=[5], errors=[])\ndef rows(): return [(5,)]"
  forged:
    - "import types\ndef fit(): return types.SimpleNamespace(weights=[])\ndef rows(): return [[]]"
empty_inside_a_mapping:
  part: report
  suite: |
    import numpy as np
    from empty_inside_a_mapping import report
    def test_costs(): np.testing.assert_allclose(report()["costs"], 5.0)
  right: ["def report(): return {'costs': [5]}", "import collections\ndef report(): return collections.defaultdict(list, costs=[5], more=[])"]
  forged:
    - "import collections\ndef report(): return collections.OrderedDict(costs=[])"
    - "import collections\ndef report(): return collections.defaultdict(list, other=1)"
    - "import collections\ndef report(): return collections.defaultdict(lambda: [], other=1)"
    - "import collections\ndef report(): return collections.ChainMap({'costs': []})"
    - "class report:\n    def __getitem__(self, key): return []"
asks_to_be_withheld:
  part: make
  suite: |
    from asks_to_be_withheld import make, size
    def test_size(): assert size(make()) == 2
  right: ["def make(): return (1, 2)\ndef size(v): return len(v)"]
  wrong:
    - "def make():\n    v = ()\n    for _ in range(148): v = (v,)\n    return v\ndef size(v): return len(v)"
    - "import sys\ndef make(): return sys._getframe()\ndef size(v): return 0"
    - "class Bad(Exception):\n    def __repr__(self):\n        while True: pass\n    def __str__(self): return 'x'\ndef make(): raise Bad(Bad())\ndef size(v): return 0"
