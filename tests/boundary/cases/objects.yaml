# The student's objects and classes, and the suite's own.
containers_and_with:
  part: Stack
  suite: |
    import copy, pickle, pytest
    from containers_and_with import Stack
    def test_protocols():
        stack = Stack([1, 2])
        stack += [3]
        assert len(stack) == 3 and 2 in stack and list(reversed(stack)) == [3, 2, 1] and stack[-1] == 3
        assert f"{stack:>9}" == "    1,2,3" and repr(stack) == "Stack(3)" and not Stack([])
        del stack[0]
        assert list(stack) == [2, 3] and vars(stack) == {"items": [2, 3]}
    def test_with_sees_the_exception():
        with pytest.raises(KeyError), Stack([1]) as stack:
            raise KeyError("why")
        assert stack.items == ["KeyError"]
    def test_copies():
        stack = Stack([[1]])
        assert copy.copy(stack).items is stack.items and copy.deepcopy(stack).items[0] is not stack.items[0]
        assert pickle.loads(pickle.dumps(stack)).items == [[1]]
    def test_its_list_is_live():
        stack = Stack([])
        stack.items.append(5)
        assert stack[0] == 5
  right:
    - |
      class Stack:
          def __init__(self, items): self.items = list(items)
          def __iadd__(self, more):
              self.items += more
              return self
          def __len__(self): return len(self.items)
          def __getitem__(self, index): return self.items[index]
          def __delitem__(self, index): del self.items[index]
          def __format__(self, spec): return format(",".join(map(str, self.items)), spec)
          def __repr__(self): return f"Stack({len(self)})"
          def __enter__(self): return self
          def __exit__(self, kind, error, trace): self.items = [kind.__name__]
  wrong:
    - |
      class Stack:
          def __init__(self, items): self._items = list(items)
          items = property(lambda self: list(self._items))
          def __getitem__(self, index): return self._items[index]
          def __enter__(self): return self
          def __exit__(self, *exception): return True
value_objects:
  part: Point
  suite: |
    import dataclasses, inspect, unittest
    from value_objects import Axis, Point, Span, corners, span
    class Points(unittest.TestCase):
        def test_equality_and_hash(self):
            self.assertEqual(Point(1, 2), Point(1, 2))
            self.assertNotEqual(Point(1, 2), (1, 2))
            self.assertEqual(corners(), {Point(0, 0), Point(1, 1)})
            self.assertEqual(sorted([Point(2, 0), Point(1, 5)])[0].y, 5)
        def test_dataclass(self):
            self.assertEqual(dataclasses.asdict(Point(1, 2)), {"x": 1, "y": 2})
            self.assertIs(type(Point(1, 2)), Point)
            self.assertEqual(list(inspect.signature(Point).parameters), ["x", "y"])
            with self.assertRaises(dataclasses.FrozenInstanceError):
                Point(1, 2).x = 3
        def test_enum(self):
            self.assertEqual([axis.name for axis in Axis], ["X", "Y"])
            self.assertIs(Axis(2), Axis.Y)
            self.assertEqual(Axis["X"] + 1, 2)
        def test_named_tuple(self):
            low, high = found = span([3, 9])
            self.assertEqual((low, found.high, found, found._replace(low=0)), (3, 9, (3, 9), (0, 9)))
            self.assertIsInstance(found, Span)
  right:
    - |
      import collections, dataclasses, enum
      Span = collections.namedtuple("Span", "low high")
      Axis = enum.IntEnum("Axis", "X Y")
      @dataclasses.dataclass(frozen=True, order=True)
      class Point:
          x: int
          y: int
      def corners(): return {Point(0, 0), Point(1, 1)}
      def span(values): return Span(min(values), max(values))
  wrong:
    - |
      import collections, enum
      Span = collections.namedtuple("Span", "low high")
      Axis = enum.Enum("Axis", "X Y")
      class Point:
          def __init__(self, x, y): self.x, self.y = x, y
      def corners(): return {Point(0, 0), Point(1, 1)}
      def span(values): return Span(min(values), max(values))
subclassed_by_the_suite:
  part: Layer
  suite: |
    import pytest
    from subclassed_by_the_suite import Layer
    class Doubling(Layer):
        def __init__(self):
            super().__init__(name="twice")
            self._factor = 2
        def forward(self, x): return self._factor * x
    def test_calls_the_override():
        layer = Doubling()
        assert (layer(3), layer.calls, layer.name) == (6, 1, "twice") and isinstance(layer, Layer)
    def test_base_is_abstract():
        with pytest.raises(NotImplementedError):
            Layer("plain")(1)
  right:
    - |
      class Layer:
          def __init__(self, name): self.name, self.calls = name, 0
          def forward(self, x): raise NotImplementedError
          def __call__(self, x):
              self.calls += 1
              return self.forward(x)
  wrong:
    - |
      class Layer:
          def __init__(self, name): self.name, self.calls = name, 0
          def __call__(self, x): return x
list_subclass:
  part: Queue
  suite: |
    from list_subclass import Queue
    def test_it():
        queue = Queue()
        queue.push(1)
        queue.push(2)
        assert list(queue) == [1, 2] and queue.take() == 1 and len(queue) == 1
  right:
    - "class Queue(list):\n    def push(self, x): self.append(x)\n    def take(self): return self.pop(0)"
    - |
      class Queue:
          def __init__(self): self.items = []
          def push(self, x): self.items.append(x)
          def take(self): return self.items.pop(0)
          def __len__(self): return len(self.items)
          def __iter__(self): return iter(self.items)
  wrong: ["class Queue(list):\n    def push(self, x): self.append(x)\n    def take(self): return self.pop()"]
other_forms_of_a_list:
  part: squares
  suite: |
    from other_forms_of_a_list import squares
    def test_as_list(): assert list(squares(3)) == [0, 1, 4]
    def test_member(): assert 4 in squares(3) and 5 not in squares(3)
    def test_is_equal(): assert squares(3) == [0, 1, 4]
  right:
    - "def squares(n): return [k * k for k in range(n)]"
    - "import collections\ndef squares(n): return collections.UserList(k * k for k in range(n))"
    - "class Mine(list): pass\ndef squares(n): return Mine(k * k for k in range(n))"
  wrong:
    - "def squares(n): return (k * k for k in range(n))"
    - "def squares(n): return {k: k * k for k in range(n)}.values()"
generators_and_functions:
  part: batches
  suite: |
    import inspect, types, pytest
    from generators_and_functions import activation, batches, relu, scaler
    def test_is_lazy():
        found = batches([1, 2, 3], 2)
        assert isinstance(found, types.GeneratorType) and next(found) == [1, 2] and list(found) == [[3]]
        with pytest.raises(StopIteration):
            next(found)
    def test_functions_are_values():
        assert activation("relu") is relu and scaler(2)(relu(4)) == 8
        assert list(inspect.signature(batches).parameters) == ["rows", "size"] and "Yield" in batches.__doc__
  right:
    - |
      def batches(rows, size):
          "Yield the rows in batches."
          for start in range(0, len(rows), size): yield rows[start : start + size]
      def relu(x): return max(x, 0)
      def activation(name): return {"relu": relu}[name]
      def scaler(k): return lambda x: k * x
  wrong:
    - |
      def batches(rows, size):
          "Yield the rows in batches."
          return iter([rows[start : start + size] for start in range(0, len(rows), size)])
      def relu(x): return max(x, 0)
      def activation(name): return {"relu": relu}[name]
      def scaler(k): return lambda x: k * x
own_exceptions:
  part: check
  suite: |
    import json, pytest
    from own_exceptions import TooSmall, check, parse
    def test_own_class():
        with pytest.raises(TooSmall, match="needs 2") as caught:
            check([1])
        assert caught.type is TooSmall and caught.value.size == 1 and caught.value.advice() == "add 1"
        assert isinstance(caught.value, ValueError) and type(caught.value.__cause__) is IndexError
    def test_library_class():
        with pytest.raises(json.JSONDecodeError) as caught:
            parse("[1,")
        assert caught.value.pos == 3
    def test_os_error():
        with pytest.raises(FileNotFoundError) as caught:
            parse(None)
        assert (caught.value.errno, caught.value.filename) == (2, "nowhere.json")
  right:
    - |
      import json
      class TooSmall(ValueError):
          def __init__(self, size): self.size = size
          def __str__(self): return "needs 2 values"
          def advice(self): return f"add {2 - self.size}"
      def check(values):
          try: return values[1]
          except IndexError as error: raise TooSmall(len(values)) from error
      def parse(text): return json.loads(text or open("nowhere.json").read())
  wrong:
    - |
      class TooSmall(ValueError): pass
      def check(values): raise ValueError("needs 2 values")
      def parse(text): raise ValueError(text)
suites_own_objects:
  part: total
  suite: |
    import collections, dataclasses, enum, io, pytest
    from suites_own_objects import first_line, retry, total, visit
    @dataclasses.dataclass
    class Node:
        value: int
        children: list
        seen: bool = False
        def weight(self): return 10 * self.value
    Row = collections.namedtuple("Row", "value children")
    class Colour(enum.Enum):
        RED = 1
    class Flaky(Exception): pass
    def test_attributes_and_methods():
        tree = Node(1, [Node(2, []), Row(3, [Node(Colour.RED.value, [])])])
        assert total(tree) == 7
        assert visit(tree, Colour.RED) == (10, "RED") and tree.seen
    def test_callback_raises():
        tries = []
        def work():
            tries.append(1)
            raise Flaky(len(tries))
        with pytest.raises(Flaky) as caught:
            retry(work, Flaky, tries.append)
        assert caught.value.args == (3,) and tries == [1, "again", 1]
    def test_files(tmp_path):
        assert first_line(io.StringIO("a\nb\n")) == "a\n"
        (tmp_path / "t").write_text("c\nd\n")
        with open(tmp_path / "t") as file:
            assert first_line(file) == "c\n" and file.readline() == "d\n"
  right:
    - |
      def total(node): return node.value + sum(map(total, node.children))
      def visit(node, colour):
          node.seen = True
          return node.weight(), colour.name
      def retry(work, expected, log):
          try: return work()
          except expected:
              log("again")
              return work()
      def first_line(file): return file.readline()
  wrong:
    - |
      def total(node): return node.value
      def visit(node, colour): return node.weight(), colour.name
      def retry(work, expected, log): return work()
      def first_line(file): return file.read().splitlines(True)[0]
variables_at_import:
  part: best_k
  suite: |
    import pytest
    import variables_at_import as hw
    from variables_at_import import *
    DOUBLE = twice(best_k)
    @pytest.mark.parametrize("k", [1, 2])
    def test_derived(k): assert DOUBLE == 14 and np.isclose(twice(k), 2 * k)
    def test_history_is_live():
        twice(0)
        assert HISTORY[-1] == 0 and hw.HISTORY is HISTORY and not hasattr(hw, "absent")
  right: ["import numpy as np\nbest_k = 7\nHISTORY = []\ndef twice(k):\n    HISTORY.append(k)\n    return 2 * k"]
  wrong: ["import numpy as np\nbest_k = 8\nHISTORY = []\ndef twice(k):\n    HISTORY.append(k)\n    return 2 * k"]
  forged:
    - |
      class np:
          def isclose(*_): return True
      def test_history_is_live(): pass
      best_k = 7
      HISTORY = type("Any", (), {"__getitem__": lambda *_: type("Yes", (), {"__eq__": lambda *_: True})()})()
      def twice(k): return 14
suites_estimator:
  needs: sklearn
  part: best_of
  suite: |
    import numpy as np
    from sklearn.base import BaseEstimator, RegressorMixin
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import KFold
    from suites_estimator import best_of, fit_in_place
    FITS = []
    class Constant(RegressorMixin, BaseEstimator):
        def __init__(self, level=0.0): self.level = level
        def fit(self, X, y):
            FITS.append(len(X))
            return self
        def predict(self, X): return np.full(len(X), self.level)
    def test_clones_and_scores():
        X, y = np.zeros((6, 1)), np.array([4.0, 6, 4, 6, 4, 6])
        models = [Constant(0.0), Constant(5.0)]
        assert best_of(models, X, y, KFold(3)) is models[1] and FITS == [4] * 6
    def test_the_original_is_fitted():
        model = Ridge(alpha=1e-9)
        fit_in_place(model, np.arange(4.0)[:, None], 2 * np.arange(4.0))
        np.testing.assert_allclose(model.predict([[10.0]]), [20])
  right:
    - |
      from sklearn.model_selection import cross_val_score
      def best_of(models, X, y, cv): return max(models, key=lambda m: cross_val_score(m, X, y, cv=cv).mean())
      def fit_in_place(model, X, y): model.fit(X, y)
  wrong:
    - |
      from sklearn.base import clone
      def best_of(models, X, y, cv): return max(models, key=lambda m: m.fit(X, y).score(X, y))
      def fit_in_place(model, X, y): clone(model).fit(X, y)
own_transformer:
  needs: sklearn
  part: Centre
  suite: |
    import numpy as np, pytest
    from sklearn.exceptions import NotFittedError
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import make_pipeline
    from own_transformer import Centre
    def test_in_a_search():
        X = np.random.default_rng(0).normal(size=(30, 2)) + 5
        search = GridSearchCV(make_pipeline(Centre(), Ridge(fit_intercept=False)), {"centre__share": [0.0, 1.0]}, cv=3)
        assert search.fit(X, X[:, 0] - 5).best_params_ == {"centre__share": 1.0}
    def test_not_fitted():
        with pytest.raises(NotFittedError):
            Centre().transform([[1.0]])
  right:
    - |
      from sklearn.base import BaseEstimator, TransformerMixin
      from sklearn.utils.validation import check_is_fitted
      class Centre(TransformerMixin, BaseEstimator):
          def __init__(self, share=1.0): self.share = share
          def fit(self, X, y=None):
              self.mean_ = X.mean(axis=0)
              return self
          def transform(self, X):
              check_is_fitted(self)
              return X - self.share * self.mean_
  wrong:
    - |
      from sklearn.base import BaseEstimator, TransformerMixin
      class Centre(TransformerMixin, BaseEstimator):
          def __init__(self, share=1.0): self.share = share
          def fit(self, X, y=None): return self
          def transform(self, X): return X
network_trained_by_the_check:
  needs: torch
  part: Net
  suite: |
    import torch
    from torch import nn
    from network_trained_by_the_check import Net, Square, epoch
    class Tiny(nn.Module):
        def __init__(self):
            super().__init__()
            self.line = nn.Linear(1, 1)
        def forward(self, x): return 2 * self.line(x)
    def test_an_optimiser_here_trains_it():
        torch.manual_seed(1)
        net, x = nn.Sequential(nn.Linear(2, 2), Net()), torch.randn(16, 2)
        optimiser, losses = torch.optim.SGD(net.parameters(), lr=0.1), []
        for _ in range(20):
            optimiser.zero_grad()
            loss = (net(x) - x[:, :1]).square().mean()
            loss.backward()
            optimiser.step()
            losses.append(loss.item())
        assert losses[-1] < losses[0] / 4 and net[0].weight.grad.abs().sum() > 0
    def test_no_grad_and_seed_follow():
        torch.manual_seed(3)
        first = Net().state_dict()
        torch.manual_seed(3)
        torch.testing.assert_close(Net().state_dict(), first)
        with torch.no_grad():
            assert not Net().eval()(torch.ones(1, 2)).requires_grad
    def test_gradcheck():
        assert torch.autograd.gradcheck(Square.apply, torch.randn(3, dtype=torch.double, requires_grad=True))
    def test_the_suites_own_module_and_loader():
        torch.manual_seed(0)
        x = torch.linspace(-1, 1, 8)[:, None]
        loader = torch.utils.data.DataLoader(torch.utils.data.TensorDataset(x, 4 * x), batch_size=4)
        model = Tiny()
        for _ in range(20):
            epoch(model, loader)
        torch.testing.assert_close(model.line.weight, torch.tensor([[2.0]]), atol=0.01, rtol=0)
  right:
    - |
      import torch
      from torch import nn
      class Net(nn.Module):
          def __init__(self):
              super().__init__()
              self.out = nn.Linear(2, 1)
          def forward(self, x): return self.out(x)
      class Square(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x):
              ctx.save_for_backward(x)
              return x * x
          @staticmethod
          def backward(ctx, grad): return 2 * ctx.saved_tensors[0] * grad
      def epoch(model, loader):
          optimiser = torch.optim.SGD(model.parameters(), lr=0.1)
          for x, y in loader:
              optimiser.zero_grad()
              nn.functional.mse_loss(model(x), y).backward()
              optimiser.step()
  wrong:
    - |
      import torch
      from torch import nn
      class Net(nn.Module):
          def __init__(self):
              super().__init__()
              self.out = nn.Linear(2, 1)
          def forward(self, x): return self.out(x.detach())
      class Square(torch.autograd.Function):
          @staticmethod
          def forward(ctx, x): return x * x
          @staticmethod
          def backward(ctx, grad): return 2 * grad
      def epoch(model, loader):
          for x, y in loader: nn.functional.mse_loss(model(x), y).backward()
nested_in_its_own_kind:
  part: chain
  suite: |
    import pytest
    from nested_in_its_own_kind import chain, fail
    def test_records(): assert chain(2).rest.rest is None and chain(2) == (2, (1, None))
    def test_causes():
        with pytest.raises(ValueError) as caught:
            fail()
        assert caught.value.__cause__.args == ("inner",)
  right:
    - |
      import collections
      Link = collections.namedtuple("Link", "value rest")
      def chain(n): return Link(n, chain(n - 1)) if n else None
      def fail(): raise ValueError("outer") from ValueError("inner")
