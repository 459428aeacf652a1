// Whether progress is safe to make: from where it leaves the player, there is a way back to an
// anchor with no fewer resources, so nothing that could be done before is lost.
#pragma once

#include <deque>
#include <functional>
#include <unordered_map>
#include <vector>

#include "solver/search/search.h"

namespace smtroid {

/// The levels without any carried state.
Levels poolsOf(const World& world, Levels levels);

class WayBack {
 public:
  /// Expands one label of the given search.
  using Expand = std::function<void(Search&, LabelId)>;

  explicit WayBack(const SearchContext& context)
      : world_(context.world()), search_(context, Search::Order::Nearest, Search::kNarrow) {}

  void dropAnchors();
  void addAnchor(VertexId vertex, Levels levels);

  void setWidth(std::size_t width) {
    search_.setWidth(width);
    patience_ = width == Search::kExact ? SIZE_MAX : kPatience;
  }

  /// So much less than an anchor had will do, and improvements this slight are not followed.
  void setSlack(const Levels& slack) { search_.setSlack(slack_ = slack); }

  /// States on the ways found are remembered as safe, so that the next search is short.
  bool exists(VertexId vertex, const Front& front, const Expand& expand);
  /// Whether there is a way into the room, with any resources.
  bool leadsInto(RoomId room, VertexId vertex, const Front& front, const Expand& expand);
  /// After a failure: all that could be reached instead.
  const Search& lastSearch() const { return search_; }

  /// One of the latest large searches that failed, if it came to the vertex with at least so much.
  /// Another from there would most likely fail too.
  const Search* deadEndAround(VertexId vertex, const Levels& levels = {}) const;
  /// For when more progress may have opened a way out of them.
  void forgetDeadEnds() { deadEnds_.clear(); }

  /// Labels.
  static constexpr std::size_t kLargeRegion = 300;

 private:
  /// A narrow search gives up after so many labels in a row that come to no new vertex.
  static constexpr std::size_t kPatience = 6'000;

  bool isSafe(const Label& label) const;
  std::optional<LabelId> find(VertexId vertex, const Front& front, const Expand& expand,
                              const std::function<bool(const Label&)>& arrived);

  const World& world_;
  Search search_;
  Levels slack_;
  std::size_t patience_ = kPatience;
  std::unordered_map<VertexId, std::vector<Levels>> safe_;
  std::deque<Search> deadEnds_;
};

}  // namespace smtroid
