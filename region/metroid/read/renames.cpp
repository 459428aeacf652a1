#include "region/metroid/read/renames.h"

#include <map>
#include <unordered_map>

namespace smtroid::metroid {

std::string_view formerName(std::string_view name) {
  static const std::unordered_map<std::string_view, std::string_view> former = {
      {"canWallJump", "canWalljump"},
      {"canPreciseWallJump", "canPreciseWalljump"},
      {"canTrickyWallJump", "canDelayedWalljump"},
      {"canInsaneWallJump", "canInsaneWalljump"},
      {"canConsecutiveWallJump", "canConsecutiveWalljump"},
      {"canFastWallJumpClimb", "canFastWalljumpClimb"},
      {"canUnderwaterWallJump", "canUnderwaterWalljump"},
      {"canWallJumpWithCharge", "canWalljumpWithCharge"},
      {"canSuperjump", "canSuperJump"},
      {"canUseIFrames", "canIframeSpikeJump"},
      {"canQuickDrop", "canQuickCrumbleEscape"},
      {"canRMode", "canEnterRMode"},
      {"canGMode", "canEnterGMode"},
      {"canGModeImmobile", "canEnterGModeImmobile"},
      {"h_heatedGMode", "h_HeatedGMode"},
      {"h_bombThings", "h_canBombThings"},
      {"h_usePowerBomb", "h_canUsePowerBombs"},
      {"h_allItemsSpawned", "h_AllItemsSpawned"},
      {"h_activateBombTorizo", "h_canActivateBombTorizo"},
      {"h_activateAcidChozo", "h_canActivateAcidChozo"},
      {"h_openTourianEscape1RightDoor", "h_AccessTourianEscape1RightDoor"},
      {"h_bypassMotherBrainRoom", "h_BypassMotherBrainRoom"},
      {"h_acidCrystalFlashRefill", "h_AcidCrystalFlashRefill"},
      {"h_heatedCrystalFlashRefill", "h_HeatedCrystalFlashRefill"},
      {"h_heatedLavaCrystalFlashRefill", "h_HeatedLavaCrystalFlashRefill"},
      {"h_heatedAcidCrystalFlashRefill", "h_HeatedAcidCrystalFlashRefill"},
  };
  const auto found = former.find(name);
  return found == former.end() ? name : found->second;
}

std::optional<TechId> findTech(const Catalog& catalog, std::string_view todaysName) {
  const auto tech = catalog.techs.find(todaysName);
  return tech ? tech : catalog.techs.find(formerName(todaysName));
}

std::optional<HelperId> findHelper(const Catalog& catalog, std::string_view todaysName) {
  const auto helper = catalog.helpers.find(todaysName);
  return helper ? helper : catalog.helpers.find(formerName(todaysName));
}

std::vector<std::string> playersNames(std::string_view item) {
  static const std::map<std::string_view, std::vector<std::string>> names = {
      {"Morph", {"Morph Ball", "Morphing Ball"}},
      {"Bombs", {"Bomb", "Morph Bombs", "Morph Ball Bombs"}},
      {"Charge", {"Charge Beam"}},
      {"Ice", {"Ice Beam"}},
      {"Wave", {"Wave Beam"}},
      {"Spazer", {"Spazer Beam"}},
      {"Plasma", {"Plasma Beam"}},
      {"HiJump", {"Hi-Jump Boots", "High Jump", "High Jump Boots"}},
      {"SpeedBooster", {"Speed"}},
      {"ScrewAttack", {"Screw"}},
      {"Varia", {"Varia Suit"}},
      {"Gravity", {"Gravity Suit"}},
      {"Grapple", {"Grapple Beam", "Grappling Beam"}},
      {"XRayScope", {"X-Ray"}},
      {"ETank", {"Energy Tank", "Energy Tanks", "E-Tanks"}},
      {"ReserveTank", {"Reserve", "Reserves", "Reserve Tanks"}},
      {"Missile", {"Missiles"}},
      {"Super", {"Supers", "Super Missile", "Super Missiles"}},
      {"PowerBomb", {"Power Bombs", "PB", "PBs"}},
  };
  const auto found = names.find(item);
  return found == names.end() ? std::vector<std::string>() : found->second;
}

}  // namespace smtroid::metroid
