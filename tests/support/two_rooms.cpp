#include "tests/support/two_rooms.h"

#include "queries/checker.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

Json patched(Json value, const Json& row, const std::string& key) {
  if (row.contains(key)) value.merge_patch(row[key]);
  return value;
}

Json strat(const std::string& name, int from, int to) {
  return {{"name", name},
          {"link", {from, to}},
          {"requires", Json::array()},
          {"flashSuitChecked", true},
          {"blueSuitChecked", true}};
}

Json node(int id, const std::string& name, const std::string& type = "junction") {
  return {{"id", id}, {"name", name}, {"nodeType", type}};
}

Json door(int id, const std::string& name, const std::string& orientation) {
  Json door = node(id, name, "door");
  door["nodeSubType"] = "blue";
  door["doorOrientation"] = orientation;
  return door;
}

Json room(int id, const std::string& name, Json nodes, Json strats, Json changes) {
  if (changes.contains("physics")) {
    nodes[0]["doorEnvironments"] = Json::array({{{"physics", changes["physics"]}}});
  }
  nodes[0] = patched(nodes[0], changes, "door");
  nodes.back() = patched(nodes.back(), changes, "item");
  for (const Json& added : changes.value("nodes", Json::array())) nodes.push_back(added);
  for (const Json& added : changes.value("strats", Json::array())) {
    strats.push_back(strat("Extra", 0, 0));
    strats.back().merge_patch(added);
  }
  Json room = {{"id", id},
               {"name", name},
               {"roomEnvironments", Json::array({{{"heated", changes.value("heated", false)}}})},
               {"nodes", nodes},
               {"strats", strats}};
  for (const char* key : {"heated", "physics", "door", "item", "nodes", "strats"}) {
    changes.erase(key);
  }
  room.merge_patch(changes);
  return room;
}

Json firstRoom(const Json& row) {
  Json leave = strat("Leave", 2, 1);
  if (row.contains("exit")) leave["exitCondition"] = row["exit"];
  Json strats = Json::array({patched(leave, row, "leave")});
  if (row.contains("requires")) {
    Json attempt = strat("Try", 2, 3);
    attempt["requires"] = row["requires"];
    strats.push_back(patched(attempt, row, "try"));
  }
  Json item = node(4, "Item", "item");
  item["nodeItem"] = "Morph";
  return room(1, "A",
              Json::array({door(1, "Door", "right"), node(2, "Start"), node(3, "Goal"), item}),
              strats, row.value("a", Json::object()));
}

Json secondRoom(const Json& row) {
  Json enter = strat("Enter", 1, 2);
  if (row.contains("entrance")) enter["entranceCondition"] = row["entrance"];
  return room(2, "B", Json::array({door(1, "Door", "left"), node(2, "Goal")}),
              Json::array({patched(enter, row, "enter")}), row.value("b", Json::object()));
}

Json middleRoom(const Json& row) {
  return room(3, "Middle",
              Json::array({patched(door(1, "In", "left"), row, "middle"),
                           patched(door(2, "Out", "right"), row, "middle")}),
              Json::array({strat("Across", 1, 2)}), Json::object());
}

Json connection(int firstRoom, int firstNode, int secondRoom) {
  return {{"nodes", Json::array({{{"roomid", firstRoom}, {"nodeid", firstNode}},
                                 {{"roomid", secondRoom}, {"nodeid", 1}}})}};
}

const std::vector<DataFolder>& catalogOf(const std::string& dataSet) {
  static std::map<std::string, std::vector<DataFolder>> opened;
  std::vector<DataFolder>& folders = opened[dataSet];
  if (!folders.empty()) return folders;
  const bool invented = dataSet == "planet" || dataSet == "older";
  folders.push_back(DataFolder::open(invented ? kPlanet : gameDataPath(dataSet)));
  std::erase_if(folders.front().files, [](const auto& file) {
    return file.first.starts_with("region/") || file.first.starts_with("connection/");
  });
  if (dataSet == "older") folders.push_back(DataFolder::open(kOlderPlanet));
  return folders;
}

DataFolder folderOf(const std::string& name, const Json& files) {
  std::map<std::string, std::string> texts;
  for (const auto& file : files.items()) texts[file.key()] = file.value().dump(1);
  return DataFolder::of(name, texts);
}

}  // namespace

std::vector<DataFolder> twoRooms(const Json& row) {
  Json files = {{"region/a.json", firstRoom(row)}, {"region/b.json", secondRoom(row)}};
  Json connections = Json::array({connection(1, 1, 2)});
  if (row.contains("middle")) {
    files["region/middle.json"] = middleRoom(row);
    connections = Json::array({connection(1, 1, 3), connection(3, 2, 2)});
  }
  files["connection/doors.json"]["connections"] = connections;
  std::vector<DataFolder> folders = catalogOf(row.value("catalog", "planet"));
  folders.push_back(folderOf("rooms", files));
  if (row.contains("files")) folders.push_back(folderOf("overlay", row["files"]));
  return folders;
}

Json askTwoRooms(const Json& row) {
  Json query = {{"ask", "reach"},
                {"from", "A/Start"},
                {"to", row.contains("requires") ? "A/Goal" : "B/Goal"}};
  query.update(row);
  for (const char* key : {"requires", "try", "exit", "leave", "entrance", "enter", "a", "b",
                          "middle", "catalog", "files"}) {
    query.erase(key);
  }
  if (query["ask"] != "reach") query.erase("to");
  Checker checker(twoRooms(row), {900, 1});
  return ask(checker, query);
}

}  // namespace smtroid::testing
