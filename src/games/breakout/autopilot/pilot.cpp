#include "games/breakout/autopilot/pilot.hpp"

#include "games/breakout/autopilot/aim.hpp"
#include "games/breakout/autopilot/dodge.hpp"
#include "games/breakout/autopilot/hand.hpp"

#include <limits>

namespace pentaglow::breakout {
namespace {

// Costs are in hit points.
constexpr struct {
    Ticks between_plans = 12;
    Ticks reading_a_card = 180;
    Ticks shortest_hold = 40;
    Ticks longest_hold = 160;
    float launch_tolerance = 25;
    float pickup_reach = 330; // how far above the ship a pickup is worth waiting under
    std::array<float, 3> heights{820, 946, 680}; // to play at, the favourite first
    std::array<float, 10> sidesteps{-130, 130, -280, 280, -460, 460, -700, 700, -1000, 1000};
    Ticks arrive_early = 8;
    Ticks stay_after = 3;
    float cost_of_other_height = 1.5f;
    float cost_per_pixel_astray = 0.004f;
    float cost_per_pixel_of_change = 0.002f;
    float cost_per_tick_late = 2;
    float most_cost_of_lateness = 60;
} pilot_tuning;

// The falling ball that will be lost first, of those that the ship can still get to.
const Ball* most_urgent_ball(const World& world) {
    const Ball* urgent = nullptr;
    float soonest = std::numeric_limits<float>::max();
    for (const Ball& ball : world.balls) {
        const float time = (paddle_centre(tuning::ship.most).y - ball.position.y) / ball.velocity.y;
        if (ball.velocity.y < 0 || time < 0 || time >= soonest) {
            continue;
        }
        const float gap =
            std::abs(ball_x_after(ball.position, ball.velocity, time) - world.ship.position.x);
        if (world.balls.size() == 1 || gap - paddle_half_width < time * hand_tuning.top_speed) {
            soonest = time;
            urgent = &ball;
        }
    }
    return urgent;
}

// Where the ship would wait if nothing were shooting at it.
Vec2 wanted_post(const World& world, const std::optional<Meeting>& meeting, float height) {
    const auto lowest = std::ranges::max_element(
        world.pickups, {}, [](const Pickup& pickup) { return pickup.position.y; });
    if (lowest != world.pickups.end() && world.enemies.empty()) {
        return lowest->position;
    }
    if (lowest != world.pickups.end() && lowest->position.y > height - pilot_tuning.pickup_reach) {
        return {lowest->position.x, std::max(height, lowest->position.y)};
    }
    if (!world.held.empty()) {
        return {launch_x(world).value_or(world.ship.position.x), height};
    }
    if (meeting) {
        return meeting->ship;
    }
    // A Doppelganger stays where the ball was sent only if the ship does.
    const bool mirrored =
        std::ranges::count(world.enemies, EnemyKind::Doppelganger, &Enemy::kind) > 0;
    const float ball_x = mix(tuning::field.x / 2, world.balls.front().position.x, 0.7f);
    return {mirrored ? world.ship.position.x : ball_x, height};
}

Plan plan_through(Vec2 post, const std::optional<Meeting>& meeting) {
    post = within_ship_range(post);
    if (!meeting) {
        return {.post = post, .meeting = post};
    }
    const Ticks needed = travel_time(post, meeting->ship) + pilot_tuning.arrive_early;
    return {post, meeting->ship, std::max(0, meeting->time - needed),
            meeting->time + pilot_tuning.stay_after};
}

float cost_of_lateness(const Hand& hand, Meeting meeting) {
    const float far =
        std::max(0.f, distance(hand.position, meeting.ship) - tuning::paddle.half_band);
    const float late = std::max(0.f, far / hand_tuning.top_speed * 1.3f - meeting.time);
    return std::min(late * pilot_tuning.cost_per_tick_late, pilot_tuning.most_cost_of_lateness);
}

// Keeps the cheapest of the plans that it is shown.
class PlanSearch {
public:
    PlanSearch(const World& world, const Pilot& pilot)
        : forecast_(world, pilot.hand), old_post_(pilot.plan.post), best_(pilot.plan) {}

    // Returns whether the plan was flown and came to no harm.
    bool consider(const Plan& plan, float cost) {
        cost += distance(plan.post, old_post_) * pilot_tuning.cost_per_pixel_of_change;
        if (cost >= best_cost_) {
            return false;
        }
        const float harm = forecast_.harm(plan, best_cost_ - cost);
        if (cost + harm < best_cost_) {
            best_cost_ = cost + harm;
            best_ = plan;
        }
        return harm == 0;
    }

    float best_cost() const { return best_cost_; }
    const Plan& best() const { return best_; }

private:
    Forecast forecast_;
    Vec2 old_post_;
    Plan best_;
    float best_cost_ = std::numeric_limits<float>::max();
};

// Returns whether the wanted post is safe, so that no other need be tried.
bool try_posts(PlanSearch& search, Vec2 wanted, const std::optional<Meeting>& meeting, float cost) {
    if (search.consider(plan_through(wanted, meeting), cost)) {
        return true;
    }
    for (const float sidestep : pilot_tuning.sidesteps) {
        const Vec2 post = wanted + Vec2{sidestep, 0};
        search.consider(plan_through(post, meeting),
                        cost + std::abs(sidestep) * pilot_tuning.cost_per_pixel_astray);
    }
    return false;
}

float lowest_muzzle(const World& world) {
    float lowest = 0;
    for (const Enemy& enemy : world.enemies) {
        lowest = std::max(lowest, muzzle_of(enemy).y);
    }
    return lowest;
}

Plan make_plan(const World& world, const Pilot& pilot) {
    const Ball* ball = most_urgent_ball(world);
    const float highest = std::min(lowest_muzzle(world) + tuning::ship.size.y, tuning::ship.most.y);
    PlanSearch search(world, pilot);
    float handicap = 0;
    for (const float favoured : pilot_tuning.heights) {
        if (handicap >= search.best_cost()) {
            break;
        }
        const float height = std::max(favoured, highest);
        const std::optional<Meeting> meeting =
            ball != nullptr ? plan_return(world, *ball, height) : std::nullopt;
        if (meeting || ball == nullptr || ball->position.y < height) {
            const float lateness = meeting ? cost_of_lateness(pilot.hand, *meeting) : 0;
            const Vec2 wanted = wanted_post(world, meeting, height);
            if (try_posts(search, wanted, meeting, handicap + lateness) && lateness == 0) {
                break;
            }
        }
        handicap = pilot_tuning.cost_of_other_height;
    }
    return search.best();
}

bool wants_to_launch(const Pilot& pilot, const World& world) {
    if (pilot.idle_for < pilot_tuning.shortest_hold) {
        return false;
    }
    const float ship_x = world.ship.position.x;
    return pilot.idle_for >= pilot_tuning.longest_hold ||
           std::abs(launch_x(world).value_or(ship_x) - ship_x) < pilot_tuning.launch_tolerance;
}

Frame wait_to_proceed(Pilot& pilot, const World& world) {
    const bool ready = pilot.idle_for >= pilot_tuning.reading_a_card;
    pilot = {.hand = {world.ship.position}, .idle_for = ready ? 0 : pilot.idle_for + 1};
    return {.pointer = pointer_at(world.ship.position), .proceed = ready && !is_over(world)};
}

} // namespace

Frame fly(Pilot& pilot, const World& world) {
    if (world.phase != Phase::Play) {
        return wait_to_proceed(pilot, world);
    }
    if (pilot.plan_age == 0) {
        pilot.plan = make_plan(world, pilot);
    }
    move_hand(pilot.hand, target_at(pilot.plan, pilot.plan_age));
    pilot.plan_age = (pilot.plan_age + 1) % pilot_tuning.between_plans;

    const bool click = !world.held.empty() && wants_to_launch(pilot, world);
    pilot.idle_for = world.held.empty() || click ? 0 : pilot.idle_for + 1;
    return {.pointer = pointer_at(pilot.hand.position), .click = click};
}

} // namespace pentaglow::breakout
