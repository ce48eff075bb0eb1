#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pentaglow::layout {

/// How the source `text`, at `path` from the project's root, breaks the rules of
/// docs/architecture.md: one `path:line: reason` each.
std::vector<std::string> breaches(std::string_view path, std::string_view text);

} // namespace pentaglow::layout
