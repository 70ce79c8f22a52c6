# What builds sendmore and its Python package, on any system that conda-forge serves.
# See docs/install.md.
name: sendmore
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.22
  - ninja
  - fmt
  - libboost-devel>=1.74
  - libutf8proc
  - nlohmann_json
  # For the Python package.
  - python>=3.11
  - pip
  - pybind11
  - scikit-build-core>=1.0
  # For clusters. Naming it here makes conda choose a Python that it supports.
  - distributed
