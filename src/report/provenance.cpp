#include "src/report/provenance.h"

#include <fmt/core.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>
#include <cctype>

#include "region/io/git_revision.h"
#include "region/support/error.h"

namespace smtroid::report {
namespace {

std::string digestOf(const DataFolder& folder) {
  boost::crc_32_type sum;
  for (const auto& [path, file] : folder.files) {
    for (const std::string& text : {path, file.read()}) sum.process_bytes(text.data(), text.size());
  }
  return fmt::format("CRC-32 {:08x}", sum.checksum());
}

/// Comparing the bytes here, and not by `git status`, runs no filter that the repository names.
std::string describeCheckout(const DataFolder& folder) {
  const std::string commit = commitOf(folder.name, "HEAD");
  auto committed = readJsonAtRevision(folder.name, commit);
  std::erase_if(committed, [](const auto& entry) {
    return ("/" + entry.first).find("/.") !=
           std::string::npos;  // A folder's hidden files are not read.
  });
  if (committed.empty()) return "";
  const bool same =
      std::ranges::equal(folder.files, committed, [](const auto& file, const auto& kept) {
        return file.first == kept.first && file.second.read() == kept.second;
      });
  return "commit " + commit + (same ? "" : " with changes, " + digestOf(folder));
}

/// Empty if git does not know the folder.
std::string commitBehind(const DataFolder& folder) {
  try {
    const auto named = splitRevision(folder.name);
    return named ? "commit " + commitOf(named->directory, named->revision)
                 : describeCheckout(folder);
  } catch (const InputError&) {
    return "";
  }
}

}  // namespace

std::string revisionOf(const DataFolder& folder) {
  if (folder.name == kDemoData) return "the built-in demo world";
  const std::string commit = commitBehind(folder);
  return commit.empty() ? "no git revision, " + digestOf(folder) : commit;
}

std::string shellWord(const std::string& word) {
  const auto isPlain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("+,-./:=@_").find(letter) != std::string_view::npos;
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) return word;
  // JSON that was typed over several lines means the same on one.
  std::string line = word;
  std::ranges::replace_if(
      line, [](char letter) { return letter == '\n' || letter == '\r' || letter == '\t'; }, ' ');
  return "'" + boost::replace_all_copy(line, "'", R"('\'')") + "'";
}

std::string commandFor(const std::vector<std::string>& words, Spoilers spoilers) {
  std::string command = "smtroid";
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::size_t equals = words[at].find('=');
    const std::string flag = words[at].substr(0, equals);
    const bool ofOutput = flag == "--format" || flag == "--html" || flag == "--proof";
    if (!ofOutput && flag != "--seed") {
      command += " " + shellWord(words[at]);
      continue;
    }
    std::string value = words[at].substr(equals + 1);
    if (equals == std::string::npos && at + 1 < words.size()) value = words[++at];
    if (ofOutput) continue;
    const bool spoils = spoilers != Spoilers::All && value.starts_with('{');
    command += " --seed " + (spoils ? "SEED" : shellWord(value));
  }
  return command;
}

}  // namespace smtroid::report
