// A rule as a formula over the Inputs. It goes by how names are written and used: an item or an
// event starts with a capital, and any other name that no helper has is a trick or a setting.
#pragma once

#include <span>

#include "queries/review/ocarina/inputs.h"
#include "queries/review/ocarina/rule_book.h"

namespace smtroid::ocarina::review {

inline const std::array<std::string, 2> kAges = {"child", "adult"};

/// Whether the randomizer gives the name a meaning that the encoder knows.
bool isBuiltIn(std::string_view name);

class RuleEncoder {
 public:
  /// Both must outlive it.
  RuleEncoder(const RuleBook& book, Inputs& inputs) : book_(book), inputs_(inputs) {}

  /// For a player of that age who is in the rule's region, in the layout that has it. The `dropped`
  /// parts count as False. Throws an InputError with the place if the rule has no meaning.
  TermId encode(const Access& access, const std::string& age,
                const std::set<const Rule*>& dropped = {});
  /// That the layout in use has it.
  TermId layoutOf(const Access& access);

 private:
  /// The arguments of a helper's call, which stand in for its parameters as they are written.
  struct Call {
    const Macro* macro = nullptr;
    std::span<const Rule> arguments{};
    const Call* outer = nullptr;
  };
  struct Argument {
    const Rule& rule;
    const Call& call;
  };
  static Argument resolve(const Rule& rule, const Call& call);
  static std::string wordOf(const Rule& rule, const Call& call);

  TermId condition(const Rule& given, const Call& givenCall);
  TermId byKind(const Rule& rule, const Call& call);
  TermId named(const Rule& rule, const Call& call);
  TermId expand(const Macro& macro, const Rule& rule, const Call& call);
  TermId called(const Rule& rule, const Call& call);
  TermId doneAt(const std::string& region, const Rule& rule, const Call& call);
  TermId equal(const Rule& first, const Rule& second, const Call& call);
  TermId less(const Rule& first, const Rule& second, const Call& call);
  TermId member(const Rule& one, const Rule& list, const Call& call);
  TermId numberOf(const Rule& rule, const Call& call);
  TermId holding(std::string_view item, TermId count);
  TermId countOf(std::span<const std::string_view> items);
  Terms& terms() { return inputs_.terms(); }

  const RuleBook& book_;
  Inputs& inputs_;
  std::string region_;
  std::string age_;
  const std::set<const Rule*>* dropped_ = nullptr;
  /// Counts the times that a result came to depend on the region.
  std::size_t regional_ = 0;
  int depth_ = 0;
  std::size_t work_ = 0;
  std::map<std::string, TermId> calls_;
};

}  // namespace smtroid::ocarina::review
