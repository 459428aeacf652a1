#include "src/cli/baseline.h"

#include "region/io/user_json.h"
#include "region/names/names.h"
#include "region/support/error.h"
#include "src/formats/sarif/sarif.h"

namespace smtroid {
namespace {

const Json& field(const Json& object, const std::string& key) {
  if (!object.is_object() || !object.contains(key)) {
    throw InputError(quote(key) +
                     " is missing; a baseline is the output of audit or diff with "
                     "--format json or sarif");
  }
  return object[key];
}

const Json& list(const Json& object, const std::string& key) {
  const Json& value = field(object, key);
  return within(key, [&]() -> const Json& { return asArray(value); });
}

}  // namespace

Baseline::Baseline(const std::string& path) {
  const Json saved = readUserJson(path);
  within(path, [&] {
    const bool sarif = saved.is_object() && saved.contains("runs");
    for (const Json& run : list(saved, sarif ? "runs" : "results")) {
      for (const Json& finding : list(run, sarif ? "results" : "findings")) {
        const Json& value = sarif ? field(field(finding, "partialFingerprints"), kSarifFingerprint)
                                  : field(finding, "fingerprint");
        fingerprints_.insert(within("fingerprint", [&] { return asString(value); }));
      }
    }
  });
}

void Baseline::markKnown(audit::Report& report) const {
  std::multiset<std::string> unused = fingerprints_;
  for (audit::Finding& finding : report.findings) {
    finding.known = !unused.extract(finding.fingerprint()).empty();
  }
}

}  // namespace smtroid
