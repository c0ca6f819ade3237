package org.dawnsmith.ui.map.internal.inspector;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.packages.world.References;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.ui.internal.document.MapSelection;

/** Says which set the selected spawn points are in. Not for the UI thread. */
final class SpawnSetText {
  private SpawnSetText() {}

  /** Its name if that is known, and its hash as a script gives it. Empty unless all are points. */
  static Optional<String> of(Scene scene, MapSelection selection, Manifest manifest) {
    List<OptionalInt> sets =
        selection.objects().stream().map(scene.labels()::spawnSet).distinct().toList();
    if (sets.isEmpty() || sets.contains(OptionalInt.empty())) {
      return Optional.empty();
    } else if (sets.size() > 1) {
      return Optional.of("differs between the points");
    }
    int hash = sets.getFirst().getAsInt();
    // The game has no text for a new set, but its points are named after it.
    Stream<String> ofPoints =
        manifest.edits().values().stream()
            .map(edit -> Objects.toString(edit.name(), ""))
            .flatMap(name -> Stream.of(name, name.replaceFirst("_\\d+$", "")));
    String digits = "0x" + Numbers.hex(hash);
    return Optional.of(
        Stream.concat(Stream.of(scene.labels().hash(hash)), ofPoints)
            .filter(name -> References.nameHash(name) == hash)
            .findFirst()
            .map(name -> name + " (" + digits + ")")
            .orElse(digits));
  }
}
