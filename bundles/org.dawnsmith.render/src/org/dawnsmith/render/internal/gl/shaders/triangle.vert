layout(location = 0) in vec3 position;
layout(location = 1) in vec4 paint;

flat out vec4 ink;

void main() {
  ink = paint;
  gl_Position = view * vec4(position, 1.0);
}
