// Something that the model leaves out or estimates, and the answers that it could overturn.
#pragma once

#include <optional>
#include <string>

#include "region/model/id_set.h"

namespace smtroid {

struct Caveat {
  enum class Doubts { Yes, No, Both };
  std::string text;
  Doubts doubts = Doubts::Both;
  /// The steps that it concerns; absent if it concerns the whole world. It doubts a yes only if the
  /// route takes one of them, and a no only if the invariant reaches the source of one.
  std::optional<IdSet<StepId>> steps{};
  /// Only what the steps cost or give is in doubt, so a no stands if its invariant already allows
  /// the best that they could leave.
  bool onlyAmounts = false;
  /// If given, a step counts only while this fact is true.
  std::optional<FactId> during{};
};

}  // namespace smtroid
