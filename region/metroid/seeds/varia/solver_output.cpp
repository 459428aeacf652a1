// Reads a VARIA seed from what its solver prints, or from the web solver's JSON.
#include <fmt/format.h>

#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <climits>
#include <map>
#include <sstream>

#include "region/metroid/rules/caveats.h"
#include "region/metroid/seeds/places.h"
#include "region/metroid/seeds/varia.h"
#include "region/metroid/seeds/varia/draft.h"
#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// What both forms of the solver's output say.
class SolverReport {
 public:
  explicit SolverReport(const Data& data) : draft_(data), locations_(varia::locationsIn(data)) {}

  bool isLocation(const std::string& name) const {
    return std::ranges::count(locations_, name, &varia::Location::name) > 0;
  }

  void place(const std::string& location, std::string item) {
    unreadable_ = unreadable_ || item == "NoEnergy";
    if (item == "Bomb") item = "Bombs";
    if (item == "Reserve") item = "ReserveTank";
    if (item == "NoEnergy") item = "Nothing";
    if (item != "Nothing" && std::ranges::count(varia::kItems, item) == 0) {
      throw InputError(unknownName("item", item, {varia::kItems.begin(), varia::kItems.end()}));
    }
    if (items_.emplace(location, item).first->second != item) {
      throw InputError(
          fmt::format("{} holds both {} and {}", quote(location), items_[location], item));
    }
  }

  /// Python's form of a list or a dictionary, or JSON's.
  void notePatches(std::string text) {
    std::ranges::replace(text, '"', '\'');
    patches_ += boost::replace_all_copy(text, "': '", "':'");
  }

  /// The place from which the solver's first path sets out.
  void noteStart(const std::string& place) {
    if (place != "Landing Site" && place != "Ceres") {
      noteLacking(fmt::format("a start other than the ship or Ceres ({})", quote(place)));
    }
    startKnown_ = true;
  }

  /// In the same forms as the patches.
  void noteObjectives(const std::string& list) {
    objectives_.emplace();
    boost::split(*objectives_, list, boost::is_any_of(","));
    for (std::string& name : *objectives_) boost::trim_if(name, boost::is_any_of("[]'\" \t"));
  }

  void noteRequired(const Json& count) { required_ = asInt(count, 0, INT_MAX); }

  void noteTourian(const std::string& kind) {
    if (foldName(kind) == "fast") {
      draft_.turnOn("fastTourian");
    } else if (foldName(kind) != "vanilla") {
      noteLacking(fmt::format("a changed Tourian ({})", quote(kind)));
    }
  }

  /// A feature that the output shows, but not in enough detail.
  void noteLacking(std::string feature) { addOnce(lacking_, std::move(feature)); }

  Json seed() && {
    draft_.addPatches([&](const Json& patch) {
      const bool present =
          std::ranges::any_of(asStrings(patch.value("mentions", Json::array())),
                              [&](const std::string& name) { return holds(patches_, name); });
      if (present && patch.contains("onlyInRom")) noteLacking(patch["onlyInRom"]);
      return present;
    });
    draft_.throwIfRefused();
    if (!objectives_ && required_) noteLacking("objectives that it does not list");
    if (objectives_) {
      const int required = required_.value_or(static_cast<int>(objectives_->size()));
      for (const std::string& name : varia::nameObjectives(*objectives_, required, draft_)) {
        noteLacking(quote(name) + " among its objectives");
      }
    }
    if (!lacking_.empty()) {
      throw InputError(fmt::format(
          "this VARIA seed has {}, but the solver's output lacks the details; give the seed's ROM "
          "or IPS patch instead",
          fmt::join(lacking_, ", and ")));
    }
    Json& seed = draft_.json();
    if (items_.empty()) {
      throw InputError("the solver's output lists no item; run it with --displayGeneratedPath");
    }
    for (const varia::Location& location : locations_) {
      const auto item = items_.find(location.name);
      seed["placement"][placeName(draft_.data(), location.node)] =
          item == items_.end() ? "Nothing" : item->second;
    }
    addCaveats(seed);
    return std::move(seed);
  }

 private:
  void addCaveats(Json& seed) const {
    if (items_.size() < locations_.size()) {
      addCaveat(seed,
                fmt::format("the solver's output omits {} of the {} locations; they count as "
                            "empty, so a no may not hold",
                            locations_.size() - items_.size(), locations_.size()),
                Caveat::Doubts::No);
    }
    if (unreadable_) {
      addCaveat(seed,
                "NoEnergy counts as empty, but the solver also prints it for an item that it "
                "cannot read, so a no may not hold",
                Caveat::Doubts::No);
    }
    if (!startKnown_) {
      addCaveat(seed, "the solver's output does not show the start; the ship is assumed",
                Caveat::Doubts::Both);
    }
  }

  varia::Draft draft_;
  std::vector<varia::Location> locations_;
  std::map<std::string, std::string> items_;
  std::string patches_;
  std::optional<std::vector<std::string>> objectives_;
  std::optional<int> required_;
  std::vector<std::string> lacking_;
  bool unreadable_ = false;
  bool startKnown_ = false;
};

/// Columns overflow and hold spaces, so the item is known only by the distance before it.
std::string itemInRow(const std::string& columns) {
  std::istringstream words(columns);
  for (std::string word; words >> word;) {
    const bool isDistance = word == "nc" || Json::parse(word, nullptr, false).is_number();
    if (isDistance && words >> word) return word;
  }
  throw InputError("the row names no item");
}

/// What follows "majors:", such as "Full area: False boss: False escape: False".
void readModes(const std::string& text, SolverReport& report) {
  const std::string folded = foldName(text);
  if (folded.starts_with("scavenger")) report.noteLacking("a scavenger hunt among its objectives");
  for (const std::string mode : {"area", "boss", "escape"}) {
    if (holds(folded, mode + "true")) report.noteLacking(mode + " randomization");
  }
}

/// Returns whether the line was a step of the path.
bool readLine(const std::string& line, bool first, SolverReport& report) {
  const std::size_t colon = line.find(':');
  if (colon == std::string::npos) return false;
  const std::string label = boost::trim_copy(line.substr(0, colon));
  const std::string rest = boost::trim_copy(line.substr(colon + 1));
  if (label == "majors") readModes(rest, report);
  if (label == "patches" || label == "all patches") report.notePatches(rest);
  if (label == "objectives") report.noteObjectives(rest);
  if (label == "objectives required") {
    report.noteRequired(parseUserJson(rest.substr(0, rest.find('/'))));
  }
  if (label == "tourian") report.noteTourian(rest);
  if (label == "Path") {
    if (first) report.noteStart(boost::trim_copy(rest.substr(0, rest.find("->"))));
    return true;
  }
  const bool marked = label.starts_with("Z ") || label.starts_with("Z\t");
  const std::string name = boost::trim_copy(label.substr(marked ? 1 : 0));
  if (!report.isLocation(name)) return false;
  report.place(name, itemInRow(rest));
  return true;
}

void readRow(const Json& row, SolverReport& report) {
  constexpr std::size_t kItem = 3;
  if (asArray(row).empty() || !row[0].is_array() || row[0].empty()) return;
  const std::string& name = asString(row[0][0]);
  if (!report.isLocation(name)) return;
  within(name, [&] {
    if (row.size() <= kItem) throw InputError("the row names no item");
    report.place(name, asString(row[kItem]));
  });
}

}  // namespace

bool isVariaSolverText(std::string_view text) {
  return holds(text, "Generated path:") || (holds(text, "majors:") && holds(text, "escape:"));
}

Json readVariaSolverText(const std::string& text, const Data& data) {
  SolverReport report(data);
  std::string unified = boost::replace_all_copy(text, "\r\n", "\n");
  std::ranges::replace(unified, '\r', '\n');
  boost::replace_all(unified, "\xC2\xA0", " ");  // Copied from a web page.
  std::istringstream lines(unified);
  bool first = true;
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    within(fmt::format("line {}", ++number), [&] {
      if (readLine(line, first, report)) first = false;
    });
  }
  return std::move(report).seed();
}

Json readVariaSolverJson(const Json& output, const Data& data) {
  SolverReport report(data);
  readKey(output, "patches", [&](const Json& patches) { report.notePatches(patches.dump()); });
  readKey(output, "objectives", [&](const Json& list) { report.noteObjectives(list.dump()); });
  readKey(output, "tourian", [&](const Json& kind) { report.noteTourian(asString(kind)); });
  readKey(output, "nbRequiredGoals", [&](const Json& count) { report.noteRequired(count); });
  for (const char* table : {"generatedPath", "remainTry", "remainMajors", "remainMinors",
                            "skippedMajors", "unavailMajors"}) {
    readKey(output, table, [&](const Json& rows) {
      for (const Json& row : asArray(rows)) readRow(row, report);
    });
  }
  const Json::json_pointer start("/generatedPath/0/10/0");
  if (output.contains(start)) report.noteStart(asString(output[start]));
  Json seed = std::move(report).seed();
  addCaveat(seed,
            "the web solver does not say whether bosses are shuffled; they are taken not to be",
            Caveat::Doubts::Both);
  return seed;
}

}  // namespace smtroid::metroid
