#!/usr/bin/env bash
# Installs the build into a scratch folder, then builds and runs the example against it.
set -euo pipefail
source_dir=$1 build_dir=$2 compiler=$3 flags=${4:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

cmake --install "$build_dir" --prefix "$scratch/prefix"
[ "$("$scratch/prefix/bin/sendmore" --count 'TWO + TWO = FOUR')" = 7 ]

cmake -S "$source_dir/examples/library" -B "$scratch/build" -DCMAKE_PREFIX_PATH="$scratch/prefix" \
  -DCMAKE_CXX_COMPILER="$compiler" -DCMAKE_CXX_FLAGS="$flags"
cmake --build "$scratch/build"
diff <("$scratch/build/solve") - <<'EXPECTED'
9567 + 1085 = 10652, so M is 1
25 with leading zeros
GAMMA + SIGMA = THETA
EXPECTED
