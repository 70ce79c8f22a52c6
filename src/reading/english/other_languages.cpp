#include "reading/english/other_languages.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"

namespace sendmore::reading {
namespace {

// Each list holds stems, which may stand anywhere in a word unless a space marks its start or end.
// They are French, German, Dutch, Spanish, Portuguese, Italian, Russian, Chinese and Japanese.
constexpr std::string_view subject_stems =
    " chiffre| lettre| nombre|ziffer|buchstabe|zahl|cijfer|getal|"
    " cifra| cifre| dígito| digito| algarismo| letra| lettera| lettere| número| numero | numeros| "
    "numeri |"
    " цифр| букв| числ|数字|數字|字母|汉字|漢字|文字";
constexpr std::string_view permission_stems =
    " peut| peuvent| permis | permises| autoris| kann| können| darf| dürfen| erlaubt| zulässig|"
    " mag | mogen| kan | kunnen| toegestaan|"
    " puede| pode| può| posson| permite| permitid| ammess| consentit| permess|"
    " может| могут| можно| допуска| разреш|可|允许|允許|能|よい|良い|いい|でき";
constexpr std::string_view denial_stems =
    " ne | n | aucun| sans | nicht| kein| ohne | nie | niet | geen | zonder |"
    " no se | no pued| no es| no son | no deb| ningun| ningún| sin | não | nenhum| sem | nunca |"
    " non | nessun| senza | не | без | нельзя|不|没|沒|无|無|ない|ません";
constexpr std::string_view repeat_stems =
    " répét| répèt| même| identique| plusieurs|wiederhol| gleiche| gleich |selbe| mehrfach|"
    " mehrmals|herhal|herhaal|zelfde| gelijk| vaker |"
    " repet| repit| mism| mesm| igual| iguais| ripet| stess| ugual|"
    " повтор| одинаков| совпада| ту же |重复|重複|相同|同一|同じ";
constexpr std::string_view zero_stems =
    " 0 | zéro| nul | nuls | null | nullen | cero| zero| zeri | нул| ноль|零|ゼロ";
constexpr std::string_view start_stems =
    " commenc| début| premier| première| tête| gauche| beginn| begin| anfang| führend| erste|"
    " eerste| voorloop| vorne| empez| empie| comen| comien| primer| izquierda| começ| primeir|"
    " esquerda| inici| inizi| cominc| prima | начин| перв| старш| "
    "ведущ|首|最高|开头|開頭|先頭|最上";
constexpr std::string_view result_stems =
    " somme| résultat| produit| summe | ergebnis| produkt| som | uitkomst| suma| soma | somma|"
    " resultado| risultato| prodotto| producto| сумм| результат| произведени|和|答|结果|結果|积|積";
// These restrict the digits or the result. A # is a numeral from 1 to 9.
constexpr std::string_view restriction_stems =
    " pair | paire | pairs | impair| premiers | est premier| nombre premier| un carré|"
    " forcément| nécessairement| chiffre # | # à # | inférieur| supérieur|gerade |geraden |"
    " primzahl| quadratzahl| unbedingt| notwendig| müssen nicht | ziffer # | # bis # |er als |"
    " even | oneven| priem| kwadraat| hoeven| hoeft| cijfer # | # tot # |er dan | es par | é par |"
    " número par | pares | impar| ímpar| es primo| é primo| primos | cuadrado perfecto|"
    " quadrado perfeito| quadrato perfetto| pari | dispari| è primo| primi | necesariamente|"
    " necessariamente| cifra # | dígito # | algarismo # | # a # | # al # | mayor que| menor que|"
    " mayores que| menores que| maior que| maiores que| maggiore di| minore di| minori di|"
    " # - # | # ~ # | # # |чётн|четн| простое| простые| обязательно| ненулев| больше | меньше |"
    " цифра # | цифры # | # до # |奇数|奇數|偶数|偶數|质数|質數|素数|平方数|大于|小于|より|不一定|"
    "不必|限ら|構わ|構い|かまわ|かまい| # 到 # | # 至 # | # から # ";
// These give a clue whatever they are said of: multiples and carries.
constexpr std::string_view clue_stems =
    " un multiple| divisible par| retenue| teilbar| vielfache| übertrag| deelbaar| veelvoud|"
    " divisible por| divisible entre| divisív| divisibil| múltiplo| multiplo| acarreo| riport|"
    " делится| кратн| перенос|倍数|倍數|整除|进位|進位|繰り上が|繰り下が";
constexpr std::string_view base_stems =
    " en base | em base | na base | binaire| binario| binári| hexadécimal| esadecimal| ottale|"
    " zur basis |ersystem|alsystem|ärsystem| grondtal|tallig|ичной систем| "
    "основани|进制|進制|進法|進数";
constexpr std::string_view base_ten_stems =
    " 10 | dix | diez | dez | dieci | decimal| dezimal| zehner| tientallig| десятичн|十进|十進";

bool has_any(std::string_view text, std::string_view stems) {
  while (!stems.empty()) {
    const std::string_view stem = stems.substr(0, stems.find('|'));
    if (text.find(stem) != std::string_view::npos) return true;
    stems.remove_prefix(std::min(stem.size() + 1, stems.size()));
  }
  return false;
}

// It gives the words that English has not accounted for, with a space on each side of each.
std::string leftover_words(const Atoms& atoms) {
  std::string text = " ";
  const auto end_word = [&text] { text += text.back() == ' ' ? "" : " "; };
  for (const Atom& atom : atoms) {
    if (atom.used || atom.kind == Atom::Kind::relation) continue;
    for (std::size_t at = 0; at < atom.glyphs.size(); ++at) {
      const Glyph& glyph = atom.glyphs[at];
      if (at == 0 || glyph.kind != atom.glyphs[at - 1].kind) end_word();
      if (is_letter(glyph)) text += text::to_utf8(text::fold_case(glyph.typed));
      if (is_digit(glyph)) text += static_cast<char>('0' + glyph.code);
      if (is_sign_in(glyph, U",;-~")) text += static_cast<char>(glyph.code);
    }
  }
  end_word();
  return text;
}

// All the digits, as in "de 0 à 9" or "0, 1, …, 9", are the usual rule.
void drop_all_digits(std::string& text) {
  const std::size_t nine = text.find(" 9 ");
  const std::size_t zero = text.rfind(" 0 ", nine);
  if (nine != std::string::npos && zero != std::string::npos) text.erase(zero, nine + 2 - zero);
}

void hide_numerals(std::string& text) {
  for (std::size_t at = 1; at + 1 < text.size(); ++at) {
    if (text[at - 1] == ' ' && text[at] >= '1' && text[at] <= '9' && text[at + 1] == ' ')
      text[at] = '#';
  }
  for (std::size_t at = 0; (at = text.find("# , #", at)) != std::string::npos;) text.erase(++at, 2);
}

// A denial reaches only to the end of its clause.
std::vector<std::string> clauses_of(std::string text) {
  for (const std::string_view joint : {" ; ", " mais ", " aber ", " maar ", " pero ", " mas ",
                                       " ma ", " но ", " et ", " und ", " y ", " и "}) {
    for (std::size_t at = 0; (at = text.find(joint, at)) != std::string::npos;)
      text.replace(at, joint.size(), " , ");
  }
  std::vector<std::string> parts(1);
  for (const char byte : text) {
    if (byte == ',') parts.emplace_back();
    if (byte != ',') parts.back() += byte;
  }
  return parts;
}

}  // namespace

void pass_over_foreign_particles(Atoms& atoms, const PuzzleWords& puzzle) {
  constexpr std::u32string_view particles = U"aeotyàéèавикосу";
  constexpr std::string_view letter_stems = " lettre| letra| lettera | lettere| букв";
  constexpr std::string_view opening_stems =
      " cada| ogni | letras| lettera| lettere| letra | soma| suma| ребус| пример| данн| это| запис";
  if (puzzle.has_small_letters()) return;
  const auto is_named = [&](std::size_t at, std::string_view stems) {
    return at < atoms.size() && has_any(leftover_words({atoms[at]}), stems);
  };
  const std::string text = leftover_words(atoms);
  if (!has_any(text, subject_stems) && !has_any(text, " criptograma| combien| ребус")) return;
  for (std::size_t at = 0; at < atoms.size(); ++at) {
    Atom& atom = atoms[at];
    if (!atom.mention || atom.glyphs.size() != 1 ||
        particles.find(text::fold_case(atom.glyphs[0].typed)) == std::u32string_view::npos)
      continue;
    const bool is_small = letter_case(atom.glyphs) == LetterCase::lower;
    if (is_small ? !is_named(at - 1, letter_stems) : at == 0 && is_named(1, opening_stems)) {
      atom.mention = false;
      atom.value.clear();
    }
  }
}

bool may_state_foreign_rule(const Atoms& atoms) {
  std::string text = leftover_words(atoms);
  drop_all_digits(text);
  hide_numerals(text);
  // The word for "different" starts like a denial.
  for (std::size_t at = 0; (at = text.find("不同")) != std::string::npos;)
    text.replace(at, 3, "异");
  const bool of_digits = has_any(text, subject_stems);
  const bool restricts =
      (of_digits || has_any(text, result_stems)) && has_any(text, restriction_stems);
  const bool of_zero = (of_digits || has_any(text, denial_stems)) && has_any(text, zero_stems);
  if (restricts || has_any(text, clue_stems) || (of_zero && !has_any(text, start_stems)))
    return true;
  if (has_any(text, base_stems) && !has_any(text, base_ten_stems)) return true;
  return std::ranges::any_of(clauses_of(text), [](const std::string& clause) {
    return has_any(clause, permission_stems) && !has_any(clause, denial_stems) &&
           (has_any(clause, repeat_stems) || has_any(clause, zero_stems));
  });
}

}  // namespace sendmore::reading
