PYTHON ?= python3
BIN := .venv/bin
DENO := DENO_NO_UPDATE_CHECK=1 $(BIN)/deno

# Without cached bytecode, each of the tests' many processes would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run demo test lint pytest bench odds faults screenshot

run: .venv/demo.installed
	$(BIN)/warbot --or-demo

demo: .venv/demo.installed
	$(BIN)/warbot demo

test: .venv/dev.installed
	@$(MAKE) --no-print-directory -j 2 lint pytest

lint: .venv/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(DENO) lint bot/demo/static
	$(DENO) fmt --check --line-width 120 bot/demo/static/*.js bot/demo/static/*.css

pytest: .venv/dev.installed
	$(BIN)/pytest -n 4 --dist worksteal -ra

bench: .venv/dev.installed
	$(BIN)/python -m bench.parts
	$(BIN)/python -m bench.speed
	$(BIN)/python -m bench.memory
	$(BIN)/python -m bench.records
	$(BIN)/python -m bench.removal
	$(BIN)/python -m bench.letters
	$(BIN)/python -m bench.daily
	$(BIN)/python -m bench.neighbours
	$(BIN)/python -m bench.stalling
	$(BIN)/python -m bench.tactics

odds: .venv/dev.installed
	$(BIN)/python -m bench.odds

faults: .venv/dev.installed
	$(BIN)/python -m bench.faults
	WARBOT_LONG_TESTS=1 $(BIN)/pytest -n 2 $(shell grep -rl --include='test_*.py' tests.effort tests)

screenshot: .venv/screenshot.installed
	$(BIN)/python docs/screenshot.py

.venv/%.installed: pyproject.toml requirements.txt constraints.txt | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt --editable ".[$*]"
	@touch $@

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "warbot needs Python 3.11 or later. Try: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
