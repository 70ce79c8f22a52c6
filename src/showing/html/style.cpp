#include "showing/html/html.hpp"

namespace sendmore::showing {

// The sizes of squares and rules are also known to puzzle.cpp. Each square is a block of its own
// and formulas override the direction of their text, so that the letters of a right-to-left script
// stay in the order of their columns.
std::string_view html_style() {
  return R"(.sendmore{--faint:color-mix(in srgb,currentColor 45%,transparent)}
.sendmore *{box-sizing:border-box}
.sendmore .puzzle{direction:ltr;max-width:100%;line-height:1}
.sendmore .row{display:flex}
.sendmore .row>span{flex:none;display:flex;align-items:center;justify-content:center;
 position:relative;width:2.4em;height:2.7em}
.sendmore .row b{font-size:1.45em;font-weight:400;white-space:nowrap}
.sendmore .plain .row b{font-size:1.9em}
.sendmore .plain .row .long b{font-size:1.1em}
.sendmore .row .shape b{font-size:1.9em}
.sendmore .row.rules>span{height:.6em}
.sendmore .rule::before{content:"";width:100%;border-top:max(1px,.14em) solid}
.sendmore .box::before{content:"";position:absolute;inset:.1em;border:1px solid var(--faint);
 border-radius:.25em}
.sendmore .plain .box::before{inset:.3em}
.sendmore .row .box b{position:absolute;left:.3em;top:.28em;font-size:.92em;font-weight:700}
.sendmore .row svg{width:100%;height:100%;overflow:visible;fill:none;stroke:currentColor;
 stroke-width:1.3;stroke-linejoin:round}
.sendmore .row svg text{fill:currentColor;stroke:none;font-size:10px}
.sendmore .flow,.sendmore .flow .row{display:flex;flex-wrap:wrap}
.sendmore .flow{gap:.4em .3em}
.sendmore .flow.plain{column-gap:.6em}
.sendmore .flow.plain .row>span:not(.box,.long){width:auto;min-width:1.2em;padding:0 .05em}
.sendmore .flow .row>.word{width:auto;padding:0 .3em}
.sendmore .formula,.sendmore .proof p{direction:ltr;unicode-bidi:bidi-override;
 overflow-wrap:anywhere}
.sendmore .also{margin:.5em 0 0}
.sendmore .letters{direction:ltr;display:flex;flex-wrap:wrap;row-gap:.4em;padding-left:1px}
.sendmore .letters>span{width:2.2em;margin-left:-1px;border:1px solid var(--faint);
 text-align:center}
.sendmore .letters b{display:block;height:1.5em;line-height:1.5;
 border-bottom:1px solid var(--faint)}
.sendmore .letters i{display:block;height:2.2em;line-height:2.2;font-style:normal}
.sendmore .letters.solved>span{width:1.7em}
.sendmore .letters.solved i{height:1.5em;line-height:1.5}
.sendmore .proof p{margin:.45em 0;break-inside:avoid}
.sendmore .proof .puzzle{break-inside:avoid;break-after:avoid;margin:.6em 0 .9em}
.sendmore .proof .step{display:flex;gap:.6em}
.sendmore .step b{flex:none;min-width:1.7em;text-align:right}
.sendmore .step span{unicode-bidi:bidi-override;min-width:0}
.sendmore .case{margin:.45em 0 .45em .9em;padding-left:.3em;border-left:1px solid var(--faint)}
.sendmore .cases{width:auto;margin:.4em 0 .4em 3em;border-collapse:collapse;direction:ltr;
 font-size:.92em;font-variant-numeric:tabular-nums}
.sendmore .cases :is(th,td){padding:.05em .5em;border:1px solid var(--faint);text-align:right}
.sendmore .cases td:last-child{text-align:left}
.sendmore .cases .fits{font-weight:700}
.sendmore .conclusion{font-weight:700}
.sendmore .difficulty{font-size:.9em;break-before:avoid}
@media screen{.sendmore .puzzle{overflow:auto hidden}}
)";
}

std::string styled(const std::string& html) {
  return "<div class='sendmore'><style>" + std::string(html_style()) + "</style>" + html + "</div>";
}

}  // namespace sendmore::showing
