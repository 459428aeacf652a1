#include "queries/expectation.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "queries/result.h"

namespace smtroid {
namespace {

Listed listedIn(const Result& result) {
  return std::visit(
      [&](const auto& answer) {
        if constexpr (requires { answer.listed(result.question.world()); }) {
          return answer.listed(result.question.world());
        } else {
          return Listed();
        }
      },
      result.answer);
}

std::string differenceOf(const Listed& expected, const Listed& found) {
  std::vector<std::string> parts;
  const auto note = [&](std::string_view what, const Listed& these, const Listed& those) {
    std::vector<std::string> only;
    std::ranges::set_difference(these, those, std::back_inserter(only));
    if (!only.empty()) parts.push_back(fmt::format("{}: {}", what, fmt::join(only, ", ")));
  };
  note("expected but not found", expected, found);
  note("found but not expected", found, expected);
  return fmt::format("{}", fmt::join(parts, "; "));
}

}  // namespace

Expectation compare(const Result& result, const Expected& expected) {
  const auto* list = std::get_if<Listed>(&expected);
  std::string difference;
  if (list != nullptr) {
    difference = result.verdict() == Verdict::Unknown ? "expected a list, but it is not known"
                                                      : differenceOf(*list, listedIn(result));
  } else if (std::get<Verdict>(expected) != result.verdict()) {
    difference = fmt::format("expected {}, but the answer is {}",
                             nameOf(std::get<Verdict>(expected)), nameOf(result.verdict()));
  }
  return {.held = difference.empty(), .difference = difference, .ofList = list != nullptr};
}

}  // namespace smtroid
