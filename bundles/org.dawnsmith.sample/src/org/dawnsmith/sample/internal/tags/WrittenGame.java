package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Map;
import java.util.Objects;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.art.Surface;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.World;
import org.dawnsmith.sample.internal.sdk.Sdk;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** An installation that was written from a plan, with the tags and rows that the plan became. */
public record WrittenGame(Tag map, Sdk sdk, Tag hud, Keys keys, Map<String, Tag> assets) {
  private static final int ASSETS_PACKAGE = 0x120;
  private static final int MISSION_PACKAGE = 0x121;
  private static final int INTERFACE_PACKAGE = 0x122;

  /** Each district has a package from here on. Bit 0x400 of an id carries into a tag's base. */
  private static final int FIRST_DISTRICT_PACKAGE = 0x520;

  public Tag mission() {
    return sdk.scenario();
  }

  /** Sunrise's settings, as a modder has them. */
  private static final String SETTINGS =
      """
      {
        "core": {
          "studio_attach": true,
          "logging": { "file_sink": true }
        }
      }
      """;

  /** The header of a surface's texture. */
  public Tag texture(Surface surface) {
    return Objects.requireNonNull(assets.get(Assets.textureName(surface)));
  }

  public static WrittenGame write(World world, Path folder, IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor, 2 * world.districts().size());
    var library = new Library();
    var keys = new Keys();
    var assets = new Assets(library.open("assets", ASSETS_PACKAGE));
    var shelves = new ArrayList<Shelf>();
    var bubbleKeys = new ArrayList<Long>();
    for (District district : world.districts()) {
      progress.split(1);
      int ordinal = shelves.size();
      Shelf shelf = library.open(world.name(), FIRST_DISTRICT_PACKAGE + ordinal);
      var scenery = new ArrayList<Tag>();
      if (ordinal == 0) {
        scenery.add(Landscapes.add(shelf, assets, world.landscape()));
        world.routes().forEach(route -> scenery.add(Routes.add(assets, route)));
      }
      bubbleKeys.add(shelf.key(new Bubbles(shelf, assets, keys, district, ordinal).add(scenery)));
      shelves.add(shelf);
    }
    Tag map = Maps.add(shelves.getFirst(), world, bubbleKeys);
    Shelf ui = library.open("ui", INTERFACE_PACKAGE);
    Tag hud = Hud.add(ui);
    Sdk sdk =
        new Scenarios(library.open("activities", MISSION_PACKAGE), assets, keys, world)
            .add(Titles.add(ui, world));
    world.figures().forEach(assets::entity);
    library.writeTo(GameFiles.in(folder), progress.split(world.districts().size()));
    sdk.writeTo(GameFiles.in(folder));
    SafeFiles.LOCAL.replace(
        GameFiles.in(folder).sunrise().resolve("settings.json"),
        SETTINGS.getBytes(StandardCharsets.UTF_8));
    return new WrittenGame(map, sdk, hud, keys, assets.byName());
  }
}
