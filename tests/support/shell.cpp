#include "tests/support/shell.h"

#include <fmt/core.h>
#include <sys/wait.h>

#include <boost/algorithm/string/replace.hpp>
#include <cstdlib>

#include "region/io/text_file.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

std::string asWord(const std::string& text) {
  return fmt::format("'{}'", boost::replace_all_copy(text, "'", R"('\'')"));
}

}  // namespace

Run shell(const std::string& folder, const std::string& commandLine) {
  const ScratchFolder captured;
  const std::string script =
      fmt::format("unset SMTROID_DATA; PATH={}:$PATH; cd {} && ({}) </dev/null >{} 2>{}",
                  asWord(programFolder()), asWord(folder), commandLine,
                  asWord(captured.path("out")), asWord(captured.path("errors")));
  const int status = std::system(script.c_str());
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, readFile(captured.path("out")),
          readFile(captured.path("errors"))};
}

}  // namespace smtroid::testing
