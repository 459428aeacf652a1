#include "src/formats/json/result_json.h"

#include <ostream>

#include "queries/result.h"
#include "queries/verify/ask_evidence.h"
#include "queries/verify/route_json.h"
#include "queries/verify/saved_results.h"
#include "region/support/overloaded.h"
#include "src/formats/json/answer_json.h"
#include "src/formats/json/spoiler_filter.h"
#include "src/report/spoilers.h"

namespace smtroid {
namespace {

void dropRoutesAndProofs(Json& part) {
  if (!part.is_structured()) return;
  if (part.is_object()) {
    for (const char* key : {"route", "routes", "proof"}) part.erase(key);
  }
  for (Json& member : part) dropRoutesAndProofs(member);
}

WayInToJson waysIn(JsonWriter* writer) {
  if (writer == nullptr) return routeToJson;
  return std::bind_front(&RouteStandIns::of, RouteStandIns(*writer));
}

Json answerToJson(const Result& result, Spoilers spoilers, JsonWriter* writer) {
  Json evidence = objectWithRoom();
  if (spoilers == Spoilers::None) return evidence;
  const WayInToJson ways =
      result.isBrief() ? WayInToJson() : waysIn(spoilers == Spoilers::All ? writer : nullptr);
  const Overloaded add{
      [&](const SoftlockAnswer& answer) { addAnswer(evidence, result.question, answer, ways); },
      [&](const auto& answer) { addAnswer(evidence, result.question, answer, spoilers); }};
  std::visit(add, result.answer);
  if (spoilers == Spoilers::Places) keepOnlyPlaces(evidence);
  return evidence;
}

}  // namespace

Json resultToJson(const Result& result, const Rendering& rendering, JsonWriter* writer) {
  const Question& question = result.question;
  const Spoilers spoilers = rendering.spoilers;
  Json json = objectWithRoom();
  if (result.query.contains("id")) json["id"] = result.query["id"];
  json["name"] = question.title();
  json["ask"] = nameOf(question.ask);
  json["verdict"] = nameOf(result.verdict());
  if (result.verdict() == Verdict::Unknown) json["reason"] = reasonShown(result, spoilers);
  if (result.expectation) {
    json["expectHeld"] = result.expectation->held;
    if (!result.expectation->held) json["difference"] = differenceShown(result, spoilers);
  }
  json["certified"] = result.certified();
  if (const auto caveats = result.caveats(); !caveats.empty()) json["caveats"] = caveats;
  if (!result.isBrief()) json["query"] = result.query;
  if (spoilers != Spoilers::All) {
    if (!result.isBrief()) json["query"].erase("seed");
    json["spoilers"] = spoilers == Spoilers::None ? "none" : "places";
  }
  Json evidence = answerToJson(result, spoilers, writer);
  if (result.isBrief()) dropRoutesAndProofs(evidence);
  for (const auto& entry : evidence.items()) json[entry.key()] = std::move(entry.value());
  if (spoilers == Spoilers::All && !result.isBrief()) {
    const EvidenceWriter::Packer standIn = [&](const Json& part) {
      return writer->standInFor(part);
    };
    Json saved = evidenceToJson(result, writer != nullptr ? standIn : nullptr);
    if (!saved.is_null()) json["evidence"] = std::move(saved);
  }
  if (rendering.stats) {
    const Timing& timing = result.timing;
    json["seconds"] = {{"load", timing.load}, {"search", timing.search}, {"solver", timing.solver}};
  }
  return json;
}

void writeResults(const Json& results, std::ostream& out, const JsonWriter& writer) {
  out << "{\"schema\": " << kResultSchema << ", \"results\": ";
  writer.write(results, 3, out);
  out << "}\n";
}

}  // namespace smtroid
