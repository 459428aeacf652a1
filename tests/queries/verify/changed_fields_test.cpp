// Changes each field of saved results of every ask in turn. `verify` may accept a change only if
// all that the result then says is still true.
#include <gtest/gtest.h>

#include <random>
#include <regex>

#include "queries/verification.h"
#include "queries/verify/same_answer.h"
#include "region/support/error.h"
#include "src/formats/json/result_json.h"
#include "tests/support/every_ask.h"

namespace smtroid::testing {
namespace {

using Pointer = Json::json_pointer;

struct Field {
  Pointer path;
  /// The path with * for each position in a list.
  std::string kind;
};

void listFields(const Json& value, const Field& own, std::vector<Field>& fields) {
  if (!own.path.empty()) fields.push_back(own);
  if (!value.is_structured()) return;
  for (const auto& member : value.items())
    listFields(member.value(),
               {own.path / member.key(), own.kind + "/" + (value.is_array() ? "*" : member.key())},
               fields);
}

/// The other values that a field of the same kind has in some result, since a name that exists is
/// a better lie than one that does not.
using Vocabulary = std::map<std::string, std::set<std::string>>;

/// Null if there is nothing to change it to.
Json changed(Json value, const std::set<std::string>& words, std::mt19937& random) {
  if (value.is_boolean()) return value != true;
  if (value.is_number_integer())
    return value.get<int>() + (value == 0 || random() % 2 == 0 ? 1 : -1);
  if (value.is_string()) {
    std::vector<std::string> others(words.begin(), words.end());
    std::erase(others, value);
    return others.empty() ? "Made Up" : others[random() % others.size()];
  }
  if (value.empty() || value.is_number()) return nullptr;
  value.erase(std::next(value.begin(), static_cast<std::ptrdiff_t>(random() % value.size())));
  return value;
}

/// Fields that say nothing of the game.
const std::regex kAboutTheRun(
    R"(/(name|timing|data|query/(name|note))(/.*)?|.*/(obligations|distinctObligations|checkedBy)|/.+/proof/layers)");
/// Evidence that passes its check is evidence, whatever was done to it.
const std::regex kOnlyEvidence(R"(/evidence(/.*)?|.*/invariant(/.*)?)");
/// With an entry left out, these only say less.
const std::regex kMayBeShorter(
    R"(/(missing|behind|blocked|necessary|routes|counterexample/evidence|proof/invariants/\*))"
    R"(|/(noSeeds|required|traps/\*/places)/\*)"
    R"(|.*/(proof|after|route/\*)|/routes/[^/]*(/[^/]*)?/\*)");
/// And so do these, once they are false.
const std::regex kMayBeDenied("/(certified|complete|missingIsFewest|counterexample/minimal)");

/// It is the longest test, so each shard takes a half.
class ChangedFields : public ::testing::TestWithParam<std::size_t> {
 protected:
  /// Empty if the change is rejected, or leaves every statement true.
  static std::string fault(Checker& checker, const Json& saved, const Field& field,
                           const Json& value) {
    Json forged = saved;
    forged[field.path] = value;
    Verification outcome;
    try {
      outcome = verify(checker, forged,
                       {.toJson = [](const Result& one) { return resultToJson(one, {}); }});
    } catch (const InputError&) {
      return "";
    }
    if (outcome.holds != Verdict::Yes || std::regex_match(field.kind, kAboutTheRun) ||
        std::regex_match(field.kind, kOnlyEvidence) ||
        (value.is_structured() && std::regex_match(field.kind, kMayBeShorter)) ||
        (value == false && std::regex_match(field.kind, kMayBeDenied)))
      return "";
    // More than what is missing is enough too.
    if (field.kind.starts_with("/missing/*/items/") && value > saved[field.path]) return "";
    for (const std::string& key : outcome.unchecked) {
      if (field.kind.starts_with("/" + key)) return "";
    }
    if (field.kind.starts_with("/query"))
      return differenceOfLists(forged, ask(checker, forged["query"]));
    return "it was accepted";
  }
};

TEST_P(ChangedFields, AreRejectedUnlessAllThatIsSaidStaysTrue) {
  const std::vector<Sample> samples = everyAsk();
  std::vector<Json> results;
  std::vector<std::vector<Field>> fields(samples.size());
  Vocabulary vocabulary;
  for (const auto& [data, query] : samples) {
    const Json& result = results.emplace_back(ask(checkerFor({data}), query));
    listFields(result, {Pointer(), ""}, fields[results.size() - 1]);
    for (const auto& [path, kind] : fields[results.size() - 1]) {
      if (result[path].is_string()) vocabulary[data + kind].insert(asString(result[path]));
    }
  }
  // Each kind of field of each ask and verdict has one turn.
  std::set<std::string> turns;
  std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
  for (std::size_t at = 0; at < samples.size(); ++at) {
    const Json& saved = results[at];
    const std::string& data = samples[at].data;
    std::ranges::shuffle(fields[at], random);
    for (const Field& field : fields[at]) {
      const Json value = changed(saved[field.path], vocabulary[data + field.kind], random);
      const std::string group = data + saved["ask"].dump() + saved["verdict"].dump() + field.kind;
      if (value.is_null() || !turns.insert(group).second || turns.size() % 2 != GetParam())
        continue;
      EXPECT_EQ(fault(checkerFor({data}), saved, field, value), "")
          << saved["ask"] << saved["verdict"] << " " << at << " " << field.kind << ": "
          << saved[field.path].dump().substr(0, 150) << " became " << value.dump().substr(0, 150);
    }
  }
  EXPECT_GT(turns.size(), 1000U);
}

INSTANTIATE_TEST_SUITE_P(Half, ChangedFields, ::testing::Values(0U, 1U));

}  // namespace
}  // namespace smtroid::testing
