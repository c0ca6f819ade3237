package org.dawnsmith.ui.map.internal.groups;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.LayoutIds;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.emf.GroupNode;
import org.dawnsmith.model.internal.ProjectModel;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.ObjectLabels;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.IntList;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/**
 * The groups of the EMF model, by name, with their members. Members that the open map lacks are
 * dimmed.
 */
record GroupsContent(
    ProjectModel model,
    ObjectLabels labels,
    Supplier<Optional<Scene>> scene,
    List<GroupNode> groups,
    Map<GroupNode, List<Member>> members)
    implements LazyTree.Content {
  /** An object or a collision part in a group. */
  record Member(GroupNode group, Members key) {}

  static GroupsContent of(
      ProjectModel model, ObjectLabels labels, Supplier<Optional<Scene>> scene) {
    return new GroupsContent(
        model,
        labels,
        scene,
        model.root().getGroups().stream()
            .sorted(Comparator.comparing(GroupNode::getName, String.CASE_INSENSITIVE_ORDER))
            .toList(),
        new HashMap<>());
  }

  static Members membersOf(GroupNode group) {
    return new Members(
        group.getMembers().stream().map(ObjectLooks::keyOf).toList(),
        List.copyOf(group.getParts()));
  }

  @Override
  public List<?> children(Object parent) {
    return switch (parent) {
      case GroupNode group -> members.computeIfAbsent(group, GroupsContent::rows);
      case Member member -> List.of();
      default -> groups;
    };
  }

  @Override
  public Look look(Object element) {
    if (element instanceof GroupNode group) {
      return Look.folder("group", group.getName(), size(group));
    }
    Members key = ((Member) element).key();
    Look look =
        key.objects().isEmpty()
            ? ObjectLooks.of(key.parts().getFirst())
            : ObjectLooks.of(model.snapshot(), labels, key.objects().getFirst());
    return look.dimmedIf(scene.get().filter(open -> isIn(open, key)).isEmpty());
  }

  /** Those of the members that a scene shows. */
  static Members within(Scene scene, Members members) {
    return new Members(
        members.objects().stream().filter(key -> scene.find(key).length > 0).toList(),
        members.parts().stream()
            .filter(
                part ->
                    scene.find(new RowKey(part.list(), LayoutIds.PLACEMENT, part.listRow())).length
                        > 0)
            .toList());
  }

  private static boolean isIn(Scene scene, Members key) {
    return within(scene, key).equals(key);
  }

  private static int size(GroupNode group) {
    return group.getMembers().size() + group.getParts().size();
  }

  private static List<Member> rows(GroupNode group) {
    int objects = group.getMembers().size();
    return new IntList<>(
        IntStream.range(0, size(group)).toArray(),
        index ->
            new Member(
                group,
                index < objects
                    ? Members.of(ObjectLooks.keyOf(group.getMembers().get(index)))
                    : new Members(List.of(), List.of(group.getParts().get(index - objects)))));
  }
}
