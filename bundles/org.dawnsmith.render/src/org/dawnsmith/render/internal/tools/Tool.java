package org.dawnsmith.render.internal.tools;

/** Which gizmo the selection has. */
public enum Tool {
  SELECT,
  MOVE,
  ROTATE,
  SCALE
}
