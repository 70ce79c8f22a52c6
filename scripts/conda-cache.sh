# For scripts that need tools from conda-forge. They are kept in a cache that all checkouts share.
cache=${SENDMORE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sendmore}

# conda_environment NAME PACKAGE...: sets `prefix` to an environment with those packages, and creates
# it the first time. Other packages need another name.
conda_environment() {
  prefix=$cache/$1
  shift
  [ ! -e "$prefix/.complete" ] || return 0
  local conda
  conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "This needs $1 from conda-forge. Please install micromamba, mamba or conda." >&2
    exit 1
  }
  echo "Installing $* into $prefix"
  rm -rf "$prefix"
  "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
  touch "$prefix/.complete"
}
