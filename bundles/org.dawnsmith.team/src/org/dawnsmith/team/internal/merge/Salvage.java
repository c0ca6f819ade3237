package org.dawnsmith.team.internal.merge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.internal.Texts;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.ManifestPieces;
import org.dawnsmith.store.internal.ManifestPieces.Piece;
import org.dawnsmith.store.internal.ManifestPieces.Readable;
import org.dawnsmith.store.internal.ManifestPieces.Unreadable;
import org.dawnsmith.store.internal.json.JsonFile;

/**
 * Makes two valid manifests of one that is not. Where its pieces cannot all hold, "ours" has those
 * that come first in the file and "theirs" those that come last, so they conflict as in a merge.
 */
public final class Salvage {
  private static final int STRAYS_SHOWN = 10;

  private final Manifest empty;
  private final boolean needsValidMod;

  /** Why each piece was left out, by its path. */
  private final Map<String, String> rejected = new HashMap<>();

  private ManifestItems kept;

  private Salvage(ManifestPieces pieces, List<Readable> inOrder) {
    empty = pieces.empty();
    needsValidMod = inOrder.stream().anyMatch(Salvage::isBinding);
    kept = new ManifestItems(empty);
    keep(inOrder);
  }

  /**
   * @throws Refusal naming each piece that fits in neither, and how to drop it
   */
  public static Merged of(JsonFile file) {
    return of(file, true);
  }

  /** An ancestor is history, which nobody can correct, so what is wrong in it is left out. */
  public static Merged asAncestor(JsonFile file) {
    try {
      return Merged.read(file);
    } catch (Refusal invalid) {
      return of(file, false);
    }
  }

  private static Merged of(JsonFile file, boolean keepsAll) {
    var pieces = new ManifestPieces(file);
    List<Readable> readable =
        pieces.all().stream().filter(Readable.class::isInstance).map(Readable.class::cast).toList();
    // Bindings need settings and assets, so they come last either way.
    Comparator<Readable> byNeed = Comparator.comparing(Salvage::isBinding);
    var first = new Salvage(pieces, readable.stream().sorted(byNeed).toList());
    var last = new Salvage(pieces, readable.reversed().stream().sorted(byNeed).toList());
    var strays = new ArrayList<String>();
    for (Piece piece : pieces.all()) {
      if (piece instanceof Unreadable(String path, Problem fault)) {
        strays.add(path + " (" + fault.message() + ")");
      } else if (first.rejected.get(piece.path()) instanceof String cause
          && last.rejected.containsKey(piece.path())) {
        strays.add(piece.path() + " (" + cause + ")");
      }
    }
    if (keepsAll && !strays.isEmpty()) {
      throw Refusal.in(
          file.path(),
          "no choice of sides makes this valid: "
              + strays.stream().limit(STRAYS_SHOWN).collect(Collectors.joining("; "))
              + (strays.size() > STRAYS_SHOWN ? "; and more" : "")
              + ". Correct it in the file, or drop it with \"dawnsmith revert\" and its KEY, its TAG or the place given here");
    }
    return new Merged(first.inFileOrder(readable), last.inFileOrder(readable));
  }

  private static boolean isBinding(Readable piece) {
    return !piece.alone().bindings().isEmpty();
  }

  /** Halves a list until its parts fit, since each try checks the whole manifest. */
  private void keep(List<Readable> pieces) {
    ManifestItems next = kept.copy();
    Optional<String> fault = Optional.empty();
    for (Readable piece : pieces) {
      fault = fault.or(() -> put(piece, next));
    }
    fault = fault.or(() -> fault(next.toManifest()));
    if (fault.isEmpty()) {
      kept = next;
    } else if (pieces.size() > 1) {
      keep(pieces.subList(0, pieces.size() / 2));
      keep(pieces.subList(pieces.size() / 2, pieces.size()));
    } else {
      String cause = fault.get();
      pieces.forEach(piece -> rejected.put(piece.path(), cause));
    }
  }

  private static Optional<String> put(Readable piece, ManifestItems facts) {
    var clashes = new ArrayList<String>();
    new ManifestItems(piece.alone())
        .forEach(
            (item, value) -> {
              if (facts.get(item) != null && !value.equals(facts.get(item))) {
                clashes.add(Texts.printable(item.subject(value)) + " has three or more versions");
              }
              facts.set(item, value);
            });
    return clashes.stream().findFirst();
  }

  private Optional<String> fault(Manifest manifest) {
    return manifest
        .mod()
        .filter(mod -> needsValidMod)
        .flatMap(mod -> mod.problems().stream().findFirst())
        .or(() -> Validators.firstError(manifest))
        .map(Problem::message);
  }

  private Manifest inFileOrder(List<Readable> pieces) {
    var facts = new ManifestItems(empty);
    for (Readable piece : pieces) {
      if (!rejected.containsKey(piece.path())) {
        facts.spellAs(piece.alone());
        put(piece, facts);
      }
    }
    return facts.toManifest();
  }
}
