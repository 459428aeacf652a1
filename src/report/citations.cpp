#include "src/report/citations.h"

#include <algorithm>
#include <sstream>

#include "region/io/data_sources.h"
#include "region/support/error.h"

namespace smtroid::report {
namespace {

/// A note is a sentence or a list of them.
std::string noteAt(JsonCursor at, const std::string& pointer) {
  std::istringstream keys(pointer.substr(1) + "/note");
  for (std::string key; std::getline(keys, key, '/');) {
    if (at.isArray()) {
      const std::vector<JsonCursor> elements = at.elements();
      const std::size_t index = std::strtoul(key.c_str(), nullptr, 10);
      if (index >= elements.size()) return "";
      at = elements[index];
    } else if (const auto member = at.isObject() ? at.find(key) : std::nullopt) {
      at = *member;
    } else {
      return "";
    }
  }
  std::string note;
  for (const JsonCursor& sentence : at.isArray() ? at.elements() : std::vector{at}) {
    if (sentence.isString()) note += (note.empty() ? "" : " ") + sentence.text();
  }
  return note;
}

}  // namespace

Citations::Citations(const std::vector<std::string>& sources)
    : folders_(openAll(sources)), lines_(folders_) {
  for (const auto& [path, file] : folders_.front().files) paths_.emplace(file.name, path);
}

Citations::Citation Citations::find(const std::string& file, const std::string& pointer) {
  try {
    if (const JsonDocument* document = pointer.empty() ? nullptr : lines_.documentOf(file))
      return {{shownName(file), document->lineOf(pointer)}, noteAt(document->root(), pointer)};
  } catch (const InputError&) {
    // The file may have changed since it was read. The answer stands without the line.
  }
  return {{shownName(file), 0}};
}

std::string Citations::shownName(const std::string& file) const {
  const auto path = paths_.find(file);
  return path == paths_.end() ? file : path->second;
}

}  // namespace smtroid::report
