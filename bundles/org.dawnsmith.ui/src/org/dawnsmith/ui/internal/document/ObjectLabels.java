package org.dawnsmith.ui.internal.document;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.LatestRequest;
import org.eclipse.swt.widgets.Control;

/** What the open map calls objects. Each is looked up in the background, once a row asks for it. */
public final class ObjectLabels {
  private static final String JOB = "Label objects";

  private final Control owner;
  private final UserFocus focus;
  private final LatestRequest reading;
  private final Runnable changed;
  private final Set<RowKey> asked = new HashSet<>();
  private Map<RowKey, String> labels = Map.of();
  private boolean isDue;

  /** Follows the focus for as long as the control exists. */
  public ObjectLabels(Control owner, UserFocus focus, Runnable changed) {
    this.owner = owner;
    this.focus = focus;
    this.changed = changed;
    reading = new LatestRequest(owner);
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

  /** Empty for an object that the open map does not have, and until its label has been read. */
  public Optional<String> of(RowKey key) {
    if (asked.add(key) && !isDue) {
      isDue = true;
      BackgroundTask.onUi(
          () -> {
            isDue = false;
            if (!owner.isDisposed()) {
              read();
            }
          });
    }
    return Optional.ofNullable(labels.get(key));
  }

  private void read() {
    List<RowKey> keys = List.copyOf(asked);
    reading.start(
        focus
            .map()
            .flatMap(MapDocument::content)
            .map(content -> content.read(JOB, (scene, monitor) -> lookUp(scene, keys)))
            .orElseGet(() -> new BackgroundTask<>(JOB, monitor -> Map.of()))
            .onDone(
                found -> {
                  if (!found.equals(labels)) {
                    labels = found;
                    changed.run();
                  }
                }));
  }

  private static Map<RowKey, String> lookUp(Scene scene, List<RowKey> keys) {
    var found = new HashMap<RowKey, String>();
    keys.forEach(
        key ->
            IntStream.of(scene.find(key))
                .findFirst()
                .ifPresent(object -> found.put(key, scene.labels().object(object))));
    return found;
  }
}
