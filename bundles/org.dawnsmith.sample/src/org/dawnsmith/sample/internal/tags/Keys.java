package org.dawnsmith.sample.internal.tags;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;

/** Remembers which row each name of the plan became. */
public final class Keys {
  private final Map<String, RowKey> rows = new HashMap<>();

  /**
   * @throws IllegalArgumentException if the plan has nothing of that name
   */
  public RowKey of(String name) {
    return Optional.ofNullable(rows.get(name))
        .orElseThrow(() -> new IllegalArgumentException("The world has no " + name));
  }

  /** The first row of a name keeps it. */
  void note(String name, Tag source, String layout, int offset) {
    rows.putIfAbsent(name, new RowKey(source, layout, offset));
  }
}
