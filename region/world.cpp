#include "region/world.h"

#include <algorithm>
#include <numeric>

namespace smtroid {

void World::setEdges(std::vector<Edge> edges) {
  firstEdge_.assign(vertices.size() + 1, 0);
  for (const Edge& edge : edges) ++firstEdge_[indexOf(edge.from) + 1];
  std::partial_sum(firstEdge_.begin(), firstEdge_.end(), firstEdge_.begin());

  edges_ = IdVector<EdgeId, Edge>(edges.size());
  std::vector<std::size_t> next = firstEdge_;
  for (const Edge& edge : edges) edges_[idAt<EdgeId>(next[indexOf(edge.from)]++)] = edge;

  hasUnmodelled_ = std::ranges::any_of(steps, &Step::unbounded);
  for (const RequirementId id : requirements.ids()) {
    hasUnmodelled_ = hasUnmodelled_ || std::holds_alternative<Unmodelled>(requirements[id]);
  }
}

std::string World::nameOf(PlaceId place) const {
  return rooms[places[place].room].name + "/" + places[place].name;
}

std::string World::nameOf(VertexId vertex) const {
  const std::string& detail = vertices[vertex].detail;
  return nameOf(vertices[vertex].place) + (detail.empty() ? "" : " (" + detail + ")");
}

}  // namespace smtroid
