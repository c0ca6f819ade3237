package org.dawnsmith.model.internal;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.dawnsmith.core.Difference;
import org.dawnsmith.core.PersistentMap;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.model.emf.GroupNode;
import org.dawnsmith.model.emf.MemberNode;
import org.dawnsmith.model.emf.ProjectFactory;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.emf.ProjectPackage.Literals;
import org.eclipse.emf.ecore.EReference;

/**
 * The one writer of a project's EMF model, which makes it follow the saved manifest as {@link
 * org.dawnsmith.model.emf} promises. It belongs to one thread.
 */
public final class ProjectModel {
  private static final ObjectGroup NO_GROUP = new ObjectGroup("", "", List.of(), List.of());
  private static final ModDetails NO_MOD = ModDetails.of("", "", "");

  private final ProjectNode root = ProjectFactory.eINSTANCE.createProjectNode();
  private Manifest snapshot = Manifest.named("");

  public ProjectModel(Manifest manifest) {
    update(manifest);
  }

  public ProjectNode root() {
    return root;
  }

  /** The manifest that the model shows. */
  public Manifest snapshot() {
    return snapshot;
  }

  public void update(Manifest next) {
    Manifest old = snapshot;
    if (next == old) {
      return;
    }
    snapshot = next;
    followMod(old, next);
    list(Literals.PROJECT_NODE__EDITS)
        .follow(old.edits(), next.edits(), (node, key, edit) -> showEdit(node, edit));
    list(Literals.PROJECT_NODE__NAMES)
        .follow(
            old.names(),
            next.names(),
            (node, key, name) -> node.show(NodeAttributes.ofName(key, name)));
    list(Literals.PROJECT_NODE__GROUPS)
        .follow(
            old.groups(),
            next.groups(),
            (node, id, group) -> followGroup(node, old.groups().getOrDefault(id, NO_GROUP), group));
    list(Literals.PROJECT_NODE__DELTAS)
        .follow(
            old.changes(),
            next.changes(),
            (node, tag, delta) -> node.show(NodeAttributes.of(delta)));
    list(Literals.PROJECT_NODE__ASSETS)
        .follow(
            old.assets(),
            next.assets(),
            Asset::id,
            (node, asset) -> node.show(NodeAttributes.of(asset)));
    list(Literals.PROJECT_NODE__BINDINGS)
        .follow(
            old.bindings(),
            next.bindings(),
            binding -> binding.tag() + binding.site().identity(),
            (node, binding) -> node.show(NodeAttributes.of(binding)));
    list(Literals.PROJECT_NODE__PLUGINS)
        .follow(
            old.neededPlugins(),
            next.neededPlugins(),
            (node, id, version) -> node.show(NodeAttributes.ofPlugin(id, version)));
    followRenames(Differences.between(old, next).names());
    ((ReadOnlyNode) root).show(NodeAttributes.ofProject(next.name(), root.getRevision() + 1));
  }

  private NodeList list(EReference feature) {
    return NodeList.of((ReadOnlyNode) root, feature);
  }

  private void followMod(Manifest old, Manifest next) {
    if (old.mod().equals(next.mod())) {
      return;
    }
    ReadOnlyNode node = null;
    if (next.mod().isPresent()) {
      ModDetails before = old.mod().orElse(NO_MOD);
      ModDetails mod = next.mod().get();
      node =
          (ReadOnlyNode)
              (old.mod().isPresent() ? root.getMod() : ProjectFactory.eINSTANCE.createModNode());
      node.show(NodeAttributes.of(mod));
      NodeList.of(node, Literals.MOD_NODE__DEPENDENCIES)
          .follow(
              before.requiredMods(),
              mod.requiredMods(),
              ModDetails.Dependency::id,
              (row, dependency) -> row.show(NodeAttributes.of(dependency)));
      NodeList.of(node, Literals.MOD_NODE__SETTINGS)
          .follow(
              before.settings(),
              mod.settings(),
              ModDetails.Setting::key,
              (row, setting) -> row.show(NodeAttributes.of(setting)));
    }
    if (old.mod().isPresent() != next.mod().isPresent()) {
      ((ReadOnlyNode) root).writable(Literals.PROJECT_NODE__MOD).set(node);
    }
  }

  private void followGroup(ReadOnlyNode node, ObjectGroup old, ObjectGroup next) {
    node.show(NodeAttributes.of(next));
    NodeList.of(node, Literals.GROUP_NODE__MEMBERS)
        .follow(
            old.members(),
            next.members(),
            RowRef::key,
            (row, member) -> showMember(row, member.key()));
    NodeList.of(node, Literals.GROUP_NODE__PARTS)
        .follow(
            old.parts(),
            next.parts(),
            part -> part,
            (row, part) -> row.show(NodeAttributes.of(part)));
  }

  /** Edits and members show their object's name, which is stored apart from them. */
  private void followRenames(List<Difference<String, String>> names) {
    PersistentMap<String, ObjectEdit> edits = PersistentMap.copyOf(snapshot.edits());
    Set<RowKey> renamed = new HashSet<>();
    for (Difference<String, String> name : names) {
      String row = Manifest.namedBy(name.key());
      RowKey.parse(row).ifPresent(renamed::add);
      // A row's edits have its KEY, or that and a slash, which is the character before a zero.
      edits
          .subMap(row, row + "0")
          .forEach(
              (key, edit) -> showEdit((ReadOnlyNode) root.getEdits().get(edits.rank(key)), edit));
    }
    if (renamed.isEmpty()) {
      return;
    }
    for (GroupNode group : root.getGroups()) {
      for (MemberNode member : group.getMembers()) {
        if (renamed.contains(member.getObject())) {
          showMember((ReadOnlyNode) member, member.getObject());
        }
      }
    }
  }

  private void showEdit(ReadOnlyNode node, ObjectEdit edit) {
    // Without its plugin an addition looks like an edit of its row, whose name is not its own.
    boolean hasOwnName = edit.name() != null && edit.declaration().isEmpty();
    String name = hasOwnName ? edit.name() : snapshot.nameOf(edit.object()).orElse(edit.name());
    node.show(NodeAttributes.of(edit, name));
  }

  private void showMember(ReadOnlyNode node, RowKey object) {
    node.show(NodeAttributes.of(object, snapshot.nameOf(object).orElse(null)));
  }
}
