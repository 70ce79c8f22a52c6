// Where no short argument is left, a step says how large the search is.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {

const Rule search_rule{"search", 0, "Only a search is left.", Rule::Reach::planned};

}  // namespace sendmore::explaining
