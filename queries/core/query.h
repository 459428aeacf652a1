// A query as it is written, and files of them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "region/io/user_json.h"

namespace smtroid {

struct Query {
  /// Its keys are not checked until it is asked.
  Json keys;
  Json defaults = Json::object();
  /// What file names in it are relative to.
  std::filesystem::path folder{};
  /// Names it in errors, such as `q.json: query 3 ("Varia")`. Empty for a command line.
  std::string origin{};

  /// The keys over the defaults, with `ask` and every key's spelling checked. A default that does
  /// not apply to the ask is left out.
  Json merged() const;
};

struct QueryFile {
  /// Relative to the current folder. Empty if the file names no data.
  std::vector<std::string> data;
  std::vector<Query> queries;

  /// The file holds {data, defaults, queries}, a list of queries, or one query.
  static QueryFile read(const std::filesystem::path& path);
};

}  // namespace smtroid
