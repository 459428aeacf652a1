// Reads a stream line by line, in any encoding that a file may have. It never reads past the end of
// a line, as the writer may be waiting for a reply.
#pragma once

#include <istream>
#include <string>

namespace smtroid {

class TextLines {
 public:
  explicit TextLines(std::istream& in) : in_(in) {}

  /// Moves to the next line. False at the end.
  bool next();
  /// As UTF-8, with no line ending. Throws an InputError if it is too long.
  std::string text() const;

 private:
  void recogniseEncoding();

  std::istream& in_;
  std::string bytes_;
  bool first_ = true;
  /// These two are spelt in the stream's encoding.
  std::string mark_ = "\xEF\xBB\xBF";
  std::string newline_ = "\n";
};

}  // namespace smtroid
