package org.dawnsmith.ui.internal.changes;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.Overlap;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.emf.AssetNode;
import org.dawnsmith.model.emf.BindingNode;
import org.dawnsmith.model.emf.ChangeNode;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.model.internal.ProjectModel;
import org.dawnsmith.ui.internal.document.ObjectLabels;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Look;

/** The changes in a project's EMF model, under a heading for each sort. */
final class ChangesContent implements LazyTree.Content {
  /** The sorts of change. */
  enum Heading {
    OVERLAPS("overlap", "Overlaps"),
    EDITS("kind-placement", "Object edits"),
    DELTAS("delta", "Byte deltas"),
    ADDED("asset-add", "Added assets"),
    DERIVED("asset-derive", "Derived assets"),
    SOURCE("asset", "Source assets"),
    BINDINGS("binding", "Config bindings");

    private final String icon;
    private final String label;

    Heading(String icon, String label) {
      this.icon = icon;
      this.label = label;
    }
  }

  private final Manifest manifest;
  private final ObjectLabels labels;
  private final Map<Heading, List<?>> rows = new EnumMap<>(Heading.class);

  ChangesContent(ProjectModel model, ObjectLabels labels, List<Overlap> overlaps) {
    this.labels = labels;
    manifest = model.snapshot();
    ProjectNode root = model.root();
    rows.put(Heading.OVERLAPS, overlaps);
    rows.put(Heading.EDITS, List.copyOf(root.getEdits()));
    rows.put(Heading.DELTAS, List.copyOf(root.getChanges()));
    rows.put(Heading.ADDED, assets(root, Asset.Kind.ADDED));
    rows.put(Heading.DERIVED, assets(root, Asset.Kind.DERIVED));
    rows.put(Heading.SOURCE, assets(root, Asset.Kind.SOURCE));
    rows.put(Heading.BINDINGS, List.copyOf(root.getBindings()));
    rows.values().removeIf(List::isEmpty);
  }

  Set<Heading> headings() {
    return rows.keySet();
  }

  @Override
  public List<?> children(Object parent) {
    return parent == this ? List.copyOf(headings()) : rows.getOrDefault(parent, List.of());
  }

  @Override
  public Look look(Object element) {
    return switch (element) {
      case EditNode edit -> look(manifest.edits().get(edit.getKey()));
      case ChangeNode delta ->
          Look.of("delta", delta.getTag().toString())
              .withNote(
                  Wording.of(manifest.changes().get(delta.getTag()))
                      + " in "
                      + delta.getPackageName());
      case AssetNode asset -> Look.of("asset", asset.getName()).withNote(describe(asset));
      case BindingNode binding ->
          Look.of("binding", binding.getKey())
              .withNote("drives " + binding.getSite().name() + " in " + binding.getTag());
      case Overlap overlap ->
          Look.of("overlap", overlap.edit().key())
              .withNote("the edit wins over the byte delta of " + overlap.change().tag());
      default ->
          Look.folder(
              ((Heading) element).icon, ((Heading) element).label, children(element).size());
    };
  }

  private Look look(ObjectEdit edit) {
    Optional<String> name = Wording.nameOf(manifest, edit).or(() -> labels.of(edit.target().key()));
    return Look.of(ObjectLooks.icon(edit.target().key()), name.orElse(edit.key()))
        .withNote(Wording.of(edit) + (name.isPresent() ? "  (" + edit.key() + ")" : ""));
  }

  private static String describe(AssetNode asset) {
    return Numbers.count(asset.getSize(), "byte")
        + (asset.getTag() == null ? ", never built" : ", built as " + asset.getTag())
        + (asset.getBase() == null ? "" : ", from " + asset.getBase());
  }

  private static List<AssetNode> assets(ProjectNode root, Asset.Kind kind) {
    return root.getAssets().stream().filter(asset -> asset.getKind() == kind).toList();
  }
}
