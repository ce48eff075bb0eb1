#include "games/pentagon/checks.hpp"

#include "games/pentagon/arena.hpp"
#include "games/pentagon/field_checks.hpp"

namespace pentaglow::pentagon {
namespace {

// Far above any real match, and far enough below 2^31 for it to go on.
constexpr Ticks latest_time = seconds(50 * 24 * 60 * 60);
constexpr int largest_statistic = 1'000'000'000;
constexpr int most_casts = largest_statistic / ability_count; ///< So that they can be summed.
constexpr std::size_t most_walls = 256;
constexpr std::size_t most_bullets = 50'000;
constexpr std::size_t most_effects = 256;
/// No stored time lies further ahead.
constexpr Ticks longest_wait = tuning::healing_zone.duration;

/// The checks of what is in a match, once its frame of seats, teams, arena and clock is sound.
class ContentChecks {
public:
    explicit ContentChecks(const World& world) : world_(&world), half_(world.arena.size / 2) {}

    void operator()(const FieldChecks& at, const Box& box) const {
        at.within("centre", box.centre, half_ * 2);
        at.range("half[0]", box.half.x, 1, half_.x * 2);
        at.range("half[1]", box.half.y, 1, half_.y * 2);
        at.unit("axis", box.axis);
    }

    void operator()(const FieldChecks& at, const Team& team) const {
        const bool ctf = world_->mode == Mode::CaptureTheFlag;
        standing_room(at, "start", team.start);
        at.range("captures", team.captures, 0, ctf ? tuning::ctf.captures_to_win : 0);
        if (const std::optional<PlayerId> carrier = team.flag_carrier) {
            at.require(ctf && *carrier < world_->players.size() &&
                           world_->players[*carrier].alive() &&
                           world_->players[*carrier].team != &team - world_->teams.data(),
                       "flag_carrier", "must be a living enemy, in Capture the Flag");
        }
    }

    void operator()(const FieldChecks& at, const Player& player) const {
        at.require(player.id == &player - world_->players.data(), "id", "must be its seat number");
        team(at, player.team);
        standing_room(at, "position", player.position);
        at.within("velocity", player.velocity, half_);
        at.within("radar_position", player.radar_position, half_);
        at.range("health_hp", player.health_hp, player.alive() ? 1 : 0,
                 player.alive() ? tuning::body.health_hp : 0);
        at.require(player.input == in_range(player.input), "input", "has a number out of range");
        future(at, "next_shot_at", player.next_shot_at);
        at.range("died_at", player.died_at, -tuning::countdown, std::max(0, world_->now));
        past(at, "shield_cast_at", player.shield_cast_at);
        abilities(at, player);
        if (player.launcher) {
            at.within("launcher.position", player.launcher->position, half_);
            past(at, "launcher.placed_at", player.launcher->placed_at);
        }
        if (player.last_blow) {
            past(at, "last_blow.at", player.last_blow->at);
            at.unit("last_blow.from", player.last_blow->from);
        }
        statistics(at.inside("statistics"), player.statistics);
    }

    void operator()(const FieldChecks& at, const Bullet& bullet) const {
        const float reach = tuning_of(bullet.kind).reach;
        made(at, bullet.id, bullet.team);
        at.range("glued", bullet.glued, 0, tuning::bullet_glue.most_per_bullet);
        at.range("amplified", bullet.amplified, 0, tuning::bullet_amplifier.most_per_bullet);
        at.within("position", bullet.position, half_ + Vec2{reach, reach} * 2);
        at.unit("direction", bullet.direction);
        at.range("flown", bullet.flown, 0, reach * ticks_per_second);
    }

    void operator()(const FieldChecks& at, const Turret& turret) const {
        any_turret(at, turret);
        at.range("health_hp", turret.health_hp, 1, tuning::gun_turret.health_hp);
    }

    void operator()(const FieldChecks& at, const Ruin& ruin) const {
        any_turret(at.inside("turret"), ruin.turret);
        future(at, "rebuilt_at", ruin.rebuilt_at);
    }

    void operator()(const FieldChecks& at, const HealingZone& zone) const {
        effect(at, zone);
        at.within("position", zone.position, half_);
        at.range("left_hp", zone.left_hp, 1, tuning::healing_zone.total_hp);
    }

    void operator()(const FieldChecks& at, const Amplifier& amplifier) const {
        effect(at, amplifier);
        (*this)(at.inside("box"), amplifier.box);
    }

    void operator()(const FieldChecks& at, const Barrier& barrier) const {
        effect(at, barrier);
        (*this)(at.inside("box"), barrier.box);
    }

    void operator()(const FieldChecks& at, const Glue& glue) const { effect(at, glue); }

    void operator()(const FieldChecks& at, const HealUnit& unit) const {
        past(at, "born_at", unit.born_at);
        at.within("position", unit.position, half_);
    }

    void operator()(const FieldChecks& at, const DamageZone& zone) const {
        past(at, "born_at", zone.born_at);
        at.within("position", zone.position, half_);
        at.range("radius", zone.radius, 0, tuning::damage_zone.vanishing_radius);
    }

    void operator()(const FieldChecks& at, const Token& token) const {
        at.require(token.dropped_by < world_->players.size(), "dropped_by", "is no player");
        at.within("position", token.position, half_);
    }

private:
    void team(const FieldChecks& at, TeamId team) const {
        at.require(team < world_->teams.size(), "team", "is no team of this match");
    }

    void past(const FieldChecks& at, std::string_view field, std::optional<Ticks> time) const {
        if (time) {
            at.range(field, *time, 0, world_->now);
        }
    }

    void future(const FieldChecks& at, std::string_view field, Ticks time) const {
        at.range(field, time, 0, world_->now + longest_wait);
    }

    void standing_room(const FieldChecks& at, std::string_view field, Vec2 place) const {
        const auto overlaps = [&](const Box& wall) {
            return distance(wall, place) < tuning::body.radius - 1;
        };
        if (at.within(field, place, half_)) {
            at.require(std::ranges::none_of(world_->arena.walls, overlaps), field, "is in a wall");
        }
    }

    void made(const FieldChecks& at, ShotId id, TeamId by) const {
        at.require(id.owner < world_->players.size() || (id.owner == nobody && id.turret != 0),
                   "id.owner", "is no player");
        team(at, by);
    }

    template <class Effect>
    void effect(const FieldChecks& at, const Effect& cast) const {
        made(at, cast.id, cast.team);
        future(at, "ends_at", cast.ends_at);
    }

    void any_turret(const FieldChecks& at, const Turret& turret) const {
        made(at, turret.id, turret.team);
        at.within("position", turret.position, half_);
        at.unit("barrel", turret.barrel);
        future(at, "next_shot_at", turret.next_shot_at);
    }

    void abilities(const FieldChecks& at, const Player& player) const {
        const std::span<const OwnedAbility> owned = player.owned();
        at.require(!owned.empty(), "abilities[0].copies", "must be at least 1");
        at.each("abilities", player.abilities, ability_count,
                [&](const FieldChecks& slot_at, const OwnedAbility& slot) {
                    const bool used = &slot < owned.data() + owned.size();
                    const auto same =
                        std::ranges::count(owned, slot.ability, &OwnedAbility::ability);
                    slot_at.range("copies", slot.copies, 0, used ? max_players : 0);
                    slot_at.require(!used || same == 1, "ability", "is in two slots");
                    past(slot_at, "cast_at", slot.cast_at);
                });
    }

    static void statistics(const FieldChecks& at, const Statistics& counts) {
        for_each_field(counts, [&](std::string_view name, const auto& field) {
            if constexpr (std::is_integral_v<std::remove_cvref_t<decltype(field)>>) {
                at.range(name, field, 0, largest_statistic);
            } else {
                for (const int count : field) {
                    at.range(name, count, 0, most_casts);
                }
            }
        });
    }

    const World* world_;
    Vec2 half_;
};

void check_match(const FieldChecks& at, const World& world) {
    const bool ctf = world.mode == Mode::CaptureTheFlag;
    at.range("now", world.now, -tuning::countdown, latest_time);
    at.range("time_limit", world.time_limit.value_or(1), 1,
             seconds(tuning::longest_time_limit_seconds));
    at.require(world.outcome != Outcome::Lost, "outcome", "must be unfinished, won or draw");
    at.require(world.outcome == Outcome::Won ? world.winner && *world.winner < world.teams.size()
                                             : !world.winner,
               "winner", "must be a team if the match is won, and null if not");
    if (!at.count("players", world.players.size(), min_players, max_players)) {
        return;
    }
    at.count("teams", world.teams.size(), 2, ctf ? 2 : world.players.size());
    at.require(world.arena.size == arena_size(world.mode, world.players.size()), "arena.size",
               "is not that of this mode and number of players");
    if (at.count("arena.walls", world.arena.walls.size(), boundary_walls, most_walls)) {
        at.require(std::ranges::equal(std::span(world.arena.walls).first(boundary_walls),
                                      open_arena(world.arena.size).walls),
                   "arena.walls", "must start with the boundary");
    }
}

void check_contents(const FieldChecks& at, const World& world) {
    const ContentChecks check(world);

    at.each("teams", world.teams, max_players, check);
    at.each("players", world.players, max_players, check);
    at.each("bullets", world.bullets, most_bullets, check);
    at.each("turrets", world.turrets, most_effects, check);
    at.each("ruins", world.ruins, most_effects, check);
    at.each("healing_zones", world.healing_zones, most_effects, check);
    at.each("amplifiers", world.amplifiers, most_effects, check);
    at.each("barriers", world.barriers, most_effects, check);
    at.each("glues", world.glues, most_effects, check);
    at.each("heal_units", world.heal_units, most_effects, check);
    at.each("damage_zones", world.damage_zones, most_effects, check);
    at.each("tokens", world.tokens, max_players, check);
}

} // namespace

Faults check_world(const World& world) {
    Faults faults;
    const FieldChecks at("world", faults);
    // Each round measures against what the one before has found sound.
    check_match(at, world);
    if (faults.empty()) {
        at.each("arena.walls", world.arena.walls, most_walls, ContentChecks(world));
    }
    if (faults.empty()) {
        check_contents(at, world);
    }
    return faults;
}

} // namespace pentaglow::pentagon
