// A claim about an inventory, as `prove` is given it, with its names resolved.
#pragma once

#include <string_view>
#include <vector>

#include "queries/core/goal.h"

namespace smtroid {

struct Claim {
  struct Node {
    enum class Kind {
      Not,
      And,
      Or,
      /// Both parts hold, or neither does.
      Same,
      /// At least `count` of `item`.
      Has,
      /// The goal at the index `goal` can be met.
      Can,
    };
    Kind kind;
    std::vector<Node> parts{};
    ItemId item = kNo<ItemId>;
    int count = 0;
    std::size_t goal = 0;
  };
  Node root{Node::Kind::And};
  /// Each appears once, and its targets include any way home.
  std::vector<Goal> goals;

  /// Throws an InputError that gives the column.
  static Claim parse(const Question& question, std::string_view text);
};

}  // namespace smtroid
