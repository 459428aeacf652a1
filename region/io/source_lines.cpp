#include "region/io/source_lines.h"

#include "region/io/strict_json.h"
#include "region/io/text_file.h"
#include "region/support/error.h"

namespace smtroid {

SourceLines::SourceLines(const std::vector<DataFolder>& folders) {
  for (const DataFolder& folder : folders) {
    for (const auto& [path, file] : folder.files) sources_.emplace(file.name, Source{file});
  }
}

int SourceLines::lineOf(const std::string& file, const std::string& pointer) {
  const JsonDocument* document = documentOf(file);
  return document == nullptr ? 0 : document->lineOf(pointer);
}

const JsonDocument* SourceLines::documentOf(const std::string& file) {
  const auto found = sources_.find(file);
  if (found == sources_.end()) return nullptr;
  Source& source = found->second;
  if (source.document) return source.document.get();
  const std::string text = decodeText(source.file.read());
  try {
    source.document = std::make_unique<JsonDocument>(file, text);
  } catch (const InputError&) {
    source.document = std::make_unique<JsonDocument>(file, asStrictJson(text));
  }
  return source.document.get();
}

}  // namespace smtroid
