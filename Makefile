PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test quick lint

demo: .venv/.installed
	$(BIN)/grade --course . run examples/class --assignment hw1

test: .venv/.developing
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile

quick: .venv/.developing
	$(BIN)/python -m pytest --numprocesses auto --dist loadfile -m "not slow" --ignore tests/e2e --ignore tests/content --ignore tests/released

lint: .venv/.developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict grader
	$(BIN)/lint-imports

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/.developing: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	@touch $@ .venv/.installed
