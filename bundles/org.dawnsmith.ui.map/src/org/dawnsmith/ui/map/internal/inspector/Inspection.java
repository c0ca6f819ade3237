package org.dawnsmith.ui.map.internal.inspector;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.collision.internal.parts.PlacedPart;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.InspectorInput;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.Work;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapSelection;
import org.eclipse.core.resources.IProject;

/**
 * Everything that the Inspector shows of a selection, read beforehand in the background.
 *
 * @param label what the game calls the first selected object
 * @param infos of the objects whose rows can be read; the others each have one of the {@code
 *     problems}
 * @param partBounds the box around the selected collision parts
 */
record Inspection(
    MapDocument document,
    Scene scene,
    MapSelection selection,
    Members members,
    Manifest manifest,
    Catalog catalog,
    String label,
    Map<RowKey, ObjectInfo> infos,
    List<String> problems,
    Box partBounds,
    Runnable showAgain)
    implements InspectorInput {

  /** The work that reads what is selected in a document now; to be started. */
  static Work<Inspection> of(MapDocument document, Runnable showAgain) {
    Scene scene = document.content().orElseThrow().scene();
    Scene snapshot = scene.snapshot();
    MapSelection selection = document.selection();
    Members members = document.selected();
    return document
        .session()
        .read(
            "Inspect the selection",
            (state, monitor) -> {
              var infos = new LinkedHashMap<RowKey, ObjectInfo>();
              var problems = new ArrayList<String>();
              for (RowKey key : members.objects()) {
                Progress.checkCanceled(monitor);
                try {
                  infos.put(key, ObjectInfo.of(state, key));
                } catch (Refusal refusal) {
                  problems.add(refusal.getMessage());
                }
              }
              Catalog catalog = state.editorResult(monitor).catalog();
              String label =
                  selection.objects().isEmpty()
                      ? "Collision part"
                      : snapshot.labels().object(selection.objects().getFirst());
              return new Inspection(
                  document,
                  scene,
                  selection,
                  members,
                  state.manifest(),
                  catalog,
                  label,
                  infos,
                  problems,
                  bounds(catalog, members.parts()),
                  showAgain);
            });
  }

  @Override
  public Manifest manifest() {
    return manifest;
  }

  @Override
  public Catalog catalog() {
    return catalog;
  }

  ProjectSession session() {
    return document.session();
  }

  /** The scene's number of the selected object, if that is all that is selected. */
  Optional<Integer> onlyObject() {
    return selection.objects().size() == 1 && selection.parts().isEmpty()
        ? Optional.of(selection.objects().getFirst())
        : Optional.empty();
  }

  /** Whether it shows what is selected and saved, with nothing on its way. */
  boolean isCurrent() {
    return !session().input().isBusy()
        && members.equals(document.selected())
        && manifest.equals(session().model().snapshot());
  }

  boolean isOfSame(Inspection other) {
    return session() == other.session() && members.equals(other.members);
  }

  @Override
  public IProject project() {
    return session().project();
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
  public Values values(RowKey object) {
    return Optional.ofNullable(infos.get(object)).map(ObjectInfo::current).orElse(Values.NONE);
  }

  @Override
  public Values installedValues(RowKey object) {
    return Optional.ofNullable(infos.get(object)).map(ObjectInfo::installed).orElse(Values.NONE);
  }

  @Override
  public void save(String undoLabel, Map<RowKey, Values> values, Consumer<String> refused) {
    session()
        .change(ObjectEdits.set(undoLabel, Map.copyOf(values)))
        .onRefused(refusal -> refused.accept(refusal.getMessage()))
        .start();
  }

  @Override
  public void refresh() {
    Work.onUi(showAgain);
  }

  private static Box bounds(Catalog catalog, List<PartKey> parts) {
    var reader = new CollisionReader(catalog);
    return parts.stream()
        .flatMap(key -> reader.find(key).stream())
        .map(PlacedPart::worldBounds)
        .reduce(Box.EMPTY, Box::union);
  }
}
