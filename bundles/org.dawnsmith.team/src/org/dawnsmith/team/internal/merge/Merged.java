package org.dawnsmith.team.internal.merge;

import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.ObjectTitles;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.Supplement;
import org.dawnsmith.model.Values;
import org.dawnsmith.model.internal.Validators;
import org.dawnsmith.store.internal.ConflictMarkers;
import org.dawnsmith.store.internal.ManifestReader;
import org.dawnsmith.store.internal.ManifestWriter;
import org.dawnsmith.store.internal.ProjectFolder;
import org.dawnsmith.store.internal.json.JsonFile;

/**
 * The result of a merge. Both manifests are valid and hold all that merged cleanly; they differ
 * only in the conflicts, which each settles for its own side.
 */
public record Merged(Manifest ours, Manifest theirs) {
  /** A result with no conflicts. */
  public static Merged of(Manifest manifest) {
    return new Merged(manifest, manifest);
  }

  /**
   * Reads a manifest, with or without conflict markers. What a merge by lines has left in it twice,
   * or over a limit, is a conflict too.
   *
   * @throws Refusal if no choice of sides makes it valid
   */
  public static Merged read(JsonFile file) {
    if (ConflictMarkers.in(file) instanceof ConflictMarkers markers) {
      return new Merged(whole(markers.ours()), whole(markers.theirs()));
    }
    try {
      return of(ManifestReader.read(file));
    } catch (Refusal invalid) {
      return Salvage.of(file);
    }
  }

  /** A manifest that has no markers, and no fault that needs a person. */
  private static Manifest whole(JsonFile file) {
    Merged merged = read(file);
    return merged.conflicts().isEmpty() ? merged.ours : ManifestReader.read(file);
  }

  public Manifest of(Side side) {
    return side.of(ours, theirs);
  }

  /** Whether a side gives the object of an edit the same value as that does. */
  public boolean hasValue(ObjectEdit edit, Values.Field field) {
    return hasValue(ours, edit, field) || hasValue(theirs, edit, field);
  }

  private static boolean hasValue(Manifest side, ObjectEdit edit, Values.Field field) {
    return side.edits().get(edit.key()) instanceof ObjectEdit own
        && own.values().agrees(edit.values(), field);
  }

  /** Whether each item of a manifest is as one of the two sides has it. */
  boolean offers(Manifest manifest) {
    var facts = new ManifestItems(manifest);
    var their = new ManifestItems(theirs);
    return ManifestItems.differing(facts, new ManifestItems(ours)).stream()
        .allMatch(item -> facts.agrees(their, item));
  }

  /** What is left to decide. Items about one subject, or that depend on each other, are one. */
  public List<Conflict> conflicts() {
    return ours.equals(theirs)
        ? List.of()
        : new ConflictFinder(this, ObjectTitles.of(ours, theirs)).find();
  }

  /**
   * As {@link #conflicts()}, with the game's labels for the objects that the project has none for.
   */
  public List<Conflict> conflicts(ChosenGame game) {
    return ours.equals(theirs)
        ? List.of()
        : new ConflictFinder(this, ObjectTitles.of(ours, theirs).asking(game, Registry.installed()))
            .find();
  }

  /**
   * This result with some of its conflicts settled for one side.
   *
   * @throws Refusal if that would pass one of the format's limits
   */
  public Merged taking(Side side, Collection<Conflict> conflicts) {
    var taken = new ManifestItems(of(side));
    var other = new ManifestItems(of(side.other()));
    conflicts.forEach(
        conflict -> conflict.items().forEach(item -> other.set(item, taken.get(item))));
    Manifest changed = other.toManifest();
    Validators.firstError(changed)
        .ifPresent(
            problem -> {
              throw new Refusal(
                  problem.message()
                      + "; first settle the other conflicts, which may free what this side needs");
            });
    return side == Side.OURS ? new Merged(ours, changed) : new Merged(changed, theirs);
  }

  /** Only what the manifest's own file holds. */
  public Merged withoutSupplement() {
    return new Merged(
        ours.withSupplement(Supplement.EMPTY), theirs.withSupplement(Supplement.EMPTY));
  }

  /** The manifest's content: as Studio writes it, or with markers while there are conflicts. */
  public byte[] bytes(String lineEnd) {
    Merged stored = withoutSupplement();
    List<Conflict> conflicts = stored.conflicts();
    byte[] bytes =
        conflicts.isEmpty()
            ? ManifestWriter.write(stored.ours, lineEnd)
            : new MarkedText(conflicts).write(stored, lineEnd).getBytes(StandardCharsets.UTF_8);
    if (bytes.length > ProjectFolder.LARGEST_MANIFEST) {
      throw new Refusal(
          "The merged manifest would be over its "
              + ProjectFolder.LIMIT
              + "; revert some changes on either branch");
    }
    return bytes;
  }
}
