package org.dawnsmith.ui.tests.workspace;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.lua.ui.internal.ScriptFile;
import org.dawnsmith.ui.internal.ModNature;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TabsIT extends IdeTestCase {
  private static final String SCRIPT = "scripts/lamp_oil/fight.lua";

  @Test
  void tabsOfOneTitleNameWhatDiffersAndNoneIsCut(@TempDir Path clone) throws CoreException {
    Folders.copy(sample.project(), clone.resolve("ben"));
    IProject ben = ModNature.addToWorkspace(clone.resolve("ben"), Progress.none());
    Path namesake = Folders.write(session.folder().resolve("tests/fight.lua"), "");
    session.resource().refreshLocal(IResource.DEPTH_INFINITE, null);

    ScriptFile.open(session.folder().resolve(SCRIPT));
    assertEquals(List.of("fight.lua"), tabs());
    ScriptFile.open(ben.getLocation().toPath().resolve(SCRIPT));
    assertEquals(List.of("fight.lua – Harbour Tour", "fight.lua – Harbour Tour 2"), tabs());
    page.closeEditor(page.getActiveEditor(), false);
    assertEquals(List.of("fight.lua"), tabs());
    ScriptFile.open(namesake);
    assertEquals(List.of("fight.lua – scripts/lamp_oil", "fight.lua – tests"), tabs());

    for (CTabFolder stack : stacks()) {
      for (CTabItem tab : stack.getItems()) {
        assertTrue(stack.getMinimumCharacters() >= tab.getText().length(), tab.getText());
      }
    }
  }

  @Test
  void aScriptBringsBackTheOpenMapOfItsProject(@TempDir Path clone) {
    Folders.copy(sample.project(), clone.resolve("ben"));
    IProject ben = ModNature.addToWorkspace(clone.resolve("ben"), Progress.none());
    Navigation.openMap(session, sample.map(), "Map");

    ScriptFile.open(ben.getLocation().toPath().resolve(SCRIPT));
    assertEquals(Optional.empty(), focus.map());
    ScriptFile.open(session.folder().resolve(SCRIPT));
    assertEquals(Optional.of(session.maps().getFirst()), focus.map());
  }

  private List<String> tabs() {
    settle();
    return stacks().stream()
        .flatMap(stack -> Stream.of(stack.getItems()))
        .map(CTabItem::getText)
        .filter(text -> text.startsWith("fight"))
        .toList();
  }

  private List<CTabFolder> stacks() {
    return controls(page.getWorkbenchWindow().getShell(), CTabFolder.class);
  }
}
