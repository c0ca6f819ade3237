uniform sampler2D colours;
uniform vec4 tint;

in vec2 uv;

out vec4 colour;

const float WIDTH = 2.0;
const float WASH = 0.1;

float around(vec2 reach) {
  vec2 turned = vec2(-reach.y, reach.x) / pictureSize;
  reach /= pictureSize;
  return texture(colours, uv + reach).r + texture(colours, uv - reach).r
      + texture(colours, uv + turned).r + texture(colours, uv - turned).r;
}

// Marks the pixels just outside the mask, and those between two of its objects; washes the rest.
void main() {
  float width = WIDTH * pixelsPerPoint;
  float near = around(vec2(width, 0.0)) + around(vec2(0.7 * width));
  vec3 here = texture(colours, uv).rgb;
  vec2 point = pixelsPerPoint / pictureSize;
  float seam = distance(here, texture(colours, uv + vec2(point.x, 0.0)).rgb)
      + distance(here, texture(colours, uv + vec2(0.0, point.y)).rgb);
  colour = vec4(tint.rgb, here.r > 0.5 ? (seam > 0.01 ? 1.0 : WASH) : min(0.6 * near, 1.0));
}
