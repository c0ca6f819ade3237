layout(location = 0) in vec3 from;
layout(location = 1) in vec3 to;
layout(location = 2) in float width;
layout(location = 3) in vec4 paint;

// In pixels, from the line's start: along it and across it.
noperspective out vec2 place;
flat out float span;
flat out float radius;
flat out vec4 ink;

// A little nearer, so that a line on a surface shows.
vec4 project(vec3 point) {
  vec3 lift = orthographic > 0.0 ? -forward * targetDistance : eye - point;
  return view * vec4(point + 0.003 * lift, 1.0);
}

void main() {
  vec4 start = project(from);
  vec4 end = project(to);
  // Cut at the near plane, behind which a point has no place in the picture.
  float startAhead = start.z + start.w;
  float endAhead = end.z + end.w;
  if (startAhead < 0.0 && endAhead < 0.0) {
    gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
    return;
  } else if (startAhead < 0.0) {
    start = mix(start, end, startAhead / (startAhead - endAhead));
  } else if (endAhead < 0.0) {
    end = mix(end, start, endAhead / (endAhead - startAhead));
  }

  vec2 way = (end.xy / end.w - start.xy / start.w) * pictureSize / 2.0;
  span = length(way);
  radius = width * pixelsPerPoint / 2.0;
  ink = paint;
  vec2 along = span > 0.001 ? way / span : vec2(1.0, 0.0);
  bool atEnd = gl_VertexID >= 2;
  vec2 margin = (radius + 1.0) * vec2(atEnd ? 1.0 : -1.0, gl_VertexID % 2 == 0 ? 1.0 : -1.0);
  place = margin + vec2(atEnd ? span : 0.0, 0.0);
  vec4 corner = atEnd ? end : start;
  vec2 shift = (margin.x * along + margin.y * vec2(-along.y, along.x)) * 2.0 / pictureSize;
  gl_Position = vec4(corner.xyz / corner.w + vec3(shift, 0.0), 1.0);
}
