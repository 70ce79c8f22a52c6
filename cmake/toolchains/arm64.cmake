# A cross build for 64-bit ARM, whose programs run under qemu. `make test-portable` uses it.
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
# This silences notes on how GCC 10 changed the passing of arguments.
set(CMAKE_CXX_FLAGS_INIT -Wno-psabi)
# Static programs need no ARM libraries to run, and start sooner.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Boost and fmt are used as headers alone, so those of the host will do.
file(GLOB host_packages /usr/lib/*/cmake)
list(APPEND CMAKE_PREFIX_PATH ${host_packages})
