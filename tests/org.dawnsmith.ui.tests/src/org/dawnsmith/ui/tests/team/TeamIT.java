package org.dawnsmith.ui.tests.team;

import static org.dawnsmith.fixtures.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.mods.Mods;
import org.dawnsmith.team.internal.git.Branches;
import org.dawnsmith.team.internal.git.GitProject;
import org.dawnsmith.team.internal.git.GitSetup;
import org.dawnsmith.team.ui.internal.ShownGhosts;
import org.dawnsmith.ui.internal.Injection;
import org.dawnsmith.ui.internal.Navigation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.PartInitException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TeamIT extends TeamTestCase {
  @Test
  void twoBranchesThatMoveOneCrateAreMergedByTakingAPose() throws PartInitException {
    RowKey crate = sample.landmarks().crate();
    Vec3 start = ObjectInfo.of(session.opened().state(), crate).pose().position();
    Vec3 ours = start.plus(new Vec3(2, 0, 0));
    Vec3 theirs = start.plus(new Vec3(-1.5f, 2, 0));
    Navigation.openMap(session, sample.map(), "Map");
    page.showView(HISTORY);
    Button create =
        find(window(), Button.class, button -> button.getText().equals("Create Repository"));
    settle();
    assertEquals(create.computeSize(SWT.DEFAULT, SWT.DEFAULT).x, create.getSize().x);
    press(window(), "Create Repository");
    configureGit();
    session.perform(ObjectEdits.name(crate, "Crate"));
    commit("Start");
    try (GitProject git = GitProject.open(session.folder())) {
      // The workbench of the tests has no launcher, so the driver that is set up cannot start.
      assertTrue(new GitSetup(git).fault().orElse("does not start").endsWith("does not start"));
      new Branches(git).create("quay");
    }

    move(crate, theirs);
    waitUntil(
        "the move is listed",
        () ->
            rows(window(), "Change").stream()
                .anyMatch(row -> row.equals("Crate: moved 2.5 m (X -1.5, Y +2)  on Gullhaven")));
    assertEquals(List.of(start), ghostPositions());
    commit("Move the crate west");
    Combo branch = find(window(), Combo.class, combo -> "Branch".equals(combo.getToolTipText()));
    branch.select(branch.indexOf("main"));
    branch.notifyListeners(SWT.Selection, new Event());
    waitUntil(
        "main is open",
        () -> !session.opened().state().manifest().edits().containsKey(crate.toString()));
    move(crate, ours);
    commit("Move the crate east");
    Menu more = find(window(), Button.class, button -> button.getText().equals("More")).getMenu();
    more.notifyListeners(SWT.Show, new Event());
    more.getItem(1).notifyListeners(SWT.Selection, new Event());
    press(dialog("Merge"), "OK");

    waitUntil("the conflict is listed", () -> rows(window(), "Ours (blue)").size() == 1);
    assertEquals(List.of(ours, theirs), ghostPositions());
    Project reopened = Project.openForViewing(session.folder(), ChosenGame.NONE);
    assertEquals(
        ours, reopened.state().manifest().edits().get(crate.toString()).values().position());
    assertRefused(() -> reopened.perform(ObjectEdits.name(crate, "Box"), Progress.none()), crate);
    assertTrue(rows(window(), "Ours (blue)").getFirst().startsWith("Crate on Gullhaven|"));
    session.undo();
    find(
        dialog("Undo"),
        Label.class,
        label -> label.getText().contains("about Crate on Gullhaven ("));
    press(dialog("Undo"), "OK");
    click(window(), "Take Theirs");
    assertEquals(List.of(), rows(window(), "Ours (blue)"), "without waiting for Git");
    press(window(), "Commit Merge");

    assertEquals(theirs, savedManifest().edits().get(crate.toString()).values().position());
    assertEquals(savedManifest(), session.opened().state().manifest());
    assertEquals(List.of(), ghostPositions());
    try (GitProject git = GitProject.open(session.folder())) {
      assertEquals(Optional.of(savedManifest()), git.manifestAt("HEAD^2"));
      assertEquals(Optional.of(savedManifest()), git.manifestAt("HEAD"));
    }
  }

  @Test
  void aMergeThatLeftNoMarkersStopsEditsAndBringsUpItsConflicts() {
    RowKey crate = sample.landmarks().crate();
    var theirs = new Vec3(1, 2, 3);
    git("init");
    Folders.write(session.folder().resolve(".gitattributes"), "*.project.json merge=dawnsmith");
    configureGit();
    git("config", "merge.dawnsmith.driver", "false");
    git("add", "--all");
    git("commit", "--message=Start");
    git("switch", "--create=quay");
    move(crate, theirs);
    git("commit", "--all", "--message=Theirs");
    git("switch", "main");
    move(crate, new Vec3(3, 2, 1));
    git("commit", "--all", "--message=Ours");

    assertRefused(() -> git("merge", "quay"), "Git failed");
    session.refresh();

    waitUntil("the conflict is listed", () -> rows(window(), "Ours (blue)").size() == 1);
    assertRefused(
        () -> session.opened().perform(ObjectEdits.name(crate, "Box"), Progress.none()),
        "Git has not finished merging");
    press(window(), "Take Theirs");
    waitUntil("the project opens again", () -> session.failure().isEmpty());
    assertEquals(theirs, savedManifest().edits().get(crate.toString()).values().position());
  }

  @Test
  void aScriptThatIsNotUtf8IsSettledWholeAfterAQuestion() throws PartInitException {
    Path script = session.folder().resolve("scripts/name.lua");
    byte[] theirs = "return 'Zoë'".getBytes(StandardCharsets.ISO_8859_1);
    git("init");
    configureGit();
    git("commit", "--allow-empty", "--message=Start");
    git("switch", "--create=quay");
    Folders.write(script, theirs);
    git("add", "scripts/name.lua");
    git("commit", "--message=Theirs");
    git("switch", "main");
    Folders.write(script, "return 'Chloë'");
    git("add", "--all");
    git("commit", "--message=Ours");
    assertRefused(() -> git("merge", "quay"), "Git failed");
    page.showView(CONFLICTS);
    waitUntil("the conflict is listed", () -> rows(window(), "Ours (blue)").size() == 1);

    press(window(), "Compare");
    String cause = "because their version is not UTF-8 text, from line 1";
    find(dialog("Compare"), Label.class, label -> label.getText().contains(cause));
    press(dialog("Compare"), "OK");
    assertEquals(0, page.getEditorReferences().length);

    click(window(), "Take Theirs");
    press(dialog("Settle Conflicts"), "Take the Whole File");
    assertArrayEquals(theirs, SafeFiles.read(script, 100));
  }

  @Test
  void markingAnUnmergedFileAsksAndDecliningLeavesItSelected() throws PartInitException {
    git("init");
    configureGit();
    git("commit", "--allow-empty", "--message=Start");
    git("branch", "quay");
    for (String branch : List.of("quay", "main")) {
      git("switch", branch);
      for (String name : List.of("a.txt", "b.txt")) {
        Folders.write(session.folder().resolve(name), branch.getBytes(StandardCharsets.UTF_16));
        git("add", name);
      }
      git("commit", "--message=" + branch);
    }
    assertRefused(() -> git("merge", "quay"), "Git failed");
    page.showView(CONFLICTS);
    waitUntil("both are listed", () -> rows(window(), "Ours (blue)").size() == 2);
    Table table =
        find(
            window(),
            Table.class,
            one -> one.getColumnCount() == 3 && one.getColumn(0).getText().equals("What"));
    table.setSelection(1);
    table.notifyListeners(SWT.Selection, new Event());

    click(window(), "Mark Settled");
    press(dialog("Settle Conflicts"), "Cancel");
    waitUntil("both are listed again", () -> table.getItemCount() == 2);
    assertEquals("b.txt", table.getSelection()[0].getText());

    click(window(), "Mark Settled");
    press(dialog("Settle Conflicts"), "Keep Our File");
    waitUntil("the other is next", () -> table.getSelectionCount() == 1);
    assertEquals(List.of("a.txt|added|added"), rows(window(), "Ours (blue)"));
  }

  @Test
  void theModMenuPreviewsARebaseAndFindsClashes(@TempDir Path temp) {
    RowKey crate = sample.landmarks().crate();
    ChosenGame game = session.opened().state().chosenGame();
    Project other =
        Project.create(
            temp.resolve("other"), "Other", ModDetails.of("zz.other", "1.0.0", "Other"), game);
    other.perform(
        ObjectEdits.set(crate, Values.NONE.withPosition(new Vec3(1, 2, 3))), Progress.none());
    Mods.LOCAL.install(other.state(), Progress.none());
    move(crate, new Vec3(4, 5, 6));

    run("org.dawnsmith.team.ui.clashes");
    Shell clashes = dialog("Clashes with Other Mods");
    waitUntil(
        "the crate clashes",
        () ->
            rows(clashes, "Result").stream()
                .anyMatch(row -> row.contains(crate + "|") && row.endsWith("zz.other wins")));
    press(clashes, "Close");
    Mods.LOCAL.uninstall(other.state());

    run("org.dawnsmith.team.ui.rebase");
    Shell rebase = dialog("Carry Over to Changed Game Data");
    controls(rebase, Text.class).getFirst().setText(sample.game().toString());
    press(rebase, "Preview");
    assertTrue(
        rows(rebase, "Result").contains("unchanged|" + crate + "|edit|"),
        () -> rows(rebase, "Result").toString());
    press(rebase, "Close");
  }

  private List<Vec3> ghostPositions() {
    return Injection.make(ShownGhosts.class).of(session.folder()).stream()
        .map(ghost -> ghost.values().position())
        .toList();
  }
}
