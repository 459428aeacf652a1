#include "region/metroid/read/passage_reader.h"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "region/support/lists.h"

namespace smtroid::metroid {
namespace {

using Keys = std::vector<std::string_view>;

template <class Kind>
struct Form {
  Form(std::string_view formName, Kind formKind, Keys requiredKeys = {}, Keys optionalKeys = {})
      : name(formName),
        kind(formKind),
        required(std::move(requiredKeys)),
        optional(std::move(optionalKeys)) {}

  std::string_view name;
  Kind kind;
  Keys required;
  Keys optional;
};

Keys withRunway(Keys keys) {
  keys.insert(keys.end(),
              {"openEnd", "gentleUpTiles", "gentleDownTiles", "steepUpTiles", "steepDownTiles",
               "startingDownTiles", "startingSteepDownTiles", "startingGentleDownTiles"});
  return keys;
}

Keys withSpeeds(Keys keys) {
  keys.insert(keys.end(), {"minExtraRunSpeed", "maxExtraRunSpeed"});
  return keys;
}

const std::vector<Form<Exit::Kind>>& exitForms() {
  using K = Exit::Kind;
  static const std::vector<Form<K>> forms = {
      {"leaveNormally", K::Normally},
      {"leaveWithRunway", K::Runway, {"length"}, withRunway({"minExtraRunSpeed", "heated"})},
      {"leaveShinecharged", K::Shinecharged, {}, {"framesRemaining"}},
      {"leaveWithTemporaryBlue", K::TemporaryBlue, {}, {"direction"}},
      {"leaveWithSpark", K::Spark, {}, {"position", "grounded"}},
      {"leaveSpinning", K::Spinning, {"remoteRunway"}, withSpeeds({"blue"})},
      {"leaveWithMockball", K::Mockball, {"remoteRunway", "landingRunway"}, withSpeeds({"blue"})},
      {"leaveWithSpringBallBounce",
       K::SpringBallBounce,
       {"remoteRunway", "landingRunway"},
       withSpeeds({"blue", "movementType"})},
      {"leaveSpaceJumping", K::SpaceJumping, {"remoteRunway"}, withSpeeds({"blue"})},
      {"leaveWithStoredFallSpeed", K::StoredFallSpeed, {"fallSpeedInTiles"}},
      {"leaveWithGModeSetup", K::GModeSetup, {}, {"knockback"}},
      {"leaveWithGMode", K::GMode, {}, {"morphed"}},
      {"leaveWithDoorFrameBelow", K::DoorFrameBelow, {"height"}},
      {"leaveWithPlatformBelow", K::PlatformBelow, {"height", "leftPosition", "rightPosition"}},
      {"leaveWithSidePlatform", K::SidePlatform, {"height", "runway", "obstruction"}},
      {"leaveWithGrappleSwing", K::GrappleSwing, {"blocks"}},
      {"leaveWithGrappleJump", K::GrappleJump, {}, {"position"}},
      {"leaveWithGrappleTeleport", K::GrappleTeleport, {"blockPositions"}},
      {"leaveWithSamusEaterTeleport",
       K::SamusEaterTeleport,
       {},
       {"floorPositions", "ceilingPositions"}},
      {"leaveWithSuperSink", K::SuperSink},
  };
  return forms;
}

const std::vector<Form<Entrance::Kind>>& entranceForms() {
  using K = Entrance::Kind;
  static const Keys run = {"speedBooster", "maxTiles"};
  static const std::vector<Form<K>> forms = {
      {"comeInNormally", K::Normally},
      {"comeInRunning", K::Running, {"minTiles"}, run},
      {"comeInJumping", K::Jumping, {"minTiles"}, run},
      {"comeInSpaceJumping", K::SpaceJumping, {"minTiles"}, run},
      {"comeInBlueSpaceJumping", K::BlueSpaceJumping, {}, withSpeeds({})},
      {"comeInShinecharging", K::Shinecharging, {"length"}, withRunway({})},
      {"comeInGettingBlueSpeed", K::GettingBlueSpeed, {"length"}, withRunway(withSpeeds({}))},
      {"comeInShinecharged", K::Shinecharged, {}, {"framesRequired"}},
      {"comeInShinechargedJumping", K::ShinechargedJumping, {}, {"framesRequired"}},
      {"comeInWithSpark", K::Spark, {}, {"position"}},
      {"comeInStutterShinecharging", K::StutterShinecharging, {"minTiles"}},
      {"comeInStutterGettingBlueSpeed", K::StutterGettingBlueSpeed, {"minTiles"}},
      {"comeInWithBombBoost", K::BombBoost},
      {"comeInWithDoorStuckSetup", K::DoorStuckSetup},
      {"comeInSpeedballing", K::Speedballing, {"runway"}, withSpeeds({})},
      {"comeInWithTemporaryBlue", K::TemporaryBlue, {}, {"direction"}},
      {"comeInSpinning", K::Spinning, {}, withSpeeds({"speedBooster", "unusableTiles"})},
      {"comeInBlueSpinning", K::BlueSpinning, {}, withSpeeds({"unusableTiles"})},
      {"comeInWithMockball",
       K::Mockball,
       {},
       {"speedBooster", "adjacentMinTiles", "remoteAndLandingMinTiles"}},
      {"comeInWithSpringBallBounce",
       K::SpringBallBounce,
       {},
       {"speedBooster", "movementType", "adjacentMinTiles", "remoteAndLandingMinTiles"}},
      {"comeInWithBlueSpringBallBounce",
       K::BlueSpringBallBounce,
       {},
       withSpeeds({"movementType", "minLandingTiles"})},
      {"comeInWithStoredFallSpeed", K::StoredFallSpeed, {"fallSpeedInTiles"}},
      {"comeInWithRMode", K::RMode},
      {"comeInWithGMode", K::GMode, {}, {"mode", "morphed", "mobility"}},
      {"comeInWithWallJumpBelow", K::WallJumpBelow, {}, {"minHeight"}},
      {"comeInWithSpaceJumpBelow", K::SpaceJumpBelow},
      {"comeInWithPlatformBelow",
       K::PlatformBelow,
       {},
       {"minHeight", "maxHeight", "maxLeftPosition", "minRightPosition"}},
      {"comeInWithSidePlatform", K::SidePlatform, {"platforms"}},
      {"comeInWithGrappleSwing", K::GrappleSwing, {}, {"blocks"}},
      {"comeInWithGrappleJump", K::GrappleJump, {}, {"position"}},
      {"comeInWithGrappleTeleport", K::GrappleTeleport, {"blockPositions"}},
      {"comeInWithSamusEaterTeleport",
       K::SamusEaterTeleport,
       {},
       {"floorPositions", "ceilingPositions"}},
      {"comeInWithSuperSink", K::SuperSink},
  };
  return forms;
}

Choice readChoice(Unknowns& unknowns, const JsonCursor& at) {
  if (at.isBool()) return at.boolean() ? Choice::Yes : Choice::No;
  return unknowns
      .oneOf<Choice>(at, "value", {{"yes", Choice::Yes}, {"no", Choice::No}, {"any", Choice::Any}})
      .value_or(Choice::Any);
}

/// One of the words, which outlive the document; empty for "any".
std::string_view readWord(Unknowns& unknowns, const JsonCursor& at,
                          std::initializer_list<std::string_view> words) {
  const auto* const found = std::ranges::find(words, at.string());
  if (found != words.end()) return *found;
  if (at.string() != "any") unknowns.add(at, "value", at.string());
  return {};
}

/// "$2.A" is 2 and 10/16 pixels a frame.
double readSpeed(const JsonCursor& at) {
  const std::string_view text = at.string();
  const std::size_t point = text.find('.');
  const auto digits = [&](std::string_view hex) {
    unsigned value = 0;
    const auto [end, error] = std::from_chars(hex.begin(), hex.end(), value, 16);
    if (!text.starts_with('$') || point == std::string_view::npos || error != std::errc() ||
        end != hex.end()) {
      at.fail(fmt::format("expected a speed such as \"$2.A\", found {}", quote(text)));
    }
    return static_cast<double>(value);
  };
  const double whole = digits(text.substr(std::min<std::size_t>(1, text.size()), point - 1));
  double fraction = digits(text.substr(point + 1));
  for (std::size_t extra = point + 2; extra < text.size(); ++extra) fraction /= 16;
  return whole * 16 + fraction;
}

std::pair<double, double> readPair(const JsonCursor& at) {
  const JsonCursor::Elements values = at.elements();
  if (values.size() != 2) at.fail("expected a pair of numbers");
  return {values[0].number(), values[1].number()};
}

std::string readPosition(const JsonCursor& at) {
  const auto [x, y] = readPair(at);
  return fmt::format("{},{}", x, y);
}

std::vector<std::string> readPositions(const JsonCursor::Elements& list) {
  std::vector<std::string> positions = mapped(list, readPosition);
  std::ranges::sort(positions);
  return positions;
}

std::string readSwingBlock(Unknowns& unknowns, const JsonCursor& block) {
  unknowns.onlyKeys(block, {"position", "environment", "obstructions"});
  const auto environment = block.find("environment");
  std::string text = readPosition(block["position"]) + " in ";
  text += environment ? readWord(unknowns, *environment, {"air", "water"}) : "air";
  for (const std::string& tile : readPositions(block.list("obstructions"))) text += " past " + tile;
  return text;
}

Runway readNestedRunway(Unknowns& unknowns, const JsonCursor& at) {
  static const Keys keys = withRunway({"length"});
  unknowns.onlyKeys(at, keys);
  return NeedReader::runway(at);
}

void readSharedProperty(Unknowns& unknowns, const JsonCursor& object, std::string_view key,
                        const JsonCursor& value, Passage& passage) {
  if (key == "length") passage.runway = NeedReader::runway(object);
  if (key == "runway" || key == "remoteRunway") passage.runway = readNestedRunway(unknowns, value);
  if (key == "minExtraRunSpeed") passage.extraSpeed.least = readSpeed(value);
  if (key == "maxExtraRunSpeed") passage.extraSpeed.most = readSpeed(value);
  if (key == "position" || key == "direction") {
    passage.variant = readWord(unknowns, value, {"left", "right", "top", "bottom"});
  }
  if (key == "movementType") {
    passage.variant = readWord(unknowns, value, {"controlled", "uncontrolled"});
  }
  if (key == "mode") passage.variant = readWord(unknowns, value, {"direct", "indirect"});
  if (key == "morphed") passage.morphed = value.boolean();
  if (key == "fallSpeedInTiles") passage.fallTiles = readCount(value);
  if (key == "obstruction") passage.blocks = {readPosition(value)};
  if (key == "blockPositions" || key == "floorPositions" || key == "ceilingPositions") {
    for (const std::string& position : readPositions(value.elements())) {
      passage.blocks.push_back(fmt::format("{} {}", key, position));
    }
  }
  if (key == "blocks") {
    for (const JsonCursor& block : value.elements()) {
      passage.blocks.push_back(readSwingBlock(unknowns, block));
    }
  }
}

void readProperty(NeedReader& reader, std::string_view key, const JsonCursor& value, Exit& exit) {
  Unknowns& unknowns = reader.unknowns();
  if (key == "landingRunway") exit.landing = readNestedRunway(unknowns, value);
  if (key == "blue") exit.blue = readChoice(unknowns, value);
  if (key == "grounded") exit.grounded = readChoice(unknowns, value);
  if (key == "heated") exit.heated = readChoice(unknowns, value);
  if (key == "knockback") exit.knockback = value.boolean();
  if (key == "height") exit.height = value.number();
  if (key == "leftPosition") exit.leftPosition = value.number();
  if (key == "rightPosition") exit.rightPosition = value.number();
  if (key == "framesRemaining" && !(value.isString() && value.string() == "auto")) {
    exit.framesRemaining = readCount(value);
  }
}

SidePlatform readSidePlatform(NeedReader& reader, const JsonCursor& at) {
  Unknowns& unknowns = reader.unknowns();
  unknowns.onlyKeys(at, {"minTiles", "minHeight", "maxHeight", "speedBooster", "environment",
                         "obstructions", "requires"});
  const auto speedBooster = at.find("speedBooster");
  const auto environment = at.find("environment");
  return {readSize(at["minTiles"]),
          {at["minHeight"].number(), at["maxHeight"].number()},
          speedBooster ? readChoice(unknowns, *speedBooster) : Choice::Any,
          environment ? readWord(unknowns, *environment, {"air", "water"}) : "",
          readPositions(at["obstructions"].elements()),
          reader.read(at, "requires")};
}

void readProperty(NeedReader& reader, std::string_view key, const JsonCursor& value,
                  Entrance& entrance) {
  if (key == "speedBooster") entrance.speedBooster = readChoice(reader.unknowns(), value);
  if (key == "comesThroughToilet") entrance.throughToilet = readChoice(reader.unknowns(), value);
  if (key == "comesInHeated") entrance.fromHeat = readChoice(reader.unknowns(), value);
  if (key == "minTiles") entrance.tiles.least = readSize(value);
  if (key == "maxTiles") entrance.tiles.most = readSize(value);
  if (key == "minHeight") entrance.height.least = value.number();
  if (key == "maxHeight") entrance.height.most = value.number();
  if (key == "maxLeftPosition") entrance.maxLeftPosition = value.number();
  if (key == "minRightPosition") entrance.minRightPosition = value.number();
  if (key == "unusableTiles" || key == "minLandingTiles") entrance.reservedTiles = readSize(value);
  if (key == "adjacentMinTiles") entrance.adjacentMinTiles = readSize(value);
  if (key == "framesRequired") entrance.framesRequired = readCount(value);
  if (key == "mobility") {
    const std::string_view word = readWord(reader.unknowns(), value, {"mobile", "immobile"});
    if (!word.empty()) entrance.mobile = word == "mobile" ? Choice::Yes : Choice::No;
  }
  if (key == "remoteAndLandingMinTiles") {
    for (const JsonCursor& pair : value.elements()) {
      for (const JsonCursor& tiles : pair.elements()) readSize(tiles);
      entrance.remoteAndLandingMinTiles.push_back(readPair(pair));
    }
  }
  if (key == "platforms") {
    for (const JsonCursor& platform : value.elements()) {
      entrance.platforms.push_back(readSidePlatform(reader, platform));
    }
  }
}

template <class Condition>
void readForm(NeedReader& reader, const Form<typename Condition::Kind>& form,
              const JsonCursor& object, Condition& condition) {
  condition.kind = form.kind;
  for (const std::string_view key : form.required) object[key];
  for (const auto& [key, value] : object.fields()) {
    if (std::ranges::count(form.required, key) + std::ranges::count(form.optional, key) > 0) {
      readSharedProperty(reader.unknowns(), object, key, value, condition);
      readProperty(reader, key, value, condition);
    } else if (!isProse(key)) {
      reader.unknowns().add(value, "key", key);
    }
  }
}

template <class Condition>
Condition readCondition(NeedReader& reader, const JsonCursor& at, std::string_view what,
                        const std::vector<Form<typename Condition::Kind>>& forms) {
  const std::size_t unknownBefore = reader.unknowns().count();
  Condition condition;
  int kinds = 0;
  for (const auto& [key, value] : at.fields()) {
    const auto form = std::ranges::find(forms, key, &Form<typename Condition::Kind>::name);
    if (form != forms.end()) {
      ++kinds;
      readForm(reader, *form, value, condition);
    } else if (std::is_same_v<Condition, Entrance> &&
               isAmong(key, {"comesThroughToilet", "comesInHeated"})) {
      readProperty(reader, key, value, condition);
    } else if (!isProse(key)) {
      reader.unknowns().add(value, fmt::format("kind of {} condition", what), key);
    }
  }
  if (reader.unknowns().count() != unknownBefore) {
    condition.kind = Condition::Kind::Unknown;
  } else if (kinds != 1) {
    at.fail(
        fmt::format("an {} condition must have exactly one kind, and this has {}", what, kinds));
  }
  return condition;
}

}  // namespace

Exit readExit(NeedReader& reader, const JsonCursor& condition) {
  return readCondition<Exit>(reader, condition, "exit", exitForms());
}

Entrance readEntrance(NeedReader& reader, const JsonCursor& condition) {
  return readCondition<Entrance>(reader, condition, "entrance", entranceForms());
}

std::string_view nameOf(Exit::Kind kind) {
  const auto found = std::ranges::find(exitForms(), kind, &Form<Exit::Kind>::kind);
  return found == exitForms().end() ? "unknown exit" : found->name;
}

}  // namespace smtroid::metroid
