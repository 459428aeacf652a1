// A fault in logic data, in parts, so that a reader can note it and read on.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "region/io/json_cursor.h"
#include "region/support/error.h"

namespace smtroid {

struct Fault {
  enum class Kind { Malformed, Dangling, Duplicate, UnknownKey };
  Kind kind = Kind::Malformed;
  std::string file;
  /// A JSON pointer.
  std::string pointer;
  std::string cause;
};

class DataFault : public InputError {
 public:
  DataFault(const std::string& message, Fault fault)
      : InputError(message), fault_(std::move(fault)) {}
  const Fault& fault() const { return fault_; }

 private:
  Fault fault_;
};

/// Data that is past one of our limits. Only `audit` reads on after it.
class PastLimit : public DataFault {
 public:
  using DataFault::DataFault;
};

Fault faultAt(const JsonCursor& at, Fault::Kind kind, std::string cause);
/// As JsonCursor::fail, which is for what is malformed.
[[noreturn]] void failAt(const JsonCursor& at, Fault::Kind kind, std::string_view cause);
[[noreturn]] void failPastLimit(const JsonCursor& at, std::string_view cause);

using FaultLog = std::vector<Fault>;

}  // namespace smtroid
