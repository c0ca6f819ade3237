package org.dawnsmith.packages.world;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;

/** A bubble's hash table of the visibility ids that its occlusion tomes were baked with. */
public record IdMap(TagData data) {
  private static final int TOMES = 0x08;
  private static final int SALT = 0x18;
  private static final int BUCKETS = 0x20;
  private static final int VALUES = 0x30;
  private static final int BUCKET_CLASS = 0x8080733E;
  private static final int BUCKET_SIZE = 16;
  private static final int VALUE_CLASS = 0x80800007;

  private static final int CONTROL = 8;
  private static final int KEEP_PROBING = 1 << 31;
  private static final int HAS_SLOT = 1 << 30;
  private static final int OBJECT_LIMIT = 65535;

  /**
   * @throws Refusal if the tag is missing or of another class
   */
  public static IdMap read(Catalog catalog, Tag tag) {
    return new IdMap(catalog.read(tag, Classes.ID_MAP));
  }

  /** The number whose low bits choose the first bucket to probe for an id. */
  public static int hash(long id, int salt) {
    long x = (id << 18) + (~id ^ Integer.toUnsignedLong(salt) * 0x1_0000_0001L);
    long y = 21 * (x ^ x >>> 31);
    long z = 65 * (y ^ y >>> 11);
    return (int) (z ^ z >>> 22);
  }

  /** The fine tome, then the coarse one, leaving out any that is not named. */
  public List<Tag> tomes() {
    return Stream.of(data.tagAt(TOMES), data.tagAt(TOMES + 4))
        .filter(tome -> !tome.isNone())
        .distinct()
        .toList();
  }

  /** The id in every bucket, used or not. */
  public long[] bucketIds() {
    return IntStream.of(buckets().offsets()).mapToLong(data::i64).toArray();
  }

  /** The ids that the map has an object for, found without the hash. */
  public long[] ids() {
    return IntStream.of(buckets().offsets()).filter(this::hasObject).mapToLong(data::i64).toArray();
  }

  /**
   * Whether the game finds an object for this id.
   *
   * @throws Refusal if the lookup meets a malformed bucket or would not end
   */
  public boolean contains(long id) {
    Rows buckets = buckets();
    int start = hash(id, data.i32(SALT));
    for (int step = 0; step < buckets.count(); step++) {
      int bucket = buckets.offset(start + step & buckets.count() - 1);
      if (data.i64(bucket) == id) {
        return hasObject(bucket);
      }
      if ((data.i32(bucket + CONTROL) & KEEP_PROBING) == 0) {
        return false;
      }
    }
    throw data.malformed(BUCKETS, "a lookup in the id map never ends");
  }

  private Rows buckets() {
    Rows buckets = data.array(BUCKETS, BUCKET_CLASS, BUCKET_SIZE);
    if (Integer.bitCount(buckets.count()) != 1) {
      throw data.malformed(
          BUCKETS, "the id map's " + buckets.count() + " buckets are not a power of two");
    }
    return buckets;
  }

  private boolean hasObject(int bucket) {
    int control = data.i32(bucket + CONTROL);
    if ((control & HAS_SLOT) == 0) {
      return false;
    }
    int slot = control & HAS_SLOT - 1;
    Rows values = data.array(VALUES, VALUE_CLASS, 4);
    if (slot >= values.count()) {
      throw data.malformed(bucket, "the bucket names a slot that the id map does not have");
    }
    int value = data.i32(values.offset(slot));
    if (value >> 3 >= OBJECT_LIMIT) {
      throw data.malformed(values.offset(slot), "the id map's value is out of range");
    }
    return value >= 0;
  }
}
