package org.dawnsmith.compiler.internal.bindings;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.fixtures.UiResource.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.fixtures.UiResource.Endpoint;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Rows;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitesTest {
  private static final Tag TAG = Tag.of(0x200, 0);
  private static final TagData MINIMAL = minimal().build(TAG);

  @Test
  void theMinimalResourceHasItsThreeSites() {
    assertEquals(
        "8723F16DAA1D81868DA08DF5966E4773D87B0426EA68EC8E63D36C78CC828BE8", MINIMAL.sha256());
    assertEquals(
        List.of(
            new Bindings.Site(
                SettingType.BOOL,
                new BindingSite(
                    "cui-property-v1",
                    568,
                    0,
                    0,
                    136,
                    "9D1A7FDC832A332A7B3C21ECB00AA20DC2247986113D279EB68C37435C95D551",
                    1,
                    "Node 1: Auto width (profile 0)")),
            new Bindings.Site(
                SettingType.FLOAT,
                new BindingSite(
                    "cui-property-v1",
                    592,
                    0,
                    0,
                    184,
                    "31489A6A587EE8BC43257263861156DAEDD8632C45099426775676598C4DC60A",
                    1056964608,
                    "Node 1: X (profile 0)")),
            new Bindings.Site(
                SettingType.INT,
                new BindingSite(
                    "cui-comparison-v1",
                    640,
                    -1,
                    -1,
                    -1,
                    "E8F76454D2F287DAD332BD003D496DE1861BB29C4C4CBEE0FDADAFCFA9D8BA61",
                    3,
                    "Binding 0: CompareInteger operand"))),
        Bindings.sites(MINIMAL));
  }

  @Test
  void anotherClassHasNoSites(@TempDir Path folder) {
    Tag other = Tag.of(0x200, 1);
    Catalog game =
        new TestGame()
            .add(TAG, CLASS, MINIMAL.toArray())
            .add(other, CLASS + 1, MINIMAL.toArray())
            .writeTo(folder);

    assertEquals(3, Bindings.sites(game, TAG).size());
    assertEquals(List.of(), Bindings.sites(game, other));
  }

  @Test
  void guardsSpellOutIndexesTypesAndPaths() {
    TagData data =
        new UiResource()
            .node(65535, CONTAINER)
            .object()
            .object()
            .component(9)
            .component(65535)
            .number(HEIGHT, FRACTIONS, 1)
            .comparison(
                new Endpoint(40000, 2, 0x201, List.of(0x1A, 0)),
                new Endpoint(3, 4, 0xFFFFFFFFL, List.of(-2)),
                COMPARE_FLOAT,
                5,
                0)
            .build(TAG);

    assertEquals(
        Stream.of(
                "property/1/1/65535/725AD1D887A7707B/0000000000000209/200",
                "comparison/2/40000/1A/0/201/4/3/FFFFFFFE/FFFFFFFF/808046DB/CompareFloat/Greater")
            .map(Sha256::of)
            .toList(),
        Bindings.sites(data).stream().map(found -> found.site().guardSha256()).toList());
  }

  @Test
  void aPropertyNeedsOneNodeOfAnExactType() {
    var resource =
        new UiResource()
            .node(1, FRAME)
            .node(2, BITMAP)
            .node(3, TEXT)
            .node(3, TEXT)
            .node(4, FRAME | 1L << 32)
            .object();
    LongStream.of(1, 2, 3, 4, 5, 0x10001)
        .forEach(
            key -> resource.component(key).number(Y, FLOATS, 1).property(AUTO_WIDTH, BOOLS, 1));

    assertEquals(
        List.of("Node 1: Y (profile 0)", "Node 2: Y (profile 0)"), names(resource.build(TAG)));
  }

  @Test
  void onlyTheLastDirectPropertyOfASelectorCountsAndOnlyWithAFittingValue() {
    var resource =
        new UiResource()
            .node(1, TEXT)
            .object()
            .component(1)
            .number(HEIGHT, FLOATS, 1)
            .number(WIDTH, FLOATS, 1)
            .property(WIDTH, FLOATS, 0, 7)
            .number(HEIGHT, FLOATS, 2)
            .number(X, FLOATS, 1)
            .property(X, WORDS, 0)
            .number(Y, FLOATS, Float.NaN)
            .property(AUTO_WIDTH, BOOLS, 2)
            .number(Y | 1L << 32, FLOATS, 1);

    assertEquals(
        List.of("Node 1: Width (profile 0)", "Node 1: Height (profile 0)"),
        names(resource.build(TAG)));
    assertEquals(
        Float.floatToIntBits(2),
        Bindings.sites(resource.build(TAG)).getLast().site().literalBits());
  }

  @Test
  void rowsThatAreNoComparisonSitesStillCount() {
    var plain = new Endpoint(1, 1, 1, List.of());
    var resource =
        new UiResource()
            .comparison(NOT, 9, 0)
            .comparison(COMPARE_HASH, 0, 0)
            .comparison(COMPARE_FLOAT, 0, 0x7F800000)
            .comparison(COMPARE_INTEGER, 6, 0)
            .comparison(plain, new Endpoint(1, 1, 1L << 32, List.of()), COMPARE_INTEGER, 0, 0)
            .comparison(
                new Endpoint(1, 1, 1, Collections.nCopies(16, 1)), plain, COMPARE_INTEGER, 0, 0)
            .comparison(
                new Endpoint(1, 1, 1, Collections.nCopies(15, 1)),
                plain,
                COMPARE_INTEGER,
                0,
                0x7F800000);

    assertEquals(List.of("Binding 6: CompareInteger operand"), names(resource.build(TAG)));
  }

  @ParameterizedTest
  @CsvSource({"688, 0", "688, 9000", "688, 108", "788, 5", "792, 2", "648, 9000", "648, 8"})
  void aBrokenBindingRowIsSkipped(int offset, int value) {
    assertEquals(
        names(MINIMAL).subList(0, 2), names(MINIMAL.edit().put32(offset, value).toData(TAG)));
  }

  @ParameterizedTest
  @CsvSource({
    "348, 0, does not lead to an array",
    "384, 0, holds class",
    "416, 2, counts differ",
    "88, 9000, does not fit",
    "8, 1, does not lead",
    "328, 1, does not lead",
    "568, 0, no slot",
    "568, 9000, outside",
    "720, 1, does not lead",
    "608, 177, known pool",
    "608, 0, known pool"
  })
  void aBrokenResourceIsRefused(int offset, int value, String cause) {
    assertRefused(
        () -> Bindings.sites(MINIMAL.edit().put32(offset, value).toData(TAG)), TAG, cause);
  }

  @Test
  void aWrongSizeWordAndAnEmptyArraysOffsetAreAccepted() {
    assertEquals(names(MINIMAL), names(MINIMAL.edit().put64(0, 1).put64(16, 9000).toData(TAG)));
  }

  @Test
  void whatIsTooSmallOrTooLargeIsRefused() {
    TagEditor longPool = new TagEditor(344);
    longPool.appendArray(BOOLS, 0x8080468D, (1 << 20) + 1, 1);

    assertEquals(List.of(), Bindings.sites(new TagEditor(344).toData(TAG)));
    assertRefused(() -> Bindings.sites(new TagEditor(343).toData(TAG)), TAG, "343 bytes");
    assertRefused(() -> Bindings.sites(TagData.wrap(TAG, new byte[(64 << 20) + 1])), TAG, "64 MiB");
    assertRefused(() -> Bindings.sites(longPool.toData(TAG)), TAG, "1048577 rows");
  }

  @Test
  void sharedArraysCannotMultiplyWithoutEnd() {
    var editor = new TagEditor(344);
    Rows objects = editor.appendArray(72, 0x8080462A, 30_000, 64);
    Rows components = editor.appendArray(objects.start() + 32, 0x808046D4, 30_000, 24);
    IntStream.of(objects.offsets())
        .forEach(row -> editor.putArray(row + 32, 0x808046D4, 30_000, components.start()));

    assertRefused(() -> Bindings.sites(editor.toData(TAG)), TAG, "4194304 rows");
  }

  private static List<String> names(TagData data) {
    return Bindings.sites(data).stream().map(found -> found.site().name()).toList();
  }
}
