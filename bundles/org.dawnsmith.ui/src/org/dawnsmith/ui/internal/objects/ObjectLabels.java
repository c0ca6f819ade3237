package org.dawnsmith.ui.internal.objects;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.scene.world.Scene;
import org.dawnsmith.ui.internal.Focus;
import org.dawnsmith.ui.internal.MapDocument;
import org.dawnsmith.ui.internal.Work;
import org.dawnsmith.ui.internal.widgets.Latest;
import org.eclipse.swt.widgets.Control;

/**
 * What the open map calls the objects that the project edits or groups, looked up in the
 * background.
 */
public final class ObjectLabels {
  private final Focus focus;
  private final Latest reading;
  private final Runnable changed;
  private Map<RowKey, String> labels = Map.of();

  /** Follows the focus for as long as the control exists. */
  public ObjectLabels(Control owner, Focus focus, Runnable changed) {
    this.focus = focus;
    this.changed = changed;
    reading = new Latest(owner);
    focus.changed().listen(owner, ignored -> read());
    focus
        .mapEvents()
        .listen(
            owner,
            event -> {
              if (event == MapDocument.Event.CONTENT) {
                read();
              }
            });
    read();
  }

  /** Empty for an object that the open map does not have. */
  public Optional<String> of(RowKey key) {
    return Optional.ofNullable(labels.get(key));
  }

  private void read() {
    Optional<Scene> scene =
        focus.map().flatMap(MapDocument::content).map(MapDocument.Content::scene);
    Optional<Manifest> manifest = focus.map().map(map -> map.session().model().snapshot());
    reading.start(
        new Work<>(
                "Label objects",
                monitor -> scene.map(open -> lookUp(open, manifest.orElseThrow())).orElse(Map.of()))
            .onDone(
                found -> {
                  labels = found;
                  changed.run();
                }));
  }

  private static Map<RowKey, String> lookUp(Scene scene, Manifest manifest) {
    var found = new HashMap<RowKey, String>();
    Stream.concat(
            manifest.edits().values().stream().map(ObjectEdit::target),
            manifest.groups().values().stream().flatMap(group -> group.members().stream()))
        .map(RowRef::key)
        .forEach(
            key ->
                IntStream.of(scene.find(key))
                    .findFirst()
                    .ifPresent(object -> found.put(key, scene.labels().object(object))));
    return found;
  }
}
