package org.dawnsmith.compiler.internal.steps;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.dawnsmith.model.RowKey;

/** Which object each row of one tag is. Rows of a layout that is not listed are themselves. */
public record RowIdentities(Map<String, Rows> byLayout) {
  public static final RowIdentities NONE = new RowIdentities(Map.of());

  /** The rows of one layout, both ways round. */
  public record Rows(Map<Integer, RowKey> objects, Map<RowKey, Integer> offsets) {}

  public static RowIdentities of(String layout, Map<Integer, RowKey> objects) {
    var offsets = new HashMap<RowKey, Integer>();
    for (Map.Entry<Integer, RowKey> row : objects.entrySet()) {
      if (!row.getValue().layout().equals(layout)) {
        throw new IllegalArgumentException(row.getValue() + " is not of the layout " + layout);
      } else if (offsets.put(row.getValue(), row.getKey()) != null) {
        throw new IllegalArgumentException("two rows are identified as " + row.getValue());
      }
    }
    return new RowIdentities(Map.of(layout, new Rows(Map.copyOf(objects), offsets)));
  }

  /** What stands after several steps, given in their order. */
  public static RowIdentities after(Collection<RowIdentities> steps) {
    return steps.stream().reduce(NONE, RowIdentities::then);
  }

  /** These, apart from the layouts that a later step has identified again. */
  public RowIdentities then(RowIdentities later) {
    if (byLayout.isEmpty()) {
      return later;
    }
    var both = new HashMap<>(byLayout);
    both.putAll(later.byLayout);
    return new RowIdentities(both);
  }

  public Optional<RowKey> objectAt(RowKey row) {
    return byLayout.get(row.layout()) instanceof Rows rows
        ? Optional.ofNullable(rows.objects.get(row.offset()))
        : Optional.of(row);
  }

  public OptionalInt offsetOf(RowKey object) {
    if (byLayout.get(object.layout()) instanceof Rows rows) {
      return rows.offsets.get(object) instanceof Integer offset
          ? OptionalInt.of(offset)
          : OptionalInt.empty();
    }
    return object.isAddition() ? OptionalInt.empty() : OptionalInt.of(object.offset());
  }
}
