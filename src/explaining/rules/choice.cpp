// Where several ways are open, a hint picks one.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {

const Rule choice_rule{"choice", 0, "Several digits lead to a solution here, so choose one.",
                       Rule::Reach::planned};

}  // namespace sendmore::explaining
