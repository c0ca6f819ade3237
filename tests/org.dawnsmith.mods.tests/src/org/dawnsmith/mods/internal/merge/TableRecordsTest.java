package org.dawnsmith.mods.internal.merge;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.mods.internal.TableForm;
import org.dawnsmith.mods.internal.TableGame;
import org.dawnsmith.mods.internal.TableGame.TableMod;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The records that describe tables, read straight from the bytes of the merge file. */
class TableRecordsTest {
  private static final TableForm ITEMS = TableForm.of(0x81327CCB, 8);
  private static final TableForm ICONS = TableForm.of(0x81A291C2, 8);
  private static final TableForm NODES = TableForm.of(0x8131933F, 8);
  private static final TableForm PERK_DISPLAYS = TableForm.of(0x81613D28, 8);
  private static final TableForm STATS = TableForm.of(0x81613D08, 8);
  private static final TableForm GEAR = TableForm.of(0x81613D27, 8);
  private static final TableForm ARRANGEMENTS = TableForm.of(0x81613D23, 8);
  private static final TableForm BANKS = TableForm.of(0x81A27211, 8);
  private static final TableForm NAMES = TableForm.of(0x80EC3F60, 8);
  private static final TableForm TEXTS = TableForm.of(0x81327D35, 8);

  private static TableGame game;

  @BeforeAll
  static void install(@TempDir Path folder) {
    game = TableGame.in(folder);
  }

  /** One line for each record of the file that has the table. */
  private static List<String> records(TableMod mod, TableForm table) {
    TagData file = TagData.wrap(Tag.NONE, mod.mergeFiles().get(table.tag().packageId()));
    var lines = new ArrayList<>(List.of("version " + file.u16(4)));
    int at = 48;
    for (int n = 0; n < file.i32(32); n++, at += 16) {
      lines.add("target " + file.tagAt(at) + words(file, at + 4, 3));
    }
    for (int n = 0; n < file.i32(36); n++, at += 8) {
      var line = new StringBuilder("shape " + file.i32(at));
      for (int fields = file.i32(at + 4); fields > 0; fields--) {
        at += 8;
        line.append(" %d:%d:%d".formatted(file.i32(at), file.u16(at + 4), file.i16(at + 6)));
      }
      lines.add(line.toString());
    }
    for (int n = 0; n < file.i32(40); n++) {
      int entry = at;
      lines.add("kind " + file.i32(entry + 4));
      at += 64;
      for (int k = 0; k < file.i32(entry + 48); k++, at += 8 + file.i32(at + 4)) {
        lines.add("diff" + words(file, at, 2));
      }
      for (int k = 0; k < file.i32(entry + 52); k++, at += 40) {
        lines.add(
            "op %d %d %d%s %08X"
                .formatted(
                    file.u8(at),
                    file.u8(at + 1),
                    file.u16(at + 2),
                    words(file, at + 4, 8),
                    file.i32(at + 36)));
      }
      for (int k = 0; k < file.i32(entry + 56); k++, at += 8) {
        lines.add(
            "site %d %d %d %X"
                .formatted(file.i32(at), file.u8(at + 4), file.u8(at + 5), file.u16(at + 6)));
      }
    }
    assertEquals(file.length(), at);
    return lines;
  }

  private static List<String> records(TableMod mod, TableForm table, String kinds) {
    return records(mod, table).stream().filter(line -> line.matches("(" + kinds + ") .*")).toList();
  }

  private static String words(TagData file, int at, int count) {
    return String.join(
        "", IntStream.range(0, count).mapToObj(n -> " " + file.i32(at + 4 * n)).toList());
  }

  private static String fnv(String name) {
    return "%08X".formatted(name.chars().reduce(0x811C9DC5, (hash, c) -> hash * 16777619 ^ c));
  }

  @Test
  void anAppendedRowGivesATargetAShapeDiffsAndAnOp() {
    // The table grows from 192 bytes to 344, and its header moves from 80 to 208.
    assertEquals(
        List.of(
            "version 2",
            "target 81327CCB 8 4 5",
            "shape 24",
            "kind 1",
            "diff 0 2",
            "diff 8 1",
            "diff 16 1",
            "op 1 1 4 0 -1 0 8 0 4 5 32768 " + fnv("item")),
        records(game.mod("a").append(ITEMS, 7), ITEMS));
  }

  @Test
  void diffsAreSplitAtTheEdgesOfAnArray(@TempDir Path folder) {
    var stock = new TagEditor(24);
    int end = stock.appendArray(8, 1, 1, 24).start() + 24;
    int second = new TagEditor(72).appendArray(8, 1, 1, 4).start();
    TableForm art = TableForm.of(0x81A28B23, 8);
    var packed =
        new TagEditor(second + 200)
            .putArray(8, TableForm.ROW_CLASS, 1, second)
            .putArray(24, TableForm.ROW_CLASS, 1, second + 24);
    packed
        .putArray(40, TableForm.ROW_CLASS, 1, second + 64)
        .putArray(56, TableForm.ROW_CLASS, 1, second + 96)
        .putSizeWord();
    var small =
        new TableGame(
            new TestGame()
                .add(ICONS.tag(), 1, stock.putSizeWord().toArray())
                .add(art.tag(), 1, packed.toArray())
                .writeTo(folder));
    // The second array moves away, and its old header is wiped along with the row before it.
    TableMod wiped =
        small
            .mod("a")
            .append(TableForm.of(0x81A28B23, 24), 0)
            .edit(art, out -> IntStream.range(0, 28).forEach(at -> out.put8(second + at, 0x55)));

    assertEquals(
        List.of(
            "diff " + second + " 4",
            "diff " + (second + 4) + " 4",
            "diff " + (second + 8) + " 8",
            "diff " + (second + 16) + " 12"),
        records(wiped, art, "diff").reversed().subList(0, 4).reversed());
    assertEquals(
        List.of("target 81A291C2 8 1 1", "kind 1", "diff " + (end - 3) + " 3"),
        records(
            small.mod("b").edit(ICONS, out -> out.put32(end - 4, -256)),
            ICONS,
            "target|kind|diff"));
  }

  @Test
  void aShapeUnderAnObjectPointerMakesVersionThree() {
    assertEquals(
        List.of(
            "version 3",
            "shape 16 8:3:1",
            "shape 136 0:3:-1 16:3:-1 24:1:-1 40:1:2 72:3:-1 80:3:-1 96:3:-1 104:1:-1 120:3:-1",
            "shape 16 0:3:-1",
            "op 1 1 4 0 -1 0 8 0 4 5 4095 " + fnv("activity")),
        records(game.mod("a").append(TEXTS, 7), TEXTS, "version|shape|op"));
  }

  @Test
  void shapesAreNumberedThroughTheFileAndARowPointerNamesItsOp() {
    TableMod mod =
        game.mod("a")
            .append(TableForm.of(0x81613D06, 8), 0)
            .append(STATS, 0)
            .append(PERK_DISPLAYS, 0);

    assertEquals(
        List.of(
            "version 2",
            "target 81613D06 8 4 5",
            "target 81613D08 8 4 5",
            "target 81613D28 8 4 5",
            "target 81613D28 24 4 4",
            "shape 40",
            "shape 56 16:1:2 32:1:-1",
            "shape 24 8:1:-1",
            "shape 24 8:2:1",
            "shape 28",
            "op 1 0 0 0 -1 0 8 0 4 5 32767 " + fnv("socket_type"),
            "op 1 0 0 0 -1 0 8 1 4 5 128 00000000",
            "op 1 0 0 0 -1 0 8 3 4 5 32768 " + fnv("perk"),
            "op 1 0 0 0 -1 0 24 4 4 4 1048576 00000000"),
        records(mod, STATS, "version|target|shape|op"));
  }

  @Test
  void aSortedMapHasNoFlagsAndNoTargetAndStringBanksHaveBothFlags() {
    assertEquals(
        List.of("op 2 0 4 0 -1 0 8 0 4 5 1048576 00000000"),
        records(game.mod("a").append(NAMES, 150), NAMES, "target|op"));
    assertEquals(
        List.of("op 1 3 4 0 -1 0 8 0 4 5 32768 00000000"),
        records(game.mod("a").append(BANKS, 0x90000000), BANKS, "op"));
  }

  @Test
  void keysThatTheGameDoesNotKeepUniqueSetNoFlag(@TempDir Path folder) {
    var twins =
        new TableGame(
            new TestGame()
                .add(ITEMS.tag(), 1, game.mod("a").append(ITEMS, 100).read(ITEMS.tag()).toArray())
                .writeTo(folder));

    assertEquals(
        List.of("op 1 0 4 0 -1 0 8 0 5 6 32768 " + fnv("item")),
        records(twins.mod("a").append(ITEMS, 200), ITEMS, "op"));
  }

  @Test
  void aNestedArrayThatGrowsHasAnOpAfterItsParents() {
    TableMod mod = game.mod("a");
    int had = mod.read(NODES.tag()).i32(mod.row(NODES, 2) + 120);

    assertEquals(
        List.of(
            "target 8131933F 8 4 4",
            "shape 168 24:1:-1 48:1:-1 64:1:-1 88:1:-1 104:1:-1 120:1:-1 136:1:-1 152:1:-1",
            "shape 4",
            "op 1 0 0 0 -1 0 8 0 4 4 32768 00000000",
            "op 1 0 0 0 0 2 120 1 %d %d 1048576 00000000".formatted(had, had + 1)),
        records(mod.extend(NODES, 2, 120, 1), NODES, "target|shape|op"));
  }

  @Test
  void itemArtNamesItsOwnOpsUnlessItIsOpaque() {
    TableForm art = TableForm.of(0x81A28B23, 56);
    TableForm lists = TableForm.of(0x81A28B23, 40);
    TableMod mod =
        game.mod("a").append(TableForm.of(0x81A28B23, 8), 0).append(lists, 0).append(art, 0);
    int list = mod.row(lists, 4);
    int user = mod.row(art, 4) + 8;
    mod.edit(art, out -> out.put32(list, 4).put8(list + 4, 1).put32(user, 4));

    assertEquals(
        List.of("site " + list + " 4 1 8000", "site " + user + " 4 1 8002"),
        records(mod, art, "site"));
    assertEquals(
        List.of(
            "target 81A28B23 8 4 5", "target 81A28B23 40 4 5", "target 81A28B23 56 4 5", "kind 0"),
        records(mod.edit(art, out -> out.put8(72, 1)), art, "target|kind|site"));
  }

  private record Spoiled(String cause, TableForm table, UnaryOperator<TableMod> change) {}

  private static Spoiled spoiled(String cause, TableForm table, int row, RowEdit edit) {
    return new Spoiled(
        cause, table, mod -> mod.edit(table, out -> edit.apply(out, mod.row(table, row))));
  }

  private interface RowEdit {
    void apply(TagEditor out, int row);
  }

  static Stream<Spoiled> whatTheLoaderCannotRepeat() {
    return Stream.of(
        spoiled("lost rows", ICONS, 0, (out, row) -> out.put64(8, 3).put64(row - 16, 3)),
        spoiled("another class", ICONS, 0, (out, row) -> out.put32(row - 8, 5)),
        spoiled("counts differ", ICONS, 0, (out, row) -> out.put64(row - 16, 9)),
        spoiled("outside the table's rows", ICONS, 0, (out, row) -> out.put8(40, 1)),
        spoiled("one key", ITEMS, 4, (out, row) -> out.put32(row, 100)),
        spoiled("no longer ascending", BANKS, 4, (out, row) -> out.put32(row, 150)),
        spoiled("strictly ascending", NAMES, 4, (out, row) -> out.put32(row, 400)),
        spoiled("lost an installed key", NAMES, 0, (out, row) -> out.put32(row, 99)),
        spoiled("where none is known", ICONS, 4, (out, row) -> out.putPointer(row + 8, 80)),
        spoiled("outside the tag", GEAR, 4, (out, row) -> out.put64(row + 8, 1 << 20)),
        spoiled("no longer leads", GEAR, 1, (out, row) -> out.putPointer(row + 8, 8)),
        spoiled("to a row", PERK_DISPLAYS, 4, (out, row) -> out.putPointer(row + 8, 80)),
        spoiled(
            "where none is known",
            STATS,
            4,
            (out, row) -> out.putPointer(out.appendArray(row + 16, 1, 1, 24).start(), 80)),
        spoiled(
            "not its own",
            ARRANGEMENTS,
            4,
            (out, row) -> out.putPointer(out.appendArray(row + 16, 1, 1, 8).start(), 8)),
        new Spoiled("no longer leads", NODES, mod -> mod.extend(NODES, 1, 104, 1)),
        new Spoiled("over 128 rows", STATS, mod -> mod.append(STATS, new int[124])));
  }

  @ParameterizedTest
  @MethodSource
  void whatTheLoaderCannotRepeat(Spoiled spoiled) {
    TableMod mod = game.mod("a").append(spoiled.table, 900);
    assertEquals(List.of("kind 1"), records(mod, spoiled.table, "kind"));

    spoiled.change.apply(mod);

    assertEquals(List.of("kind 0"), records(mod, spoiled.table, "kind|shape|diff|op"));
    assertTrue(mod.problems.getLast().message().contains(spoiled.cause), mod.problems.toString());
  }

  @Test
  void eachMemberOfAPairGroupThatLagsIsAnError() {
    TableMod mod = game.mod("a").append(ITEMS, 1, 2).append(TableForm.of(0x81613CF1, 8), 1);
    mod.mergeFiles();

    assertTrue(mod.problems.stream().allMatch(Problem::isError));
    assertEquals(List.of("81613CF1", "81A28B23"), mod.problems.stream().map(Problem::key).toList());
  }

  @Test
  void aTableOfTheMapScreenIsUnlistedAndWarnsWhenItGrows(@TempDir Path folder) {
    var table = new TableForm(new Tag(0x81327D62), 8, -1, ICONS.row());
    byte[] stock = game.game().read(ICONS.tag()).toArray();
    var small = new TableGame(new TestGame().add(table.tag(), 1, stock).writeTo(folder));
    TableMod same = small.mod("a").edit(table, out -> out.put8(40, 1));
    TableMod grown = small.mod("b").append(table, 0);

    assertEquals(List.of("kind 1"), records(same, table, "target|kind|op"));
    assertEquals(List.of(), same.problems);
    assertEquals(List.of("kind 0"), records(grown, table, "target|kind|op"));
    assertEquals(List.of("81327D62"), grown.problems.stream().map(Problem::key).toList());
  }
}
