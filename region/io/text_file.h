// Reads files the way people save them.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace smtroid {

inline constexpr std::size_t kMaxFileBytes = std::size_t{256} << 20U;

/// The bytes of a file. Throws an InputError that names it.
std::string readFile(const std::filesystem::path& path);

/// The text as UTF-8 with no byte-order mark. UTF-16 is recognised with or without one.
std::string decodeText(std::string bytes);

/// "line 3, column 14" for an offset into the text.
std::string describePosition(std::string_view text, std::size_t offset);

}  // namespace smtroid
