package org.dawnsmith.live.memory.internal.game;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.live.memory.internal.platform.SharedMemory;
import org.dawnsmith.mods.internal.InstalledMod;
import org.dawnsmith.simulator.internal.script.Reload;
import org.dawnsmith.simulator.internal.staging.RunningTags;
import org.dawnsmith.simulator.internal.staging.TagResult;

/**
 * The commands of version 2.
 *
 * @param relaunch does what a player would after {@code reload_bubble}, as a game without a window
 *     has none
 */
record TagCommands(SharedMemory memory, RunningTags tags, Runnable relaunch) {
  Reload reloadBubble(boolean namesBubble) {
    if (namesBubble) {
      return Reload.refused(Reload.Status.INVALID, "a bubble cannot be named");
    } else if (!tags.forceCurrentBubble()) {
      return Reload.refused(Reload.Status.FAILED, "the player is in no bubble");
    }
    relaunch.run();
    return new Reload(Reload.Status.OK, 0, "");
  }

  Reload queryResident(int editor, int request) {
    return withManifest(
        editor,
        request,
        manifest -> {
          manifest.answer(
              manifest.entries().stream().map(entry -> tags.residencyOf(entry.tag())).toList());
          return new Reload(Reload.Status.OK, 0, "");
        });
  }

  /** The answer to a reload of scripts, with a word on the packages if they have not followed. */
  Reload notingOldPackages(Reload scripts, String modId) {
    return scripts.status() == Reload.Status.OK && tags.hasOldPackagesOf(modId)
        ? new Reload(Reload.Status.OK, scripts.programs(), InstalledMod.OUTDATED)
        : scripts;
  }

  Reload reloadTags(int editor, int request, String modId, boolean keepsRanges) {
    if (!tags.hasLoaded(modId)) {
      return Reload.refused(
          Reload.Status.NOT_LOADED, modId + " was not loaded when the game started");
    }
    return withManifest(
        editor,
        request,
        manifest -> {
          List<TagResult> results = tags.reload(modId, manifest.entries(), keepsRanges);
          manifest.answer(results);
          long applied =
              results.stream().filter(each -> each.outcome() == TagResult.Outcome.APPLIED).count();
          return new Reload(Reload.Status.OK, (int) applied, "");
        });
  }

  private Reload withManifest(int editor, int request, Function<TagRequest, Reload> work) {
    String name =
        "SunriseStudio.Manifest."
            + Integer.toUnsignedString(editor)
            + "."
            + Integer.toUnsignedString(request);
    try (Mapping mapping = memory.open(name).orElseThrow(() -> new IOException("it is absent"))) {
      if (!(TagRequest.in(mapping.bytes(), request).orElse(null) instanceof TagRequest manifest)) {
        return Reload.refused(Reload.Status.INVALID, "the manifest is malformed");
      }
      try {
        return work.apply(manifest);
      } catch (Refusal failure) {
        manifest.answer(Collections.nCopies(manifest.entries().size(), TagResult.STAGE_FAILED));
        return Reload.refused(Reload.Status.FAILED, failure.problem().message());
      }
    } catch (IOException e) {
      return Reload.refused(
          Reload.Status.FAILED, "the manifest cannot be opened: " + e.getMessage());
    }
  }
}
