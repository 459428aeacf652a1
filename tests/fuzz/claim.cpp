// The claims of `prove`.
#include "queries/prove/claim.h"

#include "queries/typed_query.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  static const auto game = loadGame({testing::fuzzedFolder()}, 1);
  static const Question question = TypedQuery::read({Json{{"ask", "beat"}}}, *game).question;
  return testing::refusedOrRead(bytes, size,
                                [](std::string_view text) { Claim::parse(question, text); });
}
