#pragma once

// This header is slow to compile, so widely used headers must not include it.
#include <boost/multiprecision/cpp_int.hpp>

#include "core/digit_set.hpp"
#include "sendmore/count.hpp"

namespace sendmore::inline core {

using BigInt = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                             boost::multiprecision::et_off>;

// Both take and give the most significant digit first.
BigInt from_digits(std::span<const Digit> digits, int base);
std::vector<Digit> to_digits(BigInt value, int base);

}  // namespace sendmore::inline core

namespace sendmore {

struct CountArithmetic {
  static BigInt widen(const Count& count);
  static Count narrow(const BigInt& value);
};

}  // namespace sendmore
