#pragma once

#include <boost/crc.hpp>
#include <cstdint>
#include <string_view>

namespace sendmore::cli {

// This is the polynomial of CRC-32. Without reflection or a final mask, a CRC can be carried on
// from its last value.
inline std::uint32_t extend_checksum(std::uint32_t checksum, std::string_view text) {
  boost::crc_optimal<32, 0x04C11DB7> crc(checksum);
  crc.process_bytes(text.data(), text.size());
  return crc.checksum();
}

}  // namespace sendmore::cli
