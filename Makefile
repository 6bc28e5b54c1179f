PYTHON ?= python3
BIN := .venv/bin
# The pins also hold for what builds the package. Older versions of pip read the first variable for that.
INSTALL := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: serve build check test test-browsers lint wheels words bench clean

serve: .venv/.base  ## Show the site, and rebuild it after each edit
	$(BIN)/rulebinder serve

build: .venv/.base  ## Write the packages, the JSON and the site to build/
	$(BIN)/rulebinder build

check: .venv/.base  ## Find every problem in the rules
	$(BIN)/rulebinder check

test: .venv/.test node_modules/.installed
	$(BIN)/pytest -n auto --dist loadfile

test-browsers: .venv/.test node_modules/.installed  ## Most runs in Chromium, and the journeys in WebKit and Firefox
	$(BIN)/pytest -n auto --dist loadfile -m slow_browser

lint: .venv/.test .venv/.lint node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npx --no-install prettier --check --log-level warn "**/*.{js,ts,css}"
	npx --no-install eslint .
	npx --no-install tsc

wheels: .venv/.lint  ## Check that each Python and system can install it with no compiler
	$(BIN)/python .ci/check_wheels.py

words: .venv/.base  ## After a change to the site's own words, bring their translations up to date
	$(BIN)/pybabel --quiet extract -F pyproject.toml --no-location --omit-header --sort-output -w 120 -o .venv/words.pot generator/rulebinder
	for po in generator/rulebinder/locales/*.po; do \
		$(BIN)/pybabel --quiet update -i .venv/words.pot -o $$po -l $$(basename $$po .po) -w 120 --ignore-obsolete --ignore-pot-creation-date; \
	done

bench: .venv/.bench
	$(BIN)/python -m benchmarks

clean:
	rm -rf .venv node_modules build

# Not bin/python, which Debian leaves behind when python3-venv is missing.
$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Rulebinder needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.base: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[$*]"
	@touch $@ .venv/.base

# Without Node.js, the tests that need it skip and say so.
node_modules/.installed: package.json
	@if command -v npm >/dev/null; then npm install --silent --no-package-lock --no-audit --no-fund && touch $@; fi
