#include "src/formats/text/vary_text.h"

#include <algorithm>

#include "solver/smt/smt_solver.h"

namespace smtroid {
namespace {

constexpr std::size_t kMostNamed = 30;
constexpr std::size_t kMostProofsShown = 8;

}  // namespace

void writeInventory(TextBlock& block, const std::string& label, const Inventory& inventory,
                    Spoilers spoilers) {
  block.wrapped(label, inventory.empty() ? std::vector<std::string>{"nothing"}
                                         : wordsOf(inventory, spoilers == Spoilers::All));
}

void writeVaried(TextBlock& block, const Inventory& varied) {
  if (varied.empty()) return;
  std::vector<std::string> words;
  for (const Holding& most : varied) {
    words.push_back(most.count == 1 ? most.name : fmt::format("0 to {} {}", most.count, most.name));
  }
  if (!varied.front().content.empty()) {
    words = {fmt::format("which of {} are taken on the way", counted(varied.size(), "pickup"))};
  } else if (words.size() > kMostNamed) {
    words.resize(3);
    words.push_back(fmt::format("and {} more", varied.size() - words.size()));
  }
  block.wrapped("  varied    ", words);
}

void writeProofs(TextBlock& block, const std::vector<Evidence>& evidence) {
  const std::vector<Refutation> all = refutationsOf(evidence);
  const auto unproved = [](const Evidence& one) { return !isYes(one.decision); };
  if (all.empty() && std::ranges::any_of(evidence, unproved))
    block.heading("Not certified: where the search found no way, Z3 was not asked to check that.");
  if (all.empty()) return;
  block.heading("Proof: {} that {} has checked. You cannot", counted(all.size(), "invariant"),
                SmtSolver::version());
  for (std::size_t at = 0; at < std::min(all.size(), kMostProofsShown); ++at)
    block.line("  {}", all[at].subject);
  if (all.size() > kMostProofsShown)
    block.line("  ... and {} more, which --format json lists", all.size() - kMostProofsShown);
}

}  // namespace smtroid
