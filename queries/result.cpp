#include "queries/result.h"

namespace smtroid {

Verdict Result::verdict() const {
  return std::visit([](const auto& kind) { return kind.verdict(); }, answer);
}

std::string Result::reason() const {
  return std::visit([](const auto& kind) { return kind.reason(); }, answer);
}

Argument Result::argument() const {
  return std::visit([](const auto& kind) { return kind.argument(); }, answer);
}

std::vector<std::string> Result::caveats() const {
  // A list says yes of some things and no of the others.
  const bool single = (std::holds_alternative<GoalAnswer>(answer) ||
                       std::holds_alternative<GoModeAnswer>(answer)) &&
                      verdict() != Verdict::Unknown;
  const auto harmless = verdict() == Verdict::Yes ? Caveat::Doubts::No : Caveat::Doubts::Yes;
  std::vector<std::string> texts;
  for (const Caveat& caveat : question.scenario.caveats) {
    if (!single || caveat.doubts != harmless) texts.push_back(caveat.text);
  }
  return texts;
}

}  // namespace smtroid
