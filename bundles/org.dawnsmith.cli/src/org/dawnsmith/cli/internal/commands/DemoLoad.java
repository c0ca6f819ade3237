package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.AssetLandmarks;
import org.dawnsmith.sample.internal.Sample;
import org.eclipse.core.runtime.IProgressMonitor;

/** The demo's strict load of its installed mod, and how the assets that it uses came in. */
record DemoLoad(List<String> findings, List<Borrowed> borrowed) {
  /**
   * @param before the lists that load it in the unmodded game's mission
   */
  record Borrowed(String name, Tag tag, boolean isUsed, List<String> before, List<String> lists) {}

  static DemoLoad of(
      Installation game, LoadedMods mods, Sample sample, Tag ownMesh, IProgressMonitor monitor) {
    var stock = new ServedGame(game);
    var unmodded = new StrictLoader(stock);
    var loader = new StrictLoader(stock.withMods(mods.catalog(), mods.servedFiles()));
    var venue = new Venue(sample.map(), sample.mission());
    List<String> findings = loader.load(venue, monitor).stream().map(LoadFinding::cause).toList();
    AssetLandmarks assets = sample.landmarks().assets();
    BiFunction<String, Tag, Borrowed> trace =
        (name, tag) ->
            new Borrowed(
                name,
                tag,
                !loader.usersOf(tag).isEmpty(),
                List.copyOf(unmodded.listsBringing(venue, tag)),
                List.copyOf(loader.listsBringing(venue, tag)));
    List<Borrowed> borrowed =
        List.of(
            trace.apply("Obelisk mesh", assets.otherMesh()),
            trace.apply("Mosaic texture", assets.otherTexture()),
            trace.apply("Totem mesh", ownMesh));
    return new DemoLoad(findings, borrowed);
  }

  boolean isSound() {
    return findings.isEmpty() && borrowed.stream().allMatch(Borrowed::isUsed);
  }

  List<String> lines() {
    var table = new AlignedColumns().add("", "asset", "tag", "in the game", "with the mod");
    for (Borrowed each : borrowed) {
      table.add(
          "",
          each.name,
          each.tag,
          loading(each.before),
          loading(each.lists),
          each.isUsed ? "ok" : "UNUSED");
    }
    var lines = new ArrayList<>(table.lines());
    findings.forEach(finding -> lines.add("  WRONG: " + finding));
    return lines;
  }

  JsonObject json() {
    return JsonOutput.object(
        "findings",
        findings,
        "borrowed",
        borrowed.stream()
            .map(
                each ->
                    JsonOutput.object("tag", each.tag, "used", each.isUsed, "lists", each.lists)));
  }

  private static String loading(List<String> lists) {
    return lists.isEmpty()
        ? "not loaded"
        : "loaded by "
            + lists.getLast()
            + (lists.size() > 1 ? " and " + (lists.size() - 1) + " more" : "");
  }
}
