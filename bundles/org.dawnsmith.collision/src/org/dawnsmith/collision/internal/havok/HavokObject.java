package org.dawnsmith.collision.internal.havok;

import java.util.Optional;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.TagData;

/** An object at a file offset. Fields are given relative to the object. */
public record HavokObject(Packfile packfile, int at, String className) {
  public TagData file() {
    return packfile.file();
  }

  /** Where the object starts in the data section. */
  public int dataOffset() {
    return at - packfile.dataStart();
  }

  public int i32(int field) {
    return file().i32(at + field);
  }

  public float f32(int field) {
    return file().f32(at + field);
  }

  public Vec3 vec3(int field) {
    return file().vec3(at + field);
  }

  public Box box(int field) {
    return file().box(at + field);
  }

  public Rows array(int field, int rowSize) {
    return packfile.array(at + field, rowSize);
  }

  public Optional<HavokObject> pointer(int field) {
    return packfile.pointer(at + field);
  }

  public Refusal malformed(String cause) {
    return file().malformed(at, cause);
  }
}
