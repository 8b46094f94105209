name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # This image has Chrome, Firefox and geckodriver, and has WebKit's driver under the name that .ci/run installs.
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      # Without geckodriver, .ci/run would leave Firefox out.
      - run: geckodriver --version
      - run: bash .ci/run

  play:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 24
          cache: npm
      - name: Install the command
        run: |
          npm pack
          npm install -g ./monster-masher-*.tgz
      - name: Play a plain game of each classic, and compare its transcript
        run: |
          for game in test/fixtures/classic-transcripts/{masher-python,adventure-mars}-1.txt; do
            read -ra args <"$game"
            sed -n 2p "$game" | tr ' ' '\n' | monster-masher "${args[@]}" >played.txt
            tail -n +3 "$game" | diff - played.txt
          done
      - name: Play campaigns on threads
        run: monster-masher simulate campaign --games 4
