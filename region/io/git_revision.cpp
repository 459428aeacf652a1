#include "region/io/git_revision.h"

#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <sstream>
#include <vector>

#include "region/io/data_folder.h"
#include "region/io/text_file.h"
#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid {
namespace {

/// Stands in for a pipe, which would block when full.
class TemporaryFile {
 public:
  explicit TemporaryFile(const std::string& text = {}) : file_(std::tmpfile(), std::fclose) {
    if (!file_ || std::fwrite(text.data(), 1, text.size(), file_.get()) != text.size() ||
        std::fseek(file_.get(), 0, SEEK_SET) != 0) {
      throw InputError("cannot write a temporary file");
    }
  }

  int descriptor() const { return fileno(file_.get()); }

  std::string text() const {
    std::string text;
    std::array<char, 1U << 16U> buffer{};
    while (true) {
      const ssize_t size =
          pread(descriptor(), buffer.data(), buffer.size(), static_cast<off_t>(text.size()));
      if (size <= 0) return text;
      text.append(buffer.data(), static_cast<std::size_t>(size));
    }
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

std::string git(const std::string& directory, std::vector<std::string> arguments,
                const std::string& input = {}) {
  arguments.insert(arguments.begin(), {"git", "-C", directory});
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  const TemporaryFile in(input);
  const TemporaryFile out;
  const TemporaryFile errors;
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, in.descriptor(), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&actions, out.descriptor(), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.descriptor(), STDERR_FILENO);
  pid_t process = 0;
  const int failure = posix_spawnp(&process, "git", &actions, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (failure != 0) throw InputError("reading a revision needs git, which could not be run");

  int status = 0;
  if (waitpid(process, &status, 0) != process || status != 0) {
    const std::string message = errors.text();
    throw InputError("git says " + quote(message.substr(0, message.find('\n'))));
  }
  return out.text();
}

}  // namespace

std::optional<Revision> splitRevision(const std::string& source) {
  std::error_code ignored;
  if (std::filesystem::is_directory(source, ignored)) return std::nullopt;
  // Both a folder's name and a revision (main@{1}) may hold an @.
  for (std::size_t at = source.find('@'); at != std::string::npos; at = source.find('@', at + 1)) {
    if (std::filesystem::is_directory(source.substr(0, at), ignored))
      return Revision{source.substr(0, at), source.substr(at + 1)};
  }
  return std::nullopt;
}

std::string commitOf(const std::string& directory, const std::string& revision) {
  const std::string line = git(directory, {"rev-parse", "--verify", "--short=12",
                                           "--end-of-options", revision + "^{commit}"});
  return line.substr(0, line.find('\n'));
}

std::map<std::string, std::string> readJsonAtRevision(const std::string& directory,
                                                      const std::string& revision) {
  if (revision.empty() || revision.starts_with('-')) {
    throw InputError(quote(revision) + " is not a revision");
  }
  // Each entry is "<mode> <type> <object> <size>\t<path>".
  std::istringstream entries(git(directory, {"ls-tree", "-r", "-l", "-z", revision}));
  std::vector<std::string> paths;
  std::string objects;
  std::size_t total = 0;
  for (std::string entry; std::getline(entries, entry, '\0');) {
    const std::string path = entry.substr(entry.find('\t') + 1);
    if (!isDataFile(path) || !entry.starts_with("100")) continue;
    paths.push_back(path);
    std::string skipped;
    std::string object;
    std::size_t size = 0;
    std::istringstream(entry) >> skipped >> skipped >> object >> size;
    objects += object + "\n";
    if ((total += size) > kMaxFileBytes) {
      throw InputError(
          fmt::format("its JSON files are larger than {} MiB together", kMaxFileBytes >> 20U));
    }
  }

  // Each answer is "<size>\n<bytes>\n".
  const std::string batch = git(directory, {"cat-file", "--batch=%(objectsize)"}, objects);
  std::map<std::string, std::string> texts;
  std::size_t at = 0;
  for (const std::string& path : paths) {
    const std::size_t start = batch.find('\n', at) + 1;
    const std::string header = start == 0 ? "" : batch.substr(at, start - 1 - at);
    if (header.empty() || header.find_first_not_of("0123456789") != std::string::npos) {
      throw InputError(fmt::format("git does not have the content of {}", quote(path)));
    }
    const std::size_t size = std::stoul(header);
    texts[path] = batch.substr(start, size);
    at = start + size + 1;
  }
  return texts;
}

}  // namespace smtroid
