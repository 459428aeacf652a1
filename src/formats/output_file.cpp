#include "src/formats/output_file.h"

#include <fmt/core.h>

#include <array>
#include <cerrno>
#include <random>
#include <system_error>

#include "region/support/error.h"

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
    file_.reset(std::fopen(draft_.c_str(), "w+bx"));
  }
  note(file_ != nullptr);
  throwIfFailed();
  // The draft has no name until commit(), so a program that is killed leaves nothing behind.
  if (!draft_.empty()) fs::remove(draft_, unresolved);
}

OutputFile::~OutputFile() {
  std::error_code ignored;
  if (!draft_.empty()) fs::remove(draft_, ignored);
}

void OutputFile::write(std::string_view text) {
  note(std::fwrite(text.data(), 1, text.size(), file_.get()) == text.size());
}

void OutputFile::commit() {
  if (watch_.wasRead())
    throw InputError(path_.string() + ": it is an input, so it is not overwritten");
  if (!draft_.empty()) {
    const auto nameless = std::move(file_);
    note(std::fseek(nameless.get(), 0, SEEK_SET) == 0);
    file_.reset(std::fopen(draft_.c_str(), "wbx"));
    note(file_ != nullptr);
    throwIfFailed();
    std::array<char, 1U << 16U> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), nameless.get())) {
      write({block.data(), size});
    }
    note(std::ferror(nameless.get()) == 0);
  }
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
