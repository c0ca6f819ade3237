package org.dawnsmith.rules.internal.collision;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.collision.InstancePose;
import org.dawnsmith.core.geometry.Vec3;

/** Finds the items that share a world position, without looking at the others. */
final class PoseIndex<S extends PoseIndex.Source> {
  /** Cells are cubic metres, set off from whole numbers since objects are often placed on those. */
  private static final double SHIFT = 0.37;

  private static final double REACH = 2 * InstancePose.POSITION_TOLERANCE;

  private final List<S> sources;

  /** The number, over all sources, of each one's first item; then the number of items. */
  private final int[] starts;

  /** Hash chains in ascending order. Each link is an item's number plus 1, so that 0 ends them. */
  private final int[] heads;

  private final int[] links;
  private final int[] hashes;

  /** Numbered items with poses in the world. */
  interface Source {
    int count();

    /** The position of {@link #worldPose}, which is quicker to work out. */
    Vec3 worldPosition(int index);

    InstancePose worldPose(int index);
  }

  /** One item. */
  record Hit<S>(S source, int index, InstancePose world) {}

  PoseIndex(List<S> sources) {
    this.sources = sources.stream().filter(source -> source.count() > 0).toList();
    starts = new int[this.sources.size() + 1];
    for (int i = 0; i < this.sources.size(); i++) {
      starts[i + 1] = Math.addExact(starts[i], this.sources.get(i).count());
    }
    int item = starts[this.sources.size()];
    heads = new int[2 * Integer.highestOneBit(item | 1)];
    links = new int[item];
    hashes = new int[item];
    for (S source : this.sources.reversed()) {
      for (int index = source.count() - 1; index >= 0; index--) {
        add(--item, source.worldPosition(index));
      }
    }
  }

  /** The items that share a pose's position, by source and number. */
  List<Hit<S>> at(InstancePose pose) {
    Vec3 at = pose.position();
    var items = new TreeSet<Integer>();
    for (long x = cell(at.x() - REACH); x <= cell(at.x() + REACH); x++) {
      for (long y = cell(at.y() - REACH); y <= cell(at.y() + REACH); y++) {
        for (long z = cell(at.z() - REACH); z <= cell(at.z() + REACH); z++) {
          collect(hash(x, y, z), items);
        }
      }
    }
    var hits = new ArrayList<Hit<S>>();
    for (int item : items) {
      int found = Arrays.binarySearch(starts, item);
      int source = found < 0 ? ~found - 1 : found;
      int index = item - starts[source];
      InstancePose world = sources.get(source).worldPose(index);
      if (world.sharesPosition(pose)) {
        hits.add(new Hit<>(sources.get(source), index, world));
      }
    }
    return hits;
  }

  private void add(int item, Vec3 position) {
    int hash = hash(cell(position.x()), cell(position.y()), cell(position.z()));
    hashes[item] = hash;
    links[item] = heads[hash & heads.length - 1];
    heads[hash & heads.length - 1] = item + 1;
  }

  private void collect(int hash, Set<Integer> items) {
    for (int link = heads[hash & heads.length - 1]; link != 0; link = links[link - 1]) {
      if (hashes[link - 1] == hash) {
        items.add(link - 1);
      }
    }
  }

  private static int cell(double coordinate) {
    return (int) Math.floor(coordinate + SHIFT);
  }

  private static int hash(long x, long y, long z) {
    return Long.hashCode((x * 73856093 ^ y * 19349663 ^ z * 83492791) * 0x9E3779B97F4A7C15L);
  }
}
