#include "solver/way_back.h"

#include <algorithm>

namespace smtroid {

void WayBack::dropAnchors() {
  anchors_.clear();
  safe_.clear();
}

void WayBack::addAnchor(VertexId vertex, const Levels& levels) {
  anchors_[vertex].push_back(levels);
  safe_[vertex].push_back(levels);
}

bool WayBack::holds(const States& states, const Label& label) {
  const auto found = states.find(label.vertex);
  return found != states.end() && std::ranges::any_of(found->second, [&](const Levels& enough) {
           return label.levels.covers(enough);
         });
}

bool WayBack::exists(VertexId vertex, const Front& front, bool harmed, const Expand& expand) {
  search_.clear();
  for (const Levels& levels : front) search_.offer(vertex, levels);
  while (const auto id = search_.next()) {
    if (!search_.labels()[*id].live) continue;
    if (!holds(harmed ? anchors_ : safe_, search_.labels()[*id])) {
      expand(search_, *id);
      continue;
    }
    if (harmed) safe_ = anchors_;
    for (LabelId at = *id; at != kNo<LabelId>; at = search_.labels()[at].parent) {
      const Label& label = search_.labels()[at];
      if (!holds(safe_, label)) safe_[label.vertex].push_back(label.levels);
    }
    return true;
  }
  return false;
}

}  // namespace smtroid
