package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.answer;
import static org.dawnsmith.ui.tests.views.Widgets.choose;
import static org.dawnsmith.ui.tests.views.Widgets.click;
import static org.dawnsmith.ui.tests.views.Widgets.enter;
import static org.dawnsmith.ui.tests.views.Widgets.field;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.press;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.rows;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.dawnsmith.ui.tests.views.Widgets.type;
import static org.dawnsmith.ui.tests.views.Widgets.view;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Project;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.Texture;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IEditorPart;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetsIT extends IdeTestCase {
  @Test
  void bytesAndFieldsSaveDeltasThatTheBrowserMarks() {
    Tag mesh = saved().ofClass(Classes.STATIC_MESH).getFirst();
    TagData installed = saved().read(mesh);
    Composite editor = open(mesh);
    Widgets.tab(editor, "Fields");
    click(row(editor, "sphere_centre"));
    String[] centre = field(editor, "Value").getText().split(" ");
    enter(field(editor, "Value"), centre[0] + " oops " + centre[2]);
    assertTrue(labels(editor).contains("\"oops\" is not a number"));
    enter(field(editor, "Value"), centre[0] + " 2,5 " + centre[2]);
    TagData withField = installed.edit().putFloat(0x54, 2.5f).toData(mesh);
    assertEquals(withField, saved().read(mesh));

    press(editor, "Show Bytes");
    type(controls(Widgets.tab(editor, "Bytes"), Canvas.class).getLast(), "a1B2\r");
    assertEquals(withField.edit().put16(0x50, 0xB2A1).toData(mesh), saved().read(mesh));
    session.undo();
    settle();
    assertEquals(withField, saved().read(mesh));

    Composite assets = view(Ids.ASSETS_VIEW);
    enter(field(assets, "Filter by tag, name, class or type"), "808071a7");
    assertTrue(
        labels(assets).contains(saved().ofClass(Classes.STATIC_MESH).size() + " tags found"),
        labels(assets));
    tool(assets, "List by Package");
    tool(assets, "Only What");
    assertEquals(2, rows(assets).size());
    assertTrue(row(assets, mesh.toString()).getText().contains("changed"));
    tool(editor, "Revert");
    assertEquals(installed, saved().read(mesh));
    assertEquals(List.of(), rows(assets));
    tool(assets, "Only What");
    enter(field(assets, "Filter by tag, name, class or type"), "");
    tool(assets, "List by Package");
  }

  @Test
  void aPictureIsImportedAndGivenToAMaterial(@TempDir Path folder) throws IOException {
    Catalog game = saved();
    List<Material> materials =
        game.ofClass(Classes.MATERIAL).stream().map(tag -> Material.read(game, tag)).toList();
    Texture texture =
        materials.stream()
            .flatMap(material -> material.colourTexture(game).stream())
            .filter(each -> each.streamedMips() > 0)
            .findFirst()
            .orElseThrow();
    var magenta = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    magenta.setRGB(0, 0, 0xFF00FF);
    ImageIO.write(magenta, "png", folder.resolve("magenta.png").toFile());
    Composite editor = open(texture.tag());
    enter(field(editor, "File to import"), folder.resolve("magenta.png").toString());
    assertTrue(labels(editor).contains("scaled from 1 x 1"), labels(editor));
    assertTrue(
        savedManifest()
            .changes()
            .keySet()
            .containsAll(List.of(texture.streamed(), texture.resident())));
    assertArrayEquals(new byte[] {-1, 0, -1, -1}, Arrays.copyOf(texture.rgba(saved(), 0, 0), 4));

    tool(editor, "Revert");
    assertEquals(game.read(texture.streamed()), saved().read(texture.streamed()));

    Material material =
        materials.stream()
            .filter(
                each ->
                    each.colourTexture(game).filter(other -> !other.equals(texture)).isPresent())
            .findFirst()
            .orElseThrow();
    Tag tag = material.data().tag();
    Material.Binding slot = material.pixelTextures().getFirst();
    editor = open(tag);
    enter(field(editor, "Texture of slot " + slot.slot()), sample.map().toString());
    assertFalse(savedManifest().changes().containsKey(tag));
    drop(field(editor, "Texture of slot " + slot.slot()), texture.tag() + "\n");
    assertEquals(texture.tag(), saved().read(tag).tagAt(slot.field()));
  }

  @Test
  void aSiteIsBoundToANewSettingAndUnbound() {
    List<ConfigBinding> before = savedManifest().bindings();
    Composite editor = open(before.getFirst().tag());
    assertTrue(row(editor, "bound to").getText().contains(before.getFirst().key()));
    click(row(editor, "Bool"));
    press(editor, "New Setting...");
    answer("show_hint");
    assertEquals(
        SettingType.BOOL,
        savedManifest().mod().orElseThrow().setting("show_hint").orElseThrow().type());
    assertEquals(
        1,
        savedManifest().bindings().stream()
            .filter(binding -> binding.key().equals("show_hint"))
            .count());
    choose(editor, "Config setting", "Not bound");
    assertEquals(before, savedManifest().bindings());
  }

  /** Drops text as GTK does, which also puts it inside the old text. */
  private static void drop(Text field, String text) {
    var target = (DropTarget) field.getData(DND.DROP_TARGET_KEY);
    Event event = Widgets.dropEvent();
    event.data = text;
    target.notifyListeners(DND.Drop, event);
    field.setSelection(4);
    field.insert(text.strip());
    settle();
  }

  private Composite open(Tag tag) {
    IEditorPart editor = Navigation.openTag(session, tag);
    settle();
    return (Composite) editor.getSite().getService(MPart.class).getWidget();
  }

  /** The project on disk over its game, opened anew. */
  private Catalog saved() {
    return Project.open(sample.project(), ChosenGame.at(GameFiles.in(sample.game())))
        .state()
        .editorResult(Progress.none())
        .orRefuse()
        .catalog();
  }
}
