name: CI

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run

  elsewhere:
    name: ${{ matrix.system }}, Python ${{ matrix.python }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - {system: windows-latest, python: "3.13"}
          - {system: macos-latest, python: "3.14"}
          - {system: ubuntu-latest, python: "3.15"} # ruamel.yaml has no C parser there
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v6
        with:
          node-version: "24"
          package-manager-cache: false
      - uses: actions/setup-go@v6 # it also puts what `go install` builds on PATH
        with:
          go-version: stable
          cache: false
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
      - run: npm install --no-package-lock --no-audit --no-fund
      - run: python -m pip install -c constraints.txt -e ".[test]"
      - run: python -m pytest -n auto --dist loadfile # as `make test`: the slow browser runs are the first job's
