PYTHON ?= python3.15
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint constraints.txt

.PHONY: demo web test test-web lint test-partition test-elasticsearch gpu pins

demo: .venv/installed
	$(BIN)/priorlight demo

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The workbench and the extension need Node.js 26, and their tests need chromium on PATH.
web: .venv/installed node_modules/.package-lock.json
	npm run types
	npm run build

test-web: .venv/installed-dev web
	npm run lint
	npm run typecheck
	npm test

# Needs root and iproute2, for network namespaces.
test-partition: .venv/installed-dev
	tests/partition/run

# The whole suite, against the Elasticsearch and Redis of docker-compose.yml.
test-elasticsearch: .venv/installed-dev
	tests/on-elasticsearch

# faiss-cpu and faiss-gpu write the same folder, so one must go before the other comes.
gpu: .venv/installed-dev
	$(BIN)/python -m pip uninstall --yes faiss-cpu
	$(BIN)/python -m pip install faiss-gpu

pins: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --all-extras --universal --upgrade --no-header --no-annotate --quiet -o constraints.txt

node_modules/.package-lock.json: package-lock.json
	npm ci

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(INSTALL) --editable ".[neural,dev]"
	touch $@ .venv/installed
