PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# Changelogs and labelled questions for `make bench`: see docs/figures.md.
DATA ?= ../shared/data/histories

.PHONY: run test test-slow lint bench

run: $(VENV)/run.ready
	@if [ -n "$$SLACK_BOT_TOKEN$$SLACK_APP_TOKEN" ]; then exec $(BIN)/relbot serve; else exec $(BIN)/relbot chat; fi

test: $(VENV)/dev.ready
	$(BIN)/python -m pytest -n auto -m "not slow"

test-slow: $(VENV)/dev.ready
	$(BIN)/python -m pytest -n auto -m slow

lint: $(VENV)/dev.ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

bench: $(VENV)/dev.ready
	$(BIN)/python -m tests.bench.speed $(DATA)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("relbot needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	@$(PYTHON) -m venv $(VENV) || { rm -f $(BIN)/python; exit 1; }

# The pins are tested on Python 3.11. Where they have no build, take what pyproject.toml allows; and where
# the semantic extra has none, search by words.
$(VENV)/run.ready: pyproject.toml requirements.txt | $(BIN)/python
	@echo "Installing relbot into $(VENV)..."
	@$(BIN)/python -m pip install -q -r requirements.txt \
		|| $(BIN)/python -m pip install -q -e '.[semantic]' \
		|| $(BIN)/python -m pip install -q -e .
	@touch $@

$(VENV)/dev.ready: $(VENV)/run.ready requirements-dev.txt
	$(BIN)/python -m pip install -q -r requirements-dev.txt
	@touch $@
