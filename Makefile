PYTHON ?= python3
BIN = .venv/bin

.PHONY: run app editor test test-slow test-wheel lint bench findings sample

run: .venv/installed
	$(BIN)/analyzer run going-first

app: .venv/installed
	$(BIN)/analyzer app my-games

# The built editor is kept in the repository, so only a change to it needs Node.js.
editor:
	cd editor && npm ci && node build.js

test: .venv/installed-dev
	$(BIN)/pytest -n 2 --dist loadgroup

test-slow: .venv/installed-dev
	$(BIN)/pytest -m slow

# After `test`, which leaves the games compiled.
test-wheel: .venv/installed
	rm -rf build
	$(BIN)/pip wheel --quiet --no-deps --wheel-dir build/wheel .
	$(PYTHON) -m venv --without-pip build/venv
	$(BIN)/pip --python build/venv install --quiet --no-compile build/wheel/*.whl
	build/venv/bin/python -I tests/installed.py
	rm -rf build

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

findings: .venv/installed
	$(BIN)/python -m findings

# The README's picture, and the same report as text.
sample: run
	cp reports/going-first/summary.md reports/sample/
	chromium --headless --no-sandbox --hide-scrollbars --window-size=900,935 --screenshot=reports/sample/report.png reports/going-first/index.html

.venv/installed: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/installed-dev: .venv/installed
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@
