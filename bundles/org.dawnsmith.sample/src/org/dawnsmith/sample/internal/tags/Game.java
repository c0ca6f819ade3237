package org.dawnsmith.sample.internal.tags;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.sample.internal.plan.District;
import org.dawnsmith.sample.internal.plan.World;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.SubMonitor;

/** An installation that was written from a plan, with the tags and rows that the plan became. */
public record Game(Tag map, Tag mission, Tag hud, Keys keys) {
  private static final int ASSETS_PACKAGE = 0x120;
  private static final int MISSION_PACKAGE = 0x121;
  private static final int INTERFACE_PACKAGE = 0x122;

  /** Each district has a package from here on. Bit 0x400 of an id carries into a tag's base. */
  private static final int FIRST_DISTRICT_PACKAGE = 0x520;

  public static Game write(World world, Path folder, IProgressMonitor monitor) {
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
      List<Tag> scenery =
          ordinal == 0 ? List.of(Landscapes.add(shelf, assets, world.landscape())) : List.of();
      bubbleKeys.add(shelf.key(new Bubbles(shelf, assets, keys, district, ordinal).add(scenery)));
      shelves.add(shelf);
    }
    Tag map = Maps.add(shelves.getFirst(), world, bubbleKeys);
    Shelf ui = library.open("ui", INTERFACE_PACKAGE);
    Tag hud = Hud.add(ui);
    Tag mission =
        new Scenarios(library.open("activities", MISSION_PACKAGE), assets, keys, world)
            .add(Titles.add(ui, world));
    library.writeTo(GameFiles.in(folder), progress.split(world.districts().size()));
    return new Game(map, mission, hud, keys);
  }
}
