// What VARIA's solver prints, in any encoding. SMTROID_DATA must name the real game's data.
#include "region/io/text_file.h"
#include "region/metroid/seeds/varia.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  static const metroid::Data& data = testing::fuzzedRooms();
  return testing::refusedOrRead(bytes, size, [](std::string_view text) {
    metroid::readVariaSolverText(decodeText(std::string(text)), data);
  });
}
