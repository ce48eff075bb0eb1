#pragma once

// What a person at one seat would see: the view and the HUD. A bot decides from this alone, and is
// never handed the World, so it cannot know what a person could not.

#include "games/pentagon/events.hpp"
#include "games/pentagon/minimap.hpp"

namespace pentaglow::pentagon {

struct SeenPentagon {
    PlayerId id = 0;
    Vec2 position;
    Vec2 velocity;
    int health_hp = 0;
    Ticks shield_left = 0; ///< The bubble thins as it ends.
    bool has_flag = false;
};

struct SeenBullet {
    std::uint64_t key = 0;
    Vec2 position;
    Vec2 velocity;
    float radius = 0;
    int damage_hp = 0; ///< To the viewer.
    Ticks age = 0;
    bool passes_walls = false;
};

/// One of the viewer's ability dials.
struct Dial {
    Ability ability{};
    bool ready = false; ///< Nothing but the place of the cursor could have it refused.
};

struct SeenFlag {
    Vec2 position;
    std::optional<PlayerId> carrier;
};

struct Sight {
    // The HUD.
    Ticks now = 0;
    Mode mode{};
    Player self;
    std::vector<Dial> dials; ///< By slot.
    bool shield_ready = false;
    Ticks shield_left = 0;
    int rank_in_team = 0; ///< How many allies who have not left have a lower seat number.

    // The minimap.
    const Arena* arena = nullptr;
    std::optional<float> clear_side;
    std::vector<Blip> blips;
    SeenFlag own_flag; ///< In Capture the Flag.
    SeenFlag enemy_flag;

    // The view.
    std::vector<SeenPentagon> enemies;
    std::vector<SeenPentagon> allies; ///< Without the viewer.
    std::vector<SeenBullet> enemy_bullets;
    std::vector<Vec2> enemy_turrets;
    std::vector<Triangle> enemy_lasers; ///< Where both the launcher and its owner are in view.
    std::vector<Box> enemy_barriers;
    std::vector<Box> own_barriers; ///< The team's, like the next two.
    std::vector<Box> own_amplifiers;
    std::vector<Vec2> own_healing_zones;
    std::vector<Circle> damage_zones;
    std::vector<Vec2> heal_units;
    std::vector<Vec2> tokens;
};

/// Valid for as long as the world's arena is.
Sight sight_of(const World& world, const Player& viewer);

} // namespace pentaglow::pentagon
