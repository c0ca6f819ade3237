package org.dawnsmith.render.tools;

/** Which gizmo the selection has. */
public enum Tool {
  SELECT,
  MOVE,
  ROTATE,
  SCALE
}
