package org.dawnsmith.ui.internal.changes;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.editing.Overlap;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.LooseFile;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.emf.AssetNode;
import org.dawnsmith.model.emf.BindingNode;
import org.dawnsmith.model.emf.DeltaNode;
import org.dawnsmith.model.emf.EditNode;
import org.dawnsmith.model.emf.PluginNode;
import org.dawnsmith.model.emf.ProjectNode;
import org.dawnsmith.packages.Tag;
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
    GROUPS("asset", "Models, materials and textures"),
    ADDED("asset-add", "Added assets"),
    DERIVED("asset-derive", "Derived assets"),
    SOURCE("asset", "Source assets"),
    LOOSE("duplicate", "Loose tags"),
    BINDINGS("binding", "Config bindings"),
    PLUGINS("asset-package", "Needed plugins");

    private final String icon;
    private final String label;

    Heading(String icon, String label) {
      this.icon = icon;
      this.label = label;
    }
  }

  /** An edit and a byte delta that set the same bytes. */
  record OverlapRow(EditNode edit, DeltaNode delta) {
    /** The nodes of the overlaps that a job has found, if the model still has them. */
    static List<OverlapRow> in(ProjectNode model, List<Overlap> found) {
      Set<String> keys =
          found.stream().map(overlap -> overlap.edit().key()).collect(Collectors.toSet());
      var deltas = new HashMap<Tag, DeltaNode>();
      model.getDeltas().forEach(delta -> deltas.put(delta.getTag(), delta));
      var rows = new ArrayList<OverlapRow>();
      for (EditNode edit : model.getEdits()) {
        if (deltas.get(edit.getSource()) instanceof DeltaNode delta
            && keys.contains(edit.getKey())) {
          rows.add(new OverlapRow(edit, delta));
        }
      }
      return rows;
    }

    boolean isIn(ProjectNode model) {
      return edit.eContainer() == model && delta.eContainer() == model;
    }
  }

  /**
   * A model, material or texture, by its tag, which stays while it is renamed or imported again.
   */
  record GroupRow(Tag tag) {}

  /** A loose tag, by the path of its file. */
  record LooseRow(String path) {}

  private final ObjectLabels labels;
  private final Manifest manifest;
  private final ObjectTitles titles;
  private final Map<Heading, List<?>> rows = new EnumMap<>(Heading.class);

  ChangesContent(
      ProjectNode root, Manifest manifest, ObjectLabels labels, List<OverlapRow> overlaps) {
    this.manifest = manifest;
    this.labels = labels;
    titles = ObjectTitles.of(manifest);
    rows.put(Heading.OVERLAPS, overlaps);
    rows.put(Heading.EDITS, root.getEdits());
    rows.put(Heading.DELTAS, root.getDeltas());
    rows.put(
        Heading.GROUPS,
        manifest.assetGroups().stream().map(group -> new GroupRow(group.tag())).toList());
    rows.put(Heading.ADDED, assets(root, Asset.Kind.ADDED));
    rows.put(Heading.DERIVED, assets(root, Asset.Kind.DERIVED));
    rows.put(Heading.SOURCE, assets(root, Asset.Kind.SOURCE));
    rows.put(
        Heading.LOOSE,
        manifest.looseFiles().tagFiles().stream().map(file -> new LooseRow(file.path())).toList());
    rows.put(Heading.BINDINGS, root.getBindings());
    rows.put(Heading.PLUGINS, root.getPlugins());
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
      case EditNode edit -> look(edit);
      case DeltaNode delta -> Look.of("delta", delta.getTag().toString()).withNote(describe(delta));
      case AssetNode asset -> Look.of("asset", asset.getName()).withNote(describe(asset));
      case GroupRow row ->
          manifest
              .assetGroup(row.tag())
              .map(
                  group ->
                      Look.of("asset", group.name())
                          .withNote(
                              group.kind().word()
                                  + ", "
                                  + group.extent()
                                  + ", built as "
                                  + group.tag()))
              .orElseGet(() -> Look.of("asset", row.tag().toString()));
      case LooseRow row ->
          Look.of("asset", LooseFile.nameOf(row.path()))
              .withNote(
                  manifest
                      .looseFiles()
                      .tagOf(LooseFile.nameOf(row.path()))
                      .map(tag -> "built as " + tag)
                      .orElse("no number yet"));
      case BindingNode binding ->
          Look.of("binding", binding.getKey())
              .withNote("drives " + binding.getSite().name() + " in " + binding.getTag());
      case PluginNode plugin ->
          Look.of("asset-package", plugin.getId()).withNote(plugin.getVersion() + " or later");
      case OverlapRow overlap ->
          Look.of("overlap", titles.of(overlap.edit().getObject()).orElse(overlap.edit().getKey()))
              .withNote("the edit wins over the byte delta of " + overlap.delta().getTag());
      default ->
          Look.folder(
              ((Heading) element).icon, ((Heading) element).label, children(element).size());
    };
  }

  private Look look(EditNode edit) {
    Optional<String> name =
        Optional.ofNullable(edit.getName())
            .or(() -> titles.of(edit.getObject()))
            .or(() -> labels.of(edit.getObject().row()));
    return Look.of(ObjectLooks.icon(edit.getObject()), name.orElse(edit.getKey()))
        .withMark(edit.getEffect() == null ? "needs its plugin" : "")
        .withNote(describe(edit) + (name.isPresent() ? "  (" + edit.getKey() + ")" : ""));
  }

  private String describe(EditNode edit) {
    var values =
        new Values(edit.getPosition(), edit.getRotation(), edit.getScale(), edit.getBounds());
    String deed =
        Stream.of(edit.getWording(), Wording.of(values))
            .filter(words -> !words.isEmpty())
            .collect(Collectors.joining(", "));
    return manifest.edits().get(edit.getKey()) instanceof ObjectEdit saved && saved.model() != null
        ? titles.deedOf(saved)
        : deed;
  }

  private static String describe(DeltaNode delta) {
    return (delta.getOriginalSize() == delta.getEditedSize()
            ? ""
            : delta.getOriginalSize() + " to ")
        + Numbers.count(delta.getEditedSize(), "byte")
        + " in "
        + delta.getPackageName();
  }

  private static String describe(AssetNode asset) {
    return Numbers.count(asset.getSize(), "byte")
        + (asset.getTag() == null ? ", never built" : ", built as " + asset.getTag())
        + (asset.getBase() == null ? "" : ", from " + asset.getBase());
  }

  private List<AssetNode> assets(ProjectNode root, Asset.Kind kind) {
    return root.getAssets().stream()
        .filter(asset -> asset.getKind() == kind)
        .filter(
            asset -> !(asset.getTag() instanceof Tag tag && manifest.assetGroup(tag).isPresent()))
        .toList();
  }
}
