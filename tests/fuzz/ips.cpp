// An IPS patch, read as a VARIA seed. SMTROID_DATA must name the real game's data.
#include "region/metroid/seeds/varia.h"
#include "tests/fuzz/fuzzing.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  using namespace smtroid;
  static const metroid::Data& data = testing::fuzzedRooms();
  return testing::refusedOrRead(bytes, size, [](std::string_view patch) {
    metroid::readVariaRom(metroid::RomImage::ofPatch(patch), data);
  });
}
