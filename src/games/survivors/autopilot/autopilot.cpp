#include "core/json_document.hpp"
#include "core/vector.hpp"
#include "games/survivors/autopilot/cards.hpp"
#include "games/survivors/autopilot/steering.hpp"

#include <fmt/core.h>

namespace pentaglow::survivors {
namespace {

/// It looks ten times a second, as a quick player might, and leans into each new course.
constexpr int ticks_between_looks = 6;
constexpr float most_lean_per_tick = 0.22f;

/// Moves are whole numbers of these steps, so that a replay's frame holds them exactly.
constexpr float steps_in_full_move = 127;

Vec2 in_whole_steps(Vec2 move) {
    return Vec2{std::trunc(move.x * steps_in_full_move), std::trunc(move.y * steps_in_full_move)} /
           steps_in_full_move;
}

Vec2 read_move(const JsonNode& node) {
    const std::vector<JsonNode> parts = node.items(2, 2);
    const auto part = [&](std::size_t index) {
        return parts.empty() ? 0.f
                             : static_cast<float>(parts[index].number(-1.001, 1.001).value_or(0));
    };
    return {part(0), part(1)};
}

} // namespace

struct Autopilot::Mind {
    Vec2 course;
    Vec2 move;

    // Working space, not memory.
    View screen;
    Outlook outlook;
};

Autopilot::Autopilot() : mind_(std::make_unique<Mind>()) {}
Autopilot::Autopilot(const Autopilot& other)
    : mind_(std::make_unique<Mind>(Mind{other.mind_->course, other.mind_->move})) {}
Autopilot::~Autopilot() = default;

Autopilot& Autopilot::operator=(const Autopilot& other) {
    if (this != &other) {
        *mind_ = {other.mind_->course, other.mind_->move};
    }
    return *this;
}

Decision Autopilot::decide(const Run& run) {
    Mind& mind = *mind_;
    const State& state = run.state();
    if (state.choosing) {
        return {in_whole_steps(mind.move), best_card(state, run.set())};
    }
    if (state.tick % ticks_between_looks == 0) {
        run.view(mind.screen, Scope::on_screen());
        survey(mind.screen, state, run.set(), mind.outlook);
        mind.course = best_course(mind.outlook, mind.course);
    }
    mind.move += limited(mind.course - mind.move, most_lean_per_tick);
    return {in_whole_steps(mind.move)};
}

void Autopilot::drive(Run& run) {
    do {
        const Decision decision = decide(run);
        if (decision.card) {
            run.choose(*decision.card);
        }
        run.move(decision.move.x, decision.move.y);
    } while (run.state().choosing);
}

std::string Autopilot::save() const {
    // As doubles, whose shortest digits read back to the very same floats.
    return fmt::format(R"({{"course":[{},{}],"move":[{},{}]}})", double{mind_->course.x},
                       double{mind_->course.y}, double{mind_->move.x}, double{mind_->move.y});
}

Result<Autopilot> Autopilot::restore(std::string_view json) {
    return JsonDocument::parse(json).and_then(
        [](const JsonDocument& document) -> Result<Autopilot> {
            Faults faults;
            const JsonNode node = document.root(faults, "pilot");
            node.object({"course", "move"});
            Autopilot pilot;
            pilot.mind_->course = read_move(node.required("course"));
            pilot.mind_->move = read_move(node.required("move"));
            if (!faults.empty()) {
                return tl::unexpected(std::move(faults));
            }
            return pilot;
        });
}

} // namespace pentaglow::survivors
