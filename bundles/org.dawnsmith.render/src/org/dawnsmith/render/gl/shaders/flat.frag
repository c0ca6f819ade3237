uniform sampler2D colours;
uniform vec4 tint;

in vec2 uv;

out vec4 colour;

void main() {
#ifdef CUT_OUT
  if (texture(colours, uv).a < 0.4) {
    discard;
  }
#endif
  colour = tint;
}
