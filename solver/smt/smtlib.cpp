#include "solver/smt/smtlib.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "solver/smt/term_walk.h"

namespace smtroid {
namespace {

constexpr std::size_t kLineWidth = 98;
/// A term is given a name if it is longer than the first and shared, or longer than the second.
constexpr std::size_t kLongestRepeated = 30;
constexpr std::size_t kLongestUnnamed = 160;

std::string harmless(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(
      safe, [](char byte) { return byte < ' ' || byte > '~' || byte == '|' || byte == '\\'; }, '?');
  return safe;
}

std::string numeral(std::int64_t value) {
  return value < 0 ? fmt::format("(- {})", -value) : std::to_string(value);
}

const char* sortOf(const Terms& terms, TermId id) { return isBoolean(terms, id) ? "Bool" : "Int"; }

}  // namespace

std::string smtComment(std::string_view text) {
  const std::string safe = harmless(text);
  std::string lines;
  for (std::string_view rest = safe; !rest.empty();) {
    std::size_t end = rest.size() <= kLineWidth ? rest.size() : rest.rfind(' ', kLineWidth);
    end = std::min(end, rest.size());
    lines += fmt::format("; {}\n", rest.substr(0, end));
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return lines;
}

SmtBlock::SmtBlock(const Terms& terms, std::span<const TermId> roots, std::span<const Given> given)
    : terms_(terms), text_("(set-logic QF_LIA)\n") {
  for (const TermId root : roots) ++uses_[root];
  std::set<TermId> variables;
  for (const TermId id : subtermsOf(terms, roots)) {
    for (const TermId argument : terms[id].arguments) ++uses_[argument];
    if (isVariable(terms[id])) variables.insert(id);
  }
  for (auto one = given.rbegin(); one != given.rend(); ++one) {
    if (!variables.contains(one->variable)) continue;
    for (const TermId id :
         subtermsOf(terms, std::array{one->value == kNo<TermId> ? one->range : one->value})) {
      if (isVariable(terms[id])) variables.insert(id);
    }
  }
  const auto declare = [&](TermId id) {
    symbols_[id] = newSymbol(terms.nameOf(terms[id]));
    text_ += fmt::format("(declare-const {} {})\n", symbols_[id], sortOf(terms, id));
  };
  for (const Given& one : given) {
    if (variables.erase(one.variable) == 0) continue;
    if (one.value == kNo<TermId>) {
      declare(one.variable);
      require(reference(one.range));
    } else {
      symbols_[one.variable] =
          addDefinition(terms.nameOf(terms[one.variable]), one.variable, reference(one.value));
    }
  }
  for (const TermId id : variables) declare(id);
}

std::string SmtBlock::define(std::string_view name, TermId formula) {
  // The name is never used for an equal formula elsewhere, which would mislead a reader.
  const bool shared = uses_[formula] > 1 || isVariable(terms_[formula]);
  return addDefinition(name, formula, shared ? reference(formula) : spellOut(formula));
}

void SmtBlock::require(std::string_view formula) { text_ += fmt::format("(assert {})\n", formula); }

void SmtBlock::requireAny(std::span<const std::string> formulas) {
  require(formulas.size() == 1 ? formulas.front()
                               : fmt::format("(or\n  {})", fmt::join(formulas, "\n  ")));
}

std::string SmtBlock::ask() && { return std::move(text_) + "(check-sat)\n(reset)\n"; }

std::string SmtBlock::newSymbol(std::string_view name) {
  const std::string safe = harmless(name);
  std::string symbol = safe;
  for (int number = 2; !taken_.insert(symbol).second; ++number) {
    symbol = fmt::format("{} #{}", safe, number);
  }
  const bool plain = std::ranges::all_of(symbol, [](char byte) { return std::isalnum(byte) != 0; });
  return plain ? symbol : "|" + symbol + "|";
}

std::string SmtBlock::addDefinition(std::string_view name, TermId id, const std::string& body) {
  std::string symbol = newSymbol(name);
  const bool fits = isVariable(terms_[id]) || symbol.size() + body.size() < kLineWidth - 20;
  text_ += fmt::format("(define-fun {} () {}{}{})\n", symbol, sortOf(terms_, id),
                       fits ? " " : "\n  ", body);
  return symbol;
}

std::string SmtBlock::reference(TermId id) {
  if (const auto known = symbols_.find(id); known != symbols_.end()) return known->second;
  std::string body = spellOut(id);
  if (body.size() <= (uses_[id] > 1 ? kLongestRepeated : kLongestUnnamed)) return body;
  return symbols_[id] = addDefinition(fmt::format("t{}", ++sharedTerms_), id, body);
}

std::string SmtBlock::spellOut(TermId id) {
  const Term& term = terms_[id];
  if (term.op == Term::Op::Boolean) return term.value != 0 ? "true" : "false";
  if (term.op == Term::Op::Number) return numeral(term.value);
  std::string text = fmt::format("({}", operatorName(term.op));
  for (const TermId argument : term.arguments) text += ' ' + reference(argument);
  if (hasConstantOperand(term)) text += ' ' + numeral(term.value);
  return text + ")";
}

}  // namespace smtroid
