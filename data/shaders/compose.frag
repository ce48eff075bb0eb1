// Adds the bloom to the lit layer and fits the sum to the screen.
uniform sampler2D scene;
uniform sampler2D bloom;
uniform float exposure; // that the scene was drawn at
in vec2 uv;
out vec4 colour;

const float bloom_strength = 1.35;
const float knee = 0.85;

void main() {
    vec3 light = texture(scene, uv).rgb / exposure + texture(bloom, uv).rgb * bloom_strength;
    // Scaling all channels by the brightest keeps the hue, so that a crowd never burns white.
    float peak = max(light.r, max(light.g, light.b));
    float over = max(peak - knee, 0.0);
    light *= (min(peak, knee) + (1.0 - knee) * over / (over + 1.0 - knee)) / max(peak, 0.0001);
    colour = vec4(light, 1.0);
}
