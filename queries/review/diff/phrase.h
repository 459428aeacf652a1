// A requirement in its author's own words, and what differs between two versions of it.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace smtroid::audit {

struct Phrase {
  enum class Op { Leaf, All, Any };
  /// A leaf's values, by the path of keys that leads to each.
  using Fields = std::map<std::string, std::string>;

  std::string text;
  /// Leaves of one kind, such as `heatFrames`, are compared field by field.
  std::string kind{};
  Fields fields{};
  Op op = Op::Leaf;
  std::vector<Phrase> parts{};

  /// Parts of the same `op` are taken apart, and a lone part stands for the whole.
  static Phrase of(Op op, std::vector<Phrase> parts);
};

/// Such as "now needs A" and "heatFrames 115 -> 110". There are none if the two read the same.
std::vector<std::string> editsBetween(const Phrase& before, const Phrase& after);
/// Such as "shinespark frames 5 -> 7".
std::vector<std::string> editsOfFields(const std::string& kind, const Phrase::Fields& before,
                                       const Phrase::Fields& after);

/// Cut at a space, if it is longer than about a line.
std::string abridged(const std::string& text);

}  // namespace smtroid::audit
