package org.dawnsmith.model;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;

/**
 * Assets that hold each other's tags, and so come, change and go together: a model, a material or a
 * texture. Sunrise Studio's manifest does not mark them, so they are known by their names, which
 * are the group's name, a dot and a role, as in {@code crate.positions.bin}.
 *
 * @param head the asset that others name, such as a model's static mesh
 * @param parts all its assets in stored order, the head included
 */
public record AssetGroup(Kind kind, String name, Asset head, List<Asset> parts) {
  /** The role of a model's collision shape. */
  public static final String COLLISION = "hkx";

  private static final String MAPS = "(color|surface|normal|mask)\\.(texture|pixels)";
  private static final String OF_MATERIAL =
      "material|shadow|((vertex|compute)\\.)?constants(\\.bin)?|" + MAPS;
  private static final String BUFFERS = "(\\d+\\.)?(positions|attributes|indices)(\\.bin)?";

  /** What a group is. A model holds materials, and a material textures, so it claims them first. */
  public enum Kind {
    MODEL("model", "model|mesh|hkx|" + BUFFERS + "|material\\d+\\.(" + OF_MATERIAL + ")"),
    MATERIAL("material", OF_MATERIAL),
    TEXTURE("texture", "texture|pixels");

    private final String word;
    private final Pattern roles;

    Kind(String word, String roles) {
      this.word = word;
      this.roles = Pattern.compile(roles);
    }

    /** What people call it, which is also the role of its head. */
    public String word() {
      return word;
    }

    /** Whether such a group can have a part in that role. */
    public boolean hasRole(String role) {
      return roles.matcher(role).matches();
    }
  }

  public AssetGroup {
    parts = List.copyOf(parts);
  }

  /** The tag of its head. */
  public Tag tag() {
    return head.tag().orElseThrow();
  }

  /** The tags of its parts, in their order. */
  public List<Tag> tags() {
    return parts.stream().map(part -> part.tag().orElseThrow()).toList();
  }

  /** What follows the group's name in that of a part. */
  public String roleOf(Asset part) {
    return part.name().substring(name.length() + 1);
  }

  /** The part in a role, if it has one. */
  public Optional<Asset> part(String role) {
    return parts.stream().filter(part -> roleOf(part).equals(role)).findFirst();
  }

  /** The tag of a model's collision shape, if it has one. */
  public Optional<Tag> shape() {
    return part(COLLISION).flatMap(Asset::tag);
  }

  /** Such as "2 entries, 1404 bytes". */
  public String extent() {
    return parts.size()
        + (parts.size() == 1 ? " entry, " : " entries, ")
        + Numbers.count(size(), "byte");
  }

  /** The bytes of all its parts as they are built. */
  public long size() {
    return parts.stream().mapToLong(part -> part.content().size()).sum();
  }

  /** Such as {@code model "crate"}. */
  public String label() {
    return kind.word + " " + Texts.quote(name);
  }

  /** Its parts under another name, with the tag names that repeat it. */
  public List<Asset> renamed(String newName) {
    return parts.stream().map(part -> renamed(part, newName)).toList();
  }

  private Asset renamed(Asset part, String newName) {
    Asset.NativeEntry entry = Objects.requireNonNull(part.entry());
    String tagName = entry.name();
    if (tagName != null && (tagName + ".").startsWith(name + ".")) {
      tagName = newName + tagName.substring(name.length());
    }
    return new Asset(
        part.id(),
        newName + "." + roleOf(part),
        part.path(),
        part.content(),
        new Asset.NativeEntry(
            entry.packageId(),
            entry.index(),
            entry.reference(),
            entry.typeInfo(),
            tagName,
            entry.aliases()),
        part.base());
  }
}
