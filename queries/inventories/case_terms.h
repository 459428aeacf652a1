// Every choice of what is varied, as variables, and what is known of those choices.
#pragma once

#include <memory>

#include "encode/core/theorem.h"
#include "queries/inventories/space.h"

namespace smtroid {

class CaseTerms {
 public:
  /// A case is the counts of so many inventories of the space, in a row.
  explicit CaseTerms(const Space& space, std::size_t inventories = 1);

  Terms& terms() { return *terms_; }
  std::span<const TermId> counts() const { return counts_; }
  const Point& top() const { return top_; }
  /// That the counts from `first` on lie in the box.
  TermId inside(const Box& box, std::size_t first = 0);
  TermId atOrAbove(const Point& point) { return inside({point, top_}); }
  TermId strictlyBelow(const Point& point);

  /// `why` names the formula in an exported proof.
  void require(TermId formula, std::string why) { required_.emplace_back(std::move(why), formula); }
  void ruleOut(TermId formula, std::string why) {
    require(terms_->negation(formula), std::move(why));
  }
  const std::vector<std::pair<std::string, TermId>>& required() const { return required_; }
  /// That no case is left.
  Conjecture noneLeft(std::string statement) const {
    return {std::move(statement), terms_, required_};
  }

 private:
  Point top_;
  std::shared_ptr<Terms> terms_ = std::make_shared<Terms>();
  std::vector<TermId> counts_;
  std::vector<std::pair<std::string, TermId>> required_;
};

}  // namespace smtroid
