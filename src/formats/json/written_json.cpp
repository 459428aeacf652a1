#include "src/formats/json/written_json.h"

#include <algorithm>
#include <cstring>
#include <ostream>

#include "queries/verify/route_json.h"
#include "region/names/names.h"

namespace smtroid {
namespace {

using Piece = JsonWriter::Piece;

bool holdsStandIn(const Json& value) {
  return value.is_structured() ? std::ranges::any_of(value, holdsStandIn) : value.is_binary();
}

/// Hands the text on as it grows, since all of it can take a hundred megabytes.
class Layout {
 public:
  Layout(const IdVector<Piece, std::string>& pieces, std::ostream& out)
      : pieces_(pieces), out_(out) {}

  void add(const Json& value, int levels, const std::string& indent) {
    if (value.is_binary()) return addPieces(value.get_binary());
    const bool spread = levels > 0 && !value.empty() &&
                        (value.is_object() || (value.is_array() && value[0].is_object()));
    if (!spread && !holdsStandIn(value)) return append(toLine(value));
    append(value.is_object() ? "{" : "[");
    const std::string inner = indent + "  ";
    const char* separator = "";
    for (const auto& member : value.items()) {
      append(std::exchange(separator, ","));
      if (spread) append("\n" + inner);
      if (value.is_object()) append(toLine(member.key()) + (spread ? ": " : ":"));
      add(member.value(), spread ? levels - 1 : 0, inner);
    }
    if (spread) append("\n" + indent);
    append(value.is_object() ? "}" : "]");
  }

  void handOn() {
    text_ = withDirectionsEscaped(std::move(text_));
    out_ << text_;
    text_.clear();
  }

 private:
  void addPieces(const std::vector<std::uint8_t>& standIn) {
    for (std::size_t at = 0; at < standIn.size(); at += sizeof(Piece)) {
      Piece piece{};
      std::memcpy(&piece, &standIn[at], sizeof piece);
      append(pieces_[piece]);
    }
  }

  /// It must not end within a character.
  void append(std::string_view text) {
    constexpr std::size_t kHandedOnAt = 1 << 16;
    text_ += text;
    if (text_.size() >= kHandedOnAt) handOn();
  }

  const IdVector<Piece, std::string>& pieces_;
  std::ostream& out_;
  std::string text_;
};

}  // namespace

Piece JsonWriter::keep(std::string text) {
  text.shrink_to_fit();
  return pieces_.add(std::move(text));
}

Json JsonWriter::standInForAll(std::span<const Piece> pieces) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(pieces.data());
  return Json::binary(std::vector(bytes, bytes + pieces.size_bytes()));
}

Json JsonWriter::standInFor(const Json& value) {
  const Piece whole = keep(toLine(value));
  return standInForAll({&whole, 1});
}

void JsonWriter::write(const Json& value, int levels, std::ostream& out) const {
  Layout layout(pieces_, out);
  layout.add(value, levels, "");
  layout.handOn();
}

Json RouteStandIns::of(const Problem& problem, const ReplayedRoute& route) {
  std::vector<Piece> pieces = {open_};
  for (const ReplayedStep& step : route.steps()) {
    auto& alike = kept_[step.edge];
    auto known = std::ranges::find_if(alike, [&](const auto& one) { return *one.first == step; });
    if (known == alike.end())
      known = alike.insert(alike.begin(), {&step, writer_.keep(toLine(stepToJson(problem, step)))});
    if (pieces.size() > 1) pieces.push_back(comma_);
    pieces.push_back(known->second);
  }
  pieces.push_back(close_);
  return JsonWriter::standInForAll(pieces);
}

}  // namespace smtroid
