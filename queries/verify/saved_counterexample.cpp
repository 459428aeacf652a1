#include "queries/verify/saved_counterexample.h"

#include <algorithm>

#include "queries/inventories/goal_boxes.h"
#include "queries/prove/claim.h"

namespace smtroid {
namespace {

using Node = Claim::Node;

struct ClaimAtPoint {
  const Claim& claim;
  const Space& space;
  const Point& point;
  Effort& effort;

  bool holds(const Node& node) const {
    const auto partHolds = [&](const Node& part) { return holds(part); };
    switch (node.kind) {
      case Node::Kind::Not: return !holds(node.parts[0]);
      case Node::Kind::And: return std::ranges::all_of(node.parts, partHolds);
      case Node::Kind::Or: return std::ranges::any_of(node.parts, partHolds);
      case Node::Kind::Same: return holds(node.parts[0]) == holds(node.parts[1]);
      case Node::Kind::Has: return space.countAt(node.item, point) >= node.count;
      case Node::Kind::Can: break;
    }
    return isYes(decide(space.problemAt(point, claim.goals[node.goal].targets), effort));
  }
};

}  // namespace

std::optional<Point> savedPoint(const Space& space, const Json& inventory) {
  const auto& dimensions = space.dimensions();
  Point point = space.bottom();
  for (const auto& holding : asObject(inventory).items()) {
    const auto varied = std::ranges::find(dimensions, holding.key(), &Space::Dimension::name);
    const int count = asInt(holding.value(), 0, kMaxItemCount);
    if (varied == dimensions.end() || count > varied->highest) return std::nullopt;
    point[static_cast<std::size_t>(varied - dimensions.begin())] = count;
  }
  return point;
}

bool breaksClaim(const ProveQuestion& asked, const Json& inventory, Effort& effort) {
  const Space& space = asked.space;
  const std::optional<Point> point = savedPoint(space, inventory);
  if (!point) return false;
  const auto& claim = std::get<Claim>(asked.subject);
  return !ClaimAtPoint{claim, space, *point, effort}.holds(claim.root);
}

}  // namespace smtroid
