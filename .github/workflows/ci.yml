name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: echo "SSL_BENCH_DATA=$RUNNER_TEMP/datasets" >> "$GITHUB_ENV"
      - uses: actions/cache@v5
        with:
          path: ${{ runner.temp }}/datasets
          key: datasets-${{ hashFiles('datasets/catalog.yaml') }}
      - run: make fetch
      - run: .ci/run

  platforms:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: python -m pip install --prefer-binary -e ".[test]"
      - run: ssl-bench run protocol.repeats=2 --out first
      - run: ssl-bench report first
      - run: pytest -n auto tests/methods tests/solvers tests/data tests/labeling
