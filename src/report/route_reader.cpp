#include "src/report/route_reader.h"

#include <fmt/core.h>

#include <algorithm>

#include "src/formats/text/route_text.h"

namespace smtroid::report {
namespace {

Texts textsAt(const Json& object, const char* key) {
  return object.contains(key) ? asStrings(object[key]) : Texts();
}

int levelIn(const Json& levels, const Resource& resource) {
  const Json level = levels.value(resource.name, Json(0));
  return level.is_boolean() ? static_cast<int>(asBool(level)) : level.get<int>();
}

std::vector<int> gaugedIn(const World& world, const Json& levels) {
  std::vector<int> gauged;
  for (const Resource& resource : world.resources) {
    if (resource.kind == Resource::Kind::Pool) gauged.push_back(levelIn(levels, resource));
  }
  return gauged;
}

}  // namespace

RouteReader::RouteReader(const Scenario& scenario, Citations& citations)
    : scenario_(scenario), world_(*scenario.world), citations_(citations) {
  for (const Room& room : world_.rooms) {
    rooms_[room.id].room = &room;
    positions_.emplace(room.name, Position{room.id});
  }
  for (const PlaceId id : world_.places.ids()) {
    const Place& place = world_.places[id];
    const int room = world_.rooms[place.room].id;
    rooms_[room].nodes[place.node] = place.name;
    positions_.emplace(world_.nameOf(id), Position{room, place.node});
  }
  for (const smtroid::Step& step : world_.steps)
    rooms_[world_.rooms[step.room].id].steps.push_back(&step);
  for (const ItemId id : world_.items.ids()) items_.emplace(world_.items[id].name, id);
}

std::vector<Gauge> RouteReader::gauges() const {
  std::vector<Gauge> gauges;
  for (const ResourceId id : world_.resources.ids()) {
    const Resource& resource = world_.resources[id];
    if (resource.kind != Resource::Kind::Pool) continue;
    const bool backsUp = std::ranges::any_of(world_.totals, [&](const ResourceTotal& total) {
      return total.second == id && world_.resources[total.first].minimum > 0;
    });
    gauges.push_back({inWords(resource.name), resource.minimum > 0 || backsUp});
  }
  return gauges;
}

Route RouteReader::read(std::string title, const Json& steps, Json before) {
  Route route{std::move(title)};
  if (before.is_object() && !steps.empty() && steps[0].contains("after"))
    route.start = gaugedIn(world_, before);
  std::map<std::string, std::string> modes;
  for (const Json& json : steps) {
    Step step = locate(json, json["roomId"], json["from"], json["to"]);
    for (const Mode& mode : world_.modes) {
      if (!json.contains(mode.key) || json[mode.key] != mode.value) continue;
      if (std::exchange(modes[mode.key], mode.value) != mode.value)
        step.effects.push_back(fmt::format("{}: {}", mode.key, mode.value));
    }
    addUses(json, step);
    addGains(json, step);
    if (json.contains("after")) {
      addChanges(before, json["after"], step);
      step.levels = gaugedIn(world_, json["after"]);
      before = json["after"];
    }
    step.quiet = json.value("implicit", true) && step.from == step.to && step.items.empty() &&
                 step.tricks.empty() && step.effects.empty();
    route.steps.push_back(std::move(step));
  }
  // Where it starts and where it ends are never beside the point.
  if (!route.steps.empty()) route.steps.front().quiet = route.steps.back().quiet = false;
  return route;
}

Step RouteReader::readStrat(const Json& strat) {
  const auto room = positionOf(asString(strat["room"]));
  return locate(strat, room ? room->room : 0, strat["link"][0], strat["link"][1]);
}

std::optional<Position> RouteReader::positionOf(const std::string& name) const {
  const auto found = positions_.find(name);
  return found == positions_.end() ? std::nullopt : std::optional(found->second);
}

void RouteReader::addArea(Row& row) const {
  const auto index = row.at ? rooms_.find(row.at->room) : rooms_.end();
  if (index != rooms_.end() && !index->second.room->area.empty())
    row.facets.emplace_back("area", index->second.room->area);
}

Step RouteReader::locate(const Json& step, int room, int from, int to) {
  Step located;
  located.room = room;
  located.from = from;
  located.to = to;
  located.roomName = asString(step["room"]);
  auto& nodes = rooms_[room].nodes;
  located.way = from == to ? nodes[from] : fmt::format("{} → {}", nodes[from], nodes[to]);
  located.strat = step.value("strat", "");
  // There a room is its only node, so the way says nothing that the room has not.
  if (world_.plainRooms && !located.strat.empty()) located.way.clear();
  if (const smtroid::Step* own = origin(step, located)) {
    auto citation = citations_.find(rooms_[room].room->file, own->pointer);
    located.source = std::move(citation.source);
    located.note = own->note.empty() ? citation.note : own->note;
  }
  return located;
}

const smtroid::Step* RouteReader::origin(const Json& step, const Step& located) {
  const Json id = step.value("stratId", Json());
  const Texts opened = textsAt(step, "unlocks");
  const auto isOpened = [&](FactId fact) {
    return std::ranges::count(opened, world_.facts[fact].name) > 0;
  };
  const smtroid::Step* found = nullptr;
  for (const smtroid::Step* own : rooms_[located.room].steps) {
    if (own->from != located.from || own->to != located.to || own->name != located.strat) continue;
    if (!id.is_null() && own->stratId != id.get<int>()) continue;
    // Two locks of one node may each have a strat of the same name.
    if (std::ranges::any_of(own->sets, isOpened)) return own;
    if (found == nullptr) found = own;
  }
  return found;
}

void RouteReader::addUses(const Json& json, Step& step) const {
  for (const std::string& name : textsAt(json, "uses")) {
    const auto known = items_.find(name);
    if (known == items_.end() || world_.items[known->second].kind == Item::Kind::Equipment) {
      step.items.push_back(name);
    } else if (!scenario_.everyday.contains(known->second)) {
      step.tricks.push_back(shortNameOf(world_.items[known->second]));
    }
  }
}

void RouteReader::addGains(const Json& json, Step& step) const {
  const bool named = json.contains("collects");
  for (const std::string& name : textsAt(json, named ? "collects" : "locations")) {
    step.effects.push_back((named ? "gets " : "checks ") + name);
    step.milestone += (step.milestone.empty() ? "" : ", ") + (named ? name : "an item");
  }
  for (const std::string& flag : textsAt(json, "sets")) {
    if (flag != step.strat) step.effects.push_back("sets " + flag);
    const auto isIt = [&](const Fact& fact) { return fact.milestone && fact.name == flag; };
    if (step.milestone.empty() && std::ranges::any_of(world_.facts, isIt)) step.milestone = flag;
  }
  for (const std::string& lock : textsAt(json, "unlocks")) step.effects.push_back("opens " + lock);
}

void RouteReader::addChanges(const Json& before, const Json& after, Step& step) const {
  if (!before.is_object()) return;
  for (const Resource& resource : world_.resources) {
    const int level = levelIn(after, resource);
    if (levelIn(before, resource) != level)
      step.effects.push_back(changeInWords(resource, levelIn(before, resource), level));
  }
}

}  // namespace smtroid::report
