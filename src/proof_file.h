// `--proof FILE`.
#pragma once

#include <string>

#include "region/error.h"

namespace smtroid {

struct Result;

class ProofFile {
 public:
  /// With an empty path it does nothing.
  explicit ProofFile(const std::string& path) {
    if (!path.empty()) throw InputError("--proof is not implemented");
  }
  void add(const Result&) {}
  void finish() {}
};

}  // namespace smtroid
