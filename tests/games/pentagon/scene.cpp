#include "games/pentagon/scene.hpp"

namespace pentaglow::pentagon {
namespace {

Pilot pilot_of_bots(const World& world) {
    Pilot pilot = Rules::make_pilot(world);
    pilot.drives_people = false;
    return pilot;
}

} // namespace

Scene::Scene(Mode mode, const std::vector<Actor>& actors, std::uint64_t seed) {
    Setup setup{seed, mode};
    for (const Actor& actor : actors) {
        setup.seats.push_back({actor.team, actor.ability, actor.bot});
    }
    world = Rules::create(setup).value();
    world.now = 0;
    world.turrets.clear();
    if (mode == Mode::Standard) {
        world.arena = open_arena({6000, 6000});
    } else {
        world.arena.walls.resize(world.arena.walls.size() - 4);
    }
    for (Player& player : world.players) {
        player.position = player.radar_position = actors[player.id].at;
        player.health_hp = actors[player.id].health_hp;
    }
    pilot_ = pilot_of_bots(world);
}

Scene::Scene(const MatchChoices& choices) : staged_(false) {
    Setup setup = make_setup(choices).value();
    for (Seat& seat : setup.seats) {
        seat.bot.reset();
    }
    world = Rules::create(setup).value();
    pilot_ = pilot_of_bots(world);
}

void Scene::add_wall(Vec2 corner, Vec2 opposite) {
    world.arena.walls.push_back(box_between(corner, opposite));
}

void Scene::add_heal_unit(Vec2 place) {
    world.heal_units.push_back({world.now, place});
    staged_hazards_.push_back(place);
}

void Scene::add_damage_zone(Vec2 place, Ticks age) {
    world.damage_zones.push_back({world.now - age, place});
    staged_hazards_.push_back(place);
}

void Scene::give(PlayerId id, Ability ability) {
    world.tokens.push_back({id, ability, player(id).position});
    step();
}

void Scene::aim_at(PlayerId id, Vec2 place) {
    frame.inputs[id].aim = aim_toward(place - player(id).position);
}

void Scene::press_cast_at(PlayerId id, Vec2 place, std::size_t slot) {
    aim_at(id, place);
    press_cast(frame.inputs[id], slot, cursor_at(place - player(id).position));
}

void Scene::click_at(PlayerId id, Vec2 place) {
    aim_at(id, place);
    frame.inputs[id].ticks[0].fire = true;
    clicking_.push_back(id);
}

void Scene::cast_at(PlayerId id, Vec2 place, std::size_t slot) {
    press_cast_at(id, place, slot);
    step();
}

void Scene::shoot_at(PlayerId id, Vec2 place) {
    click_at(id, place);
    step();
}

void Scene::raise_shield(PlayerId id) {
    press_shield(frame.inputs[id]);
    step();
}

void Scene::command(CommandKind kind, PlayerId id) {
    frame.commands.push_back({kind, id});
    step();
}

std::optional<Refusal> Scene::try_cast_at(PlayerId id, Vec2 place, std::size_t slot) {
    const std::optional<Refusal> foretold =
        cast_refusal(world, player(id), slot, cursor_at(place - player(id).position));
    const std::size_t refused = all<CastRefused>().size();
    cast_at(id, place, slot);
    const std::vector<CastRefused> refusals = all<CastRefused>();
    const auto reason =
        refusals.size() > refused ? std::optional(refusals.back().reason) : std::nullopt;
    EXPECT_EQ(foretold, reason) << "the query and the step disagree";
    return reason;
}

void Scene::step() {
    const Frame by_bots = Rules::autopilot(pilot_, world);
    for (const Player& seat : world.players) {
        if (seat.bot && frame.commands.empty()) {
            frame.inputs[seat.id] = by_bots.inputs[seat.id];
        }
    }
    const Ticks start = world.now;
    Rules::step(world, frame, events_);
    event_times_.resize(events_.size(), start);

    frame.commands.clear();
    for (const PlayerId id : std::exchange(clicking_, {})) {
        frame.inputs[id].ticks[0].fire = false;
    }
    if (staged_) {
        remove_wild_hazards();
    }
}

void Scene::run_until(Ticks time) {
    while (world.now < time && world.outcome == Outcome::Unfinished) {
        step();
    }
}

std::vector<int> Scene::measure_bullet_speeds() {
    const std::vector<Bullet> before = world.bullets;
    step();
    std::vector<int> speeds;
    for (std::size_t i = 0; i < before.size(); ++i) {
        EXPECT_EQ(world.bullets.at(i).id, before[i].id);
        const float speed = distance(before[i].position, world.bullets.at(i).position) * 60;
        speeds.push_back(static_cast<int>(std::lround(speed)));
    }
    return speeds;
}

void Scene::remove_wild_hazards() {
    const auto wild = [&](const auto& hazard) {
        return std::ranges::count(staged_hazards_, hazard.position) == 0;
    };
    std::erase_if(world.heal_units, wild);
    std::erase_if(world.damage_zones, wild);
}

} // namespace pentaglow::pentagon
