package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.ObjectGroup;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.SubMonitor;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    description =
        "List editable objects with their KEYs and current values. A position is relative to the object's holder, if it has one.")
public final class ObjectsCommand extends BuiltInCommand {
  @Mixin MapOption maps = new MapOption();

  @Mixin ObjectFilter query = new ObjectFilter();

  /** What is printed of an object, so that its scene need not be kept. */
  private record Found(
      RowKey key,
      String kind,
      String label,
      Values values,
      Vec3 worldPosition,
      float distance,
      Optional<Tag> mesh,
      Optional<Tag> entity,
      Optional<Tag> container) {}

  @Override
  protected void execute(CommandContext run) {
    Manifest manifest = run.hasProject() ? run.manifest() : Manifest.named("");
    Predicate<ListedObject> filter = query.filter(run, manifest);
    SubMonitor progress = SubMonitor.convert(run.monitor(), "Listing objects", 10);
    var found = new LinkedHashMap<RowKey, Found>();
    var gaps = new LinkedHashSet<Problem>();
    maps.forEachScene(run, gaps, progress, scene -> collect(run, scene, filter, found, gaps));
    run.reportGaps(gaps);
    List<Found> objects = new ArrayList<>(found.values());
    objects.sort(Comparator.comparingDouble(Found::distance));
    if (run.wantsJson()) {
      run.print(JsonOutput.of(objects.stream().map(object -> json(run, object, manifest))));
    } else {
      var table = new AlignedColumns();
      for (Found object : objects) {
        table.add(
            object.key,
            manifest.nameOf(object.key).orElse(object.label),
            Wording.of(object.values));
      }
      table.lines().forEach(run::print);
    }
  }

  /** An object that shows in several places is listed at the nearest, or else at the first. */
  private void collect(
      CommandContext run,
      Scene scene,
      Predicate<ListedObject> filter,
      Map<RowKey, Found> found,
      Set<Problem> gaps) {
    for (int object = 0; object < scene.size(); object++) {
      if (!(scene.key(object).orElse(null) instanceof RowKey key) || scene.isRemoved(object)) {
        continue;
      }
      var listed = new ListedObject(scene, object, key);
      try {
        if (!(found.get(key) instanceof Found other && other.distance <= query.distanceTo(listed))
            && filter.test(listed)) {
          found.put(key, read(run, listed));
        }
      } catch (Refusal e) {
        gaps.add(e.problem());
      }
    }
  }

  private Found read(CommandContext run, ListedObject listed) {
    RowKey key = listed.key();
    return new Found(
        key,
        listed.kind(),
        listed.label(),
        run.hasProject()
            ? run.state().editorResult(run.monitor()).values(key)
            : installed(run, key),
        listed.worldPosition(),
        query.distanceTo(listed),
        listed.mesh(),
        listed.entity(),
        listed.scene().container(listed.object()));
  }

  private static Values installed(CommandContext run, RowKey key) {
    return Registry.installed().layout(key).read(run.game(), key);
  }

  private static JsonObject json(CommandContext run, Found object, Manifest manifest) {
    RowKey key = object.key;
    JsonObject json =
        JsonOutput.with(
            JsonOutput.object(
                "key", key,
                "layout", key.layout(),
                "kind", object.kind,
                "name", manifest.nameOf(key),
                "label", object.label,
                "group", Groups.holding(manifest, key).map(ObjectGroup::name),
                "edited", manifest.edits().containsKey(key.toString())),
            object.values);
    Vec3 world = object.worldPosition;
    json.add("worldPosition", JsonOutput.of(List.of(world.x(), world.y(), world.z())));
    json.add("installed", JsonOutput.of(installedJson(run, key)));
    object.mesh.ifPresent(mesh -> json.add("mesh", JsonOutput.of(mesh)));
    object.entity.ifPresent(entity -> json.add("entity", JsonOutput.of(entity)));
    if (object.mesh.isPresent() || object.entity.isPresent()) {
      json.add("container", JsonOutput.of(object.container));
    }
    return json;
  }

  /** Empty for a new object, and for a row that only a byte delta or an asset has. */
  private static Optional<JsonObject> installedJson(CommandContext run, RowKey key) {
    try {
      return key.isAddition()
          ? Optional.empty()
          : Optional.of(JsonOutput.with(new JsonObject(), installed(run, key)));
    } catch (Refusal notInTheGame) {
      return Optional.empty();
    }
  }
}
