#include "region/ocarina/read/players_names.h"

namespace smtroid::ocarina {

const std::vector<PlayersName>& playersNames() {
  static const std::vector<PlayersName> names = {
      {"Big Bomb Bag", "Bomb Bag", 2},
      {"Biggest Bomb Bag", "Bomb Bag", 3},
      {"Fairy Bow", "Bow"},
      {"Big Quiver", "Bow", 2},
      {"Biggest Quiver", "Bow", 3},
      {"Fire Arrow", "Fire Arrows"},
      {"Gerudo Card", "Gerudo Membership Card"},
      {"Gold Skulltula", "Gold Skulltula Token"},
      {"Skulltula Token", "Gold Skulltula Token"},
      {"Token", "Gold Skulltula Token"},
      {"Tokens", "Gold Skulltula Token"},
      {"Ice Arrow", "Ice Arrows"},
      {"Lens", "Lens of Truth"},
      {"Light Arrow", "Light Arrows"},
      {"Magic", "Magic Meter"},
      {"Double Magic", "Magic Meter", 2},
      {"Hammer", "Megaton Hammer"},
      {"Fairy Ocarina", "Ocarina"},
      {"Ocarina of Time", "Ocarina"},
      {"Ocarina of Time", "Ocarina", 2},
      {"Hookshot", "Progressive Hookshot"},
      {"Longshot", "Progressive Hookshot", 2},
      {"Scale", "Progressive Scale"},
      {"Silver Scale", "Progressive Scale"},
      {"Golden Scale", "Progressive Scale", 2},
      {"Gold Scale", "Progressive Scale", 2},
      {"Strength", "Progressive Strength Upgrade"},
      {"Goron Bracelet", "Progressive Strength Upgrade"},
      {"Goron's Bracelet", "Progressive Strength Upgrade"},
      {"Silver Gauntlets", "Progressive Strength Upgrade", 2},
      {"Golden Gauntlets", "Progressive Strength Upgrade", 3},
      {"Gold Gauntlets", "Progressive Strength Upgrade", 3},
      {"Wallet", "Progressive Wallet"},
      {"Adult's Wallet", "Progressive Wallet"},
      {"Giant's Wallet", "Progressive Wallet", 2},
      {"Tycoon's Wallet", "Progressive Wallet", 3},
      {"Fairy Slingshot", "Slingshot"},
      {"Big Bullet Bag", "Slingshot", 2},
      {"Biggest Bullet Bag", "Slingshot", 3}};
  return names;
}

}  // namespace smtroid::ocarina
