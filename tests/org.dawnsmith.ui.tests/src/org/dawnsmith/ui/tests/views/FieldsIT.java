package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.click;
import static org.dawnsmith.ui.tests.views.Widgets.enter;
import static org.dawnsmith.ui.tests.views.Widgets.field;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.press;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.rows;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.ui.assets.internal.gallery.Gallery;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.preference.PreferenceDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.dialogs.PreferencesUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FieldsIT extends IdeTestCase {
  private static final int MATERIAL_ROW = 0x80800014;

  @Test
  void aFieldIsFoundChangedAndRestored() {
    Tag mesh = saved().ofClass(Classes.STATIC_MESH).getFirst();
    TagData installed = saved().read(mesh);
    Control fields = fieldsOf(mesh);

    search(fields, "RADIUS");
    assertEquals(1, rows(fields).size());
    click(row(fields, "sphere_radius"));
    String before = field(fields, "Value").getText();
    enter(field(fields, "Value"), "12.5");

    assertEquals(installed.edit().putFloat(0x5C, 12.5f).toData(mesh), saved().read(mesh));
    String shown = row(fields, "sphere_radius").getText();
    assertTrue(shown.contains("12.5  changed  installed: " + before), shown);
    search(fields, "");
    assertTrue(selected(fields).startsWith("sphere_radius"));
    tool(fields, "Restore Installed Value");
    assertEquals(installed, saved().read(mesh));
    search(fields, ".materials[0]");
    assertTrue(rows(fields).getFirst().getText().startsWith("materials[0].value"));
    search(fields, ".material");
    assertTrue(labels(fields).contains("did you mean materials?"), labels(fields));
  }

  @Test
  void rowsAreDuplicatedPickedMovedAndDeletedEachInOneStep() {
    Tag mesh = saved().ofClass(Classes.STATIC_MESH).getFirst();
    List<Tag> installed = materials(mesh);
    Tag first = installed.getFirst();
    Tag other =
        saved().ofClass(Classes.MATERIAL).stream()
            .filter(tag -> !installed.contains(tag))
            .findFirst()
            .orElseThrow();
    Control fields = fieldsOf(mesh);
    TreeItem list = row(fields, "materials:");
    var opening = new Event();
    opening.item = list;
    list.getParent().notifyListeners(SWT.Expand, opening);
    list.setExpanded(true);
    settle();
    click(row(fields, first.toString()));

    tool(fields, "Duplicate Row");
    assertEquals(List.of(first, first), materials(mesh).subList(0, 2));
    assertTrue(selected(fields).startsWith("[1]"), selected(fields));
    press(fields, "Choose...");
    enter(field(Widgets.dialog(), "Filter by name or tag"), other.toString());
    Gallery gallery = controls(Widgets.dialog(), Gallery.class).getFirst();
    assertTrue(gallery.reveal(other).isPresent());
    Widgets.send(gallery, SWT.DefaultSelection);
    assertEquals(List.of(first, other), materials(mesh).subList(0, 2));
    tool(fields, "Move Row Up");
    assertEquals(List.of(other, first), materials(mesh).subList(0, 2));
    assertTrue(selected(fields).matches("\\[0].*" + other + ".*"), selected(fields));
    tool(fields, "Add Row");
    assertTrue(labels(fields).contains("names no material"), labels(fields));
    tool(fields, "Delete Row");
    assertEquals(installed, materials(mesh));

    session.undo();
    settle();
    assertEquals(List.of(other, first), materials(mesh).subList(0, 2));
  }

  @Test
  void aRegistryChosenInThePreferencesShowsInAnOpenEditor(@TempDir Path folder) throws IOException {
    Control fields = fieldsOf(saved().ofClass(Classes.STATIC_MESH).getFirst());
    String text =
        """
        {"format": "sunrise-tag-registry", "version": 1, "build": {"id": "86657"}, "classes": [
          {"class": "0x808071A7", "name": "s_mesh", "fields": [{"name": "theirs", "offset": 0, "type": "u64"}]}]}""";
    Path registry = Files.writeString(folder.resolve("86657.json"), text.replace("86657", "1"));
    PreferenceDialog dialog =
        PreferencesUtil.createPreferenceDialogOn(null, "org.dawnsmith.ui.tagRegistry", null, null);
    dialog.setBlockOnOpen(false);
    dialog.open();
    Text file = field(dialog.getShell(), "Registry file");
    try {
      file.setText(registry.toString());
      press(dialog.getShell(), "Apply");
      assertTrue(labels(dialog.getShell()).contains("86657.json:1: build.id"));
      Files.writeString(registry, text);
      press(dialog.getShell(), "Apply");
      assertTrue(rows(fields).getFirst().getText().startsWith("theirs"));
    } finally {
      file.setText("");
      press(dialog.getShell(), "Apply and Close");
    }
    assertTrue(rows(fields).getFirst().getText().startsWith("mesh_data"));
  }

  private Control fieldsOf(Tag tag) {
    IEditorPart editor = Navigation.openTag(session, tag);
    settle();
    return Widgets.tab((Composite) editor.getSite().getService(MPart.class).getWidget(), "Fields");
  }

  private static void search(Control fields, String text) {
    enter(controls(fields, Text.class).getFirst(), text);
  }

  private static String selected(Control fields) {
    return Widgets.tree(fields).getSelection()[0].getText();
  }

  private List<Tag> materials(Tag mesh) {
    return saved().read(mesh).tags(0x10, MATERIAL_ROW);
  }

  private Catalog saved() {
    return Project.open(sample.project(), ChosenGame.at(GameFiles.in(sample.game())))
        .state()
        .baseline()
        .catalog();
  }
}
