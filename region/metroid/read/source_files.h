// The files that a skill, a rule set or a seed was read from. A server asks about the same ones
// again and again, so what was made of them is remembered for as long as they stay the same.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/io/user_json.h"
#include "region/support/lru_cache.h"

namespace smtroid::metroid {

class SourceFiles {
 public:
  /// Throws an InputError that names the file. So does a chain of files that never ends.
  std::string read(const std::filesystem::path& path);
  Json readJson(const std::filesystem::path& path);
  /// An absence is remembered too.
  bool exists(const std::filesystem::path& path);

  bool empty() const { return sources_.empty(); }
  bool unchanged() const;

 private:
  struct Source {
    std::filesystem::path path;
    /// Of its bytes; absent if there was no such file.
    std::optional<std::size_t> hash;
  };
  std::vector<Source> sources_;
};

/// Whether a word that is no known name was meant as the name of a file.
bool namesAFile(const std::string& word, const std::filesystem::path& folder);

template <class Value>
class FileMemo {
 public:
  /// `parse` takes a SourceFiles&, and is called only if `value` is new or its files have changed.
  template <class Parse>
  std::shared_ptr<const Value> get(const Json& value, const std::filesystem::path& folder,
                                   Parse parse) {
    const std::string key = toLine({folder.string(), value});
    const auto entry = entries_.get(key).value_or(std::make_shared<Entry>());
    if (entry->parsed && entry->files.unchanged()) return entry->parsed;
    SourceFiles files;
    entry->parsed = std::make_shared<const Value>(parse(files));
    entry->files = std::move(files);
    if (!entry->files.empty()) entries_.insert(key, entry);
    return entry->parsed;
  }

 private:
  struct Entry {
    SourceFiles files;
    std::shared_ptr<const Value> parsed;
  };
  LruCache<Entry> entries_{8};
};

}  // namespace smtroid::metroid
