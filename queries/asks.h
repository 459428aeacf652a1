// The kinds of question, which are also the single-question commands.
#pragma once

#include <span>
#include <string_view>

#include "queries/result.h"

namespace smtroid {

struct Ask {
  std::string_view name;
  std::string_view summary;
  /// The key that the command's argument gives, if it takes one.
  std::string_view argument;
  bool argumentRequired;
  /// The default of `pickups`.
  bool pickups;
  Answer (*answer)(const Question&, Effort&);
};

std::span<const Ask> asks();
/// Throws an InputError that suggests the nearest.
const Ask& findAsk(std::string_view name);

}  // namespace smtroid
