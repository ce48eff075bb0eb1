#pragma once

#include <pentaglow/survivors/run.hpp>

namespace pentaglow::survivors {

/// What a player would do next.
struct Decision {
    Vec2 move;               ///< For `Run::move`.
    std::optional<int> card; ///< For `Run::choose`, during a draft.

    bool operator==(const Decision&) const = default;
};

/// A player that dodges, collects and chooses, with any set. It is fair: it knows the options and
/// the state, sees only what is on screen, and acts only through `move` and `choose`. It is as
/// repeatable as the run.
class Autopilot {
public:
    Autopilot();
    Autopilot(const Autopilot& other);
    Autopilot& operator=(const Autopilot& other);
    ~Autopilot();

    /// Ask once before each tick, and once for each draft.
    [[nodiscard]] Decision decide(const Run& run);

    /// Decides and acts: takes a card from each open draft, then steers. Call it before each tick.
    void drive(Run& run);

    /// Its memory as JSON, to keep beside the run's save.
    [[nodiscard]] std::string save() const;
    [[nodiscard]] static Result<Autopilot> restore(std::string_view json);

private:
    struct Mind;
    std::unique_ptr<Mind> mind_;
};

} // namespace pentaglow::survivors
