// The key `evidence` of a result: the routes and invariants that its answer rests on, beyond those
// that it shows. docs/reference/evidence.md defines the format, which later releases must go on
// reading.
#pragma once

#include <map>

#include "queries/core/certifier.h"
#include "queries/verify/invariant_json.h"
#include "queries/verify/saved_keys.h"
#include "region/support/error.h"

namespace smtroid {

class EvidenceWriter {
 public:
  /// What to keep in place of an invariant's JSON, of which there may be a thousand.
  using Packer = std::function<Json(const Json&)>;
  explicit EvidenceWriter(Packer pack) : pack_(std::move(pack)) {}

  /// Positions in `steps`.
  Json route(const World& world, const Route& route);
  /// The entry, with `route` or `invariant` added.
  Json entry(const Evidence& evidence, Json entry = Json::object(),
             Listing listing = Listing::Whole);
  /// The keys, with `steps` added.
  Json finish(Json keys) &&;

 private:
  Packer pack_;
  std::map<std::pair<const World*, EdgeId>, std::size_t> positions_;
  Json steps_ = Json::array();
};

/// Its calls and its sources throw Rejected for what the data lacks, and an InputError for what is
/// malformed. The result must outlive it, and it its sources.
class SavedEvidence {
 public:
  /// `absent`, if given, stands in for what the result does not show.
  SavedEvidence(const Json& result, Source absent, const Deadline& deadline);

  const Json& result() const { return result_; }
  /// The value of `evidence`; an empty object if there is none.
  const Json& keys() const { return keys_; }

  Route route(const Problem& problem, const Json& positions);
  /// For an entry of the evidence, or for the one under the key.
  Source entry(const Json& entry);
  Source entry(const Json& entries, const std::string& key);
  /// For the `route` or the `proof` that a part of the result shows.
  Source shownRoute(const Json& holder) const;
  Source shownProof(const Json& holder) const;
  Source absent() const;

 private:
  const Json& result_;
  const Json& keys_;
  Source absent_;
  Deadline deadline_;
};

/// Calls `read`, for which a name that the data lacks is no fault of the file.
template <class Read>
auto naming(Read read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw Rejected(error.what());
  }
}

}  // namespace smtroid
