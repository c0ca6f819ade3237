package org.dawnsmith.compiler.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.compiler.Baseline;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.compiler.EarlierCall;
import org.dawnsmith.compiler.GeneratedEntry;
import org.dawnsmith.compiler.Layout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Row;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.TestGame;
import org.dawnsmith.model.EditKinds;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.OverlayCatalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The compiler with only outside contributions: a layout of points, and rules that sum them. */
class ExtensionsTest {
  private static final String POINT = "com.example.Point";
  private static final Tag A = Tag.of(0x200, 0);
  private static final Tag B = Tag.of(0x200, 1);
  private static final Tag TOTAL = Tag.of(0x200, 2);
  private static final List<String> CALLS = new ArrayList<>();

  @TempDir Path folder;
  private Baseline baseline;

  /** A tag is a run of positions. */
  public static class Points implements Layout {
    @Override
    public List<Row> rows(Catalog tags, Tag source) {
      return IntStream.range(0, tags.read(source).length() / 12)
          .mapToObj(i -> new Row(source, i * 12, 12, i, 0))
          .toList();
    }

    /** A point may start at any float, so that two can overlap. */
    @Override
    public Optional<Row> locate(Catalog tags, Tag source, int offset) {
      return Optional.of(new Row(source, offset, 12, -1, 0))
          .filter(row -> offset % 4 == 0 && tags.read(source).has(offset, 12));
    }

    @Override
    public Values read(Catalog tags, Row row) {
      return Values.NONE.withPosition(tags.read(row.source()).vec3(row.offset()));
    }

    @Override
    public void write(Catalog baseline, Row row, Values values, TagEditor bytes) {
      bytes.put(0, values.position());
    }
  }

  /** For each tag, generates one copy of it for each edit, and refuses a negative x. */
  public static final class Copies implements Rule {
    @Override
    public String partition(ObjectEdit edit) {
      return edit.target().source().toString();
    }

    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      CALLS.add(partition(edits.getFirst()));
      for (ObjectEdit edit : edits) {
        Tag source = edit.target().source();
        context.generate(
            edit.key(), "Copy", source, context.current().read(source).toArray(), List.of(edit));
        if (edit.values().position().x() < 0) {
          throw edit.refusal("too far west");
        }
      }
    }
  }

  /** Writes how many tags of points there are now, and the sum of their first x. */
  public static final class Total implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      List<Tag> all = context.current().ofClass(1);
      double sum = all.stream().mapToDouble(tag -> context.current().read(tag).f32(0)).sum();
      context.write(
          new TagEditor(8).put32(0, all.size()).putFloat(4, (float) sum).toData(TOTAL), edits);
      context.note("Counted " + all.size());
    }
  }

  /**
   * Sets the z of each edited point to twice its x, only for the edits that are new; refuses an x
   * of 3.
   */
  public static final class Doubles implements Rule {
    @Override
    public String partition(ObjectEdit edit) {
      return edit.target().source().toString();
    }

    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      Tag tag = edits.getFirst().target().source();
      Optional<EarlierCall<String>> earlier = context.resume(String.class);
      TagEditor bytes =
          earlier
              .map(call -> call.carried(tag))
              .orElseGet(() -> context.current().read(tag).edit());
      earlier.ifPresent(
          call ->
              call.removed().forEach(edit -> bytes.putFloat(edit.target().key().offset() + 8, 0)));
      for (ObjectEdit edit : earlier.map(EarlierCall::added).orElse(edits)) {
        CALLS.add(edit.key());
        if (edit.values().position().x() == 3) {
          throw edit.refusal("too far east");
        }
        bytes.putFloat(edit.target().key().offset() + 8, 2 * edit.values().position().x());
      }
      if (earlier.isEmpty() || !earlier.get().keepGenerated()) {
        context.generate("count of " + tag, "Count", tag, new byte[12], edits);
      }
      context.write(bytes.toData(tag), edits);
      context.keep("nothing");
    }
  }

  /** Resumes, and then does nothing about what has changed. */
  public static final class Forgetful implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      if (context.resume(String.class).isEmpty()) {
        context.write(context.current().read(A).edit().putFloat(32, edits.size()).toData(A), edits);
      }
      context.keep("nothing");
    }
  }

  /** Each x is a partition, and all of them want one of two ids. */
  public static final class Rivals implements Rule {
    @Override
    public String partition(ObjectEdit edit) {
      return "" + edit.values().position().x();
    }

    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      context.generate("id " + edits.size() % 2, "Rival", A, new byte[12], edits);
    }
  }

  public static final class Throws implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {
      throw new IllegalStateException("oops");
    }
  }

  public static final class Unlinked extends Points {
    @Override
    public Optional<Row> locate(Catalog tags, Tag source, int offset) {
      throw new NoClassDefFoundError("com/example/Gone");
    }
  }

  @BeforeEach
  void writeGame() {
    CALLS.clear();
    baseline =
        Baseline.of(
            new TestGame()
                .add(A, 1, new byte[36])
                .add(B, 1, new byte[36])
                .add(TOTAL, 2, new byte[8])
                .writeTo(folder),
            List.of());
  }

  @Test
  void rulesRunInTheirDeclaredOrderAndNumberEntriesFromTheProjectsIdentity() {
    Registry registry =
        registry(rule("a", Total.class, "after='z'", 2), rule("z", Copies.class, "", 1));
    ObjectEdit edit = edit(registry, A, 0, 5);

    CompileResult result = compile(registry, project(edit), null).orRefuse();

    Tag copy = Tag.of(0x05CA, 0);
    assertEquals(List.of(new GeneratedEntry(copy, edit.key(), "Copy", A)), result.generated());
    assertEquals(10f, result.catalog().read(TOTAL).f32(4));
    assertEquals(Set.of(A, TOTAL, copy), result.tagsOf(edit));
    assertEquals(Set.of(A, TOTAL), result.changed());
    assertEquals(List.of("Counted 3"), result.notes());
  }

  @Test
  void anEditRecompilesOnlyItsOwnPartition() {
    Registry registry = registry(rule("copies", Copies.class, "", 1));
    Manifest first = project(edit(registry, A, 0, 1), edit(registry, B, 0, 1));
    CompileResult before = compile(registry, first, null);
    CALLS.clear();

    compile(registry, first.withEdits(List.of(edit(registry, A, 0, 2))), before);

    assertEquals(List.of(A.toString()), CALLS);
  }

  @Test
  void rowsThatOverlapAreWrittenInKeyOrderWhateverTheOrderOfTheirEdits() {
    Registry registry = registry();
    var random = new Random(2);
    Manifest manifest = project();
    CompileResult result = null;
    for (int step = 0; step < 300; step++) {
      ObjectEdit edit = editAt(registry, A, 4 * random.nextInt(7), step + 2);
      manifest =
          random.nextInt(3) > 0
              ? manifest.withoutEdits(List.of(edit.key()))
              : manifest.withEdits(List.of(edit));
      result = compile(registry, manifest, result).orRefuse();

      var expected = new TagEditor(36);
      manifest
          .edits()
          .values()
          .forEach(each -> expected.put(each.target().key().offset(), each.values().position()));
      assertArrayEquals(expected.toArray(), result.catalog().read(A).toArray());
    }
  }

  @Test
  void aByteDeltaRecompilesNothingUnlessItsTagWasRead() {
    Registry registry = registry(rule("copies", Copies.class, "", 1));
    Manifest manifest = project(edit(registry, A, 0, 1));
    CompileResult first = compile(registry, manifest, null);
    CALLS.clear();

    baseline = withLastByte(B, 5);
    CompileResult second = compile(registry, manifest, first);
    assertEquals(List.of(), CALLS);
    assertEquals(Set.of(B), second.changedSince(first));

    baseline = withLastByte(A, 6);
    CompileResult third = compile(registry, manifest, second);
    assertEquals(6, third.catalog().read(third.generated().getFirst().tag()).u8(35));
  }

  @Test
  void aResumedRuleGetsOnlyWhatChangedButABuildGetsEverything() {
    Registry registry = registry(rule("doubles", Doubles.class, "", 1));
    Manifest first = project(edit(registry, A, 0, 1), edit(registry, A, 1, 1));
    ObjectEdit third = edit(registry, A, 2, 2);
    Manifest second = first.withEdits(List.of(third));
    CompileResult before = compile(registry, first, null);
    CompileResult built =
        Compiler.compile(registry, baseline, first, CompilePurpose.BUILD, before, Progress.none());
    CALLS.clear();

    CompileResult after = compile(registry, second, before);
    assertEquals(List.of(third.key()), CALLS);
    assertEquals(
        List.of(2f, 2f, 4f), Stream.of(8, 20, 32).map(after.catalog().read(A)::f32).toList());

    CALLS.clear();
    Compiler.compile(registry, baseline, second, CompilePurpose.BUILD, built, Progress.none());
    assertEquals(List.copyOf(second.edits().keySet()), CALLS);
  }

  @Test
  void aResumedRuleThatLeavesAnOutdatedWriteIsCalledAfresh() {
    Registry registry = registry(rule("forgetful", Forgetful.class, "", 1));
    Manifest first = project(edit(registry, A, 0, 1));

    CompileResult after =
        compile(
            registry,
            first.withEdits(List.of(edit(registry, A, 1, 7))),
            compile(registry, first, null));

    assertEquals(
        List.of(7f, 2f), Stream.of(12, 32).map(after.orRefuse().catalog().read(A)::f32).toList());
  }

  @Test
  void aChainOfIncrementalCompilesAlwaysEqualsAFullOne() {
    Registry registry =
        registry(
            rule("a", Doubles.class, "", 1),
            rule("copies", Copies.class, "", 1),
            rule("rivals", Rivals.class, "", 1),
            rule("total", Total.class, "", 2));
    var random = new Random(1);
    Manifest manifest = project();
    CompileResult incremental = null;
    for (int step = 0; step < 800; step++) {
      ObjectEdit edit =
          edit(registry, random.nextBoolean() ? A : B, random.nextInt(3), random.nextInt(-1, 4));
      manifest =
          random.nextInt(3) == 0
              ? manifest.withoutEdits(List.of(edit.key()))
              : manifest.withEdits(List.of(edit)).withName("N" + step / 50);

      incremental = compile(registry, manifest, incremental);

      CompileResult full = compile(registry, manifest, null);
      assertEquals(Set.of(), incremental.changedSince(full));
      assertEquals(full.tagsOf(edit), incremental.tagsOf(edit));
      assertEquals(
          List.of(full.generated(), full.notes(), full.problems()),
          List.of(incremental.generated(), incremental.notes(), incremental.problems()));
    }
  }

  @Test
  void aRefusedEditLeavesNothingBehindAndItsNeighboursCompile() {
    Registry registry = registry(rule("copies", Copies.class, "", 1));
    ObjectEdit bad = edit(registry, A, 0, -1);
    ObjectEdit good = edit(registry, A, 1, 1);

    CompileResult result = compile(registry, project(bad, good), null);

    assertEquals(
        List.of(bad.key() + ": too far west (rule copies of com.example)"),
        result.problems().stream().map(Problem::message).toList());
    assertEquals(List.of(good.key()), result.generated().stream().map(GeneratedEntry::id).toList());
  }

  @Test
  void aRuleThatThrowsOrOverstepsFailsUnderItsName() {
    Registry throwing = registry(rule("com.example.Bad", Throws.class, "", 1));
    Registry overstepping = registry(rule("com.example.Bad", Total.class, "", 1));
    Manifest manifest = project(edit(throwing, A, 0, 1));

    assertRefused(
        () -> compile(throwing, manifest, null).orRefuse(),
        "rule com.example.Bad of com.example",
        "oops",
        A);
    assertRefused(
        () -> compile(overstepping, manifest, null).orRefuse(),
        "rule com.example.Bad",
        TOTAL,
        "does not declare");
  }

  @Test
  void aLayoutThatFailsIsNamedAndNotTakenForAChangedGame() {
    Manifest manifest = project(edit(registry(), A, 0, 1));
    Registry broken =
        registryOf(layout(POINT, Unlinked.class, "fields='position' sourceClass='1'"), "");

    Refusal refusal =
        assertRefused(
            () -> compile(broken, manifest, null).orRefuse(),
            "layout " + POINT + " of com.example",
            "NoClassDefFoundError");
    assertFalse(refusal.getMessage().contains("Use the game"), refusal.getMessage());
  }

  @Test
  void whatIsDeclaredWronglyIsLeftOutAndNamedWhileTheRestCompiles() {
    Registry registry =
        registryOf(
            layout(POINT, Points.class, "fields='position' sourceClass='1'")
                + layout("Undotted", Points.class, "fields='position' sourceClass='1'")
                + layout("x.Field", Points.class, "fields='colour' sourceClass='1'")
                + layout("x.Source", Points.class, "fields='position'"),
            rule("x.a", Throws.class, "after='x.b'", 1)
                + rule("x.b", Throws.class, "after='x.a'", 1)
                + rule("x.total", Total.class, "after='x.a'", 2));

    assertEquals(
        Set.of(A, TOTAL),
        compile(registry, project(edit(registry, A, 0, 1)), null).orRefuse().changed());
    assertLinesMatch(
        List.of(
            "The layout Undotted of com.example needs an id .*",
            "The layout x.Field of com.example has \"fields\" .*",
            "The layout x.Source of com.example has no \"sourceClass\" .*",
            ".* cycle: rule x.a of com.example, rule x.b of com.example"),
        registry.problems().stream().map(Problem::message).toList());
  }

  @Test
  void buildOnlyRulesWaitForABuildWhichMaySkipThem() {
    Registry registry = registry(rule("total", Total.class, "buildOnly='true'", 2));
    Manifest manifest = project(edit(registry, A, 0, 1));
    Function<CompilePurpose, CompileResult> compile =
        purpose -> Compiler.compile(registry, baseline, manifest, purpose, null, Progress.none());

    assertEquals(Set.of(A), compile.apply(CompilePurpose.EDITOR).changed());
    assertEquals(Set.of(A, TOTAL), compile.apply(CompilePurpose.BUILD).changed());
    CompileResult skipped = compile.apply(new CompilePurpose(true, Set.of("total")));
    assertEquals(Set.of(A), skipped.changed());
    assertTrue(skipped.notes().getFirst().startsWith("total was skipped"));
    assertRefused(
        () -> compile.apply(new CompilePurpose(true, Set.of("totl"))), "no rule totl", "total");
  }

  @Test
  void anEditThatNothingCanCompileIsNamed() {
    Registry registry = registry();
    ObjectEdit edit = edit(registry, A, 0, 1);
    var otherKind = new ObjectEdit("com.example.Twist", edit.target(), edit.values());

    assertRefused(
        () -> compile(Registry.installed(), project(edit), null).orRefuse(),
        edit.key(),
        "the layout " + POINT);
    assertRefused(
        () -> compile(registry, project(otherKind), null).orRefuse(),
        edit.key(),
        "the kind com.example.Twist");
  }

  private Baseline withLastByte(Tag tag, int value) {
    Catalog game = baseline.installed();
    return Baseline.of(
        game,
        List.of(
            new OverlayCatalog.Item(
                game.entry(tag), game.read(tag).edit().put8(35, value).toData(tag))));
  }

  private CompileResult compile(Registry registry, Manifest manifest, CompileResult previous) {
    return Compiler.compile(
        registry, baseline, manifest, CompilePurpose.EDITOR, previous, Progress.none());
  }

  private ObjectEdit edit(Registry registry, Tag source, int row, float x) {
    return editAt(registry, source, row * 12, x);
  }

  private ObjectEdit editAt(Registry registry, Tag source, int offset, float x) {
    var key = new RowKey(source, POINT, offset);
    return new ObjectEdit(
        EditKinds.TRANSFORM,
        registry.layout(key).reference(baseline.installed(), key),
        Values.NONE.withPosition(new Vec3(x, 1, 0)));
  }

  private static Manifest project(ObjectEdit... edits) {
    return Manifest.named("example").withEdits(List.of(edits));
  }

  private static String rule(String id, Class<?> type, String attributes, int writes) {
    return "<rule id='%s' class='%s' %s><edits layout='%s'/><writes class='%s'/></rule>"
        .formatted(id, type.getName(), attributes, POINT, writes);
  }

  private static String layout(String id, Class<?> type, String attributes) {
    return "<layout id='%s' class='%s' %s/>".formatted(id, type.getName(), attributes);
  }

  private static Registry registry(String... rules) {
    return registryOf(
        layout(POINT, Points.class, "fields='position' sourceClass='1'"), String.join("", rules));
  }

  private static Registry registryOf(String layouts, String rules) {
    String xml =
        """
        <plugin>
          <extension point='org.dawnsmith.compiler.layouts'>%s</extension>
          <extension point='org.dawnsmith.compiler.rules'>%s</extension>
        </plugin>
        """;
    return new Registry(
        new ClassPathRegistry().add("com.example", xml.formatted(layouts, rules)).registry());
  }
}
