#pragma once

#include "reading/statements/builder.hpp"
#include "reading/statements/token_stream.hpp"

// The one-line language has this grammar:
//
//   statements  claim, separated by ; , or a line end
//   claim       "if" or "then" claim | or
//   or          and (("or" | ||) and)*
//   and         not (("and" | &&) not)*
//   not         "not" not | ( claim ) | statement
//   statement   sum (comparison sum)+ | sum "is" condition | is_<condition>(sum)
//               | sum "in" {sum, …} | sum "in" sum..sum | distinct(sum, …) | pandigital(sum, …)
//   sum         product ((+ | -) product)*
//   product     unary ((* | x | / | // | %) unary)*
//   unary       (- | √ | ∛) unary | power
//   power       postfix (^ unary)?
//   postfix     operand (! | ²)*
//   operand     word | constant | ( sum ) | function(sum, …) | count(claim, …)
namespace sendmore::reading {

// This reads all the tokens that are left. They may hold no statement.
void read_statements(TokenStream& tokens, Builder& builder);

// This says whether they would be read without a fault.
bool are_statements(const Source& source, Glyphs glyphs);

model::Expression read_expression(TokenStream& tokens, Builder& builder);

}  // namespace sendmore::reading
