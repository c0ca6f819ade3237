package org.dawnsmith.ui.map.internal.groups;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.emf.GroupNode;
import org.dawnsmith.model.emf.MemberNode;
import org.dawnsmith.model.emf.PartNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.ObjectLabels;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;
import org.eclipse.emf.ecore.EObject;

/**
 * The groups of the EMF model, by name, with their members. Members that the open map lacks are
 * dimmed.
 */
record GroupsContent(List<GroupNode> groups, ObjectLabels labels, Supplier<Optional<Scene>> scene)
    implements LazyTree.Content {
  static GroupsContent of(ProjectNode model, ObjectLabels labels, Supplier<Optional<Scene>> scene) {
    var groups = new ArrayList<>(model.getGroups());
    groups.sort(Comparator.comparing(GroupNode::getName, String.CASE_INSENSITIVE_ORDER));
    return new GroupsContent(groups, labels, scene);
  }

  /** The objects and collision parts that some rows stand for. */
  static Members membersOf(List<? extends EObject> rows) {
    var objects = new ArrayList<RowKey>();
    var parts = new ArrayList<PartKey>();
    for (EObject row : rows) {
      for (EObject node : row instanceof GroupNode group ? rowsOf(group) : List.of(row)) {
        if (node instanceof MemberNode member) {
          objects.add(member.getObject());
        } else {
          parts.add(((PartNode) node).getKey());
        }
      }
    }
    return new Members(objects, parts);
  }

  /** Those of the members that a scene shows. */
  static Members within(Scene scene, Members members) {
    return new Members(
        members.objects().stream().filter(key -> scene.find(key).length > 0).toList(),
        members.parts().stream().filter(part -> scene.find(part.placement()).length > 0).toList());
  }

  @Override
  public List<?> children(Object parent) {
    return switch (parent) {
      case GroupNode group -> rowsOf(group);
      case EObject member -> List.of();
      default -> groups;
    };
  }

  @Override
  public Look look(Object element) {
    return switch (element) {
      case MemberNode member -> look(member).dimmedIf(!isShown(member.getObject()));
      case PartNode part ->
          ObjectLooks.of(part.getKey()).dimmedIf(!isShown(part.getKey().placement()));
      default -> Look.folder("group", ((GroupNode) element).getName(), children(element).size());
    };
  }

  private Look look(MemberNode member) {
    RowKey key = member.getObject();
    Optional<String> name = Optional.ofNullable(member.getName()).or(() -> labels.of(key));
    return Look.of(ObjectLooks.icon(key), name.orElse(key.toString()))
        .withNote(name.isPresent() ? key.toString() : "");
  }

  private boolean isShown(RowKey key) {
    return scene.get().filter(open -> open.find(key).length > 0).isPresent();
  }

  /** Its members, then its parts, with no copy of either list. */
  private static List<EObject> rowsOf(GroupNode group) {
    List<MemberNode> members = group.getMembers();
    List<PartNode> parts = group.getParts();
    return new AbstractList<>() {
      @Override
      public EObject get(int index) {
        return index < members.size() ? members.get(index) : parts.get(index - members.size());
      }

      @Override
      public int size() {
        return members.size() + parts.size();
      }
    };
  }
}
