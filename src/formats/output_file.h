// A file that appears whole or not at all: it is written beside its path, and then renamed.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>

#include "region/io/read_watch.h"

namespace smtroid {

class OutputFile {
 public:
  /// Throws an InputError if nothing can be written there. A pipe or device is written directly.
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Without commit(), whatever was at the path stays as it was.
  ~OutputFile();

  /// A failure is kept for commit() to report.
  void write(std::string_view text);
  /// Throws an InputError if anything could not be written, or the file has been read meanwhile.
  void commit();

 private:
  void note(bool succeeded);
  void throwIfFailed() const;

  std::filesystem::path path_;
  ReadWatch watch_{path_};
  /// The path with its links followed.
  std::filesystem::path target_;
  std::filesystem::path draft_;
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{nullptr, std::fclose};
  int error_ = 0;
};

}  // namespace smtroid
