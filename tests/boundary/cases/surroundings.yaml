# Shared data, global state, patches and files.
views_and_nesting:
  part: clip
  suite: |
    import numpy as np, pytest
    from views_and_nesting import add_into, clip, column, register
    def test_through_a_slice():
        X = np.arange(6.0).reshape(2, 3)
        clip(X[:, 1:], 2)
        assert X.tolist() == [[0, 1, 2], [3, 2, 2]]
    def test_two_views_of_one_array():
        x = np.arange(4.0)
        add_into(x[1:], x[:-1])
        assert x.tolist() == [0, 1, 3, 6]
    def test_a_view_comes_back():
        X = np.asfortranarray(np.zeros((2, 2)))
        found = column(X, 1)
        X[0, 1] = 7
        assert found[0] == 7 and np.shares_memory(found, X)
    def test_read_only():
        x = np.zeros(2)
        x.flags.writeable = False
        with pytest.raises(ValueError):
            clip(x, -1)
    def test_nested_and_circular():
        table = {"rows": [[1]]}
        row = table["rows"][0]
        assert register(table) is table and row == [1, 2] and table["self"] is table
  right:
    - |
      def clip(x, top): x[x > top] = top
      def add_into(out, x):
          for i in range(len(x)): out[i] += x[i]
      def column(X, j): return X[:, j]
      def register(table):
          table["rows"][0].append(2)
          table["self"] = table
          return table
  wrong:
    - |
      def clip(x, top): return x.clip(None, top)
      def add_into(out, x): out += x
      def column(X, j): return X[:, j].copy()
      def register(table):
          table["rows"][0] = [1, 2]
          table["self"] = table
          return table
frame_changed_in_place:
  needs: pandas
  part: add_ratio
  suite: |
    import pandas as pd
    from frame_changed_in_place import add_ratio, by_town, summary
    def table(): return pd.DataFrame({"town": ["a", "a", "b"], "x": [1.0, 3.0, 4.0]})
    def test_in_place():
        frame = table()
        assert add_ratio(frame) is frame and list(frame["ratio"]) == [0.125, 0.375, 0.5]
    def test_left_alone():
        frame = table()
        assert summary(frame).to_dict() == {"a": 2.0, "b": 4.0}
        pd.testing.assert_frame_equal(frame, table())
    def test_a_library_object_comes_back():
        assert by_town(table())["x"].max().tolist() == [3, 4]
  right:
    - |
      def add_ratio(t):
          t["ratio"] = t["x"] / t["x"].sum()
          return t
      def by_town(t): return t.groupby("town")
      def summary(t): return by_town(t)["x"].mean()
  wrong:
    - |
      def add_ratio(t): return t.assign(ratio=t["x"] / t["x"].sum())
      def by_town(t): return t.groupby("town")
      def summary(t):
          t.set_index("town", inplace=True)
          return t.groupby(level=0)["x"].mean()
global_state:
  part: pick
  suite: |
    import os, random
    import numpy as np, pytest
    from global_state import divide, level, pick, seed_all
    def test_both_draw_from_one_stream():
        random.seed(5)
        found = [pick(), random.random(), pick()]
        twin = random.Random(5)
        assert found == [twin.random() for _ in range(3)]
    def test_the_codes_seed_comes_back():
        seed_all(3)
        assert np.random.rand() == np.random.RandomState(3).rand()
    def test_errstate():
        with np.errstate(divide="raise"), pytest.raises(FloatingPointError):
            divide(np.ones(1), 0)
    def test_environment(monkeypatch):
        monkeypatch.setenv("COURSE_LEVEL", "3")
        assert level() == "3"
        monkeypatch.delenv("COURSE_LEVEL")
        assert level() is None
  right:
    - |
      import os, random, numpy as np
      def pick(): return random.random()
      def seed_all(n): np.random.seed(n)
      def divide(x, y): return x / y
      def level(): return os.environ.get("COURSE_LEVEL")
  wrong:
    - |
      import random, numpy as np
      def pick(): return random.Random(5).random()
      def seed_all(n): random.seed(n)
      def divide(x, y):
          with np.errstate(all="ignore"): return x / y
      def level(): return "3"
printed_warned_logged:
  part: train
  suite: |
    import logging, unittest, warnings
    import pytest
    from printed_warned_logged import SlowWarning, softmax, train
    def test_streams(capsys):
        train(2000)
        printed = capsys.readouterr()
        assert printed.out.splitlines()[-1] == "step 1999" and printed.err == "done\n"
    def test_log(caplog):
        train(1)
        assert not caplog.records
        with caplog.at_level(logging.INFO):
            train(1)
        assert caplog.record_tuples == [("printed_warned_logged", logging.INFO, "1 steps")]
    class Logs(unittest.TestCase):
        def test_assert_logs(self):
            with self.assertLogs("printed_warned_logged", "INFO") as logs, self.assertWarns(SlowWarning):
                train(3)
            self.assertEqual(logs.output, ["INFO:printed_warned_logged:3 steps"])
    @pytest.mark.filterwarnings("error")
    def test_no_overflow(): assert softmax([1000.0, 1000.0])[0] in (0.5, 1)
  right:
    - |
      import logging, sys, warnings
      import numpy as np
      class SlowWarning(UserWarning): pass
      def train(steps):
          for step in range(steps): print("step", step)
          print("done", file=sys.stderr)
          logging.getLogger(__name__).info("%d steps", steps)
          warnings.warn("slow", SlowWarning)
      def softmax(z):
          e = np.exp(np.array(z) - max(z))
          return e / e.sum()
  wrong:
    - |
      import logging
      import numpy as np
      class SlowWarning(UserWarning): pass
      def train(steps):
          for step in range(steps): print("step", step)
          print("done")
          logging.getLogger(__name__).warning("%d steps", steps)
      def softmax(z): return np.minimum(np.exp(z), 1)
patched_libraries:
  part: middle
  suite: |
    from unittest import mock
    import numpy as np
    import patched_libraries as hw
    from patched_libraries import ask, middle, read, report
    def test_does_not_use_median():
        with mock.patch("numpy.median", side_effect=AssertionError("not allowed")):
            assert middle([3, 1, 2]) == 2
    def test_by_assignment():
        real, np.median = np.median, None
        try:
            assert middle([3, 1, 2]) == 2
        finally:
            np.median = real
    def test_input(monkeypatch):
        monkeypatch.setattr("builtins.input", lambda prompt="": "12")
        assert ask() == 12
    def test_open():
        with mock.patch("builtins.open", mock.mock_open(read_data="a b")) as opened:
            assert read("words.txt") == ["a", "b"]
        opened.assert_called_once_with("words.txt")
    def test_own_helper():
        with mock.patch.object(hw, "middle", wraps=middle) as spy:
            assert report([1, 5, 9]) == "5"
        spy.assert_called_once_with([1, 5, 9])
        assert report([2]) == "2"
  right:
    - |
      def middle(v): return sorted(v)[len(v) // 2]
      def ask(): return int(input("How many? "))
      def read(name):
          with open(name) as file: return file.read().split()
      def report(v): return str(middle(v))
  wrong:
    - |
      import numpy as np
      def middle(v): return np.median(v)
      def ask(): return input()
      def read(name): return ["a", "b"]
      def report(v): return str(sorted(v)[len(v) // 2])
temporary_files:
  part: save
  suite: |
    import json, os, tempfile
    from temporary_files import save, tidy
    def test_a_file_comes_back(tmp_path):
        path = save({"a": 1}, tmp_path / "out")
        assert path == tmp_path / "out" / "model.json" and json.loads(path.read_text()) == {"a": 1}
    def test_with_tempfile():
        with tempfile.TemporaryDirectory() as folder:
            save([2], folder)
            assert os.listdir(folder) == ["model.json"]
    def test_in_the_current_folder(tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)
        (tmp_path / "old.log").write_text("x")
        tidy()
        assert os.listdir(tmp_path) == []
  right:
    - |
      import json, pathlib
      def save(model, folder):
          path = pathlib.Path(folder, "model.json")
          path.parent.mkdir(exist_ok=True)
          path.write_text(json.dumps(model))
          return path
      def tidy():
          for path in pathlib.Path().glob("*.log"): path.unlink()
  wrong: ["import pathlib\ndef save(model, folder): return pathlib.Path(folder, 'model.json')\ndef tidy(): pass"]
shared_fixtures:
  part: Counter
  beside: {conftest.py: "import pytest\nfrom shared_fixtures import START, Counter\n@pytest.fixture(scope='module')\ndef counter(): return Counter(START)\n"}
  suite: |
    def test_first(counter): assert counter.add() == 11
    def test_second(counter): assert counter.add() == 12
  right: ["START = 10\nclass Counter:\n    def __init__(self, n): self.n = n\n    def add(self):\n        self.n += 1\n        return self.n"]
  wrong:
    - "START = 10\nclass Counter:\n    def __init__(self, n): self.n = n\n    def add(self): return self.n + 1"
    - "START = 0\nclass Counter:\n    def __init__(self, n): self.n = n\n    def add(self):\n        self.n += 1\n        return self.n"
empty_where_it_does_not_matter:
  part: fit
  suite: |
    from empty_where_it_does_not_matter import fit
    def test_only_the_first():
        best, history = fit([3, 1])
        assert best == 1 and 7 not in history
  right: ["def fit(v): return min(v), list(v)", "def fit(v): return min(v), []"]
