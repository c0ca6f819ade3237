package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Sha256;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.packages.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  private static final String HASH = Sha256.of("");
  private static final Tag TAG = Tag.of(0x200, 1);
  private static final Manifest EMPTY = Manifest.named("Demo");
  private static final ModDetails MOD = ModDetails.of("dev.example.demo", "1.0.0", "Demo");

  @Test
  void aGroupHoldsAtMost4096ObjectsAnd50000Parts() {
    IntFunction<Manifest> withObjects =
        count ->
            group(
                IntStream.range(0, count).mapToObj(i -> row(LayoutIds.LIGHT, i)).toList(),
                List.of());
    IntFunction<Manifest> withParts =
        count ->
            group(
                List.of(),
                IntStream.range(0, count)
                    .mapToObj(i -> new PartKey(TAG, TAG, 0, TAG, 0, TAG, 0, -1, 0, i))
                    .toList());

    assertEquals(List.of(), Validators.check(withObjects.apply(4096)));
    assertEquals(List.of(), Validators.check(withParts.apply(50_000)));
    assertBroken(withObjects.apply(4097), "over the limit of 4096");
    assertBroken(withParts.apply(50_001), "over the limit of 50000");
    assertBroken(withObjects.apply(0), "at least one");
  }

  @Test
  void aGroupKeepsTheOrderOfJoiningAndTakesNoKeyTwice() {
    RowRef a = row(LayoutIds.LIGHT, 9);
    RowRef b = row(LayoutIds.LIGHT, 1);
    RowRef c = row(LayoutIds.LIGHT, 5);
    ObjectGroup group =
        new ObjectGroup("g", "Dock", List.of(a, b), List.of())
            .without(List.of(a.key()), List.of())
            .with(List.of(c, b, a), List.of());

    assertEquals(List.of(b, c, a), group.members());
    assertEquals(group.members(), List.of(b, c, a));
    assertEquals(List.of(b, c, a).hashCode(), group.members().hashCode());
    assertFalse(group.without(List.of(c.key()), List.of()).holds(c.key()));
    assertTrue(
        new ObjectGroup("g", "Twins", List.of(a, a), List.of())
            .without(List.of(a.key()), List.of())
            .holds(a.key()));
  }

  @Test
  void anObjectIsInOneGroupAndSomeLayoutsInNone() {
    List<RowRef> light = List.of(row(LayoutIds.LIGHT, 0));

    assertBroken(
        group(light, List.of())
            .withGroups(List.of(new ObjectGroup("h", "Other", light, List.of()))),
        "in both \"Dock\" and \"Other\"");
    assertBroken(group(List.of(row(LayoutIds.TRIGGER_VOLUME, 0)), List.of()), "trigger volume");
    assertBroken(
        group(List.of(row(LayoutIds.COLLISION_INSTANCE, 0)), List.of()), "collision instance");
  }

  @Test
  void namesFollowTheFormatsOwnIdeaOfSpace() {
    assertEquals(
        List.of(),
        Validators.check(
            EMPTY.withNames(Map.of("row:1", "x".repeat(200), "row:2", "\u200Bzero width"))));
    assertBroken(EMPTY.withNames(Map.of("row:1", "x".repeat(201))), "at most 200");
    assertBroken(EMPTY.withNames(Map.of("row:1", "no-break\u00A0")), "end with a space");
    assertBroken(EMPTY.withNames(Map.of("row:1", "a\u009Fb")), "control");
    assertBroken(EMPTY.withNames(Map.of("k".repeat(513), "a")), "at most 512");
  }

  @Test
  void assetsKeepTheirIdsTagsAndAliasesApart() {
    assertEquals(
        List.of(), Validators.check(assets(asset("a", 0x100, 0, 1L), asset("b", 0xD00, 8191))));
    assertBroken(assets(asset("a", 0x100, 0), asset("a", 0x100, 1)), "its id");
    assertBroken(assets(asset("a", 0x100, 0), asset("b", 0x100, 0)), "its tag");
    assertBroken(
        assets(asset("a", 0x100, 0, 7L), asset("b", 0x101, 0, 7L)),
        "0000000000000007 is used twice");
    assertBroken(assets(asset("a", 0xFF, 0)), "0100 to 0CFF");
    assertBroken(assets(asset("a", 0xD00, 0, 1L)), "0100 to 0CFF");
    assertBroken(assets(asset("a", 0x100, 8192)), "0 to 8191");
  }

  @Test
  void bindingsNeedTheirSettingAndAreAtMost256() {
    Manifest withSetting =
        EMPTY.withMod(
            MOD.withSettings(List.of(new ModDetails.Setting("n", SettingType.INT, "3", null))));

    assertEquals(List.of(), Validators.check(withSetting.withBindings(bindings(256))));
    assertBroken(withSetting.withBindings(bindings(257)), "over the limit of 256");
    assertBroken(
        withSetting.withBindings(List.of(bindings(1).get(0), bindings(1).get(0))), "bound twice");
    assertBroken(EMPTY.withMod(MOD).withBindings(bindings(1)), "needs a setting");
    assertBroken(EMPTY.withBindings(bindings(1)), "needs mod details");
  }

  @ParameterizedTest
  @CsvSource({
    "a.b,0.0.65535,true",
    "dev.my-mod_2.x,10.2.3,true",
    "ab,1.0.0,false",
    "A.b,1.0.0,false",
    "a.-b,1.0.0,false",
    "a..b,1.0.0,false",
    "a.b,1.0,false",
    "a.b,01.0.0,false",
    "a.b,65536.0.0,false",
    "a.b,1.0.0-beta,false"
  })
  void modIdsAndVersions(String id, String version, boolean valid) {
    assertEquals(valid, ModDetails.of(id, version, "Name").problems().isEmpty());
  }

  @Test
  void modTextsCountBytesAndStayOnOneLine() {
    assertEquals(List.of(), ModDetails.of("a.b", "1.0.0", "é".repeat(32)).problems());
    assertEquals(1, ModDetails.of("a.b", "1.0.0", "é".repeat(33)).problems().size());
    var odd =
        new ModDetails(
            "a.b",
            "1.0.0",
            "N",
            "two\nlines",
            null,
            null,
            List.of(new ModDetails.Dependency("c.d", "1.10.0", "1.9.0")),
            List.of("c.d", "a.b"),
            false,
            null);
    assertEquals(4, odd.problems().size(), odd.problems()::toString);
  }

  @ParameterizedTest
  @CsvSource({
    "INT,-2147483648,true",
    "INT,2147483648,false",
    "INT,1.0,false",
    "FLOAT,+1.5e3,true",
    "FLOAT,1e39,false",
    "FLOAT,NaN,false",
    "FLOAT,1f,false",
    "FLOAT,'1,5',false",
    "BOOL,true,true",
    "BOOL,1,false"
  })
  void settingDefaults(SettingType type, String text, boolean valid) {
    assertEquals(valid, type.bits(text).isPresent());
  }

  @Test
  void keysHaveOneSpellingAndSortAsText() {
    String part = "collision/80A00010/80A00002/48/80A00011/3/80A00012/0/-1/0/00000104";
    assertEquals(part, PartKey.parse(part).orElseThrow().toString());
    for (String other :
        List.of(
            part.toLowerCase(Locale.ROOT),
            part.replace("/48/", "/048/"),
            part.replace("/-1/", "/-2/"),
            part + "/")) {
      assertEquals(Optional.empty(), PartKey.parse(other), other);
    }
    assertEquals(
        "80C70B90/Placement/A0", RowKey.parse("80c70b90/placement/00a0").orElseThrow().toString());
    assertEquals(Optional.empty(), RowKey.parse("80C70B90/Placement/80000000"));

    Manifest edited =
        EMPTY.withEdits(
            IntStream.of(0xA0, 0x130)
                .mapToObj(
                    at ->
                        new ObjectEdit(
                            EditKinds.TRANSFORM,
                            row(LayoutIds.LIGHT, at),
                            Values.NONE.withScale(2f)))
                .toList());
    assertEquals(
        List.of(TAG + "/Light/130", TAG + "/Light/A0"), List.copyOf(edited.edits().keySet()));
  }

  @Test
  void aChangeIsCheckedAloneButAgainstAllThatItCouldClashWith() {
    RowRef lamp = row(LayoutIds.LIGHT, 1);
    var flat = new ObjectEdit(EditKinds.TRANSFORM, lamp, Values.NONE.withScale(0f));
    Manifest old = group(List.of(lamp), List.of()).withAssets(List.of(asset("a", 0x100, 0)));
    Map<Manifest, String> broken =
        Map.of(
            old.withEdits(List.of(flat)), "not zero",
            old.withNames(Map.of("edit:a", " ")), "blank",
            old.withGroups(List.of(new ObjectGroup("a", "Quay", List.of(lamp), List.of()))),
                "only one group",
            old.withAssets(List.of(asset("a", 0x100, 0), asset("b", 0x100, 0))), "has its tag",
            old.withBindings(bindings(1)), "needs mod details");

    broken.forEach(
        (next, cause) -> {
          String message = Validators.firstError(old, next).orElseThrow().message();
          assertTrue(message.contains(cause), message);
          assertEquals(Optional.empty(), Validators.firstError(next, next.withName("Other")));
        });
  }

  @Test
  void aKeyIsReadInAnyCaseButOnlyIfAllOfItIsOne() {
    var key = new RowKey(new Tag(0x80C70B9A), LayoutIds.LIGHT, 0x7FFFFFFF);
    assertEquals(Optional.of(key), RowKey.parse("80c70b9a/light/007fffffff"));
    for (String text :
        List.of(
            "",
            "80C70B9A",
            "80C70B9/Light/30",
            "80C70B9G/Light/30",
            "80C70B9A//30",
            "80C70B9A/Light/",
            "80C70B9A/Light/80000000",
            "80C70B9A/Light/100000030",
            "80C70B9A/a b/30",
            "80C70B9A/Light/30/",
            "80C70B9A/Light/-3")) {
      assertEquals(Optional.empty(), RowKey.parse(text), text);
    }
  }

  static RowRef row(String layout, int offset) {
    return new RowRef(new RowKey(TAG, layout, offset), 32, -1, 0, HASH);
  }

  private static void assertBroken(Manifest manifest, String cause) {
    String message = Validators.firstError(manifest).map(Problem::message).orElse("no error");
    assertTrue(message.contains(cause), message);
  }

  private static Manifest group(List<RowRef> members, List<PartKey> parts) {
    return EMPTY.withGroups(List.of(new ObjectGroup("g", "Dock", members, parts)));
  }

  private static Manifest assets(Asset... assets) {
    return EMPTY.withAssets(List.of(assets));
  }

  private static Asset asset(String id, int packageId, int index, Long... aliases) {
    return new Asset(
        id,
        "a.bin",
        "assets/a.bin",
        new Fingerprint(HASH, 0),
        new Asset.NativeEntry(packageId, index, 0, 0, null, List.of(aliases)),
        null);
  }

  static List<ConfigBinding> bindings(int count) {
    return IntStream.range(0, count)
        .mapToObj(row -> new BindingSite(BindingSite.COMPARISON, row, -1, -1, -1, HASH, 0, ""))
        .map(
            site ->
                new ConfigBinding("n", SettingType.INT, TAG, null, new Fingerprint(HASH, 1), site))
        .toList();
  }
}
