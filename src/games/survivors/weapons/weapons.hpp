#pragma once

// Cooldowns and stats are handled once, in weapons.cpp. A kind of weapon is a file that fires one
// volley.

#include "games/survivors/engine.hpp"

namespace pentaglow::survivors {

/// A weapon's level row with the hero's stats applied.
struct Volley {
    Blow blow;
    int slot = 0;
    float area = 0;
    int amount = 1;
    double speed = 0; // a second
    Ticks duration = 1;
    int pierce = 1;
    Ticks cooldown = 1;
};

Volley volley_of(const Engine& engine, int slot);

/// Lashes that were on their way land, then each weapon that is ready fires, in slot order.
void fire_weapons(Engine& engine);

void fire_whip(Engine& engine, const Volley& volley);
void fire_facing(Engine& engine, const Volley& volley);
void fire_aura(Engine& engine, const Volley& volley);
void fire_orbit(Engine& engine, const Volley& volley);
void fire_arc(Engine& engine, const Volley& volley);

/// These two need an enemy on screen.
void fire_seek(Engine& engine, const Volley& volley);
void fire_strike(Engine& engine, const Volley& volley);

// What lasts beyond the tick of its volley.
void continue_lashes(Engine& engine);
void fade_bolts(World& world);
/// A shot that leaves the hero's centre at this many px a second. The caller may adjust it.
Shot& launch_shot(Engine& engine, const Volley& volley, Vec2 velocity);
void move_shots(Engine& engine);
void turn_orbits(Engine& engine);
/// Where an orb is, from the hero, at an age that need not be whole.
Vec2 orb_offset(const Orbit& orbit, int orb, double age);

} // namespace pentaglow::survivors
