#pragma once

#include "core/json_node.hpp"
#include "games/survivors/find_id.hpp"
#include "games/survivors/format/fields.hpp"

namespace pentaglow::survivors {

/// Gives `value` the number at `node`, if one is there and in range.
inline void read_number(const JsonNode& node, double& value, Range range) {
    // Adding zero turns -0 into 0, so that equal options hash alike.
    value = node.number(range.low, range.high).value_or(value) + 0.0;
}

void read_look(const JsonNode& node, Look& look);

/// Reads the fields that fields.hpp lists. One that is absent or wrong keeps the value that it had,
/// which is how defaults, level rows and changes to the built-in set all inherit.
class FieldReader {
public:
    FieldReader(const JsonNode& object, std::initializer_list<std::string_view> other_keys)
        : object_(&object), keys_(other_keys) {}

    void number(std::string_view key, double& value, Range range) {
        read_number(take(key), value, range);
    }
    void integer(std::string_view key, int& value, Range range) {
        const auto low = static_cast<std::int64_t>(range.low);
        const auto high = static_cast<std::int64_t>(range.high);
        value = static_cast<int>(take(key).integer(low, high).value_or(value));
    }
    void flag(std::string_view key, bool& value) { value = take(key).boolean().value_or(value); }
    template <NamedEnum E>
    void choice(std::string_view key, E& value) {
        value = take(key).choice<E>().value_or(value);
    }
    void caption(std::string_view key, std::string& value, std::size_t most_bytes);
    void look(std::string_view key, Look& value) { read_look(take(key), value); }

    /// Faults a node that is no object, and each key that is neither listed nor another's.
    bool finish() const { return object_->object(keys_); }

private:
    JsonNode take(std::string_view key) {
        keys_.push_back(key);
        return (*object_)[key];
    }

    const JsonNode* object_;
    std::vector<std::string_view> keys_;
};

/// Whether the node is an object. The caller reads `other_keys`.
template <class T>
bool read_fields(const JsonNode& node, T& value,
                 std::initializer_list<std::string_view> other_keys = {}) {
    FieldReader reader(node, other_keys);
    list_fields(reader, value);
    return reader.finish();
}

/// Text that is not empty, and safe to print.
std::optional<std::string> read_id(const JsonNode& node);

/// Faults `node` with what the writer may have meant.
void fault_dangling(const JsonNode& node, std::string_view what, std::string_view id,
                    std::span<const std::string_view> known);

/// Faults `node` unless one of the entries has this id.
template <class Entry>
void check_reference(const JsonNode& node, std::string_view what, std::string_view id,
                     const std::vector<Entry>& entries) {
    if (node.faults_are_full() || find_id(entries, id)) {
        return;
    }
    std::vector<std::string_view> known;
    for (const Entry& entry : entries) {
        if (!entry.id.empty()) {
            known.push_back(entry.id);
        }
    }
    fault_dangling(node, what, id, known);
}

} // namespace pentaglow::survivors
