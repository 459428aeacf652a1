// What the fuzzers share. A parser may refuse its input; any other exception is a finding.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "region/io/data_folder.h"
#include "region/metroid/read/data_reader.h"
#include "region/support/error.h"

namespace smtroid::testing {

/// Gives `parse` the bytes. Returns what libFuzzer expects.
template <class Parse>
int refusedOrRead(const std::uint8_t* bytes, std::size_t size, const Parse& parse) {
  try {
    parse(std::string_view(reinterpret_cast<const char*>(bytes), size));
  } catch (const InputError&) {
    return 0;
  }
  return 0;
}

/// The folder that SMTROID_DATA names, else the demo world.
inline const DataFolder& fuzzedFolder() {
  const char* source = std::getenv("SMTROID_DATA");
  static const DataFolder folder =
      DataFolder::open(source != nullptr ? source : std::string(kDemoData));
  return folder;
}

inline const metroid::Data& fuzzedRooms() {
  static const metroid::Data data = metroid::readData({fuzzedFolder()}, 1);
  return data;
}

}  // namespace smtroid::testing
