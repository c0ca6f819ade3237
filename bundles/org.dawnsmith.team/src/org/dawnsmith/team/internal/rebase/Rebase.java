package org.dawnsmith.team.internal.rebase;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Draft;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.editing.operations.AssetGroups;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.AssetGroup;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.RowRef;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Tag;

/**
 * Carries a project over from other game data to its own game's.
 *
 * @param from the data that the project was made with
 * @param dropsMisfits whether what cannot be carried over is taken out; otherwise it stays, to be
 *     redone or reverted
 */
public record Rebase(ChosenGame from, boolean dropsMisfits) {
  /**
   * All of it as one undo step.
   *
   * @param isDryRun only reports
   * @param outcomes told of everything that depends on the game's data, worst first
   */
  public Operation operation(boolean isDryRun, Consumer<List<Outcome>> outcomes) {
    return new Operation(
        "Rebase",
        draft -> {
          Manifest before = draft.manifest();
          var report = new RebaseOutcomes(dropsMisfits, new ArrayList<>());
          run(draft, report);
          outcomes.accept(
              report.outcomes().stream()
                  .sorted(
                      Comparator.comparing(Outcome::status).reversed().thenComparing(Outcome::key))
                  .toList());
          if (isDryRun) {
            draft.set(before);
          }
        });
  }

  private void run(Draft draft, RebaseOutcomes report) {
    ProjectState state = draft.state();
    if (dropsMisfits) {
      requirePlugins(state);
    }
    var games = new Games(from.installation(), state.game());
    var rows = new RowFinder(games, state.registry());
    List<RowRef> references = references(state.manifest());
    boolean isRepeat = references.stream().anyMatch(row -> fitsOnly(row, games.now, games.old));
    ProjectState old = Project.open(state.folder(), from, state.registry()).state();
    new ContentRebase(games, old, draft, report).run();
    leaveTakenPackages(draft, report);
    var edits = new EditRebase(games, rows, draft);
    edits.run(report);
    Map<RowKey, RowKey> places = edits.places();
    boolean anyMoved =
        places.entrySet().stream().anyMatch(place -> !place.getKey().equals(place.getValue()));
    draft.set(
        new LabelRebase(games, rows, report, places).run(draft.manifest(), isRepeat && !anyMoved));
    reportAssets(draft, report);
  }

  /** Without its plugin, an edit that would carry over looks like one that does not. */
  private static void requirePlugins(ProjectState state) {
    for (RowRef row : references(state.manifest())) {
      if (state.registry().find(row.layout()).isEmpty()) {
        throw cannotDrop(row.key(), "layout " + row.layout());
      }
    }
    for (ObjectEdit edit : state.manifest().edits().values()) {
      if (state.registry().unsupported(edit).isPresent() && edit.declaration().isEmpty()) {
        throw cannotDrop(edit.key(), "kind " + edit.kind());
      }
    }
  }

  private static Refusal cannotDrop(Object key, String missing) {
    return Refusal.about(
        key,
        "no installed plugin provides the "
            + missing
            + ", so it could be dropped although it fits; install its plugin, or carry the project over without dropping");
  }

  /** Before the edits, which are carried over only if their models compile. */
  private static void leaveTakenPackages(Draft draft, RebaseOutcomes report) {
    for (AssetGroup group : draft.manifest().assetGroups()) {
      String key = group.tag().toString();
      if (draft.state().game().packageName(group.tag().packageId()).isPresent()
          && report.outcomes().stream()
              .noneMatch(outcome -> outcome.key().equals(key) && outcome.needsAttention())) {
        report.outcomes().removeIf(outcome -> outcome.key().equals(key));
        try {
          int place =
              draft.manifest().assetGroups().stream()
                  .map(AssetGroup::tag)
                  .toList()
                  .indexOf(group.tag());
          draft.perform(AssetGroups.renumber(key, OptionalInt.empty()));
          report.fits(key, group.label(), draft.manifest().assetGroups().get(place).tag(), false);
        } catch (Refusal e) {
          report
              .outcomes()
              .add(
                  new Outcome(
                      Outcome.Status.LEFT,
                      key,
                      group.label(),
                      "the game now uses its package id, and "
                          + e.getMessage().replace(key + ": ", "")));
        }
      }
    }
  }

  /** The new data may have taken a package id or an alias that an asset uses. */
  private static void reportAssets(Draft draft, RebaseOutcomes report) {
    Set<String> told =
        report.outcomes().stream()
            .filter(Outcome::needsAttention)
            .map(Outcome::key)
            .collect(Collectors.toCollection(HashSet::new));
    for (Problem problem : draft.state().baseline().problems()) {
      if (problem.key() instanceof String part && told.add(wholeOf(part, draft.manifest()))) {
        String key = wholeOf(part, draft.manifest());
        report.outcomes().removeIf(outcome -> outcome.key().equals(key));
        report
            .outcomes()
            .add(new Outcome(Outcome.Status.LEFT, key, "data file", problem.message()));
      }
    }
  }

  /** The tag of the group that has a part, or else the key itself. */
  private static String wholeOf(String key, Manifest manifest) {
    return Tag.parse(key)
        .flatMap(manifest::assetGroup)
        .map(group -> group.tag().toString())
        .orElse(key);
  }

  private static boolean fitsOnly(RowRef row, Catalog wanted, Catalog other) {
    return RowFinder.fits(row, wanted) && !RowFinder.fits(row, other);
  }

  private static List<RowRef> references(Manifest manifest) {
    return Stream.concat(
            manifest.edits().values().stream().map(ObjectEdit::target),
            manifest.groups().values().stream().flatMap(group -> group.members().stream()))
        .toList();
  }
}
