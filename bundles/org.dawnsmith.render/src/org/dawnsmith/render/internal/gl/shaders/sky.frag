in vec3 sight;

out vec4 colour;

void main() {
  colour = vec4(toScreen(skyColour(normalize(sight))), 1.0);
}
