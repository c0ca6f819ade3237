package org.dawnsmith.scene.internal.world.contents;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.TriggerRow;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.reading.ReaderBatch;
import org.dawnsmith.scene.internal.world.reading.ReaderRun;
import org.dawnsmith.scene.internal.world.reading.ReaderShortcuts;
import org.dawnsmith.scene.internal.world.table.ObjectTable;

/**
 * What a new catalog does to a scene's objects. It is worked out whole before any of it is applied,
 * since the scene may need a reload instead.
 */
public final class SceneUpdate {
  private final ObjectTable objects;
  private final Catalog before;
  private final Catalog after;
  private final Map<Integer, Pose> poses = new HashMap<>();
  private final List<Reread> rereads = new ArrayList<>();

  /** A batch as the new catalog gives it. */
  private record Reread(ReaderBatch batch, ObjectTable objects, ReaderShortcuts shortcuts) {}

  /**
   * What was applied.
   *
   * @param objects those whose values changed
   * @param hasNewShapes whether any of them draws another shape now
   * @param cameOrWent whether any is new, or gone
   */
  public record Applied(int[] objects, boolean hasNewShapes, boolean cameOrWent) {
    Applied and(IntStream others) {
      return new Applied(
          IntStream.concat(IntStream.of(objects), others).toArray(), hasNewShapes, cameOrWent);
    }
  }

  public SceneUpdate(ObjectTable objects, Catalog before, Catalog after) {
    this.objects = objects;
    this.before = before;
    this.after = after;
  }

  /**
   * Takes in a batch, with those of its tags that have changed.
   *
   * @return whether it still has the same objects
   */
  boolean include(ReaderBatch batch, Collection<Tag> changed) {
    Optional<Map<Integer, Pose>> moved =
        batch.problems().isEmpty()
            ? batch.shortcuts().follow(before, after, changed)
            : Optional.empty();
    if (moved.isPresent()) {
      moved.get().forEach((place, pose) -> poses.put(batch.first() + place, pose));
      return true;
    }
    ObjectTable scratch = objects.scratch(batch.count());
    ReaderRun again = ReaderRun.run(batch.reader(), batch.source(), after, scratch);
    rereads.add(new Reread(batch, scratch, again.shortcuts()));
    return isSame(batch, again, scratch) && (batch.owner() != Scene.NONE || keepsPayloads(batch));
  }

  public Applied apply() {
    IntStream.Builder edited = IntStream.builder();
    poses.forEach(
        (object, pose) -> {
          if (objects.move(object, pose)) {
            edited.add(object);
          }
        });
    boolean hasNewShapes = false;
    for (Reread reread : rereads) {
      reread.batch.shortcuts().replaceWith(reread.shortcuts);
      for (int i = 0; i < reread.batch.count(); i++) {
        int object = reread.batch.first() + i;
        hasNewShapes |= objects.shape(object) != reread.objects.shape(i);
        if (objects.copy(object, reread.objects, i)) {
          edited.add(object);
        }
      }
    }
    return new Applied(edited.build().toArray(), hasNewShapes, false);
  }

  private boolean isSame(ReaderBatch batch, ReaderRun again, ObjectTable scratch) {
    return scratch.size() == batch.count()
        && again.used().equals(batch.used())
        && again.problems().equals(batch.problems())
        && IntStream.range(0, batch.count())
            .allMatch(i -> objects.isSameObject(batch.first() + i, scratch, i));
  }

  /**
   * Payloads lie in their row's tag, and were read from its old bytes. They still hold if only the
   * fields that edits write have changed.
   */
  private boolean keepsPayloads(ReaderBatch rows) {
    TagData old = before.read(rows.source());
    TagData now = after.read(rows.source());
    if (now.length() != old.length()) {
      return false;
    }
    var fields = new ArrayList<ByteRange>();
    for (int object = rows.first(); object < rows.first() + rows.count(); object++) {
      int row = objects.row(object).orElseThrow().offset();
      fields.add(
          objects.kind(object) == ObjectKind.TRIGGER
              ? new ByteRange(row, TriggerRow.SIZE)
              : new ByteRange(row + PlacementRow.POSE, TagData.POSE_SIZE));
    }
    return old.equals(now.edit().copy(old, fields).toData(old.tag()));
  }

  /** Those of the tags whose bytes differ, or that only one catalog has. */
  public static Set<Tag> differing(Collection<Tag> tags, Catalog before, Catalog after) {
    var differing = new HashSet<Tag>();
    for (Tag tag : tags) {
      if (!bytesOf(before, tag).equals(bytesOf(after, tag))) {
        differing.add(tag);
      }
    }
    return differing;
  }

  private static Optional<TagData> bytesOf(Catalog catalog, Tag tag) {
    return catalog.find(tag).map(entry -> catalog.read(tag));
  }
}
