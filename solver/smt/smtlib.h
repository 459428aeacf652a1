// Terms as SMT-LIB 2 text that any solver reads. Names come from other people's files, so only
// printable ASCII gets through, and nothing that could end a comment or a symbol.
#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "solver/smt/terms.h"

namespace smtroid {

/// Whole lines.
std::string smtComment(std::string_view text);

/// One question to a solver. It ends in (reset) rather than (pop), which cvc5 takes only with a
/// flag.
class SmtBlock {
 public:
  /// `roots` are all the formulas that will be defined. What they share is defined once. Of
  /// `given`, it states those that they depend on.
  SmtBlock(const Terms& terms, std::span<const TermId> roots, std::span<const Given> given = {});

  void comment(std::string_view text) { text_ += smtComment(text); }
  /// Returns the symbol, which is `name` as far as that is safe and not yet taken.
  std::string define(std::string_view name, TermId formula);
  /// Each takes formulas as text.
  void require(std::string_view formula);
  void requireAny(std::span<const std::string> formulas);
  /// Asks whether all that is required can hold.
  std::string ask() &&;

 private:
  std::string newSymbol(std::string_view name);
  std::string addDefinition(std::string_view name, TermId id, const std::string& body);
  std::string reference(TermId id);
  std::string spellOut(TermId id);

  const Terms& terms_;
  std::map<TermId, int> uses_;
  std::map<TermId, std::string> symbols_;
  std::set<std::string> taken_;
  int sharedTerms_ = 0;
  std::string text_;
};

}  // namespace smtroid
