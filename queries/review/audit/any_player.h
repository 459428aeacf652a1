// A player whose items, tech, flags and levels are all variables, and Z3 to ask about that player.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "encode/core/requirement_encoder.h"
#include "queries/review/audit/finding.h"
#include "queries/review/audit/players.h"
#include "queries/review/audit/request.h"
#include "solver/formulas.h"

namespace smtroid::audit {

/// The record of a formula that Z3 has just found unsatisfiable.
Refuted refutationOf(const Terms& terms, TermId formula, const std::string& claim,
                     const Request& request);

class AnyPlayer : public ProgressTerms {
 public:
  /// The world's requirements and facts may grow, but not its items.
  AnyPlayer(const World& world, const Request& request, const Deadline& deadline);

  TermId hasItem(ItemId item, int count) override;
  TermId hasFact(FactId fact) override;
  TermId hasCapacity(ResourceId resource, int amount) override {
    return terms_.atLeast(capacity(resource), amount);
  }
  TermId capacity(ResourceId resource) override { return capacities_[resource]; }
  /// How many of these items are held, counting each pack.
  TermId countOf(std::span<const ItemId> items);
  /// The sum of the levels that are countedWith() the resource.
  TermId counted(const LevelTerms& levels, ResourceId resource);

  const World& world() const { return world_; }
  const Request& request() const { return request_; }
  const Deadline& deadline() const { return deadline_; }
  Terms& terms() { return terms_; }
  const LevelTerms& levels() const { return levels_; }
  /// Transitions with the same prefix share the variables for their choices.
  Transition encode(RequirementId requirement, const std::string& prefix = "choice");

  /// One question to Z3, to which more can be added between tries.
  class Inquiry {
   public:
    explicit Inquiry(AnyPlayer& player) : player_(player) {}
    Inquiry(const Inquiry&) = delete;
    Inquiry& operator=(const Inquiry&) = delete;
    ~Inquiry();

    void add(TermId formula) { formulas_.push_back(formula); }
    bool satisfiable();
    /// From the model that satisfiable() found. What is not mentioned is not held.
    Player example(const Mentions& mentions);
    /// The constant that the model gives a variable.
    TermId valueOf(TermId variable);
    /// Once satisfiable() has said no.
    Refuted refuted(const std::string& claim);

   private:
    AnyPlayer& player_;
    std::vector<TermId> formulas_;
    std::size_t told_ = 0;
  };

 private:
  TermId packsOf(ItemId item);
  /// Made on first use, since most rooms never need it.
  SmtSolver& solver();

  const World& world_;
  const Request& request_;
  const Deadline& deadline_;
  Terms terms_;
  LevelTerms capacities_;
  LevelTerms levels_;
  /// What is true of every player.
  TermId domain_ = kTrue;
  std::optional<SmtSolver> solver_;
};

}  // namespace smtroid::audit
