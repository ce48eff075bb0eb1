#include "client/scenes/survivors/wardrobe.hpp"

#include "client/render/motion.hpp"
#include "core/snapshot.hpp"

namespace pentaglow::client::survivors_scene {
namespace {

const NamedFigure* find_shape(std::string_view name) {
    for (const auto family : {enemy_figures(), weapon_figures(), passive_figures()}) {
        if (const auto found = std::ranges::find(family, name, &NamedFigure::name);
            found != family.end()) {
            return &*found;
        }
    }
    return nullptr;
}

template <class Entry>
std::vector<Costume> dress(const std::vector<Entry>& entries, std::span<const NamedFigure> spares,
                           Colour one, Colour other) {
    std::vector<Costume> costumes;
    for (const Entry& entry : entries) {
        const std::uint64_t key = hash_of(entry.id);
        const std::string asked = entry.look.text("shape");
        const NamedFigure* shape = find_shape(asked.empty() ? entry.id : asked);
        costumes.push_back(
            {.name = entry.name.empty() ? entry.id : entry.name,
             .description = entry.description,
             .shape = shape != nullptr ? shape : &spares[key % spares.size()],
             .colour = parse_colour(entry.look.text("colour") + entry.look.text("color"))
                           .value_or(blend(one, other, noise(key)))});
    }
    return costumes;
}

} // namespace

Wardrobe::Wardrobe(const survivors::Set& set)
    : weapons(dress(set.weapons, weapon_figures(), rgb(0xFF9A4D), rgb(0xFFF0B0))),
      passives(dress(set.passives, passive_figures(), palette::cyan, palette::heal)),
      // The last two are the bosses' own.
      enemies(dress(set.enemies, enemy_figures().first(6), horde_colour, palette::magenta)) {}

void draw_icon(const Canvas& canvas, const Costume& costume, Vec2 centre, float radius) {
    canvas.figure(costume.figure(), centre, radius, neon(costume.colour, 0.8f + radius * 0.07f));
}

} // namespace pentaglow::client::survivors_scene
