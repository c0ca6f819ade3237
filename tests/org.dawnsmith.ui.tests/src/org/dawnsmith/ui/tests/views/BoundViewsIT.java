package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.click;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.dawnsmith.ui.tests.views.Widgets.tree;
import static org.dawnsmith.ui.tests.views.Widgets.view;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Views that are bound to the EMF model follow the project, and keep their selection. */
class BoundViewsIT extends IdeTestCase {
  private RowKey crate;

  @BeforeEach
  void editTheCrate() {
    crate = sample.landmarks().crate();
    perform(ObjectEdits.set(crate, Values.NONE.withScale(2f)));
    perform(ObjectEdits.name(crate, "Box"));
  }

  @Test
  void aPluginsViewFollowsAnEditAnUndoAndAnOutsideChange() {
    var shell = new Shell();
    try {
      var list = new EditListView(shell, session).viewer.getList();
      list.select(list.indexOf("Box scaled by 2.0"));

      perform(ObjectEdits.set(crate, Values.NONE.withScale(3f)));
      assertEquals(List.of("Box scaled by 3.0"), List.of(list.getSelection()));

      session.undo();
      settle();
      assertEquals(List.of("Box scaled by 2.0"), List.of(list.getSelection()));

      nameFromOutside("Their box");
      assertEquals(List.of("Their box scaled by 2.0"), List.of(list.getSelection()));

      perform(ObjectEdits.revert(List.of(crate.toString())));
      assertEquals(savedManifest().edits().size(), list.getItemCount());
      assertEquals(0, list.getSelectionCount());
    } finally {
      shell.dispose();
    }
  }

  @Test
  void changesAndGroupsKeepTheirSelectedRowsWhileOthersComeAndNamesChange() {
    String group = Groups.find(savedManifest(), sample.landmarks().group()).id();
    perform(Groups.join(group, Members.of(crate)));
    Composite changes = view(Ids.CHANGES_VIEW);
    Composite groups = view(Ids.GROUPS_VIEW);
    click(row(changes, crate.toString()));
    var opening = new Event();
    opening.item = row(groups, sample.landmarks().group());
    tree(groups).notifyListeners(SWT.Expand, opening);
    row(groups, sample.landmarks().group()).setExpanded(true);
    click(row(groups, crate.toString()));

    RowKey bollard = sample.landmarks().bollard();
    perform(ObjectEdits.set(bollard, Values.NONE.withScale(2f)));
    perform(Groups.join(group, Members.of(bollard)));
    nameFromOutside("Their box");

    assertEquals("Their box  scale 2  (" + crate + ")", tree(changes).getSelection()[0].getText());
    assertEquals("Their box  " + crate, tree(groups).getSelection()[0].getText());
    tool(groups, "Remove from Group");
    assertFalse(savedManifest().groups().get(group).holds(crate));
    assertTrue(savedManifest().groups().get(group).holds(bollard));
  }

  private void perform(Operation operation) {
    session.perform(operation);
    settle();
  }

  private void nameFromOutside(String name) {
    Project.open(sample.project(), ChosenGame.NONE)
        .perform(ObjectEdits.name(crate, name), Progress.none());
    waitUntil(
        "the name has arrived",
        () -> session.emfModel().getNames().stream().anyMatch(node -> node.getName().equals(name)));
  }
}
