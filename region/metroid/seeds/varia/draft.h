// A VARIA seed in our own format, while the readers of its features fill it in.
#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "region/io/user_json.h"
#include "region/metroid/model/data.h"
#include "region/metroid/seeds/rom_image.h"

namespace smtroid::metroid::varia {

/// In the order of their codes in a ROM.
inline constexpr std::array<std::string_view, 21> kItems = {
    "ETank",     "Missile",      "Super",   "PowerBomb", "Bombs",       "Charge", "Ice",
    "HiJump",    "SpeedBooster", "Wave",    "Spazer",    "SpringBall",  "Varia",  "Gravity",
    "XRayScope", "Plasma",       "Grapple", "SpaceJump", "ScrewAttack", "Morph",  "ReserveTank"};

/// The file tables/varia_NAME.json, which is parsed when it is first needed.
const Json& table(const std::string& name);
/// The tables write addresses, words and ids as hexadecimal text.
unsigned hexOf(const Json& text);
/// Whether the ROM has the byte of a table's "address=value".
bool shows(const RomImage& rom, const Json& marker);

struct Location {
  std::string name;
  NodeRef node;
};
std::vector<Location> locationsIn(const Data& data);

class Draft {
 public:
  /// With no placement yet, and from the ship.
  explicit Draft(const Data& data);

  const Data& data() const { return data_; }
  Json& json() { return seed_; }
  /// The name of a table's [room, node].
  std::string place(const Json& ids) const;

  void turnOn(const std::string& option) { seed_["options"][option] = true; }
  bool isOn(const std::string& option) const;
  /// Turns on the options of each entry of the table of patches for which `isPresent` holds.
  void addPatches(const std::function<bool(const Json&)>& isPresent);

  /// Notes something of the seed that the model cannot stand for.
  void refuse(std::string feature) { refused_.push_back(std::move(feature)); }
  /// Throws an InputError that names all of those.
  void throwIfRefused() const;

  /// VARIA's names of the areas that the minimizer has left out.
  std::vector<std::string> absentAreas;

 private:
  const Data& data_;
  Json seed_;
  std::vector<std::string> refused_;
};

// The features of a ROM, each in its own file, in the order in which they must be read.
void readItems(const RomImage& rom, Draft& draft);
void readStart(const RomImage& rom, Draft& draft);
void readCustomizer(const RomImage& rom, Draft& draft);
void readTransitions(const RomImage& rom, Draft& draft);
void readDoorColors(const RomImage& rom, Draft& draft);
void completeEndgame(Draft& draft);
void readObjectives(const RomImage& rom, Draft& draft);

/// Sets the objectives from their names. Returns those that only a ROM has the details of.
std::vector<std::string> nameObjectives(const std::vector<std::string>& names, int required,
                                        Draft& draft);

}  // namespace smtroid::metroid::varia
