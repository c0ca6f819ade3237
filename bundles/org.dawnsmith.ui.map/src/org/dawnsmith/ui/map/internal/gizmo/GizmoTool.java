package org.dawnsmith.ui.map.internal.gizmo;

/** Which gizmo the selection has. */
public enum GizmoTool {
  SELECT,
  MOVE,
  ROTATE,
  SCALE
}
