package org.dawnsmith.doctor.internal;

import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.LongStream;
import org.dawnsmith.collision.CollisionOwner;
import org.dawnsmith.collision.internal.PackfileCheck;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.occlusion.Tomes;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.IdMap;
import org.dawnsmith.packages.world.PlacementRow;

/** The structures whose own readers know how to try them. */
record FormatChecks(Installation game) {
  private static final ModDetails NO_SETTINGS = ModDetails.of("doctor", "1.0.0", "Doctor");

  static String packageName(int id) {
    return "package " + HexFormat.of().withUpperCase().toHexDigits((short) id);
  }

  /** We never write id maps, but every id in one must be where our hash looks for it. */
  void idMaps(Tally tally) {
    tally.each(
        game.ofClass(Classes.ID_MAP),
        tag -> {
          var map = IdMap.read(game, tag);
          long lost = LongStream.of(map.ids()).filter(id -> !map.contains(id)).count();
          if (lost > 0) {
            tally.mismatch(
                tag, "Dawnsmith's lookup misses " + lost + " of its " + map.ids().length + " ids");
          }
        });
  }

  void tomes(Tally tally) {
    var tomes = new TreeSet<Tag>();
    game.ofClass(Classes.ID_MAP)
        .forEach(map -> tally.attempt(map, () -> tomes.addAll(IdMap.read(game, map).tomes())));
    tally.each(
        tomes,
        tome -> {
          if (game.find(tome).isPresent() && Tomes.isTome(game.read(tome))) {
            Tomes.verify(game.read(tome));
          } else {
            tally.limit(
                tome,
                game.find(tome).isPresent()
                    ? "it is of another format, so builds refuse to move the statics in it"
                    : "it is missing, so builds skip it");
          }
        });
  }

  void packfiles(Tally tally) {
    var packfiles = new TreeSet<Tag>();
    for (Tag owner : game.ofClass(Classes.COLLISION_OWNER)) {
      tally.attempt(owner, () -> packfiles.addAll(packfilesOf(owner)));
    }
    tally.each(
        packfiles,
        tag ->
            PackfileCheck.mismatches(game.read(tag)).forEach(cause -> tally.mismatch(tag, cause)));
  }

  private Collection<Tag> packfilesOf(Tag owner) {
    for (PlacementRow row : PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, owner)) {
      Optional<CollisionOwner> placed = CollisionOwner.placedBy(row, game);
      if (placed.isPresent()) {
        return PackfileCheck.packfilesOf(placed.get(), game);
      }
    }
    return List.of();
  }

  void uiResources(Tally tally) {
    tally.each(
        game.ofClass(ConfigBinding.RESOURCE_CLASS),
        tag ->
            tally.compare(
                tag,
                0,
                game.read(tag).toArray(),
                Bindings.compile(game.read(tag), List.of(), NO_SETTINGS).resource().toArray()));
  }

  void dependencyTables(Tally tally) {
    for (int id : game.packageIds()) {
      tally.one(
          packageName(id),
          () -> {
            if (game.packages()
                .current(id)
                .flatMap(file -> DependencyTable.read(file.misc()))
                .isEmpty()) {
              tally.mismatch(
                  packageName(id),
                  "its dependency table does not decode, or is written back differently");
            }
          });
    }
  }
}
