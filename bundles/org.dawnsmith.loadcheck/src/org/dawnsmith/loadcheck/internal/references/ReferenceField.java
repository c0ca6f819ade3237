package org.dawnsmith.loadcheck.internal.references;

import java.util.Set;
import java.util.TreeSet;

/** One line of {@code references.txt}, which explains the flags. Two are equal only if the same. */
public final class ReferenceField {
  private final String name;
  private final String id;
  private final FieldPath path;
  private final TargetKind kind;
  private final Set<Flag> flags;

  public enum Flag {
    INFERRED,
    OPTIONAL,
    REQUESTED,
    CONTAINER,
    BACK,
    /** The target is fetched for its owner, and is in no list. */
    STREAMED,
    /** The field is the entry's own reference, which names the other half of a pair. */
    PARTNER
  }

  ReferenceField(String name, String path, String kind, Set<Flag> flags) {
    this.name = name;
    id = String.join(" ", name, path, kind, new TreeSet<>(flags).toString());
    this.path = new FieldPath(path);
    this.kind = new TargetKind(kind);
    this.flags = Set.copyOf(flags);
  }

  public String name() {
    return name;
  }

  public boolean is(Flag flag) {
    return flags.contains(flag);
  }

  /** The same in every process. */
  String id() {
    return id;
  }

  FieldPath path() {
    return path;
  }

  TargetKind kind() {
    return kind;
  }
}
