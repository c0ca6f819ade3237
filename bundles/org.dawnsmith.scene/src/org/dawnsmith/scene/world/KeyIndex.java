package org.dawnsmith.scene.world;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;

/** Finds the objects with a key: a hash table whose chains are a column of object numbers. */
final class KeyIndex {
  private final ObjectTable objects;
  private final int[] heads;
  private final int[] next;

  /** Of the first so many objects. */
  KeyIndex(ObjectTable objects, int count) {
    this.objects = objects;
    heads = new int[count | 1];
    next = new int[count];
    Arrays.fill(heads, Scene.NONE);
    for (int object = count - 1; object >= 0; object--) {
      if (objects.isEditable(object)) {
        int bucket = bucket(objects.row(object).orElseThrow());
        next[object] = heads[bucket];
        heads[bucket] = object;
      }
    }
  }

  int[] find(RowKey key) {
    return IntStream.iterate(
            heads[bucket(key)], object -> object != Scene.NONE, object -> next[object])
        .filter(object -> objects.row(object).orElseThrow().equals(key))
        .toArray();
  }

  private int bucket(RowKey key) {
    long mixed =
        ((long) key.source().value() << 32 | key.offset() + key.addition() * 31)
            * 0x9E3779B97F4A7C15L;
    return (int) (mixed >>> 33) % heads.length;
  }
}
