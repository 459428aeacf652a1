#include "region/io/overlays.h"

#include <fmt/core.h>

#include <algorithm>

#include "region/support/error.h"

namespace smtroid {

void requireEachToCount(const std::vector<DataFolder>& folders,
                        const std::vector<std::string>& paths, std::string_view expected) {
  for (const DataFolder& folder : folders) {
    const auto holds = [&](const std::string& path) {
      return path.ends_with('/') ? !folder.under(path).empty() : folder.files.contains(path);
    };
    if (std::ranges::any_of(paths, holds)) continue;
    throw InputError(
        fmt::format("{}: none of its files would be read; expected {}", folder.name, expected));
  }
}

}  // namespace smtroid
