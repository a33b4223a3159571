# Sourced by ./dev: the test suites. Each takes an optional pattern.

matching() {
  find "$1" -name "$2" 2>/dev/null | grep -E -- "${3:-.}" | sort || true
}

sanitized_targets() {
  configure_sanitized
  make_targets build/check build.ninja
  ninja -C build/check -t targets all | sed -n "s/^\([a-z0-9_]*_$1\): .*/\1/p" |
    grep -v ^cmake_ | grep -E -- "${2:-.}"
}

suite_c() {
  local tests
  tests=$(sanitized_targets test "${1:-}")
  # shellcheck disable=SC2086
  make_targets build/check $tests
  ctest --test-dir build/check -j "$(nproc)" --output-on-failure -R "${1:-.}"
  grep -h '^\[  SKIPPED \] [a-z]' build/check/Testing/Temporary/LastTest.log | sort -u |
    sed 's/^\[  SKIPPED \]/skipped:/' || true
}

# A short, seeded run of each target. FUZZ_RUNS=-1 goes on until it is stopped.
suite_fuzz() {
  local targets target
  targets=$(sanitized_targets fuzz "${1:-}")
  # shellcheck disable=SC2086
  make_targets build/check $targets
  for target in $targets; do
    local corpus=build/fuzz/$target
    rm -rf "$corpus"
    mkdir -p "$corpus"
    if ! FUZZ_CORPUS=$corpus "build/check/$target" -seed="${FUZZ_SEED:-1}" -runs="${FUZZ_RUNS:-20000}" \
      -max_total_time="${FUZZ_SECONDS:-12}" -timeout=60 -artifact_prefix=build/fuzz/ "$corpus" \
      >"$corpus.log" 2>&1; then
      tail -n 60 "$corpus.log"
      return 1
    fi
    echo "$target: $(tail -n 1 "$corpus.log")"
  done
}

suite_cli() {
  build
  # shellcheck disable=SC2046
  node --test --test-reporter=spec --test-concurrency=2 $(matching tests/cli '*.test.mjs' "${1:-}")
}

# The command line's tests and a few more, on the npm package as `npm install -g` leaves it.
suite_npm() {
  local prefix
  prefix=$(mktemp -d)
  # shellcheck disable=SC2064
  trap "rm -rf '$prefix'" EXIT
  pack_for_npm "$prefix"
  npm install --global --offline --silent --prefix "$prefix" "$prefix"/playloom-*.tgz
  export PLAYLOOM_PROGRAM=$prefix/bin/playloom
  # Node would read these at each of some thousand starts, and no test uses TLS.
  unset NODE_EXTRA_CA_CERTS
  if [ -n "$(matching tests/hub commands.test.mjs "${1:-}")" ]; then
    node --test --test-reporter=spec --test-name-pattern=publish tests/hub/commands.test.mjs
  fi
  # shellcheck disable=SC2046
  node --test --test-reporter=spec --test-concurrency=2 \
    $(matching tests/cli '*.test.mjs' "${1:-}") $(matching tests/npm '*.test.mjs' "${1:-}")
}

suite_hub() {
  build
  local folder
  folder=$(mktemp -d)
  # shellcheck disable=SC2064
  trap "bash tools/postgres.sh stop '$folder'; rm -rf '$folder'" EXIT
  PLAYLOOM_TEST_POSTGRES=$(bash tools/postgres.sh start "$folder")
  export PLAYLOOM_TEST_POSTGRES PLAYLOOM_TEST_POSTGRES_DIR=$folder
  # shellcheck disable=SC2046
  node --test --test-reporter=spec --test-concurrency=1 --test-timeout=240000 \
    $(matching tests/hub '*.test.mjs' "${1:-}")
}

suite_browser() {
  build
  npx playwright test "$@"
}

suite_release() {
  package
  node --test --test-reporter=spec tests/release/install.test.mjs
}

run_suites() {
  if [ $# != 0 ]; then
    local suite=$1
    shift
    declare -F "suite_$suite" >/dev/null || { usage >&2 && exit 2; }
    "suite_$suite" "$@"
    return
  fi
  local failed=()
  for suite in c fuzz cli npm hub browser release; do
    local began=$SECONDS
    echo "== $suite"
    ./dev test "$suite" || failed+=("$suite")
    echo "== $suite took $((SECONDS - began)) s"
  done
  [ ${#failed[@]} = 0 ] || { echo "Failed suites: ${failed[*]}" && return 1; }
}
