// Ways from many places to one goal, with progress fixed. Each search ends where it meets a way
// that an earlier one found, and keeps out of where an earlier one failed.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "solver/search/search.h"

namespace smtroid {

class Homeward {
 public:
  struct Seed {
    VertexId vertex;
    Levels levels;
  };
  struct Way {
    /// A position among the seeds.
    std::size_t seed;
    /// The way leads from there to this label of search(), and then along the rest.
    LabelId end;
    Route rest;
  };
  /// Expands the label, unless it is as good as at the goal. Then it returns the steps that remain.
  using Expand = std::function<std::optional<Route>(Search&, LabelId)>;

  /// Both must outlive it.
  Homeward(const SearchContext& context, Evaluator& evaluator);

  /// For when the evaluator assumes other progress.
  void forget();
  /// A way to the goal, which may make progress. It works from the n-th joint on after n steps.
  void know(const Route& way, std::span<const Seed> joints);
  std::optional<Way> from(std::span<const Seed> seeds, const Expand& expand);
  const Search& search() const { return search_; }

 private:
  enum class StopId : std::uint32_t {};
  /// A state on a known way. At the goal it has no edge.
  struct Stop {
    Levels levels;
    EdgeId edge;
    StopId next;
  };

  bool leadsHome(StopId stop, const Levels& levels);
  Route routeFrom(StopId stop) const;
  StopId knownWayFrom(const Label& label);
  StopId stopsAlong(const Route& way, std::span<const Seed> joints);
  void remember(LabelId end, StopId onward);

  const World& world_;
  Evaluator& evaluator_;
  Search search_;
  IdVector<StopId, Stop> stops_;
  IdVector<VertexId, std::vector<StopId>> stopsAt_;
  IdVector<VertexId, Front> failed_;
};

}  // namespace smtroid
