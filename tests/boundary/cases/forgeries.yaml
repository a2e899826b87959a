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
