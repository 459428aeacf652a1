// Tells whether a file has been read, so that an output need not take the place of an input.
#pragma once

#include <atomic>
#include <filesystem>

namespace smtroid {

/// Make and destroy it only while no other thread reads files.
class ReadWatch {
 public:
  explicit ReadWatch(std::filesystem::path path);
  ReadWatch(const ReadWatch&) = delete;
  ReadWatch& operator=(const ReadWatch&) = delete;
  ~ReadWatch();

  /// By any name, since the watch was made.
  bool wasRead() const { return read_; }

  /// For readFile().
  static void noteRead(const std::filesystem::path& path);

 private:
  std::filesystem::path path_;
  std::atomic<bool> read_ = false;
};

/// Whether the two name one regular file, or would if it were made.
bool areOneFile(const std::filesystem::path& first, const std::filesystem::path& second);

}  // namespace smtroid
