PYTHON ?= $(shell command -v python$$(cat .python-version) || echo python3)
VENV ?= .venv
BIN := $(VENV)/bin
BENCH ?= methods readers commands capped graph gcn gsr baselines auto label significance
OUT ?= results/runs
# REPEATS=3 runs only the first three splits of the tables or figures.
REPEATS_OVERRIDE := $(if $(REPEATS),protocol.repeats=$(REPEATS))

experiments = $(sort $(basename $(notdir $(wildcard configs/experiment/*_$(1)[0-9].yaml))))
TABLES := $(call experiments,table) capped_table4_equalised capped_strong capped_cv
LEADERBOARDS := $(sort $(basename $(notdir $(wildcard configs/experiment/leaderboard*.yaml))))
FIGURES := $(call experiments,fig)
# These have no repeats to shorten: one split, ten folds, or no trial at all.
UNREPEATED := capped_fig1 capped_fig2 capped_fig4 ssgsr_fig2 ssgsr_table2 ssgsr_table3

.PHONY: run test test-models lint fetch check check-rounding check-wheel bench reproduce-tables reproduce-figures leaderboards

run: $(VENV)/.installed-core
	$(BIN)/ssl-bench run $(ARGS)

test: $(VENV)/.installed-test
	$(BIN)/pytest -n auto --maxprocesses 4 $(ARGS)

test-models: $(VENV)/.installed-test $(VENV)/.installed-embed
	SSL_BENCH_REQUIRE_MODELS=1 $(BIN)/pytest tests/preprocessing/test_embeddings.py $(ARGS)

lint: $(VENV)/.installed-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

fetch: $(VENV)/.installed-core
	$(BIN)/ssl-bench fetch all

check: $(VENV)/.installed-core
	$(BIN)/ssl-bench check

# Checks a sample of the recorded runs without AVX, as on an older x86-64 processor. A machine that
# needs its own OPENBLAS_CORETYPE keeps it.
ROUNDING_SAMPLE ?= capped_table1 default leaderboard_uci ssgsr_table1
check-rounding: $(VENV)/.installed-core
	OPENBLAS_CORETYPE=$${OPENBLAS_CORETYPE:-Nehalem} NUMBA_CPU_NAME=generic \
	NPY_DISABLE_CPU_FEATURES="X86_V3 X86_V4 AVX512_ICL AVX512_SPR" \
	$(BIN)/ssl-bench check $(ROUNDING_SAMPLE:%=results/reproduced/%)

# Installs the wheel in a new environment outside the checkout, and uses it as a user would.
check-wheel: $(VENV)/.installed-lint
	set -e; outside=$$(mktemp -d); trap 'rm -rf "$$outside"' EXIT; \
	$(BIN)/python -m build --quiet --outdir "$$outside" .; \
	$(PYTHON) -m venv "$$outside/env"; \
	"$$outside/env/bin/python" -m pip install --quiet -c constraints.txt "$$outside"/*.whl; \
	cp tests/typed_use.py "$$outside"; mypy=$(abspath $(BIN)/mypy); cd "$$outside"; \
	"$$mypy" --python-executable env/bin/python typed_use.py; \
	env/bin/ssl-bench run protocol.repeats=2; env/bin/ssl-bench check

bench: $(VENV)/.installed-bench
	set -e; for name in $(BENCH); do $(BIN)/python scripts/bench_$$name.py $(ARGS); done

reproduce-tables: $(TABLES:%=experiment-%)
reproduce-figures: $(FIGURES:%=experiment-%)
leaderboards: $(LEADERBOARDS:%=experiment-%)

experiment-%: $(VENV)/.installed-core
	$(BIN)/ssl-bench run experiment=$* probabilities=false $(if $(filter $*,$(UNREPEATED)),,$(REPEATS_OVERRIDE)) --out $(OUT)/$*

record-%: experiment-%
	$(BIN)/python scripts/record.py $(OUT)/$*
	$(BIN)/python scripts/doc_tables.py

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

.PRECIOUS: $(VENV)/.installed-%
$(VENV)/.installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --prefer-binary -c constraints.txt -e '.$(if $(filter-out core,$*),[$*])'
	touch $@
