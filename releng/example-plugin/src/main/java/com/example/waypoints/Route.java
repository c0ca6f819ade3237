package com.example.waypoints;

import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A tag that holds a line of waypoints, in the space of the placement whose payload names it. */
record Route(TagData data, Rows waypoints) {
  static final String LAYOUT = "com.example.Waypoint";
  static final int PAYLOAD_CLASS = 0x8080F101;
  static final int CLASS = 0x8080F102;
  static final int WAYPOINT_CLASS = 0x8080F103;

  // In the tag.
  static final int WAYPOINTS = 0x08;
  static final int TOTAL_LENGTH = 0x18;

  // In a waypoint. Its leg leads to the next one, so that of the last is 0.
  static final int ROTATION = 0x00;
  static final int POSITION = 0x10;
  static final int LEG_LENGTH = 0x1C;
  static final int ENTITY = 0x20;
  static final int NAME_HASH = 0x24;
  static final int WAYPOINT_SIZE = 0x30;

  static Route read(Catalog tags, Tag tag) {
    TagData data = tags.read(tag, CLASS);
    return new Route(data, data.array(WAYPOINTS, WAYPOINT_CLASS, WAYPOINT_SIZE));
  }

  Pose pose(int row) {
    return new Pose(data.vec3(row + POSITION), data.quat(row + ROTATION), 1);
  }
}
