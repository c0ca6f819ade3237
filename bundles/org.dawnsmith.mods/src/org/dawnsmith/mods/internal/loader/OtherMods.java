package org.dawnsmith.mods.internal.loader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.dawnsmith.compiler.internal.numbering.PackageIds;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ProjectState;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.mods.internal.RefusedMod;
import org.dawnsmith.mods.internal.combining.CombinedTables;

/** What a project's author must know of the loader's view of its mod among a game's others. */
public final class OtherMods {
  /** Two mods of one map can meet in thousands of places. */
  private static final int ENTRIES_NAMED = 10;

  private static final int OBJECTS_NAMED = 5;

  private final ProjectState project;
  private final CombinedTables tables;
  private final List<Problem> warnings = new ArrayList<>();

  private OtherMods(ProjectState project, CombinedTables tables) {
    this.project = project;
    this.tables = tables;
  }

  /**
   * Names each mod that the loader refuses, and what the project's mod and another take from each
   * other.
   */
  public static List<Problem> warnings(ProjectState project, String id, ModLoad load) {
    var neighbours = new OtherMods(project, load.combineTables());
    for (RefusedMod mod : load.refused()) {
      neighbours.warn(
          "The loader will refuse " + mod.name() + " (" + mod.reason() + "): " + mod.cause());
    }
    load.takenIds().forEach(taken -> neighbours.addMove(id, taken));
    List<AdmittedMod> mods = load.mods();
    int own = mods.stream().map(AdmittedMod::id).toList().indexOf(id);
    for (int other = 0; own >= 0 && other < mods.size(); other++) {
      if (other != own) {
        neighbours.addLosses(
            mods.get(Math.min(own, other)), mods.get(Math.max(own, other)), other > own);
      }
    }
    for (JointFailure failure : JointFailure.in(project.game(), load, Progress.none())) {
      neighbours.warnings.add(Problem.warning(failure.text()).about(failure.subject().toString()));
    }
    return neighbours.warnings;
  }

  /** One that cannot move is among the refused. */
  private void addMove(String id, TakenId taken) {
    String owner = taken.owner().orElse("the game");
    if (taken.movedTo().isPresent() && (taken.modId().equals(id) || owner.equals(id))) {
      warn(
          taken.modId()
              + " adds package "
              + PackageIds.text(taken.packageId())
              + ", which "
              + owner
              + " has too. The loader will move it to "
              + PackageIds.text(taken.movedTo().get())
              + ", so its tags will have other numbers in the game");
    }
  }

  private void addLosses(AdmittedMod earlier, AdmittedMod later, boolean isOwnLoss) {
    String overrides =
        isOwnLoss
            ? later.id() + " loads later and overrides this mod"
            : "this mod loads later and overrides " + earlier.id();
    // Objects are what users know, so the entries that hold some come first.
    List<SharedEntry> lost =
        SharedEntry.between(
                project.game(), tables, earlier, later, project.registry(), Progress.none())
            .stream()
            .filter(SharedEntry::isLost)
            .sorted(Comparator.comparing(entry -> lostKeys(entry).isEmpty()))
            .toList();
    for (SharedEntry entry : lost.subList(0, Math.min(lost.size(), ENTRIES_NAMED))) {
      List<String> keys = lostKeys(entry);
      String where = keys.isEmpty() ? "tag " + entry.tag() : named(keys);
      warnings.add(
          Problem.warning(overrides + " in " + where + ": " + entry.outcome())
              .about(keys.isEmpty() ? entry.tag().toString() : keys.getFirst()));
    }
    if (lost.size() > ENTRIES_NAMED) {
      warn(
          overrides
              + " in "
              + Numbers.count(lost.size() - ENTRIES_NAMED, "more tag")
              + "; \"dawnsmith clashes\" lists them all");
    }
  }

  private static List<String> lostKeys(SharedEntry entry) {
    return entry.objects().stream()
        .filter(SharedEntry.SharedObject::isLost)
        .map(SharedEntry.SharedObject::key)
        .toList();
  }

  private String named(List<String> keys) {
    var names = new ArrayList<String>();
    for (String key : keys.subList(0, Math.min(keys.size(), OBJECTS_NAMED))) {
      Optional<String> name = RowKey.parse(key).flatMap(project.manifest()::nameOf);
      names.add(name.map(text -> Texts.quote(text) + " (" + key + ")").orElse(key));
    }
    int rest = keys.size() - names.size();
    return String.join(", ", names)
        + (rest == 0 ? "" : " and " + Numbers.count(rest, "more object"));
  }

  private void warn(String message) {
    warnings.add(Problem.warning(message));
  }
}
