package org.dawnsmith.scene.internal.world.reading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.packages.ByteRange;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.scene.RowPoses;

/**
 * What a reader has said about the bytes that it read, so that an edit can be followed without
 * running it again.
 *
 * <p>A shortcut is taken only if every byte that differs lies in a pose field or in an unused
 * range, and no entry has changed its class or size. Anything else, a failure of the reader's own
 * code included, has the reader run again, so a missing statement costs time and never a wrong
 * scene.
 */
public final class ReaderShortcuts {
  private final List<Poses> poses = new ArrayList<>(0);
  private final List<Unused> unused = new ArrayList<>(0);

  /**
   * @param first the place of the first row's object in its batch
   */
  private record Poses(Tag tag, Rows rows, ByteRange field, int first, RowPoses reader) {}

  private record Unused(Tag tag, ByteRange range) {}

  void addPoses(Tag tag, Rows rows, ByteRange field, int first, RowPoses reader) {
    poses.add(new Poses(tag, rows, field, first, reader));
  }

  void addUnused(Tag tag, ByteRange range) {
    unused.add(new Unused(tag, range));
    unused.sort(Comparator.comparingInt(each -> each.range.offset()));
  }

  /** Takes those of another run of the same reader. */
  public void replaceWith(ReaderShortcuts other) {
    poses.clear();
    poses.addAll(other.poses);
    unused.clear();
    unused.addAll(other.unused);
  }

  /**
   * The new poses by their place in the batch, if nothing else that matters differs in those tags.
   */
  public Optional<Map<Integer, Pose>> follow(
      Catalog before, Catalog after, Collection<Tag> changed) {
    var moved = new HashMap<Integer, Pose>();
    try {
      for (Tag tag : changed) {
        if (!before.entry(tag).equals(after.entry(tag)) || !follow(before, after, tag, moved)) {
          return Optional.empty();
        }
      }
    } catch (RuntimeException | LinkageError leftToTheReader) {
      // It may be a plugin's code that failed. The reader is run under its name.
      return Optional.empty();
    }
    return Optional.of(moved);
  }

  private boolean follow(Catalog before, Catalog after, Tag tag, Map<Integer, Pose> moved) {
    List<ByteRange> left = usedDifferences(before.read(tag), after.read(tag));
    for (Poses array : poses) {
      if (array.tag.equals(tag)) {
        for (int row : array.rows.touchedBy(left).toArray()) {
          Optional<Pose> pose = array.reader.follow(before, after, row).filter(ReaderRun::isFinite);
          if (pose.isEmpty()) {
            return false;
          }
          moved.put(array.first + row, pose.get());
        }
        left.removeIf(range -> liesInFields(range, array));
      }
    }
    return left.isEmpty();
  }

  /** Unused bytes are not even compared: an edit may rewrite all of a box tree. */
  private List<ByteRange> usedDifferences(TagData old, TagData now) {
    var differences = new ArrayList<ByteRange>();
    int from = 0;
    for (Unused gap : unused) {
      if (gap.tag.equals(old.tag())) {
        differences.addAll(
            old.differences(now, new ByteRange(from, Math.max(0, gap.range.offset() - from))));
        from = Math.max(from, gap.range.end());
      }
    }
    differences.addAll(old.differences(now, new ByteRange(from, old.length() - from)));
    return differences;
  }

  private static boolean liesInFields(ByteRange range, Poses array) {
    Rows rows = array.rows;
    int start = range.offset() - rows.start();
    if (start < 0 || start + range.length() > rows.count() * rows.rowSize()) {
      return false;
    }
    int inRow = start % rows.rowSize();
    return array.field.length() == rows.rowSize()
        || inRow >= array.field.offset() && inRow + range.length() <= array.field.end();
  }
}
