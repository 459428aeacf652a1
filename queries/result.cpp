#include "queries/result.h"

#include "queries/caveats.h"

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

std::vector<std::string> Result::caveats() const { return caveatsOn(*this); }

}  // namespace smtroid
