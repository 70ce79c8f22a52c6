#pragma once

#include "reading/layouts/shape.hpp"

// These fit the rows of a long multiplication, division or root to the digits they belong to.
// Indentation decides where it makes sense; otherwise every way that the lengths allow is returned.
// If there is none, these throw InputError naming the row.
namespace sendmore::reading {

using Words = std::span<const WrittenWord>;

// The words are the multiplicand, the multiplier, the partial products and the total.
Shapes fit_multiplication(const Source& source, const Rules& rules, Words words);

// The words are the dividend, the divisor, the quotient and then the working.
Shapes fit_division(const Source& source, const Rules& rules, Words words);

// The words are the radicand, the root and then the working. `sign` is √, ∛ or 0.
Shapes fit_root(const Source& source, const Rules& rules, Words words, char32_t sign);

}  // namespace sendmore::reading
