name: Package

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux-x64 }
          - { os: ubuntu-24.04-arm, platform: linux-arm64 }
          - { os: macos-15-intel, platform: darwin-x64 }
          - { os: macos-15, platform: darwin-arm64 }
          - { os: windows-2022, platform: win32-x64 }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    env:
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Build the server for glibc 2.28, the oldest that VS Code runs on
        if: runner.os == 'Linux'
        run: |
          python3 -m venv "$RUNNER_TEMP/zig"
          source "$RUNNER_TEMP/zig/bin/activate"
          pip install cargo-zigbuild==0.24.1 ziglang==0.17.1
          target=$(rustc --print host-tuple)
          cargo zigbuild --locked --profile dist --target "$target.2.28"
          echo "SUDOKU_LS=$PWD/target/$target/dist/sudoku-ls" >> "$GITHUB_ENV"
      - name: Pack the extension, and build the server if that is still to do
        working-directory: editors/vscode
        run: |
          npm ci --ignore-scripts
          npm run package -- --target "$PLATFORM" --out "../../sudoku-ls-$PLATFORM.vsix"
      - name: Try the server
        run: tests/smoke editors/vscode/server/sudoku-ls
      - name: See that it needs no Visual C++ runtime
        if: runner.os == 'Windows'
        run: if grep -qi vcruntime140.dll editors/vscode/server/sudoku-ls.exe; then exit 1; fi
      - name: Archive the server with its man page and completions
        working-directory: editors/vscode/server
        run: |
          ./sudoku-ls man > sudoku-ls.1
          mkdir completions
          for shell in bash zsh fish powershell; do
            ./sudoku-ls completions "$shell" > "completions/sudoku-ls.$shell"
          done
          tar -czf "../../../sudoku-ls-$PLATFORM.tar.gz" .
      - uses: actions/upload-artifact@v4
        with:
          name: sudoku-ls-${{ matrix.platform }}
          path: sudoku-ls-${{ matrix.platform }}.*
          if-no-files-found: error
