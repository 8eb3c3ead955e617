PYTHON ?= python3
PORT ?= 8000
BIN := .venv/bin
APT_INSTALL := [ "$$(id -u)" = 0 ] && apt-get update -qq \
	&& DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends

.PHONY: run test lint test-python test-browser browser bench

run: .venv/installed
	$(BIN)/python manage.py serve --port $(PORT)

# The rules are compiled once, with bounds checks on, and then both suites run side by side.
test: lint browser
	NUMBA_BOUNDSCHECK=1 $(BIN)/python -m battles.warmup
	$(MAKE) -j2 test-python test-browser

lint: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	node_modules/.bin/eslint .

test-python: .venv/installed-dev
	$(BIN)/pytest -q --ignore tests/browser

test-browser: browser
	$(BIN)/pytest -q tests/browser

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ONLY)

# The Chromium on PATH, else Debian's where we may install it, else Playwright's own.
browser: .venv/installed-dev
	@command -v chromium || command -v chromium-browser \
	|| { $(APT_INSTALL) chromium fonts-dejavu-core; } \
	|| $(BIN)/playwright install chromium

.venv/installed: requirements.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -r requirements.txt
	touch $@

.venv/installed-dev: requirements-dev.txt .venv/installed
	$(BIN)/pip install -q -r requirements-dev.txt
	touch $@

node_modules/.installed: package.json
	@command -v npm || { $(APT_INSTALL) nodejs npm; } \
	|| { echo "Linting the JavaScript needs Node.js 18 or later, with npm."; exit 1; }
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@
