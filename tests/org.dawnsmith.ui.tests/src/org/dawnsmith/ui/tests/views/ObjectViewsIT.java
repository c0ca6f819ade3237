package org.dawnsmith.ui.tests.views;

import static org.dawnsmith.ui.tests.views.Widgets.answer;
import static org.dawnsmith.ui.tests.views.Widgets.choose;
import static org.dawnsmith.ui.tests.views.Widgets.click;
import static org.dawnsmith.ui.tests.views.Widgets.dialog;
import static org.dawnsmith.ui.tests.views.Widgets.enter;
import static org.dawnsmith.ui.tests.views.Widgets.field;
import static org.dawnsmith.ui.tests.views.Widgets.labels;
import static org.dawnsmith.ui.tests.views.Widgets.press;
import static org.dawnsmith.ui.tests.views.Widgets.row;
import static org.dawnsmith.ui.tests.views.Widgets.rows;
import static org.dawnsmith.ui.tests.views.Widgets.tool;
import static org.dawnsmith.ui.tests.views.Widgets.tree;
import static org.dawnsmith.ui.tests.views.Widgets.view;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Addition;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.MaterialEdits;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.fixtures.Folders;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagData;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.tests.IdeTestCase;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Link;
import org.eclipse.swt.widgets.Synchronizer;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.activities.WorkbenchActivityHelper;
import org.eclipse.ui.views.IViewDescriptor;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjectViewsIT extends IdeTestCase {
  private MapDocument map;
  private Scene scene;
  private RowKey crate;

  @BeforeEach
  void openMission() {
    map = Navigation.openMap(session, sample.mission(), "Mission");
    waitUntil("the mission has loaded", () -> map.content().isPresent() && map.isUpToDate());
    scene = map.content().orElseThrow().scene();
    crate = sample.landmarks().crate();
  }

  /** The view outlives a test, and so would its search. */
  @AfterEach
  void renewTheOutline() {
    page.hideView(page.findView(Ids.OUTLINE_VIEW));
    Composite outline = view(Ids.OUTLINE_VIEW);
    assertEquals("", field(outline, "Find by name, tag or key").getText());
  }

  @Test
  void aProblemNamesItsObjectAndLeavesItsCommandAsItIsTyped() {
    String command = "run: dawnsmith set " + crate + " --collision stays";
    Problem stuck = Problem.error(crate + ": it is stuck; " + command).about(crate.toString());

    assertEquals("crate_01 on Gullhaven, " + stuck.message(), session.explain(stuck).message());
  }

  @Test
  void objectsAreFoundNamedAndGrouped() {
    Composite outline = view(Ids.OUTLINE_VIEW);
    RowKey bollard = sample.landmarks().bollard();
    select(bollard);
    assertEquals(
        scene.labels().object(scene.find(bollard)[0]), tree(outline).getSelection()[0].getText());
    tool(outline, "Same Mesh");
    long bollards =
        IntStream.range(0, scene.size())
            .filter(object -> scene.shape(object) == scene.shape(scene.find(bollard)[0]))
            .count();
    assertEquals(bollards, rows(outline).size());
    tool(outline, "Same Mesh");

    map.setView(
        scene.worldPose(scene.find(sample.landmarks().spawn())[0]).position(), map.target());
    choose(outline, "Kind of object", "Spawn");
    tool(outline, "Nearest");
    click(rows(outline).getFirst());
    assertEquals(Members.of(sample.landmarks().spawn()), map.selected());
    tool(outline, "Nearest");
    choose(outline, "Kind of object", "All");

    Text search = field(outline, "Find by name, tag or key");
    for (String trigger : List.of("tv_pier", "pt_pier", "mission.Slot.PT_PIER")) {
      select();
      enter(search, trigger);
      assertEquals(Members.of(sample.landmarks().trigger()), map.selected(), trigger);
    }
    enter(search, crate.toString());
    assertEquals(Members.of(crate), map.selected());
    run("org.eclipse.ui.edit.rename");
    answer("Fish & chips");
    assertEquals(Optional.of("Fish & chips"), savedManifest().nameOf(crate));
    enter(search, "CHIPS");
    assertTrue(rows(outline).getFirst().getText().startsWith("Fish & chips"));
    enter(search, "");

    select(crate, bollard);
    run("org.dawnsmith.ui.groupObjects");
    answer(sample.landmarks().group());
    assertTrue(controls(dialog(), Text.class).getLast().getText().contains("already has a group"));
    answer("Cargo");
    assertEquals(Members.of(crate, bollard), savedGroup("Cargo"));

    Composite groups = view(Ids.GROUPS_VIEW);
    click(row(groups, "Cargo"));
    select(sample.landmarks().tree());
    tool(groups, "Add the Selection");
    tool(groups, "Rename");
    answer("Freight");
    assertEquals(Members.of(crate, bollard, sample.landmarks().tree()), savedGroup("Freight"));
    tool(groups, "Select in the Map");
    assertEquals(savedGroup("Freight"), map.selected());
    tool(groups, "Delete");
    assertEquals(Optional.empty(), Groups.holding(savedManifest(), crate));
  }

  @Test
  void aCopyAndADeletionChangeOneRowOfTheOutlineWhichKeepsItsPlaceAndItsSearch() {
    Composite outline = view(Ids.OUTLINE_VIEW);
    for (String search : List.of("All", "Static")) {
      choose(outline, "Kind of object", search);
      select();
      select(sample.landmarks().bollard());
      List<TreeItem> before = rows(outline);
      TreeItem top = before.get(1);
      tree(outline).setTopItem(top);
      // GTK scrolls over several frames.
      waitUntil("the Outline has scrolled", () -> tree(outline).getTopItem() == top);

      run("org.dawnsmith.ui.duplicateObjects");
      var made = new ArrayList<>(rows(outline));
      made.removeAll(before);
      assertEquals(
          List.of(before.size() + 1, top),
          List.of(rows(outline).size(), tree(outline).getTopItem()));
      assertEquals(made, List.of(tree(outline).getSelection()));
      assertEquals(map.selection().objects(), made.stream().map(TreeItem::getData).toList());

      run("org.eclipse.ui.edit.delete");
      assertEquals(before, rows(outline));
      assertEquals(top, tree(outline).getTopItem());
    }
  }

  @Test
  void afterEditsTheOutlineHasTheLabelsAndFindsTheObjectsThatAFreshOneWould() {
    Composite outline = view(Ids.OUTLINE_VIEW);
    RowKey bollard = sample.landmarks().bollard();
    int object = scene.find(bollard)[0];
    Tag mesh = scene.shapes().get(scene.shape(object)).tag();
    Supplier<List<Object>> found = () -> rows(outline).stream().map(TreeItem::getData).toList();
    Text search = field(outline, "Find by name, tag or key");
    session.perform(Additions.remove(List.of(bollard)));
    settle();
    search.setText(mesh.toString());
    settle();
    assertFalse(found.get().contains(object));

    session.perform(Additions.restore(List.of(bollard)));
    settle();
    assertEquals(
        IntStream.range(0, scene.size())
            .filter(each -> scene.shape(each) == scene.shape(object))
            .boxed()
            .toList(),
        found.get());

    enter(search, bollard.toString());
    Tag other = sample.landmarks().assets().otherMesh();
    TagData statics = scene.catalog().read(bollard.source());
    int reference =
        IntStream.iterate(0, at -> at + 4)
            .filter(at -> statics.tagAt(at).equals(mesh))
            .findFirst()
            .orElseThrow();
    session.perform(
        ByteEdits.replace(
            "Swap", List.of(statics.edit().put32(reference, other.value()).toData(statics.tag()))));
    settle();
    assertEquals(scene.catalog().name(other).orElseThrow(), rows(outline).getFirst().getText());
    assertEquals(scene, map.content().orElseThrow().scene());
    enter(search, "");
  }

  @Test
  void theInspectorShowsTheSetOfASpawnPoint() {
    Composite inspector = view(Ids.INSPECTOR_VIEW);
    Supplier<String> set =
        () ->
            controls(inspector, Link.class).stream()
                .flatMap(link -> link.getText().lines())
                .filter(line -> line.startsWith("Spawn set"))
                .collect(Collectors.joining());
    RowKey spawn = sample.landmarks().spawn();
    var made = new ArrayList<RowKey>();
    session
        .opened()
        .perform(
            Additions.add(
                "Add",
                state ->
                    List.of(
                        Addition.copyOf(state, spawn), Addition.copyOf(state, spawn).inSet("a")),
                made::add),
            Progress.none());
    settle();

    select(spawn, made.get(0));
    assertEquals("Spawn set: lighthouse (0xA83A9175)", set.get());
    select(made.get(1));
    assertEquals("Spawn set: a (0x050C5D7E)", set.get());
    select(spawn, made.get(1));
    assertEquals("Spawn set: differs between the points", set.get());
    select(crate);
    assertEquals("", set.get());
  }

  /** After a crash, a build opens the projects before there is a UI thread to tell. */
  @Test
  void groupsListsAProjectThatOpenedBeforeTheWorkbenchStarted() throws CoreException {
    Composite groups = view(Ids.GROUPS_VIEW);
    IProject project = session.resource();
    project.close(null);
    settle();
    Display display = Display.getCurrent();
    Synchronizer usual = display.getSynchronizer();
    display.setSynchronizer(
        new Synchronizer(display) {
          @Override
          protected void asyncExec(Runnable message) {
            if (message == null || !message.getClass().getName().contains("ProjectSession")) {
              super.asyncExec(message);
            }
          }
        });
    try {
      project.open(null);
      focus.choose(project);
      settle();
    } finally {
      display.setSynchronizer(usual);
    }
    assertEquals(List.of(), rows(groups));

    sessions.workbenchStarted();
    settle();

    assertFalse(row(groups, sample.landmarks().group()).isDisposed());
  }

  @Test
  void onlyOneViewIsCalledOutline() {
    assertEquals(
        List.of("Outline", "Script Outline"),
        Stream.of(PlatformUI.getWorkbench().getViewRegistry().getViews())
            .filter(view -> !WorkbenchActivityHelper.filterItem(view))
            .map(IViewDescriptor::getLabel)
            .filter(label -> label.contains("Outline"))
            .sorted()
            .toList());
  }

  @Test
  void typedValuesAreSavedAloneAndCanBeReverted() {
    Composite inspector = view(Ids.INSPECTOR_VIEW);
    Vec3 installed = scene.pose(scene.find(crate)[0]).position();
    select(crate);
    assertTrue(labels(inspector).contains("but not its terrain"));
    enter(field(inspector, "Position X"), "1,5");
    assertEquals(
        Values.NONE.withPosition(new Vec3(1.5f, installed.y(), installed.z())), savedValues(crate));
    assertEquals("1.5", field(inspector, "Position X").getText());
    assertTrue(labels(inspector).contains("Installed: " + Numbers.rounded(installed.x(), 4)));
    select(crate, sample.landmarks().bollard());
    assertTrue(labels(inspector).contains("Installed: differs between the objects"));
    select(crate);

    enter(field(inspector, "Scale"), "0");
    assertTrue(labels(inspector).contains(crate.toString()), labels(inspector));
    enter(field(inspector, "Name"), "Box");
    assertEquals("0", field(inspector, "Scale").getText());
    assertNull(savedValues(crate).scale());
    enter(field(inspector, "Scale"), "2");
    assertEquals(2, savedValues(crate).scale());
    choose(inspector, "Group", sample.landmarks().group());
    assertTrue(savedGroup(sample.landmarks().group()).objects().contains(crate));

    RowKey spawn = sample.landmarks().spawn();
    Vec3 spawned = scene.pose(scene.find(spawn)[0]).position();
    select(crate, spawn);
    assertEquals("", field(inspector, "Position X").getText());
    assertFalse(field(inspector, "Scale").isVisible());
    enter(field(inspector, "Position Z"), "7");
    enter(field(inspector, "Move by X"), "1");
    assertEquals(new Vec3(2.5f, installed.y(), 7), savedValues(crate).position());
    assertEquals(new Vec3(spawned.x() + 1, spawned.y(), 7), savedValues(spawn).position());

    Composite sections =
        (Composite) controls(inspector, ScrolledComposite.class).getFirst().getContent();
    assertTrue(
        Stream.of(sections.getChildren())
            .filter(Control::getVisible)
            .allMatch(
                section ->
                    section.getBounds().y + section.getBounds().height <= sections.getSize().y),
        "every section can be scrolled to");

    // A field that is saved as its object is deselected follows the project again afterwards.
    select(spawn);
    field(inspector, "Position Y").setText("11");
    field(inspector, "Position Y").notifyListeners(SWT.FocusOut, new Event());
    select();
    assertEquals(11, savedValues(spawn).position().y());
    session.undo();
    settle();
    select(spawn);
    assertEquals(Numbers.rounded(spawned.y(), 4), field(inspector, "Position Y").getText());
    press(inspector, "Revert");
    assertFalse(savedManifest().edits().containsKey(spawn.toString()));
    Composite changes = view(Ids.CHANGES_VIEW);
    click(row(changes, crate.toString()));
    tool(changes, "Go To");
    assertEquals(Members.of(crate), map.selected());
    tool(changes, "Revert");
    assertFalse(savedManifest().edits().containsKey(crate.toString()));
    assertEquals(Numbers.rounded(installed.x(), 4), field(inspector, "Position X").getText());
  }

  @Test
  void changesListsAGroupOfAssetsAsOneRowAndRevertsItWhole() {
    Composite changes = view(Ids.CHANGES_VIEW);
    Manifest before = savedManifest();
    session.perform(
        new Operation(
            "Clone",
            draft -> {
              Tag template =
                  draft.state().game().ofClass(Classes.MATERIAL).stream()
                      .filter(
                          tag ->
                              draft
                                  .state()
                                  .game()
                                  .name(tag)
                                  .equals(Optional.of("template_standard:material")))
                      .findFirst()
                      .orElseThrow();
              draft.perform(MaterialEdits.copy(template, "rusty"));
              draft.perform(
                  MaterialEdits.setConstant(
                      AssetGroups.require(draft.manifest(), "rusty").tag(),
                      "pixel.buffer.0",
                      9,
                      0,
                      0,
                      0));
            }));
    settle();

    click(row(changes, "material, 3 entries"));
    assertFalse(rows(changes).stream().anyMatch(row -> row.getText().contains("rusty.")));
    tool(changes, "Revert");

    assertEquals(before, savedManifest());
  }

  @Test
  void changesShowsAnOverlapConvertsADeltaAndAddsAssets(@TempDir Path folder) {
    Composite changes = view(Ids.CHANGES_VIEW);
    RowKey supplies = sample.landmarks().supplies();
    Vec3 there = new Vec3(4, 5, 6);
    session.perform(
        ByteEdits.replace(
            scene
                .catalog()
                .read(supplies.source())
                .edit()
                .put(supplies.offset() + 0x20, there)
                .toData(supplies.source())));
    session.perform(ObjectEdits.set(supplies, Values.NONE.withPosition(Vec3.ZERO)));
    waitUntil("the overlap shows", () -> rows(changes).getFirst().getText().startsWith("Overlaps"));
    click(row(changes, "the edit wins"));
    tool(changes, "Revert");
    tool(changes, "Convert");

    assertTrue(
        labels(changes).contains("Converted 1 byte delta to 1 object edit"), labels(changes));
    assertEquals(there, savedValues(supplies).position());
    assertFalse(savedManifest().changes().containsKey(supplies.source()));

    tool(changes, "Add Assets");
    field(dialog(), "Files").setText(folder.resolve("notes.txt").toString());
    press(dialog(), "OK");
    assertTrue(labels(dialog()).contains("notes.txt"));
    Folders.write(folder.resolve("notes.txt"), new byte[] {1, 2, 3});
    press(dialog(), "OK");
    assertEquals(Asset.Kind.SOURCE, savedManifest().assets().getLast().kind());
    assertTrue(row(changes, "notes.txt").getText().contains("3 bytes"));
  }

  private void select(RowKey... keys) {
    map.select(MapSelection.of(Members.of(keys), scene));
    settle();
  }

  private Values savedValues(RowKey key) {
    return savedManifest().edits().get(key.toString()).values();
  }

  private Members savedGroup(String name) {
    return Members.of(Groups.find(savedManifest(), name));
  }
}
