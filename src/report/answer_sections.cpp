#include "src/report/answer_sections.h"

#include <fmt/format.h>

#include <algorithm>

#include "src/formats/text/text_block.h"

namespace smtroid::report {
namespace {

/// Of {name: count}.
std::string inventoryInWords(const Json& counts) {
  Texts words;
  for (const auto& held : counts.items()) {
    const int count = held.value();
    words.push_back(count == 1 ? held.key() : fmt::format("{} x{}", held.key(), count));
  }
  return words.empty() ? "nothing" : fmt::format("{}", fmt::join(words, ", "));
}

const Json& listAt(const Json& object, const char* key) {
  static const Json none = Json::array();
  return object.contains(key) ? object[key] : none;
}

class SectionWriter {
 public:
  SectionWriter(Entry& entry, const Json& result, const Json& start, RouteReader& reader)
      : entry_(entry), result_(result), start_(start), reader_(reader) {}

  void write() && {
    const std::string& ask = asString(result_["ask"]);
    if (ask == "softlocks") {
      addTraps();
    } else if (result_.contains("route")) {
      addRoute(ask == "needs" ? "Route with the first set" : "Route", result_["route"]);
    }
    if (ask == "available") addLocations();
    if (ask == "needs") addSets();
    if (ask == "prove") addCounterexample();
    if (ask == "go-mode") {
      addGoMode();
    } else {
      addWhyNot();
    }
    addSpheres();
    addProof();
    std::erase_if(entry_.sections,
                  [](const Section& one) { return one.rows.empty() && one.table.empty(); });
  }

 private:
  void open(std::string title, bool aside = false) {
    entry_.sections.push_back({std::move(title), {}, {}, aside});
  }

  Row& add(std::string text, std::string detail = "") {
    return entry_.sections.back().rows.emplace_back(Row{std::move(text), std::move(detail)});
  }

  Row& addPlace(const std::string& name, std::string detail, Mark mark) {
    Row& row = add(name, std::move(detail));
    row.mark = mark;
    row.at = reader_.positionOf(name);
    reader_.addArea(row);
    return row;
  }

  std::size_t addRoute(std::string title, const Json& steps) {
    entry_.routes.push_back(reader_.read(std::move(title), steps, start_));
    return entry_.routes.size() - 1;
  }

  void addWhyNot() {
    open("Smallest fixes");
    for (const Json& fix : listAt(result_, "missing")) add(asString(fix["text"]));
    if (result_.contains("whyNot") && listAt(result_, "missing").empty())
      add(asString(result_["whyNot"]));
    if (result_.contains("cutShort")) add("The time limit ended the search for more.");

    open("Blocked at");
    for (const Json& blocked : listAt(result_, "blocked")) {
      Step step = reader_.readStrat(blocked);
      Row& row = add(fmt::format("{}, {}", step.roomName, titleOf(step)));
      row.mark = Mark::Blocked;
      row.at = {step.room, step.from};
      if (!blocked.contains("lacks")) continue;
      const Texts lacks = asStrings(blocked["lacks"]);

      row.detail = lacks.empty() ? "nothing would open this way"
                                 : fmt::format("lacks {}", fmt::join(lacks, ", "));
      row.source = std::move(step.source);
    }
    if (result_.contains("approach")) addRoute("Route to where it is blocked", result_["approach"]);

    open("Out of reach", true);
    for (const Json& behind : listAt(result_, "behind"))
      addPlace(asString(behind["location"]), behind.value("item", ""), Mark::None);
  }

  void addSpheres() {
    open("Spheres", true);
    int number = result_.value("firstSphere", 1);
    for (const Json& sphere : listAt(result_, "spheres")) {
      const std::string label = std::to_string(number++);
      for (const Json& found : sphere) {
        addPlace(asString(found["location"]), found.value("item", ""), Mark::None)
            .facets.emplace_back("sphere", label);
      }
    }
  }

  void addLocations() {
    const Json& routes = listAt(result_, "routes");
    for (const bool taken : {true, false}) {
      open(taken ? "Available" : "Only to be seen");
      for (const std::string& name : asStrings(listAt(result_, taken ? "locations" : "viewable"))) {
        Row& row = addPlace(name, "", taken ? Mark::Open : Mark::Note);
        if (routes.contains(name)) row.route = addRoute("Route to " + name, routes[name]);
      }
    }
  }

  /// A row for each set, and a column for whatever is not in all of them alike.
  void addSets() {
    const Json& sets = listAt(result_, "sets");
    if (sets.empty() || result_.contains("tier")) return;
    const Json& necessary = result_["necessary"];
    open("Necessary");
    add(inventoryInWords(necessary));
    open(fmt::format("Minimal sets{}{}", necessary.empty() ? "" : ", besides what is necessary",
                     asBool(result_["complete"]) ? "" : " (the list is not complete)"));
    Texts columns;
    for (const Json& set : sets) {
      for (const auto& held : set.items()) {
        const bool shared = necessary.value(held.key(), Json()) == held.value();
        if (!shared && std::ranges::count(columns, held.key()) == 0) columns.push_back(held.key());
      }
    }
    if (columns.empty()) {
      add("Nothing more.");
      return;
    }
    std::vector<Texts>& table = entry_.sections.back().table;
    table.push_back({"Set"});
    table.back().insert(table.back().end(), columns.begin(), columns.end());
    for (const Json& set : sets) {
      Texts cells = {std::to_string(table.size())};
      for (const std::string& name : columns) {
        const int count = set.value(name, 0);
        cells.push_back(count == 0 ? "" : count == 1 ? "✓" : std::to_string(count));
      }
      table.push_back(std::move(cells));
    }
  }

  void addCounterexample() {
    open("Notes");
    for (const std::string& note : asStrings(listAt(result_, "notes"))) add(note);
    if (!result_.contains("counterexample")) return;
    const Json& found = result_["counterexample"];
    open(asBool(found["minimal"]) ? "Counterexample" : "Counterexample, perhaps not the smallest");
    add("with " + inventoryInWords(found["inventory"]));
    for (const std::string& goal : asStrings(listAt(found, "impossible")))
      add("you cannot " + goal);
    for (const std::string& goal : asStrings(listAt(found, "possible"))) add("you can " + goal);
    const bool listed = found.contains("impossible") || found.contains("possible");
    for (const Json& part : found["evidence"]) {
      if (found.contains("larger") && &part == &found["evidence"].back())
        add("but with " + inventoryInWords(found["larger"]));
      const std::string& goal = asString(part["goal"]);
      std::optional<std::size_t> route;
      if (part.contains("route")) route = addRoute("Route to " + goal, part["route"]);
      if (!listed) add((route ? "you can " : "you cannot ") + goal).route = route;
    }
  }

  void addGoMode() {
    open("Still to fetch");
    for (const Json& errand : listAt(result_, "fetch")) {
      const Texts places = asStrings(errand["in"]);
      const std::string what =
          errand.value("item", errand.contains("required") ? "a required item" : "an item");
      const bool certain = errand["count"] == places.size();
      for (const std::string& place : places)
        addPlace(place, certain ? what : "perhaps " + what, Mark::Open);
    }
    open("The route supposes");
    if (!listAt(result_, "plan").empty()) addPlacement(listAt(result_["plan"][0], "example"));
    open(result_.value("missingIsFewest", false) ? "The fewest further items that would do"
                                                 : "Further items that would do");
    for (const Json& fix : listAt(result_, "missing")) add(inventoryInWords(fix["items"]));
    open("A placement that fits what you know, and defeats you");
    addPlacement(listAt(result_, "counterexample"));
  }

  void addPlacement(const Json& placement) {
    for (const auto& placed : placement.items())
      addPlace(placed.key(), asString(placed.value()), Mark::Note);
  }

  void addTraps() {
    open("Softlocks");
    for (const Json& trap : listAt(result_, "traps")) addTrap(trap);
    open("Not settled: a way in, and so far no way out");
    for (const std::string& name : asStrings(listAt(result_, "unsettled")))
      addPlace(name, "", Mark::Warning);
  }

  /// The losses of one trap share the shortest of their routes in.
  void addTrap(const Json& trap) {
    Step cause;
    std::string detail = "lost from the start";
    if (trap["step"].is_object()) {
      cause = reader_.read("", Json::array({trap["step"]})).steps.front();
      detail = fmt::format("one-way step in {}, {}", cause.roomName, titleOf(cause));
    }
    const Json* nearest = nullptr;
    for (const char* kind : {"places", "fatal"}) {
      const bool isPlace = std::string_view(kind) == "places";
      for (const Json& loss : listAt(trap, kind)) {
        if (nearest == nullptr || loss["route"].size() < (*nearest)["route"].size())
          nearest = &loss;
        Row& row =
            addPlace(asString(loss["name"]), detail, isPlace ? Mark::Blocked : Mark::Warning);
        row.facets.insert(row.facets.begin(), {"kind", isPlace ? "stuck" : "fatal"});
        row.source = cause.source;
        row.route = entry_.routes.size();
        if (!row.at && !loss["route"].empty())
          row.at = {loss["route"].back()["roomId"], loss["route"].back()["to"].get<int>()};
      }
    }
    if (nearest != nullptr)
      addRoute("Route in to " + asString((*nearest)["name"]), (*nearest)["route"]);
  }

  void addProof() {
    open("Proof");
    if (result_.contains("proof")) {
      const Json& proof = result_["proof"];
      add(fmt::format("{} has checked {}.", asString(proof["checkedBy"]),
                      counted(proof["obligations"], "obligation")));
    } else if (result_["verdict"] == "no" && result_["certified"] == false) {
      add("Not certified: the search found no way, and Z3 was not asked to check that.");
    }
  }

  Entry& entry_;
  const Json& result_;
  const Json& start_;
  RouteReader& reader_;
};

}  // namespace

void addEvidence(Entry& entry, const Json& result, const Json& start, RouteReader& reader) {
  SectionWriter(entry, result, start, reader).write();
}

}  // namespace smtroid::report
