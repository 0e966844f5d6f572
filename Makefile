PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
export MLFLOW_DISABLE_TELEMETRY := true

.PHONY: install demo test test-slow lint bench

install: .venv/installed

.venv/installed: pyproject.toml .python-version
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install --quiet --editable ".[dev]"
	touch $@

demo: install
	$(BIN)/pathcoder demo

# One kernel thread for each of the test processes, which already fill the cores.
test: install
	NUMBA_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile -m "not slow"

# These often wait for a server, so one more process than there are cores keeps those busy.
test-slow: install
	NUMBA_NUM_THREADS=1 $(BIN)/pytest -n 3 --dist worksteal -m slow

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: install
	$(BIN)/python -m benchmarks.speed
