// A pulse that hits everything round the hero.

#include "games/survivors/weapons/hits.hpp"
#include "games/survivors/weapons/weapons.hpp"

namespace pentaglow::survivors {

void fire_aura(Engine& engine, const Volley& volley) {
    Blow blow = volley.blow;
    hit_all_in(engine, blow, Circle{engine.world.hero.position, volley.area});
}

} // namespace pentaglow::survivors
