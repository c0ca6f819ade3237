layout(std140) uniform View {
  mat4 view;
  mat4 shadowView;
  vec3 eye;
  float targetDistance;
  vec3 forward;
  float orthographic;
  vec3 sun;
  float shadowTexel; // In metres; 0 with no shadows.
  vec2 pictureSize;
  float pixelsPerPoint;
};

// Foliage has a hole where its alpha is below this.
const float CLEAR = 0.4;

// Colours are linear until toScreen.
const vec3 HORIZON = vec3(0.70, 0.79, 0.87);
const vec3 ZENITH = vec3(0.13, 0.33, 0.72);
const vec3 NADIR = vec3(0.12, 0.20, 0.30);

vec3 skyColour(vec3 direction) {
  float low = 1.0 - max(direction.z, 0.0);
  low *= low;
  return mix(mix(ZENITH, HORIZON, low * low), NADIR, smoothstep(0.05, 0.9, -direction.z));
}

vec3 toScreen(vec3 colour) {
  // Close to the sRGB curve, and much cheaper than pow in a software renderer.
  vec3 root = sqrt(clamp(colour, 0.0, 1.0));
  return root * (1.14 - 0.14 * root);
}

vec3 sightTo(vec3 point) {
  return orthographic > 0.0 ? forward : normalize(point - eye);
}
