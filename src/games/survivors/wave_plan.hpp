#pragma once

#include "core/game.hpp"
#include "core/rng.hpp"

#include <pentaglow/survivors/set.hpp>

#include <functional>

namespace pentaglow::survivors {

/// One enemy to be spawned.
struct Arrival {
    int kind = 0;
    Rank rank = Rank::Normal;
    double hp = 1; // these two multiply
    double size = 1;
};

/// Which enemies come when. It knows nothing of the field, and holds no state of a run.
class WavePlan {
public:
    /// The set must be valid.
    WavePlan(const Set& set, double pace, Ticks last_tick);

    /// Calls `arrive` for each enemy due `elapsed` ticks after the start, with `alive` enemies
    /// alive. `carry` keeps the fraction of a spawn from tick to tick.
    void for_each_due(Ticks elapsed, std::size_t alive, double& carry, Rng& rng,
                      const std::function<void(const Arrival&)>& arrive) const;

private:
    struct Flow {
        double from;
        double to;
        std::array<double, 2> rate;
        std::size_t cap;
        std::vector<int> kinds;
        std::vector<double> weight_so_far;

        int draw_kind(Rng& rng) const;
    };

    struct Appointment {
        Ticks at;
        Ticks every; // 0 for once
        std::size_t count;
        Arrival arrival;

        bool is_due(Ticks elapsed) const;
    };

    const Flow* flow_at(double seconds) const;

    std::vector<Flow> flows_;
    std::vector<Appointment> appointments_;
};

} // namespace pentaglow::survivors
