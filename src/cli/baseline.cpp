#include "src/cli/baseline.h"

#include <algorithm>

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
        const Json& prints = sarif ? field(finding, "partialFingerprints") : finding;
        const Json& byNames = field(prints, sarif ? kSarifFingerprint : "fingerprint");
        const Json byIds =
            prints.value(sarif ? kSarifFingerprintByIds : "fingerprintByIds", Json(""));
        within("fingerprint", [&] { findings_.push_back({asString(byNames), asString(byIds)}); });
      }
    }
  });
}

void Baseline::markKnown(audit::Report& report) const {
  std::vector<Saved> unused = findings_;
  const auto matchBy = [&](std::string Saved::*key, std::string (audit::Finding::*print)() const) {
    for (audit::Finding& finding : report.findings) {
      const auto saved =
          finding.known ? unused.end() : std::ranges::find(unused, (finding.*print)(), key);
      if (saved == unused.end()) continue;
      finding.known = true;
      unused.erase(saved);
    }
  };
  matchBy(&Saved::byIds, &audit::Finding::fingerprintByIds);
  matchBy(&Saved::byNames, &audit::Finding::fingerprint);
}

}  // namespace smtroid
