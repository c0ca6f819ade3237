package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.mods.Receipt;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.workspace.Projects;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.MultiPartInitException;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.ResourceUtil;
import org.eclipse.ui.part.FileEditorInput;
import org.junit.jupiter.api.Test;

class ModIT extends IdeTestCase {
  @Test
  void theFormSavesWhatIsValidAndFollowsUndo() {
    ModDetails before = savedMod();
    Projects.openDetails(session.resource());
    IEditorPart editor = page.getActiveEditor();
    Control form = Widgets.part(editor);

    var version = (Text) Widgets.type(form, "Version", "2.x");
    version.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
    assertTrue(
        controls(form, org.eclipse.ui.forms.widgets.Form.class)
            .getFirst()
            .getMessage()
            .contains("not a version"));
    assertTrue(editor.isDirty());
    assertEquals(before, savedMod());

    version.setText("2.1.0");
    version.notifyListeners(SWT.DefaultSelection, new Event());
    settle();
    assertEquals("2.1.0", savedMod().version());
    assertFalse(editor.isDirty());

    Widgets.press(form, "Add...");
    Shell dialog = Widgets.shell("Add Setting");
    Widgets.type(dialog, "Key", "lives");
    Widgets.type(dialog, "Default", "1,5");
    assertFalse(Widgets.button(dialog, "OK").isEnabled());
    Widgets.type(dialog, "Default", "3");
    Widgets.press(dialog, "OK");
    assertEquals(
        new ModDetails.Setting("lives", SettingType.INT, "3", null),
        savedMod().settings().getLast());
    var settings = controls(form, org.eclipse.swt.widgets.Table.class).getFirst();
    assertEquals(before.settings().size() + 1, settings.getItemCount());

    page.activate(editor);
    run(IWorkbenchCommandConstants.EDIT_UNDO);
    run(IWorkbenchCommandConstants.EDIT_UNDO);
    assertEquals(before, savedMod());
    assertEquals(before.version(), version.getText());
    assertEquals(before.settings().size(), settings.getItemCount());
  }

  @Test
  void theWorkspaceFollowsTheProjectsNameAndItsUndo() {
    String before = session.resource().getName();
    Projects.openDetails(session.resource());
    Widgets.type(Widgets.part(page.getActiveEditor()), "Project name", "Quay: East")
        .notifyListeners(SWT.DefaultSelection, new Event());
    waitUntil(
        "it is renamed",
        () ->
            page.getActiveEditor() != null
                && page.getActiveEditor().getTitle().equals("Quay_ East"));
    settle();
    assertEquals(sample.project(), sessions.all().getFirst().folder());

    sessions.all().getFirst().undo();
    waitUntil(
        "it has its old name",
        () -> page.getActiveEditor() != null && page.getActiveEditor().getTitle().equals(before));
  }

  @Test
  void aRenameKeepsTheFrontTabInFrontAndCarriesOneThatIsNotLoaded() throws MultiPartInitException {
    Projects.openDetails(session.resource());
    IEditorPart details = page.getActiveEditor();
    ScriptFile.open(session.folder().resolve("scripts/lamp_oil/fight.lua"));
    IEditorInput[] story = {
      new FileEditorInput(session.resource().getFile("scripts/lamp_oil/story.lua"))
    };
    String[] editorId = {page.getActiveEditor().getSite().getId()};
    assertNull(
        page.openEditors(story, editorId, null, IWorkbenchPage.MATCH_NONE, -1)[0].getEditor(false));
    session.perform(new Operation("Rename", draft -> draft.set(draft.manifest().withName("Quay"))));

    waitUntil(
        "the details are open again",
        () -> Stream.of(page.getEditorReferences()).anyMatch(tab -> tab.getTitle().equals("Quay")));
    settle();
    assertEquals("fight.lua", page.getActiveEditor().getTitle());
    assertTrue(page.isPartVisible(page.getActiveEditor()));
    assertFalse(details.isDirty(), "which the workbench also asks of a form that is gone");
    assertEquals(
        List.of("/Quay/scripts/lamp_oil/story.lua"),
        Stream.of(page.getEditorReferences())
            .filter(tab -> tab.getName().equals("story.lua"))
            .map(
                tab ->
                    ResourceUtil.getFile(tab.getEditor(true).getEditorInput())
                        .getFullPath()
                        .toString())
            .toList());
  }

  @Test
  void theWorkspaceFollowsANameThatLosesItsNumber() {
    Projects.openDetails(session.resource());
    for (String name : List.of("Quay 2", "Quay")) {
      Widgets.type(Widgets.part(page.getActiveEditor()), "Project name", name)
          .notifyListeners(SWT.DefaultSelection, new Event());
      waitUntil(
          "it is named " + name,
          () -> page.getActiveEditor() != null && page.getActiveEditor().getTitle().equals(name));
      settle();
    }
  }

  @Test
  void theFormStartsTheDetailsOfAProjectThatHasNone() {
    session.perform(
        new Operation(
            "Clear", draft -> draft.set(draft.manifest().withBindings(List.of()).withMod(null))));
    settle();
    Projects.openDetails(session.resource());
    Control form = Widgets.part(page.getActiveEditor());
    var version = (Text) Widgets.field(form, "Version");
    assertFalse(version.isEnabled());

    Widgets.type(form, "Mod id", "dev.example.new")
        .notifyListeners(SWT.DefaultSelection, new Event());
    settle();
    assertEquals("dev.example.new", savedMod().id());
    assertEquals(savedMod().version(), version.getText());
    assertTrue(version.isEnabled());

    session.undo();
    settle();
    assertEquals("", ((Text) Widgets.field(form, "Mod id")).getText());
    assertFalse(version.isEnabled());
  }

  @Test
  void eachBuildStepLeavesItsFilesAndSaysSoInTheBuildView() {
    Path installed = GameFiles.in(sample.game()).sunrise().resolve("mods").resolve(savedMod().id());
    Path output = sample.project().resolve("build");

    Navigation.showView(IPageLayout.ID_PROBLEM_VIEW); // In the place that the Build view needs.
    run("org.dawnsmith.ui.buildMod");
    Control view = Widgets.part(page.findView(Ids.BUILD_VIEW));
    assertTrue(view.isVisible());
    Label headline = controls(view, Label.class).getFirst();
    Tree report = controls(view, Tree.class).getFirst();
    Path build = SafeFiles.list(output).getFirst();
    assertTrue(Files.exists(build.resolve(Receipt.FILE_NAME)));
    assertTrue(headline.getText().endsWith(build.toString()), headline.getText());
    assertEquals(
        savedManifest().edits().size(),
        Stream.of(
                Widgets.item(report, savedManifest().edits().firstKey()).getParentItem().getItems())
            .count());

    run("org.dawnsmith.ui.installMod");
    assertTrue(Files.isDirectory(installed));
    run("org.dawnsmith.ui.packageMod");
    assertTrue(Files.isRegularFile(output.resolve(savedMod().id() + "-1.0.0.zip")));
    run("org.dawnsmith.ui.uninstallMod");
    assertFalse(Files.exists(installed));

    run("org.dawnsmith.ui.uninstallMod");
    assertTrue(headline.getText().contains("refused"), headline.getText());
    assertTrue(report.getItem(0).getText().contains(savedMod().id()));
  }

  @Test
  void aCancelledInstallChangesNothing() throws Exception {
    var release = new Semaphore(0);
    session
        .inTurn(
            "Slow Change",
            monitor -> {
              release.acquireUninterruptibly();
              return true;
            })
        .start();
    try {
      page.getWorkbenchWindow()
          .getService(IHandlerService.class)
          .executeCommand("org.dawnsmith.ui.installMod", null);
      Widgets.button(Widgets.part(page.findView(Ids.BUILD_VIEW)), "Cancel")
          .notifyListeners(SWT.Selection, new Event());
    } finally {
      release.release();
    }
    settle();

    assertTrue(
        controls(Widgets.part(page.findView(Ids.BUILD_VIEW)), Label.class)
            .getFirst()
            .getText()
            .contains("cancelled"));
    assertFalse(
        Files.exists(
            GameFiles.in(sample.game()).sunrise().resolve("mods").resolve(savedMod().id())));
  }

  private ModDetails savedMod() {
    return savedManifest().mod().orElseThrow();
  }
}
