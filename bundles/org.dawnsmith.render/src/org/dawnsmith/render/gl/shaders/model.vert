layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 textureAt;
layout(location = 3) in mat4x3 pose;

out vec3 world;
out vec3 facing;
out vec2 uv;
flat out float handedness;
flat out vec3 origin;

void main() {
  mat3 axes = mat3(pose);
#ifdef UNSCALED
  float scale = length(axes[0]);
  axes = scale > 0.0 ? axes / scale : mat3(1.0);
#endif
  world = axes * position + pose[3];
  facing = axes * normal;
  uv = textureAt;
  origin = pose[3];
  handedness = dot(cross(axes[0], axes[1]), axes[2]) < 0.0 ? -1.0 : 1.0;
  gl_Position = view * vec4(world, 1.0);
}
