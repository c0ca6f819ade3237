package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.answer;
import static org.dawnsmith.ui.tests.views.Widgets.click;
import static org.dawnsmith.ui.tests.views.Widgets.dialog;
import static org.dawnsmith.ui.tests.views.Widgets.editor;
import static org.dawnsmith.ui.tests.views.Widgets.enter;
import static org.dawnsmith.ui.tests.views.Widgets.field;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.press;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.rows;
import static org.dawnsmith.ui.tests.views.Widgets.tab;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.dawnsmith.ui.tests.views.Widgets.view;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.dawnsmith.browsing.internal.AssetShelf;
import org.dawnsmith.browsing.internal.EntryKind;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.editing.operations.MaterialConstant;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Entry;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.geometry.Material;
import org.dawnsmith.scene.geometry.StaticMesh;
import org.dawnsmith.ui.assets.internal.gallery.Gallery;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Looks at assets, and makes textures and materials, as a user of the Assets view would. */
class BrowserIT extends IdeTestCase {
  private static final String FILTER = "Filter by tag, name, class or type";

  @Test
  void anObjectLeadsToItsTextureAndThatToItsUsers() {
    MapDocument map = Navigation.openMap(session, sample.map(), "Map");
    Composite inspector = view(Ids.INSPECTOR_VIEW);
    map.select(Members.of(sample.landmarks().bollard()));
    settle();
    Gallery links = gallery(inspector);
    List<Entry> linked = links.shelves().getFirst().entries();
    assertEquals(
        List.of(EntryKind.STATIC_MESH, EntryKind.MATERIAL, EntryKind.TEXTURE),
        linked.stream().map(EntryKind::of).distinct().toList());

    Tag texture = linked.getLast().tag();
    clickTile(links, texture);
    assertEquals(catalog().name(texture).orElseThrow(), page.getActiveEditor().getTitle());

    tab(editor(), "Uses");
    AssetShelf users = gallery(editor()).shelves().getLast();
    assertEquals("Used by", users.title());
    Tag material = users.entries().getFirst().tag();
    assertEquals(texture, Material.read(catalog(), material).pixelTextures().getFirst().texture());
    assertTrue(linked.contains(catalog().entry(material)));
  }

  @Test
  void aTagIsClonedIntoALooseOneWhichOpensAndIsRevertedInChanges() {
    Manifest start = savedManifest();
    Tag source = catalog().ofClass(Classes.SPAWN_SET).getFirst();
    Navigation.openTag(session, source);
    settle();

    tool(editor(), "Clone as a Loose Tag");
    answer("props/more.table");

    assertEquals("more.table", page.getActiveEditor().getTitle());
    assertTrue(labels(editor()).contains("content/props/more.table.tft"), labels(editor()));
    Tag clone = savedManifest().looseFiles().tagOf("props/more.table").orElseThrow();
    assertEquals(catalog().entry(source).reference(), catalog().entry(clone).reference());
    Control fields = Widgets.tab(editor(), "Fields");
    enter(controls(fields, Text.class).getFirst(), ".spawn_points[0].position");
    click(row(fields, "spawn_points[0].position"));
    enter(field(fields, "Value"), "1 2 37.25");
    LooseFile file = savedManifest().looseFiles().at(clone).orElseThrow();
    assertTrue(
        new String(LooseTags.textOf(sample.project(), file), StandardCharsets.UTF_8)
            .contains("37.25"));
    assertEquals(start.changes(), savedManifest().changes());
    Composite changes = view(Ids.CHANGES_VIEW);
    click(row(changes, "props/more.table"));
    tool(changes, "Revert");
    assertEquals(start.looseFiles().tagFiles(), savedManifest().looseFiles().tagFiles());
  }

  @Test
  void aNewTextureIsGivenToACloneWhosePictureFollows(@TempDir Path folder) throws IOException {
    Manifest start = savedManifest();
    var magenta = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    magenta.setRGB(0, 0, 0xFF00FF);
    ImageIO.write(magenta, "png", folder.resolve("loud.png").toFile());
    Composite assets = view(Ids.ASSETS_VIEW);

    tool(assets, "New Texture");
    field(dialog(), "Picture").setText(folder.resolve("missing.png").toString());
    press(dialog(), "OK");
    assertTrue(labels(dialog()).contains("no such file"), labels(dialog()));
    field(dialog(), "Picture").setText(folder.resolve("loud.png").toString());
    press(dialog(), "OK");
    assertEquals("loud", page.getActiveEditor().getTitle());
    Tag loud = group("loud");

    Tag tiles = sample.landmarks().assets().material();
    Navigation.openTag(session, tiles);
    settle();
    tool(editor(), "Clone Material");
    answer("loud tiles");
    Tag clone = group("loud tiles");
    enter(field(assets, FILTER), "loud");
    assertEquals(
        List.of(clone, loud),
        gallery(assets).shelves().getFirst().entries().stream().map(Entry::tag).toList());
    assertFalse(isMagenta(gallery(assets), clone));

    press(editor(), "Choose...");
    gallery(dialog()).reveal(loud).orElseThrow();
    press(dialog(), "OK");
    assertEquals(loud, Material.read(catalog(), clone).pixelTextures().getFirst().texture());
    assertFalse(savedManifest().changes().containsKey(tiles));
    waitUntil("the thumbnail follows", () -> isMagenta(gallery(assets), clone));

    Tag anchor = sample.landmarks().assets().unusedMesh();
    Navigation.openTag(session, anchor);
    settle();
    gallery(tab(editor(), "Preview"))
        .reveal(sample.landmarks().assets().unusedMaterial())
        .orElseThrow();
    press(editor(), "Use Another Material...");
    gallery(dialog()).reveal(clone).orElseThrow();
    press(dialog(), "OK");
    assertEquals(clone, new StaticMesh(anchor).read(catalog()).surfaces().getFirst().material());
    tool(editor(), "Revert");

    Navigation.openTag(session, clone);
    settle();
    tool(editor(), "Rename");
    answer("pink");
    assertEquals("pink", page.getActiveEditor().getTitle());
    tool(editor(), "Delete");
    Navigation.openTag(session, loud);
    settle();
    tool(editor(), "Delete");
    assertEquals(start, savedManifest());
    enter(field(assets, FILTER), "");
  }

  @Test
  void aConstantIsTypedAsFourNumbers() {
    Tag installed =
        catalog().ofClass(Classes.MATERIAL).stream()
            .filter(tag -> !MaterialConstant.of(catalog(), tag).isEmpty())
            .findFirst()
            .orElseThrow();
    session.perform(MaterialEdits.copy(installed, "own"));
    settle();
    Tag material = group("own");
    Navigation.openTag(session, material);
    settle();
    Control constants = tab(editor(), "Constants");
    click(rows(constants).getFirst());

    enter(field(constants, "Values of the constant"), "1 2 3");
    assertTrue(labels(constants).contains("four numbers"));
    enter(field(constants, "Values of the constant"), "1 2,5 -3 4e2");

    assertEquals(
        List.of(1f, 2.5f, -3f, 400f), MaterialConstant.of(catalog(), material).getFirst().values());
    assertTrue(rows(constants).getFirst().getText().endsWith("1  2.5  -3  400"));
  }

  private Catalog catalog() {
    return session.opened().state().editorResult(Progress.none()).catalog();
  }

  private Tag group(String name) {
    return AssetGroups.require(savedManifest(), name).tag();
  }

  private static Gallery gallery(Control parent) {
    return controls(parent, Gallery.class).getLast();
  }

  private static void clickTile(Gallery gallery, Tag tag) {
    Rectangle tile = gallery.reveal(tag).orElseThrow();
    for (int type : new int[] {SWT.MouseDown, SWT.MouseUp}) {
      var event = new Event();
      event.button = 1;
      event.x = tile.x + tile.width / 2;
      event.y = tile.y + tile.height / 2;
      gallery.notifyListeners(type, event);
    }
    settle();
  }

  /** Has the gallery paint itself into an image, and looks at the middle of a tile's picture. */
  private static boolean isMagenta(Gallery gallery, Tag tag) {
    Rectangle tile = gallery.reveal(tag).orElseThrow();
    var image = new Image(gallery.getDisplay(), gallery.getSize().x, gallery.getSize().y);
    var event = new Event();
    event.gc = new GC(image);
    gallery.notifyListeners(SWT.Paint, event);
    event.gc.dispose();
    ImageData pixels = image.getImageData();
    image.dispose();
    RGB colour =
        pixels.palette.getRGB(pixels.getPixel(tile.x + tile.width / 2, tile.y + Gallery.LARGE / 2));
    return colour.red > 200 && colour.green < 20 && colour.blue > 200;
  }
}
