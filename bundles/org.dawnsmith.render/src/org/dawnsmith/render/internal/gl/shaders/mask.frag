uniform sampler2D colours;
uniform sampler2D holes;
uniform float cutoff;

in vec2 uv;
flat in vec3 origin;

out vec4 colour;

// Red says that an object is there. Green and blue tell it from its neighbours.
void main() {
#ifdef HOLED
  if (texture(holes, uv).r < cutoff) {
    discard;
  }
#endif
#ifdef CUT_OUT
  if (texture(colours, uv).a < CLEAR) {
    discard;
  }
#endif
  vec2 hash = vec2(dot(origin, vec3(3.17, 7.31, 5.73)), dot(origin, vec3(0.61, 0.23, 0.37)));
  colour = vec4(1.0, fract(hash), 1.0);
}
