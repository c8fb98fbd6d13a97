name: Prepare
description: Installs what build.sh needs, and restores the art and sound of the last build.

runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        cache: pip
    - uses: actions/setup-node@v5
      with:
        node-version: "20"
    # Unchanged art keeps its bytes and so its name, which spares players a download.
    - uses: actions/cache@v4
      with:
        path: ~/.cache/gem-cascade
        key: build-${{ hashFiles('game/artwork/**/*.py', 'game/tools/assets.py', 'web_template/package*.json') }}
        restore-keys: build-
