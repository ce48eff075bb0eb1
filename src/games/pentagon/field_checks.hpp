#pragma once

#include "core/json_node.hpp"

#include <pentaglow/vec2.hpp>

namespace pentaglow::pentagon {

/// Judges the fields of one stored struct, and names those that fail.
class FieldChecks {
public:
    FieldChecks(std::string path, Faults& faults) : path_(std::move(path)), faults_(&faults) {}

    FieldChecks inside(std::string_view field) const {
        return {member_path(path_, field), *faults_};
    }

    /// Each returns whether the field is sound.
    bool require(bool sound, std::string_view field, std::string_view message) const;
    bool range(std::string_view field, double value, double low, double high) const;
    bool count(std::string_view field, std::size_t size, std::size_t least, std::size_t most) const;
    /// For a point or a vector no further than `half` from the origin, either way.
    bool within(std::string_view field, Vec2 value, Vec2 half) const;
    bool unit(std::string_view field, Vec2 value) const;

    /// Calls `check(checks, item)` for each item of a list of at most `most`.
    template <class Items, class Check>
    void each(std::string_view field, const Items& items, std::size_t most, Check check) const {
        if (count(field, items.size(), 0, most)) {
            for (std::size_t i = 0; i < items.size(); ++i) {
                check(FieldChecks(item_path(member_path(path_, field), i), *faults_), items[i]);
            }
        }
    }

private:
    std::string path_;
    Faults* faults_;
};

} // namespace pentaglow::pentagon
