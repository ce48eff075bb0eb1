#include "client/scenes/pentagon/feedback.hpp"

#include "client/render/motion.hpp"
#include "client/scenes/pentagon/looks.hpp"

namespace pentaglow::client::pentagon_scene {
namespace {

using pentagon::Ability;
using pentagon::BulletKind;

constexpr float beam_seconds = 0.45f;
constexpr float afterimage_seconds = 0.6f;
constexpr Vec2 number_rise{0, 45};
constexpr Vec2 above_body{0, 34};

Colour colour_of(const Sight& sight, pentagon::PlayerId player) {
    return team_colour(sight.world.players[player].team);
}

} // namespace

void Feedback::react(const Sight& sight, const pentagon::Event& event) {
    const Rect near = Rect::around(sight.camera, pentagon::tuning::view_size).inset(-200);
    std::visit(
        [&](const auto& happened) {
            if constexpr (requires { happened.position; }) {
                if (!near.contains(happened.position)) {
                    return;
                }
            }
            this->show(sight, happened);
        },
        event);
}

void Feedback::advance(float seconds) {
    effects_.advance(seconds);
    floor_.advance(seconds);
    std::erase_if(beams_, [&](Beam& beam) { return (beam.age += seconds) >= beam_seconds; });
    std::erase_if(afterimages_,
                  [&](Afterimage& image) { return (image.age += seconds) >= afterimage_seconds; });
}

void Feedback::draw(const Canvas& canvas) const {
    for (const auto& [from, to, colour, age] : afterimages_) {
        const float left = 1 - age / afterimage_seconds;
        canvas.taper(from, 2, faded(colour, 0), to, 30 * left, faded(colour, 0.5f * left));
        for (int i = 0; i < 5; ++i) {
            canvas.figure(figures().pentagon,
                          {mix(from, to, i / 5.f), {20, 20}, angle_of(to - from)},
                          as_light(outline(faded(colour, left * (i == 0 ? 0.9f : 0.1f * i)), 2)));
        }
    }
    for (const auto& [triangle, colour, age] : beams_) {
        const float left = 1 - age / beam_seconds;
        const Vec2 base = mix(triangle[1], triangle[2], 0.5f);
        const float width = distance(triangle[1], triangle[2]);
        canvas.taper(triangle[0], 0, faded(colour, left), base, width, faded(colour, 0.7f * left));
        canvas.taper(triangle[0], 3, faded(palette::white, left), base, width * 0.6f * left * left,
                     faded(palette::white, left));
    }
    effects_.draw_particles(canvas);
}

void Feedback::blast(Vec2 at, Colour colour, float size) {
    effects_.flash(at, size * 0.8f, colour, 0.35f);
    effects_.ring(at, size, colour, 0.5f);
    effects_.sparks({.position = at,
                     .colour = colour,
                     .count = static_cast<int>(size / 3),
                     .speed = size * 4.5f,
                     .life = 0.4f + size / 300});
    floor_.disturb(at, size / 5, size * 3, colour);
}

void Feedback::show(const Sight& sight, const pentagon::BulletFired& fired) {
    const bool heavy = fired.kind == BulletKind::Big || fired.kind == BulletKind::Smash;
    effects_.flash(fired.position, heavy ? 70 : 20, faded(team_colour(fired.team), 0.8f),
                   heavy ? 0.2f : 0.08f);
    if (heavy) {
        floor_.disturb(fired.position, 12, 200, team_colour(fired.team));
        effects_.shake(fired.id.owner == sight.viewer.id ? 0.35f : 0);
    }
}

void Feedback::show(const Sight&, const pentagon::BulletAmplified& amplified) {
    effects_.ring(amplified.position, 26, team_colour(amplified.team), 0.25f);
}

void Feedback::show(const Sight&, const pentagon::BulletEnded& ended) {
    const Colour colour = team_colour(ended.team);
    if (ended.impact == pentagon::Impact::Nothing) {
        effects_.ring(ended.position, 10, faded(colour, 0.6f), 0.25f);
    } else if (ended.kind == BulletKind::Big || ended.kind == BulletKind::Smash) {
        blast(ended.position, colour, 70);
    } else if (ended.impact != pentagon::Impact::Pentagon) {
        effects_.sparks({.position = ended.position,
                         .colour = colour,
                         .count = 4,
                         .speed = 260,
                         .toward = -ended.direction,
                         .spread = {0.2f},
                         .life = 0.3f,
                         .size = 1.6f});
        effects_.flash(ended.position, 18, colour, 0.12f);
    }
}

void Feedback::show(const Sight& sight, const pentagon::ShieldRaised& raised) {
    effects_.ring(raised.position, 80, palette::white);
    floor_.disturb(raised.position, 14, 240, colour_of(sight, raised.player));
}

void Feedback::show(const Sight& sight, const pentagon::AbilityCast& cast) {
    const Colour colour = colour_of(sight, cast.id.owner);
    switch (cast.ability) {
    case Ability::Teleportation:
        afterimages_.push_back({cast.from, cast.cursor, colour});
        blast(cast.cursor, colour, 60);
        break;
    case Ability::BulletGlue:
        effects_.ring(cast.from, 700, faded(glue_colour, 0.7f), 0.9f);
        floor_.disturb(cast.from, 16, 700, glue_colour);
        break;
    case Ability::GunTurret: effects_.ring(cast.from, 60, colour); break;
    case Ability::HealingZone:
    case Ability::BulletAmplifier:
    case Ability::Barrier:
        effects_.ring(cast.cursor, 80, colour);
        floor_.disturb(cast.cursor, 10, 190, colour);
        break;
    default: break;
    }
}

void Feedback::show(const Sight& sight, const pentagon::LaserFired& fired) {
    beams_.push_back({fired.triangle, team_colour(fired.team)});
    blast(mix(fired.triangle[1], fired.triangle[2], 0.5f), team_colour(fired.team), 80);
    effects_.shake(fired.id.owner == sight.viewer.id ? 0.5f : 0);
}

void Feedback::show(const Sight& sight, const pentagon::Damaged& damaged) {
    const bool mine = damaged.victim == sight.viewer.id;
    effects_.sparks({.position = damaged.position,
                     .colour = damaged.shielded ? palette::white : colour_of(sight, damaged.victim),
                     .count = 5 + damaged.lost_hp / 2,
                     .speed = 420,
                     .toward = damaged.shielded ? -damaged.direction : damaged.direction});
    if (damaged.lost_hp == 0) {
        return;
    }
    floor_.disturb(damaged.position, 7, 130, colour_of(sight, damaged.victim));
    if (mine || damaged.attacker == sight.viewer.id) {
        effects_.number(damaged.victim, static_cast<float>(damaged.lost_hp),
                        damaged.position + above_body + Vec2{30, 0}, number_rise,
                        mine ? palette::danger : palette::text, 21);
    }
    effects_.shake(mine ? 0.25f + damaged.lost_hp / 50.f : 0);
}

void Feedback::show(const Sight& sight, const pentagon::Killed& killed) {
    const Colour colour = colour_of(sight, killed.victim);
    const Pose pose{killed.position, {20, 20}, sight.aim(sight.world.players[killed.victim])};
    effects_.shatter(figures().pentagon, pose, blend(colour, palette::white, 0.4f), 190);
    effects_.flash(killed.position, 70, palette::white, 0.15f);
    blast(killed.position, colour, 190);
    effects_.shake(killed.victim == sight.viewer.id ? 1 : 0.55f);
}

void Feedback::show(const Sight& sight, const pentagon::Respawned& respawned) {
    blast(respawned.position, colour_of(sight, respawned.player), 70);
}

void Feedback::show(const Sight& sight, const pentagon::Healed& healed) {
    for (int i = 0; i < (healed.by_unit ? 6 : 2); ++i) {
        const Vec2 offset = direction({effects_.rng().unit()}) * 22;
        effects_.add({.kind = Particle::Kind::Plus,
                      .position = healed.position + offset,
                      .velocity = {0, 70},
                      .colour = palette::heal,
                      .size = 4,
                      .life = 0.7f,
                      .drag = 1});
    }
    if (healed.player == sight.viewer.id && healed.gained_hp > 0) {
        effects_.label("+" + std::to_string(healed.gained_hp),
                       healed.position + above_body - Vec2{30, 0}, number_rise, palette::heal, 21);
    }
}

void Feedback::show(const Sight&, const pentagon::TokenCollected& collected) {
    blast(collected.position, palette::reward, 70);
}

void Feedback::show(const Sight&, const pentagon::TurretDamaged& damaged) {
    const Colour colour = team_colour(damaged.team);
    effects_.flash(damaged.position, 30, palette::white, 0.1f);
    if (damaged.destroyed) {
        effects_.shatter(figures().turret, {damaged.position, {15, 15}}, colour, 160);
        blast(damaged.position, colour, 100);
    }
}

void Feedback::show(const Sight&, const pentagon::TurretRebuilt& rebuilt) {
    effects_.ring(rebuilt.position, 60, team_colour(rebuilt.team));
}

void Feedback::show(const Sight&, const pentagon::FlagTaken& taken) {
    blast(taken.position, team_colour(taken.flag), 110);
}

void Feedback::show(const Sight& sight, const pentagon::FlagCaptured& captured) {
    blast(captured.position, colour_of(sight, captured.player), 330);
    blast(captured.position, palette::reward, 180);
    effects_.shake(0.8f);
}

} // namespace pentaglow::client::pentagon_scene
