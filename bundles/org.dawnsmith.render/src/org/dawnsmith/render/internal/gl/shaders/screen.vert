out vec2 uv;
out vec3 sight;

// One triangle that covers the picture, behind everything.
void main() {
  vec2 corner = vec2(gl_VertexID == 1 ? 3.0 : -1.0, gl_VertexID == 2 ? 3.0 : -1.0);
  // The matrix's first two rows are the camera's right and up, times the lens's magnification.
  vec3 right = transpose(view)[0].xyz;
  vec3 up = transpose(view)[1].xyz;
  vec3 aside = corner.x * right / dot(right, right) + corner.y * up / dot(up, up);
  sight = forward + (orthographic > 0.0 ? aside / targetDistance : aside);
  uv = corner * 0.5 + 0.5;
  gl_Position = vec4(corner, 1.0, 1.0);
}
