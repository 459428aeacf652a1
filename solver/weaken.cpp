#include "solver/weaken.h"

#include <algorithm>

#include "solver/passing.h"

namespace smtroid {
namespace {

constexpr std::size_t kFewLabels = 1500;
constexpr int kMostRounds = 60;

std::size_t labelsOf(const Invariant& invariant) {
  std::size_t labels = 0;
  for (const Layer& layer : invariant.layers) {
    for (const std::vector<Levels>& front : layer.fronts) labels += front.size();
  }
  return labels;
}

/// The steps from `first` up to `last` cannot be taken in one go, even from the levels claimed.
struct Stretch {
  std::size_t first = 0;
  std::size_t last = 0;
};

class StretchFinder {
 public:
  explicit StretchFinder(const Terrain& terrain)
      : terrain_(terrain), evaluator_(terrain.world(), true) {}

  /// The shortest stretches of the route that only the made-up refills allowed. They do not
  /// overlap.
  std::vector<Stretch> find(const Escape& escape) {
    evaluator_.assume(terrain_.problem().progress, terrain_.problem().mostWith(escape.may));
    std::vector<Stretch> stretches;
    for (std::size_t from = 0; from < escape.route.size();) {
      const std::size_t last = failureFrom(escape, from);
      if (last == escape.route.size()) break;
      std::size_t first = last;
      while (first > from && failureFrom(escape, first) > last) --first;
      stretches.push_back({first, last});
      from = last + 1;
    }
    return stretches;
  }

 private:
  std::size_t failureFrom(const Escape& escape, std::size_t first) {
    Front front = {first == 0 ? terrain_.problem().levels : escape.claims[first - 1].after};
    for (std::size_t at = first; at < escape.route.size(); ++at) {
      evaluator_.apply(terrain_.world().edges()[escape.route[at]].requirement, front);
      if (front.empty()) return at;
      applyPickups(terrain_, terrain_.world().stepOf(escape.route[at]), evaluator_,
                   evaluator_.most(), front);
    }
    return escape.route.size();
  }

  const Terrain& terrain_;
  Evaluator evaluator_;
};

/// Adds the rooms that the edges lead to. Returns whether any is new.
bool keepExact(const World& world, std::span<const EdgeId> edges, IdSet<RoomId>& rooms) {
  bool grown = false;
  for (const EdgeId edge : edges)
    grown = rooms.insert(world.roomOf(world.edges()[edge].to)) || grown;
  return grown;
}

}  // namespace

Invariant weaken(const Terrain& terrain, LayerPolicy policy, Invariant exact) {
  if (labelsOf(exact) < kFewLabels) return exact;
  const World& world = terrain.world();
  IdSet<RoomId>& rooms = policy.exactRooms.emplace();
  StretchFinder finder(terrain);
  for (int round = 0; round < kMostRounds; ++round) {
    auto layers = buildLayers(terrain, policy);
    if (auto* simpler = std::get_if<Invariant>(&layers)) {
      return labelsOf(*simpler) < labelsOf(exact) ? std::move(*simpler) : std::move(exact);
    }
    const Escape& escape = std::get<Escape>(layers);
    bool grown = false;
    for (const auto& [first, last] : finder.find(escape)) {
      grown =
          keepExact(world, std::span(escape.route).subspan(first, last - first), rooms) || grown;
    }
    if (grown) continue;
    // The route counts on progress that only made-up refills reached, so go after those routes.
    if (policy.confinedTo) break;
    policy.confinedTo.emplace();
    for (const Layer& layer : exact.layers) policy.confinedTo->insertAll(layer.may);
  }
  return exact;
}

}  // namespace smtroid
