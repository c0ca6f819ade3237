package org.dawnsmith.model;

import java.util.Map;
import java.util.SortedMap;
import org.dawnsmith.core.PersistentMap;
import org.eclipse.jdt.annotation.Nullable;

/**
 * What a team shares and Studio's manifest has no place for, stored in {@code dawnsmith.json}. It
 * is immutable and part of a {@link Manifest}, so it is saved, undone, compared and merged with it.
 */
public final class Supplement {
  /** Holds nothing, and so has no file. */
  public static final Supplement EMPTY = new Supplement(PersistentMap.empty());

  /** The value of every item of {@link Section#COLLISION}. */
  public static final String STAYS = "stays";

  /** No section in it is empty. */
  private final PersistentMap<Section, PersistentMap<String, String>> sections;

  /** A table of texts by key, whose items merge one by one. */
  public enum Section {
    /** By id, the lowest version of each plugin that the project needs. */
    PLUGINS("plugins"),
    /**
     * By key, the object edits that leave collision as it is. Each has the value {@link #STAYS}.
     */
    COLLISION("collision"),
    /** By KEY, the id of the group of each new object that is in one. */
    GROUPS("groups"),
    /** By id, the name of each group that holds a new object. */
    GROUP_NAMES("groupNames"),
    /** By asset id, a slash and the digest of what an import wrote, each model part's role. */
    IMPORTED("imported"),
    /**
     * By KEY or TAG, what the game calls each thing that the project refers to, for reviews without
     * the game. They change nothing, so no diff lists them and no merge stops at them.
     */
    LABELS("labels"),
    /** By its path in the project, why each folder below {@code scripts} is no part of the mod. */
    UNSHIPPED("unshipped"),
    /** By name, the JSON of each section that a later release wrote, which is kept as it is. */
    UNKNOWN("section");

    private final String id;

    Section(String id) {
      this.id = id;
    }

    /** Its name in the file and in messages. */
    public String id() {
      return id;
    }
  }

  private Supplement(PersistentMap<Section, PersistentMap<String, String>> sections) {
    this.sections = sections;
  }

  /** The items of a section, by key. */
  public SortedMap<String, String> items(Section section) {
    return table(section);
  }

  /** Whether no section has an item. */
  public boolean isEmpty() {
    return sections.isEmpty();
  }

  /** With an item in place of an earlier one of its key. */
  public Supplement with(Section section, String key, String value) {
    return new Supplement(sections.with(section, table(section).with(key, value)));
  }

  /** Without the item of a key. */
  public Supplement without(Section section, String key) {
    PersistentMap<String, String> rest = table(section).without(key);
    return new Supplement(
        rest.isEmpty() ? sections.without(section) : sections.with(section, rest));
  }

  /** With exactly these items in a section. */
  public Supplement withOnly(Section section, Map<String, String> items) {
    return new Supplement(
        items.isEmpty()
            ? sections.without(section)
            : sections.with(section, PersistentMap.copyOf(items)));
  }

  private PersistentMap<String, String> table(Section section) {
    return sections.getOrDefault(section, PersistentMap.empty());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Supplement that && sections.equals(that.sections);
  }

  @Override
  public int hashCode() {
    return sections.hashCode();
  }

  @Override
  public String toString() {
    return sections.toString();
  }
}
