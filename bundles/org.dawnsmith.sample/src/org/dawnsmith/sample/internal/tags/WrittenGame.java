package org.dawnsmith.sample.internal.tags;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.dawnsmith.core.internal.SafeFiles;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.art.RepeatingTexture;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.GamePlan;
import org.dawnsmith.sample.internal.plan.Place;
import org.dawnsmith.sample.internal.sdk.Sdk;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** An installation that was written from a plan, with the tags and rows that the plan became. */
public record WrittenGame(
    Tag map, Tag otherMap, Sdk sdk, Tag hud, Keys keys, Map<String, Tag> names) {
  private static final int ASSETS_PACKAGE = 0x120;
  private static final int MISSION_PACKAGE = 0x121;
  private static final int INTERFACE_PACKAGE = 0x122;
  private static final int GLOBALS_PACKAGE = 0x123;
  private static final int TEMPLATES_PACKAGE = 0x124;

  /** Each district has a package from here on. Bit 0x400 of an id carries into a tag's base. */
  private static final int FIRST_DISTRICT_PACKAGE = 0x520;

  private static final int FIRST_PACKAGE_ABROAD = 0x540;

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
  public Tag texture(RepeatingTexture surface) {
    return named(SharedAssets.textureName(surface));
  }

  public Tag material(RepeatingTexture surface) {
    return named(SharedAssets.materialName(surface));
  }

  public Tag staticMesh(String model) {
    return named(model);
  }

  public Tag entity(String model) {
    return named(SharedAssets.entityName(model));
  }

  /** The container of a district's statics. */
  public Tag statics(District district) {
    return named(Bubbles.staticsName(district));
  }

  private Tag named(String name) {
    return Objects.requireNonNull(names.get(name), name);
  }

  public static WrittenGame write(GamePlan world, Path folder, IProgressMonitor monitor) {
    Place home = world.home();
    int districts = home.districts().size();
    SubMonitor progress = SubMonitor.convert(monitor, 2 * districts + 1);
    var library = new Library();
    var keys = new Keys();
    var assets =
        new SharedAssets(
            library.open("assets", ASSETS_PACKAGE),
            library.open("globals", GLOBALS_PACKAGE),
            home.name());
    Tag map =
        Maps.add(library, FIRST_DISTRICT_PACKAGE, assets, keys, home, progress.split(districts));
    Shelf ui = library.open("ui", INTERFACE_PACKAGE);
    Tag hud = Hud.add(ui);
    Sdk sdk =
        new Scenarios(library.open("activities", MISSION_PACKAGE), assets, keys, world)
            .add(Titles.add(ui, home, List.of(world.mission())));
    world.figures().forEach(assets::entity);
    assets.staticMesh(world.spare());
    Place abroad = world.abroad();
    Tag otherMap =
        Maps.add(
            library,
            FIRST_PACKAGE_ABROAD,
            assets.shadedFor(abroad.name()),
            keys,
            abroad,
            progress.split(1));
    Titles.add(ui, abroad, List.of());
    Shelf templates = library.open("templates", TEMPLATES_PACKAGE);
    AuthoringTemplates.add(templates);
    AmbientMaps.add(templates, library);
    library.writeTo(GameFiles.in(folder), progress.split(districts));
    sdk.writeTo(GameFiles.in(folder));
    SafeFiles.LOCAL.replace(
        GameFiles.in(folder).sunrise().resolve("settings.json"),
        SETTINGS.getBytes(StandardCharsets.UTF_8));
    return new WrittenGame(map, otherMap, sdk, hud, keys, library.names());
  }
}
