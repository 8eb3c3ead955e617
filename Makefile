PYTHON ?= python3
PORT ?= 8000
QUICK ?= 1
BIN := .venv/bin
PINNED := -c requirements.lock
PYTEST := $(BIN)/pytest -q
SCRIPTS := "{static,tests}/**/*.{js,css}" eslint.config.js
APT_INSTALL := [ "$$(id -u)" = 0 ] && apt-get update -qq \
	&& DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends

# The tests start Python dozens of times, and each start would compile Django and numba afresh.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-all tools compile lint lint-python lint-scripts format test-python test-scripts test-browser \
	test-package test-install test-services stress bench pins browser services first-queue second-queue

run: .venv/installed
	$(BIN)/python manage.py serve --port $(PORT)

# Each of the two queues ends with tests that fill both cores, and begins with those that mostly wait.
test: .venv/installed-dev
	$(MAKE) -j3 compile lint-python tools
	SANDTABLE_TEST_QUICK=$(QUICK) $(MAKE) -j2 first-queue second-queue

test-all:
	$(MAKE) test QUICK= ALSO=test-services

first-queue:
	$(MAKE) -j1 $(ALSO) test-python

second-queue:
	$(MAKE) -j1 test-package test-browser

# In turn, since each may want apt.
tools:
	$(MAKE) -j1 lint-scripts test-scripts browser $(if $(filter test-services,$(ALSO)),services)

# Once, with bounds checks on as in the tests, so that no test waits for it.
compile: .venv/installed-dev
	NUMBA_BOUNDSCHECK=1 $(BIN)/python -m battles.games.warmup

lint: lint-python lint-scripts

lint-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

lint-scripts: node_modules/.installed
	node_modules/.bin/eslint .
	node_modules/.bin/prettier --log-level warn --check $(SCRIPTS)

format: .venv/installed-dev node_modules/.installed
	$(BIN)/ruff format .
	node_modules/.bin/prettier --log-level warn --write $(SCRIPTS)

# Node.js runs the scripts that tests/scripts/test_parity.py compares with the server.
test-python: .venv/installed-dev node_modules/.installed
	$(PYTEST) -n 2 --dist worksteal $(addprefix --ignore tests/,browser services)

test-scripts: node_modules/.installed
	npm test --silent

# Each process has a server of its own, and a file's tests may build on one another.
test-browser: browser
	$(PYTEST) -n 2 --dist loadfile tests/browser

test-package: .venv/installed-dev
	$(PYTEST) tests/install -m "not matrix"

test-install: compile
	$(PYTEST) tests/install --durations 10

test-services: services .venv/installed-dev
	PATH="$$PATH:$(CURDIR)/.venv/services/bin" $(BIN)/python -m tests.services

stress: services .venv/installed-dev
	PATH="$$PATH:$(CURDIR)/.venv/services/bin" $(BIN)/python -m tests.stress $(ONLY)

bench: .venv/installed-dev
	$(BIN)/python -m tests.benchmarks $(ONLY)

# Moves every pin to its newest release. `make pins UPGRADE=` only follows the requirements.
UPGRADE ?= --upgrade
pins: | .venv/bin/uv
	$(BIN)/uv pip compile -q --universal --python-version 3.11 --no-annotate $(UPGRADE) \
		--custom-compile-command "make pins" requirements-dev.txt -o requirements.lock

# The Chromium on PATH, else Debian's where we may install it, else Playwright's own.
browser: .venv/installed-dev
	@command -v chromium || command -v chromium-browser \
	|| { $(APT_INSTALL) chromium chromium-headless-shell fonts-dejavu-core; } \
	|| { $(APT_INSTALL) chromium fonts-dejavu-core; } \
	|| $(BIN)/playwright install chromium

# Those that are there already, else Debian's where we may install them, else conda-forge's.
services: | .venv/pyvenv.cfg
	@PATH="$$PATH:$(CURDIR)/.venv/services/bin:/usr/sbin"; missing=; \
	command -v initdb || ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null || missing=postgresql; \
	for name in redis-server nginx; do command -v $$name || missing="$$missing $$name"; done; \
	[ -z "$$missing" ] \
	|| { command -v apt-get && $(APT_INSTALL) $$missing; } \
	|| { command -v micromamba && micromamba create -qy -p "$(CURDIR)/.venv/services" \
		--override-channels -c conda-forge postgresql redis-server nginx; } \
	|| { echo "Missing:" $$missing". Install that with your package manager, or install" \
		"micromamba, and run this again."; exit 1; }

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/installed: requirements.txt requirements.lock | .venv/pyvenv.cfg
	$(BIN)/pip install -q $(PINNED) -r requirements.txt
	touch $@

.venv/bin/uv: | .venv/pyvenv.cfg
	$(BIN)/pip install -q $(PINNED) uv

# uv is much the faster, but only pip reads pip's settings, such as a private index.
.venv/installed-dev: requirements.txt requirements-dev.txt requirements.lock | .venv/bin/uv
	$(BIN)/uv pip install -q --python $(BIN)/python $(PINNED) -r requirements-dev.txt \
	|| $(BIN)/pip install -q $(PINNED) -r requirements-dev.txt
	touch $@ .venv/installed

node_modules/.installed: package.json
	@command -v npm || { $(APT_INSTALL) nodejs npm; } \
	|| { echo "Checking the JavaScript needs Node.js 18 or later, with npm."; exit 1; }
	npm install --silent --no-package-lock --no-audit --no-fund
	touch $@
