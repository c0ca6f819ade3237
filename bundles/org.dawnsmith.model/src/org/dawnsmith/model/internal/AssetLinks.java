package org.dawnsmith.model.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;

/**
 * How a project's bytes name its assets. The game uses no id of an asset's package, so a whole word
 * of a structure that equals such a tag means it. Vertices and pixels can equal one by chance.
 */
public final class AssetLinks {
  private static final Set<Integer> STRUCTURED = Set.of(8, 16);
  private static final Set<Integer> HEADERS = Set.of(32, 33, 34);

  private static final Set<Integer> PLAIN_DATA = Set.of(26, 40, 48);

  private AssetLinks() {}

  /** Whether an entry with that type word is a structure or a header, and not plain data. */
  public static boolean canHoldTags(int typeInfo) {
    return STRUCTURED.contains(typeOf(typeInfo)) || HEADERS.contains(typeOf(typeInfo));
  }

  public static boolean canHoldTags(Asset asset) {
    return asset.entry() instanceof Asset.NativeEntry entry && canHoldTags(entry.typeInfo());
  }

  /** Whether it holds pixels, vertices or a collision shape, in which no word is a tag. */
  public static boolean isPlainData(Asset.NativeEntry entry) {
    return PLAIN_DATA.contains(typeOf(entry));
  }

  /** Whether a word of the bytes is one of the tags. */
  public static boolean namesAny(byte[] bytes, Set<Tag> tags) {
    IntBuffer words = wordsOf(bytes);
    return IntStream.range(0, words.limit()).anyMatch(at -> tags.contains(new Tag(words.get(at))));
  }

  /** A copy of the bytes that names the new tags. */
  public static byte[] following(byte[] bytes, Map<Tag, Tag> moves) {
    byte[] result = bytes.clone();
    IntBuffer words = wordsOf(result);
    for (int at = 0; at < words.limit(); at++) {
      if (moves.get(new Tag(words.get(at))) instanceof Tag next) {
        words.put(at, next.value());
      }
    }
    return result;
  }

  /** An asset at its new tag, and paired with its partner's. Its bytes stay. */
  public static Asset following(Asset asset, Map<Tag, Tag> moves) {
    if (!(asset.entry() instanceof Asset.NativeEntry entry)) {
      return asset;
    }
    Tag tag = moves.getOrDefault(entry.tag(), entry.tag());
    var partner = new Tag(entry.reference());
    return new Asset(
        asset.id(),
        asset.name(),
        asset.path(),
        asset.content(),
        new Asset.NativeEntry(
            tag.packageId(),
            tag.index(),
            moves.getOrDefault(partner, partner).value(),
            entry.typeInfo(),
            entry.name(),
            entry.aliases()),
        asset.base());
  }

  /** A placement of its model's new tag. */
  public static ObjectEdit following(ObjectEdit edit, Map<Tag, Tag> moves) {
    if (!(edit.model() instanceof Tag old && moves.get(old) instanceof Tag next)) {
      return edit;
    }
    // A placement that nobody has named is called after its mesh's tag.
    String label =
        edit.name() instanceof String name ? name.replace(old.toString(), next.toString()) : null;
    return new ObjectEdit(edit.kind(), edit.target(), label, edit.values(), next);
  }

  /** A binding in its resource's new tag. */
  public static ConfigBinding following(ConfigBinding binding, Map<Tag, Tag> moves) {
    return new ConfigBinding(
        binding.key(),
        binding.type(),
        moves.getOrDefault(binding.tag(), binding.tag()),
        binding.assetId(),
        binding.original(),
        binding.site());
  }

  static int typeOf(Asset.NativeEntry entry) {
    return typeOf(entry.typeInfo());
  }

  private static int typeOf(int typeInfo) {
    return new Entry(Tag.NONE, 0, typeInfo, 0, Entry.Origin.ADDED).type();
  }

  private static IntBuffer wordsOf(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
  }
}
