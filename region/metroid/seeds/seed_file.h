// Recognises a seed by its content, whatever its file is called, and brings it into our own format.
#pragma once

#include <filesystem>

#include "region/metroid/model/data.h"
#include "region/metroid/read/source_files.h"

namespace smtroid::metroid {

struct SeedFile {
  /// Every file that it names is read in: it has no `base` or `map`, and `rules` and `settings`
  /// are inline.
  Json object = Json::object();
  /// It is a spoiler without links, which fits only the original map.
  bool lacksMap = false;
};

/// `value` is a seed of any kind, or the name of its file.
SeedFile readSeed(const Json& value, const std::filesystem::path& folder, const Data& data,
                  SourceFiles& files);

}  // namespace smtroid::metroid
