name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # Debian has the three browsers as plain packages.
    container: node:20-bookworm
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
          cache: false
      - name: Install Rust, Python and actionlint
        run: |
          git config --global --add safe.directory "$PWD"
          apt-get update && apt-get install -y python3-venv
          curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --default-toolchain 1.95
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
          GOBIN=/usr/local/bin go install github.com/rhysd/actionlint/cmd/actionlint@latest
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup default 1.95
      - run: cargo test --locked
