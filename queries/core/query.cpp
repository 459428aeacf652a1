#include "queries/core/query.h"

#include <fmt/core.h>

#include "queries/core/ask.h"
#include "queries/core/query_keys.h"
#include "region/io/data_folder.h"
#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

/// An object merges over the default's. A default that is only a name becomes its base.
Json mergeSkill(const Json& fallback, const Json& own) {
  if (!own.is_object()) return own;
  Json merged = fallback.is_object() ? fallback : Json{{"base", fallback}};
  merged.update(own, /*merge_objects=*/true);
  return merged;
}

/// Without its "..", unless a link on the way makes that another folder.
std::string tidied(const std::filesystem::path& path) {
  const std::filesystem::path normal = path.lexically_normal();
  std::error_code ignored;
  return (weakly_canonical(normal, ignored) == weakly_canonical(path, ignored) ? normal : path)
      .string();
}

std::string originOf(const std::filesystem::path& path, std::size_t number, const Json& query) {
  const bool named = query.is_object() && query.contains("name") && query["name"].is_string();
  return fmt::format("{}: query {}{}", path.string(), number,
                     named ? fmt::format(" ({})", quote(asString(query["name"]))) : "");
}

}  // namespace

Json Query::merged() const {
  const Json own = withKnownKeys(keys, queryKeyNames());
  const Json fallback =
      within("defaults", [&] { return withKnownKeys(defaults, queryKeyNames()); });
  Json all = fallback;
  all.update(own);
  if (own.contains("skill") && fallback.contains("skill")) {
    all["skill"] = mergeSkill(fallback["skill"], own["skill"]);
  }
  if (!all.contains("ask")) throw InputError(R"("ask" is missing)");
  const std::string ask =
      within("ask", [&] { return std::string(findAsk(asString(all["ask"])).name); });
  all["ask"] = ask;
  for (const QueryKey& key : queryKeys()) {
    const std::string name(key.name);
    if (key.appliesTo(ask)) continue;
    if (own.contains(name))
      throw InputError(fmt::format("{} does not apply to {}", quote(name), ask));
    all.erase(name);
  }
  return all;
}

QueryFile QueryFile::read(const std::filesystem::path& path) {
  Json root = readUserJson(path);
  if (root.is_object() && root.contains("ask")) root = Json::array({root});
  if (root.is_array()) root = Json{{"queries", root}};
  return within(path.string(), [&] {
    root = withKnownKeys(root, {"data", "defaults", "queries"});
    if (!root.contains("queries")) throw InputError(R"("queries" is missing)");
    QueryFile file;
    readKey(root, "data", [&](const Json& folders) {
      for (const std::string& folder : asStrings(folders)) {
        file.data.push_back(folder == kDemoData ? folder : tidied(path.parent_path() / folder));
      }
    });
    Json defaults = Json::object();
    readKey(root, "defaults",
            [&](const Json& value) { defaults = withKnownKeys(value, queryKeyNames()); });
    readKey(root, "queries", [&](const Json& queries) {
      for (const Json& query : asArray(queries)) {
        file.queries.push_back(
            {query, defaults, path.parent_path(), originOf(path, file.queries.size() + 1, query)});
      }
    });
    return file;
  });
}

}  // namespace smtroid
