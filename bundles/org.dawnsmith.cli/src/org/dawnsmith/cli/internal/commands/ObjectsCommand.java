package org.dawnsmith.cli.internal.commands;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.dawnsmith.cli.CommandContext;
import org.dawnsmith.cli.internal.AlignedColumns;
import org.dawnsmith.cli.internal.BuiltInCommand;
import org.dawnsmith.cli.internal.JsonOutput;
import org.dawnsmith.compiler.InstalledLayout;
import org.dawnsmith.compiler.Registry;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.editing.Wording;
import org.dawnsmith.model.Manifest;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.scene.ObjectKind;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jdt.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    description =
        "List editable objects with their keys and current values, in each row's own space.")
public final class ObjectsCommand extends BuiltInCommand {
  @Mixin MapOption maps = new MapOption();

  @Option(
      names = "--layout",
      paramLabel = "L",
      description = "Only this layout, as the middle part of a KEY names it.")
  @Nullable
  String layoutId;

  /** An object with the game's own label for it. */
  private record Listed(
      RowKey key, String label, Values values, Optional<Tag> mesh, Optional<Tag> container) {}

  @Override
  protected void execute(CommandContext run) {
    Manifest manifest = run.hasProject() ? run.manifest() : Manifest.named("");
    Map<String, InstalledLayout> layouts = layouts(Registry.installed());
    SubMonitor progress = SubMonitor.convert(run.monitor(), "Listing objects", 10);
    var objects = new LinkedHashMap<RowKey, Listed>();
    var gaps = new LinkedHashSet<Problem>();
    maps.forEachScene(run, gaps, progress, scene -> collect(run, scene, layouts, objects, gaps));
    run.reportGaps(gaps);
    if (run.wantsJson()) {
      run.print(JsonOutput.of(objects.values().stream().map(object -> json(object, manifest))));
    } else {
      var table = new AlignedColumns();
      objects
          .values()
          .forEach(
              object ->
                  table.add(
                      object.key,
                      manifest.nameOf(object.key).orElse(object.label),
                      Wording.of(object.values)));
      table.lines().forEach(run::print);
    }
  }

  private Map<String, InstalledLayout> layouts(Registry registry) {
    Map<String, InstalledLayout> wanted =
        registry.layouts().stream()
            .filter(layout -> layoutId == null || layout.id().equalsIgnoreCase(layoutId))
            .collect(Collectors.toMap(InstalledLayout::id, layout -> layout));
    if (wanted.isEmpty()) {
      String known =
          registry.layouts().stream().map(InstalledLayout::id).collect(Collectors.joining(", "));
      throw new Refusal("There is no layout " + layoutId + ". The layouts are: " + known);
    }
    return wanted;
  }

  private static void collect(
      CommandContext run,
      Scene scene,
      Map<String, InstalledLayout> layouts,
      Map<RowKey, Listed> objects,
      Set<Problem> gaps) {
    for (int object = 0; object < scene.size(); object++) {
      Optional<RowKey> key =
          scene
              .key(object)
              .filter(row -> layouts.containsKey(row.layout()) && !objects.containsKey(row));
      if (key.isPresent() && !scene.isRemoved(object)) {
        try {
          Values values =
              run.hasProject()
                  ? run.state().editorResult(run.monitor()).values(key.get())
                  : layouts.get(key.get().layout()).read(scene.catalog(), key.get());
          Optional<Tag> mesh =
              scene.kind(object) == ObjectKind.STATIC && scene.shape(object) != Scene.NONE
                  ? Optional.of(scene.shapes().get(scene.shape(object)).tag())
                  : Optional.empty();
          objects.put(
              key.get(),
              new Listed(
                  key.get(), scene.labels().object(object), values, mesh, scene.container(object)));
        } catch (Refusal e) {
          gaps.add(e.problem());
        }
      }
    }
  }

  private static JsonElement json(Listed object, Manifest manifest) {
    RowKey key = object.key;
    JsonObject json =
        JsonOutput.with(
            JsonOutput.object(
                "key",
                key,
                "layout",
                key.layout(),
                "name",
                manifest.nameOf(key),
                "label",
                object.label,
                "edited",
                manifest.edits().containsKey(key.toString())),
            object.values);
    if (object.mesh.isPresent()) {
      json.add("mesh", JsonOutput.of(object.mesh));
      json.add("container", JsonOutput.of(object.container));
    }
    return json;
  }
}
