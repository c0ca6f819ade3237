package org.dawnsmith.mods.internal;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.dawnsmith.mods.internal.Workshop.QUIET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.compiler.Rule;
import org.dawnsmith.compiler.RuleContext;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.ClassPathRegistry;
import org.dawnsmith.core.internal.PluginVersions;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.PluginNeeds;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.BuildOptions;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.GameFiles;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginNeedsTest {
  private static final RowKey LIGHT = RowKey.parse("810B8013/Light/200").orElseThrow();

  /** A process never unloads a plugin, so each test has one of its own. */
  private final String id = "com.example.p" + SafeFiles.randomHex(8);

  @TempDir Path folder;
  private Workshop shop;

  /** Contributed by the tests. */
  public static final class IdleRule implements Rule {
    @Override
    public void apply(List<ObjectEdit> edits, RuleContext context) {}
  }

  @BeforeEach
  void editALightWithoutAnyPlugin() {
    shop = Workshop.harbor(folder, "rows");
    move(shop.open(), 1);
  }

  @Test
  void aSaveRecordsABuildOnlyRuleAndNothingIsBuiltWithoutIt() {
    move(withRuleFor("Light"), 2);

    assertEquals(Map.of(id, "0.0.0"), needs());
    assertRefused(shop::build, id, "missing");
    assertRefused(shop::install, id);
    assertRefused(() -> Mods.LOCAL.pack(shop.state(), null, QUIET), id);
    assertTrue(shop.check().hasErrors());
    assertTrue(Mods.LOCAL.check(shop.stateWithoutGame(), QUIET).hasErrors());
    assertTrue(Mods.LOCAL.checkQuickly(shop.state(), QUIET).hasErrors());
    move(shop.open(), 3);
    assertEquals(Map.of(id, "0.0.0"), needs());
  }

  @Test
  void aRuleThatTakesNoEditIsNotNeeded() {
    move(withRuleFor("com.example.Other"), 2);

    assertEquals(Map.of(), needs());
  }

  @Test
  void aNeedIsDroppedOnlyWithoutItsPluginAndUndoBringsItBack() {
    Project with = withRuleFor("Light");
    move(with, 2);
    assertRefused(() -> with.perform(PluginNeeds.drop(id), QUIET), id, "takes part");

    Project without = shop.open();
    without.perform(PluginNeeds.drop(id), QUIET);

    assertEquals(Map.of(), shop.build().plugins());
    assertRefused(() -> without.perform(PluginNeeds.drop(id), QUIET), id, "does not need");
    without.undo(QUIET);
    assertRefused(shop::build, id);
  }

  @Test
  void anOlderVersionIsRefusedAndASaveNeverLowersTheNeed() {
    PluginVersions.loaded(id, "1.9.0.202601010000");
    move(withRuleFor("Light"), 2);
    assertEquals(Map.of(id, "1.9.0"), needs());

    PluginVersions.loaded(id, "1.10");
    List<Problem> problems = Mods.LOCAL.check(withRuleFor("Light").state(), QUIET).problems();
    assertTrue(problems.stream().anyMatch(problem -> problem.message().contains("1.10.0 here")));
    assertFalse(problems.stream().anyMatch(Problem::isError));
    move(withRuleFor("Light"), 3);
    assertEquals(Map.of(id, "1.10.0"), needs());

    PluginVersions.loaded(id, "1.9.0");
    Project older = withRuleFor("Light");
    move(older, 4);
    assertRefused(() -> build(older), id + " 1.10.0", "1.9.0 is installed");
    older.perform(PluginNeeds.need(id), QUIET);
    assertEquals(Map.of(id, "1.9.0"), build(older).plugins());
  }

  @Test
  void aBuildRecordsThePluginOfEditsThatWereSavedWithoutARecord() {
    Project project = withRuleFor("Light");
    assertTrue(Mods.LOCAL.check(project.state(), QUIET).problems().toString().contains(id));
    assertEquals(Map.of(), needs());

    Receipt receipt = build(project);

    assertTrue(receipt.warnings().toString().contains("commit it"));
    assertEquals(
        JsonParser.parseString("[{'id': '" + id + "', 'version': '0.0.0'}]"),
        JsonParser.parseString(Folders.text(receipt.file())).getAsJsonObject().get("plugins"));
    assertRefused(shop::build, id);
  }

  @Test
  void aRecordFromOutsideKeepsTheUndoStepsAndOutlivesThem() {
    Project editor = shop.open();
    move(editor, 2);

    build(withRuleFor("Light"));

    assertTrue(editor.refresh());
    assertTrue(editor.undo(QUIET));
    assertRefused(shop::build, id);
    assertTrue(editor.redo(QUIET));
    assertRefused(shop::build, id);
  }

  private Project withRuleFor(String layout) {
    String xml =
        "<plugin><extension point='org.dawnsmith.compiler.rules'><rule id='com.example.Idle' class='%s' buildOnly='true'><edits layout='%s'/></rule></extension></plugin>"
            .formatted(IdleRule.class.getName(), layout);
    return Project.open(
        shop.project(),
        ChosenGame.at(GameFiles.in(shop.game())),
        new Registry(new ClassPathRegistry().add(id, xml).registry()));
  }

  private Map<String, String> needs() {
    return shop.state().manifest().neededPlugins();
  }

  private static Receipt build(Project project) {
    return Mods.LOCAL.build(project.state(), BuildOptions.DEFAULT, QUIET);
  }

  private static void move(Project project, int height) {
    project.perform(
        ObjectEdits.set(LIGHT, Values.NONE.withPosition(new Vec3(0, 0, height))), QUIET);
  }
}
