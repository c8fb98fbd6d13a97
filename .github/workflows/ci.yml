name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: bash .ci/run

  systems:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15, macos-15-intel]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    defaults:
      run:
        # On Windows this is Git Bash.
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
        with:
          python: ${{ matrix.python }}
      - run: ./build.sh
      - name: Install and build as the README says for PowerShell
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Remove-Item -Recurse -Force .venv
          py -${{ matrix.python }} -m venv .venv; .venv\Scripts\pip install --prefer-binary -e .
          .venv\Scripts\python -m game build
      - name: Test the commands, the window, the server and the built site
        run: |
          python -m pip install --prefer-binary --editable ".[dev]"
          python -m playwright install chromium
          python -m pytest -q tests/tools tests/hosts tests/server tests/test_releases.py tests/browser/test_play.py
