// Every shape is a signed distance in pixels, which gives its smooth edge, outline and halo.
// The renderer defines SHAPE and PATTERN: as `kind.x` and `kind.y`, or as constants.
uniform sampler2D atlas;

in vec2 point;
flat in vec4 size;
flat in vec4 form;
flat in vec4 kind;
flat in vec4 fill;
flat in vec4 line;
out vec4 colour;

// As in draw_list.hpp.
const float box = 0.0, ellipse = 1.0, arc = 2.0, taper = 3.0, glow = 4.0, field = 5.0;
const float plain = 0.0, fade = 1.0, hatch = 2.0, stripes = 3.0;

float coverage(float signed_distance) {
    return clamp(0.5 - signed_distance, 0.0, 1.0);
}

// The distance to the nearest multiple of the period.
float to_bar(float position, float period) {
    return abs(fract(position / period + kind.w) - 0.5) * period;
}

vec4 patterned(vec2 unit) {
    float period = max(kind.z, 1.0);
    float down = unit.y * 0.5 + 0.5;
    if (PATTERN == fade) {
        return mix(fill, line, down);
    }
    if (PATTERN == hatch) {
        return fill * coverage(to_bar((point.x + point.y) * 0.7071, period) - period * 0.2);
    }
    if (PATTERN == stripes) {
        float gap = period * (down - 0.3) * 0.45;
        return mix(fill, line, down) * coverage(gap - to_bar(point.y, period));
    }
    vec3 cell = fract(vec3(floor(point / period), floor(kind.w)) * 0.1031);
    cell += dot(cell, cell.zyx + 31.32);
    float speck = fract((cell.x + cell.y) * cell.z);
    return fill * (0.45 + 0.55 * speck * speck * speck);
}

void main() {
    vec2 unit = point / max(size.xy, 0.001);
    vec4 inside = fill;
    float edge;
    float marks = 0.0;
    if (SHAPE == box) {
        vec2 q = abs(point) - size.xy + form.x;
        edge = length(max(q, 0.0)) + min(max(q.x, q.y), 0.0) - form.x;
    } else if (SHAPE == field) {
        vec2 distances = textureLod(atlas, mix(form.xy, form.zw, unit * 0.5 + 0.5), 0.0).rg * kind.z;
        edge = distances.x;
        marks = coverage(distances.y);
    } else if (SHAPE == glow) {
        float falloff = max(1.0 - dot(unit, unit), 0.0);
        inside *= falloff * falloff * falloff;
        edge = -1.0;
    } else if (SHAPE == arc) {
        vec2 p = vec2(abs(point.y), point.x);
        bool past_end = form.y * p.x > form.x * p.y;
        edge = (past_end ? length(p - form.xy * form.z) : abs(length(p) - form.z)) - form.w;
    } else if (SHAPE == taper) {
        float along = clamp(unit.x * 0.5 + 0.5, 0.0, 1.0);
        edge = max(abs(point.y) - mix(form.x, form.y, along), abs(point.x) - size.x);
        inside = mix(fill, line, along);
    } else {
        float reach = max(length(unit), 0.001);
        edge = reach * (reach - 1.0) / max(length(unit / size.xy), 0.001 / size.x);
    }
    if (PATTERN != plain) {
        inside = patterned(unit);
    }

    float covered = coverage(edge);
    float within_line = coverage(edge + size.z);
    float halo = size.w > 0.0 ? clamp(1.0 - edge / size.w, 0.0, 1.0) : 0.0;
    colour = inside * within_line + line * (covered - within_line + (1.0 - covered) * halo * halo * 0.6);
    colour = mix(colour, line, marks);
}
