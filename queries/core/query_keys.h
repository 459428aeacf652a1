// The keys of a query. Each is declared here once, for query files and command-line flags alike.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace smtroid {

struct QueryKey {
  /// How a flag's text becomes the key's value. Text that starts with [ or { is always JSON.
  enum class Form {
    Text,
    Switch,
    Number,
    /// a,b
    List,
    /// a,b:3
    Counts,
  };
  std::string_view name;
  Form form;
  std::string_view help;
  /// The asks that it applies to, with spaces between; empty for all.
  std::string_view asks{};

  bool appliesTo(std::string_view ask) const;
};

/// All but `ask` and `id`, which are no flags.
std::span<const QueryKey> queryKeys();
/// With `ask` and `id`.
const std::vector<std::string>& queryKeyNames();

}  // namespace smtroid
