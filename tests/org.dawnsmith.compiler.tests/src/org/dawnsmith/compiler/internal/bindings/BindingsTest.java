package org.dawnsmith.compiler.internal.bindings;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.fixtures.UiResource.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.compiler.BoundSite;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.fixtures.UiResource;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BindingsTest {
  private static final Tag TAG = Tag.of(0x200, 0);
  private static final TagData MINIMAL = minimal().build(TAG);
  private static final ModDetails MOD = mod("0.25");

  @Test
  void theMinimalResourceCompilesToItsKnownBytes() {
    Bindings.Compiled compiled = bindAll(MINIMAL);

    var expected =
        new Fingerprint("A17BF7951766125196FDDBF6EBF47F1C67748B50843DD4EC901F761E5C033CB0", 992);
    List<ConfigBinding> bindings = bindings(MINIMAL);
    assertEquals(expected, Fingerprint.of(compiled.resource()));
    assertEquals(
        List.of(
            new BoundSite(bindings.get(2), expected, 640, 988),
            new BoundSite(bindings.get(0), expected, 872, 945),
            new BoundSite(bindings.get(1), expected, 896, 972)),
        compiled.sites());
  }

  @Test
  void objectTenIsCopiedBeforeObjectTwoAndPoolsFollowTheirFirstSite() {
    var resource = new UiResource().node(1, TEXT);
    IntStream.range(0, 11)
        .forEach(
            owner -> resource.object().component(1).number(X, owner == 10 ? FRACTIONS : FLOATS, 1));
    TagData source = resource.build(TAG);
    List<ConfigBinding> all = bindings(source);

    List<BoundSite> sites = Bindings.compile(source, List.of(all.get(2), all.get(10)), MOD).sites();

    // Each object adds two arrays of one row, at 48 bytes each; each pool then takes 32.
    int first = (source.length() + 11 & ~7) + 16;
    assertEquals(
        List.of(10, 2), sites.stream().map(site -> site.binding().site().ownerIndex()).toList());
    assertEquals(
        List.of(first + 48, first + 144), sites.stream().map(BoundSite::rowOffset).toList());
    assertEquals(
        List.of(first + 196, first + 228), sites.stream().map(BoundSite::valueOffset).toList());
  }

  @Test
  void aRowOfFourDigitsGoesBeforeOneOfThree() {
    var resource = new UiResource();
    IntStream.range(0, 13).forEach(row -> resource.comparison(COMPARE_INTEGER, 0, row));
    TagData source = resource.build(TAG);

    List<BoundSite> sites = Bindings.compile(source, bindings(source).subList(11, 13), MOD).sites();

    assertEquals(List.of(1040, 984), sites.stream().map(BoundSite::rowOffset).toList());
    assertEquals(sites.getFirst().valueOffset() + 16, sites.getLast().valueOffset());
  }

  @Test
  void anObjectThatSharesItsRowsWithABoundOneKeepsItsValue() {
    TagData built = minimal().object().build(TAG);
    int objects = built.array(72, 64).start();
    TagData source =
        built
            .edit()
            .putArray(objects + 96, 0x808046D4, 1, built.array(objects + 32, 24).start())
            .toData(TAG);

    TagData result = Bindings.compile(source, bindings(source).subList(1, 2), MOD).resource();

    assertEquals(
        List.of(1, 0x3E800000, 1, 0x3F000000, 3),
        Bindings.sites(result).stream().map(found -> found.site().literalBits()).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "402, 2, no longer there",
    "600, 0x207, something else",
    "784, 0, another value",
    "760, 0, another value",
    "792, 0x0501, something else",
    "796, 4, another value"
  })
  void aChangedSiteIsRefused(int offset, int value, String change) {
    TagData edited = MINIMAL.edit().put32(offset, value).toData(TAG);

    assertRefused(
        () -> Bindings.compile(edited, bindings(MINIMAL), MOD),
        TAG,
        "bound to the setting",
        change);
  }

  @Test
  void aSitesNameAndTheCaseOfItsHashDoNotMatter() {
    BindingSite site = bindings(MINIMAL).get(1).site();
    var saved =
        new BindingSite(
            site.profile(),
            592,
            0,
            0,
            184,
            site.guardSha256().toLowerCase(Locale.ROOT),
            site.literalBits(),
            "renamed");

    assertEquals(
        1,
        Bindings.compile(MINIMAL, List.of(binding(SettingType.FLOAT, saved)), MOD).sites().size());
    assertRefused(
        () -> Bindings.compile(MINIMAL, List.of(binding(SettingType.INT, saved)), MOD),
        "something else");
  }

  @Test
  void aMissingSettingOrABadDefaultIsRefused() {
    assertRefused(
        () -> Bindings.compile(MINIMAL, bindings(MINIMAL), MOD.withSettings(List.of())),
        TAG,
        "\"int\"");
    assertRefused(
        () -> Bindings.compile(MINIMAL, bindings(MINIMAL), mod("1e99")), TAG, "\"float\"");
  }

  @Test
  void whatStudioSkipsAndTheLoaderRefusesIsRefused() {
    TagData badComparison = minimal().comparison(COMPARE_HASH, 6, 0).build(TAG);
    TagData twoPools = MINIMAL.edit().putArray(FRACTIONS, 0x80804694, 1, 784).toData(TAG);

    assertRefused(() -> bindAll(badComparison), TAG, "unknown comparison", "mod loader");
    assertRefused(
        () -> Bindings.compile(twoPools, bindings(twoPools).subList(0, 1), MOD),
        TAG,
        "several pools");
  }

  @Test
  void aStrayPointerThatComesToMeetANewValueIsRefused() {
    TagData sound = minimal().comparison(NOT, 0, 0).build(TAG);
    int transform = bindAll(sound).sites().getFirst().valueOffset() - 4;
    TagData stray =
        sound.edit().putPointer(sound.array(88, 56).offset(1) + 48, transform).toData(TAG);

    assertRefused(() -> bindAll(stray), TAG, "several rows lead");
  }

  @Test
  void aPoolCannotGrowPastItsLimit() {
    TagEditor editor = MINIMAL.edit();
    TagData full =
        editor
            .putPointer(584, editor.appendArray(BOOLS, 0x8080468D, 1 << 20, 1).start())
            .toData(TAG);

    assertRefused(() -> bindAll(full), TAG, "1048577 rows");
  }

  @Test
  void theLoadersChecksCatchADamagedResult() {
    Bindings.Compiled good = bindAll(MINIMAL);
    BiConsumer<TagEditor, String> assertCaught =
        (editor, cause) ->
            assertRefused(
                () -> LoaderChecks.check(new Bindings.Compiled(editor.toData(TAG), good.sites())),
                cause);

    assertCaught.accept(good.resource().edit().put64(0, 800), "size word");
    assertCaught.accept(good.resource().edit().putPointer(912, 968), "not the site");
    assertCaught.accept(good.resource().edit().put64(968, 0).putPointer(872, 968), "own structure");
  }

  @Property(tries = 150, seed = "4501")
  void aBoundValueChangesItsOwnRowAndNoOther(@ForAll long seed) {
    var random = new Random(seed);
    TagData source = randomResource(random);
    var chosen =
        new ArrayList<>(
            bindings(source).stream().filter(binding -> random.nextInt(3) > 0).toList());

    Bindings.Compiled compiled = Bindings.compile(source, chosen, MOD);

    Collections.shuffle(chosen, random);
    assertEquals(compiled, Bindings.compile(source, chosen, MOD));
    ByteBuffer shipped =
        ByteBuffer.wrap(compiled.resource().toArray()).order(ByteOrder.LITTLE_ENDIAN);
    List<Value> before = values(source.view());
    List<Value> after = values(shipped);
    List<String> expected = new ArrayList<>(before.stream().map(Value::text).toList());
    for (BoundSite site : compiled.sites()) {
      int index =
          before.stream().map(Value::row).toList().indexOf(site.binding().site().rowOffset());
      int bits = Map.of("int", 7, "float", 0x3E800000, "bool", 0).get(site.binding().key());
      expected.set(index, before.get(index).meaning + "=" + bits);
      assertEquals(
          List.of(site.rowOffset()),
          after.stream().filter(value -> value.at == site.valueOffset()).map(Value::row).toList());
      assertEquals(site.valueOffset(), after.get(index).at);
      assertTrue(site.valueOffset() >= source.length());
    }
    assertEquals(expected, after.stream().map(Value::text).toList());
    assertEquals(shipped.limit(), shipped.getLong(0));
  }

  @Property(tries = 1500, seed = "4502")
  void aDamagedResourceCompilesOrIsRefusedByItsTag(@ForAll long seed) {
    var random = new Random(seed);
    TagEditor damaged = MINIMAL.edit();
    for (int changes = random.nextInt(1, 4); changes > 0; changes--) {
      damaged.put64(
          8 * random.nextInt(100),
          random.nextInt(4) == 0 ? random.nextLong() : 8 * random.nextInt(-100, 130));
    }
    try {
      assertEquals(
          bindings(damaged.toData(TAG)).size(), bindAll(damaged.toData(TAG)).sites().size());
    } catch (Refusal refusal) {
      assertTrue(refusal.getMessage().contains(TAG.toString()), refusal.getMessage());
    }
  }

  private record Value(String meaning, int row, int at, int bits) {
    String text() {
      return meaning + "=" + bits;
    }
  }

  /** Every reachable property and transform, read with none of the product's code. */
  private static List<Value> values(ByteBuffer bytes) {
    var values = new ArrayList<Value>();
    for (int object : rows(bytes, 72, 64)) {
      for (int component : rows(bytes, object + 32, 24)) {
        for (int row : rows(bytes, component + 8, 24)) {
          int at = target(bytes, row + 16);
          int pool =
              IntStream.of(BOOLS, WORDS, FLOATS, FRACTIONS)
                  .filter(
                      field ->
                          Arrays.binarySearch(rows(bytes, field, field == BOOLS ? 1 : 4), at) >= 0)
                  .findFirst()
                  .orElseThrow();
          String meaning =
              List.of(
                      object,
                      bytes.getLong(component),
                      target(bytes, row),
                      bytes.getLong(row + 8),
                      pool)
                  .toString();
          values.add(new Value(meaning, row, at, pool == BOOLS ? bytes.get(at) : bytes.getInt(at)));
        }
      }
    }
    for (int row : rows(bytes, 88, 56)) {
      int at = target(bytes, row + 48);
      values.add(
          new Value(Long.toHexString(bytes.getLong(at - 4)), row, at + 4, bytes.getInt(at + 4)));
    }
    return values;
  }

  private static int[] rows(ByteBuffer bytes, int field, int size) {
    return IntStream.range(0, bytes.getInt(field))
        .map(index -> target(bytes, field + 8) + 16 + index * size)
        .toArray();
  }

  private static int target(ByteBuffer bytes, int pointer) {
    return pointer + (int) bytes.getLong(pointer);
  }

  private static TagData randomResource(Random random) {
    var resource = new UiResource().node(0, TEXT).node(1, CONTAINER).node(2, 99);
    for (int objects = random.nextInt(13); objects > 0; objects--) {
      resource.object();
      for (int components = random.nextInt(4); components > 0; components--) {
        resource.component(random.nextInt(3));
        for (int properties = random.nextInt(6); properties > 0; properties--) {
          int pool = List.of(BOOLS, WORDS, FLOATS, FRACTIONS).get(random.nextInt(4));
          resource.property(
              pool == BOOLS ? AUTO_WIDTH : X + random.nextInt(5),
              pool,
              random.nextInt(3),
              random.nextInt(5) == 0 ? new Integer[] {4} : new Integer[0]);
        }
      }
    }
    random
        .ints(random.nextInt(5), 0, 4)
        .forEach(kind -> resource.comparison(kind, random.nextInt(6), random.nextInt(3)));
    return resource.build(TAG);
  }

  private static Bindings.Compiled bindAll(TagData source) {
    return Bindings.compile(source, bindings(source), MOD);
  }

  private static List<ConfigBinding> bindings(TagData source) {
    return Bindings.sites(source).stream()
        .map(found -> binding(found.type(), found.site()))
        .toList();
  }

  private static ConfigBinding binding(SettingType type, BindingSite site) {
    return new ConfigBinding(
        type.toString().toLowerCase(Locale.ROOT), type, TAG, "asset", null, site);
  }

  private static ModDetails mod(String floatDefault) {
    return ModDetails.of("dev.example.hud", "1.0.0", "Hud")
        .withSettings(
            List.of(
                new ModDetails.Setting("int", SettingType.INT, "7", null),
                new ModDetails.Setting("float", SettingType.FLOAT, floatDefault, null),
                new ModDetails.Setting("bool", SettingType.BOOL, "false", null)));
  }
}
