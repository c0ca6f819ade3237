package org.dawnsmith.missions.internal.sdk;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Spelling;

/** The rows of one of the SDK's tables, in the order of their ids. */
public final class RowTable<T extends SdkRow> {
  private final String noun;
  private final List<T> rows;
  private final Map<String, T> byKey = new HashMap<>();
  private final Map<String, T> byId = new HashMap<>();
  private final Map<String, List<T>> byName;

  RowTable(String noun, List<T> rows) {
    this.noun = noun;
    this.rows = rows;
    for (T row : rows) {
      byKey.put(row.key(), row);
      byId.putIfAbsent(row.id(), row);
    }
    byName = rows.stream().collect(Collectors.groupingBy(SdkRow::name));
  }

  public List<T> all() {
    return rows;
  }

  /** As a script names a row: by its id, its number, or a name that no other has. */
  public Optional<T> select(Object selector) {
    if (selector instanceof Long number) {
      return number >= 1 && number <= rows.size()
          ? Optional.of(rows.get(number.intValue() - 1))
          : Optional.empty();
    }
    return Optional.ofNullable(byId.get(selector))
        .or(
            () ->
                Optional.ofNullable(byName.get(selector))
                    .filter(named -> named.size() == 1)
                    .map(List::getFirst));
  }

  /** By its key, its id or its name. */
  public Optional<T> find(String name) {
    return Optional.ofNullable(byKey.get(name)).or(() -> select(name));
  }

  /**
   * @throws Refusal if there is no such row
   */
  public T get(String name) {
    return find(name)
        .orElseThrow(
            () ->
                new Refusal(
                    "The mission has no "
                        + noun
                        + " "
                        + name
                        + Spelling.closest(name, rows.stream().map(SdkRow::key).toList())
                            .map(meant -> "; did you mean " + meant + "?")
                            .orElse("")));
  }
}
