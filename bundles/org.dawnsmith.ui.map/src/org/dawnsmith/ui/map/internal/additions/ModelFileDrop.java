package org.dawnsmith.ui.map.internal.additions;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.dawnsmith.authoring.internal.models.ModelImport;
import org.dawnsmith.authoring.internal.models.ModelRequest;
import org.dawnsmith.authoring.internal.reading.ModelFile;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.Additions;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.ImportChoices;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.Question;
import org.dawnsmith.ui.map.internal.editor.PickingInput;
import org.dawnsmith.ui.map.internal.editor.Viewport;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** Imports a model file that is dropped on a map and stands it there, as one undo step. */
final class ModelFileDrop {
  private static final String TITLE = "Import Model";

  private final MapDocument map;
  private final Viewport viewport;
  private final Path file;
  private final Vec3 ground;

  /** An import, with the container that takes its placement. */
  private record Ready(ModelImport model, Tag container) {}

  private ModelFileDrop(MapDocument map, Viewport viewport, Path file, Vec3 ground) {
    this.map = map;
    this.viewport = viewport;
    this.file = file;
    this.ground = ground;
  }

  /** A model's own buffers and pictures may be dropped along with it. */
  static void take(MapDocument map, Viewport viewport, String[] files, Vec3 ground) {
    List<Path> models = Stream.of(files).map(Path::of).filter(ModelFile::isModel).toList();
    if (models.size() == 1) {
      map.afterEdits(new ModelFileDrop(map, viewport, models.getFirst(), ground)::start);
    } else {
      Messages.refused(TITLE, new Refusal("Drop one .glb, .gltf or .obj file at a time."));
    }
  }

  /** Two files of one name need not be one model, so the project's is never replaced unasked. */
  private void start() {
    Map<String, AssetGroup> groups = new HashMap<>();
    map.session().shownManifest().assetGroups().forEach(group -> groups.put(group.name(), group));
    String name = AssetGroups.nameFor(file);
    String free =
        Stream.concat(Stream.of(name), Stream.iterate(2, n -> n + 1).map(n -> name + " " + n))
            .filter(each -> !groups.containsKey(each))
            .findFirst()
            .orElseThrow();
    if (groups.get(name) instanceof AssetGroup old && old.kind() == AssetGroup.Kind.MODEL) {
      Question.ask(
          TITLE,
          "The project already has the "
              + old.label()
              + ". You can update it from this file, wherever it is placed; place it once more as it is; or import the file as a new model.",
          List.of(
              Map.entry("&Update...", this::update),
              Map.entry("&Place Another", () -> map.afterEdits(() -> placeAnother(old))),
              Map.entry("&Import as \"" + free + "\"", () -> map.afterEdits(() -> place(free)))));
    } else {
      place(free);
    }
  }

  private void place(String name) {
    List<Tag> containers = ModelPlacing.containersNear(map, ground);
    map.session()
        .read(
            "Import " + file.getFileName(),
            (state, monitor) -> prepare(state, name, containers, monitor))
        .onDone(
            ready ->
                map.startAdding(
                    made -> placing(ready.model, ready.container, made), () -> saved(ready.model)))
        .holding(map.session().input())
        .start();
  }

  private void placeAnother(AssetGroup model) {
    PickingInput.run(
        map.session().input(),
        () ->
            map.content()
                .flatMap(content -> content.scene().catalog().find(model.tag()))
                .flatMap(mesh -> ModelPlacing.of(map, mesh))
                .ifPresent(thing -> thing.add().accept(ground.minus(thing.silhouette().foot()))));
  }

  /** Through the dialog, since a drop's defaults would replace its collision and its levels. */
  private void update() {
    Navigation.runCommand("org.dawnsmith.ui.importModel", Map.of("file", file.toString()));
  }

  private Ready prepare(
      ProjectState state, String name, List<Tag> containers, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 3);
    ModelImport model =
        ModelImport.prepare(state, ModelRequest.of(file).named(name), progress.split(2));
    return new Ready(
        model,
        ModelPlacing.choose(
            state,
            container -> placing(model, container, made -> {}),
            containers,
            progress.split(1)));
  }

  private Operation placing(ModelImport model, Tag container, Consumer<RowKey> made) {
    Values place = Values.NONE.withPosition(ground.minus(footOf(model.bounds())));
    return new Operation(
        model.operation().label(),
        draft -> {
          draft.perform(model.operation());
          draft.perform(Additions.place(model.meshIn(draft.state()), container, place, made));
        });
  }

  /** Under its origin; or under its middle, if it was modelled somewhere beside the origin. */
  private static Vec3 footOf(Box bounds) {
    var underOrigin = new Vec3(0, 0, bounds.min().z());
    return bounds.contains(underOrigin)
        ? underOrigin
        : new Vec3(bounds.center().x(), bounds.center().y(), bounds.min().z());
  }

  private void saved(ModelImport model) {
    AssetGroups.find(map.session().shownManifest(), model.name())
        .ifPresent(
            group ->
                ImportChoices.renew(map.session(), group).put(ImportChoices.FILE, file.toString()));
    if (!viewport.canvas().isDisposed()) {
      ImportRemarks.show(viewport.canvas(), map.session(), model);
    }
  }
}
