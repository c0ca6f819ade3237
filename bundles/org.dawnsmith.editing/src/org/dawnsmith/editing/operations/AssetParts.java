package org.dawnsmith.editing.operations;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.dawnsmith.collision.internal.writing.CollisionWriter;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * The entries of a model, material or texture before they have tags. {@link AssetGroups#save} gives
 * them theirs. Each has a role, such as {@code positions.bin}, by which the others ask for its tag.
 */
public final class AssetParts {
  private final AssetGroup.Kind kind;
  private final Map<String, Part> parts = new LinkedHashMap<>();

  /** Makes the bytes of a part that names others. It may be asked more than once. */
  @FunctionalInterface
  public interface Content {
    /**
     * The bytes, which nobody changes afterwards.
     *
     * @param tags gives the tag of the part in a role
     */
    byte[] bytes(Function<String, Tag> tags);
  }

  /**
   * @param like the entry whose class and type word it takes
   * @param isDerived whether it is stored as a delta of that entry
   * @param partner the role of the other half of a header and its data
   */
  record Part(Entry like, boolean isDerived, @Nullable String partner, Content content) {}

  /** No parts yet. The first to be added is the head, whose role is the kind's word. */
  public AssetParts(AssetGroup.Kind kind) {
    this.kind = kind;
  }

  /** Adds a structured tag, stored as a delta of an installed one. */
  public AssetParts derived(String role, Entry template, Content content) {
    return add(role, new Part(template, true, null, content));
  }

  /**
   * Adds a buffer's header as a delta of an installed one, and then its data as {@code ROLE.bin}.
   *
   * @param template the installed header
   */
  public AssetParts buffer(String role, Catalog game, Tag template, byte[] header, byte[] data) {
    return pair(role, role + ".bin", game, template, header, data);
  }

  /**
   * Adds a texture's header as a delta of an installed one, and then its pixels.
   *
   * @param prefix goes before the roles {@code texture} and {@code pixels}: nothing, or such as
   *     {@code material0.color.}
   */
  public AssetParts texture(
      String prefix, Catalog game, Tag template, byte[] header, byte[] pixels) {
    return pair(prefix + "texture", prefix + "pixels", game, template, header, pixels);
  }

  /** Adds the packfile of a model's collision shape. */
  public AssetParts collision(byte[] packfile) {
    var like =
        new Entry(
            Tag.NONE,
            CollisionWriter.PACKFILE_REFERENCE,
            CollisionWriter.PACKFILE_TYPE,
            0,
            Entry.Origin.ADDED);
    return add(AssetGroup.COLLISION, new Part(like, false, null, tags -> packfile));
  }

  AssetGroup.Kind kind() {
    return kind;
  }

  Map<String, Part> byRole() {
    return parts;
  }

  private AssetParts pair(
      String headerRole, String dataRole, Catalog game, Tag template, byte[] header, byte[] data) {
    Entry installed = game.entry(template);
    add(headerRole, new Part(installed, true, dataRole, tags -> header));
    return add(
        dataRole,
        new Part(game.entry(new Tag(installed.reference())), false, headerRole, tags -> data));
  }

  private AssetParts add(String role, Part part) {
    if (!kind.hasRole(role)
        || parts.isEmpty() != role.equals(kind.word())
        || parts.putIfAbsent(role, part) != null) {
      throw new IllegalArgumentException("This " + kind.word() + " cannot take a part " + role);
    }
    return this;
  }
}
