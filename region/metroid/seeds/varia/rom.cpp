// Reads a VARIA seed from the bytes of its ROM or patch.
#include <boost/archive/iterators/binary_from_base64.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "region/metroid/seeds/varia.h"
#include "region/metroid/seeds/varia/draft.h"
#include "region/support/error.h"

namespace smtroid::metroid {
namespace {

std::string fromBase64(std::string text) {
  namespace iterators = boost::archive::iterators;
  using Decoder =
      iterators::transform_width<iterators::binary_from_base64<std::string::const_iterator>, 8, 6>;
  std::erase_if(text, [](unsigned char letter) { return std::isspace(letter) != 0; });
  text.erase(text.find_last_not_of('=') + 1);
  const std::size_t size = text.size() * 3 / 4;
  text.resize((text.size() + 3) / 4 * 4, 'A');
  try {
    return std::string(Decoder(text.cbegin()), Decoder(text.cend())).substr(0, size);
  } catch (const iterators::dataflow_exception&) {
    throw InputError("this is not base64");
  }
}

}  // namespace

Json readVariaRom(const RomImage& rom, const Data& data) {
  if (rom.isOriginalGame()) return {{"rules", "vanilla"}};
  varia::Draft draft(data);
  draft.addPatches([&](const Json& patch) {
    return patch.contains("byte") && varia::shows(rom, patch["byte"]);
  });
  varia::readItems(rom, draft);
  // In a mirrored or protected seed the rest would only give false reasons.
  draft.throwIfRefused();
  varia::readStart(rom, draft);
  varia::readCustomizer(rom, draft);
  varia::readTransitions(rom, draft);
  varia::readDoorColors(rom, draft);
  varia::completeEndgame(draft);
  varia::readObjectives(rom, draft);
  draft.throwIfRefused();
  return std::move(draft.json());
}

Json readVariaPatchJson(const Json& output, const Data& data) {
  return within("ips", [&] {
    const std::string patch = fromBase64(asString(output["ips"]));
    return readVariaRom(RomImage::ofPatch(patch), data);
  });
}

}  // namespace smtroid::metroid
