#include "src/report/citations.h"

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
      const JsonCursor::Elements elements = at.elements();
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
  for (const JsonCursor& sentence : at.isArray() ? at.elements() : JsonCursor::Elements{at}) {
    if (sentence.isString()) note += (note.empty() ? "" : " ") + sentence.text();
  }
  return note;
}

}  // namespace

Citations::Citations(const std::vector<std::string>& sources)
    : folders_(openAll(sources)), lines_(folders_) {
  for (const auto& [path, file] : folders_.front().files) paths_.emplace(file.name, path);
}

void Citations::complete(Entry& entry) {
  for (Section& section : entry.sections) {
    for (Row& row : section.rows) complete(row.source);
    for (Step& step : section.route.steps) {
      const std::string note = complete(step.source);
      if (step.note.empty()) step.note = note;
    }
  }
}

std::string Citations::complete(Source& source) {
  const std::string file = source.file;
  if (const auto path = paths_.find(file); path != paths_.end()) source.file = path->second;
  try {
    if (const JsonDocument* document = source.pointer.empty() ? nullptr : lines_.documentOf(file)) {
      source.line = document->lineOf(source.pointer);
      return noteAt(document->root(), source.pointer);
    }
  } catch (const InputError&) {
    // The file may have changed since it was read. The answer stands without the line.
  }
  return "";
}

}  // namespace smtroid::report
