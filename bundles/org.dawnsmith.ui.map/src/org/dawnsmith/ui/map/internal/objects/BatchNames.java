package org.dawnsmith.ui.map.internal.objects;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;

/**
 * Names several objects after one pattern, in which a run of # stands for a number of as many
 * digits.
 */
final class BatchNames {
  private static final Pattern NUMBER = Pattern.compile("#+");

  private BatchNames() {}

  /** Numbers them from 1, in their order. A blank pattern takes their names away. */
  static Operation of(List<RowKey> keys, String pattern) {
    if (Texts.isBlank(pattern)) {
      return Operation.all(
          "Name Objects", keys.stream().map(key -> ObjectEdits.name(key, "")).toList());
    }
    String numbered = pattern.contains("#") ? pattern : pattern.strip() + "_##";
    var names = new LinkedHashMap<RowKey, String>();
    for (RowKey key : keys) {
      String number = String.valueOf(names.size() + 1);
      names.put(
          key,
          NUMBER
              .matcher(numbered)
              .replaceAll(
                  run -> "0".repeat(Math.max(0, run.group().length() - number.length())) + number));
    }
    return ObjectEdits.name(names);
  }
}
