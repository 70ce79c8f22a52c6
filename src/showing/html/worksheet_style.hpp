#pragma once

#include <string_view>

namespace sendmore::showing {

inline constexpr std::string_view sheet_style = R"(html{color-scheme:light}
body{margin:0;color:#000;background:#fff;overflow-wrap:anywhere;
 font:11pt/1.4 "Segoe UI","Helvetica Neue","Liberation Sans",Arial,sans-serif}
h1,h2{margin:0;font:400 2.1em/1.15 Georgia,"Liberation Serif",serif}
h2{font-size:1.6em;padding-bottom:.35em;border-bottom:1.5px solid}
h2 small{font-size:.7em;margin-left:.6em}
h3{display:flex;gap:.7em;align-items:baseline;margin:0 0 .6em;font-size:1em;font-weight:400;
 break-after:avoid}
h3 .number{flex:none;min-width:1.75em;padding:0 .3em;border:1.5px solid;border-radius:1em;
 line-height:1.55;font-weight:700;text-align:center}
h3 .formula{letter-spacing:.04em}
header{padding-bottom:.8em;border-bottom:1.5px solid}
.pupil{display:flex;gap:1.5em;margin:0 0 1.3em;font-size:.9em}
.pupil span{flex:1;padding-top:.6em;border-bottom:1px solid var(--faint)}
.pupil span:first-child{flex:2.4}
.instructions{margin:.6em 0 0}
.own{margin:0 0 .6em;font-size:.9em}
.question{margin:0 0 .6em;white-space:pre-wrap}
section{orphans:1;widows:1}
section+section{break-before:page}
article{padding-top:1.1em}
.exercise{break-inside:avoid;padding-bottom:.4em}
.desk,.answers{display:flex;flex-wrap:wrap;gap:.7em 1.6em}
.desk>div{max-width:100%}
.desk>div:has(.flow){width:100%}
.working{flex:1 0 14em;min-height:7em;display:flex;justify-content:space-between;gap:.8em;
 padding:.35em .6em;border:1px dotted var(--faint);border-radius:.4em}
.working small{flex:none;color:#555}
.working small+small{flex:initial;word-spacing:.3em;text-align:right}
.answers{margin-top:.7em}
.code{display:flex;flex-wrap:wrap;gap:.4em 1.1em;margin-left:auto}
.code>div{display:flex;flex-wrap:wrap;gap:.4em .25em}
.code span{width:1.6em;margin-top:2.1em;border-top:1px solid;text-align:center}
.code small{align-self:end;color:#555;line-height:1.7}
.answer{display:inline-block;vertical-align:top;min-width:50%;max-width:100%;
 padding:1.2em 0 .4em;break-inside:avoid}
.answer>div{display:flex;gap:.9em;align-items:start}
.answer>div>div{min-width:0;padding-right:.8em}
.answer .letters,.decoded{margin:.6em 0 0;font-size:.9em}
.exercise.half,.exercise.third{display:inline-block;vertical-align:top;width:50%;padding-right:1em}
.exercise.third{width:33.33%;padding-bottom:1.2em}
.half .working{flex-basis:100%;min-height:3.5em}
.half .desk .puzzle{zoom:.9}
.half .letters>span{width:2em}
.points{margin-left:auto;white-space:nowrap;font-size:.9em}
.decoder{margin-top:.7em}
.answer.third{min-width:33.33%}
.solutions{columns:2;column-gap:2em;column-rule:1px solid #ccc;font-size:8.5pt;line-height:1.3}
.solutions .worked{padding-top:1.1em}
.solutions .proof p{margin:.25em 0}
.solutions .proof .puzzle{margin:.3em 0 .5em}
.solutions .cases{margin-left:1em;font-size:.85em}
.solutions .cases :is(th,td){padding:0 .3em}
.solutions .case{margin-left:.4em}
@media screen{
 body{background:#ecebe8;padding:1px .5em}
 section{max-width:210mm;margin:1.2em auto;padding:min(16mm,5vw);background:#fff;
  box-shadow:0 1px 4px #0003}
}
@media screen and (max-width:30em){
 .desk,.answers{font-size:.8em}
 .exercise.half,.exercise.third{width:100%}
 .solutions{columns:1}
}
)";

}  // namespace sendmore::showing
