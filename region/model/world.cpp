#include "region/model/world.h"

#include <algorithm>
#include <numeric>

namespace smtroid {

void World::setEdges(std::vector<Edge> edges) {
  firstEdge_.assign(vertices.size() + 1, 0);
  for (const Edge& edge : edges) ++firstEdge_[indexOf(edge.from) + 1];
  std::partial_sum(firstEdge_.begin(), firstEdge_.end(), firstEdge_.begin());

  std::ranges::stable_sort(edges, {}, &Edge::from);
  edges_ = IdVector<EdgeId, Edge>(edges.size());
  for (const EdgeId id : edges_.ids()) edges_[id] = edges[indexOf(id)];

  hasUnmodelled_ = std::ranges::any_of(steps, &Step::unbounded);
  for (const RequirementId id : requirements.ids()) {
    hasUnmodelled_ = hasUnmodelled_ || std::holds_alternative<Unmodelled>(requirements[id]);
  }
  derived_ = {};
}

bool World::isMonotone() const {
  if (!resources.empty()) return false;
  for (const RequirementId id : requirements.ids()) {
    const auto* item = std::get_if<HasItem>(&requirements[id]);
    const auto* fact = std::get_if<HasFact>(&requirements[id]);
    if ((item != nullptr && item->sense == Sense::Fails) ||
        (fact != nullptr && fact->sense == Sense::Fails))
      return false;
  }
  return true;
}

std::string World::nameOf(PlaceId place) const {
  if (plainRooms) return places[place].name;
  return rooms[places[place].room].name + "/" + places[place].name;
}

std::string World::nameOf(VertexId vertex) const {
  const std::string& detail = vertices[vertex].detail;
  return nameOf(vertices[vertex].place) + (detail.empty() ? "" : " (" + detail + ")");
}

}  // namespace smtroid
