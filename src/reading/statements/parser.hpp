#pragma once

#include "reading/statements/builder.hpp"
#include "reading/statements/token_stream.hpp"

// The one-line language.
//
//   statements  statement, separated by ; , && "and" or a line end
//   statement   sum (comparison sum)+ | sum "is" condition | is_<condition>(sum)
//   sum         product ((+ | -) product)*
//   product     unary ((* | x | / | // | %) unary)*
//   unary       (- | √ | ∛) unary | power
//   power       postfix (^ unary)?
//   postfix     operand (! | ²)*
//   operand     word | constant | ( sum ) | gcd(sum, …) | lcm(sum, …) | sqrt(sum)
namespace sendmore::reading {

// Reads all that is left of the tokens as statements, of which there may be none.
void read_statements(TokenStream& tokens, Builder& builder);

// Reads all of the tokens as one expression.
model::Expression read_expression(TokenStream& tokens, Builder& builder);

}  // namespace sendmore::reading
