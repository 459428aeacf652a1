#include "region/ocarina/seeds/settings_string.h"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "region/names/names.h"
#include "region/support/error.h"

namespace smtroid::ocarina {
namespace {

class SettingsDecoder {
 public:
  SettingsDecoder(std::string_view text, const Tables& tables) : tables_(tables) {
    constexpr std::string_view kLetters = "ABCDEFGHJKLMNPQRSTUVWXYZ23456789";
    for (const char letter : text) {
      if (std::isspace(static_cast<unsigned char>(letter)) != 0) continue;
      const std::size_t code =
          kLetters.find(static_cast<char>(std::toupper(static_cast<unsigned char>(letter))));
      if (code == std::string_view::npos)
        throw InputError("no settings string has the character " + quote(std::string(1, letter)));
      for (unsigned bit = 0; bit < kBitsPerLetter; ++bit) bits_.push_back((code >> bit & 1U) != 0);
    }
  }

  std::map<std::string, Value> decode() && {
    std::map<std::string, Value> values;
    for (const std::string& name : tables_.settingOrder) {
      const SettingFacts& facts = tables_.settings.at(name);
      if (!facts.bits) {
        throw InputError(!tables_.fromCheckout
                             ? "reading it takes a whole checkout of the randomizer as the data"
                             : "it cannot be read, as smtroid does not understand the choices of " +
                                   quote(name));
      }
      if (*facts.bits > 0) values[name] = valueOf(facts, name);
    }
    const std::size_t left = bits_.size() - next_;
    if (left >= kBitsPerLetter || take(static_cast<int>(left)) != 0) misfit("it is too long");
    return values;
  }

 private:
  static constexpr std::size_t kBitsPerLetter = 5;

  [[noreturn]] void misfit(const std::string& cause) const {
    throw InputError(fmt::format("it is not one of version {}: {}", tables_.version, cause));
  }

  std::size_t take(int count) {
    std::size_t code = 0;
    for (int bit = 0; bit < count; ++bit) {
      if (next_ == bits_.size()) misfit("it is too short");
      if (bits_[next_++]) code |= std::size_t{1} << static_cast<unsigned>(bit);
    }
    return code;
  }

  Value valueOf(const SettingFacts& facts, const std::string& name) {
    const auto choice = [&](std::size_t index) {
      if (index >= facts.choices.size()) misfit("it gives no value of " + name);
      return facts.choices[index];
    };
    std::size_t code = take(*facts.bits);
    if (std::holds_alternative<bool>(facts.byDefault)) return code != 0;
    if (std::holds_alternative<int>(facts.byDefault))
      return facts.least + facts.step * static_cast<int>(code);
    if (!std::holds_alternative<Words>(facts.byDefault)) return choice(code);
    // The members are followed by zeros, or by ones if the list is all the others.
    const std::size_t ones = (std::size_t{1} << static_cast<unsigned>(*facts.bits)) - 1;
    std::set<std::string> named;
    for (; code != 0 && code != ones; code = take(*facts.bits)) named.insert(choice(code - 1));
    Words members = facts.choices;
    std::erase_if(members, [&](const auto& one) { return named.contains(one) == (code == ones); });
    return members;
  }

  const Tables& tables_;
  std::vector<bool> bits_;
  std::size_t next_ = 0;
};

}  // namespace

std::map<std::string, Value> decodeSettings(std::string_view text, const Tables& tables) {
  return SettingsDecoder(text, tables).decode();
}

}  // namespace smtroid::ocarina
