# shellcheck shell=bash
# Finds or installs what `start` and `check` need. Each tool comes from the first of: the PATH,
# conda-forge, its own package manager. Whatever can be installed locally goes into .tools/.

tools="$PWD/.tools"

say() { printf '\n==> %s\n' "$*"; }

# Names what is missing ($1) and the cure ($2), then stops.
give_up() {
  printf '\nCannot go on without %s.\n%s\n' "$1" "$2" >&2
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Puts a folder's programs ahead of the machine's own.
prefer() { PATH="$tools/$1/bin:$PATH"; }

# Installs packages ($2...) into a folder under .tools ($1). Fails if there is no conda.
from_conda() {
  local folder="$tools/$1" manager
  shift
  for manager in micromamba mamba conda; do
    if has "$manager"; then
      say "Installing $* from conda-forge into ${folder#"$PWD/"}"
      "$manager" create --quiet --yes --prefix "$folder" --override-channels --channel conda-forge "$@" && return
      rm -rf "$folder"
    fi
  done
  return 1
}

from_debian() {
  has apt-get && [[ $EUID == 0 ]] || return 1
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "$@" >/dev/null
}

# A debug build is several times quicker to make, and these programs run for a moment.
from_crates() {
  say "Building $1 into .tools/cargo (once; it takes a few minutes)"
  cargo install --quiet --debug --force --root "$tools/cargo" "$@"
}

need_rust() {
  has cargo || give_up "Rust" "Install it from https://rustup.rs and run this again."
}

has_wasm_target() {
  [[ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]]
}

# Up to version 108 it breaks wasm-bindgen's tables without a word, and the page then cannot start.
has_old_wasm_opt() {
  has wasm-opt && [[ $(wasm-opt --version) =~ [0-9]+ ]] && ((BASH_REMATCH[0] < 116))
}

need_web_tools() {
  need_rust
  prefer cargo
  prefer web
  prefer binaryen
  if ! has_wasm_target; then
    from_conda web rust=1.96 rust-std-wasm32-unknown-unknown=1.96 trunk=0.21.14 binaryen ||
      { has rustup && rustup target add wasm32-unknown-unknown; } ||
      give_up "Rust's WebAssembly target" "Run: rustup target add wasm32-unknown-unknown"
  elif ! has trunk; then
    from_conda web trunk=0.21.14 binaryen || true
  fi
  hash -r
  # A Trunk without wasm-opt beside it downloads its own.
  has trunk || from_crates trunk --version 0.21.14 --locked ||
    give_up "Trunk" "Run: cargo install --locked trunk"

  if has_old_wasm_opt; then
    from_conda binaryen binaryen || from_crates wasm-opt --version 0.116.1 ||
      give_up "a newer wasm-opt" "Install Binaryen 116 or later, or take the old wasm-opt off the PATH."
    hash -r
  fi

  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    from_crates wasm-bindgen-cli --version "$version" --bin wasm-bindgen ||
      give_up "wasm-bindgen $version" "Run: cargo install wasm-bindgen-cli --version $version"
    hash -r
  fi
}

build_page() {
  say "Building dist/index.html"
  # Trunk takes only true or false for NO_COLOR, where the convention is any value at all.
  local plain=${NO_COLOR:+true}
  env -u NO_COLOR ${plain:+"NO_COLOR=true"} trunk build --release --skip-version-check
}

has_node() {
  has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'
}

need_node_packages() {
  prefer node
  has_node || from_conda node nodejs=22 ||
    give_up "Node.js 20 or later" "Install it from https://nodejs.org and run this again."
  hash -r
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    say "Installing the browser tests' packages into node_modules"
    npm ci --no-audit --no-fund || give_up "the npm packages" "Check the connection, then run: npm ci"
  fi
}

need_shellcheck() {
  prefer shellcheck
  has shellcheck || from_conda shellcheck shellcheck || from_debian shellcheck ||
    give_up "ShellCheck" "Install your system's shellcheck package and run this again."
}

# Prints the first of these programs that exists.
first_of() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

find_chromium() {
  first_of chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

# Leaves CHROMIUM empty where Playwright's own download is the one to use.
need_chromium() {
  if [[ -z ${CHROMIUM:-} ]] && ! CHROMIUM=$(find_chromium); then
    if from_debian chromium; then
      CHROMIUM=$(find_chromium)
    else
      export PLAYWRIGHT_BROWSERS_PATH="$tools/playwright"
      npx playwright install chromium ||
        give_up "Chromium" "Install Chromium or Chrome, or set CHROMIUM to the path of one."
    fi
  fi
  export CHROMIUM
}

find_firefox() {
  first_of "$tools/firefox/bin/FirefoxApp/firefox" firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox
}

need_firefox() {
  if [[ -z ${FIREFOX:-} ]] && ! FIREFOX=$(find_firefox); then
    from_conda firefox firefox || from_debian firefox-esr || true
    FIREFOX=$(find_firefox) || give_up "Firefox" "Install it, or set FIREFOX to the path of one."
  fi
  export FIREFOX
}

# Leaves WEBKIT_DRIVER empty where there is none to be had, and its tests then show as skipped.
need_webkit() {
  { has WebKitWebDriver && has xvfb-run && has xauth; } || from_debian webkit2gtk-driver xvfb xauth || true
  if has WebKitWebDriver && has xvfb-run; then
    export WEBKIT_DRIVER=WebKitWebDriver
  else
    say "Skipping WebKit, which needs the packages webkit2gtk-driver, xvfb and xauth"
  fi
}
