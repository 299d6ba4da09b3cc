# `make book` and `make test` set up all that they need, in .venv.
PYTHON ?= python3
CONFIG ?= configs/starter.yaml
BIN := .venv/bin

.PHONY: book quick test lint bench pictures pango

book: .venv/.core pango
	$(BIN)/mazebook build $(CONFIG)

quick: .venv/.test pango
	$(BIN)/pytest -n auto -q -m 'not slow' tests/core tests/maze tests/config

test: .venv/.test pango
	$(BIN)/pytest -n auto -q

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench pango
	$(BIN)/python -m benchmarks

pictures: .venv/.test pango
	$(BIN)/python docs/pictures/make.py
	$(BIN)/python docs/pictures/studio.py

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "mazebook needs Python 3.11 or later: make PYTHON=python3.13")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.core: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@ .venv/.core

# Pango is the one thing that pip cannot bring. Where this cannot install it, the build says how to.
pango: | .venv/.core
	@$(BIN)/python -c 'from mazebook.output.pdf.weasy import library; library()' >/dev/null 2>&1 || .ci/install-pango || true
