#include "tests/support/random_world.h"

#include <fmt/core.h>

#include <random>

namespace smtroid::testing {
namespace {

constexpr const char* kItems = R"({
  "startingRoom": "Room 1", "startingNode": 1,
  "upgradeItems": [{"name": "Morph"}, {"name": "Varia"}, {"name": "Grapple"}],
  "expansionItems": [
    {"name": "ETank", "resource": "regularEnergy", "resourceAmount": 100},
    {"name": "ReserveTank", "resource": "reserveEnergy", "resourceAmount": 100},
    {"name": "Missile", "resource": "missile", "resourceAmount": 5},
    {"name": "Super", "resource": "super", "resourceAmount": 5}],
  "gameFlags": ["f_Lever", "f_Flood", "f_BeatSuperMetroid"]})";

const std::vector<std::string> kUpgrades = {"Morph", "Varia", "Grapple"};
const std::vector<std::string> kPickups = {"Morph",   "Varia",   "Grapple", "ETank",
                                           "Missile", "Missile", "Super",   "ReserveTank"};
const std::vector<std::string> kFlags = {"f_Lever", "f_Flood"};

/// Amounts are coarse, which keeps the exact states few.
const Json kCosts = Json::parse(R"([
  {"spikeHits": 1}, {"spikeHits": 1}, {"spikeHits": 2}, {"spikeHits": 3}, {"heatFrames": 240},
  {"ammo": {"type": "Missile", "count": 2}}, {"ammo": {"type": "Missile", "count": 3}},
  {"ammo": {"type": "Missile", "count": 6}}, {"ammo": {"type": "Super", "count": 3}},
  {"ammoDrain": {"type": "Missile", "count": 5}},
  {"resourceAtMost": [{"type": "RegularEnergy", "count": 39}]},
  {"resourceConsumed": [{"type": "ReserveEnergy", "count": 40}]},
  {"autoReserveTrigger": {}}])");
const Json kRefills = Json::parse(R"([
  {"refill": ["Energy"]}, {"refill": ["RegularEnergy"]}, {"refill": ["Missile"]},
  {"refill": ["Missile", "Super"]}, {"partialRefill": {"type": "Energy", "limit": 99}},
  {"partialRefill": {"type": "Missile", "limit": 3}}])");
const Json kLevelTests = Json::parse(R"([
  {"resourceCapacity": [{"type": "Missile", "count": 10}]},
  {"resourceCapacity": [{"type": "RegularEnergy", "count": 199}]},
  {"resourceMaxCapacity": [{"type": "Missile", "count": 5}]},
  {"resourceMaxCapacity": [{"type": "RegularEnergy", "count": 99}]},
  {"resourceAvailable": [{"type": "Energy", "count": 150}]},
  {"resourceAvailable": [{"type": "Missile", "count": 4}]},
  {"resourceMissingAtMost": [{"type": "Missile", "count": 0}]},
  {"resourceMissingAtMost": [{"type": "Energy", "count": 60}]}])");

class Generator {
 public:
  explicit Generator(std::uint32_t seed) : random_(seed) {}

  RandomWorld generate() && {
    const std::size_t rooms = 2 + below(3);
    for (std::size_t room = 0; room < rooms; ++room) {
      addRoom();
      if (room > 0) connect(below(room), room);
    }
    if (rooms > 2 && chance(40)) connect(rooms - 1, 0);
    for (std::size_t left = 3 + below(3); left > 0; --left) addItem(below(rooms));
    addNode(below(rooms), "Goal", "event", "flag")["yields"] = {"f_BeatSuperMetroid"};
    for (Json& room : world_.rooms) addStrats(room);
    addQueries();
    return std::move(world_);
  }

 private:
  // The standard's distributions differ between libraries.
  std::size_t below(std::size_t count) { return random_() % count; }
  bool chance(std::size_t percent) { return below(100) < percent; }
  template <class List>
  Json pick(const List& list) {
    return list[below(list.size())];
  }

  Json progressTest() {
    const Json name = pick(chance(50) ? kUpgrades : kFlags);
    return chance(35) ? Json{{"not", name}} : name;
  }

  Json requirement(int depth) {
    const std::size_t roll = below(depth > 0 ? 100 : 85);
    if (roll < 30) return progressTest();
    if (roll < 58) return pick(kCosts);
    if (roll < 64) return pick(kRefills);
    if (roll < 75) return pick(kLevelTests);
    if (roll < 85) return {{roll < 81 ? "obstaclesCleared" : "obstaclesNotCleared", {"A"}}};
    const Json parts = Json::array({requirement(depth - 1), requirement(depth - 1)});
    return {{roll < 97 ? "or" : "and", parts}};
  }

  Json requirements(std::size_t percent) {
    Json list = Json::array();
    for (; chance(percent); percent /= 2) list.push_back(requirement(2));
    return list;
  }

  void addRoom() {
    const std::size_t id = world_.rooms.size() + 1;
    Json room = Json::parse(R"({"area": "Test", "nodes": [], "strats": [],
        "obstacles": [{"id": "A", "name": "Blocks", "obstacleType": "inanimate"}]})");
    room["id"] = id;
    room["name"] = fmt::format("Room {}", id);
    world_.rooms.push_back(std::move(room));
    addNode(id - 1, "Middle", "junction", "junction");
  }

  Json& addNode(std::size_t room, const std::string& kind, const char* type, const Json& subType) {
    Json& nodes = world_.rooms[room]["nodes"];
    const std::size_t id = nodes.size() + 1;
    const std::string name = id == 1 ? kind : fmt::format("{} {}", kind, id);
    places_.push_back(fmt::format("Room {}/{}", room + 1, name));
    nodes.push_back({{"id", id}, {"name", name}, {"nodeType", type}, {"nodeSubType", subType}});
    return nodes.back();
  }

  void addLock(Json& node) {
    locks_.push_back(fmt::format("Lock {}", locks_.size() + 1));
    Json lock = {{"name", locks_.back()}, {"lockType", "gameFlag"}};
    lock["unlockStrats"].push_back({{"name", "Base"}, {"requires", requirements(85)}});
    if (chance(55)) lock["lock"].push_back(progressTest());
    if (chance(30)) lock["yields"].push_back(pick(kFlags));
    node["locks"].push_back(std::move(lock));
  }

  Json addDoor(std::size_t room, const char* side) {
    const std::vector<std::string> colors = {"blue", "blue", "blue", "blue",  "blue",
                                             "blue", "blue", "red",  "green", "gray"};
    Json& door = addNode(room, "Door", "door", pick(colors));
    if (door["nodeSubType"] == "gray") addLock(door);
    return {{"roomid", room + 1}, {"nodeid", door["id"]}, {"position", side}};
  }

  void connect(std::size_t left, std::size_t right) {
    const Json ends = Json::array({addDoor(left, "left"), addDoor(right, "right")});
    world_.connections.push_back(
        {{"direction", chance(15) ? "Forward" : "Bidirectional"}, {"nodes", ends}});
  }

  void addItem(std::size_t room) {
    Json& node = addNode(room, "Item", "item", "visible");
    node["nodeItem"] = pick(kPickups);
    locations_.push_back(places_.back());
    if (chance(20)) addLock(node);
  }

  /// Names repeat and some strats have no id, as in the real data.
  void addStrat(Json& room, std::size_t from, std::size_t to, const Json& needs) {
    Json strat = {{"link", {from, to}}, {"requires", needs}};
    strat["name"] = fmt::format("Way {}", 1 + below(4));
    if (chance(80)) strat["id"] = room["strats"].size() + 1;
    if (chance(15)) strat["clearsObstacles"] = {"A"};
    if (chance(10)) strat["setsFlags"].push_back(pick(kFlags));
    const Json& end = room["nodes"][to - 1];
    if (end["nodeType"] == "item" && chance(15)) strat["collectsItems"] = {to};
    room["strats"].push_back(std::move(strat));
  }

  void addStrats(Json& room) {
    const std::size_t nodes = room["nodes"].size();
    for (std::size_t node = 2; node <= nodes; ++node) {
      addStrat(room, 1, node, requirements(55));
      if (chance(30)) addStrat(room, 1, node, requirements(90));
      if (chance(90)) addStrat(room, node, 1, requirements(40));
      if (chance(20)) {
        const std::size_t other = 1 + below(nodes);
        addStrat(room, node, other, requirements(70));
      }
    }
    if (chance(50)) addStrat(room, 1, 1, requirements(70));
    if (chance(35)) {
      Json needs = requirements(40);
      needs.push_back(pick(kRefills));
      addStrat(room, 1, 1, needs);
    }
  }

  void addQuery(Json query) {
    query["items"] = Json::array();
    for (std::size_t left = below(5); left > 0; --left) query["items"].push_back(pick(kPickups));
    query["pickups"] = chance(70);
    query["return"] = chance(40);
    if (chance(20)) query["from"] = pick(places_);
    if (chance(15)) query["flags"].push_back(pick(kFlags));
    if (chance(15)) query["collected"].push_back(pick(locations_));
    if (chance(15)) query["resources"] = {{"energy", 39}};
    world_.queries.push_back(std::move(query));
  }

  void addQueries() {
    const Json bounds = Json::parse(R"([{"energy": 99}, {"totalEnergy": 150}, {"missiles": 5}])");
    for (int twice = 0; twice < 2; ++twice) {
      addQuery({{"ask", "beat"}});
      addQuery({{"ask", "available"}});
      addQuery({{"ask", "reach"}, {"to", pick(places_)}});
    }
    addQuery({{"ask", "reach"}, {"to", pick(kFlags)}});
    addQuery({{"ask", "reach"}, {"to", {{"at", pick(places_)}, {"resources", pick(bounds)}}}});
    for (const std::string& lock : locks_) addQuery({{"ask", "unlock"}, {"lock", lock}});
  }

  std::mt19937 random_;
  RandomWorld world_;
  std::vector<std::string> places_;
  std::vector<std::string> locations_;
  std::vector<std::string> locks_;
};

/// Drops each element of the list in turn, and puts back those without which `keep` is false.
void thin(Json& list, const std::function<bool()>& keep) {
  for (std::size_t at = list.size(); at > 0; --at) {
    const Json before = list;
    list.erase(at - 1);
    if (!keep()) list = before;
  }
}

}  // namespace

RandomWorld RandomWorld::generate(std::uint32_t seed) { return Generator(seed).generate(); }

std::map<std::string, std::string> RandomWorld::files() const {
  return {{"items.json", kItems},
          {"region/rooms.json", Json{{"rooms", rooms}}.dump()},
          {"connection/main.json", Json{{"connections", connections}}.dump()}};
}

RandomWorld RandomWorld::shrunk(const std::function<bool(const RandomWorld&)>& stillFails) const {
  RandomWorld world = *this;
  const auto keep = [&] { return stillFails(world); };
  thin(world.connections, keep);
  for (Json& room : world.rooms) {
    thin(room["strats"], keep);
    for (Json& strat : room["strats"]) thin(strat["requires"], keep);
  }
  return world;
}

}  // namespace smtroid::testing
