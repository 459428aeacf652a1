#include "queries/verify/invariant_json.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "queries/verify/formula_json.h"
#include "queries/verify/saved_keys.h"
#include "region/names/lasting_names.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid {
namespace {

using Front = std::vector<Levels>;

/// For each vertex and layer, the position of its front or formula in a shared list, or null.
using StateTable = std::map<VertexId, std::vector<Json>>;

Json statesToJson(const World& world, const StateTable& table) {
  const auto& names = lastingVertexNames(world);
  std::map<RoomId, std::map<int, std::map<std::string_view, const std::vector<Json>*>>> sorted;
  for (const auto& [vertex, row] : table) {
    const Place& place = world.places[world.vertices[vertex].place];
    sorted[place.room][place.node][names[vertex].front()] = &row;
  }
  Json rooms = Json::array();
  for (const auto& [room, nodes] : sorted) {
    Json byNode = objectWithRoom(nodes.size());
    for (const auto& [node, states] : nodes) {
      Json& object = byNode[std::to_string(node)] = objectWithRoom(states.size());
      for (const auto& [name, row] : states) object[std::string(name)] = *row;
    }
    Json& entry = rooms.emplace_back(objectWithRoom(3));
    entry["room"] = world.rooms[room].name;
    entry["roomId"] = world.rooms[room].id;
    entry["nodes"] = std::move(byNode);
  }
  return rooms;
}

Json frontToJson(const World& world, const Front& front) {
  Json labels = Json::array();
  for (const Levels& levels : front) {
    Json& label = labels.emplace_back(Json::array());
    for (const ResourceId resource : world.resources.ids()) label.push_back(levels[resource]);
  }
  return labels;
}

Json layersToJson(const Problem& problem, const Invariant& invariant, Listing listing) {
  const auto namesOf = [&](const std::vector<FactId>& facts) {
    Json names = Json::array();
    for (const FactId fact : facts) names.push_back(lastingFactNames(*problem.world)[fact]);
    return names;
  };
  Json layers = Json::array();
  for (const Layer& layer : invariant.layers) {
    Json& json =
        layers.emplace_back(Json{{"targetsMet", layer.targetsMet},
                                 {"must", namesOf(layer.must.without(problem.progress.facts))}});
    if (listing == Listing::Whole) {
      json["may"] = namesOf(layer.may.without(layer.must));
    } else {
      json["mayNot"] = namesOf(problem.gainableFacts().without(layer.may));
    }
  }
  return layers;
}

/// The fronts of an invariant, each once, and which of them a vertex has in each layer.
class FrontList {
 public:
  using Row = std::vector<std::optional<std::size_t>>;

  FrontList(const World& world, const Invariant& invariant) : invariant_(invariant) {
    std::map<Front, std::size_t> listed;
    for (const Layer& layer : invariant.layers) {
      Row& positions = positions_.emplace_back(layer.fronts.positions());
      for (const VertexId vertex : world.vertices.ids()) {
        std::optional<std::size_t>& position = positions[layer.fronts.positionOf(vertex)];
        if (position || layer.fronts[vertex].empty()) continue;
        Front front = layer.fronts[vertex];
        std::ranges::sort(front);
        const auto [entry, isNew] = listed.try_emplace(std::move(front), fronts_.size());
        if (isNew) fronts_.push_back(frontToJson(world, entry->first));
        position = entry->second;
      }
    }
  }

  const Json& fronts() const { return fronts_; }
  void read(VertexId vertex, Row& row) const {
    row.clear();
    for (const Layer& layer : invariant_.layers)
      row.push_back(positions_[row.size()][layer.fronts.positionOf(vertex)]);
  }
  Row commonestRow(const World& world) const {
    std::map<Row, int> counts;
    Row row;
    for (const VertexId vertex : world.vertices.ids()) {
      read(vertex, row);
      ++counts[row];
    }
    return std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second)->first;
  }

 private:
  const Invariant& invariant_;
  Json fronts_ = Json::array();
  /// For each layer, by the position among its own fronts.
  std::vector<Row> positions_;
};

std::vector<Json> rowToJson(const FrontList::Row& row) {
  return mapped(row, [](const auto& position) { return position ? Json(*position) : Json(); });
}

Json frontsToJson(const Problem& problem, const Invariant& invariant, Listing listing) {
  const World& world = *problem.world;
  const FrontList list(world, invariant);
  const FrontList::Row unlisted = listing == Listing::Whole
                                      ? FrontList::Row(invariant.layers.size())
                                      : list.commonestRow(world);
  StateTable states;
  FrontList::Row row;
  for (const VertexId vertex : world.vertices.ids()) {
    list.read(vertex, row);
    if (row != unlisted) states.emplace_hint(states.end(), vertex, rowToJson(row));
  }
  Json json = objectWithRoom();
  json["form"] = "fronts";
  json["layers"] = layersToJson(problem, invariant, listing);
  json["resources"] = mapped(world.resources, &Resource::name);
  json["fronts"] = list.fronts();
  json["rooms"] = statesToJson(world, states);
  if (listing == Listing::Exceptions) json["elsewhere"] = rowToJson(unlisted);
  return json;
}

Json formulasToJson(const Problem& problem, const FormulaInvariant& invariant) {
  Json layers = Json::array();
  for (std::size_t met = 0; met < problem.targets.size(); ++met) {
    layers.push_back({{"targetsMet", met}});
  }
  Json formulas = Json::array();
  std::map<TermId, std::size_t> positions;
  StateTable states;
  for (const auto& [stage, formula] : invariant.formulas) {
    const auto [entry, isNew] = positions.try_emplace(formula, formulas.size());
    if (isNew) formulas.push_back(formulaToJson(invariant.terms, formula));
    states[stage.second].resize(layers.size());
    states[stage.second][stage.first] = entry->second;
  }
  return {{"form", "formulas"},
          {"layers", std::move(layers)},
          {"formulas", std::move(formulas)},
          {"rooms", statesToJson(*problem.world, states)}};
}

/// Calls `visit` with the vertex, the layer and the entry, for each state that the data still has.
void readStates(const World& world, const Json& invariant, std::size_t layers, std::size_t entries,
                const std::function<void(VertexId, std::size_t, std::size_t)>& visit) {
  const auto& names = lastingVertexNames(world);
  std::map<std::tuple<int, std::string, std::string>, VertexId> vertices;
  for (const VertexId vertex : world.vertices.ids()) {
    const Place& place = world.places[world.vertices[vertex].place];
    for (const std::string& name : names[vertex])
      vertices[{world.rooms[place.room].id, std::to_string(place.node), name}] = vertex;
  }
  const auto readRow = [&](VertexId vertex, const Json& row) {
    if (row.size() != layers)
      throw InputError(fmt::format("{} must have one entry for each layer", describe(row)));
    for (std::size_t layer = 0; layer < layers; ++layer) {
      if (row[layer].is_null()) continue;
      const int entry = asInt(row[layer], 0, static_cast<int>(entries) - 1);
      visit(vertex, layer, static_cast<std::size_t>(entry));
    }
  };
  IdSet<VertexId> listed;
  readEach(invariant, "rooms", [&](const Json& room) {
    const int id = asInt(required(room, "roomId"), INT_MIN, INT_MAX);
    for (const auto& node : asObject(required(room, "nodes")).items()) {
      for (const auto& state : asObject(node.value()).items()) {
        const auto found = vertices.find({id, node.key(), state.key()});
        if (found == vertices.end()) continue;
        listed.insert(found->second);
        readRow(found->second, asArray(state.value()));
      }
    }
  });
  if (!invariant.contains("elsewhere")) return;
  const Json& row = asArray(invariant["elsewhere"]);
  for (const VertexId vertex : world.vertices.ids()) {
    if (!listed.contains(vertex)) readRow(vertex, row);
  }
}

std::size_t targetsMetIn(const Json& layer) {
  return static_cast<std::size_t>(asInt(required(layer, "targetsMet"), 0, INT_MAX));
}

Levels readLabel(const World& world, const std::vector<std::string>& names, const Json& label) {
  if (asArray(label).size() != names.size()) {
    throw InputError(fmt::format("{} must have one level for each resource", describe(label)));
  }
  Levels levels;
  for (const ResourceId resource : world.resources.ids()) {
    const auto name = std::ranges::find(names, world.resources[resource].name);
    if (name == names.end()) continue;
    levels.set(resource,
               asInt(label[static_cast<std::size_t>(name - names.begin())], 0, kMaxLevel));
  }
  return levels;
}

/// Release 0.1.0 had no forfeits. Any invariant stays one if it allows these.
IdSet<FactId> forfeitsThatOpenNothing(const World& world) {
  IdSet<FactId> forfeits;
  for (const Location& location : world.locations) {
    if (location.forfeited != kNo<FactId>) forfeits.insert(location.forfeited);
  }
  for (const RequirementId id : world.requirements.ids()) {
    const auto* test = std::get_if<HasFact>(&world.requirements[id]);
    if (test != nullptr && test->sense == Sense::Holds) forfeits.erase(test->fact);
  }
  return forfeits;
}

Invariant readFronts(const Problem& problem, const Json& saved) {
  const World& world = *problem.world;
  const auto& factNames = lastingFactNames(world);
  std::map<std::string, FactId> facts;
  for (const FactId fact : world.facts.ids()) facts[factNames[fact]] = fact;
  const auto with = [&](IdSet<FactId> set, const Json& names) {
    for (const std::string& name : asStrings(names)) {
      if (facts.contains(name)) set.insert(facts.at(name));
    }
    return set;
  };
  const auto allBut = [&](const IdSet<FactId>& denied) {
    IdSet<FactId> set = problem.gainableFacts();
    for (const FactId fact : denied.members()) set.erase(fact);
    return set;
  };
  const IdSet<FactId> forfeits = problem.pickups ? IdSet<FactId>() : forfeitsThatOpenNothing(world);
  Invariant invariant;
  readEach(saved, "layers", [&](const Json& json) {
    Layer& layer = invariant.layers.emplace_back();
    layer.targetsMet = targetsMetIn(json);
    layer.must = with(problem.progress.facts, required(json, "must"));
    layer.may = json.contains("mayNot") ? allBut(with({}, json["mayNot"]))
                                        : with({}, required(json, "may"));
    layer.may.insertAll(layer.must);
    layer.may.insertAll(forfeits);
    layer.fronts = Fronts(world.vertices.size());
  });
  const std::vector<std::string> resources = asStrings(required(saved, "resources"));
  std::vector<Front> fronts;
  readEach(saved, "fronts", [&](const Json& labels) {
    Front& front = fronts.emplace_back();
    for (const Json& label : asArray(labels)) front.push_back(readLabel(world, resources, label));
  });
  readStates(world, saved, invariant.layers.size(), fronts.size(),
             [&](VertexId vertex, std::size_t layer, std::size_t entry) {
               Front front = invariant.layers[layer].fronts[vertex];
               front.insert(front.end(), fronts[entry].begin(), fronts[entry].end());
               invariant.layers[layer].fronts.set(vertex, front);
             });
  return invariant;
}

FormulaInvariant readFormulas(const Problem& problem, const Json& saved) {
  FormulaInvariant invariant;
  std::vector<std::size_t> layers;
  readEach(saved, "layers", [&](const Json& layer) { layers.push_back(targetsMetIn(layer)); });
  std::vector<TermId> formulas;
  readEach(saved, "formulas",
           [&](const Json& json) { formulas.push_back(readFormula(invariant.terms, json)); });
  readStates(*problem.world, saved, layers.size(), formulas.size(),
             [&](VertexId vertex, std::size_t layer, std::size_t entry) {
               invariant.formulas[{layers[layer], vertex}] = formulas[entry];
             });
  return invariant;
}

}  // namespace

Json invariantToJson(const Problem& problem, const Proof& proof, Listing listing) {
  return proof.formulas() != nullptr ? formulasToJson(problem, *proof.formulas())
                                     : frontsToJson(problem, proof.invariant(), listing);
}

AnyInvariant readInvariant(const Problem& problem, const Json& saved) {
  const std::string& form = asString(required(saved, "form"));
  if (form == "fronts") return readFronts(problem, saved);
  if (form == "formulas") return readFormulas(problem, saved);
  throw InputError(unknownName("form", form, {"fronts", "formulas"}));
}

}  // namespace smtroid
