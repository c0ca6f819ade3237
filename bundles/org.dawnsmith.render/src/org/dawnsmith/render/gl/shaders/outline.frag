uniform sampler2D colours;
uniform vec4 tint;

in vec2 uv;

out vec4 colour;

const float WIDTH = 2.0;
const float WASH = 0.1;

// Marks pixels that are outside the mask and near it, and washes those inside.
void main() {
  vec2 straight = WIDTH * pixelsPerPoint / pictureSize;
  vec2 slanted = 0.7 * straight;
  float near = texture(colours, uv + vec2(straight.x, 0.0)).r
      + texture(colours, uv - vec2(straight.x, 0.0)).r
      + texture(colours, uv + vec2(0.0, straight.y)).r
      + texture(colours, uv - vec2(0.0, straight.y)).r
      + texture(colours, uv + slanted).r
      + texture(colours, uv - slanted).r
      + texture(colours, uv + vec2(slanted.x, -slanted.y)).r
      + texture(colours, uv - vec2(slanted.x, -slanted.y)).r;
  colour = vec4(tint.rgb, mix(min(0.6 * near, 1.0), WASH, texture(colours, uv).r));
}
