#include "src/output_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <random>
#include <system_error>

#include "region/error.h"

namespace smtroid {

namespace fs = std::filesystem;

OutputFile::OutputFile(fs::path path) : path_(std::move(path)) {
  std::error_code unresolved;
  target_ = fs::canonical(path_, unresolved);
  if (unresolved) target_ = path_;
  const fs::file_status status = fs::status(path_, unresolved);
  if (fs::exists(status) && !fs::is_regular_file(status)) {
    file_.reset(std::fopen(path_.c_str(), "wb"));
  } else {
    draft_ = target_.parent_path() / fmt::format(".smtroid-{:08x}.part", std::random_device()());
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
  }
  note(file_ != nullptr);
  throwIfFailed();
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view text) {
  note(std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

void OutputFile::commit() {
  note(std::fclose(file_.release()) == 0);
  if (error_ == 0 && !draft_.empty()) note(std::rename(draft_.c_str(), target_.c_str()) == 0);
  throwIfFailed();
  draft_.clear();
}

void OutputFile::note(bool succeeded) {
  if (!succeeded && error_ == 0) error_ = errno != 0 ? errno : EIO;
}

void OutputFile::throwIfFailed() const {
  if (error_ == 0) return;
  throw InputError(fmt::format("{}: cannot be written: {}", path_.string(),
                               std::generic_category().message(error_)));
}

}  // namespace smtroid
