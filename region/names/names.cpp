#include "region/names/names.h"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cctype>
#include <numeric>

#include "region/support/error.h"
#include "region/support/lists.h"

namespace smtroid {
namespace {

constexpr std::size_t kLongestCompared = 200;

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    std::size_t diagonal = row[0];
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t replaced = diagonal + (a[i - 1] == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

/// Lower is nearer. A name that contains what was typed counts as near, however long it is.
std::size_t remoteness(const std::string& typed, const std::string& name) {
  const std::size_t distance = editDistance(typed, name);
  const bool contained = typed.size() >= 4 && name.find(typed) != std::string::npos;
  return contained ? std::min(distance, 2 + distance / 8) : distance;
}

/// The length of the curly quote, dash or special space that the text starts with, or 0. Chat
/// programs and web pages put these in place of the plain ones.
std::size_t typographicMarkAt(std::string_view text) {
  if (text.starts_with("\xC2\xA0")) return 2;
  return text.starts_with("\xE2\x80") ? 3 : 0;
}

}  // namespace

std::string foldName(std::string_view name) {
  std::string folded;
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (const std::size_t size = typographicMarkAt(name.substr(at)); size > 0) {
      at += size - 1;
      continue;
    }
    const char character = name[at];
    const auto byte = static_cast<unsigned char>(character);
    if (byte >= 0x80 || std::isalnum(byte) != 0 || character == '+' || character == '/') {
      folded.push_back(static_cast<char>(std::tolower(byte)));
    }
  }
  return folded;
}

std::string withDirectionsEscaped(std::string text, std::string_view escape) {
  if (text.find('\xE2') == std::string::npos && text.find('\xD8') == std::string::npos) return text;
  for (const int code : {0x061C, 0x200E, 0x200F, 0x202A, 0x202B, 0x202C, 0x202D, 0x202E, 0x2066,
                         0x2067, 0x2068, 0x2069}) {
    boost::replace_all(text, boost::locale::conv::utf_to_utf<char>(&code, &code + 1),
                       fmt::format("{}{:04x}", escape, code));
  }
  return text;
}

std::string quote(std::string_view text) {
  std::string quoted = "\"";
  for (const char character : text.substr(0, kLongestCompared)) {
    const auto byte = static_cast<unsigned char>(character);
    quoted += byte < 0x20 || byte == 0x7F ? fmt::format("\\x{:02x}", byte) : std::string{character};
  }
  return withDirectionsEscaped(std::move(quoted)) +
         (text.size() > kLongestCompared ? "...\"" : "\"");
}

std::string unknownName(std::string_view kind, std::string_view name,
                        const std::vector<std::string>& known) {
  std::string message = fmt::format("unknown {} {}", kind, quote(name));
  const std::string typed = foldName(name.substr(0, kLongestCompared));
  const std::string* nearest = nullptr;
  std::size_t least = SIZE_MAX;
  for (const std::string& candidate : known) {
    const std::size_t distance = remoteness(typed, foldName(candidate).substr(0, kLongestCompared));
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  if (nearest == nullptr) return message;
  const bool near = least <= std::max<std::size_t>(2, typed.size() / 2);
  return near ? fmt::format("{}; did you mean {}?", message, quote(*nearest))
              : fmt::format("{}; the nearest is {}", message, quote(*nearest));
}

std::size_t positionAmong(const std::string& kind, std::string_view name,
                          const std::vector<std::string>& known) {
  const auto exact = std::ranges::find(known, name);
  if (exact != known.end()) return static_cast<std::size_t>(exact - known.begin());
  NameIndex index(kind);
  for (const std::string& one : known) index.add(one, index.names().size());
  return index.at(name);
}

std::string spelt(const std::string& kind, std::string_view name,
                  const std::vector<std::string>& known) {
  return known[positionAmong(kind, name, known)];
}

void NameIndex::add(const std::string& name, std::size_t value) {
  names_.push_back(name);
  addAlias(name, name, value);
}

void NameIndex::addAlias(const std::string& alias, const std::string& meaning, std::size_t value) {
  folded_[foldName(alias)].push_back({alias, meaning, value});
}

std::size_t NameIndex::at(std::string_view name) const {
  const auto found = folded_.find(foldName(name));
  if (found == folded_.end()) throw InputError(unknownName(kind_, name, names_));

  std::vector<Entry> matches = found->second;
  if (std::ranges::any_of(matches, [&](const Entry& entry) { return entry.spelling == name; })) {
    std::erase_if(matches, [&](const Entry& entry) { return entry.spelling != name; });
  }
  const std::size_t value = matches.front().value;
  if (std::ranges::all_of(matches, [&](const Entry& entry) { return entry.value == value; })) {
    return value;
  }
  const auto candidates = mapped(matches, [](const Entry& entry) { return quote(entry.meaning); });
  throw InputError(fmt::format("ambiguous {} {}; it could be {}", kind_, quote(name),
                               fmt::join(candidates, ", ")));
}

}  // namespace smtroid
