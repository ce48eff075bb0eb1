// Blurs a bloom level into the next larger one.
uniform sampler2D source;
uniform vec2 texel; // of the target
in vec2 uv;
out vec4 colour;

// The share of the wider glow in the mix.
const float spread = 0.62;

void main() {
    vec2 e = vec2(texel.x, -texel.y);
    vec3 sum = texture(source, uv + texel).rgb + texture(source, uv - texel).rgb +
               texture(source, uv + e).rgb + texture(source, uv - e).rgb;
    colour = vec4(sum * 0.25, 1.0) * spread;
}
