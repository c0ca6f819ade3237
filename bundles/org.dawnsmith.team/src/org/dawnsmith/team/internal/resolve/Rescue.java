package org.dawnsmith.team.internal.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.model.Asset;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.ManifestPieces;
import org.dawnsmith.store.internal.ManifestPieces.Piece;
import org.dawnsmith.store.internal.ManifestPieces.Readable;
import org.dawnsmith.store.internal.ManifestPieces.Unreadable;
import org.dawnsmith.store.internal.ManifestRepair;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.ProjectLock;
import org.dawnsmith.store.internal.SavedSupplement;
import org.dawnsmith.store.internal.git.UnmergedFiles;
import org.eclipse.core.runtime.IProgressMonitor;

/** Drops what a person names from a project that does not open, and keeps all the rest. */
public final class Rescue {
  private final ProjectFolder folder;

  public Rescue(Path projectFolder) {
    ProjectFolder.require(projectFolder);
    folder = new ProjectFolder(projectFolder, SafeFiles.LOCAL);
  }

  /**
   * @param subjects each a KEY, a TAG, an asset's name or id, or a place such as {@code changes[2]}
   * @param notOpening why the project did not open, which is the answer in the middle of a merge
   * @return why it still does not open, if so
   */
  public Optional<Problem> revert(
      List<String> subjects, Refusal notOpening, IProgressMonitor monitor) {
    try (ProjectLock lock = folder.lock(monitor)) {
      var repair = new ManifestRepair(folder);
      if (repair.hasMarkers()) {
        throw notOpening;
      }
      UnmergedFiles.requireMerged(folder.root());
      SavedSupplement.in(folder.root()).content(); // No loss in the manifest mends that file.
      ManifestPieces pieces = repair.pieces();
      var dropped = new HashSet<Piece>();
      subjects.forEach(subject -> dropped.addAll(named(subject, pieces, notOpening)));
      repair.requireUnchanged();
      repair.backUp();
      repair.replace(pieces.without(dropped));
      discardPayloads(pieces, dropped);
    }
    try {
      folder.read(null);
      return Optional.empty();
    } catch (Refusal e) {
      return Optional.of(e.problem());
    }
  }

  private static List<Piece> named(String subject, ManifestPieces pieces, Refusal notOpening) {
    var named = new ArrayList<Piece>();
    var assets = new HashSet<String>();
    for (Piece piece : pieces.all()) {
      if (piece.path().equals(subject)) {
        return List.of(piece);
      } else if (names(piece).stream().anyMatch(subject::equalsIgnoreCase)) {
        named.add(piece);
        if (piece instanceof Readable readable) {
          readable.alone().assets().forEach(asset -> assets.add(asset.id()));
        }
      }
    }
    if (named.isEmpty()) {
      throw Refusal.about(
          subject, "there is nothing of this name to drop, and " + notOpening.getMessage());
    } else if (assets.size() > 1) {
      throw Refusal.about(
          subject,
          "it means several assets; name one of these places: "
              + String.join(", ", named.stream().map(Piece::path).toList()));
    }
    return named;
  }

  /** An object's KEY stands for its edit, and never for its name or its place in a group. */
  private static List<String> names(Piece piece) {
    var names = new ArrayList<String>();
    if (piece instanceof Unreadable unreadable && unreadable.fault().key() instanceof String key) {
      names.add(key);
    } else if (piece instanceof Readable readable) {
      names.addAll(readable.alone().edits().keySet());
      readable.alone().changes().keySet().forEach(tag -> names.add(tag.toString()));
      for (Asset asset : readable.alone().assets()) {
        names.addAll(List.of(asset.id(), asset.name()));
        asset.tag().ifPresent(tag -> names.add(tag.toString()));
      }
    }
    return names;
  }

  /** Only paths that are valid, and only if every piece that stays could be asked for its own. */
  private void discardPayloads(ManifestPieces pieces, Set<Piece> dropped) {
    var unused = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Piece piece : dropped) {
      if (piece instanceof Readable readable && Validators.firstError(readable.alone()).isEmpty()) {
        unused.addAll(readable.alone().payloadPaths());
      }
    }
    for (Piece piece : pieces.all()) {
      if (piece instanceof Readable readable && !dropped.contains(piece)) {
        readable.alone().payloadPaths().forEach(unused::remove);
      } else if (!dropped.contains(piece)) {
        return;
      }
    }
    unused.forEach(path -> SafeFiles.LOCAL.discard(folder.resolve(path)));
  }
}
