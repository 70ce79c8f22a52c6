// Sentences that give rules, clues, questions and choices.

#include <gmock/gmock.h>

#include "core/model/spelling.hpp"
#include "engine/puzzles.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

using Rewordings = std::vector<std::pair<std::string, std::string>>;

std::string under_a_sum(const std::string& sentence) { return "TWO + TWO = FOUR\n" + sentence; }

// "maximum A + B", with a semicolon between questions.
std::string asked_by(const std::string& text) {
  constexpr std::array kinds{"values", "maximum", "minimum", "count", "total", "solutions"};
  const model::Puzzle puzzle = engine::load_puzzle(text);
  std::string asked;
  for (const model::Question& question : puzzle.questions) {
    asked += (asked.empty() ? "" : "; ") +
             std::string(kinds.at(static_cast<std::size_t>(question.kind)));
    if (question.kind != model::Question::Kind::solution_count)
      asked += " " + model::spell_expression(puzzle, question.expression.root);
  }
  return asked;
}

TEST(English, CluesBecomeStatements) {
  for (const auto& [sentence, statements] : Rewordings{
           {"Assume that R = 4.", "R = 4"},
           {"The letter O represents an even number.", "O is even"},
           {"FOUR is exactly divisible by 3 and 4.",
            "FOUR is divisible by 3; FOUR is divisible by 4"},
           {"We know that T and W are both odd.", "T is odd; W is odd"},
           {"T and O are 7 and 4 respectively.", "T = 7; O = 4"},
           {"O does not equal 7, and U cannot be zero.", "O != 7; U != 0"},
           {"W is even and greater than four.", "W is even; W > 4"},
           {"T is 3 more than O.", "T = O + 3"},
           {"R is twice O.", "R = 2 * O"},
           {"The sum of T, W and O is at most 15.", "T + W + O <= 15"},
           {"The total is a multiple of 9.", "FOUR is divisible by 9"},
           {"The tens digit of FOUR is prime.", "U is prime"},
           {"Neither W nor U is odd.", "W is even; U is even"},
           {"FOUR leaves a remainder of 1 when divided by 3.", "FOUR % 3 = 1"},
           {"T, W and O > 2", "T > 2; W > 2; O > 2"},
           {"1 < T, W <= 8", "1 < T <= 8; 1 < W <= 8"},
           {"Answer: ____\nT = 7", "T = 7"},
           {"Hint: T=7 O=4", "T = 7; O = 4"},
       }) {
    EXPECT_EQ(reading(under_a_sum(sentence)), "TWO + TWO = FOUR; " + statements);
  }
  EXPECT_EQ(reading("The sum of the two-digit numbers AB and BA is 132."), "AB + BA = 132");
  EXPECT_EQ(reading("When 5P is multiplied by 3, the product is 1Q2."), "5P * 3 = 1Q2");
}

TEST(English, QuestionsAreFound) {
  for (const auto& [sentence, asked] : Rewordings{
           {"F+O+U+R = ?", "values F + O + U + R"},
           {"If T = 7, then W = ?", "values W"},
           {"What's the value of FOUR?", "values FOUR"},
           {"Which digit does U stand for?", "values U"},
           {"Find T, W and O.", "values T; values W; values O"},
           {"Evaluate 2T + W.", "values 2 * T + W"},
           {"What is the sum of the digits of FOUR?", "values F + O + U + R"},
           {"Then T + W equals ____.", "values T + W"},
           {"What is the largest possible value of W?", "maximum W"},
           {"Make the answer as large as possible.", "maximum FOUR"},
           {"What is the smallest possible value of the sum?", "minimum FOUR"},
           {"How many different values can U take?", "count U"},
           {"Find the sum of all possible values of R.", "total R"},
           {"T = ___ and W = ___.", "values T; values W"},
           {"T = ____  W = ____", "values T; values W"},
           {"What is the sum of T + W?", "values T + W"},
           {"What might be the values of W?", "values W"},
           {"How many solutions are there?", "solutions"},
           {"Find the value of each letter.", ""},
       }) {
    EXPECT_EQ(asked_by(under_a_sum(sentence)), asked) << sentence;
    EXPECT_EQ(engine::load_puzzle(under_a_sum(sentence)).symbols.size(), 6U) << sentence;
  }
  EXPECT_EQ(asked_by("2C + 1D = 40. Find 2C + 2D."), "values 2C + 2 * D");
  EXPECT_EQ(asked_by("If 31z5 is a multiple of 9, where z is a digit, what is z?"), "values z");
  EXPECT_EQ(asked_by("A + B = ?"), "");
  EXPECT_EQ(asked_by("Find the least value of * so that 63*57 is divisible by 9."), "minimum ?");
  EXPECT_THAT(refusal(under_a_sum("What is Z?")),
              StartsWith("2:9: expected a letter of the puzzle"));
}

TEST(English, RulesAboutDigitsHoldInEveryBase) {
  EXPECT_EQ(count("A < B. All digits are odd.", {.base = 16}), "28");
  EXPECT_EQ(count("A < B. All digits are prime.", {.base = 16}), "15");
  EXPECT_EQ(count("A < B. All digits are even.", {.base = 6}), "3");
  EXPECT_EQ(count("A + B = C. A is a digit from 1 to 2."), "13");
  EXPECT_THAT(refusal("A + B = C. A is a digit from 1 to 2.", {.base = 16}),
              ::testing::HasSubstr("base above 10"));
}

TEST(English, RulesAreSetByTheTextAndOutrankedByASwitch) {
  const std::string sum = "AB + BA = CDC\n";
  for (const auto& [sentence, rules] : std::vector<std::pair<std::string, Rules>>{
           {"The digits need not be different.", {.repeat_digits = true}},
           {"Different letters may stand for the same digit.", {.repeat_digits = true}},
           {"A, B, C and D are not necessarily distinct digits.", {.repeat_digits = true}},
           {"No two letters can have the same digit.", {}},
           {"The same letter always stands for the same digit.", {}},
           {"No number starts with zero.", {}},
           {"Each letter is a different base-ten digit, and leading zeros are forbidden.", {}},
           {"Numbers are written in the usual way, without initial zeros.", {}},
           {"There is a one-to-one mapping between letters and digits.", {}},
           {"No leading 0s.", {}},
           {"Repeats OK.", {.repeat_digits = true}},
           {"Don't use 3.", {.digits = {0, 1, 2, 4, 5, 6, 7, 8, 9}}},
           {"Leading zeros are not allowed.", {}},
           {"Numbers can start with 0.", {.leading_zeros = true}},
           {"Work in base 12.", {.base = 12}},
           {"Undecimal addition", {.base = 11}},
           {"Each letter is a unique digit (0-9).", {}},
           {"Each letter is a unique digit (1-8).", {.digits = {1, 2, 3, 4, 5, 6, 7, 8}}},
           {"Use only the digits 1, 2, 3 and 8.", {.digits = {1, 2, 3, 8}}},
           {"No letter stands for 3.", {.digits = {0, 1, 2, 4, 5, 6, 7, 8, 9}}},
       }) {
    const Rules found = engine::load_puzzle(sum + sentence).rules;
    EXPECT_EQ(std::tie(found.base, found.repeat_digits, found.leading_zeros, found.digits),
              std::tie(rules.base, rules.repeat_digits, rules.leading_zeros, rules.digits))
        << sentence;
  }
  EXPECT_EQ(engine::load_puzzle(sum + "Work in base 12.", {.base_given = true}).rules.base, 10);
  EXPECT_THAT(Puzzle(sum + "All letters are different.", {.repeat_digits = true}).notes(),
              Contains(HasSubstr("outranks")));
  EXPECT_EQ(count("Use each of the digits 1 to 9 once.\n ???\n+???\n----\n ???"), "336");
  EXPECT_EQ(count("Place the digits 2, 3, 4 and 5 in the boxes.\n[ ][ ] + [ ][ ] = 77"), "8");
  EXPECT_EQ(count("Each star is the same digit.\n 4*\n+*1\n---\n 85"), "1");
}

TEST(English, ASentenceThatMayMatterIsNeverSkipped) {
  for (const char* sentence : {
           "W is the age of my dog.",

           "If T is odd, W is even.",
           "Bob says that T = 7, but he is wrong.",
           "T is below W.",
           "T can be 7.",
           "T and W may be equal.",
           "W is even less likely.",
           "The mean of T and W is 5.",
           "The mean of C and D is 5.",
           "The digits of FOUR are in increasing order.",
           "Two of the letters are prime.",
           "It is odd.",
           "W is not 2, 3.",
           "W = 3, 6",
           "T, W = 7",
           "Is T = 9?",
           "I think T = 9.",
           "Show that F = 1.",
           "Seven is excluded.",
           "There are no carries.",
           "No sevens!",
           "Fours are not allowed.",
           "Solve it without 4.",
           "Nonzero only",
           "Repeats welcome",
           "Example: T = 7",
           "Seven does not appear anywhere.",
           "The second letter is 3.",
           "If T = 7, find W. If T = 8, find W.",
           "Which is true? (a) T > W (b) W is odd (c) U = 3",
       }) {
    EXPECT_THAT(refusal(under_a_sum(sentence)), StartsWith("2:")) << sentence;
  }
}

TEST(English, ARuleInAnotherLanguageIsRefused) {
  for (const char* sentence : {
           "Les chiffres peuvent se répéter.",
           "Deux lettres peuvent représenter le même chiffre.",
           "Les chiffres ne sont pas forcément différents.",
           "Aucun nombre ne commence par 0, mais les répétitions sont permises.",
           "Utilisez les chiffres de 1 à 9.",
           "Le calcul est en base huit.",
           "Führende Nullen sind erlaubt.",
           "Die Ziffer 7 kommt nicht vor.",
           "Gerechnet wird im Zwölfersystem.",
           "Alle Ziffern sind ungerade.",
           "Cijfers mogen herhaald worden.",
           "Las cifras pueden repetirse.",
           "Ninguna letra vale cero.",
           "Os algarismos podem se repetir no resultado.",
           "Le cifre possono ripetersi.",
           "Цифры могут повторяться.",
           "Используйте цифры 1, 2, 3, 4, 5, 6, 7.",
           "数字可以重复。",
           "请用1到9的数字。",
           "同じ数字を使ってもよい。",
           "不同的字母可以代表相同的数字。",
           "Die Null wird nicht verwendet.",
           "0は使いません。",
           "Alle Ziffern sind kleiner als 8.",
           "Le résultat est un multiple de 9.",
           "La suma es mayor que 800.",
           "Es gibt keinen Übertrag.",
           "Сумма чётная.",
           "La lettre o vaut quatre.",
       }) {
    EXPECT_THAT(refusal(under_a_sum(sentence)), StartsWith("2:")) << sentence;
  }
}

TEST(English, TheUsualRulesInAnotherLanguageAreSkipped) {
  for (const char* sentence : {
           "Remplacez chaque lettre par un chiffre de 0 à 9.",
           "Deux lettres différentes ne peuvent pas représenter le même chiffre.",
           "Aucun nombre ne commence par zéro.",
           "Gleiche Buchstaben stehen für gleiche Ziffern, verschiedene für verschiedene.",
           "Keine Zahl darf mit Null beginnen.",
           "Gerechnet wird im Dezimalsystem.",
           "Gelijke letters staan voor gelijke cijfers.",
           "No se permiten cifras repetidas.",
           "Letras iguais representam algarismos iguais.",
           "Nessun numero può iniziare con zero.",
           "Одинаковым буквам соответствуют одинаковые цифры, разным разные.",
           "Число не может начинаться с нуля.",
           "相同的字母代表相同的数字，不同的字母代表不同的数字。",
           "同じ文字には同じ数字が入ります。",
           "Cambia cada letra por una cifra o un dígito.",
           "Combien y a-t-il de solutions ?",
       }) {
    EXPECT_EQ(count(under_a_sum(sentence)), "7") << sentence;
  }
  EXPECT_EQ(count("В ребусе одинаковые буквы обозначают одинаковые цифры.\nВАГОН + ВАГОН = СОСТАВ"),
            "1");
}

TEST(English, AnAnswerHidesNoRuleOrClue) {
  EXPECT_EQ(count(under_a_sum("Answer: ?\nT = 7")), "2");
  EXPECT_EQ(count(under_a_sum("Answer: page 12\n\nHint: T = 7")), "2");
  EXPECT_EQ(count(under_a_sum("Answer:\nHint: T = 7")), "2");
  EXPECT_EQ(count(under_a_sum("Answer: ____ (Hint: T = 7)")), "2");
  EXPECT_EQ(count(under_a_sum("Answer: 1468\nNote: T = 7")), "7");
  EXPECT_EQ(count(under_a_sum("Explanation: If leading zeros were allowed there would be more.")),
            "7");
  for (const char* rule : {"Digits may repeat.", "Leading zeros are allowed.", "Use base 12."}) {
    EXPECT_THAT(refusal(under_a_sum("Answer: page 12\n") + rule), StartsWith("3:")) << rule;
    EXPECT_EQ(count(under_a_sum(rule) + "\nSolution:\n" + rule), count(under_a_sum(rule))) << rule;
  }
  EXPECT_THAT(refusal(under_a_sum("Solution: must have no carries")), StartsWith("2:"));
  EXPECT_EQ(count(under_a_sum("Solution:\nNo number starts with zero.\nNote: T = 7 works.")), "7");
}

TEST(English, WhatIsSkippedIsNamed) {
  EXPECT_THAT(Puzzle("My favourite\n\nTO + GO = OUT\nThanks!").notes(),
              ElementsAre(HasSubstr("'My favourite' on line 1; 'Thanks' on line 4")));
  EXPECT_EQ(reading("TO + GO = OUT\nSolution: T = 3, so 31 + 81 = 112"), "TO + GO = OUT");
  EXPECT_THAT(Puzzle("If TO + GO = OUT, find G.").notes(), IsEmpty());
}

TEST(English, ChoicesAreToldFromClues) {
  for (const char* choices :
       {"(a) 1  (b) 2  (c) none of these", "A 1    B 2    C 3",
        "A. 1\nB. 2\nC. cannot be determined",
        R"~($\textbf{(A)}\ 1 \qquad \textbf{(B)}\ 2 \qquad \textbf{(C)}\ 3$)~",
        "a) T = 1, O = 2  b) T = 2, O = 1  c) T = 3, O = 1"}) {
    const std::string text = std::string("TO + GO = OUT. What is T?\n") + choices;
    EXPECT_EQ(engine::load_puzzle(text).choices.size(), 3U) << choices;
    EXPECT_EQ(reading(text), "TO + GO = OUT");
  }
  EXPECT_EQ(reading("TO + GO = OUT\n(a) T = 2\n(b) O = 1\n(c) G = 8"),
            "TO + GO = OUT; T = 2; O = 1; G = 8");
}

TEST(English, ProseHasLimits) {
  EXPECT_THAT(refusal(under_a_sum(repeated("well done ", 151))), HasSubstr("limit of 300"));
  EXPECT_THAT(refusal(under_a_sum(repeated("Well done now.\n", 2000))),
              HasSubstr("limit of 5,000"));
  EXPECT_THAT(refusal(under_a_sum(repeated("Find T. ", 41))), HasSubstr("limit of 40"));
}

}  // namespace
}  // namespace sendmore::testing
