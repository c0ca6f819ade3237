package org.dawnsmith.mods;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.compiler.internal.CompileResult;
import org.dawnsmith.compiler.internal.GeneratedEntry;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.model.ObjectEdit;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.internal.files.PackageFile;
import org.dawnsmith.packages.internal.writing.DependencyTable;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.InstanceTable;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.packages.world.StaticOwner;
import org.eclipse.core.runtime.IProgressMonitor;

/**
 * Finds the placements whose mesh the game may not have loaded: a build adds no installed mesh to
 * any dependency record.
 */
public final class PlacedMeshes {
  private PlacedMeshes() {}

  /**
   * @param table the installed one that the placement's own table loads with
   */
  private record Placed(ObjectEdit edit, Tag mesh, Tag table) {}

  /** A note for each, by its edit's key. It may read the dependency records of every package. */
  public static SortedMap<String, String> notes(
      Collection<ObjectEdit> edits,
      Installation game,
      CompileResult result,
      IProgressMonitor monitor) {
    List<Placed> doubtful = doubtful(edits, game, result);
    var notes = new TreeMap<String, String>();
    Set<Tag> watched =
        doubtful.stream()
            .flatMap(placed -> Stream.of(placed.mesh, placed.table))
            .collect(Collectors.toSet());
    for (PackageFile file :
        doubtful.isEmpty() ? List.<PackageFile>of() : game.packages().currentFiles()) {
      Progress.checkCanceled(monitor);
      DependencyTable.read(file.misc()).stream()
          .flatMap(table -> table.listings(watched).values().stream())
          .map(Set::copyOf)
          .forEach(
              record ->
                  doubtful.stream()
                      .filter(
                          placed -> record.contains(placed.table) && !record.contains(placed.mesh))
                      .forEach(
                          placed ->
                              notes.put(
                                  placed.edit.key(),
                                  "The mesh "
                                      + placed.mesh
                                      + " is not listed with container "
                                      + placed.edit.target().source()
                                      + ", so the game may not load it there.")));
    }
    return notes;
  }

  /** A mesh that the container draws already is loaded, by whatever means. */
  private static List<Placed> doubtful(
      Collection<ObjectEdit> edits, Installation game, CompileResult result) {
    Map<Tag, Tag> tables =
        result.generated().stream()
            .filter(entry -> game.isOfClass(entry.source(), Classes.INSTANCE_TABLE))
            .collect(Collectors.toMap(GeneratedEntry::tag, GeneratedEntry::source));
    var drawn = new HashMap<Tag, Set<Tag>>();
    var doubtful = new ArrayList<Placed>();
    for (ObjectEdit edit : edits) {
      if (edit.isAddition()
          && edit.model() instanceof Tag mesh
          && game.find(mesh).isPresent()
          && !drawn
              .computeIfAbsent(edit.target().source(), container -> meshesOf(game, container))
              .contains(mesh)) {
        result.tagsOf(edit).stream()
            .filter(tables::containsKey)
            .forEach(
                table -> doubtful.add(new Placed(edit, mesh, tables.getOrDefault(table, table))));
      }
    }
    return doubtful;
  }

  private static Set<Tag> meshesOf(Catalog game, Tag container) {
    try {
      return game.read(container).tags(0x28, Classes.CONTAINER_MEMBER).stream()
          .filter(list -> game.isOfClass(list, Classes.PLACEMENT_TABLE))
          .flatMap(list -> PlacementRow.inTable(game.read(list)).stream())
          .flatMap(row -> row.payload().stream())
          .map(PlacementRow.Payload::target)
          .filter(owner -> game.isOfClass(owner, Classes.STATIC_OWNER))
          .flatMap(
              owner ->
                  InstanceTable.read(game, new StaticOwner(game.read(owner)).table())
                      .meshes()
                      .stream())
          .collect(Collectors.toSet());
    } catch (Refusal unreadable) {
      return Set.of();
    }
  }
}
