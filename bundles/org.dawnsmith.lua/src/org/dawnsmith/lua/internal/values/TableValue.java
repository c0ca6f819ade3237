package org.dawnsmith.lua.internal.values;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;

/** A table that a file builds. Only the analysis that made it changes it. */
public final class TableValue implements Value {
  /** Ends a cycle of metatables. */
  private static final int MAX_ANCESTORS = 16;

  private final Object owner;
  private final boolean sdk;
  private final Map<Object, Entry> entries = new LinkedHashMap<>();
  private boolean open;
  private @Nullable Value metatable;

  /**
   * @param location of the key, or of the value in a list
   */
  public record Entry(Value value, Location location) {}

  /**
   * @param owner stands for one analysis of one text
   */
  public TableValue(Object owner, boolean sdk) {
    this.owner = owner;
    this.sdk = sdk;
  }

  public boolean isOwnedBy(Object analysis) {
    return owner == analysis;
  }

  public boolean isSdk() {
    return sdk;
  }

  /** Whether it is the generated module of a mission. */
  public boolean isMission() {
    return sdk && entries.containsKey("Slot");
  }

  /** Whether a key that is not listed is known to be absent. */
  public boolean isClosed() {
    return sdk && !open;
  }

  public boolean isOpen() {
    return open;
  }

  /** Notes that it may be written to in ways that cannot be told. */
  public void open() {
    open = true;
  }

  public void setMetatable(Value table) {
    metatable = table;
    open = true;
  }

  /** This table, and those that it inherits from through {@code __index}. */
  public List<TableValue> lineage() {
    var tables = new ArrayList<>(List.of(this));
    while (tables.size() < MAX_ANCESTORS && tables.getLast().parent() instanceof TableValue next) {
      tables.add(next);
    }
    return tables;
  }

  /** Whether a function or an unknown table may answer for any key that it lacks. */
  public boolean isProxy() {
    return lineage().getLast().parent() != Value.Plain.NIL;
  }

  /** An entry of its own, or else an inherited one. */
  public @Nullable Entry find(Object key) {
    if (metatable == null) {
      return entries.get(key);
    }
    for (TableValue table : lineage()) {
      if (table.entries.get(key) instanceof Entry entry) {
        return entry;
      }
    }
    return null;
  }

  /** The names of its own entries and of inherited ones. */
  public List<String> allNames() {
    return lineage().stream().flatMap(table -> table.names().stream()).distinct().toList();
  }

  private Value parent() {
    Value meta = metatable;
    if (meta == null) {
      return Value.Plain.NIL;
    }
    if (!(meta.likely() instanceof TableValue table)) {
      return UNKNOWN;
    }
    return table.get("__index") instanceof Entry index ? index.value().likely() : Value.Plain.NIL;
  }

  public void put(Object key, Entry entry) {
    entries.put(key, entry);
  }

  public @Nullable Entry get(Object key) {
    return entries.get(key);
  }

  public Value value(Object key) {
    Entry entry = entries.get(key);
    return entry == null ? UNKNOWN : entry.value();
  }

  public Map<Object, Entry> entries() {
    return Collections.unmodifiableMap(entries);
  }

  /** The keys that are strings, in the order of the text. */
  public List<String> names() {
    return entries.keySet().stream()
        .filter(String.class::isInstance)
        .map(Object::toString)
        .toList();
  }
}
