noperspective in vec2 place;
flat in float span;
flat in float radius;
flat in vec4 ink;

out vec4 colour;

void main() {
  float away = length(vec2(place.x - clamp(place.x, 0.0, span), place.y));
  colour = vec4(ink.rgb, ink.a * clamp(radius + 0.5 - away, 0.0, 1.0));
}
