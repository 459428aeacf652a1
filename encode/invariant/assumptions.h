// Which assumptions can bear on the obligations. Most of a large world's start is about items and
// facts that no obligation mentions, and telling Z3 of them takes longer than the proof. To leave
// an assumption out can only make a proof fail, never pass.
#pragma once

#include <map>

#include "encode/invariant/obligations.h"

namespace smtroid {

class Assumptions {
 public:
  explicit Assumptions(const Obligations& obligations);

  /// Those that share a variable with an obligation, or with another that does.
  const std::vector<Given>& given() const { return given_; }
  /// The same, of the conjuncts of the meanings or of what a group assumes.
  const std::vector<TermId>& partsOf(TermId assumed) const { return parts_.at(assumed); }

 private:
  std::vector<Given> given_;
  std::map<TermId, std::vector<TermId>> parts_;
};

}  // namespace smtroid
