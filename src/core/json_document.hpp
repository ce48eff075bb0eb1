#pragma once

#include "core/json_node.hpp"

#include <memory>

namespace pentaglow {

/// What any JSON file may hold. All are far above real use.
inline constexpr std::size_t max_json_bytes = std::size_t{256} << 20;
inline constexpr std::size_t max_json_depth = 64;
inline constexpr std::size_t max_json_values = 4'000'000;

/// Parsed JSON. Every file and every text from a caller enters here.
class JsonDocument {
public:
    /// Reads JSON as people save it: with a byte-order mark, CRLF, UTF-16 or comments. A syntax
    /// error names its line and column. A key given twice is a fault, since one would be lost.
    static Result<JsonDocument> parse(std::string_view bytes);

    /// The top value, called `path` in faults. The document and `faults` must outlive the node.
    JsonNode root(Faults& faults, std::string path = {}) const {
        return {json_.get(), std::move(path), faults};
    }

    const Json& json() const { return *json_; }

private:
    std::shared_ptr<const Json> json_;
};

} // namespace pentaglow
