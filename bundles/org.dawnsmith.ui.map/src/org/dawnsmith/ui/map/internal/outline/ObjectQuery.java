package org.dawnsmith.ui.map.internal.outline;

import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.internal.TriggerNames;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.ObjectCategory;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * What to find among a scene's objects. An object must meet every condition.
 *
 * @param text words that are each part of its name, label or kind, or are its KEY or one of its
 *     tags. A slot may be written as in a script
 * @param kind the label of its kind; empty for any
 * @param meshes it draws one of these tags; absent for any
 * @param near puts the results in order of their distance from this point
 */
public record ObjectQuery(
    String text, String kind, Optional<Set<Tag>> meshes, Optional<Vec3> near) {
  boolean isEmpty() {
    return text.isBlank() && kind.isEmpty() && meshes.isEmpty() && near.isEmpty();
  }

  /** The numbers of the objects found. Not for the UI thread. */
  public int[] find(SceneListing listing, Manifest manifest, IProgressMonitor monitor) {
    return inOrder(matching(listing.objectsFrom(0), listing, manifest, monitor), listing.scene());
  }

  /** As {@link #find} after edits, which searches only the edited and the new objects again. */
  int[] findAgain(
      List<Integer> earlier,
      BitSet edited,
      SceneListing listing,
      Manifest manifest,
      IProgressMonitor monitor) {
    int firstNew = listing.scene().installedCount();
    var found = new BitSet();
    earlier.stream().filter(object -> object < firstNew).forEach(found::set);
    found.andNot(edited);
    IntStream open =
        IntStream.concat(
            edited.stream().filter(object -> object < firstNew), listing.objectsFrom(firstNew));
    matching(open, listing, manifest, monitor).forEach(found::set);
    return inOrder(found.stream(), listing.scene());
  }

  private int[] inOrder(IntStream found, Scene scene) {
    return near.isPresent() ? nearestFirst(found, scene, near.get()) : found.toArray();
  }

  private IntStream matching(
      IntStream objects, SceneListing listing, Manifest manifest, IProgressMonitor monitor) {
    Scene scene = listing.scene();
    IntStream found =
        objects.filter(
            object -> {
              Progress.checkCanceled(monitor);
              return (kind.isEmpty() || ObjectCategory.of(scene, object).label().equals(kind))
                  && (meshes.isEmpty()
                      || meshes.get().contains(SceneListing.drawnTag(scene, object)));
            });
    for (String word : text.isBlank() ? List.<String>of() : List.of(text.strip().split("\\s+"))) {
      found = found.filter(matcher(word, listing, manifest));
    }
    return found;
  }

  private static IntPredicate matcher(String word, SceneListing listing, Manifest manifest) {
    Scene scene = listing.scene();
    Optional<RowKey> key = RowKey.parse(word);
    if (key.isPresent()) {
      return object -> scene.key(object).equals(key);
    }
    String part = word.toLowerCase(Locale.ROOT).replaceFirst("^(mission\\.)?slot\\.(?=.)", "");
    // Scripts name a trigger, which has no place of its own, and the map shows its volume.
    String volume = TriggerNames.volumeOf(part);
    Predicate<String> holds = label -> label.toLowerCase(Locale.ROOT).contains(part);
    boolean isInNames =
        Stream.concat(
                manifest.names().values().stream(),
                manifest.edits().values().stream().map(ObjectEdit::name).filter(Objects::nonNull))
            .anyMatch(holds);
    IntPredicate byText =
        object ->
            holds.test(listing.label(object))
                || scene.kind(object) == ObjectKind.TRIGGER
                    && listing.label(object).contains(volume)
                || holds.test(ObjectCategory.of(scene, object).label())
                || isInNames
                    && scene.key(object).flatMap(manifest::nameOf).filter(holds).isPresent();
    Optional<Tag> tag = Tag.parse(word).filter(parsed -> !parsed.isNone());
    return tag.isEmpty()
        ? byText
        : byText.or(
            object ->
                SceneListing.drawnTag(scene, object).equals(tag.get())
                    || scene.key(object).map(RowKey::source).equals(tag));
  }

  /** A holder's own position says nothing of where its content is, so holders are left out. */
  private static int[] nearestFirst(IntStream objects, Scene scene, Vec3 eye) {
    // The bits of floats that are not negative sort as the floats do.
    return objects
        .filter(object -> scene.kind(object) != ObjectKind.HOLDER)
        .mapToLong(
            object ->
                (long)
                            Float.floatToIntBits(
                                scene.bounds(object).isEmpty()
                                    ? Float.MAX_VALUE
                                    : scene.bounds(object).center().minus(eye).length())
                        << Integer.SIZE
                    | object)
        .sorted()
        .mapToInt(packed -> (int) packed)
        .toArray();
  }
}
