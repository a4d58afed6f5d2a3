# make run [HOST=0.0.0.0] [PORT=8000]   install, then serve
# make test                             install, lint, check types, run the tests
# make wheel                            build dist/*.whl, which installs without Node.js
# make slow                             run the long tests that `make test` leaves out
# make other-browsers                   play a game in Firefox and one in WebKit

# Without bytecode, every server and worker would compile the sources again as it starts.
unexport PYTHONDONTWRITEBYTECODE

PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt
NODE_MODULES := web/node_modules/.package-lock.json
CLIENT := src/casenight/server/client/index.html
CLIENT_SOURCES := $(shell find web -type f -not -path 'web/node_modules/*' -not -path 'web/src/generated/*')

# HOST and PORT count only on make's command line: conda and some shells set them for other ends.
given = $(if $(filter command line,$(origin $1)),$($1))

.PHONY: run test slow other-browsers suites lint types browser format wheel

run: $(CLIENT) .venv/.run
	@exec $(BIN)/casenight serve $(addprefix --host=,$(call given,HOST)) $(addprefix --port=,$(call given,PORT))

# Two jobs, since installing and linting each keep only one core busy.
test:
	@$(MAKE) --no-print-directory -j2 lint suites

suites: $(CLIENT) types browser
	npm --prefix web test
	$(BIN)/pytest -n auto --dist worksteal

slow: $(CLIENT) browser
	$(BIN)/pytest -m slow -n auto --dist worksteal

other-browsers: $(CLIENT) .venv/.dev
	$(BIN)/pytest -m other_browsers tests/other_browsers

lint: $(CLIENT) types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	npm --prefix web run lint
	npm --prefix web run check

format: .venv/.dev
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .
	cd web && npx biome check --write .

# The client's types, from the server's schema.
types: .venv/.dev $(NODE_MODULES)
	$(BIN)/python scripts/schema.py | node web/scripts/types.mjs

browser: .venv/.dev
	@test -n "$$CASENIGHT_BROWSER" || command -v chromium-headless-shell || command -v chromium \
		|| command -v chromium-browser || command -v google-chrome \
		|| $(BIN)/playwright install chromium \
		|| { echo "The browser tests need Chromium: install it (on Debian, 'apt-get install chromium')," \
			"or set CASENIGHT_BROWSER to the path of a Chrome."; exit 1; }

wheel: | $(BIN)/python
	$(BIN)/python -m pip wheel --quiet --disable-pip-version-check --no-deps --wheel-dir dist .

$(NODE_MODULES): web/package-lock.json
	@command -v npm >/dev/null || { echo "Building Casenight needs Node.js 22.12 or later (or 20.19), with npm."; exit 1; }
	node web/scripts/install.mjs --always

$(CLIENT): $(NODE_MODULES) $(CLIENT_SOURCES)
	@node web/scripts/install.mjs
	npm --prefix web run build

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info < (3, 11) and sys.exit("Casenight needs Python 3.11 or later: make PYTHON=python3.12 …")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python $(CLIENT)
	$(PIP) -e .
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python $(CLIENT)
	$(PIP) --no-compile -e '.[cluster,rl,dev]'
	@touch $@ .venv/.run
