#include "queries/expectation.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "queries/result.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

using Names = std::set<std::string>;

template <class Answer>
Lists listsOf(const Question& question, const Answer& answer, const Json& expect) {
  if constexpr (requires { answer.lists(question, expect); }) {
    return answer.lists(question, expect);
  } else {
    throw InputError(fmt::format(R"(expected "yes" or "no", found {})", describe(expect)));
  }
}

std::string differenceOf(const Lists& lists) {
  std::vector<std::string> parts;
  const auto note = [&](std::string_view what, const Names& these, const Names& those) {
    std::vector<std::string> only;
    std::ranges::set_difference(these, those, std::back_inserter(only));
    if (!only.empty()) parts.push_back(fmt::format("{}: {}", what, fmt::join(only, ", ")));
  };
  note("expected but not found", lists.expected, lists.found);
  note("found but not expected", lists.found, lists.expected);
  return fmt::format("{}", fmt::join(parts, "; "));
}

Verdict expectedVerdict(const Json& expect) {
  const std::string word = expect.is_string() ? foldName(asString(expect)) : "";
  if (word == "yes" || expect == true) return Verdict::Yes;
  if (word == "no" || expect == false) return Verdict::No;
  throw InputError(fmt::format(R"(expected "yes", "no" or a list, found {})", describe(expect)));
}

}  // namespace

Expectation compare(const Result& result, const Json& expect) {
  std::string difference;
  if (expect.is_array()) {
    difference = differenceOf(
        std::visit([&](const auto& answer) { return listsOf(result.question, answer, expect); },
                   result.answer));
    if (result.verdict() == Verdict::Unknown) difference = "expected a list, but it is not known";
  } else if (const Verdict expected = expectedVerdict(expect); expected != result.verdict()) {
    difference = fmt::format("expected {}, but the answer is {}", nameOf(expected),
                             nameOf(result.verdict()));
  }
  return {difference.empty(), difference};
}

}  // namespace smtroid
