// Matching the names that people type against the names that exist.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace smtroid {

/// Lower case, with letters, digits, '+' and '/' only: "Hi-Jump" and "hijump" are the same name.
std::string foldName(std::string_view name);

/// The text with each control of the direction of writing, which would reorder what is shown around
/// it, as `escape` and four hexadecimal digits.
std::string withDirectionsEscaped(std::string text, std::string_view escape = "\\u");

/// The text in double quotes, with control characters escaped.
std::string quote(std::string_view text);

/// The message for a name that does not exist. It suggests the nearest one that does.
std::string unknownName(std::string_view kind, std::string_view name,
                        const std::vector<std::string>& known);

/// Where `known` has the name, however that is spelt. It throws as NameIndex::at does.
std::size_t positionAmong(const std::string& kind, std::string_view name,
                          const std::vector<std::string>& known);
/// The name as `known` spells it.
std::string spelt(const std::string& kind, std::string_view name,
                  const std::vector<std::string>& known);

/// Finds values by their exact name, or else by its folded form.
class NameIndex {
 public:
  /// `kind` is what messages call these names, such as "item".
  explicit NameIndex(std::string kind) : kind_(std::move(kind)) {}

  void add(const std::string& name, std::size_t value);
  /// Another name for the value. Messages list candidates by `meaning`, and never suggest an alias.
  void addAlias(const std::string& alias, const std::string& meaning, std::size_t value);

  bool contains(std::string_view name) const { return folded_.contains(foldName(name)); }
  /// Throws an InputError if the name is unknown or ambiguous.
  std::size_t at(std::string_view name) const;
  const std::vector<std::string>& names() const { return names_; }

 private:
  struct Entry {
    std::string spelling;
    std::string meaning;
    std::size_t value;
  };
  std::string kind_;
  std::vector<std::string> names_;
  std::unordered_map<std::string, std::vector<Entry>> folded_;
};

}  // namespace smtroid
