// The files that a skill, a rule set or a seed was read from. A server asks about the same ones
// again and again, so what was made of them is remembered for as long as they stay the same.
#pragma once

#include <algorithm>
#include <filesystem>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "region/io/user_json.h"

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
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
      return entry.folder == folder && entry.given == value;
    });
    if (known != entries_.end()) {
      if (known->files.unchanged()) {
        entries_.splice(entries_.begin(), entries_, known);
        return known->parsed;
      }
      entries_.erase(known);
    }
    SourceFiles files;
    auto parsed = std::make_shared<const Value>(parse(files));
    if (files.empty()) return parsed;
    if (entries_.size() == kKept) entries_.pop_back();
    entries_.push_front({value, folder, std::move(files), parsed});
    return parsed;
  }

 private:
  static constexpr std::size_t kKept = 8;
  struct Entry {
    Json given;
    std::filesystem::path folder;
    SourceFiles files;
    std::shared_ptr<const Value> parsed;
  };
  /// The most recently used first.
  std::list<Entry> entries_;
};

}  // namespace smtroid::metroid
