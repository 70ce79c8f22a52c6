// Where several ways are open, a hint picks one.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {

const Rule choice_rule{"choice", 0, "No short argument gives a digit here, so try one.",
                       Rule::Reach::planned};

}  // namespace sendmore::explaining
