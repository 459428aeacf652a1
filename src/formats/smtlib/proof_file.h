// `--proof FILE`: the obligations behind every no, as SMT-LIB 2 for any solver to check.
#pragma once

#include <memory>
#include <string>

namespace smtroid {

struct Refutation;
struct Result;
class OutputFile;

class ProofFile {
 public:
  /// With an empty path it does nothing. Throws an InputError if it cannot write there.
  explicit ProofFile(const std::string& path);
  ProofFile(const ProofFile&) = delete;
  ProofFile& operator=(const ProofFile&) = delete;
  ~ProofFile();

  /// A result that rests on no proof adds only a comment, so an old file never passes for it.
  void add(const Result& result);
  void add(const Refutation& refutation);
  /// The file appears only now. Throws an InputError if it could not be written.
  void finish();

 private:
  std::unique_ptr<OutputFile> file_;
};

}  // namespace smtroid
