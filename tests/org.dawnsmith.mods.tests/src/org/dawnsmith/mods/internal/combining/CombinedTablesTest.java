package org.dawnsmith.mods.internal.combining;

import static org.dawnsmith.mods.internal.TableGame.ROWS;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.mods.internal.Items;
import org.dawnsmith.mods.internal.TableForm;
import org.dawnsmith.mods.internal.TableGame;
import org.dawnsmith.mods.internal.TableGame.TableMod;
import org.dawnsmith.mods.internal.content.Changes;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombinedTablesTest {
  private static final Path FILE = Path.of("mod.merge");
  private static final TableForm ITEMS = TableForm.of(0x81327CCB, 8);
  private static final TableForm DISPLAYS = TableForm.of(0x81613CF1, 8);
  private static final TableForm ICONS = TableForm.of(0x81A291C2, 8);
  private static final TableForm ART_PERKS = TableForm.of(0x81A28B23, 24);
  private static final TableForm ART_LISTS = TableForm.of(0x81A28B23, 40);
  private static final TableForm ART = TableForm.of(0x81A28B23, 56);
  private static final TableForm COLLECTIBLES = TableForm.of(0x81327CDE, 8);
  private static final TableForm NODES = TableForm.of(0x8131933F, 8);
  private static final TableForm PERKS = TableForm.of(0x81319327, 8);
  private static final TableForm PERK_DISPLAYS = TableForm.of(0x81613D28, 8);
  private static final TableForm STATS = TableForm.of(0x81613D08, 8);
  private static final TableForm BANKS = TableForm.of(0x81A27211, 8);
  private static final TableForm NAMES = TableForm.of(0x80EC3F60, 8);
  private static final TableForm ACTIVITIES = TableForm.of(0x81327CF0, 8);
  private static final TableForm TEXTS = TableForm.of(0x81327D35, 8);
  private static final TableForm DESTINATION_TEXTS = TableForm.of(0x81327D6B, 8);
  private static final Tag ADDED = Tag.of(0xC00, 0);

  private static TableGame game;

  @BeforeAll
  static void install(@TempDir Path folder) {
    game = TableGame.in(folder);
  }

  private static CombinedTables.Mod admit(TableMod mod, Map<Integer, byte[]> files) {
    Changes changes = mod.changes();
    var built =
        new OverlayCatalog(
            game.game(),
            changes.tags().stream()
                .map(
                    tag ->
                        new OverlayCatalog.Item(changes.find(tag).orElseThrow(), changes.read(tag)))
                .toList());
    var recipes = new TreeMap<Tag, EntryRecipe>();
    var paths = new HashMap<Tag, Path>();
    for (byte[] file : files.values()) {
      for (EntryRecipe recipe : new MergeReader(FILE, TagData.wrap(Tag.NONE, file)).read()) {
        recipes.put(recipe.tag(), recipe);
        paths.put(recipe.tag(), FILE);
      }
    }
    new ModRecipes(game.game(), built, false).check(recipes, paths);
    return new CombinedTables.Mod(
        mod.id, game.game(), built, new TreeSet<>(changes.tags()), recipes);
  }

  private static CombinedTables combine(TableMod... mods) {
    return new CombinedTables(Stream.of(mods).map(mod -> admit(mod, mod.mergeFiles())).toList());
  }

  private static CombinedTables.Joined joined(CombinedTables tables, String id, TableForm table) {
    return assertInstanceOf(
        CombinedTables.Joined.class,
        tables.meeting(id, table.tag()).orElseThrow(),
        () -> table.tag() + " " + tables.meeting(id, table.tag()));
  }

  private static void assertReplaced(
      String why, CombinedTables tables, String id, TableForm table) {
    String reason =
        assertInstanceOf(
                CombinedTables.Replaced.class, tables.meeting(id, table.tag()).orElseThrow())
            .reason();
    assertTrue(reason.contains(why), reason);
  }

  private static TableMod withItems(String id, int... keys) {
    return game.mod(id).append(ITEMS, keys).append(DISPLAYS, keys).append(ART, keys);
  }

  /**
   * Each mod changes a value of its own installed row, and adds up to three rows to every table.
   */
  private static TableMod randomMod(int number, Random random) {
    TableMod mod = game.mod(number + "." + random.nextInt());
    int count = random.nextInt(1, 4);
    for (TableForm table : TableForm.ALL) {
      int size = table.row().size();
      int plain =
          size == 4 ? 0 : table.key() == 0 ? 4 : table.row().parts().isEmpty() ? size - 1 : 1;
      int row = size == 4 ? 2 * (number % 2) : number;
      Runnable edit =
          () -> mod.edit(table, out -> out.put8(mod.row(table, row) + plain, 0x20 + number));
      boolean editsInPlace = table.isMap() || random.nextBoolean();
      if (editsInPlace) {
        edit.run();
      }
      int first = table.isMap() ? 1 + number : 1000 * (number + 1);
      mod.append(table, IntStream.range(0, count).map(n -> first + 130 * n).toArray());
      if (!editsInPlace) {
        edit.run();
      }
    }
    return mod;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
  void everyTableKeepsEveryModsRowsAndEditsWithAllThatTheyLeadTo(long seed) {
    var random = new Random(seed);
    var mods = IntStream.range(0, 2 + (int) seed % 2).mapToObj(n -> randomMod(n, random)).toList();

    CombinedTables tables = combine(mods.toArray(TableMod[]::new));

    mods.forEach(mod -> assertEquals(List.of(), mod.problems));
    for (TableForm table : TableForm.ALL) {
      TagData data = joined(tables, mods.getLast().id, table).data();
      List<String> actual = new ArrayList<>(table.decode(data));
      List<String> expected = expectedRows(table, mods);
      if (table == PERK_DISPLAYS) {
        // Its rows lead to rows that other mods edit, in their last byte.
        actual.replaceAll(row -> row.substring(0, row.length() - 3));
        expected.replaceAll(row -> row.substring(0, row.length() - 3));
      }
      assertEquals(expected, actual, table.tag() + " +" + table.field());
      assertEquals(data.length(), data.i64(0));
      assertEquals(0, table.rows(data).start() % 16);
    }
  }

  private static List<String> expectedRows(TableForm table, List<TableMod> mods) {
    List<String> stock = table.decode(game.game().read(table.tag()));
    var rows = new TreeMap<Long, String>();
    Comparator<String> byValues =
        Comparator.comparing(row -> row.substring(0, 2 * table.row().size()));
    for (TableMod mod : mods) {
      TagData data = mod.read(table.tag());
      List<String> own = table.decode(data);
      for (int row = 0; row < own.size(); row++) {
        long place = table.isMap() ? data.i32(mod.row(table, row)) : row < ROWS ? row : rows.size();
        String text = own.get(row);
        if (stock.stream().noneMatch(old -> byValues.compare(old, text) == 0)) {
          rows.put(place, text);
        } else {
          rows.putIfAbsent(place, text);
        }
      }
    }
    return new ArrayList<>(rows.values());
  }

  /** One row in each table, and every kind of site naming it. */
  private static TableMod naming(String id, int key) {
    TableMod mod = game.mod(id);
    TableForm.ALL.forEach(table -> mod.append(table, key));
    mod.extend(NODES, 1, 120, ROWS, 2);
    int display = 160 + 8;
    var displayBytes = new TagEditor(160).put16(128, ROWS).put32(132, 0x7777_0000 | ROWS);
    displayBytes
        .putPointer(112, displayBytes.appendObject(0x80805CF1, 24, 8))
        .put8(display + 20, ROWS);
    return mod.add(ADDED, Items.ITEM, Items.item(0, ROWS, 0xFFFF))
        .add(Tag.of(0xC00, 1), Items.DISPLAY, displayBytes.toArray())
        .edit(COLLECTIBLES, out -> out.put16(mod.row(COLLECTIBLES, ROWS) + 44, ROWS))
        .edit(DESTINATION_TEXTS, out -> out.put16(mod.row(DESTINATION_TEXTS, ROWS) + 12, ROWS))
        .edit(
            ACTIVITIES,
            out -> {
              int object = out.appendObject(1, 232, 8);
              out.putPointer(mod.row(ACTIVITIES, ROWS) + 8, object).put8(object + 224, ROWS);
            })
        .edit(
            TEXTS,
            out -> {
              int object = out.appendObject(1, 136, 8);
              int names = out.appendObject(1, 24, 8);
              out.putPointer(mod.row(TEXTS, ROWS) + 8, object).putPointer(object, names);
              out.put16(names + 20, ROWS);
            })
        .edit(
            ART,
            out ->
                out.put32(mod.row(ART, ROWS) + 8, ROWS)
                    .put32(mod.row(ART_LISTS, ROWS), ROWS)
                    .put16(mod.row(ART_LISTS, ROWS) + 4, 0x0105)
                    .put32(mod.row(ART_PERKS, ROWS), ROWS));
  }

  @Test
  void everySiteNamesTheRowThatItsModAdded() {
    CombinedTables tables = combine(naming("a", 1000), naming("b", 2000), naming("c", 3000));

    assertEquals(Map.of(), tables.renumbered("a"));
    assertEquals(ROWS + 1, tables.renumbered("b").get(ADDED).u16(Items.PLUG_FIELD));
    assertEquals(ROWS + 2, tables.renumbered("c").get(ADDED).u16(Items.PLUG_FIELD));
    TagData display = tables.renumbered("c").get(Tag.of(0xC00, 1));
    assertEquals(
        List.of(ROWS + 2, 0x7777_0000 | ROWS + 2, ROWS + 2),
        List.of(display.u16(128), display.i32(132), display.u8(188)));
    for (int row = ROWS; row < ROWS + 3; row++) {
      assertEquals(row, follow(tables, COLLECTIBLES, row, 44) & 0xFFFF);
      assertEquals(row, follow(tables, DESTINATION_TEXTS, row, 12) & 0xFFFF);
      assertEquals(row, follow(tables, ACTIVITIES, row, 8, 224) & 0xFF);
      assertEquals(row, follow(tables, TEXTS, row, 8, 0, 20) & 0xFFFF);
      assertEquals(row, follow(tables, ART, row, 8));
      assertEquals(row, follow(tables, ART_LISTS, row, 0));
      assertEquals(row, follow(tables, ART_PERKS, row, 0));
    }
    List<Integer> children = childrenOf(joined(tables, "c", NODES).data(), 1);
    assertEquals(
        Stream.concat(
                childrenOf(game.game().read(NODES.tag()), 1).stream(),
                Stream.of(ROWS, 2, ROWS + 1, 2, ROWS + 2, 2))
            .toList(),
        children);
  }

  /** The word at the last offset, after following a pointer at each of the others. */
  private static int follow(CombinedTables tables, TableForm table, int row, int... path) {
    TagData data = joined(tables, "c", table).data();
    int at = table.rows(data).offset(row);
    for (int step : Arrays.copyOf(path, path.length - 1)) {
      at = data.pointer(at + step).orElseThrow();
    }
    return data.i32(at + path[path.length - 1]);
  }

  private static List<Integer> childrenOf(TagData nodes, int row) {
    Rows children = nodes.array(NODES.rows(nodes).offset(row) + 120, TableForm.ROW_CLASS, 4);
    return IntStream.of(children.offsets()).mapToObj(nodes::i32).toList();
  }

  @Test
  void aNestedArrayKeepsOneModsEditAndAnothersRows() {
    TableMod mover = game.mod("a").extend(NODES, 0, 120).extend(NODES, 3, 120);
    for (int row : List.of(0, 3)) {
      int first = mover.read(NODES.tag()).array(mover.row(NODES, row) + 120, 4).start();
      mover.edit(NODES, out -> out.put32(first, 77));
    }

    TagData nodes =
        joined(combine(mover, game.mod("b").append(NODES, 0).extend(NODES, 0, 120, 88)), "b", NODES)
            .data();

    assertEquals(77, childrenOf(nodes, 0).getFirst());
    assertEquals(88, childrenOf(nodes, 0).getLast());
    assertEquals(77, childrenOf(nodes, 3).getFirst());
  }

  @Test
  void anArrayThatGrewWhereItLayIsCombinedToo() {
    TableMod inPlace = game.mod("b");
    int start = inPlace.row(ICONS, 0);
    inPlace.edit(ICONS, out -> out.put8(out.append(24, 1), 9).put64(8, 5).put64(start - 16, 5));

    TagData icons = joined(combine(game.mod("a").append(ICONS, 0), inPlace), "b", ICONS).data();

    assertEquals("09" + "00".repeat(23), ICONS.decode(icons).get(5));
  }

  @Test
  void theLaterModWinsAWordThatBothChangeAndTheRowIsNamed() {
    TableMod first = game.mod("a").append(ICONS, 0);
    first.edit(ICONS, out -> out.put8(first.row(ICONS, 2), 1).put8(first.row(ICONS, 2) + 8, 1));
    TableMod second = game.mod("b");
    second.edit(ICONS, out -> out.put8(second.row(ICONS, 2) + 7, 2));

    CombinedTables.Joined icons = joined(combine(first, second), "b", ICONS);

    int row = ICONS.rows(icons.data()).offset(2);
    assertEquals(second.read(ICONS.tag()).i64(second.row(ICONS, 2)), icons.data().i64(row));
    assertEquals(1, icons.data().u8(row + 8));
    assertEquals(Map.of("a", List.of("row 2 of the array at +8")), icons.overruled());
  }

  @Test
  void aKeyThatBothAddCostsTheEarlierModTheWholePairGroupAndNothingElse() {
    TableMod later =
        withItems("b", 7).append(ICONS, 0).add(ADDED, Items.ITEM, Items.item(0, ROWS, 0xFFFF));
    later.edit(DISPLAYS, out -> out.put32(later.row(DISPLAYS, ROWS), 8));

    CombinedTables tables = combine(withItems("a", 7).append(ICONS, 0), later, withItems("c", 9));

    assertReplaced("two rows have the key 00000007", tables, "b", ITEMS);
    assertReplaced("pair with those of tag 81327CCB", tables, "b", DISPLAYS);
    assertReplaced("pair with those of tag", tables, "b", ART);
    assertEquals(ROWS + 2, ICONS.rows(joined(tables, "b", ICONS).data()).count());
    assertEquals(Map.of(), tables.renumbered("b"));
    assertEquals(Set.of("b"), joined(tables, "c", ITEMS).overruled().keySet());
  }

  @Test
  void keysThatCollideInAMapOrDescendInTheStringBanksAreNotCombined() {
    CombinedTables tables =
        combine(
            game.mod("a").append(NAMES, 150).append(BANKS, 900),
            game.mod("b").append(NAMES, 150).append(BANKS, 800));

    assertReplaced("two rows have the key 00000096", tables, "b", NAMES);
    assertReplaced("must ascend", tables, "b", BANKS);
  }

  @Test
  void aTableIsCombinedUpToItsLimitAndNoFurther() {
    TableMod first = game.mod("a").append(STATS, new int[123]);

    assertEquals(
        128,
        STATS
            .rows(joined(combine(first, game.mod("b").append(STATS, 0)), "b", STATS).data())
            .count());
    assertReplaced("129 rows", combine(first, game.mod("b").append(STATS, 0, 0)), "b", STATS);
  }

  @Test
  void aSiteThatCannotHoldItsNewIndexKeepsItsTableFromBeingCombined() {
    TableMod later = game.mod("b").append(ICONS, 0);
    later.add(ADDED, Items.DISPLAY, new TagEditor(160).put16(128, ROWS).toArray());
    Map<Integer, byte[]> files = later.mergeFiles();
    byte[] narrowed = files.get(0xC00);
    narrowed[narrowed.length - 4] = 1;
    TableMod first = game.mod("a").append(ICONS, new int[252]);

    var tables = new CombinedTables(List.of(admit(first, first.mergeFiles()), admit(later, files)));

    assertReplaced("too narrow to name row 256", tables, "b", ICONS);
  }

  @Test
  void anOpaqueTableTakesItsPairsAlongInEitherOrder() {
    TableMod opaque = withItems("o", 7).edit(ITEMS, out -> out.put8(40, 1));

    assertReplaced("describes the rows of o", combine(opaque, withItems("b", 8)), "b", ITEMS);
    assertReplaced("pair with", combine(opaque, withItems("b", 8)), "b", DISPLAYS);
    assertReplaced("pair with", combine(withItems("a", 8), opaque), "o", DISPLAYS);
  }

  @Test
  void rowsThatWouldPartFromTheirPairsAreNotCombined() {
    CombinedTables tables =
        combine(
            game.mod("a").append(PERKS, 0),
            game.mod("b").append(PERKS, 0).append(PERK_DISPLAYS, 0));

    assertReplaced("indices of their pairs in tag 81613D28", tables, "b", PERKS);
  }

  @Test
  void dataThatDoesNotFitTheEntriesIsRefusedWithItsCause() {
    TableMod mod = withItems("a", 7);
    Map<Integer, byte[]> files = mod.mergeFiles();
    TableMod edited = withItems("a", 7).edit(ITEMS, out -> out.put8(100, 1));
    TableMod twin = withItems("a", 100);
    TableMod unequal = withItems("a", 7).append(ITEMS, 8);

    assertRefused("diffs do not lead back", edited, files);
    assertRefused("two rows have the key 00000064", twin, files);
    assertRefused("sizes are not", unequal, files);
    assertRefused("pair group", unequal, unequal.mergeFiles());
    TableMod activity = game.mod("a").append(ACTIVITIES, 7);
    files = activity.mergeFiles();
    files.get(ACTIVITIES.tag().packageId())[4] = 2;
    assertRefused("at 0x48: an object pointer names a shape", activity, files);
  }

  private static void assertRefused(String why, TableMod mod, Map<Integer, byte[]> files) {
    String message = assertThrows(Refusal.class, () -> admit(mod, files)).getMessage();
    assertTrue(message.contains("mod.merge") && message.contains(why), message);
  }

  @Test
  void aMutatedFileIsRefusedByNameOrCombinesWithoutAFault() {
    TableMod first = naming("a", 1000);
    TableMod second = naming("b", 2000);
    Map<Integer, byte[]> ofFirst = first.mergeFiles();
    Map<Integer, byte[]> ofSecond = second.mergeFiles();
    List<Integer> ids = List.copyOf(ofSecond.keySet());
    var random = new Random(3);
    int rounds = Integer.getInteger("merge.rounds", 1500);
    int refused = 0;
    for (int round = 0; round < rounds; round++) {
      int id = ids.get(random.nextInt(ids.size()));
      long seed = random.nextLong();
      try {
        // The same fault in both gets past the check that they agree.
        CombinedTables.Mod later = admit(second, Map.of(id, mutated(ofSecond.get(id), seed)));
        byte[] earlier = round % 2 == 0 ? ofFirst.get(id) : mutated(ofFirst.get(id), seed);
        List<CombinedTables.Mod> mods = List.of(admit(first, Map.of(id, earlier)), later);
        assertDoesNotThrow(() -> new CombinedTables(mods), "round " + round);
      } catch (Refusal refusal) {
        assertTrue(refusal.getMessage().contains("mod.merge"), refusal.getMessage());
        refused++;
      }
    }
    assertTrue(refused > rounds / 2 && refused < rounds * 0.95, refused + " refused");
  }

  private static byte[] mutated(byte[] file, long seed) {
    var random = new Random(seed);
    // The package's id, patch and digest are checked before the records are read.
    int at = 32 + (int) (random.nextDouble() * (file.length - 36));
    TagEditor out = TagData.wrap(Tag.NONE, file).edit();
    int[] numbers = {-1, 0, 1, Integer.MAX_VALUE, Integer.MIN_VALUE, random.nextInt(200)};
    return switch (random.nextInt(8)) {
      case 0 -> Arrays.copyOf(file, random.nextInt(file.length + 9));
      case 1, 2, 3 -> out.put32(at, numbers[random.nextInt(numbers.length)]).toArray();
      case 4, 5 -> out.put8(at, file[at] ^ 1 << random.nextInt(8)).toArray();
      default -> out.put8(at, random.nextInt(4)).toArray();
    };
  }
}
