// Rewrites a formula to an equivalent one that Z3 decides several times faster. Z3 gives each
// if-then-else over integers a variable and a row of its tableau. Lifted out of the comparisons,
// they leave only bounds on a few levels: (c ? x - 5 : x) <= 10 becomes c ? x <= 15 : x <= 10.
#pragma once

#include <map>
#include <unordered_map>

#include "solver/smt/terms.h"

namespace smtroid {

class IteLifter {
 public:
  /// `source` must outlive it, and not grow.
  explicit IteLifter(const Terms& source) : source_(source), copies_(source.size(), kNo<TermId>) {}

  /// From a formula of the source to one of terms().
  TermId lift(TermId formula);
  const Terms& terms() const { return terms_; }

 private:
  /// A factor for each term of the source that is no sum, product or number.
  using Factors = std::map<TermId, std::int64_t>;
  enum class FormId : std::uint32_t {};
  struct Linear {
    FormId form = kNo<FormId>;
    std::int64_t offset = 0;
  };
  struct Form {
    Factors factors;
    /// The outermost if-then-else, if there is one, and the form on either side of it.
    TermId condition = kNo<TermId>;
    Linear then{};
    Linear otherwise{};
    /// By the bound.
    std::unordered_map<std::int64_t, TermId> comparisons{};
  };

  TermId copy(TermId id);
  TermId build(const Term& term);
  void accumulate(TermId id, std::int64_t factor, Factors& factors, std::int64_t& offset) const;
  FormId formOf(Factors factors);
  Linear branchOf(FormId form, std::size_t argument);
  TermId atMost(FormId form, std::int64_t bound);
  TermId plainAtMost(FormId form, std::int64_t bound);

  const Terms& source_;
  Terms terms_;
  IdVector<TermId, TermId> copies_;
  IdVector<FormId, Form> forms_;
  std::map<Factors, FormId> formIds_;
  /// Choices in a row can multiply, so each formula gets only so many splits.
  int splitsLeft_ = 0;
};

}  // namespace smtroid
