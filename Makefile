PYTHON ?= python3
BIN := .venv/bin

# Containers often set this, and then each process that a test starts compiles the program anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint messages animation image test-image test-appliance test-keys soak bench

run: .venv/run.stamp
	$(BIN)/span-kiosk run $(ARGS)

test: .venv/dev.stamp
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/dev.stamp node_modules/.stamp
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run --silent lint

test-appliance: .venv/dev.stamp
	$(BIN)/python -m tests.appliance $(ARGS)

image:
	systemd/image/build.sh

test-image: .venv/dev.stamp
	$(BIN)/python -m tests.image $(ARGS)

test-keys: .venv/dev.stamp
	$(BIN)/python -m tests.support.monkey 1000000

soak: .venv/dev.stamp
	$(BIN)/python -m tests.soak $(ARGS)

bench: bench-peers bench-loop

# peers, flipping, start, loop, drawing, scan, export, report, scale, merge, crowds, classes, class_list or collection.
bench-%: .venv/dev.stamp
	$(BIN)/python -m tests.benchmarks.$* $(ARGS)

animation: .venv/dev.stamp
	$(BIN)/python -m tests.readme_animation docs/images/game.gif

# Lists the messages afresh, and adds the new ones to each language's files.
messages: .venv/dev.stamp
	$(call list_messages,kiosk/locale/messages.pot,shows to visitors)
	$(call list_messages,kiosk/locale/staff/staff.pot,shows to staff,--no-default-keywords -k S_ -k E_)

# Given a template, the end of its first line, and the marks to look for.
define list_messages
$(BIN)/pybabel -q extract -F pyproject.toml --no-location --add-comments=Translators: --width=100 \
	--project="Span Kiosk" --version=0.3 --msgid-bugs-address=none --last-translator=none \
	--header-comment="# The messages that Span Kiosk $(2)." $(3) --output-file=$(1) kiosk hardware
for file in $(dir $(1))*.po; do $(BIN)/pybabel -q update --no-fuzzy-matching --ignore-obsolete \
	--width=100 -i $(1) -o $$file -l $$(basename $$file .po); done
endef

# On a Pi the environment sees the system's packages, for a GPIO library that comes from apt.
$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Span Kiosk needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv $(if $(wildcard /proc/device-tree/model),--system-site-packages) .venv || { rm -rf .venv; exit 1; }

.venv/run.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

.venv/dev.stamp: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --no-compile --editable '.[dev]'
	@touch $@ .venv/run.stamp

# The editor's linters. Nothing from here goes into the program.
node_modules/.stamp: package.json package-lock.json
	npm ci --silent --no-audit --no-fund --ignore-scripts
	@touch $@
