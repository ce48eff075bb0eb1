#pragma once

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace pentaglow::survivors {

/// The index of the first weapon, passive or enemy with this id.
template <class Entry>
std::optional<int> find_id(const std::vector<Entry>& entries, std::string_view id) {
    const auto found = std::ranges::find(entries, id, &Entry::id);
    return found == entries.end() ? std::nullopt
                                  : std::optional(static_cast<int>(found - entries.begin()));
}

} // namespace pentaglow::survivors
