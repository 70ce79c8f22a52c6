# Each target installs the packages that it lacks (see scripts/setup), then uses the CMake presets.

PUZZLE ?= SEND + MORE = MONEY
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
STATIC ?= $(if $(wildcard /etc/debian_version),ON,OFF)
STRICT ?= OFF
# ON compiles many files as one unit. OFF is slower from scratch and quicker after a small edit.
UNITY ?= ON
TARGETS = sendmore_cli sendmore_manual
export PUZZLE

configure = cmake --log-level=WARNING -DSENDMORE_STRICT=$(STRICT) -DCMAKE_UNITY_BUILD=$(UNITY)
release = $(configure) --preset release -DSENDMORE_STATIC=$(STATIC)

.PHONY: build run test test-portable sanitize sanitize-threads fuzz lint format clean \
  build-bench bench bench-kernels bench-hunt bench-web bench-languages \
  web web-dist test-web deb test-packages python wheel test-python

build:
	@scripts/setup build
	@$(release) >/dev/null
	@cmake --build --preset release --target $(TARGETS)

run:
	@$(MAKE) --no-print-directory build TARGETS=sendmore_cli
	@echo
	@build/sendmore "$$PUZZLE"

test:
	scripts/setup build test
	$(release) -DSENDMORE_TESTS=ON
	cmake --build --preset release
	ctest --preset release -j $(JOBS)
	python3 tests/scripts/docs.py build/sendmore

test-portable: build
	scripts/setup test portable
	JOBS=$(JOBS) tests/scripts/portable.sh libcxx
	JOBS=$(JOBS) tests/scripts/portable.sh arm64

sanitize:
	scripts/setup build test
	$(configure) --preset sanitize
	cmake --build --preset sanitize
	ctest --preset sanitize -j $(JOBS)

sanitize-threads:
	scripts/setup build test
	$(configure) --preset threads
	cmake --build --preset threads
	ctest --preset threads -j $(JOBS)

# make fuzz READERS=recipe SECONDS=600 runs one for longer. What it finds belongs in the corpus.
READERS ?= $(notdir $(wildcard tests/fuzz/corpus/*))
fuzz:
	scripts/setup build fuzz
	$(configure) --preset fuzz
	cmake --build --preset fuzz --target $(READERS:%=fuzz_%)
	for reader in $(READERS); do \
	  mkdir -p build-fuzz/corpus/$$reader && \
	  build-fuzz/fuzz_$$reader build-fuzz/corpus/$$reader tests/fuzz/corpus/$$reader \
	    -artifact_prefix=build-fuzz/$$reader- -max_len=400 -timeout=20 \
	    -max_total_time=$(or $(SECONDS),60) || exit; \
	done

lint:
	scripts/setup build test bench lint
	JOBS=$(JOBS) scripts/lint $(FILES)

format:
	scripts/setup lint
	scripts/lint --list | xargs clang-format-19 -i

build-bench:
	@scripts/setup build bench
	@$(release) -DSENDMORE_BENCH=ON >/dev/null
	@cmake --build --preset release --target sendmore_cli sendmore_bench empty_program

# make bench FILE=puzzles.txt BASE=16 takes a puzzle a line; without FILE it makes its own.
bench: build-bench
	build/bench/sendmore_bench $(if $(FILE),"$(FILE)" $(BASE))

bench-kernels: build-bench
	build/bench/sendmore_bench --kernels

# make bench-hunt PUZZLES=5000 SEED=2 races other random puzzles against their exported programs.
bench-hunt: build
	python3 bench/hunt.py build/sendmore $(or $(PUZZLES),2200) $(or $(SEED),1)

bench-web: build-bench web-dist
	cd web && ../scripts/with-emscripten node bench.ts

# The exported programs stay in build/languages.
bench-languages:
	@scripts/setup build bench languages
	@$(release) -DSENDMORE_BENCH=ON >/dev/null
	@cmake --build --preset release --target sendmore_cli bench_languages
	@mkdir -p build/languages
	@cd build/languages && ../bench/bench_languages

deb:
	scripts/setup build deb
	$(release)
	cmake --build --preset release --target sendmore_cli sendmore_manual
	rm -f build/sendmore_*.deb
	cpack --config build/CPackConfig.cmake

test-packages: deb
	scripts/setup packages
	JOBS=$(JOBS) tests/scripts/packages.sh build/sendmore_*.deb

python:
	@scripts/setup build venv
	python3 -m venv .venv
	.venv/bin/pip install .
	@echo 'Now .venv/bin/python can import sendmore.'

wheel:
	scripts/setup build
	scripts/with-python python -m build --no-isolation

# One of its installs is from git, and takes the last commit.
test-python:
	scripts/setup build python
	scripts/with-python ruff check
	scripts/with-python ruff format --check
	scripts/with-python mypy
	STRICT=$(STRICT) scripts/with-python tests/scripts/python.sh

web/node_modules: web/package-lock.json
	scripts/with-emscripten npm --prefix web ci
	@touch $@

web-dist:
	scripts/setup build
	scripts/with-emscripten emcmake $(configure) --preset wasm
	scripts/with-emscripten cmake --build --preset wasm
	@$(MAKE) --no-print-directory --silent web/node_modules
	scripts/with-emscripten npm --prefix web run build

web: web-dist
	scripts/with-emscripten npm --prefix web run serve

# The tests compare the page with the command.
test-web: build web-dist
	scripts/setup browser
	scripts/with-emscripten npm --prefix web run check
	scripts/with-browsers scripts/with-emscripten npm --prefix web test

clean:
	rm -rf build build-* dist web/dist web/generated web/test-results
