// One run of a command: its parsed command line, and its streams.
#pragma once

#include <iosfwd>
#include <map>
#include <string>
#include <vector>

#include "queries/checker.h"
#include "src/report/rendering.h"

namespace smtroid {

class Console;

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& errors;
  /// Null where the streams are not the process's own.
  Console* console = nullptr;

  /// What the program is at, for a terminal to show once that has taken a second. It is short and
  /// names nothing from the data; empty means idle. Any thread may call it.
  void progress(const std::string& activity, std::size_t done = 0, std::size_t total = 0) const;
};

enum class Format { AsText, AsJson, AsMarkdown, AsSarif };

struct Invocation {
  std::string command;
  /// All that followed the command's name, as typed.
  std::vector<std::string> words;
  std::vector<std::string> arguments;
  /// The query keys that were given as flags.
  Json keys = Json::object();
  std::vector<std::string> data;
  Format format = Format::AsText;
  Limits limits;
  Rendering rendering;
  /// Where to write the obligations as SMT-LIB; empty for nowhere.
  std::string proofFile;
  /// Where to write the page; empty for nowhere.
  std::string htmlFile;
  /// The values of those of the command's own flags that were given. A switch has none.
  std::map<std::string, std::vector<std::string>> options;

  /// Only a report shows the way to a blocked step.
  Extras extras(Listener onFound = {}) const {
    return {.onFound = std::move(onFound),
            .approach = format == Format::AsMarkdown || !htmlFile.empty()};
  }
  /// Loads --data, else `named`, else the default data, and prints the reader's warnings.
  Checker load(const Streams& streams, const std::vector<std::string>& named = {}) const;
};

/// Of the keys that flags or defaults give. Files are relative to the current folder.
Setup setupOf(const Json& keys);
/// What went wrong, and whether that is a fault of our own.
std::string messageFor(const std::exception& error);
/// Prints "smtroid: message".
void complain(const Streams& streams, const std::string& message);

}  // namespace smtroid
