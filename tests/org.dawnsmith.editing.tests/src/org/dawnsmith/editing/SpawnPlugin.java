package org.dawnsmith.editing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.model.IdentityScheme;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;

/** The classes of the test plugin: two rules that both move the rows of a spawn set. */
public final class SpawnPlugin {
  static final int ROWS = 8;
  static final int ROW_CLASS = 0x80809164;
  static final int ROW_SIZE = 0x30;
  static final int POSITION = 0x10;
  static final int SET_NAME = 0x20;

  private SpawnPlugin() {}

  private record Spawn(RowKey key, byte[] bytes) {}

  /** The low half of an identity is the name of the set. */
  public static final class InSourceSet implements IdentityScheme {
    @Override
    public long identity(Catalog baseline, RowRef source, long random) {
      return random & -1L << 32 | source.identity() & 0xFFFFFFFFL;
    }
  }

  public static final class Drop implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      Tag set = edits.getFirst().target().source();
      List<Spawn> spawns = read(set, context);
      edits.forEach(edit -> spawns.removeIf(spawn -> spawn.key.equals(edit.object())));
      write(set, spawns, edits, context);
    }
  }

  /** Puts each new row first, so that all others shift. */
  public static final class Insert implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      Tag set = edits.getFirst().target().source();
      List<Spawn> spawns = read(set, context);
      for (ObjectEdit edit : edits) {
        byte[] source = context.baseline().read(set).bytes(edit.target().offset(), ROW_SIZE);
        TagEditor row = TagData.wrap(set, source).edit().put(POSITION, edit.values().position());
        spawns.addFirst(new Spawn(edit.object(), row.toArray()));
        if (context.offsetOf(edit.target().key()).isEmpty()) {
          context.note(edit, "Its source is removed.");
        }
      }
      write(set, spawns, edits, context);
    }
  }

  /** Does not say which row is which. */
  public static final class Silent implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      Tag tag = edits.getFirst().target().source();
      context.write(context.current().read(tag), edits);
    }
  }

  private static List<Spawn> read(Tag set, RuleContext context) {
    TagData data = context.current().read(set);
    var spawns = new ArrayList<Spawn>();
    for (int offset : data.array(ROWS, ROW_SIZE).offsets()) {
      RowKey key = context.objectAt(new RowKey(set, "SpawnPoint", offset)).orElseThrow();
      spawns.add(new Spawn(key, data.bytes(offset, ROW_SIZE)));
    }
    return spawns;
  }

  private static void write(
      Tag set, List<Spawn> spawns, List<ObjectEdit> edits, RuleContext context) {
    TagEditor bytes = context.current().read(set).edit();
    Rows rows = bytes.appendArray(ROWS, ROW_CLASS, spawns.size(), ROW_SIZE);
    var objects = new HashMap<Integer, RowKey>();
    for (int i = 0; i < spawns.size(); i++) {
      bytes.put(rows.offset(i), spawns.get(i).bytes);
      objects.put(rows.offset(i), spawns.get(i).key);
    }
    context.write(bytes.putSizeWord().toData(set), edits);
    context.identifyRows(set, "SpawnPoint", objects);
  }
}
