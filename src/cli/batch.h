// What `check` and `verify` share: many answers, of which a bad one does not end the run.
#pragma once

#include <functional>
#include <map>

#include "src/cli/exit_status.h"
#include "src/cli/reporter.h"
#include "src/formats/json/written_json.h"
#include "src/formats/smtlib/proof_file.h"

namespace smtroid {

struct Batch {
  const Invocation& invocation;
  const Streams& streams;
  ProofFile proofs{invocation.proofFile};
  report::Reporter reporter{invocation};
  JsonWriter writer{};
  Json results = Json::array();
  std::map<report::Standing, int> counts{};

  /// Reports an InputError, and goes on.
  void attempt(const std::function<void()>& action);
  /// Names the file whose answers follow.
  void announce(const std::string& path, const std::vector<std::string>& sources) const;
  /// Writes the outputs and the totals, in which `wentWell` follows the first number.
  ExitStatus finish(std::string_view wentWell);
};

}  // namespace smtroid
