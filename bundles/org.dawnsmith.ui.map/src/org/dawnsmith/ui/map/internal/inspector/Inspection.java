package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.compiler.CompileResult;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.OpenMap;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Icons;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.dawnsmith.ui.internal.document.ObjectLooks;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.swt.graphics.Image;

/** Everything that the Inspector shows of a selection, read beforehand in the background. */
final class Inspection implements InspectorInput {
  private final MapDocument document;
  private final Scene scene;
  private final ProjectState state;
  private final Members members;
  private final Runnable showAgain;
  private final Map<RowKey, ObjectInfo> infos = new HashMap<>();
  private final Catalog catalog;
  private final String title;
  private final String icon;
  private final Optional<Tag> model;
  private final Optional<String> spawnSet;
  private final Box partBounds;
  private final List<String> notes;

  /** What the UI thread hands to the job, which may read only the snapshot of the scene. */
  private record Request(
      MapDocument document,
      Scene scene,
      Scene snapshot,
      MapSelection selection,
      Members members,
      Runnable showAgain) {}

  private Inspection(Request request, ProjectState state, IProgressMonitor monitor) {
    this.state = state;
    document = request.document;
    scene = request.scene;
    members = request.members;
    showAgain = request.showAgain;
    var problems = new ArrayList<String>();
    for (RowKey key : members.objects()) {
      Progress.checkCanceled(monitor);
      try {
        infos.put(key, state.object(key));
      } catch (Refusal refusal) {
        problems.add(refusal.getMessage());
      }
    }
    Scene snapshot = request.snapshot;
    MapSelection selection = request.selection;
    CompileResult result = state.editorResult(monitor);
    catalog = result.keyedCatalog();
    title = title(snapshot, selection);
    icon =
        selection.objects().isEmpty()
            ? ObjectLooks.icon(ObjectKind.COLLISION)
            : ObjectLooks.icon(snapshot, selection.objects().getFirst());
    model =
        selection
            .onlyObject()
            .map(snapshot::shape)
            .filter(shape -> shape != Scene.NONE)
            .map(shape -> snapshot.shapes().get(shape).tag());
    spawnSet = SpawnSetText.of(snapshot, selection, state.manifest());
    partBounds = bounds(catalog, members.parts());
    notes =
        SelectionNotes.of(state, result, snapshot, selection, members, infos.values(), problems);
  }

  /** The work that reads what is selected in a document now; to be started. */
  static BackgroundTask<Inspection> of(MapDocument document, Runnable showAgain) {
    Scene scene = document.content().orElseThrow().scene();
    var request =
        new Request(
            document,
            scene,
            scene.snapshot(),
            document.selection(),
            document.selected(),
            showAgain);
    return document
        .session()
        .read("Inspect the selection", (state, monitor) -> new Inspection(request, state, monitor));
  }

  /** Whether a reload has numbered the objects anew since it was read. */
  boolean isOutdated() {
    return document.content().orElseThrow().scene() != scene;
  }

  Optional<String> spawnSet() {
    return spawnSet;
  }

  @Override
  public IProject project() {
    return document.session().resource();
  }

  @Override
  public OpenMap openMap() {
    return document;
  }

  @Override
  public ProjectState state() {
    return state;
  }

  @Override
  public Manifest manifest() {
    return state.manifest();
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  @Override
  public List<RowKey> objects() {
    return members.objects();
  }

  @Override
  public List<PartKey> parts() {
    return members.parts();
  }

  @Override
  public Members selected() {
    return members;
  }

  @Override
  public String title() {
    return title;
  }

  @Override
  public Image icon() {
    return Icons.image(icon);
  }

  @Override
  public Optional<Tag> model() {
    return model;
  }

  @Override
  public Box partBounds() {
    return partBounds;
  }

  @Override
  public List<String> notes() {
    return notes;
  }

  @Override
  public Values values(RowKey object) {
    return Optional.ofNullable(infos.get(object)).map(ObjectInfo::current).orElse(Values.NONE);
  }

  @Override
  public Values installedValues(RowKey object) {
    return Optional.ofNullable(infos.get(object)).map(ObjectInfo::installed).orElse(Values.NONE);
  }

  @Override
  public void save(String undoLabel, Map<RowKey, Values> values, Consumer<String> refused) {
    document
        .project()
        .perform(
            ObjectEdits.set(undoLabel, Map.copyOf(values)),
            () -> {},
            refusal -> refused.accept(refusal.getMessage()));
  }

  @Override
  public void refresh() {
    BackgroundTask.onUi(showAgain);
  }

  private static String title(Scene scene, MapSelection selection) {
    int objects = selection.objects().size();
    int parts = selection.parts().size();
    if (objects + parts == 1) {
      return parts == 1 ? "Collision part" : scene.labels().object(selection.objects().getFirst());
    }
    var counts = new ArrayList<String>();
    if (objects > 0) {
      counts.add(Numbers.count(objects, "object"));
    }
    if (parts > 0) {
      counts.add(Numbers.count(parts, "collision part"));
    }
    return String.join(" and ", counts);
  }

  private static Box bounds(Catalog catalog, List<PartKey> parts) {
    var reader = new CollisionReader(catalog);
    return parts.stream()
        .flatMap(key -> reader.find(key).stream())
        .map(PlacedPart::worldBounds)
        .reduce(Box.EMPTY, Box::union);
  }
}
