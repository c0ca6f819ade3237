package org.dawnsmith.ui.internal.changes;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Overlap;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.editing.operations.Assets;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Conversion;
import org.dawnsmith.editing.operations.LooseTags;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.emf.AssetNode;
import org.dawnsmith.model.emf.BindingNode;
import org.dawnsmith.model.emf.DeltaNode;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.PluginNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.ui.OpenProject;
import org.dawnsmith.ui.internal.Ids;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.changes.ChangesContent.OverlapRow;
import org.dawnsmith.ui.internal.document.ObjectLabels;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.ModelBinding;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;

/** Lists what the project changes, goes to a change and reverts it. */
public final class ChangesView {
  private static final int MOST_REASONS = 3;

  private final UserFocus focus;
  private final Tools tools = new Tools();
  private final Notice notice;
  private final Notice outcome;
  private final LazyTree tree;
  private final ObjectLabels labels;
  private final LatestRequest checking;
  private Set<ChangesContent.Heading> headings = Set.of();
  private List<OverlapRow> overlaps = List.of();

  @Inject
  public ChangesView(Composite parent, UserFocus focus) {
    this.focus = focus;
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(0, 0).applyTo(parent);
    notice = new Notice(parent);
    outcome = new Notice(parent);
    tree = new LazyTree(parent);
    labels = new ObjectLabels(parent, focus, tree::relabel);
    checking = new LatestRequest(parent);
    tools.add("Go To", "go-to", () -> !chosen().isEmpty(), () -> goTo(chosen().getFirst()));
    Tools.bind(
        tree.control(),
        SWT.DEL,
        tools.add("Revert", "revert", () -> !chosen().isEmpty(), this::revert));
    tools.add(
        "Convert Byte Deltas to Object Edits",
        "convert",
        () -> headings.contains(ChangesContent.Heading.DELTAS),
        this::convert);
    tools.add(
        "Add Assets...",
        "asset-add",
        () -> focus.session().isPresent(),
        () -> Navigation.runCommand(Ids.ADD_ASSETS_COMMAND));
    // The view is wide and low, so its tools stand at the side.
    GridDataFactory.fillDefaults().applyTo(tools.createToolBar(parent, SWT.VERTICAL));
    tools.createMenu(tree.control());
    tree.onSelect(tools::update);
    tree.onOpen(this::goTo);
    focus.changed().listen(parent, ignored -> outcome.clear());
    ModelBinding.bind(parent, focus, this::modelChanged);
  }

  @Focus
  public void setFocus() {
    tree.control().setFocus();
  }

  private void modelChanged() {
    checking.abandon();
    Optional<ProjectNode> model = focus.session().map(OpenProject::emfModel);
    overlaps = overlaps.stream().filter(row -> model.filter(row::isIn).isPresent()).toList();
    update();
    if (model.isPresent() && !model.get().getDeltas().isEmpty()) {
      checking.start(
          session()
              .read("Find overlaps", (state, monitor) -> Overlap.in(state))
              .onDone(
                  found -> {
                    overlaps = OverlapRow.in(model.get(), found);
                    update();
                  })
              .onRefused(
                  refusal -> notice.inform("Overlaps are not shown. " + refusal.getMessage())));
    }
  }

  private void update() {
    Set<ChangesContent.Heading> before = headings;
    if (focus.session().isEmpty()) {
      headings = Set.of();
      tree.show(LazyTree.Content.NONE);
      notice.inform("No mod project is open.");
    } else {
      var content =
          new ChangesContent(session().emfModel(), session().shownManifest(), labels, overlaps);
      headings = content.headings();
      tree.update(content);
      headings.stream().filter(heading -> !before.contains(heading)).forEach(tree::expand);
      notice.inform(headings.isEmpty() ? "The project changes nothing yet." : "");
    }
    tools.update();
  }

  private boolean goTo(Object row) {
    switch (row) {
      case EditNode edit -> Navigation.goTo(session(), Members.of(edit.getObject()));
      case OverlapRow overlap -> goTo(overlap.edit());
      case ChangesContent.GroupRow group -> Navigation.openTag(session(), group.tag());
      case ChangesContent.LooseRow loose ->
          session()
              .shownManifest()
              .looseFiles()
              .tagOf(LooseFile.nameOf(loose.path()))
              .ifPresent(tag -> Navigation.openTag(session(), tag));
      case DeltaNode delta -> Navigation.openTag(session(), delta.getTag());
      case BindingNode binding -> Navigation.openTag(session(), binding.getTag());
      case AssetNode asset when asset.getTag() != null ->
          Navigation.openTag(session(), asset.getTag());
      case AssetNode source ->
          BasicNewResourceWizard.selectAndReveal(
              session().resource().getFile(source.getPath()),
              UserFocus.page().orElseThrow().getWorkbenchWindow());
      default -> {
        return false;
      }
    }
    return true;
  }

  /** Bindings go first, since an asset cannot go while one refers to it. */
  private void revert() {
    var steps = new ArrayList<Operation>();
    tree.selected(BindingNode.class)
        .forEach(binding -> steps.add(ModSettings.unbind(binding.getTag(), binding.getSite())));
    steps.add(
        ObjectEdits.revert(
            Stream.concat(
                    tree.selected(EditNode.class).stream().map(EditNode::getKey),
                    tree.selected(OverlapRow.class).stream().map(row -> row.edit().getKey()))
                .distinct()
                .toList()));
    tree.selected(DeltaNode.class).forEach(delta -> steps.add(ByteEdits.revert(delta.getTag())));
    tree.selected(AssetNode.class).forEach(asset -> steps.add(Assets.remove(asset.getId())));
    tree.selected(ChangesContent.LooseRow.class)
        .forEach(loose -> steps.add(LooseTags.remove(loose.path())));
    // The later ones first, since a material is made after the textures that it uses.
    tree.selected(ChangesContent.GroupRow.class)
        .reversed()
        .forEach(group -> steps.add(AssetGroups.delete(group.tag().toString(), false)));
    session().perform(Operation.all("Revert", steps));
  }

  private void convert() {
    var conversion = new Conversion();
    session()
        .change(conversion.operation())
        .onDone(changed -> outcome.inform(report(conversion)))
        .start();
  }

  private static String report(Conversion conversion) {
    int edits = conversion.converted().values().stream().mapToInt(List::size).sum();
    String summary =
        "Converted "
            + Numbers.count(
                conversion.converted().size() + conversion.derived().size(), "byte delta")
            + " to "
            + Numbers.count(edits, "object edit")
            + ".";
    Stream<String> kept =
        conversion.kept().entrySet().stream()
            .limit(MOST_REASONS)
            .map(entry -> entry.getKey() + " stays: " + entry.getValue());
    int more = conversion.kept().size() - MOST_REASONS;
    return Stream.concat(Stream.of(summary), kept).collect(Collectors.joining("\n"))
        + (more > 0 ? "\n" + more + " more stay as byte deltas." : "");
  }

  /** The selected changes. A need for a plugin follows from them, and is not one itself. */
  private List<Object> chosen() {
    return tree.selected(Object.class).stream()
        .filter(
            row ->
                row instanceof EObject
                    || row instanceof OverlapRow
                    || row instanceof ChangesContent.LooseRow
                    || row instanceof ChangesContent.GroupRow)
        .filter(row -> !(row instanceof PluginNode))
        .toList();
  }

  private ProjectSession session() {
    return focus.session().orElseThrow();
  }
}
