package org.dawnsmith.collision.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.Compound;
import org.dawnsmith.collision.internal.havok.CompoundFormat;
import org.dawnsmith.collision.internal.havok.HavokObject;
import org.dawnsmith.collision.internal.havok.Packfile;
import org.dawnsmith.collision.internal.havok.PackfileWriter;
import org.dawnsmith.collision.internal.shapes.CompressedMesh;
import org.dawnsmith.collision.internal.shapes.MeshCheck;
import org.dawnsmith.collision.internal.shapes.ShapeOperations;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** Tries the collision readers and writers on a packfile of the user's game. */
public final class PackfileCheck {
  private PackfileCheck() {}

  /**
   * Decodes a packfile, writes it back unchanged and compares.
   *
   * @return what does not agree, in words that hold offsets but no game data
   * @throws Refusal if it cannot be decoded
   */
  public static List<String> mismatches(TagData data) {
    Packfile packfile = Packfile.read(data);
    var found = new ArrayList<String>();
    compare("the container", data, PackfileWriter.write(packfile.contents()), found);
    TagEditor out = data.edit();
    for (HavokObject object : packfile.objects()) {
      switch (object.className()) {
        case CompressedMesh.CLASS -> found.addAll(MeshCheck.writeBack(object, out));
        case CompoundFormat.CLASS ->
            CompoundFormat.putTree(out, object, CompoundFormat.tree(object));
        default -> ShapeOperations.triangles(object);
      }
    }
    if (packfile.root().className().equals(CompoundFormat.CLASS)) {
      for (Compound.Instance instance : Compound.of(data).instances()) {
        int at = instance.offset();
        CompoundFormat.putPose(
            out,
            at,
            instance.pose(),
            (data.i32(at + CompoundFormat.FLAGS) & CompoundFormat.CONVEX) != 0);
      }
    }
    compare("a shape", data, out.toArray(), found);
    return found;
  }

  /**
   * Only decodes, which for a large mesh takes a fraction of the time and memory.
   *
   * @throws Refusal as {@link #mismatches} does
   */
  public static void requireReadable(TagData data) {
    List<HavokObject> objects = Packfile.read(data).objects();
    if (objects.size() == 1 && objects.getFirst().className().equals(CompressedMesh.CLASS)) {
      CompressedMesh.requireReadable(objects.getFirst());
    } else {
      mismatches(data);
    }
  }

  /**
   * @throws Refusal if the packfile holds a shape, or a piece of one, of a kind that is not known
   */
  public static void requireKnownShapes(TagData data) {
    for (HavokObject object : Packfile.read(data).objects()) {
      if (!object.className().equals(CompoundFormat.CLASS)
          && !CompressedMesh.hasOnlyPolygons(object)
          && ShapeOperations.triangles(object).skipped() > 0) {
        throw Refusal.about(
            data.tag(), "it holds collision of a kind that Dawnsmith does not know");
      }
    }
  }

  /**
   * The packfiles that {@link #mismatches} should see for an owner: its compound and what that
   * imports.
   */
  public static SortedSet<Tag> packfilesOf(CollisionOwner owner, Catalog catalog) {
    var tags = new TreeSet<Tag>();
    Compound.find(catalog, owner.compound())
        .ifPresent(
            compound -> {
              tags.add(compound.tag());
              compound.instances().stream()
                  .flatMap(instance -> instance.importName().stream())
                  .distinct()
                  .forEach(name -> owner.imported(name, catalog).ifPresent(tags::add));
            });
    return tags;
  }

  private static void compare(String what, TagData original, byte[] written, List<String> found) {
    int at = Arrays.mismatch(original.toArray(), written);
    if (at >= 0) {
      found.add(what + " is written back differently at 0x" + Numbers.shortHex(at));
    }
  }
}
