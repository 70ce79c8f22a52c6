#include "reading/page/latex_commands.hpp"

#include <array>

#include "reading/passage.hpp"

namespace sendmore::reading {
namespace {

using Does = LatexCommand::Does;

constexpr auto latex_commands = std::to_array<LatexCommand>({
    {"text|textbf|textit|textrm|texttt|textsf|emph|mbox|hbox|mathrm|mathbf|mathit|mathtt|mathsf|"
     "boldsymbol|operatorname|bf|it|rm|tt|sf|left|right|big|Big|bigg|bigl|bigr|displaystyle|"
     "textstyle|small|large|Large|LARGE|huge|Huge|normalsize|noindent|centering|nonumber|notag|"
     "strut|ensuremath|(|)|!"},
    {",|;|:| |quad|qquad|enspace|thinspace|space|hfill|[|]", Does::print, U" "},
    {"hspace|vspace|label|tag|color|textcolor", Does::print, U" ", 1},
    {"setlength|renewcommand", Does::print, U"", 2},
    {"enclose", Does::print, U")", 1},
    {"par|item", Does::print, U"\n"},
    {"times|cdot", Does::print, U" × "},
    {"div", Does::print, U" / "},
    {"bmod|mod", Does::print, U" % "},
    {"ne|neq", Does::print, U" ≠ "},
    {"le|leq|leqslant", Does::print, U" ≤ "},
    {"ge|geq|geqslant", Does::print, U" ≥ "},
    {"lt", Does::print, U" < "},
    {"gt", Does::print, U" > "},
    {"gcd", Does::print, U"gcd"},
    {"vert|mid", Does::print, U"|"},
    {"ast", Does::print, U"*"},
    {"_", Does::print, U"_"},
    {"#", Does::print, U"#"},
    {"$", Does::print, U"$"},
    {"%", Does::print, U"%"},
    {"{", Does::print, U"{"},
    {"}", Does::print, U"}"},
    {"square|Box", Does::print, U"□"},
    {"blacksquare", Does::print, U"■"},
    {"triangle|bigtriangleup|Delta", Does::print, U"△"},
    {"blacktriangle", Does::print, U"▲"},
    {"bigcirc|circ", Does::print, U"○"},
    {"star|bigstar", Does::print, U"★"},
    {"diamond|Diamond|diamondsuit|lozenge", Does::print, U"◇"},
    {"heartsuit", Does::print, U"♡"},
    {"clubsuit", Does::print, U"♣"},
    {"spadesuit", Does::print, U"♠"},
    {"boxed|fbox|framebox", Does::box},
    {"phantom|hphantom", Does::phantom},
    {"overline|bar", Does::overline},
    {"underline", Does::underline},
    {"frac|dfrac|tfrac", Does::fraction},
    {"sqrt", Does::root},
    {"hline|midrule|toprule|bottomrule", Does::rule},
    {"cline", Does::rule, U"", 1},
    {"\\|cr|newline", Does::new_row},
    {"multicolumn", Does::span_columns},
    {"begin", Does::begin},
    {"end", Does::end},
});

}  // namespace

const LatexCommand* latex_command(std::string_view name) {
  for (const LatexCommand& command : latex_commands) {
    if (is_among(name, command.names)) return &command;
  }
  return nullptr;
}

}  // namespace sendmore::reading
