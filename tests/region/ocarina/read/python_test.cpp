// The parser of the literals in a Python file.
#include "region/ocarina/read/python.h"

#include <gmock/gmock.h>

#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

using Form = Literal::Kind;

void expectPythonRefused(const std::string& text, const std::string& cause) {
  EXPECT_THAT([&] { const PythonFile file("a.py", text); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr(cause)));
}

std::string timesOver(const std::string& text, std::size_t count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(OcarinaPython, ReadsEachKindOfLiteral) {
  const PythonFile file("a.py",
                        "a: dict[str, int] = {'x': 0x1F, \"y\": -2,}  # a ] comment\r\n"
                        "b = ('one # ' \\\n  \"t\\\"wo\")\n"
                        "c = (1,), None, True\n"
                        "d = Row('''a\n'b''', size=3)\n");
  EXPECT_EQ(file.at("a").find("x")->number, 31);
  EXPECT_EQ(file.at("a").find("y")->number, -2);
  EXPECT_EQ(file.textOf(file.at("b")), "one # t\"wo");
  const std::vector<Literal>& tuple = file.listOf(file.at("c"), 3);
  EXPECT_EQ(tuple[0].kind, Form::List);
  EXPECT_EQ(tuple[1].kind, Form::None);
  EXPECT_EQ(tuple[2].kind, Form::Boolean);
  EXPECT_EQ(file.at("d").parts[0].text(), "a\n'b");
  EXPECT_EQ(file.integerOf(*file.at("d").find("size")), 3);
}

TEST(OcarinaPython, TakesNothingComputedForALiteral) {
  for (const std::string code : {"1 + 2", "[x for x in y]", "'a' if b else 'c'", "(1, 2)[0]", "1.5",
                                 "{'a': 1, **b}", "lambda x: x", "'a' % b", "f(1).g"}) {
    const PythonFile file("a.py", "a = " + code + "\nb = 1\n");
    EXPECT_EQ(file.at("a").kind, Form::Code) << code;
    EXPECT_EQ(file.at("b").number, 1) << code;
  }
}

TEST(OcarinaPython, ReadsOnlyTheTopOfAFileOrAClass) {
  const PythonFile file(
      "a.py",
      "def f():\n  a = 1\nif g:\n  b = 2\n"
      "class C(D):\n  c = 3\n  def m(self):\n    d = 4\n  e = 5\nh = 6\nh == 7\n");
  std::string names;
  for (const auto& one : file.assignments()) names.append(one.owner).append(one.name) += ' ';
  EXPECT_EQ(names, "Cc Ce h ");
}

TEST(OcarinaPython, FaultsAreNamedWithTheirLine) {
  expectPythonRefused("\na = 'b\n'", "a.py: line 2: a text has no closing quote");
  expectPythonRefused("a = [1,\n2", "line 2: the file ends inside brackets");
  expectPythonRefused("a = 1)", "line 1: a bracket is closed that was not opened");
}

TEST(OcarinaPython, HasLimits) {
  expectPythonRefused("a = " + std::string(100'000, '['), "nested more than 40 deep");
  expectPythonRefused(std::string(kMaxPythonBytes + 1, ' '), "larger than 8 MiB");
  expectPythonRefused("a = [" + timesOver("1,", 20'001) + "]", "more than 20000 entries");
  expectPythonRefused(timesOver("a = 1\n", 20'001), "more than 20000 assignments");
  expectPythonRefused(timesOver("a = [" + timesOver("1,", 10'000) + "]\n", 101),
                      "more than 1000000 values");
}

}  // namespace
}  // namespace smtroid::ocarina
