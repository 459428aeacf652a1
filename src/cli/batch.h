// What `check` and `verify` share: many answers, of which a bad one does not end the run.
#pragma once

#include <functional>
#include <map>

#include "src/cli/exit_status.h"
#include "src/cli/reporter.h"
#include "src/formats/smtlib/proof_file.h"

namespace smtroid {

class Batch {
 public:
  Batch(const Invocation& invocation, const Streams& streams);

  /// Reports an InputError, and goes on.
  void attempt(const std::function<void()>& action);
  /// Names the file whose answers follow.
  void announce(const std::string& path, const std::vector<std::string>& sources) const;
  void count(report::Standing standing) { ++counts_[standing]; }
  /// Writes the outputs and the totals, in which `wentWell` follows the first number.
  ExitStatus finish(std::string_view wentWell);

  ProofFile proofs;
  report::Reporter reporter;
  Json results = Json::array();

 private:
  const Invocation& invocation_;
  const Streams& streams_;
  std::map<report::Standing, int> counts_;
};

}  // namespace smtroid
