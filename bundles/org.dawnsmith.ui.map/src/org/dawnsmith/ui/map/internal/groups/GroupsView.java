package org.dawnsmith.ui.map.internal.groups;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.model.emf.GroupNode;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.ObjectLabels;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.ModelBinding;
import org.dawnsmith.ui.internal.widgets.NamePrompt;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.dawnsmith.ui.map.internal.objects.ObjectCommands;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Lists and changes the project's groups. Opening a row selects its members in the map. */
public final class GroupsView {
  private final UserFocus focus;
  private final Tools tools = new Tools();
  private final Notice notice;
  private final LazyTree tree;
  private final ObjectLabels labels;

  @Inject
  public GroupsView(Composite parent, UserFocus focus) {
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 1);
    notice = new Notice(parent);
    tree = new LazyTree(parent);
    labels = new ObjectLabels(parent, focus, tree::relabel);
    createTools();
    tools.createToolBar(bar);
    tools.createMenu(tree.control());
    tree.onSelect(tools::update);
    tree.onOpen(
        row -> {
          select();
          return true;
        });
    ModelBinding.bind(parent, focus, this::update);
    focus.changed().listen(parent, ignored -> tools.update());
    focus.mapEvents().listen(parent, event -> tools.update());
  }

  @Focus
  public void setFocus() {
    tree.control().setFocus();
  }

  private void createTools() {
    tools.add(
        "New Group from the Selection...",
        "group-new",
        this::hasMapSelection,
        () -> withMapSelection(ObjectCommands::group));
    tools.add(
        "Add the Selection to the Group",
        "member-add",
        () -> hasMapSelection() && group().isPresent(),
        () -> {
          String id = group().orElseThrow().getId();
          withMapSelection((session, members) -> session.perform(Groups.join(id, members)));
        });
    IAction remove =
        tools.add(
            "Remove from Group",
            "member-remove",
            () -> !members().isEmpty(),
            () -> session().perform(Groups.leave(GroupsContent.membersOf(members()))));
    tools.add(
        "Select in the Map",
        "go-to",
        () -> !groups().isEmpty() || !members().isEmpty(),
        this::select);
    IAction rename =
        tools.add("Rename Group...", "rename", () -> group().isPresent(), this::rename);
    IAction delete =
        tools.add(
            "Delete Group",
            "discard",
            () -> !groups().isEmpty(),
            () ->
                session()
                    .perform(
                        Operation.all(
                            "Ungroup",
                            groups().stream()
                                .map(group -> Groups.delete(group.getId()))
                                .toList())));
    Tools.bind(tree.control(), SWT.F2, rename);
    Tools.bind(tree.control(), SWT.DEL, remove, delete);
  }

  private void update() {
    Optional<GroupsContent> content =
        focus.session().map(session -> GroupsContent.of(session.emfModel(), labels, this::scene));
    tree.update(content.isPresent() ? content.get() : LazyTree.Content.NONE);
    notice.inform(
        content
            .map(
                shown ->
                    shown.groups().isEmpty()
                        ? "Select objects and group them, to move them as one."
                        : "")
            .orElse("No mod project is open."));
    tools.update();
  }

  private void rename() {
    GroupNode group = group().orElseThrow();
    String id = group.getId();
    NamePrompt.ask(
        session(),
        "Rename Group",
        "Name of the group:",
        group.getName(),
        name -> Groups.rename(id, name));
  }

  /** Selects what the open map has of the chosen rows, or else looks for a map that has them. */
  private void select() {
    Members chosen = GroupsContent.membersOf(tree.selected(EObject.class));
    if (!chosen.equals(Members.of())) {
      Navigation.goTo(
          session(),
          scene()
              .map(scene -> GroupsContent.within(scene, chosen))
              .filter(shown -> !shown.equals(Members.of()))
              .orElse(chosen));
    }
  }

  private ProjectSession session() {
    return focus.session().orElseThrow();
  }

  private Optional<Scene> scene() {
    return focus.map().flatMap(MapDocument::content).map(MapDocument.Content::scene);
  }

  private boolean hasMapSelection() {
    return focus.map().filter(map -> !map.selection().isEmpty()).isPresent();
  }

  private void withMapSelection(BiConsumer<ProjectSession, Members> command) {
    focus
        .map()
        .orElseThrow()
        .afterEditsIf(
            map -> !map.selection().isEmpty(),
            map -> command.accept(map.session(), map.selected()));
  }

  private List<GroupNode> groups() {
    return tree.selected(GroupNode.class);
  }

  /** The chosen rows below groups: objects and collision parts. */
  private List<EObject> members() {
    return tree.selected(EObject.class).stream()
        .filter(row -> row.eContainer() instanceof GroupNode)
        .toList();
  }

  /** The one group that the chosen rows belong to. */
  private Optional<GroupNode> group() {
    List<GroupNode> groups =
        Stream.concat(
                groups().stream(), members().stream().map(row -> (GroupNode) row.eContainer()))
            .distinct()
            .toList();
    return groups.size() == 1 ? Optional.of(groups.getFirst()) : Optional.empty();
  }
}
