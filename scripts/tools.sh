# shellcheck shell=bash
# Finds the tools that the other scripts need, and installs those that are missing. Source it from
# the repository's root. Whatever is not a system package goes into the user's cache folder.

readonly OLDEST_RUST=1.95.0
readonly CONDA_RUST=1.96.0
readonly TRUNK=0.21.14
readonly WASM_PACK=0.14.0
readonly BINARYEN=121
readonly WASM_SPLIT=0.2.4
readonly GECKODRIVER=0.37.1
readonly SEMVER_CHECKS=0.51.0
readonly PYTHON_CHECKS=(ruff==0.17.8 mypy==2.5.0 numpy==2.4.6)
# The commit of the release whose promises the checks hold this one to.
readonly RELEASE=f59edbf
readonly WASM_TARGET=wasm32-unknown-unknown
readonly TOOLS=${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}

export PATH=$TOOLS/conda/bin:$TOOLS/cargo/bin:$TOOLS/npm/node_modules/.bin:$PATH

say() { printf '\n== %s\n' "$*" >&2; }

fail() {
  printf '%s\n' "$@" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

sha256() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# The version that `$1 --version` prints after the program's name.
version_of() { has "$1" && "$1" --version | awk 'NR == 1 { print $2 }'; }

# Whether the program $1 is there, in version $2 or newer.
has_version() {
  local found
  found=$(version_of "$1") && printf '%s\n' "$2" "$found" | sort -c -V 2>/dev/null
}

has_wasm_target() { [[ -d $(rustc --print target-libdir --target "$WASM_TARGET") ]]; }

# Runs a command for at most $1 seconds. macOS has no `timeout`.
within() {
  if has timeout; then timeout "$@"; else "${@:2}"; fi
}

conda_install() {
  say "Installing $* into $TOOLS/conda"
  local verb=create
  [[ ! -d $TOOLS/conda/conda-meta ]] || verb=install
  micromamba "$verb" --yes --quiet --prefix "$TOOLS/conda" --channel conda-forge "$@"
  hash -r
}

# Builds the package $1 in version $2. Light optimisation, of level $3 or else 1, shortens the wait.
# Further arguments go to `cargo install`.
cargo_install() {
  say "Building $1 $2 into $TOOLS/cargo. This takes a few minutes, once."
  local install=(env CARGO_PROFILE_RELEASE_OPT_LEVEL="${3:-1}" CARGO_PROFILE_RELEASE_LTO=off
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16
    cargo install "$1" --version "$2" --root "$TOOLS/cargo" --force "${@:4}")
  # A registry mirror may lack the versions in the tool's lock file.
  "${install[@]}" --locked || "${install[@]}"
  hash -r
}

# Installs Debian packages, or prints the command if that takes rights that we lack.
system_install() {
  has apt-get || fail "Install these with your package manager, then run this again (Debian's names):" "  $*"
  local as_root=(env)
  if ((EUID != 0)); then
    sudo -n true 2>/dev/null ||
      fail "Some system packages are missing. Run this, then try again:" \
        "  sudo apt-get update && sudo apt-get install -y $*"
    as_root=(sudo env)
  fi
  say "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
  hash -r
}

# Takes PROGRAM:PACKAGE pairs, and installs the packages of the programs that are missing.
need_programs() {
  local pair missing=()
  for pair; do
    has "${pair%%:*}" || missing+=("${pair#*:}")
  done
  ((${#missing[@]} == 0)) || system_install "${missing[@]}"
}

need_rust() {
  if has_version rustc "$OLDEST_RUST" && has_wasm_target; then return; fi
  if has micromamba; then
    conda_install "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST"
  elif ! has_version rustc "$OLDEST_RUST"; then
    fail "Ninefold needs Rust $OLDEST_RUST or newer. Get it from https://rustup.rs, or run:" "  rustup update stable"
  else
    say "Adding Rust's wasm target"
    within 180 rustup target add "$WASM_TARGET" ||
      fail "Rust's wasm target could not be added. Install micromamba and try again, or run:" \
        "  rustup target add $WASM_TARGET"
  fi
}

# A Rust program $1 in version $2 or newer: ready-made from conda-forge, or else built.
need_rust_tool() {
  if has_version "$1" "$2"; then return; fi
  if has micromamba; then conda_install "$1=$2"; else cargo_install "$1" "$2"; fi
}

# What `trunk serve` needs. The wasm-bindgen program must be of exactly the library's version.
need_site_tools() {
  need_rust
  need_rust_tool trunk "$TRUNK"
  local locked
  locked=$(awk -F '"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  [[ $(version_of wasm-bindgen) == "$locked" ]] || cargo_install wasm-bindgen-cli "$locked"
}

# Not any on PATH will do: Debian 12's, version 108, cannot read this wasm.
need_wasm_opt() {
  if has wasm-opt && [[ $(wasm-opt --version | awk '{ print $3 }') == "$BINARYEN" ]]; then return; fi
  if has micromamba; then
    conda_install "binaryen=$BINARYEN"
  else
    need_programs node:nodejs npm:npm
    say "Installing wasm-opt into $TOOLS/npm"
    npm install --loglevel=error --prefix "$TOOLS/npm" "binaryen@$BINARYEN"
    hash -r
  fi
}

# What a release needs besides. The splitter cannot tell its version, but Cargo knows it.
need_release_tools() {
  need_site_tools
  need_wasm_opt
  grep -qsF "wasm_split_cli_support $WASM_SPLIT " "$TOOLS/cargo/.crates.toml" ||
    cargo_install wasm_split_cli_support "$WASM_SPLIT" 0 --features build-binary
}

need_release_commit() {
  git cat-file -e "$RELEASE^{commit}" 2>/dev/null ||
    fail "This needs the release, commit $RELEASE, in the git history. In a shallow clone, run:" "  git fetch --unshallow"
}

need_semver_checks() {
  need_rust
  has_version cargo-semver-checks "$SEMVER_CHECKS" || cargo_install cargo-semver-checks "$SEMVER_CHECKS" 0
}

need_wasm_pack() {
  need_site_tools
  need_rust_tool wasm-pack "$WASM_PACK"
}

need_shellcheck() {
  if ! has shellcheck && has micromamba; then conda_install shellcheck; fi
  need_programs shellcheck:shellcheck
}

# Installs ruff and mypy into $TOOLS/python. NumPy is there for its types.
need_python_checks() {
  local installed=$TOOLS/python/installed
  if [[ -f $installed && $(<"$installed") == "${PYTHON_CHECKS[*]}" ]]; then return; fi
  python3 -c 'import ensurepip' 2>/dev/null || system_install python3 python3-venv
  say "Installing ${PYTHON_CHECKS[*]} into $TOOLS/python"
  python3 -m venv "$TOOLS/python"
  "$TOOLS/python/bin/pip" install --quiet --disable-pip-version-check --no-compile "${PYTHON_CHECKS[@]}"
  echo "${PYTHON_CHECKS[*]}" >"$installed"
}

need_node_modules() {
  need_programs node:nodejs npm:npm
  if ! cmp -s package-lock.json node_modules/.installed-lock.json; then
    say "Installing the npm packages"
    npm ci --loglevel=error
    cp package-lock.json node_modules/.installed-lock.json
  fi
}

# Leaves the browser's path in $CHROMIUM, unless that names one already. The headless shell has no
# window to draw, so the tests take over a third less time in it.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium-headless-shell chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    if has "$name"; then
      need_programs chromedriver:chromium-driver
      CHROMIUM=$(command -v "$name")
      export CHROMIUM
      return
    fi
  done
  system_install chromium chromium-driver chromium-headless-shell
  CHROMIUM=$(command -v chromium-headless-shell)
  export CHROMIUM
}

# Leaves the browser's path in $FIREFOX, unless that names one already.
need_firefox() {
  has "${FIREFOX:-firefox}" || need_programs firefox-esr:firefox-esr
  FIREFOX=$(command -v "${FIREFOX:-firefox}" || command -v firefox-esr)
  if has geckodriver; then return; fi
  if has micromamba; then conda_install geckodriver; else cargo_install geckodriver "$GECKODRIVER"; fi
}

# Leaves the path of WebKitGTK's browser in $MINIBROWSER, unless that names one already.
need_webkit() {
  need_programs WebKitWebDriver:webkit2gtk-driver xvfb-run:xvfb xauth:xauth dbus-run-session:dbus-x11 node:nodejs
  MINIBROWSER=${MINIBROWSER:-$(find /usr/lib* -path '*/webkit*/MiniBrowser' -print -quit)}
  [[ -n $MINIBROWSER ]] || fail "WebKitGTK's MiniBrowser was not found. Put its path in MINIBROWSER."
  export MINIBROWSER
}
