#!/usr/bin/env bash
# Builds and runs the tests with one of the toolchains in cmake/toolchains, and checks that its
# command gives what build/sendmore gives. Further arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/../.."
name=${1:?usage: portable.sh libcxx|arm64 [CTEST ARGUMENTS]}
shift
build=$PWD/build-$name
libraries=$build/libraries
configure=(cmake --log-level=WARNING -Wno-deprecated -G Ninja
  --toolchain "$PWD/cmake/toolchains/$name.cmake" -DCMAKE_UNITY_BUILD=ON)

# The system's libraries are built for its own processor and C++ library.
for library in utf8proc googletest rapidcheck; do
  [ ! -e "$libraries/$library/done" ] || continue
  # Debian 12's source of RapidCheck is missing from some mirrors.
  source=$(scripts/debian-source $library "$([ $library != rapidcheck ] || echo trixie)")
  # The files of RapidCheck have private names in common, so they cannot be one unit.
  "${configure[@]}" -S "$source" -B "$libraries/$library" -DCMAKE_UNITY_BUILD=OFF \
    -DCMAKE_INSTALL_PREFIX="$libraries"
  cmake --build "$libraries/$library" --target install >/dev/null
  touch "$libraries/$library/done"
done

"${configure[@]}" -S . -B "$build" -DCMAKE_PREFIX_PATH="$libraries" -DSENDMORE_TESTS=ON \
  -DSENDMORE_INSTALL=OFF -DSENDMORE_STRICT=ON
cmake --build "$build" -- -k 0

results() {
  "$1" --batch --json -f examples/puzzles.txt
  "$1" --count --base 16 'ABCD + EFGH = IJKL'
  "$1" --count 'AB * CD + EF * GH is divisible by IJ'
  "$1" explain -f examples/layouts/seven-sevens.txt
  "$1" generate --theme greek --addends 2..3
  "$1" generate --theme animals --seed 1 --limit 20 --json --proof
  "$1" generate --ramp --seed 2 --limit 20
  "$1" generate --keyword BLACKSMITH --form long-division --seed 3 --limit 5
  "$1" generate --skeleton --seed 4 --limit 5
  "$1" generate --form grid --seed 5 --limit 5
}
program=$build/sendmore
if [ "$name" = arm64 ]; then
  program=$build/tests/emulated/sendmore
  for kernel in decimal weights products; do
    # Eight lanes of 16 bits are written .8h in NEON.
    aarch64-linux-gnu-objdump -d "$build"/src/CMakeFiles/sendmore_kernels.dir/Unity/*"$kernel"*.o |
      grep '\.8h' >/dev/null || { echo "The kernel $kernel does not use NEON." >&2 && exit 1; }
  done
fi
results build/sendmore >"$build/expected.txt"
results "$program" >"$build/found.txt"
diff "$build/expected.txt" "$build/found.txt"
echo "$name gives the same counts, proofs and samples"

ctest --test-dir "$build" --output-on-failure -j "${JOBS:-1}" "$@"
