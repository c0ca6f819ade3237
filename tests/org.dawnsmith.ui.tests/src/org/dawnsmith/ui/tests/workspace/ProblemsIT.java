package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

class ProblemsIT extends IdeTestCase {
  @Test
  void aBrokenManifestAndAStrayFileAreMarkedWhereTheyAreUntilMended() throws Exception {
    Path manifest = sample.project().resolve(ProjectFolder.MANIFEST);
    String good = Files.readString(manifest);
    Files.writeString(
        manifest,
        good.replace(
            "\"name\": \"Harbour Tour\",\n  \"changes\"",
            "\"name\" \"Harbour Tour\",\n  \"changes\""));
    waitUntil("the manifest is marked", () -> !markers().isEmpty());
    IMarker broken = markers().getFirst();
    assertEquals(ProjectFolder.MANIFEST, broken.getResource().getName());
    assertEquals(3, broken.getAttribute(IMarker.LINE_NUMBER));
    assertEquals(IMarker.SEVERITY_ERROR, broken.getAttribute(IMarker.SEVERITY));
    assertEquals(
        "org.eclipse.ui.DefaultTextEditor", IDE.openEditor(page, broken).getSite().getId());
    page.closeAllEditors(false);

    Files.writeString(manifest, good);
    waitUntil("the marker has gone", () -> markers().isEmpty());

    IFile stray = session.file(sample.project().resolve("scripts/notes.txt")).orElseThrow();
    stray.create(new byte[] {'x'}, IResource.NONE, null);
    waitUntil("the stray file is marked", () -> !markers().isEmpty());
    assertEquals(stray, markers().getFirst().getResource());
    assertTrue(Files.exists(sample.project().resolve("scripts/notes.txt")));
  }

  @Test
  void doubleClickingAStaleEditSelectsItsObject() throws Exception {
    Path manifest = sample.project().resolve(ProjectFolder.MANIFEST);
    Files.writeString(
        manifest,
        Files.readString(manifest).replaceFirst("\"identity\": \\d{15,}", "\"identity\": 1"));
    String key =
        savedManifest().edits().values().stream()
            .filter(edit -> edit.target().identity() == 1)
            .findFirst()
            .orElseThrow()
            .key();

    Tree problems =
        controls(Widgets.part(page.showView(IPageLayout.ID_PROBLEM_VIEW)), Tree.class).getFirst();
    Widgets.doubleClick(Widgets.item(problems, key));

    waitUntil(
        "the object is selected",
        () -> focus.map().filter(map -> map.selected().keys().equals(List.of(key))).isPresent());
    assertEquals(1, page.getEditorReferences().length);
  }

  @Test
  void aScriptProblemKeepsItsFileAndLine() throws Exception {
    IFile script = session.file(Path.of("scripts/lamp_oil/lamp_oil.lua")).orElseThrow();
    script.setContents(
        "local a = 1\nlocal b = = 2\n".getBytes(StandardCharsets.UTF_8), IResource.FORCE, null);

    waitUntil("the script is marked", () -> !markers().isEmpty());
    assertEquals(script, markers().getFirst().getResource());
    assertEquals(2, markers().getFirst().getAttribute(IMarker.LINE_NUMBER));
  }

  private List<IMarker> markers() {
    return List.of(
        assertDoesNotThrow(
            () -> session.resource().findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)));
  }
}
