#include "src/formats/sarif/sarif.h"

#include <fmt/core.h>

#include <boost/algorithm/string/replace.hpp>
#include <cctype>
#include <filesystem>

#include "region/io/git_revision.h"
#include "region/io/user_json.h"
#include "region/names/names.h"
#include "src/report/findings.h"

namespace smtroid {
namespace {

namespace fs = std::filesystem;
using audit::Finding;

/// A file of `DIR@REV` is named as it is in the checkout.
std::string withoutRevision(const audit::Report& report, const std::string& file) {
  for (const auto* sources : {&report.data, &report.oldData}) {
    for (const std::string& source : *sources) {
      const auto named = file.starts_with(source + "/") ? splitRevision(source) : std::nullopt;
      if (named) return named->directory + file.substr(source.size());
    }
  }
  return file;
}

/// Relative to the current folder where it lies within that, as code scanning expects.
std::string uriOf(const std::string& file) {
  fs::path path = fs::path(file).lexically_normal();
  std::error_code ignored;
  const fs::path inner = path.lexically_relative(fs::current_path(ignored));
  if (path.is_absolute() && !inner.empty() && *inner.begin() != "..") path = inner;
  std::string uri = path.is_absolute() ? "file://" : "";
  for (const char letter : path.generic_string()) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool plain = (byte < 0x80 && std::isalnum(byte) != 0) ||
                       std::string_view("/-._~").find(letter) != std::string_view::npos;
    uri += plain ? std::string(1, letter) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

/// In a message, brackets would make a link, and braces a placeholder.
Json messageOf(std::string text) {
  for (const std::string bracket : {"[", "]"}) boost::replace_all(text, bracket, "\\" + bracket);
  for (const std::string brace : {"{", "}"}) boost::replace_all(text, brace, brace + brace);
  return {{"text", std::move(text)}};
}

Json locationOf(const std::string& uri, int line) {
  Json location = Json::object();
  location["physicalLocation"]["artifactLocation"]["uri"] = uri;
  location["physicalLocation"]["region"]["startLine"] = std::max(1, line);
  return location;
}

Json resultOf(const audit::Report& report, const Finding& finding, bool hasBaseline) {
  const std::string uri = uriOf(withoutRevision(report, finding.file));
  const std::string subject = report::subjectOf(finding);
  std::string text = subject.empty() ? finding.message : subject + ": " + finding.message;
  for (const std::string& line : report::evidenceOf(finding)) text += "\n" + line;
  Json result = Json::object();
  result["ruleId"] = nameOf(finding.kind);
  result["ruleIndex"] = indexOf(finding.kind);
  result["level"] = nameOf(finding.severity);
  result["message"] = messageOf(text);
  result["locations"].push_back(locationOf(uri, finding.line));
  for (const audit::Clause& clause : finding.conflict) {
    Json related = locationOf(uri, clause.line);
    related["id"] = result["relatedLocations"].size();
    related["message"] = messageOf(clause.text);
    result["relatedLocations"].push_back(std::move(related));
  }
  result["partialFingerprints"][kSarifFingerprint] = finding.fingerprint();
  result["partialFingerprints"][kSarifFingerprintByIds] = finding.fingerprintByIds();
  if (hasBaseline) result["baselineState"] = finding.known ? "unchanged" : "new";
  return result;
}

}  // namespace

std::string findingsToSarif(const audit::Report& report, bool hasBaseline) {
  Json run = Json::object();
  Json& driver = run["tool"]["driver"];
  driver["name"] = "smtroid";
  driver["version"] = SMTROID_VERSION;
  for (const audit::KindInfo& kind : audit::kinds()) {
    driver["rules"].push_back(
        {{"id", kind.name},
         {"shortDescription", messageOf(std::string(kind.summary))},
         {"fullDescription", messageOf(fmt::format("{} {}", kind.summary, kind.advice))},
         {"help", messageOf(fmt::format("{} If it is as intended, accept it with --baseline, or "
                                        "leave out its kind with --ignore {}.",
                                        kind.advice, kind.name))}});
  }
  Json invocation = {{"executionSuccessful", report.undecided.empty()}};
  for (const std::string& reason : report.undecided) {
    invocation["toolExecutionNotifications"].push_back(
        {{"level", "warning"}, {"message", messageOf("Not settled: " + reason)}});
  }
  run["invocations"].push_back(std::move(invocation));
  run["results"] = Json::array();
  for (const Finding& finding : report.findings) {
    run["results"].push_back(resultOf(report, finding, hasBaseline));
  }
  Json log = {{"$schema",
               "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/"
               "sarif-schema-2.1.0.json"},
              {"version", "2.1.0"}};
  log["runs"].push_back(std::move(run));
  return withDirectionsEscaped(log.dump(2, ' ', false, Json::error_handler_t::replace)) + "\n";
}

}  // namespace smtroid
