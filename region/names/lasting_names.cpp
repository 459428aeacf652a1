#include "region/names/lasting_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace smtroid {
namespace {

std::string numbered(const std::string& name, int occurrence) {
  return occurrence == 1 ? name : fmt::format("{} #{}", name, occurrence);
}

/// The order of a detail's parts follows the order of the room's file.
std::string withPartsSorted(std::string_view detail) {
  constexpr std::string_view kComma = ", ";
  std::multiset<std::string_view> parts;
  for (std::size_t end = 0; (end = detail.find(kComma)) != std::string_view::npos;) {
    parts.insert(detail.substr(0, end));
    detail.remove_prefix(end + kComma.size());
  }
  parts.insert(detail);
  return fmt::format("{}", fmt::join(parts, kComma));
}

std::string leavingBy(const Step& step) {
  return step.stratId ? fmt::format("by strat {}", *step.stratId)
                      : fmt::format("by {} from {}", step.name, step.from);
}

IdVector<FactId, std::string> nameFacts(const World& world) {
  IdVector<FactId, std::string> names;
  std::map<std::string, int> seen;
  for (const Fact& fact : world.facts) names.add(numbered(fact.name, ++seen[fact.name]));
  return names;
}

IdVector<VertexId, std::vector<std::string>> nameVertices(const World& world) {
  // A passing vertex's own detail names whichever strat came first, so it cannot serve.
  IdVector<VertexId, std::set<std::string>> names(world.vertices.size());
  for (const Edge& edge : world.edges()) {
    if (!world.vertices[edge.to].standing) names[edge.to].insert(leavingBy(world.steps[edge.step]));
  }
  for (const VertexId id : world.vertices.ids()) {
    if (names[id].empty()) names[id].insert(withPartsSorted(world.vertices[id].detail));
  }
  // One strat can leave in several ways, which are numbered by what leads up to them.
  IdVector<VertexId, std::set<std::string_view>> before(world.vertices.size());
  for (const Edge& edge : world.edges()) {
    if (!world.vertices[edge.to].standing) before[edge.to].insert(*names[edge.from].begin());
  }
  std::vector<VertexId> order;
  for (const VertexId id : world.vertices.ids()) order.push_back(id);
  std::ranges::stable_sort(order, {}, [&](VertexId id) {
    return std::tie(world.vertices[id].place, names[id], before[id], world.vertices[id].detail);
  });

  IdVector<VertexId, std::vector<std::string>> distinct(world.vertices.size());
  std::map<std::pair<PlaceId, std::string_view>, int> seen;
  for (const VertexId id : order) {
    for (const std::string& name : names[id]) {
      distinct[id].push_back(numbered(name, ++seen[{world.vertices[id].place, name}]));
    }
  }
  return distinct;
}

}  // namespace

const IdVector<FactId, std::string>& lastingFactNames(const World& world) {
  return world.derived().get([&] { return nameFacts(world); });
}

const IdVector<VertexId, std::vector<std::string>>& lastingVertexNames(const World& world) {
  return world.derived().get([&] { return nameVertices(world); });
}

}  // namespace smtroid
