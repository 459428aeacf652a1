#include "queries/core/levels_json.h"

#include "region/names/names.h"

namespace smtroid {
namespace {

std::vector<std::string> namesUpTo(const World& world, Resource::Kind last) {
  std::vector<std::string> names;
  for (const Resource& resource : world.resources) {
    if (resource.kind <= last) {
      names.push_back(resource.name);
    }
  }
  return names;
}

int readLevel(const Resource& resource, const Json& value, int least) {
  if (resource.kind == Resource::Kind::Pool) return asInt(value, least, kMaxLevel);
  return value.is_number() ? asInt(value, 0, 1) : static_cast<int>(asBool(value));
}

NamedLevels readUpTo(const World& world, const Json& object, Resource::Kind last) {
  const Json known = withKnownKeys(object, namesUpTo(world, last));
  NamedLevels levels;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    readKey(known, resource.name, [&](const Json& value) {
      levels.emplace_back(id, readLevel(resource, value, resource.minimum));
    });
  }
  return levels;
}

}  // namespace

NamedLevels readLevels(const World& world, const Json& object) {
  return readUpTo(world, object, Resource::Kind::State);
}

NamedLevels readCapacities(const World& world, const Json& object) {
  return readUpTo(world, object, Resource::Kind::Pool);
}

std::vector<ResourceId> readResources(const World& world, const Json& names) {
  NameIndex index("resource");
  for (const ResourceId id : world.resources.ids()) {
    if (world.resources[id].kind != Resource::Kind::Timer)
      index.add(world.resources[id].name, indexOf(id));
  }
  IdSet<ResourceId> named;
  for (const std::string& name : asStrings(names)) named.insert(idAt<ResourceId>(index.at(name)));
  return named.members();
}

std::vector<AtLeast> readBounds(const World& world, const Json& object) {
  std::vector<std::string> names = namesUpTo(world, Resource::Kind::State);
  for (const ResourceTotal& total : world.totals) names.push_back(total.name);
  const Json known = withKnownKeys(object, names);
  std::vector<AtLeast> bounds;
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    readKey(known, resource.name, [&](const Json& value) {
      bounds.push_back({id, readLevel(resource, value, 0)});
    });
  }
  for (const ResourceTotal& total : world.totals) {
    readKey(known, total.name, [&](const Json& value) {
      bounds.push_back({total.first, asInt(value, 0, 2 * kMaxLevel), total.second});
    });
  }
  return bounds;
}

Json levelsToJson(const World& world, const Levels& levels) {
  Json object = objectWithRoom(world.resources.size());
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    if (resource.kind == Resource::Kind::Pool) object[resource.name] = levels[id];
    if (resource.kind == Resource::Kind::State) object[resource.name] = levels[id] > 0;
  }
  return object;
}

}  // namespace smtroid
