layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 textureAt;
layout(location = 3) in int instance;
layout(location = 4) in vec3 vertexColour;

// Three texels hold the twelve floats of each matrix.
uniform samplerBuffer matrices;

out vec3 world;
out vec3 facing;
out vec2 uv;
out vec3 paint;
flat out float handedness;
flat out vec3 origin;

#ifdef SKINNED
layout(location = 7) in vec4 bones;
layout(location = 8) in vec4 weights;

uniform samplerBuffer palette;
// 2 for dual quaternions, 3 or 4 for the rows of matrices; 0 without a palette.
uniform int vectorsPerBone;

vec4 vectorOf(int influence, int index) {
  return texelFetch(palette, int(bones[influence]) * vectorsPerBone + index);
}

mat4x3 blendMatrices(vec4 shares) {
  mat3x4 rows = mat3x4(0.0);
  for (int i = 0; i < 4; i++) {
    rows += shares[i] * mat3x4(vectorOf(i, 0), vectorOf(i, 1), vectorOf(i, 2));
  }
  return transpose(rows);
}

vec3 turn(vec4 q, vec3 v) {
  return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

mat4x3 blendDualQuaternions(vec4 shares) {
  vec4 real = vec4(0.0);
  vec4 dual = vec4(0.0);
  for (int i = 0; i < 4; i++) {
    // A quaternion and its negative are one rotation, and must not cancel out.
    float share = dot(real, vectorOf(i, 0)) < 0.0 ? -shares[i] : shares[i];
    real += share * vectorOf(i, 0);
    dual += share * vectorOf(i, 1);
  }
  float size = length(real);
  real /= size;
  dual /= size;
  vec3 shift = 2.0 * (real.w * dual.xyz - dual.w * real.xyz + cross(real.xyz, dual.xyz));
  return mat4x3(turn(real, vec3(1, 0, 0)), turn(real, vec3(0, 1, 0)), turn(real, vec3(0, 0, 1)), shift);
}

mat4x3 place(mat4x3 pose) {
  float total = dot(weights, vec4(1.0));
  if (vectorsPerBone == 0 || total == 0.0) {
    return pose;
  }
  return vectorsPerBone == 2 ? blendDualQuaternions(weights / total) : blendMatrices(weights / total);
}
#else
mat4x3 place(mat4x3 pose) {
  return pose;
}
#endif

void main() {
  mat4x3 pose = mat4x3(
    texelFetch(matrices, 3 * instance),
    texelFetch(matrices, 3 * instance + 1),
    texelFetch(matrices, 3 * instance + 2));
  mat4x3 placed = place(pose);
  mat3 axes = mat3(placed);
#ifdef UNSCALED
  float scale = length(axes[0]);
  axes = scale > 0.0 ? axes / scale : mat3(1.0);
#endif
  world = axes * position + placed[3];
  facing = axes * normal;
  uv = textureAt;
  paint = vertexColour;
  origin = pose[3];
  handedness = dot(cross(axes[0], axes[1]), axes[2]) < 0.0 ? -1.0 : 1.0;
  gl_Position = view * vec4(world, 1.0);
}
