#!/usr/bin/env bash
# Installs the Python package in each way that users do, in clean folders outside the checkout, and
# runs its tests on the wheel. Run it through scripts/with-python.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The three builds compile the same files as each other and as build/, so a cache serves them.
export CMAKE_CXX_COMPILER_LAUNCHER=ccache CCACHE_NOHASHDIR=1 CCACHE_BASEDIR=$scratch TMPDIR=$scratch
export CXX=${CXX:-c++}  # Otherwise Python names the compiler, with flags of its own.
export SKBUILD_CMAKE_DEFINE="SENDMORE_STRICT=${STRICT:-OFF}" PYTHONDONTWRITEBYTECODE=1

# install NAME WHAT: into a new environment that sees only the build and test tools besides.
install() {
  python -m venv --system-site-packages --without-pip "$1"
  "$1/bin/python" -m pip install --quiet --no-index --no-build-isolation "$2"
  diff - <(
    "$1/bin/python" -c '
import sendmore
print(sendmore.solve("SEND + MORE = MONEY").solutions[0].text)
print(*sendmore.generate(theme="greek", addends=2, total="THETA"))'
    "$1/bin/sendmore" --batch <<<'SEND + MORE = MONEY' | cut -f 3
    "$1/bin/sendmore" generate --theme greek --addends 2 --total THETA
  ) <<'EXPECTED'
9567 + 1085 = 10652
GAMMA + SIGMA = THETA
9567 + 1085 = 10652
GAMMA + SIGMA = THETA
EXPECTED
  echo "$1: solves and generates"
}

# This makes the sdist, and the wheel from the sdist.
python -m build --no-isolation --outdir dist "$root" >build.log 2>&1 || { cat build.log && false; }
install from-wheel dist/*.whl
test -s from-wheel/lib/python*/site-packages/sendmore-*.dist-info/licenses/NOTICES.txt
ldd from-wheel/bin/sendmore from-wheel/lib/python*/site-packages/sendmore/_engine*.so >libraries
if grep -E 'utf8proc|libstdc' libraries | grep -v "$scratch"; then
  echo "The wheel needs libraries from outside." >&2
  exit 1
fi
(cd "$root" && "$scratch/from-wheel/bin/python" -m pytest -q)
install from-sdist dist/*.tar.gz
install from-git "git+file://$root"
