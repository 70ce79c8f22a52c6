// What a failed supposition has ruled out is set aside. The planner adds this step after it.
#include "explaining/rules/rules.hpp"

namespace sendmore::explaining {

const Rule cases_rule{"cases", 0, "Keep what the cases have not ruled out.", Rule::Reach::planned};

}  // namespace sendmore::explaining
