// A mistake that a test makes the search commit, to show that no verdict rests on the search.
#pragma once

#include <cstddef>

namespace smtroid {

struct PlantedFault {
  enum class Kind {
    None,
    /// An edge is never taken.
    DroppedEdge,
    /// The first state to reach a vertex is taken to beat every later one.
    WrongDominance,
    /// A requirement is folded to one that always fails, or to one that is free.
    FoldedToFalse,
    FoldedToTrue,
  };

  Kind kind = Kind::None;
  /// It strikes the edges, vertices or requirements whose number leaves this remainder.
  std::size_t divisor = 1;
  std::size_t remainder = 0;

  /// Only a test changes it, and only while nothing is searching.
  static PlantedFault& current() {
    static constinit PlantedFault fault;
    return fault;
  }
  template <class Id>
  static bool strikes(Kind kind, Id id) {
    const PlantedFault& fault = current();
    return fault.kind == kind && static_cast<std::size_t>(id) % fault.divisor == fault.remainder;
  }
};

}  // namespace smtroid
