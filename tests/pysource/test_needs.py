"""Which top-level statements an answer needs. In each sample they are marked with `#!`."""

from textwrap import dedent

import pytest

from grader.pysource import statements
from grader.pysource.needs import Needs

SAMPLES = {
    "a method changes its object": """
        answer = Model() #!
        answer.fit(1) #!
        print(answer)
        other = Model()
        other.fit(2)
        """,
    "an optimiser changes its model": """
        import torch #!
        torch.manual_seed(0) #!
        answer = Net() #!
        optimiser = torch.optim.SGD(answer.parameters()) #!
        for i in range(9): optimiser.step() #!
        for i in range(10**9): pass
        """,
    "a function changes a global": """
        answer = [] #!
        def train(): answer.append(1) #!
        def main(): train() #!
        main() #!
        """,
    "only what comes before counts": """
        scores = search() #!
        answer = max(scores) + 1 #!
        while True: scores.append(1)
        """,
    "a function reads its globals late": """
        def answer(x): return x * TABLE[0] #!
        TABLE = {} #!
        TABLE[0] = 2 #!
        """,
    "trying a function out is not needed": """
        RATE = 0.1 #!
        def answer(x, rate=None): return x * RATE #!
        while True: answer(1, RATE)
        answer = answer(2)
        """,
    "a file carries a value": """
        import numpy as np #!
        weights = slow() #!
        np.save("w.npy", weights) #!
        answer = np.load("w.npy") #!
        """,
    "a star may give any name": """
        from tools import * #!
        def answer(): return helper() #!
        """,
}


@pytest.mark.parametrize("sample", SAMPLES)
def test_needed_lines(sample):
    source = dedent(SAMPLES[sample])
    marked = {number for number, line in enumerate(source.split("\n"), 1) if line.endswith("#!")}
    assert {each.lineno for each in Needs(statements.sound(source)).of(["answer"])} == marked
