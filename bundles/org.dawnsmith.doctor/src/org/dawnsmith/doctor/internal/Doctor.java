package org.dawnsmith.doctor.internal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.packages.Installation;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/**
 * Decodes every structure that Dawnsmith edits and writes it back unchanged, in memory. We have no
 * copy of the game, so this is how a user who has one can tell where we read it wrongly.
 */
public final class Doctor {
  private Doctor() {}

  /** One result for each kind of structure, in a fixed order. */
  public static List<Checkup> examine(
      Installation game, Registry registry, IProgressMonitor monitor) {
    var checks = new LinkedHashMap<String, Consumer<Tally>>();
    var trial = new Trial(game, registry);
    checks.put("maps and missions", new SceneCheck(game, registry));
    for (InstalledLayout layout : registry.layouts()) {
      checks.put(layout.id() + " rows", new RowsCheck(game, layout));
    }
    checks.put("instance and bounds tables", new StaticsCheck(game, trial));
    checks.put("decorator sets", new DecoratorsCheck(game, trial));
    var formats = new FormatChecks(game);
    checks.put("id maps", formats::idMaps);
    checks.put("occlusion tomes", formats::tomes);
    checks.put("collision packfiles", formats::packfiles);
    checks.put("UI resources", formats::uiResources);
    checks.put("dependency tables", formats::dependencyTables);
    checks.put("strict loads", new LoadModelCheck(game));
    checks.put("the profile for own models", new ProfileCheck(game)::run);

    SubMonitor progress = SubMonitor.convert(monitor, "Examining the game", checks.size());
    var results = new ArrayList<Checkup>();
    checks.forEach(
        (name, check) -> {
          var tally = new Tally(new Redactor(game.files()), progress.split(1));
          progress.subTask(name);
          check.accept(tally);
          results.add(tally.result(name));
        });
    return results;
  }
}
