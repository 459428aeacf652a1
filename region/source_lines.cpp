#include "region/source_lines.h"

namespace smtroid {

SourceLines::SourceLines(const std::vector<DataFolder>& folders) {
  for (const DataFolder& folder : folders) {
    for (const auto& [path, file] : folder.files) sources_.emplace(file.name, Source{file});
  }
}

int SourceLines::lineOf(const std::string& file, const std::string& pointer) {
  const auto found = sources_.find(file);
  if (found == sources_.end()) return 0;
  Source& source = found->second;
  if (!source.document) source.document = std::make_unique<JsonDocument>(file, source.file.read());
  return source.document->lineOf(pointer);
}

}  // namespace smtroid
