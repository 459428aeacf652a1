#include "queries/prove/prove.h"

#include <fmt/core.h>

#include <algorithm>

#include "queries/prove/properties.h"

namespace smtroid {
namespace {

using Node = Claim::Node;

struct ClaimEncoder {
  const Space& space;
  std::span<const TermId> counts;
  std::span<const TermId> answers;
  Terms& terms;

  TermId encode(const Node& node) const {
    std::vector<TermId> parts;
    parts.reserve(node.parts.size());
    for (const Node& part : node.parts) parts.push_back(encode(part));
    switch (node.kind) {
      case Node::Kind::Not: return terms.negation(parts[0]);
      case Node::Kind::And: return terms.all(parts);
      case Node::Kind::Or: return terms.any(parts);
      case Node::Kind::Same: return terms.ite(parts[0], parts[1], terms.negation(parts[1]));
      case Node::Kind::Has:
        return terms.atLeast(space.countOf(node.item, counts, terms), node.count);
      case Node::Kind::Can: break;
    }
    return answers[node.goal];
  }
};

/// A claim can hold only because what is varied never gets to a count that it names.
void noteFixedCounts(const Node& node, const Space& space, std::vector<std::string>& notes) {
  for (const Node& part : node.parts) noteFixedCounts(part, space, notes);
  if (node.kind != Node::Kind::Has || node.count == 0) return;
  const int least = space.countAt(node.item, space.bottom());
  const int most = space.countAt(node.item, space.top());
  if (least < node.count && node.count <= most) return;
  const std::string& name = space.world().items[node.item].name;
  const std::string note = least == most
                               ? fmt::format("{} is not varied: the count is always {}", name, most)
                               : fmt::format("{} only ranges from {} to {}", name, least, most);
  if (std::ranges::count(notes, note) == 0) notes.push_back(note);
}

void proveClaim(const Claim& claim, const Space& space, Effort& effort, ProveAnswer& answer) {
  noteFixedCounts(claim.root, space, answer.notes);
  const auto formula = [&](auto counts, auto answers, Terms& terms) {
    return ClaimEncoder{space, counts, answers, terms}.encode(claim.root);
  };
  answer.settle({claim.goals, 1, formula}, space, effort);
}

}  // namespace

void ProveAnswer::settle(const Statement& claim, const Space& space, Effort& effort) {
  auto outcome = examine(claim, space, effort);
  if (auto* found = std::get_if<Counterexample>(&outcome)) {
    counterexample = std::move(*found);
    return;
  }
  const Coverage& cover = std::get<Coverage>(outcome);
  routes = cover.routes;
  if (!space.dimensions().empty()) coverage = cover.argument;
  for (std::size_t at = 0; at < claim.goals.size(); ++at) {
    const Goal& goal = claim.goals[at];
    for (const Box& box : cover.gaps[at])
      proofs.push_back(refute(space, box, goal.targets, goal.phrase, effort));
  }
}

Verdict ProveAnswer::verdict() const {
  if (stopped) return Verdict::Unknown;
  return counterexample ? Verdict::No : Verdict::Yes;
}

ProveAnswer answerTo(const Question& /*unused*/, const ProveQuestion& asked, Effort& effort) {
  ProveAnswer answer;
  answer.statement = asked.statement;
  answer.varied = asked.space.inventoryOf(asked.space.top());
  try {
    if (const auto* claim = std::get_if<Claim>(&asked.subject)) {
      proveClaim(*claim, asked.space, effort, answer);
    } else {
      proveProperty(std::get<Property>(asked.subject), asked.space, effort, answer);
    }
  } catch (const Interrupted& stop) {
    answer.stopped = Unknown{stop.what()};
  }
  return answer;
}

}  // namespace smtroid
