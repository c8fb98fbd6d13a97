name: Prepare
description: Installs what build.sh needs, and restores the art and sound of the last build.

inputs:
  python:
    description: The version of Python.
    default: "3.11"

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: ${{ inputs.python }}
        cache: pip
    - uses: actions/setup-node@v5
      with:
        node-version: "20"
    # Unchanged art keeps its bytes and so its name, which spares players a download.
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/gem-cascade
          ~/Library/Caches/gem-cascade
          ~/AppData/Local/gem-cascade
        # The npm packages in it hold programs for one system.
        key: build-${{ runner.os }}-${{ runner.arch }}-${{ inputs.python }}-${{ hashFiles('game/artwork/**/*.py', 'game/tools/recipes.py', 'web_template/package*.json') }}
        restore-keys: build-${{ runner.os }}-${{ runner.arch }}-${{ inputs.python }}-
