#include "queries/prove/prove.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace smtroid {
namespace {

using Node = Claim::Node;

TermId formulaOf(const Node& node, const Space& space, std::span<const TermId> counts,
                 std::span<const TermId> answers, Terms& terms) {
  std::vector<TermId> parts;
  parts.reserve(node.parts.size());
  for (const Node& part : node.parts)
    parts.push_back(formulaOf(part, space, counts, answers, terms));
  switch (node.kind) {
    case Node::Kind::Not: return terms.negation(parts[0]);
    case Node::Kind::And: return terms.all(parts);
    case Node::Kind::Or: return terms.any(parts);
    case Node::Kind::Same: return terms.iff(parts[0], parts[1]);
    case Node::Kind::Has: return terms.atLeast(space.countOf(node.item, counts, terms), node.count);
    case Node::Kind::Can: break;
  }
  return answers[node.goal];
}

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

/// Whether it has the form `not reach(...)`, perhaps with more of the same joined by `and`.
bool deniesOutright(const Node& node) {
  const std::function<bool(const Node&)> isAnyOfGoals = [&](const Node& one) {
    return one.kind == Node::Kind::Can ||
           ((one.kind == Node::Kind::Or ||
             (one.kind == Node::Kind::And && one.parts.size() == 1)) &&
            std::ranges::all_of(one.parts, isAnyOfGoals));
  };
  if (node.kind == Node::Kind::Not) return isAnyOfGoals(node.parts.front());
  const bool joins =
      node.kind == Node::Kind::And || (node.kind == Node::Kind::Or && node.parts.size() == 1);
  return joins && std::ranges::all_of(node.parts, deniesOutright);
}

TermId allAsTheyOught(const std::vector<Subject>& subjects, std::span<const TermId> answers,
                      Terms& terms) {
  std::vector<TermId> parts;
  for (std::size_t at = 0; at < subjects.size(); ++at)
    parts.push_back(subjects[at].possible ? answers[at] : terms.negation(answers[at]));
  return terms.all(parts);
}

/// If the second inventory has all that the first has, and the first suffices, so does the second.
TermId moreIsNoWorse(std::span<const TermId> counts, std::span<const TermId> answers,
                     Terms& terms) {
  const std::size_t size = counts.size() / 2;
  std::vector<TermId> premises = {answers[0]};
  for (std::size_t at = 0; at < size; ++at)
    premises.push_back(terms.atMost(counts[at], counts[size + at]));
  return terms.implies(terms.all(premises), answers[1]);
}

/// Its replays other than the first.
std::vector<Evidence> repeatsOf(const BoxClaim& claim, const Harmless& harmless) {
  const Evidence& first = claim.evidence;
  const Space& space = harmless.space;
  std::vector<Evidence> repeats;
  for (const Box& box : claim.boxes) {
    for (const Point& point : harmless.pointsThatDecide(box)) {
      if (point == claim.boxes.front().low) continue;
      Problem problem = space.problemAt(point, first.problem.targets);
      Yes again{std::get<ReplayedRoute>(replay(problem, first.route()->edges()))};
      repeats.push_back(
          {first.subject + space.wordsFor({point, point}), std::move(problem), std::move(again)});
    }
  }
  return repeats;
}

}  // namespace

const std::vector<Goal>& ProveQuestion::goals() const {
  return std::visit([](const auto& one) -> const std::vector<Goal>& { return one.goals; }, subject);
}

std::vector<Statement> ProveQuestion::statements() const {
  std::vector<std::size_t> all(goals().size());
  std::iota(all.begin(), all.end(), 0);
  if (const auto* claim = std::get_if<Claim>(&subject)) {
    return {{all, 1, [this, claim](auto counts, auto answers, Terms& terms) {
               return formulaOf(claim->root, space, counts, answers, terms);
             }}};
  }
  const auto* property = &std::get<Property>(subject);
  if (!property->monotone) {
    return {{all, 1, [property](auto /*counts*/, auto answers, Terms& terms) {
               return allAsTheyOught(property->subjects, answers, terms);
             }}};
  }
  std::vector<Statement> each;
  each.reserve(all.size());
  for (const std::size_t goal : all) each.push_back({{goal}, 2, moreIsNoWorse});
  return each;
}

Statement ProveQuestion::never(std::size_t goal) {
  return {{goal}, 1, [](auto /*counts*/, auto answers, Terms& terms) {
            return terms.negation(answers[0]);
          }};
}

bool ProveQuestion::canBeVacuous() const {
  const auto* claim = std::get_if<Claim>(&subject);
  return claim != nullptr && !deniesOutright(claim->root);
}

bool ProveQuestion::isMonotone() const {
  const auto* property = std::get_if<Property>(&subject);
  return property != nullptr && property->monotone;
}

const Property* ProveQuestion::surveyed() const {
  const auto* property = std::get_if<Property>(&subject);
  return property != nullptr && !property->monotone && space.top() == space.bottom() ? property
                                                                                     : nullptr;
}

std::vector<std::string> ProveQuestion::notes() const {
  std::vector<std::string> all;
  if (const auto* claim = std::get_if<Claim>(&subject)) noteFixedCounts(claim->root, space, all);
  return all;
}

Inventory Harmless::things() const {
  Point counts = space.top();
  for (std::size_t at = 0; at < from.size(); ++at) {
    if (from[at] > 0) counts[at] = 0;
  }
  return space.inventoryOf(counts);
}

std::vector<Point> Harmless::pointsThatDecide(const Box& box) const {
  constexpr std::size_t kMostReplays = 200;
  std::vector<Point> points = {box.low};
  for (std::size_t at = 0; at < from.size(); ++at) {
    const std::size_t fewer = points.size();
    for (int count = box.low[at] + 1; count <= std::min(box.high[at], from[at]); ++count) {
      if (points.size() + fewer > kMostReplays) return {};
      for (std::size_t known = 0; known < fewer; ++known)
        points.emplace_back(Point(points[known]))[at] = count;
    }
  }
  std::ranges::reverse(points);
  return points;
}

Verdict ProveAnswer::verdict() const {
  if (stopped) return Verdict::Unknown;
  return counterexample ? Verdict::No : Verdict::Yes;
}

Argument ProveAnswer::argument() const {
  Argument argument;
  for (const BoxClaim& claim : claims) {
    argument.add(claim.evidence);
    argument.add(claim.throughout);
    if (claim.replays > 1)
      argument.repeats.emplace_back([&] { return repeatsOf(claim, *harmless); });
  }
  argument.add(coverage);
  if (harmless) argument.add(harmless->theorem);
  return argument;
}

}  // namespace smtroid
