package org.dawnsmith.doctor.internal;

import java.util.List;
import java.util.function.Consumer;
import org.dawnsmith.loadcheck.internal.LoadFinding;
import org.dawnsmith.loadcheck.internal.ServedGame;
import org.dawnsmith.loadcheck.internal.StrictLoader;
import org.dawnsmith.loadcheck.internal.Venue;
import org.dawnsmith.packages.Installation;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** Loads the unmodded game strictly. The game does load, so each finding is our model's fault. */
record LoadModelCheck(Installation game) implements Consumer<Tally> {
  @Override
  @NonNullByDefault({})
  public void accept(Tally tally) {
    var loader = new StrictLoader(new ServedGame(game));
    tally.attempt(
        "the game",
        () -> {
          List<Integer> unknown = loader.packagesNotUnderstood();
          for (int id : unknown) {
            tally.limit(
                FormatChecks.packageName(id),
                "its dependency records do not follow its key rows, so Dawnsmith cannot tell when each loads");
          }
          for (Venue venue : loader.venues()) {
            tally.one(venue.tag(), () -> load(loader, venue, unknown, tally));
          }
        });
  }

  /** Where the records are not understood, what seems to be missing may well be in one of them. */
  private static void load(StrictLoader loader, Venue venue, List<Integer> unknown, Tally tally) {
    if (!loader.hasManifest(venue)) {
      tally.limit(
          venue.tag(), "it has no root manifest, so Dawnsmith cannot tell what loads with it");
      return;
    }
    for (LoadFinding finding : loader.load(venue, tally.monitor())) {
      if (finding.kind() == LoadFinding.Kind.BROKEN
          || finding.failsTheLoad() && !unknown.contains(finding.subject().packageId())) {
        tally.mismatch(finding.subject(), finding.cause());
      } else {
        tally.limit(finding.subject(), finding.cause());
      }
    }
  }
}
