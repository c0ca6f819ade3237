package org.dawnsmith.lua.internal.flow;

import org.dawnsmith.lua.internal.syntax.Suffix;
import org.dawnsmith.lua.internal.values.Location;
import org.dawnsmith.lua.internal.values.MemberLookup;
import org.dawnsmith.lua.internal.values.TableValue;
import org.dawnsmith.lua.internal.values.Value;

/** Reads and writes fields and globals for the evaluator. */
final class FieldAccess {
  private final Analysis facts;
  private final boolean sdk;
  private final Object owner;

  /**
   * @param owner stands for the analysis, which may change only the tables that it made
   */
  FieldAccess(Analysis facts, boolean sdk, Object owner) {
    this.owner = owner;
    this.facts = facts;
    this.sdk = sdk;
  }

  TableValue newTable() {
    return new TableValue(owner, sdk);
  }

  /** The value of a field whose key is at a token. */
  Value read(Value from, Object key, int token, Analysis.Use use) {
    Value likely = from.likely();
    if (!likely.equals(MemberLookup.GLOBALS)) {
      facts.readFields.add(key);
    }
    Value value;
    Location definition = null;
    if (likely instanceof TableValue table) {
      TableValue.Entry entry = table.find(key);
      value = entry == null ? Value.UNKNOWN : entry.value();
      definition = entry == null ? null : entry.location();
      if (entry == null) {
        miss(from, key, token, use);
      } else if (!table.isSdk() && mayHaveChanged(table, key)) {
        value = value.asGuess();
      }
    } else if (likely.equals(MemberLookup.GLOBALS)
        && facts.globals.get(key) instanceof TableValue.Entry global) {
      value = global.value();
      definition = global.location();
    } else {
      value = facts.members().read(likely, key.toString());
      if (value == Value.UNKNOWN) {
        miss(from, key, token, use);
        if (likely == Value.UNKNOWN && key.equals(MemberLookup.CONTEXT)) {
          value = facts.members().handle(MemberLookup.CONTEXT).asGuess();
        }
      } else if (likely.equals(MemberLookup.GLOBALS)
          && facts.chunk().globalWrites().contains(key)) {
        value = value.asGuess();
      }
    }
    value = likely == from ? value : value.asGuess();
    if (token != Suffix.MISSING) {
      facts.note(token, value, definition);
    }
    return value;
  }

  private boolean mayHaveChanged(TableValue table, Object key) {
    return table.isOpen() || !table.isOwnedBy(owner) && writes(key) > 0;
  }

  private void miss(Value from, Object key, int token, Analysis.Use use) {
    if (key instanceof String name
        && token != Suffix.MISSING
        && (from != Value.UNKNOWN || use != Analysis.Use.READ)) {
      facts.misses().add(new Analysis.Access(from, name, token, use));
    }
  }

  /** An item of a constructor. A field that a statement may assign to later is only a guess. */
  void initialise(TableValue table, Object key, int token, Value value) {
    noteKey(key, token, value);
    table.put(
        key,
        new TableValue.Entry(
            writes(key) > 0 && !sdk ? value.asGuess() : value, facts.locate(token)));
  }

  void assign(Value to, Object key, int token, Value value) {
    var entry =
        new TableValue.Entry(writes(key) > 1 ? value.asGuess() : value, facts.locate(token));
    TableValue.Entry earlier = null;
    if (!to.equals(MemberLookup.GLOBALS)) {
      noteKey(key, token, value);
    }
    if (to.likely() instanceof TableValue table) {
      earlier = table.get(key);
      if (table.isOwnedBy(owner)) {
        table.put(
            key,
            earlier == null ? entry : new TableValue.Entry(value.asGuess(), earlier.location()));
      }
    } else if (to.equals(MemberLookup.GLOBALS)) {
      earlier =
          facts.globals.putIfAbsent(
              key.toString(), new TableValue.Entry(value.asGuess(), entry.location()));
    }
    facts.note(token, value, earlier == null ? entry.location() : earlier.location());
  }

  /** Notes that a table may get keys that cannot be told. */
  void release(Value value) {
    if (value.likely() instanceof TableValue table && table.isOwnedBy(owner)) {
      table.open();
    }
  }

  void setMetatable(Value value, Value metatable) {
    if (value.likely() instanceof TableValue table && table.isOwnedBy(owner)) {
      table.setMetatable(metatable);
    }
  }

  private void noteKey(Object key, int token, Value value) {
    if (!sdk && key instanceof String name) {
      facts.keys.add(new Analysis.Key(name, token, value));
    }
  }

  private int writes(Object key) {
    return facts.chunk().fieldWrites().getOrDefault(key.toString(), 0);
  }
}
