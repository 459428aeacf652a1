// What a reader needs to get the same answer: the data's revision, and the command.
#pragma once

#include <string>
#include <vector>

#include "region/io/data_folder.h"
#include "src/report/rendering.h"

namespace smtroid::report {

/// "commit 96c3d1260a4f", or for files that are not as git has them, also a digest of their bytes.
std::string revisionOf(const DataFolder& folder);

/// The word, quoted if a shell would otherwise change it.
std::string shellWord(const std::string& word);

/// `words` follow the program's name. The flags that choose the output are left out, and so is a
/// seed that `spoilers` forbids to show.
std::string commandFor(const std::vector<std::string>& words, Spoilers spoilers);

}  // namespace smtroid::report
