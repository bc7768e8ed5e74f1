# `make` lists the targets. PORT= and DATA_DIR= go to run, demo and dev; ARGS= to test and bench.
BIN := .venv/bin
WEB := sh scripts/web.sh
# Read by the shell, so that a space or a quote in the path stays in it.
export DATA_DIR
WHERE = $(if $(PORT),--port $(PORT)) $(if $(DATA_DIR),--data-dir "$$DATA_DIR")
# Tests never see the caller's keys or servers.
CLEAN := env $(addprefix -u ,$(filter HISTORIAN_% OPENAI_% GOOGLE_% GEMINI_% AI_MAX_% OTEL_%,$(.VARIABLES)))

.PHONY: help run demo test test-perception fuzz check lint fmt dev web bench docs lock install install-dev programs
.PHONY: chaos web-tools ruff lint-python lint-web test-web test-python
# Installs must not overlap. What is named after $(TOGETHER) installs nothing, and runs at once.
TOGETHER = $(MAKE) --no-print-directory --jobs AT_ONCE=1
ifndef AT_ONCE
.NOTPARALLEL:
endif

help:
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "make %-15s %s\n", $$1, $$2}' Makefile

run: install ## Install what is missing, then start Health Historian
	@$(BIN)/historian doctor --fix $(WHERE)
	@exec $(BIN)/historian up $(WHERE)

demo: install programs ## The same, with a made-up record and one answered question
	@exec $(BIN)/historian demo $(WHERE)

test: install-dev programs web-tools ## Run every test
	@$(WEB) browser
	@+$(TOGETHER) test-python test-web

test-perception: install-dev programs ## Compile the perception extra, and test it on a real model
	@sh scripts/install.sh perception
	@$(CLEAN) $(BIN)/python -m pytest tests/perception $(ARGS)

fuzz: install-dev programs ## Send the API thousands of made-up requests; FUZZ_SEED= repeats a run
	@$(CLEAN) FUZZ_EXAMPLES=$${FUZZ_EXAMPLES:-40} FUZZ_SEED=$${FUZZ_SEED:-$$(date +%s)} \
		$(BIN)/python -m pytest -s tests/flows/test_fuzzing.py $(ARGS)

chaos: install-dev programs ## Kill, freeze and wipe each part under load; SEED= repeats a run
	@$(CLEAN) SEED=$(SEED) $(BIN)/python -m pytest tests/chaos/full_run.py -s -q $(ARGS)

check: ruff programs web-tools ## Run what CI runs: the linters and the tests
	@$(WEB) browser
	@+$(TOGETHER) test-python test-web lint-python lint-web

.PHONY: check-deploy
check-deploy: install-dev programs ## Check the compose file, the manifests and the proxies, with no Docker
	@$(CLEAN) sh deploy/tools.sh $(BIN)/python -m pytest tests/deploy/check_*.py $(ARGS)

lint: ruff web-tools ## Check style, types and the rules on imports
	@+$(TOGETHER) lint-python lint-web

fmt: install-dev ## Format the code and mend what ruff can
	$(BIN)/ruff check --fix --exit-zero .
	$(BIN)/ruff format .
	$(WEB) npm run fmt

dev: install-dev programs ## Like run, and start again when a source file changes
	@$(if $(PORT),HISTORIAN_PORT=$(PORT)) HISTORIAN_DATA_DIR="$${DATA_DIR:-.venv/dev-data}" \
		exec $(BIN)/watchfiles --sigint-timeout 30 --target-type command \
		"$(BIN)/historian up" libs services

web: ## Build the web app, after a change in web/
	@$(WEB) build

bench: install-dev programs ## Run the benchmarks
	@$(CLEAN) $(BIN)/python -m benchmarks $(ARGS)

docs: install ## Generate docs/asyncapi.yaml from the interface files
	@$(BIN)/python -m historian_bus.asyncapi > docs/asyncapi.yaml

lock: ## Pin the dependencies after a change to pyproject.toml; ARGS=--upgrade renews them
	@sh scripts/install.sh lock $(ARGS)

install: ## Only install the historian command, in .venv/bin
	@sh scripts/install.sh run

install-dev:
	@sh scripts/install.sh dev

programs: install
	@$(CLEAN) $(BIN)/historian doctor --fix --programs

web-tools:
	@$(WEB) install

ruff: install-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .

# Hundreds of processes start, and where Python may write no bytecode each would compile it all.
test-python:
	@$(BIN)/python -m compileall -q libs services tests/support
	@$(CLEAN) $(BIN)/python -m pytest --numprocesses 3 --dist loadfile --no-loadscope-reorder $(ARGS)

test-web:
	@$(WEB) npm test

# With `nice`, the linters take the time in which the tests wait.
lint-python:
	nice $(BIN)/mypy
	nice $(BIN)/lint-imports

lint-web:
	nice $(WEB) npm run lint
