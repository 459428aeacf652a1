// `--proof FILE`: the whole argument of every answer, as SMT-LIB 2 for any solver to check.
#pragma once

#include <optional>
#include <string>

#include "src/formats/output_file.h"

namespace smtroid {

struct Evidence;
struct Result;

/// The claim in words, and the questions whose answers bear it out.
std::string scriptOf(const Evidence& claim);

class ProofFile {
 public:
  /// With an empty path it does nothing. Throws an InputError if it cannot write there.
  explicit ProofFile(const std::string& path);

  /// A result that rests on nothing adds only a comment, so an old file never passes for it.
  void add(const Result& result);

  /// The file appears only now. Throws an InputError if it could not be written.
  void finish();

 private:
  std::optional<OutputFile> file_;
};

}  // namespace smtroid
