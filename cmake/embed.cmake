# Writes OUTPUT, a C++ file that holds each of FILES (relative to ROOT) as bytes.
set(arrays "")
set(entries "")
set(number 0)
foreach(path IN LISTS FILES)
  file(READ "${ROOT}/${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND arrays "constexpr char kFile${number}[] = \"${escaped}\";\n")
  string(APPEND entries "  {\"${path}\", {kFile${number}, sizeof kFile${number} - 1}},\n")
  math(EXPR number "${number} + 1")
endforeach()
file(WRITE "${OUTPUT}" "#include \"region/io/embedded.h\"
namespace smtroid {
namespace {
${arrays}constexpr EmbeddedFile kFiles[] = {
${entries}};
}
std::span<const EmbeddedFile> embeddedFiles() { return kFiles; }
}
")
