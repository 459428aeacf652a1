// Whether progress is safe to make: from where it leaves the player, there is a way back to an
// anchor with no fewer resources, so nothing that could be done before is lost.
#pragma once

#include <functional>
#include <unordered_map>
#include <vector>

#include "solver/search.h"

namespace smtroid {

class WayBack {
 public:
  /// Expands one label of the given search.
  using Expand = std::function<void(Search&, LabelId)>;

  explicit WayBack(const Terrain& terrain) : search_(terrain, Search::Order::Nearest) {}

  void dropAnchors();
  void addAnchor(VertexId vertex, const Levels& levels);

  /// States on the ways found are remembered as safe, so that the next search is short. Pass
  /// `harmed` when progress may have closed one of those ways.
  bool exists(VertexId vertex, const Front& front, bool harmed, const Expand& expand);
  /// After a failure: all that could be reached instead.
  const Search& lastSearch() const { return search_; }

 private:
  using States = std::unordered_map<VertexId, std::vector<Levels>>;
  static bool holds(const States& states, const Label& label);

  Search search_;
  States anchors_;
  States safe_;
};

}  // namespace smtroid
