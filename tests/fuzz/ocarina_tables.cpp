// A checkout's tables. The input is cut at each NUL into the files of tableFiles(), in that order,
// and what is left is a settings string.
#include <boost/algorithm/string/split.hpp>

#include "region/ocarina/read/checkout.h"
#include "region/ocarina/read/python.h"
#include "region/ocarina/seeds/settings_string.h"
#include "tests/fuzz/fuzzing.h"

namespace smtroid::ocarina {
namespace {

void readTexts(const Literal& value) {
  if (value.kind == Literal::Kind::Text) value.text();
  for (const Literal& part : value.parts) readTexts(part);
}

void readCheckout(std::string_view input) {
  Words parts;
  boost::split(parts, input, [](char letter) { return letter == '\0'; });
  // The readers of the tables look at only some values.
  const PythonFile first("first.py", parts.front());
  for (const PythonFile::Assignment& assignment : first.assignments()) readTexts(assignment.value);
  std::map<std::string, std::string> files;
  for (std::size_t at = 0; at < std::min(parts.size(), tableFiles().size()); ++at) {
    if (!parts[at].empty()) files[tableFiles()[at]] = parts[at];
  }
  decodeSettings(parts.back(), *tablesOf({DataFolder::of("fuzzed", files)}));
}

}  // namespace
}  // namespace smtroid::ocarina

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  return smtroid::testing::refusedOrRead(bytes, size, smtroid::ocarina::readCheckout);
}
