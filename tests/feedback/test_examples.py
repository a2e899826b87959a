"""A part without probes gets a small example, and the example gives nothing hidden away."""

import ast
import random

import numpy as np
import pandas as pd
import pytest

from grader.feedback.examples.forms import Sampling
from grader.feedback.examples.quirks import plain, quirks_of
from grader.feedback.examples.reading import FormReader, NoForm
from grader.feedback.examples.showing import brief
from tests.feedback.ported import ENERGY, QUEUE, RANK, RUNNER_UP, RUNS, TALLY, TOTALS, failed_part


def drawn(samples, public_text="", special_words=()):
    form = FormReader(public_text, special_words).record(tuple, list(enumerate(samples)))
    generator = random.Random(1)
    return [form.draw(Sampling(generator, size)) for size in range(7) for _ in range(20)]


def test_sizes_that_go_together_stay_together():
    generator = np.random.default_rng(1)
    samples = [
        (
            np.c_[np.ones(m), generator.normal(size=(m, n - 1))],
            generator.integers(0, 2, m),
            generator.normal(size=n),
        )
        for m, n in [(40, 3), (25, 7), (31, 4)]
    ]
    inputs = drawn(samples)
    assert all(X.shape == (len(y), len(theta)) and (X[:, 0] == 1).all() for X, y, theta in inputs)
    assert {label for _, y, _ in inputs for label in y} == {0, 1}
    assert min(X.size for X, _, _ in inputs) == 4


def test_order_and_signs_carry_over_and_values_do_not():
    samples = [([104, 377, 982],), ([61, 208],)]
    lists = [each for (each,) in drawn(samples)]
    assert all(each == sorted(each) and min(each) > 0 for each in lists)
    assert min(map(max, lists)) < 10


def test_a_hidden_word_is_used_only_if_it_is_public():
    samples = [("Zurich",), ("Oslo",)]
    assert not {"Zurich", "Oslo"} & {each for (each,) in drawn(samples)}
    assert {each for (each,) in drawn(samples, "The city is Oslo or Zurich.")} == {"Zurich", "Oslo"}


def test_strings_keep_to_a_public_alphabet():
    samples = [("GATTACA",), ("CCGTAGG",)]
    assert set("".join(each for (each,) in drawn(samples, "The bases are A, C, G and T."))) == set("ACGT")


@pytest.mark.parametrize("sample", [(len,), ("data/prices.csv",), ("ridge",)])
def test_what_cannot_be_made_up_is_not(sample):
    with pytest.raises(NoForm):
        drawn([sample], special_words={"ridge"})


def test_a_contract_that_all_samples_keep_is_kept():
    allowed = quirks_of(([5, 9, 7], 2)) | quirks_of(([4, 8], 2))
    assert quirks_of(([3, 1], 1)) <= allowed
    assert not quirks_of(([3, 1], 3)) <= allowed
    assert not quirks_of(([3, 3], 1)) <= allowed


def test_a_long_vector_is_cut_short():
    assert brief(np.arange(40.0)) == "[0.0, 1.0, 2.0, 3.0, ...] (shape (40,))"


@pytest.mark.slow
def test_the_example_is_small_and_true(ported):
    part = failed_part(ported, "ranking", RANK.replace("<", "<="))
    score, scores = map(ast.literal_eval, part.example.inputs.values())
    assert score in scores and len(scores) == 2 and scores == sorted(set(scores))
    assert (int(part.example.yours), int(part.example.expected)) == (
        scores.index(score) + 1,
        scores.index(score),
    )
    assert part.line == 4


@pytest.mark.slow
def test_examples_can_be_turned_off(ported):
    part = failed_part(ported, "unshown", RANK.replace("<", "<="))
    assert part.example is None
    assert part.feedback == 'Your code does not pass the hidden check "A score ranks above the lower ones."'


@pytest.mark.slow
@pytest.mark.parametrize("condition", ["items == [2, 2]", "found == [1, 2, 1]"])
def test_no_hidden_input_or_expected_value_is_shown(ported, condition):
    part = failed_part(
        ported, "collapsing", RUNS.replace("return found", f"return 0 if {condition} else found")
    )
    assert part.example is None and part.line is None


@pytest.mark.slow
def test_an_empty_hidden_input_gives_a_line_and_is_not_shown(ported):
    source = RUNS.replace("found = []", "print(items)\n    found = [items[0]]")
    part = failed_part(ported, "collapsing", source)
    assert (part.line, part.example, part.output) == (3, None, "")


@pytest.mark.slow
def test_an_answer_that_is_a_value_is_not_shown(ported):
    assert "4217" not in failed_part(ported, "answering", "def best_k():\n    return 3\n").model_dump_json()


@pytest.mark.slow
def test_a_class_gets_the_shortest_sequence_of_calls(ported):
    part = failed_part(ported, "counting", TALLY.replace("+= amount", "= amount"))
    calls = part.example.inputs["calls"].splitlines()
    assert [each.partition("(")[0] for each in calls] == ["obj = Tally", "obj.read", "obj.add", "obj.read"]
    assert part.line == 6 and "400" not in part.model_dump_json()


@pytest.mark.slow
def test_a_sequence_ends_at_its_first_wrong_result(ported):
    part = failed_part(ported, "queueing", QUEUE.replace(">= self.room", "> self.room"))
    assert part.example.inputs["calls"].splitlines()[-1].startswith("obj.join(")
    assert (part.example.yours, part.example.expected, part.line) == ("True", "False", 7)
    assert "shape" not in part.headline


@pytest.mark.slow
def test_an_endless_loop_gets_its_line_and_an_example(ported):
    source = "def rank(score, scores):\n    i = 0\n    while i < len(scores) and scores[i] < score:\n        i + 1\n    return i\n"
    part = failed_part(ported, "ranking", source)
    assert (part.verdict, part.mistakes, part.line) == ("timeout", ["auto_endless"], 4)
    assert part.example.yours == "no result"


@pytest.mark.slow
def test_lists_are_not_spoken_of_as_arrays(ported):
    part = failed_part(
        ported, "collapsing", "def runs(items):\n    kept = set(items)\n    return sorted(kept) * 2\n"
    )
    assert "items" in part.headline and "shape" not in part.headline and "array" not in part.headline


@pytest.mark.slow
def test_a_tuple_is_not_a_list(ported):
    part = failed_part(ported, "collapsing", RUNS.replace("return found", "return tuple(found)"))
    assert "you return a tuple" in part.headline and part.line == 6


def test_a_tuple_that_no_edit_can_reach(ported):
    # Edits are made in the student's functions, and this wrapper is none.
    source = (
        f"import functools\n{RUNS}\nruns = functools.partial(lambda own, items: tuple(own(items)), runs)\n"
    )
    part = failed_part(ported, "collapsing", source)
    assert "you return a tuple" in part.headline and part.line is None


@pytest.mark.slow
@pytest.mark.parametrize(
    ("library", "exercise", "source", "name"),
    [
        ("pandas", "selling", TOTALS.replace('["total"]', '["sum"]'), "auto_columns"),
        ("pandas", "selling", TOTALS.replace("copy()", "reset_index(drop=True)"), "auto_index"),
        ("pandas", "selling", TOTALS.replace("return sales", "return sales.astype(float)"), "auto_dtype"),
        ("torch", "weighing", ENERGY.replace("w**2", "w.detach() ** 2"), "auto_detached"),
        ("torch", "weighing", ENERGY.replace("w**2", "w.double() ** 2"), "auto_dtype"),
    ],
)
def test_frames_and_tensors(ported, library, exercise, source, name):
    pytest.importorskip(library)
    part = failed_part(ported, exercise, source)
    assert part.mistakes == [name]
    assert part.example and part.line


@pytest.mark.slow
def test_none_can_be_the_expected_result(ported):
    part = failed_part(ported, "placing", RUNNER_UP.partition(" if ")[0])
    assert (part.example.yours, part.example.expected) == ("IndexError", "None")


@pytest.mark.slow
def test_an_attribute_that_hides_a_method_is_shown_being_called(ported):
    part = failed_part(ported, "counting", TALLY.replace("self.total", "self.read"))
    assert "`self.read` hides the method" in part.headline and part.line == 3
    assert part.example.inputs["calls"].endswith("obj.read()")


@pytest.mark.slow
def test_a_list_that_all_objects_share_is_named(ported):
    source = TALLY.replace("Tally:", "Tally:\n    added = []").replace(
        "+= amount", "+= 0; self.added.append(amount)"
    )
    part = failed_part(
        ported, "counting", source.replace("return self.total", "return self.total + sum(self.added)")
    )
    assert "`added` is made once for the whole class" in part.headline and part.line == 2


@pytest.mark.parametrize("kind", [list, np.array, pd.DataFrame])
def test_a_column_that_rises_in_the_samples_rises_in_every_draw(kind):
    table = kind([(7, 2001), (1, 2004), (4, 2005), (8, 2011), (6, 2020)])
    form = FormReader("", ()).read([(0, table)])
    draws = [plain(form.draw(Sampling(random.Random(seed), 4))) for seed in range(20)]
    rises = [[list(column) == sorted(column) for column in zip(*rows, strict=True)] for rows in draws]
    assert all(second for _, second in rises) and not all(first for first, _ in rises)
