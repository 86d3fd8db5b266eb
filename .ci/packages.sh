# The Debian 12 packages that each job needs. Sourced by the scripts that run those jobs.

build_packages=(g++ cmake ninja-build pkg-config libboost1.81-dev libcli11-dev libcpp-httplib-dev libfmt-dev
  libmd4c-dev libmd4c-html0-dev libz3-dev nlohmann-json3-dev tao-pegtl-dev)
test_packages=(libbenchmark-dev libgmock-dev libgtest-dev libopenmpi-dev librapidcheck-dev chromium chromium-driver cvc5
  dpkg-dev file firefox-esr git nauty nodejs openmpi-bin procps python3 python3-numpy python3-pytest)
fuzz_packages=(clang-19 libclang-rt-19-dev)
lint_packages=(clang-format-19 clang-tidy-19 mypy node-typescript)

install_packages() {
  local installed package missing=() as_root=()
  if ! command -v dpkg-query >/dev/null; then
    echo "This is not Debian, so make sure that you have the equivalents of: $*" >&2
    return
  fi
  installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing the missing Debian packages: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  {
    "${as_root[@]}" apt-get update -qq &&
      "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  } >&2 </dev/null || exit 2
}

# The clang build that the fuzzers and the linter share. One translation unit for each target keeps both quick.
configure_clang_build() { # the repository's root, then CMake options
  cmake -S "$1" -B "$1/build-clang" -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_BUILD_TYPE=Fuzz \
    -DCMAKE_CXX_FLAGS_FUZZ='-O1 -gline-tables-only' -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    -DOURO_FUZZ=ON -DOURO_STRICT=ON "${@:2}" >/dev/null
}
