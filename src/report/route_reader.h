// Puts the steps of a result's JSON into words. Reading the JSON, and not the answer behind it,
// means that a report can show nothing that --spoilers has taken out.
#pragma once

#include <map>

#include "region/game.h"
#include "src/report/citations.h"
#include "src/report/report.h"

namespace smtroid::report {

class RouteReader {
 public:
  RouteReader(const Scenario& scenario, Citations& citations);

  std::vector<Gauge> gauges() const;
  /// `before` has the levels at the start, or is null if they are not known.
  Route read(std::string title, const Json& steps, Json before = {});
  /// A step that is not taken, such as {room, link, strat}.
  Step readStrat(const Json& strat);
  /// Of a place's full name, or a room's.
  std::optional<Position> positionOf(const std::string& name) const;
  /// Lets a row that has a position be filtered by its area.
  void addArea(Row& row) const;

 private:
  struct RoomIndex {
    const Room* room = nullptr;
    std::map<int, std::string> nodes;
    std::vector<const smtroid::Step*> steps;
  };

  Step locate(const Json& step, int room, int from, int to);
  const smtroid::Step* origin(const Json& step, const Step& located);
  void addUses(const Json& json, Step& step) const;
  void addGains(const Json& json, Step& step) const;
  void addChanges(const Json& before, const Json& after, Step& step) const;

  const Scenario& scenario_;
  const World& world_;
  Citations& citations_;
  /// By their ids in the data.
  std::map<int, RoomIndex> rooms_;
  std::map<std::string, Position> positions_;
  std::map<std::string, ItemId> items_;
};

}  // namespace smtroid::report
