#include "core/json_document.hpp"

#include "core/json_syntax.hpp"
#include "core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace pentaglow {
namespace {

// Builds the document from the parser's events, and stops at the first limit that it passes.
class DocumentBuilder {
public:
    DocumentBuilder(std::string_view text, Json& root) : text_(text), root_(&root) {}

    bool null() { return add(nullptr) != nullptr; }
    bool boolean(bool value) { return add(value) != nullptr; }
    bool number_integer(std::int64_t value) { return add(value) != nullptr; }
    bool number_unsigned(std::uint64_t value) { return add(value) != nullptr; }
    bool number_float(double value, const std::string&) { return add(value) != nullptr; }
    bool string(std::string& value) { return add(std::move(value)) != nullptr; }
    static bool binary(Json::binary_t&) { return false; }
    bool start_object(std::size_t) { return open(Json::object()); }
    bool start_array(std::size_t) { return open(Json::array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        Level& level = levels_.back();
        level.key = std::move(name);
        return !level.container->contains(level.key) || refuse(path(), "this key is given twice");
    }

    bool parse_error(std::size_t bytes_read, const std::string&, const Json::exception& error) {
        const std::size_t offset = std::min(std::max<std::size_t>(bytes_read, 1) - 1, text_.size());
        const bool in_list = !levels_.empty() && levels_.back().container->is_array();
        return refuse(place_in(text_, offset), explain({text_, offset, error.what(), in_list}));
    }

    const Fault& fault() const { return fault_; }

private:
    struct Level {
        Json* container;
        std::string key;
    };

    Json* add(Json value) {
        if (++values_ > max_json_values) {
            refuse("", fmt::format("holds more than the limit of {} values", max_json_values));
            return nullptr;
        }
        if (levels_.empty()) {
            return &(*root_ = std::move(value));
        }
        Json& parent = *levels_.back().container;
        return parent.is_array() ? &parent.emplace_back(std::move(value))
                                 : &(parent[levels_.back().key] = std::move(value));
    }

    bool open(Json container) {
        if (levels_.size() == max_json_depth) {
            return refuse("", fmt::format("nests deeper than the limit of {}", max_json_depth));
        }
        levels_.push_back({add(std::move(container)), {}});
        return levels_.back().container != nullptr;
    }

    bool close() {
        levels_.pop_back();
        return true;
    }

    std::string path() const {
        std::string result;
        for (const Level& level : levels_) {
            result = level.container->is_array() ? item_path(result, level.container->size() - 1)
                                                 : member_path(result, level.key);
        }
        return result;
    }

    bool refuse(std::string where, std::string why) {
        fault_ = {std::move(where), std::move(why)};
        return false;
    }

    std::string_view text_;
    Json* root_;
    std::vector<Level> levels_;
    std::size_t values_ = 0;
    Fault fault_;
};

} // namespace

Result<JsonDocument> JsonDocument::parse(std::string_view bytes) {
    if (bytes.size() > max_json_bytes) {
        return failure("", fmt::format("is larger than the limit of {} MiB", max_json_bytes >> 20));
    }
    const Result<std::string> text = decode_text(bytes);
    if (!text) {
        return tl::unexpected(text.error());
    }
    auto json = std::make_shared<Json>();
    DocumentBuilder builder(*text, *json);
    constexpr bool strict = true;
    constexpr bool skip_comments = true;
    if (!Json::sax_parse(*text, &builder, Json::input_format_t::json, strict, skip_comments)) {
        return tl::unexpected(Faults{builder.fault()});
    }
    JsonDocument document;
    document.json_ = std::move(json);
    return document;
}

} // namespace pentaglow
