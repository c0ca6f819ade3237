package org.dawnsmith.live.internal.update;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.internal.Contribution;
import org.dawnsmith.live.EntriesReply;
import org.dawnsmith.live.EntriesReply.Fate;
import org.dawnsmith.live.EntriesReply.Shows;
import org.dawnsmith.live.PackageReloader;
import org.dawnsmith.live.ReloadReply;
import org.dawnsmith.live.RunningGame;
import org.dawnsmith.mods.EntryChange;
import org.dawnsmith.mods.internal.update.ModUpdate;
import org.dawnsmith.mods.internal.update.ModUpdater;
import org.dawnsmith.packages.Tag;
import org.eclipse.core.runtime.IProgressMonitor;

/** Tells a game of an update's changed entries, and reads its answer. */
record EntryMessenger(Contribution transport, RunningGame game, String modId) {
  /** Why the game cannot take any. */
  Optional<String> obstacleTo(List<EntryChange> changes, IProgressMonitor monitor) {
    String changed = "packages have changed, and ";
    if (!(game instanceof PackageReloader reloader)) {
      return Optional.of(changed + "the " + transport + " reloads only scripts");
    }
    return transport.call(() -> reloader.takesEntries(modId, changes, monitor))
        ? Optional.empty()
        : Optional.of(
            changed
                + "the game does not answer version 2 of the link's commands, so it takes only scripts, or core.studio_attach is off");
  }

  /**
   * @param updater which has written them, and learns which the game has taken
   */
  PackageReport send(ModUpdate.Written written, ModUpdater updater, IProgressMonitor monitor) {
    List<EntryChange> changes = written.changes();
    if (changes.isEmpty() || !(game instanceof PackageReloader reloader)) {
      return new PackageReport(
          List.of(), List.of(), List.copyOf(written.awaitingRestart()), Optional.empty());
    }
    EntriesReply answer =
        transport.call(() -> reloader.reloadEntries(modId, written.revision(), changes, monitor));
    boolean isRead =
        answer.reply().outcome() == ReloadReply.Outcome.RELOADED
            && answer.fates().size() == changes.size();
    var lines = new ArrayList<PackageReport.Line>();
    var taken = new ArrayList<Tag>();
    for (EntryChange change : changes) {
      Fate fate = isRead ? answer.fates().get(lines.size()) : new Fate(Shows.AFTER_RESTART, "");
      lines.add(new PackageReport.Line(change, fate));
      if (fate.shows() != Shows.AFTER_RESTART) {
        taken.add(change.tag());
      }
    }
    var waiting = new TreeSet<>(updater.confirm(taken));
    changes.forEach(change -> waiting.remove(change.tag()));
    return new PackageReport(
        written.generations(),
        lines,
        List.copyOf(waiting),
        isRead ? refusalAmong(lines) : Optional.of(unread(answer.reply())));
  }

  private static Optional<Problem> refusalAmong(List<PackageReport.Line> lines) {
    return lines.stream()
        .filter(line -> !line.fate().refusal().isEmpty())
        .findFirst()
        .map(
            line ->
                Problem.error("The game did not take every change. " + line)
                    .about(line.change().tag().toString()));
  }

  private Problem unread(ReloadReply reply) {
    return Problem.error(
        (reply.outcome() == ReloadReply.Outcome.NOT_LOADED
                ? GameUpdate.notLoaded(modId)
                : "The game could not read the mod's new packages, and keeps its old data until a restart")
            + GameUpdate.wordsOf(reply));
  }
}
