"""A stray indented line costs only itself. A line that may belong to the function still breaks it."""

import pytest

from grader.pysource import statements


@pytest.mark.parametrize(
    "source",
    [
        "def f(x):\n    return x\n  print(f(1))",
        "def f(x):\n    return x\n\n        print(f(1))\n",
        "def f(x):\n    x.sort()\n\n print(f([1]))",
        "def f(x):\n    return x\n    That is my answer.",
        "class f:\n    def g(self):\n        return 1\n  print(f().g())",
    ],
)
def test_the_definition_survives(source):
    definition, stray = statements.statements(source)
    assert (definition.name, stray.name) == ("f", None)


@pytest.mark.parametrize(
    "source",
    [
        "def f(x):\n    y = x\n  return y",
        "def f(x):\n    y = x\n\n   y += 1\n    return y",
        "def f(x):\n    x.sort()\n      x.pop()",
        "def f(x):\n    raise NotImplementedError\n  return x",
        "class f:\n    def g(self):\n        return 1\n  def h(self):\n        return 2",
    ],
)
def test_half_a_definition_is_not_taken_for_a_whole(source):
    (broken,) = statements.statements(source)
    assert isinstance(broken, statements.Broken) and broken.name == "f"
