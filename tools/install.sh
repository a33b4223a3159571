# Sourced by ./dev: installs the Debian and npm packages that a task needs and the machine lacks.

packages_for() {
  case $1 in
  build)
    echo ca-certificates git cmake ninja-build pkg-config clang lld llvm wasi-libc \
      libclang-rt-dev-wasm32 binaryen libdeflate-tools \
      libmicrohttpd-dev libsodium-dev libsqlite3-dev libpq-dev \
      libzip-dev zlib1g-dev libexpat1-dev libutf8proc-dev libcurl4-openssl-dev
    command -v npm >/dev/null || echo nodejs npm
    ;;
  test) echo ccache libclang-rt-dev libcmocka-dev chromium fonts-noto-color-emoji postgresql sqlite3 \
    firefox-esr webkit2gtk-driver xvfb libgl1-mesa-dri libegl1 libgles2 ;;
  package) echo dpkg-dev file ;;
  lint) echo clang-format clang-tidy libcmocka-dev ;;
  bench) echo wrk time ;;
  esac
}

install_for() {
  local task package missing=() as_root=()
  for task; do
    for package in $(packages_for "$task"); do missing+=("$package"); done
  done
  if command -v dpkg-query >/dev/null; then
    mapfile -t missing < <(comm -23 <(printf '%s\n' "${missing[@]}" | sort -u) \
      <(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "${missing[@]}" 2>/dev/null |
        sed -n 's/^installed //p' | sort -u))
    if [ ${#missing[@]} != 0 ]; then
      echo "Installing ${missing[*]}" >&2
      [ "$(id -u)" = 0 ] || as_root=(sudo)
      "${as_root[@]}" apt-get update -qq >&2
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
        --no-install-recommends "${missing[@]}" >&2
    fi
  elif ! command -v clang >/dev/null; then
    echo "This is not a Debian system. Install the equivalents of: ${missing[*]}" >&2
    exit 2
  fi
  if ! cmp -s package-lock.json node_modules/.installed-lock; then
    npm ci --no-audit --no-fund >&2
    cp package-lock.json node_modules/.installed-lock
  fi
}
