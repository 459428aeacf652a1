#include "region/io/read_watch.h"

#include <vector>

namespace smtroid {
namespace {

/// Those of files that exist.
std::vector<ReadWatch*> readWatches;

}  // namespace

ReadWatch::ReadWatch(std::filesystem::path path) : path_(std::move(path)) {
  std::error_code absent;
  if (is_regular_file(path_, absent)) readWatches.push_back(this);
}

ReadWatch::~ReadWatch() { std::erase(readWatches, this); }

void ReadWatch::noteRead(const std::filesystem::path& path) {
  for (ReadWatch* watch : readWatches) {
    if (areOneFile(watch->path_, path)) watch->read_ = true;
  }
}

bool areOneFile(const std::filesystem::path& first, const std::filesystem::path& second) {
  std::error_code absent;
  if (exists(first, absent))
    return is_regular_file(first, absent) && equivalent(first, second, absent);
  return absolute(first, absent).lexically_normal() == absolute(second, absent).lexically_normal();
}

}  // namespace smtroid
