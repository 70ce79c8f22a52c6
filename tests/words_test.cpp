#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>

#include "core/limits.hpp"
#include "creating/words/numbers.hpp"
#include "creating/words/table.hpp"
#include "creating/words/themes.hpp"
#include "creating/words/word_list.hpp"
#include "reading/read.hpp"
#include "support/property.hpp"
#include "support/solving.hpp"

namespace sendmore::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using words::column_text;
using words::WordList;

WordList list_of(std::string_view text, const Rules& rules = {}) {
  WordList list(rules);
  list.add_text(text);
  return list;
}

// The words, and then what was left out: "cat dog | 1 repeat: CAT".
std::string contents(const WordList& list) {
  std::string all;
  for (const words::Word& word : list.words()) all += " " + word.text;
  for (const words::LeftOut& group : list.left_out()) {
    all += " | " + std::to_string(group.count) + " " + group.reason + ":";
    for (const std::string& example : group.examples) all += " " + example;
  }
  return all.erase(0, 1);
}

std::string words_in(std::string_view text, const Rules& rules = {}) {
  return contents(list_of(text, rules));
}

// "line: message", or "accepted".
std::string complaint_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const InputError& error) {
    return std::to_string(error.line()) + ": " + error.what();
  }
  return "accepted";
}

WordList number_words(std::string_view language, int max, const Rules& rules) {
  return words::number_words(words::number_names(language, max), rules);
}

// Whether a sum, a difference and a product of the words are read with just their letters.
bool reads_back(const std::vector<words::Word>& three, const Rules& rules) {
  std::vector<std::vector<int>> expected;
  std::map<int, int> symbols;  // A puzzle numbers its letters in order of appearance.
  for (const words::Word& word : three) {
    expected.emplace_back();
    for (const int id : word.letters) {
      expected.back().push_back(symbols.try_emplace(id, size_of(symbols)).first->second);
    }
  }
  return std::ranges::all_of(std::array{" + ", " - ", " * "}, [&](const char* sign) {
    const auto readings = reading::read_literally(
        three[0].text + sign + three[1].text + " = " + three[2].text, rules);
    const model::Puzzle& puzzle = readings[0].readings[0].puzzle;
    std::vector<std::vector<int>> read(puzzle.words.size());
    for (int word = 0; word < size_of(read); ++word) {
      for (const model::Cell cell : puzzle.cells_of(word)) read[word].push_back(cell.symbol());
    }
    return readings[0].readings.size() == 1 && puzzle.nodes.size() == 4 && !puzzle.has_blanks() &&
           read == expected;
  });
}

TEST(Words, ComeFromAnyText) {
  EXPECT_EQ(
      words_in("\uFEFF\"Tyger, tyger\"—burning--bright?\r\n(in)\tthe\rnight… and/or\u00A0so!"),
      "Tyger burning bright in the night and or so | 1 repeat: tyger");
  EXPECT_EQ(words_in("- cat\n* dog\n• 'fox'\n│Lego™│© #owl"), "cat dog fox Lego owl");
  EXPECT_EQ(words_in("猫，犬。コーヒー、ＡＢ！ａｂ"), "猫 犬 コーヒー ＡＢ | 1 repeat: ａｂ");
  EXPECT_EQ(words_in(""), "");
  EXPECT_EQ(words_in(" ,.-'\n"), "");
}

TEST(Words, KeepTheirIndicesAndLettersAcrossTexts) {
  WordList list({});
  EXPECT_THAT(list.add_text("SEND more Send 👍🏽🇫🇷"), ElementsAre(0, 1, 0, 2));
  EXPECT_THAT(list.add_text("money MORE 🇫🇷👍🏽👍"), ElementsAre(3, 1, 4));
  EXPECT_THAT(list.words()[1].letters, ElementsAre(4, 5, 6, 1));
  EXPECT_THAT(list.words()[3].letters, ElementsAre(4, 5, 2, 1, 9));
  EXPECT_THAT(list.words()[4].letters, ElementsAre(8, 7, 10));
  EXPECT_EQ(list.letter_count(), 11);
  EXPECT_EQ(list.left_out()[0].reason, "repeats");
}

TEST(Words, HaveTheLettersOfAPuzzle) {
  EXPECT_EQ(words_in("cafe\u0301 CAFÉ cafe"), "café cafe | 1 repeat: CAFÉ");
  EXPECT_EQ(words_in("Maß MASS ΟΔΟΣ οδος sık sik"), "Maß MASS ΟΔΟΣ sık sik | 1 repeat: οδος");
  EXPECT_EQ(words_in("Cat cat", {.case_sensitive = true}), "Cat cat");
  EXPECT_EQ(words_in("Zu\u00ADcker\u200E Zucker"), "Zucker | 1 repeat: Zucker");
  EXPECT_EQ(words_in("می\u200Cروم"), "می\u200Cروم");
  EXPECT_THAT(list_of("पानी").words()[0].letters, ElementsAre(0, 1, 2, 3));
  EXPECT_THAT(list_of("👩‍🔬❤️❤1️⃣").words()[0].letters, ElementsAre(0, 1, 1, 2));
}

TEST(Words, AreLeftOutWholeAndWithAReason) {
  EXPECT_EQ(words_in("don't cat’s dogs' donʼt l'eau"),
            "dogs | 4 with apostrophes: don't cat’s donʼt");
  EXPECT_EQ(words_in("x-ray - to‑do so–so"), "so | 2 with hyphens: x-ray to‑do | 1 repeat: so");
  EXPECT_EQ(words_in("an exam-\r\nple"), "an | 1 with hyphens: exam-ple");
  EXPECT_EQ(words_in("1. cat 3rd H₂O m² ٣ 3rd"), "cat | 6 with digits: 1 3rd H₂O");
  EXPECT_EQ(words_in("1.cat\n2)dog"), "dog | 2 with digits: 1.cat 2");
  EXPECT_EQ(words_in("e.g. a_b na?ve end."), "end | 3 with punctuation inside: e.g a_b na?ve");
  EXPECT_EQ(words_in("caf\uFFFD"), "| 1 with damaged characters: caf\uFFFD");
  EXPECT_EQ(words_in("# My pets\ncat # dog\n // old\nfox"),
            "cat dog fox | 3 in comments: My pets old");
  EXPECT_EQ(words_in("a \u0301b"), "a | 1 not made of letters: \u0301b");
  EXPECT_EQ(words_in("box cat", {.blank = "X"}), "cat | 1 with blanks: box");
}

TEST(Words, HaveALimitOnTheirLength) {
  EXPECT_THAT(words_in("a" + repeated("\u0301", 31)), HasSubstr("1 not made of letters"));
  EXPECT_EQ(list_of(repeated("e\u0301", 100)).words().at(0).letters.size(), 100U);
  EXPECT_EQ(words_in(repeated("a", 101) + " " + repeated("a", 5000)),
            "| 2 of more than 100 letters: " + repeated("a", 40) + "…");
}

TEST(Words, TextsPastALimitAreRefused) {
  EXPECT_THAT(complaint_of([] { list_of(std::string(limits::word_text_bytes + 1, ' ')); }),
              HasSubstr("limit of 64 MiB"));
  std::string text;
  for (int word = 0; word < limits::different_words; ++word) {
    for (int rest = word; rest > 0; rest /= 26) text += static_cast<char>('a' + rest % 26);
    text += "z ";
  }
  WordList full = list_of(text);
  EXPECT_THAT(full.add_text("z"), ElementsAre(0));
  EXPECT_THAT(complaint_of([&] { full.add_text("another"); }), HasSubstr("1,000,000 different"));
}

TEST(Words, OtherEncodingsAreRefused) {
  using namespace std::string_view_literals;
  const std::string advice = ": expected UTF-8 text; save the file with the encoding UTF-8";
  EXPECT_EQ(complaint_of([] { list_of("tea\r\ncaf\xE9"); }), "2" + advice);
  EXPECT_EQ(complaint_of([] { list_of("\xFF\xFEt\0o\0"sv); }), "1" + advice);
  EXPECT_EQ(complaint_of([] { column_text("t\0o\0"sv, "1"); }), "1" + advice);
}

TEST(Words, ALetterOnItsOwnHasTheSameId) {
  WordList list = list_of("team");
  EXPECT_EQ(list.letter_id("M"), 3);
  EXPECT_EQ(list.letter_id("é"), 4);
  EXPECT_EQ(list.letter_count(), 5);
  EXPECT_EQ(contents(list), "team");
}

TEST(Words, KeywordsAreWordsInEveryPlace) {
  const WordList list = list_of("x a and is mod root gives sqrt gcd of prime not");
  ASSERT_EQ(list.words().size(), 12U);
  for (const auto& a : list.words()) {
    for (const auto& b : list.words()) {
      for (const auto& c : list.words()) {
        EXPECT_TRUE(reads_back({a, b, c}, {})) << a.text << " " << b.text << " " << c.text;
      }
    }
  }
}

TEST(Words, EveryWordKeptReadsBackWithItsLetters) {
  check_property(2000, [] {
    const Rules rules{.digits_as_letters = one_in(4),
                      .case_sensitive = one_in(3),
                      .blank = pick_from({"", "x", "É", "_", "👍🏽"})};
    std::string text = "z ";
    for (int parts = pick(1, 40); parts > 0; --parts) {
      text += one_in(3)
                  ? pick_from({" ", " ", " ", "\n", ",", "'", "-", "?", "#", "_", "1", "＋", "<",
                               "□", "²"})
                  : pick_from({"a",      "A",      "x",      "X",      "e",      "é",      "is",
                               "ß",      "ẞ",      "İ",      "ı",      "Σ",      "ς",      "Ａ",
                               "\u212A", "k",      "क",      "ि",      "カ",     "ー",     "\u3099",
                               "\u1100", "\u1161", "👍",     "🏽",     "🇫",      "🇷",      "❤",
                               "△",      "➕",     "\u0301", "\u0338", "\u00AD", "\u200C", "\u200D",
                               "\uFE0F", "\u20E3", "\uFEFF"});
    }
    describe_case(text + " with the blank '" + rules.blank + "'");
    const WordList list = list_of(text, rules);
    const auto any_word = [&] { return list.words()[pick(0, size_of(list.words()) - 1)]; };
    for (const words::Word& word : list.words()) {
      require(reads_back({word, any_word(), word}, rules) &&
                  reads_back({any_word(), word, any_word()}, rules),
              word.text + " reads back");
    }
  });
}

TEST(WordTables, AColumnIsFoundByItsName) {
  for (const std::string_view table : {
           "Legs,Animal\n4,cat\n2,hen\n",
           "\uFEFFLegs;Animal\r\n4,0;cat\r\n;\r\n\r\n2,0;hen",
           "Legs, in all\tANIMAL\r4\tcat\r2\then\r",
           "sep=|\nLegs|Animal\n4|cat\n2|hen\n",
           "Animal\n\nLegs, Animal \n4, \"cat\"\n2, hen\n",
           "Animal,,\nExported,today,\nLegs,Animal,Note\n4,cat,\"a,\n\"\"b\"\";c\"\n2,hen,d\n3\n",
           ",animal\n0,cat\n1,hen\n",
           "Pets, big and small\nAnimal\ncat\nhen\n",
           "Animal;\ncat;\nhen;\n",
           "Animal,Note\ncat\nhen,\n",
       }) {
    EXPECT_EQ(column_text(table, "animal"), "cat\nhen\n") << table;
  }
  EXPECT_EQ(column_text("Ζώο,n\n\"a, \"\"b\"\"\",1", "ΖΏΟ"), "a, \"b\"\n");
  EXPECT_EQ(column_text("2023,2024\ncat,hen", "2024"), "hen\n");
}

TEST(WordTables, ByNumberAHeaderIsKnownByNumbersUnderIt) {
  EXPECT_EQ(column_text("cat,chat\nhen,poule", "2"), "chat\npoule\n");
  EXPECT_EQ(column_text("cat,4\nhen,2", "1"), "cat\nhen\n");
  EXPECT_EQ(column_text("Pets\nAnimal,Legs\ncat,4\nhen,2", "1"), "cat\nhen\n");
  EXPECT_EQ(column_text("cat,,a\nhen,2,b", "1"), "cat\nhen\n");
  EXPECT_EQ(column_text("Animal,Legs\ncat,4\neel,none\nhen,2", "1"), "cat\neel\nhen\n");
  EXPECT_EQ(column_text("sep=;\ncat;chat", "1"), "cat\n");
  EXPECT_EQ(words::possible_header("Pets\nEnglish,French\ncat,chat", "2"), "French");
  EXPECT_EQ(words::possible_header("English,French\ncat,chat", "French"), "");
  EXPECT_EQ(words::possible_header("Animal,Legs\ncat,4\nhen,2", "1"), "");
}

TEST(WordTables, AreReadPastTheirFirstRows) {
  EXPECT_EQ(column_text("n,word\n" + repeated("1,cat\n", 50'000), "word"),
            repeated("cat\n", 50'000));
}

TEST(WordTables, FaultsAreNamed) {
  const auto complaint = [](std::string_view table, std::string_view column) {
    return complaint_of([&] { column_text(table, column); });
  };
  for (const std::string column : {"name", "0", "3", "-1", "99999999999", ""}) {
    EXPECT_EQ(complaint("Pets\nAnimal,Legs\ncat,4", column),
              "0: there is no column '" + column + "'; the columns are 1 'Animal', 2 'Legs'");
  }
  EXPECT_THAT(complaint("a,A\nb,c", "a"), HasSubstr("several columns are named 'a'"));
  EXPECT_EQ(complaint("a,b\nc,\"d\ne,f\n", "a"),
            "2: the quote that opens this cell is never closed");
  EXPECT_EQ(complaint("\n\n", "1"), "0: the table is empty");
}

TEST(Themes, AreCleanListsInCapitals) {
  EXPECT_TRUE(std::ranges::is_sorted(words::theme_names()));
  for (const std::string& name : words::theme_names()) {
    const std::string_view text = words::theme_text(name);
    EXPECT_EQ(text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ\r\n"), std::string::npos) << name;
    EXPECT_THAT(list_of(text).left_out(), IsEmpty()) << name;
  }
}

TEST(Themes, EachHasAPuzzle) {
  const std::map<std::string, std::array<std::string, 3>> sums{
      {"animals", {"EEL", "ELK", "KIWI"}},      {"colours", {"SAND", "TAN", "DENIM"}},
      {"countries", {"FIJI", "IRAN", "GHANA"}}, {"elements", {"XENON", "NEON", "BARIUM"}},
      {"food", {"LEEK", "PEA", "KALE"}},        {"fruit", {"KIWI", "FIG", "BERRY"}},
      {"greek", {"GAMMA", "SIGMA", "THETA"}},   {"maths", {"EDGE", "ADD", "AREA"}},
      {"months", {"NOON", "DAY", "APRIL"}},     {"music", {"BOW", "POP", "SOLO"}},
      {"planets", {"STYX", "SUN", "BENNU"}},    {"school", {"PAGE", "ART", "BREAK"}},
      {"space", {"LYRA", "SKY", "DRACO"}},      {"sports", {"KICK", "WIN", "COURT"}},
      {"short", {"TO", "GO", "OUT"}},           {"trees", {"NEEM", "ELM", "LIME"}},
      {"weather", {"FAIR", "AIR", "CHILL"}},
  };
  for (const std::string& name : words::theme_names()) {
    const auto& [a, b, total] = sums.at(name);
    EXPECT_EQ(count(a + " + " + b + " = " + total), "1") << name;
    WordList list = list_of(words::theme_text(name));
    list.add_text(a + " " + b + " " + total);
    EXPECT_EQ(list.left_out().at(0).count, 3U) << name;
  }
}

TEST(Themes, AreFoundByName) {
  EXPECT_EQ(words::theme_text("Colors"), words::theme_text("colours"));
  EXPECT_EQ(list_of(words::theme_text("ELEMENTS")).words().size(), 118U);
  EXPECT_THAT(complaint_of([] { words::theme_text("cars"); }),
              AllOf(HasSubstr("no theme 'cars'"), HasSubstr("animals, colours, countries")));
}

TEST(NumberWords, AreClosedUp) {
  const auto name = [](std::string_view language, int value) {
    const words::Word last = number_words(language, value, {}).words().back();
    return last.value == value ? last.text : "missing";
  };
  EXPECT_EQ(contents(number_words("en", 3, {})), "one two three");
  EXPECT_EQ(name("EN", 69), "sixtynine");
  EXPECT_EQ(name("en-GB", 101), "onehundredone");
  EXPECT_EQ(name("en_US", 1000), "onethousand");
  EXPECT_EQ(name("french", 71), "soixanteetonze");
  EXPECT_EQ(name("fr-CH", 80), "huitante");
  EXPECT_EQ(name("FR_be.UTF-8", 90), "nonante");
  EXPECT_EQ(name("fr-CA", 90), "quatrevingtdix");
  EXPECT_EQ(name("pt-BR", 16), "dezesseis");
  EXPECT_EQ(name("Portuguese", 16), "dezesseis");
  EXPECT_EQ(name("pt-AO", 16), "dezasseis");
  EXPECT_EQ(name("zh-Hant-TW", 101), "一百零一");
  EXPECT_EQ(name("de", 132), "einhundertzweiunddreißig");
  EXPECT_EQ(name("es", 16), "dieciséis");
  EXPECT_EQ(name("Norwegian", 5), "fem");
  EXPECT_EQ(name("ru", 40), "сорок");
  EXPECT_EQ(name("zh", 21), "二十一");
}

TEST(NumberWords, EveryLanguageNamesEveryNumber) {
  const std::vector<std::string> languages = words::number_languages();
  EXPECT_EQ(languages.size(), 35U);
  EXPECT_TRUE(std::ranges::is_sorted(languages));
  for (const std::string& language : languages) {
    const WordList list = number_words(language, 1000, {});
    EXPECT_EQ(list.words().back().value, 1000) << language;
    EXPECT_EQ(list.words()[1].text == "two", language == "en") << language;
    // Ukrainian writes an apostrophe in five and nine.
    EXPECT_EQ(list.words().size() == 1000, language != "uk") << language;
  }
}

TEST(NumberWords, NoWordHasTwoValuesOrAnythingButLetters) {
  WordList list({});
  list.add_number("six", 6);
  list.add_number("SIX", 7);
  list.add_number("пʼять", 5);
  list.add_number("8", 8);
  EXPECT_EQ(contents(list), "six | 1 repeat: SIX | 2 not made of letters: пʼять 8");
  EXPECT_EQ(list.words()[0].value, 6);
}

TEST(NumberWords, BadChoicesAreRefused) {
  EXPECT_THAT(complaint_of([] { number_words("tlh", 10, {}); }),
              AllOf(HasSubstr("no number words for 'tlh'"), HasSubstr("fr (French)")));
  EXPECT_THAT(complaint_of([] { number_words("\xFF", 10, {}); }), HasSubstr("no number words"));
  EXPECT_THAT(complaint_of([] { number_words("en", 0, {}); }), HasSubstr("from 1 to 1000, not 0"));
  EXPECT_THAT(complaint_of([] { number_words("en", 1001, {}); }), HasSubstr("not 1001"));
}

}  // namespace
}  // namespace sendmore::testing
