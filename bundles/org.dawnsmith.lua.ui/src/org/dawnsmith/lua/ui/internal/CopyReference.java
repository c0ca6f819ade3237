package org.dawnsmith.lua.ui.internal;

import java.util.List;
import org.dawnsmith.lua.internal.links.MissionLinks;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.ui.internal.IdeActivator;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.Work;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Copies what a script writes for the objects that are selected in the map. */
@NonNullByDefault({})
public final class CopyReference extends AbstractHandler {
  @Override
  public boolean isEnabled() {
    return IdeActivator.focus()
        .map()
        .filter(map -> map.mayApply(CopyReference::appliesTo))
        .isPresent();
  }

  @Override
  public Object execute(ExecutionEvent event) {
    IdeActivator.focus()
        .map()
        .ifPresent(map -> map.afterEditsIf(CopyReference::appliesTo, CopyReference::copy));
    return null;
  }

  private static boolean appliesTo(MapDocument map) {
    return !map.content().orElseThrow().scene().spec().mission().isNone()
        && map.selected().objects().stream().anyMatch(MissionLinks::canBeNamed);
  }

  private static void copy(MapDocument map) {
    List<RowKey> objects =
        map.selected().objects().stream().filter(MissionLinks::canBeNamed).toList();
    Tag mission = map.content().orElseThrow().scene().spec().mission();
    new Work<>(
            "Copy Lua Reference",
            monitor ->
                ProjectScripts.of(map.session()).links().expressions(objects, mission, monitor))
        .onDone(
            text -> {
              Controls.copy(text);
              Messages.status("Copied " + text);
            })
        .start();
  }
}
