#include "core/json_document.hpp"
#include "core/save_format.hpp"
#include "games/survivors/format/field_reader.hpp"
#include "games/survivors/format/read.hpp"

namespace pentaglow::survivors {
namespace {

void read_curve(const JsonNode& node, Options& options) {
    if (node.is_text() && node.text(max_json_bytes) == function_curve) {
        options.curve.clear();
        if (!options.curve_function) {
            node.fault("is a function, which JSON cannot hold: the caller must supply it again");
        }
    } else if (node.present()) {
        options.curve.clear();
        options.curve_function = nullptr;
        for (const JsonNode& entry : node.items(0, limits::curve_entries)) {
            read_number(entry, options.curve.emplace_back(1), curve_range);
        }
    }
}

void read_start(const JsonNode& node, Options& options) {
    options.start = node.text(limits::id_bytes).value_or(options.start);
    // A set with no weapons has its own fault already.
    if (!options.start.empty() && !options.set.weapons.empty()) {
        check_reference(node, "weapon", options.start, options.set.weapons);
    }
}

} // namespace

void read_options(const JsonNode& node, Options& options) {
    if (is_newer(node["version"], "options", format_version) ||
        !read_fields(node, options,
                     {"$schema", "version", "seed", "set", "start", "hero", "screen", "curve"})) {
        return;
    }
    options.seed = node["seed"].uint64().value_or(options.seed);
    if (node["set"].present()) {
        options.set = read_set(node["set"]);
    }
    read_start(node["start"], options);
    read_fields(node["hero"], options.hero);
    read_fields(node["screen"], options.screen);
    read_curve(node["curve"], options);
}

Result<Options> parse_options(std::string_view json, const Options& defaults) {
    return JsonDocument::parse(json).and_then([&](const JsonDocument& document) -> Result<Options> {
        Faults faults;
        Options options = defaults;
        read_options(document.root(faults), options);
        if (faults.empty()) {
            // What came from `defaults` has not been checked yet.
            faults = validate(options);
        }
        if (!faults.empty()) {
            return tl::unexpected(std::move(faults));
        }
        return options;
    });
}

} // namespace pentaglow::survivors
