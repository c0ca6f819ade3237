uniform sampler2D colours;
uniform sampler2D holes;
uniform float cutoff;
uniform sampler2DShadow shadowMap;

in vec3 world;
in vec3 facing;
in vec2 uv;
in vec3 paint;
flat in float handedness;

out vec4 colour;

const vec3 SUNLIGHT = vec3(1.00, 0.88, 0.70);
const vec3 SKYLIGHT = vec3(0.40, 0.48, 0.62);
const vec3 GROUNDLIGHT = vec3(0.30, 0.27, 0.23);

float sunVisibility(vec3 normal) {
  if (shadowTexel == 0.0) {
    return 1.0;
  }
  // The point is lifted off its surface, which would otherwise shade itself.
  vec3 at = (shadowView * vec4(world + (1.5 * normal + sun) * shadowTexel, 1.0)).xyz;
  float rim = smoothstep(0.85, 1.0, max(max(abs(at.x), abs(at.y)), abs(at.z)));
  at = at * 0.5 + 0.5;
  vec3 spread = vec3(0.5 / vec2(textureSize(shadowMap, 0)), 0.0);
  float lit = 0.5 * (texture(shadowMap, at + spread) + texture(shadowMap, at - spread));
  return max(lit, rim);
}

// The slope of a few crossing waves, which flatten where a pixel is too large to show them.
vec2 ripples(vec2 at) {
  float pixel = length(fwidth(at));
  at += 0.9 * sin(at.yx * vec2(0.37, 0.29));
  vec2 slope = vec2(0.5, 0.8) * sin(dot(at, vec2(0.9, 1.5)))
      + vec2(-0.6, 0.6) * sin(dot(at, vec2(-1.7, 1.9)))
      + vec2(0.1, 0.6) * sin(dot(at, vec2(0.7, 4.3)));
  return 0.05 * slope * (1.0 - smoothstep(0.05, 0.5, pixel));
}

void main() {
  vec4 surface = texture(colours, uv);
#ifdef HOLED
  if (texture(holes, uv).r < cutoff) {
    discard;
  }
#endif
#ifdef CUT_OUT
  if (surface.a < CLEAR) {
    discard;
  }
#endif
  vec3 normal = facing * inversesqrt(max(dot(facing, facing), 1e-20));
  normal *= gl_FrontFacing ? handedness : -handedness;
  float visibility = sunVisibility(normal);
#ifdef WATER
  normal = normalize(normal + vec3(ripples(world.xy), 0.0));
#endif
  vec3 light = mix(GROUNDLIGHT, SKYLIGHT, 0.5 + 0.5 * normal.z)
      + SUNLIGHT * max(dot(normal, sun), 0.0) * visibility;
  vec3 lit = surface.rgb * paint * light;
#ifdef WATER
  lit += SUNLIGHT * visibility * pow(max(dot(reflect(sightTo(world), normal), sun), 0.0), 200.0);
#endif
  // The haze starts behind what the camera looks at, so that stays clear from any distance.
  float behind = max(distance(world, eye) - targetDistance, 0.0) / (250.0 + 1.5 * targetDistance);
  float haze = (1.0 - orthographic) * (1.0 - exp(-behind * behind));
  lit = mix(lit, skyColour(sightTo(world)), haze);
#ifdef BLENDED
  colour = vec4(toScreen(lit), surface.a);
#else
  colour = vec4(toScreen(lit), 1.0);
#endif
}
