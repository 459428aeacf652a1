// A result can hold a thousand invariants, or long routes that share most of their steps. As trees
// those would take a gigabyte, so JSON that is only to be written out may hold stand-ins for them.
#pragma once

#include <cstdint>
#include <iosfwd>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "region/check/replay.h"
#include "region/io/user_json.h"

namespace smtroid {

/// Keeps pieces of finished text. A stand-in for some of them means nothing to any other writer.
class JsonWriter {
 public:
  enum class Piece : std::uint32_t {};

  Piece keep(std::string text);
  static Json standInForAll(std::span<const Piece> pieces);
  Json standInFor(const Json& value);

  /// Objects at the first `levels` levels, and lists of objects there, get a line for each member.
  /// Controls of the direction of writing are escaped.
  void write(const Json& value, int levels, std::ostream& out) const;

 private:
  IdVector<Piece, std::string> pieces_;
};

/// For routes in one world and placement. They and the writer must outlive it.
class RouteStandIns {
 public:
  explicit RouteStandIns(JsonWriter& writer) : writer_(writer) {}

  /// For what routeToJson() gives.
  Json of(const Problem& problem, const ReplayedRoute& route);

 private:
  JsonWriter& writer_;
  JsonWriter::Piece open_ = writer_.keep("[");
  JsonWriter::Piece comma_ = writer_.keep(",");
  JsonWriter::Piece close_ = writer_.keep("]");
  std::map<EdgeId, std::vector<std::pair<const ReplayedStep*, JsonWriter::Piece>>> kept_;
};

}  // namespace smtroid
