package org.dawnsmith.lua.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.lua.internal.links.MissionLinks;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.document.MapHandler;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Copies what a script writes for the objects that are selected in the map. */
@NonNullByDefault({})
public final class CopyReference extends MapHandler {
  private final ScriptWorkspace workspace;

  @Inject
  public CopyReference(ScriptWorkspace workspace) {
    this.workspace = workspace;
  }

  @Override
  protected Consumer<MapDocument> command() {
    return this::copy;
  }

  @Override
  protected boolean appliesTo(MapDocument map) {
    return !map.content().orElseThrow().scene().spec().mission().isNone()
        && map.selected().objects().stream().anyMatch(MissionLinks::canBeNamed);
  }

  private void copy(MapDocument map) {
    List<RowKey> objects =
        map.selected().objects().stream().filter(MissionLinks::canBeNamed).toList();
    Tag mission = map.content().orElseThrow().scene().spec().mission();
    map.session()
        .explaining(
            "Copy Lua Reference",
            monitor -> workspace.of(map.session()).links().expressions(objects, mission, monitor))
        .onDone(
            text -> {
              Controls.copy(text);
              Messages.status("Copied " + text);
            })
        .start();
  }
}
