package org.dawnsmith.mods.internal;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.mods.internal.content.NewEntry;
import org.dawnsmith.mods.internal.merge.MergePlanner;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.internal.files.PackageHeader;

/** A game that has every investment table, and mods of it that are never written. */
public record TableGame(Installation game) {
  public static final int ROWS = 4;

  public static TableGame in(Path folder) {
    var random = new Random(1);
    var game = new TestGame();
    TableForm.ALL.stream()
        .map(TableForm::tag)
        .distinct()
        .forEach(tag -> game.add(tag, 1, TableForm.installed(tag, ROWS, random).toArray()));
    return new TableGame(game.writeTo(folder));
  }

  public TableMod mod(String id) {
    return new TableMod(id);
  }

  /** The entries of one mod. */
  public final class TableMod {
    public final String id;
    public final SortedMap<Tag, TagData> edited = new TreeMap<>();
    public final List<Problem> problems = new ArrayList<>();

    private final List<NewEntry> created = new ArrayList<>();
    private final Random random;

    TableMod(String id) {
      this.id = id;
      random = new Random(id.hashCode());
    }

    public TagData read(Tag tag) {
      return edited.containsKey(tag) ? edited.get(tag) : game.read(tag);
    }

    /** Where a row is now. */
    public int row(TableForm table, int index) {
      return table.rows(read(table.tag())).offset(index);
    }

    public TableMod append(TableForm table, int... keys) {
      edited.put(table.tag(), table.append(read(table.tag()), random, keys));
      return this;
    }

    /** Changes bytes, and then sets the size word. */
    public TableMod edit(TableForm table, Consumer<TagEditor> change) {
      TagEditor out = read(table.tag()).edit();
      change.accept(out);
      edited.put(table.tag(), out.putSizeWord().toData(table.tag()));
      return this;
    }

    /** Writes an owned array of 4-byte rows anew, with more of them. */
    public TableMod extend(TableForm table, int row, int field, int... values) {
      TagData data = read(table.tag());
      int at = row(table, row) + field;
      var old = data.array(at, 4);
      return edit(
          table,
          out -> {
            var now = out.appendArray(at, TableForm.ROW_CLASS, old.count() + values.length, 4);
            out.put(now.start(), data.bytes(old.start(), 4 * old.count()));
            for (int index = 0; index < values.length; index++) {
              out.put32(now.offset(old.count() + index), values[index]);
            }
          });
    }

    public TableMod add(Tag tag, int tagClass, byte[] bytes) {
      created.add(Entries.added(tag, tagClass, bytes));
      return this;
    }

    public Changes changes() {
      return Changes.of(game, List.of(), game).editing(edited.values()).creating(created);
    }

    /** The merge file of each package, by id. */
    public SortedMap<Integer, byte[]> mergeFiles() {
      Changes changes = changes();
      var planner = new MergePlanner(changes, Set.of());
      var files = new TreeMap<Integer, byte[]>();
      Map<Integer, List<Tag>> packages =
          changes.tags().stream().collect(Collectors.groupingBy(Tag::packageId));
      packages.forEach(
          (packageId, tags) -> {
            var header =
                new PackageHeader(
                    PackageHeader.blank().bytes().edit().put16(4, packageId).toData(Tag.NONE));
            var out = new ByteArrayOutputStream();
            assertDoesNotThrow(() -> planner.plan(header, tags, tag -> false).writeTo(out));
            files.put(packageId, out.toByteArray());
          });
      problems.clear();
      problems.addAll(planner.errors());
      problems.addAll(planner.warnings());
      return files;
    }
  }
}
