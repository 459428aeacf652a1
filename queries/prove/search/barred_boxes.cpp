#include "queries/prove/search/barred_boxes.h"

#include <algorithm>
#include <deque>

#include "queries/inventories/search/goal_boxes.h"
#include "queries/search/own_effort.h"
#include "region/support/lists.h"
#include "region/support/parallel.h"

namespace smtroid {
namespace {

Source invariantsBy(const std::optional<Coarsening>& coarsening, Effort& effort) {
  return [&](const Problem& problem) -> Support {
    if (coarsening) {
      const Stopwatch watch(effort.timing.search);
      if (auto weakest = coarsening->weakestFor(problem, effort.search()))
        return std::move(*weakest);
    }
    // Which boxes this thread has had before depends on timing.
    forgetTrackedFacts(*effort.memory->searches);
    forgetLastClosure(*effort.memory->searches);
    return search(problem, effort, kExpectingNo);
  };
}

}  // namespace

BarredBoxes::BarredBoxes(const ProveQuestion& asked) : asked_(asked) {
  for (const Goal& goal : asked.goals()) {
    std::vector<VertexId>& stands = stands_.emplace_back();
    for (const Edge& edge : asked.space.world().edges()) {
      if (goal.targets.front().steps.contains(edge.step)) stands.push_back(edge.from);
    }
  }
}

std::optional<BarredId> BarredBoxes::around(const Point& point, std::size_t goal) const {
  std::optional<BarredId> highest;
  for (const BarredId id : boxes_.ids()) {
    const Barred& one = boxes_[id];
    if (one.bars[goal] && one.box.contains(point) &&
        (!highest || sizeOf(one.box.high) > sizeOf(boxes_[*highest].box.high)))
      highest = id;
  }
  return highest;
}

BarredId BarredBoxes::add(const Box& box, std::size_t goal) {
  const auto same = std::ranges::find_if(
      boxes_, [&](const Barred& one) { return one.box == box && !one.coarsening; });
  const auto id = idAt<BarredId>(static_cast<std::size_t>(same - boxes_.begin()));
  if (same == boxes_.end()) boxes_.add({box, std::vector<bool>(stands_.size())});
  boxes_[id].bars[goal] = true;
  return id;
}

BarredId BarredBoxes::add(const Box& box, std::size_t goal, const Coarsening& coarsening,
                          const Invariant& invariant) {
  const auto isOutside = [&](VertexId vertex) {
    return std::ranges::all_of(invariant.layers,
                               [&](const Layer& layer) { return layer.fronts[vertex].empty(); });
  };
  std::vector<bool> bars;
  for (const std::vector<VertexId>& stands : stands_)
    bars.push_back(bars.size() == goal || std::ranges::all_of(stands, isOutside));
  return boxes_.add({box, std::move(bars), coarsening});
}

void BarredBoxes::forgetNeeds() {
  for (Barred& one : boxes_) one.neededBy.clear();
}

void BarredBoxes::takeNeeds(const BarredBoxes& other) {
  for (Barred theirs : other.boxes_) {
    std::erase_if(theirs.neededBy, [&](std::size_t goal) {
      const auto own = std::ranges::find_if(boxes_, [&](const Barred& one) {
        return !one.neededBy.empty() && one.bars[goal] && one.box.contains(theirs.box);
      });
      if (own != boxes_.end()) addOnce(own->neededBy, goal);
      return own != boxes_.end();
    });
    if (!theirs.neededBy.empty()) boxes_.add(std::move(theirs));
  }
}

void BarredBoxes::enter(ClaimLedger& ledger, Effort& effort) const {
  std::vector<const Barred*> needed;
  for (const Barred& one : boxes_) {
    if (!one.neededBy.empty()) needed.push_back(&one);
  }
  std::deque<OwnEffort> efforts;
  while (efforts.size() < std::max(1U, effort.jobs))
    efforts.emplace_back(effort, asked_.space.world());
  std::vector<std::optional<ClaimLedger>> parts(needed.size());
  parallelFor(needed.size(), effort.jobs, [&](std::size_t at, unsigned worker) {
    Effort& own = *efforts[worker];
    const Barred& one = *needed[at];
    parts[at]
        .emplace(ledger.part(own.certifier()))
        .addBarred(one.neededBy, one.box, invariantsBy(one.coarsening, own));
  });
  for (std::optional<ClaimLedger>& part : parts) ledger.add(std::move(*part));
}

}  // namespace smtroid
