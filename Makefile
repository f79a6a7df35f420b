PYTHON ?= python3
# The release that the tests and the published figures use. `make ask TORCH=torch` takes any.
TORCH ?= torch==2.13.0
BIN := .venv/bin

.PHONY: ask test lint bench

ask: .venv/.installed
	$(BIN)/ektvqa ask examples/phone.jpg "what brand is this phone?"

test: .venv/.installed-dev
	$(BIN)/python -m pytest

lint: .venv/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: .venv/.installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: setup.cfg | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check "$(TORCH)" --editable .
	touch $@

.venv/.installed-dev: setup.cfg | $(BIN)/pip
	$(BIN)/python -m pip install --disable-pip-version-check "$(TORCH)" --editable ".[dev,demo,fasttext,recipe]"
	touch .venv/.installed $@
