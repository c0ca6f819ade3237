package org.dawnsmith.team.internal.merge;

import java.util.Optional;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Change;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.Supplement.Section;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.packages.Tag;
import org.eclipse.jdt.annotation.Nullable;

/**
 * A place in a manifest that two people can change independently of every other.
 *
 * @param id unique within its kind
 */
public record Item(Kind kind, String id) {
  static final Item PROJECT_NAME = new Item(Kind.PROJECT, "name");
  static final Item MOD_ID = new Item(Kind.MOD, "id");

  /** What an item is, in the order that lists show them. Each says the type of its value. */
  public enum Kind {
    /** A string. */
    PROJECT,
    /** A single field of the mod details, as a string. */
    MOD,
    /** The name again. */
    AUTHOR,
    /** A {@link ModDetails.Dependency}. */
    DEPENDENCY,
    /** The other mod's id again. */
    INCOMPATIBLE,
    /** A {@link ModDetails.Setting}. */
    SETTING,
    /** An {@link ObjectEdit}. */
    EDIT,
    /** An object's name. */
    NAME,
    /** A group's name. */
    GROUP,
    /** A {@link Member}, by the KEY of the object or part, which can be in only one group. */
    MEMBER,
    /** A {@link Change}. */
    CHANGE,
    /** An {@link Asset}. */
    ASSET,
    /** A {@link ConfigBinding}, by its site. */
    BINDING,
    /** A {@link Supplied}, by its section and key. */
    SUPPLIED
  }

  /** An item of the {@link Supplement}. */
  public record Supplied(Section section, String key, String value) {
    /** Whether it is the need for a plugin. */
    boolean isNeed() {
      return section == Section.PLUGINS;
    }
  }

  /**
   * Says that something is in a group.
   *
   * @param what a {@link RowRef} or a {@link PartKey}
   */
  public record Member(String groupId, Record what) {}

  /**
   * What users call the item when it has that value: a KEY, a TAG, or such as {@code mod.version}.
   */
  public String subject(Object value) {
    String subject =
        switch (kind) {
          case PROJECT -> "project." + id;
          case MOD -> "mod." + id;
          case AUTHOR -> "mod.authors";
          case DEPENDENCY -> "mod.dependencies/" + id;
          case INCOMPATIBLE -> "mod.incompatible/" + id;
          case SETTING -> "mod.config/" + id;
          case EDIT ->
              RivalEdits.mayRemove((ObjectEdit) value)
                  ? ((ObjectEdit) value).object().toString()
                  : id;
          case NAME -> Manifest.namedBy(id);
          case GROUP -> ofGroup(id);
          case MEMBER, CHANGE, SUPPLIED -> id;
          case ASSET -> ((Asset) value).tag().map(Tag::toString).orElse("asset/" + id);
          case BINDING ->
              ((ConfigBinding) value).tag()
                  + "/binding/"
                  + Numbers.shortHex(((ConfigBinding) value).site().rowOffset());
        };
    return Texts.printable(subject);
  }

  /** The subject that is a group, by its id or its name. */
  static String ofGroup(String idOrName) {
    return Texts.printable("group/" + idOrName);
  }

  /** The id of the group whose name this is, in the manifest or in the supplement. */
  public Optional<String> namedGroup() {
    String section = Section.GROUP_NAMES.id() + "/";
    if (kind == Kind.SUPPLIED && id.startsWith(section)) {
      return Optional.of(id.substring(section.length()));
    }
    return kind == Kind.GROUP ? Optional.of(id) : Optional.empty();
  }

  /** The id of the group that the item names, or makes something a member of, with that value. */
  Optional<String> group(@Nullable Object value) {
    return switch (value) {
      case Member member -> Optional.of(member.groupId());
      case Supplied member when member.section() == Section.GROUPS -> Optional.of(member.value());
      case null, default -> namedGroup();
    };
  }

  boolean isOfMod() {
    return kind.compareTo(Kind.MOD) >= 0 && kind.compareTo(Kind.SETTING) <= 0;
  }
}
