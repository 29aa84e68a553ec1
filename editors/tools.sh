# shellcheck shell=bash
# Finds or installs programs, for editors/try and tests/run. Source it from the project's root.

cache=${SUDOKU_LS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sudoku-ls}

has() { command -v "$1" >/dev/null; }

# from_conda PROGRAM PACKAGE…: puts conda-forge's packages first on PATH, by way of a folder in the
# cache that is named for the first.
from_conda() {
  local folder=$cache/${2/=/-} manager
  if [[ ! -e $folder/.complete ]]; then
    manager=$(command -v micromamba || command -v mamba || command -v conda) || return
    echo "Installing ${*:2} from conda-forge into $folder" >&2
    rm -rf "$folder"
    "$manager" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge \
      "${@:2}" >&2 && touch "$folder/.complete" || return
  fi
  PATH=$folder/bin:$PATH
  has "$1"
}

# need PROGRAM PACKAGE: the program on PATH, or else conda-forge's.
need() { has "$1" || from_conda "$1" "$2"; }

has_neovim() {
  has nvim && nvim --clean --headless -c 'execute has("nvim-0.11") ? "quit" : "cquit"' </dev/null
}

need_neovim() { has_neovim || from_conda nvim nvim=0.12; }

need_node() {
  { has npm && node -e 'process.exit(+(parseInt(process.versions.node) < 20))'; } ||
    from_conda npm nodejs=22
}

need_code_server() { need code-server code-server=4.114; }

# Installs the VS Code extension's libraries, unless they are those of the lock file already.
install_node_modules() (
  cd editors/vscode || return
  cmp -s package-lock.json node_modules/.installed ||
    { npm ci --ignore-scripts --loglevel=error && cp package-lock.json node_modules/.installed; }
)

# need_server PROFILE: builds the server and exports its path as SUDOKU_LS, unless that names one.
need_server() {
  if [[ -z ${SUDOKU_LS:-} ]]; then
    has cargo || { echo "Building sudoku-ls needs Rust: see https://rustup.rs" >&2 && return 1; }
    SUDOKU_LS=$(cargo build --locked --profile "$1" --message-format=json-render-diagnostics |
      sed -n 's/.*"executable":"\([^"]*\)".*/\1/p')
  fi
  [[ -x $SUDOKU_LS ]] || { echo "There is no server at '$SUDOKU_LS'" >&2 && return 1; }
  SUDOKU_LS=$(cd "$(dirname "$SUDOKU_LS")" && pwd)/${SUDOKU_LS##*/}
  export SUDOKU_LS
}

# pack_extension FILE: packs the VS Code extension with the server SUDOKU_LS inside.
pack_extension() {
  install_node_modules && npm run --silent --prefix editors/vscode package -- --out "$1"
}
