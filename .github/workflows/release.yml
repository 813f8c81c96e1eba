name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  downloads:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - name: Install the targets
        run: |
          rustup default 1.95
          rustup target add wasm32-unknown-unknown x86_64-pc-windows-gnu
          sudo apt-get update && sudo apt-get install -y gcc-mingw-w64-x86-64-win32
      - run: scripts/release "$RUNNER_TEMP/downloads"
      - name: Attach them to the tag
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md "$RUNNER_TEMP"/downloads/*
