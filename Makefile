# `make demo` and `make test` need only Python 3.11+, make and a C compiler.
PYTHON ?= python3
BIN := .venv/bin
SOURCES := $(shell find src -name '*.pyx' -o -name '*.pxd' -o -name '*.pxi')
BUILD_FILES := pyproject.toml setup.py $(SOURCES)

.PHONY: demo test bundle chromium lint sanitize wheel-test other-pythons other-platforms benchmark

demo: .venv/installed
	$(BIN)/letterloom box solve AIE-RTK-MUL-BOH
	$(BIN)/letterloom square find --top 1

# Without Chromium or axe-core the run goes on, and ends by saying which tests it skipped.
test: .venv/installed-dev chromium
	-$(if $(shell command -v npm),$(MAKE) --silent node_modules)
	$(BIN)/pytest -q -n auto --dist loadfile --no-loadscope-reorder

# After any change to the scripts or styles in browser/assets. `make lint` checks that it was done.
bundle: node_modules
	npm run --silent bundle

chromium: .venv/installed-dev
	-tools/get_chromium.sh $(BIN)/python

lint: .venv/installed-dev node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PATH="$(abspath $(BIN)):$$PATH" cython-lint $(SOURCES)
	$(BIN)/lint-imports
	npm run --silent lint

sanitize: .venv/installed-dev
	tools/sanitize.sh $(BIN)/python

wheel-test: .venv/installed-dev
	tools/try_wheel.sh $(BIN)/python lowest

# These two need micromamba too, for conda-forge's Pythons and its actionlint.
other-pythons: build/newest build/free-threaded
	tools/try_wheel.sh build/newest/bin/python
	tools/try_wheel.sh build/free-threaded/bin/python

other-platforms: .venv/installed-dev build/actionlint
	$(BIN)/pip install --quiet cibuildwheel ziglang
	PATH="$(abspath build/actionlint/bin):$$PATH" actionlint .github/workflows/*.yml docs/*.yml
	$(BIN)/cibuildwheel --print-build-identifiers --platform windows >/dev/null
	tools/cross_compile.sh $(BIN)/python

benchmark: .venv/installed-dev
	$(BIN)/python benchmarks/run.py $(OPTIONS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: $(BUILD_FILES) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: $(BUILD_FILES) | $(BIN)/python
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

build/newest: PACKAGES = python=3.15
build/free-threaded: PACKAGES = python-freethreading=3.14
build/actionlint: PACKAGES = actionlint shellcheck
build/newest build/free-threaded build/actionlint:
	micromamba create --quiet --yes --channel conda-forge --prefix $(abspath $@) $(PACKAGES)

node_modules: package.json package-lock.json
	npm ci --no-audit --no-fund
	touch $@
