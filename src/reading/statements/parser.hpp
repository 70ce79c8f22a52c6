#pragma once

#include "reading/statements/builder.hpp"
#include "reading/statements/token_stream.hpp"

// The one-line language has this grammar:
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

// This reads all the tokens that are left. They may hold no statement.
void read_statements(TokenStream& tokens, Builder& builder);

model::Expression read_expression(TokenStream& tokens, Builder& builder);

}  // namespace sendmore::reading
