uniform vec4 tint;

in vec3 world;

out vec4 colour;

// Lit from the camera, by faces, so that the shape reads from any side.
void main() {
  vec3 normal = normalize(cross(dFdx(world), dFdy(world)));
  float light = 0.55 + 0.3 * abs(dot(normal, sightTo(world))) + 0.2 * max(dot(normal, sun), 0.0);
  colour = vec4(tint.rgb * light, tint.a);
}
