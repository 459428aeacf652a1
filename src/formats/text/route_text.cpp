#include "src/formats/text/route_text.h"

#include <fmt/format.h>

#include <cctype>
#include <optional>
#include <utility>

#include "region/model/modes.h"

namespace smtroid {
namespace {

constexpr std::size_t kIndent = 4;

std::string modesInWords(const World& world, const Step& step) {
  std::vector<std::string> values;
  for (const Mode* mode : modesOf(world, step)) values.push_back(mode->value);
  return fmt::format("{}", fmt::join(values, ", "));
}

class RouteWriter {
 public:
  RouteWriter(TextBlock& block, const Question& question, const Problem& problem)
      : page_(block),
        question_(question),
        problem_(problem),
        world_(*problem.world),
        nodes_(world_),
        levels_(problem.levels) {}

  void write(const ReplayedRoute& route) && {
    for (const ReplayedStep& step : route.steps()) {
      if (world_.plainRooms) {
        addBetweenRooms(step);
      } else {
        add(step);
      }
    }
    endLine();
  }

 private:
  /// Moves in a row that have one name and nothing to note share a line.
  struct Line {
    std::string way;
    std::string strat;
    std::vector<std::string> notes;
    bool open = false;
  };

  void add(const ReplayedStep& taken) {
    const Step& step = world_.stepOf(taken.edge);
    if (entering_ || step.room != room_) {
      endLine();
      page_.line("  {}", world_.rooms[step.room].name);
    }
    room_ = step.room;
    entering_ = !world_.vertices[world_.edges()[taken.edge].to].standing;

    std::vector<std::string> notes = usesOf(taken);
    addGains(taken, notes);
    addChanges(taken, notes);
    levels_ = taken.after;
    if (step.implicit && step.kind == Step::Kind::Strat && step.from == step.to && notes.empty())
      return;
    const bool plain = notes.empty() && step.from != step.to;
    const std::string onward = " -> " + nodes_.at(step.room, step.to);
    if (plain && line_ && line_->open && line_->strat == step.name &&
        kIndent + line_->way.size() + onward.size() + 2 + step.name.size() <= TextBlock::kWidth) {
      line_->way += onward;
      return;
    }
    endLine();
    line_ = {nodes_.wayOf(step), step.name, std::move(notes), plain};
  }

  /// Where a room is one node, the lines name rooms and the headings name modes.
  void addBetweenRooms(const ReplayedStep& taken) {
    const Step& step = world_.stepOf(taken.edge);
    const RoomId to = world_.roomOf(world_.edges()[taken.edge].to);
    if (step.implicit && to == step.room) return;
    if (std::string modes = modesInWords(world_, step); modes != modes_) {
      endLine();
      page_.line("  {}", modes_ = std::move(modes));
    }
    std::vector<std::string> notes = usesOf(taken);
    addGains(taken, notes);
    const std::string onward = to == step.room ? "" : " -> " + world_.rooms[to].name;
    const bool obvious =
        !step.sets.empty() || (to != step.room && step.name.ends_with(" " + world_.rooms[to].name));
    const bool plain = notes.empty() && obvious && to != step.room;
    if (plain && line_ && line_->open &&
        kIndent + line_->way.size() + onward.size() <= TextBlock::kWidth) {
      line_->way += onward;
      return;
    }
    endLine();
    line_ = {world_.rooms[step.room].name + onward, obvious ? "" : step.name, std::move(notes),
             plain};
  }

  /// Notes that do not fit after the strat go under it.
  void endLine() {
    if (!line_) return;
    const Line line = *std::exchange(line_, std::nullopt);
    const std::string head = fmt::format("{:{}}{}{}{}", "", kIndent, line.way,
                                         line.strat.empty() ? "" : ": ", line.strat);
    const std::string notes = fmt::format("[{}]", fmt::join(line.notes, "; "));
    if (line.notes.empty()) {
      page_.line("{}", head);
    } else if (head.size() + 2 + notes.size() <= TextBlock::kWidth) {
      page_.line("{}  {}", head, notes);
    } else {
      page_.line("{}", head);
      page_.paragraph(2 * kIndent, notes);
    }
  }

  std::vector<std::string> usesOf(const ReplayedStep& taken) const {
    std::vector<std::string> items;
    std::vector<std::string> tricks;
    for (const ItemId id : taken.uses) {
      const Item& item = world_.items[id];
      if (item.implicit || question_.scenario.everyday.contains(id)) continue;
      (item.kind == Item::Kind::Equipment ? items : tricks).push_back(shortNameOf(item));
    }
    std::vector<std::string> notes;
    if (!items.empty()) notes.push_back(fmt::format("with {}", fmt::join(items, ", ")));
    if (!tricks.empty()) notes.push_back(fmt::format("tricks: {}", fmt::join(tricks, ", ")));
    return notes;
  }

  void addGains(const ReplayedStep& taken, std::vector<std::string>& notes) const {
    for (const FactId id : taken.gains) {
      const Fact& fact = world_.facts[id];
      if (fact.kind == Fact::Kind::Location) {
        notes.push_back("GET " + itemAt(problem_, fact.location));
      } else {
        notes.push_back((fact.kind == Fact::Kind::Flag ? "sets " : "opens ") + fact.name);
      }
    }
  }

  void addChanges(const ReplayedStep& taken, std::vector<std::string>& notes) const {
    for (const ResourceId id : world_.resources.ids()) {
      const Resource& resource = world_.resources[id];
      if (taken.after[id] == levels_[id] || resource.kind == Resource::Kind::Timer) continue;
      notes.push_back(changeInWords(resource, levels_[id], taken.after[id]));
    }
  }

  TextBlock& page_;
  const Question& question_;
  const Problem& problem_;
  const World& world_;
  NodeNames nodes_;
  Levels levels_;
  std::optional<Line> line_;
  RoomId room_ = kNo<RoomId>;
  bool entering_ = true;
  std::string modes_;
};

void writeRoomsOnly(TextBlock& block, const World& world, const ReplayedRoute& route) {
  RoomId room = kNo<RoomId>;
  for (const ReplayedStep& taken : route.steps()) {
    const Step& step = world.stepOf(taken.edge);
    if (std::exchange(room, step.room) != step.room) block.line("  {}", world.rooms[room].name);
    for (const FactId id : taken.gains) {
      const Fact& fact = world.facts[id];
      if (fact.kind == Fact::Kind::Location) block.line("    check {}", fact.name);
      if (fact.milestone) block.line("    sets {}", fact.name);
    }
  }
}

}  // namespace

NodeNames::NodeNames(const World& world) {
  for (const Place& place : world.places) names_[{place.room, place.node}] = place.name;
}

std::string NodeNames::wayOf(const Step& step) const {
  const std::string& from = at(step.room, step.from);
  return step.from == step.to ? from : from + " -> " + at(step.room, step.to);
}

std::string itemAt(const Problem& problem, LocationId location) {
  const ItemId item = problem.placement[location];
  return item == kNo<ItemId> ? "Nothing" : problem.world->items[item].name;
}

std::string inWords(std::string_view camelCase) {
  std::string words;
  for (const char letter : camelCase) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isupper(byte) != 0) words += ' ';
    words += static_cast<char>(std::tolower(byte));
  }
  return words;
}

std::string shortNameOf(const Item& item) {
  return item.name.substr(item.kind == Item::Kind::Notable ? item.name.find('/') + 1 : 0);
}

std::string changeInWords(const Resource& resource, int before, int after) {
  if (resource.kind == Resource::Kind::Pool)
    return fmt::format("{} {} -> {}", inWords(resource.name), before, after);
  return fmt::format("{} {}", after > 0 ? "gains" : "loses", inWords(resource.name));
}

void writeRoute(TextBlock& block, const Question& question, const Problem& problem,
                const ReplayedRoute& route, Spoilers spoilers) {
  if (spoilers != Spoilers::All) {
    writeRoomsOnly(block, *problem.world, route);
    return;
  }
  RouteWriter(block, question, problem).write(route);
}

void writeMilestones(TextBlock& block, const Problem& problem, const ReplayedRoute& route,
                     Spoilers spoilers) {
  const World& world = *problem.world;
  int number = 0;
  for (const ReplayedStep& step : route.steps()) {
    for (const FactId id : step.gains) {
      const Fact& fact = world.facts[id];
      const bool pickup = fact.kind == Fact::Kind::Location;
      if (!pickup && !fact.milestone) continue;
      if (number == 0) block.heading("Pickups and bosses, in order");
      std::string what = fact.name;
      if (pickup) what = spoilers == Spoilers::All ? itemAt(problem, fact.location) : "an item";
      block.line("  {:>3}. {:<24} {}", ++number, what,
                 pickup ? fact.name : world.rooms[world.stepOf(step.edge).room].name);
    }
  }
}

}  // namespace smtroid
