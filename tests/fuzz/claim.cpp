// The claims of `prove`.
#include "queries/prove/claim.h"

#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  static const auto game = loadGame({testing::fuzzedFolder()}, 1);
  static const Question question = Question::resolve({Json{{"ask", "beat"}}}, *game);
  return testing::refusedOrRead(bytes, size,
                                [](std::string_view text) { Claim::parse(question, text); });
}
