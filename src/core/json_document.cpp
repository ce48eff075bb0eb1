#include "core/json_document.hpp"

#include "core/text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace pentaglow {
namespace {

// The parser's message, less its own code and place, and less its quote of a long token.
std::string_view parser_reason(std::string_view what) {
    const std::size_t dash = what.find(" - ");
    what.remove_prefix(dash != std::string_view::npos ? dash + 3 : what.find("] ") + 2);
    return what.substr(0, std::min(what.find("; last read"), what.find(" parsing '")));
}

// Names the slips that people really make; `offset` is the byte at which the parser gave up.
std::string explain_syntax_error(std::string_view text, std::size_t offset, std::string_view what) {
    const std::string_view rest = text.substr(offset);
    const std::size_t before = text.substr(0, offset).find_last_not_of(" \t\n");
    const char previous = before == std::string_view::npos ? '\0' : text[before];
    const std::string_view reason = parser_reason(what);
    if (rest.empty()) {
        return previous == '\0' ? "the file is empty"
                                : fmt::format("the file ends too soon ({})", reason);
    }
    if (previous == ',' && (rest[0] == ']' || rest[0] == '}')) {
        return fmt::format("remove the trailing comma before this {}", rest[0]);
    }
    constexpr std::array<std::string_view, 5> wrong_quotes{"'", "“", "”", "‘", "’"};
    if (std::ranges::any_of(wrong_quotes, [&](auto quote) { return rest.starts_with(quote); })) {
        return "JSON takes straight double quotes (\") only";
    }
    if (rest.starts_with("\u00A0")) {
        return "replace this non-breaking space with a plain one";
    }
    if (rest[0] == '#') {
        return "a comment starts with //, not #";
    }
    const std::string_view line = text.substr(text.substr(0, offset).rfind('\n') + 1);
    const std::string_view near = line.substr(0, line.find('\n'));
    const std::size_t indent = std::min(near.find_first_not_of(" \t"), near.size());
    return fmt::format("{}, in the line {}", reason, in_quotes(near.substr(indent)));
}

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
        return refuse(place_in(text_, offset), explain_syntax_error(text_, offset, error.what()));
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
