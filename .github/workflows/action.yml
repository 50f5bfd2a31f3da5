name: Action

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  example:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: toolward
        uses: ./
        with:
          path: examples/careless-project
          spawn: true
          fail-on: none
      - name: The example is found risky
        shell: bash
        env:
          VERDICT: ${{ steps.toolward.outputs.verdict }}
          SARIF_FILE: ${{ steps.toolward.outputs.sarif-file }}
        run: test "$VERDICT" = risky && test -s "$SARIF_FILE"
