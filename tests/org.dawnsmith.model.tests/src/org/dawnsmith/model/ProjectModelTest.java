package org.dawnsmith.model;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.MemberNode;
import org.dawnsmith.model.emf.PluginNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.emf.ProjectPackage;
import org.dawnsmith.model.emf.ProjectPackage.Literals;
import org.dawnsmith.model.emf.SettingNode;
import org.dawnsmith.model.internal.ProjectModel;
import org.eclipse.emf.common.notify.Notification;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.common.util.Diagnostic;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.eclipse.emf.ecore.util.EContentAdapter;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;

class ProjectModelTest {
  private final Manifest manifest =
      Manifest.named("Demo")
          .withMod(
              new ModDetails(
                  "a.b", "1.0.0", "N", null, List.of("A", "B"), null, null, null, false, null))
          .withEdits(List.of(edit(0, 2), edit(32, 2), edit(64, 2)));
  private final ProjectModel model = new ProjectModel(manifest);
  private final ProjectNode root = model.root();

  @Test
  void changingOneValueKeepsEveryObjectAndNotifiesOfItAndThenOfTheRevision() {
    List<EditNode> nodes = List.copyOf(root.getEdits());
    var heard = new ArrayList<Notification>();
    root.eAdapters()
        .add(
            new EContentAdapter() {
              @Override
              public void notifyChanged(Notification notification) {
                heard.add(notification);
              }
            });

    model.update(manifest.withEdits(List.of(edit(32, 5))));

    assertEquals(nodes, root.getEdits());
    assertEquals(
        List.of(Literals.EDIT_NODE__SCALE, Literals.PROJECT_NODE__REVISION),
        heard.stream().map(Notification::getFeature).toList());
    assertSame(nodes.get(1), heard.getFirst().getNotifier());
    assertEquals(
        List.of(2f, 5f), List.of(heard.getFirst().getOldValue(), heard.getFirst().getNewValue()));
    assertEquals(5f, nodes.get(1).getScale());
  }

  @Test
  void noWayOfWritingIsOpenEvenToAnAdapterDuringAnUpdate() {
    EditNode edit = root.getEdits().getFirst();
    List<Executable> writes =
        List.of(
            () -> root.eSet(Literals.PROJECT_NODE__NAME, "Mine"),
            () -> root.eUnset(Literals.PROJECT_NODE__MOD),
            () -> ((InternalEObject) edit).eSetting(Literals.EDIT_NODE__SCALE).set(9f),
            () -> ((List<?>) root.eGet(Literals.PROJECT_NODE__EDITS)).clear(),
            () -> root.getEdits().add(edit),
            () -> root.getEdits().move(1, 0),
            () -> root.getEdits().removeIf(any -> true),
            () -> root.getEdits().subList(0, 1).clear(),
            () -> root.getMod().getAuthors().replaceAll(author -> "Me"),
            () -> root.getMod().getAuthors().sort(Collections.reverseOrder()),
            () -> EcoreUtil.remove(edit),
            () -> EcoreUtil.remove(root.getMod()),
            () -> new ResourceImpl().getContents().add(edit),
            () -> root.eSetDeliver(false));
    var refused = new ArrayList<Throwable>();
    onChange(
        ignored ->
            writes.forEach(
                write -> refused.add(assertThrows(UnsupportedOperationException.class, write))));

    Manifest next = manifest.withEdits(List.of(edit(32, 5)));
    model.update(next);

    assertEquals(writes.size(), refused.size());
    assertTrue(EcoreUtil.equals(new ProjectModel(next).root(), root));
    assertSame(root, edit.eContainer());
    for (var type : ProjectPackage.eINSTANCE.getEClassifiers()) {
      if (type instanceof EClass node) {
        node.getEStructuralFeatures()
            .forEach(feature -> assertEquals(false, feature.isChangeable(), feature.getName()));
      }
    }
  }

  @Test
  void anAdapterThatFailsStopsNeitherTheUpdateNorOtherAdapters() {
    var heard = new ArrayList<Object>();
    onChange(
        ignored -> {
          throw new IllegalStateException("A plugin's fault, on purpose");
        });
    onChange(notification -> heard.add(notification.getFeature()));

    model.update(manifest.withNeededPlugin("com.example", "1.2.0"));

    assertEquals(List.of(Literals.PROJECT_NODE__PLUGINS, Literals.PROJECT_NODE__REVISION), heard);
    PluginNode plugin = root.getPlugins().getFirst();
    assertEquals("com.example 1.2.0", plugin.getId() + " " + plugin.getVersion());
  }

  @Test
  void aNameReachesTheEditAndTheMemberOfItsObjectOnly() {
    RowRef named = edit(0x2, 1).target();
    RowRef other = edit(0x20, 1).target();
    Manifest grouped =
        manifest
            .withEdits(List.of(edit(0x2, 1)))
            .withGroups(List.of(new ObjectGroup("g", "G", List.of(other, named), List.of())));
    model.update(grouped);
    List<MemberNode> members = List.copyOf(root.getGroups().getFirst().getMembers());

    model.update(grouped.withNames(Map.of(Manifest.nameKey(named.key()), "Lamp")));

    assertEquals("Lamp", members.get(1).getName());
    assertNull(members.get(0).getName());
    assertEquals(
        List.of(named.key()),
        root.getEdits().stream()
            .filter(edit -> "Lamp".equals(edit.getName()))
            .map(EditNode::getObject)
            .toList());

    model.update(
        manifest.withGroups(List.of(new ObjectGroup("g", "G", List.of(named), List.of()))));
    assertEquals(List.of(members.get(1)), root.getGroups().getFirst().getMembers());
    assertNull(members.get(1).getName());
  }

  @Test
  void anEditShowsWhatItsKindDeclaresAndOnlyTheKindIfThatIsMissing() {
    RowRef row = LimitsTest.row(LayoutIds.STATIC_INSTANCE, 0);
    var removal = new ObjectEdit(EditKinds.REMOVE_INSTANCE, row, Values.NONE);
    var foreign = new ObjectEdit("x.missing.Kind", row, "Its own", Values.NONE, null);

    model.update(
        Manifest.named("Kinds")
            .withEdits(List.of(removal, foreign))
            .withNames(Map.of(Manifest.nameKey(row.key()), "Wall")));

    assertEquals(
        List.of("Wall REMOVES removed", "Its own null x.missing.Kind"),
        root.getEdits().stream()
            .map(edit -> edit.getName() + " " + edit.getEffect() + " " + edit.getWording())
            .toList());
  }

  @Property(seed = "1", tries = 50)
  void aModelThatFollowedAnyChangesEqualsAFreshOneAndIsValid(@ForAll long seed) {
    var random = new Random(seed);
    var follower = new ProjectModel(Manifest.named("Start"));
    for (int step = 0; step < 8; step++) {
      List<ObjectEdit> edits =
          random
              .ints(random.nextInt(6), 0, 8)
              .mapToObj(at -> edit(at, random.nextInt(1, 3)))
              .toList();
      var names = new HashMap<String, String>();
      random
          .ints(3, 0, 8)
          .forEach(
              at ->
                  names.put(Manifest.nameKey(edit(at, 1).target().key()), "N" + random.nextInt(2)));
      var settings = new ArrayList<ModDetails.Setting>();
      for (int key : random.ints(3, 0, 4).toArray()) {
        settings.add(
            new ModDetails.Setting("n" + key, SettingType.INT, "" + random.nextInt(2), null));
      }
      List<RowRef> members = edits.stream().map(ObjectEdit::target).toList();
      Manifest next =
          Manifest.named("Step " + step)
              .withEdits(edits)
              .withMod(
                  random.nextBoolean()
                      ? null
                      : ModDetails.of("a.b", "1.0." + step, "N").withSettings(settings))
              .withNames(names)
              .withGroups(
                  List.of(new ObjectGroup("g" + random.nextInt(2), "G", members, List.of())));

      follower.update(next);

      ProjectNode shown = follower.root();
      assertTrue(EcoreUtil.equals(new ProjectModel(next).root(), shown));
      assertEquals(
          List.copyOf(next.edits().keySet()),
          shown.getEdits().stream().map(EditNode::getKey).toList());
      assertEquals(
          members.stream().map(RowRef::key).toList(),
          shown.getGroups().getFirst().getMembers().stream().map(MemberNode::getObject).toList());
      if (next.mod().isPresent()) {
        assertEquals(
            settings.stream().map(ModDetails.Setting::defaultValue).toList(),
            shown.getMod().getSettings().stream().map(SettingNode::getDefaultValue).toList());
      }
      assertEquals(Diagnostic.OK, Diagnostician.INSTANCE.validate(shown).getSeverity());
    }
  }

  private void onChange(Consumer<Notification> listener) {
    root.eAdapters()
        .add(
            new AdapterImpl() {
              @Override
              public void notifyChanged(Notification notification) {
                listener.accept(notification);
              }
            });
  }

  private static ObjectEdit edit(int offset, float scale) {
    return new ObjectEdit(
        EditKinds.TRANSFORM, LimitsTest.row(LayoutIds.LIGHT, offset), Values.NONE.withScale(scale));
  }
}
