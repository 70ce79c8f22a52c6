// The entry point of each fuzzer. SENDMORE_READER names its function in readers.hpp.

#include "readers.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  sendmore::fuzz::accepts(sendmore::fuzz::SENDMORE_READER,
                          {reinterpret_cast<const char*>(data), size});
  return 0;
}
