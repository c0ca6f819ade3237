package org.dawnsmith.sample.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.dawnsmith.collision.internal.parts.CollisionReader;
import org.dawnsmith.compiler.internal.bindings.Bindings;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Progress;
import org.dawnsmith.editing.ObjectInfo;
import org.dawnsmith.editing.Operation;
import org.dawnsmith.editing.Project;
import org.dawnsmith.editing.operations.ByteEdits;
import org.dawnsmith.editing.operations.Groups;
import org.dawnsmith.editing.operations.Members;
import org.dawnsmith.editing.operations.ModSettings;
import org.dawnsmith.editing.operations.Motion;
import org.dawnsmith.editing.operations.ObjectEdits;
import org.dawnsmith.games.ChosenGame;
import org.dawnsmith.model.BindingSite;
import org.dawnsmith.model.ModDetails;
import org.dawnsmith.model.PartKey;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.model.SettingType;
import org.dawnsmith.model.Values;
import org.dawnsmith.packages.Catalog;
import org.dawnsmith.packages.GameFiles;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.packages.TagEditor;
import org.dawnsmith.packages.world.Classes;
import org.dawnsmith.packages.world.PlacementRow;
import org.dawnsmith.sample.internal.art.SharedSurfaces;
import org.dawnsmith.sample.internal.harbour.Harbour;
import org.dawnsmith.sample.internal.tags.WrittenGame;
import org.eclipse.core.runtime.IProgressMonitor;

/** Makes the sample project with the operations that a user's edits go through. */
final class SampleProject {
  static final String LAMP_GROUP = "Market lamp";
  private static final String NAME = "Harbour Tour";
  private static final String SETTING = "objective_x";
  private static final byte[] AMBER = {(byte) 0xFF, (byte) 0xC8, 0x5A, (byte) 0xFF};

  private final WrittenGame written;
  private final Project project;

  private SampleProject(WrittenGame written, Project project) {
    this.written = written;
    this.project = project;
  }

  static void write(Path folder, Path game, WrittenGame written, IProgressMonitor monitor) {
    var mod =
        new ModDetails(
            "dawnsmith.harbour_tour",
            "1.0.0",
            NAME,
            "Rearranges a few things in Gullhaven, to show what a project holds.",
            List.of("Dawnsmith"),
            null,
            null,
            null,
            false,
            List.of(
                new ModDetails.Setting(
                    SETTING, SettingType.FLOAT, "0.25", "Objective text position")));
    Project project = Project.create(folder, NAME, mod, ChosenGame.at(GameFiles.in(game)));
    var sample = new SampleProject(written, project);
    project.perform(
        Operation.all(
            "Write Sample",
            List.of(
                sample.objects(),
                sample.lampGroup(),
                sample.oakGroup(),
                sample.amberLamps(),
                sample.binding())),
        monitor);
  }

  private Operation objects() {
    RowKey sloop = key(Harbour.SLOOP);
    RowKey oil = key(Harbour.OIL);
    RowKey market = key(Harbour.MARKET_TRIGGER);
    Box bounds = Objects.requireNonNull(ObjectInfo.of(project.state(), market).current().bounds());
    return Operation.all(
        "Edit Objects",
        List.of(
            ObjectEdits.set(
                sloop,
                Values.NONE
                    .withPosition(new Vec3(14, -24, 0))
                    .withRotation(Quat.fromEuler(new Vec3(0, 0, 160)))),
            ObjectEdits.name(sloop, "Pilot's sloop"),
            ObjectEdits.set(oil, Values.NONE.withScale(1.25f)),
            ObjectEdits.name(oil, "Lamp oil"),
            ObjectEdits.set(market, Values.NONE.withBounds(bounds.grownBy(1))),
            ObjectEdits.name(market, "Market area"),
            ObjectEdits.set(
                key(Harbour.MILL_SPAWN),
                Values.NONE.withRotation(Quat.fromEuler(new Vec3(0, 0, -100))))));
  }

  /** A static and the light that belongs to it. */
  private Operation lampGroup() {
    return movedGroup(
        LAMP_GROUP,
        Members.of(key(Harbour.MARKET_LAMP), key(Harbour.MARKET_LIGHT)),
        new Vec3(-1.5f, 0, 0));
  }

  /**
   * A tree with its trunk, as Sunrise Studio needs it to move both. Here the trunk would follow
   * anyway.
   */
  private Operation oakGroup() {
    RowKey oak = key(Harbour.OLD_OAK);
    Vec3 foot = ObjectInfo.of(project.state(), oak).pose().position();
    return movedGroup(
        "Old oak",
        new Members(List.of(oak), List.of(partAt(foot.plus(new Vec3(0, 0, 1))))),
        new Vec3(0, -2, 0));
  }

  private static Operation movedGroup(String name, Members members, Vec3 shift) {
    return Operation.all(name, List.of(group(name, members), Groups.move(name, Motion.by(shift))));
  }

  /** The id comes from the name, so that every sample is the same. */
  static Operation group(String name, Members members) {
    String id =
        UUID.nameUUIDFromBytes(name.getBytes(StandardCharsets.UTF_8)).toString().replace("-", "");
    return Groups.create(id, name, members);
  }

  private PartKey partAt(Vec3 point) {
    Catalog game = project.state().game();
    var reader = new CollisionReader(game);
    return game.ofClass(Classes.COLLISION_OWNER).stream()
        .flatMap(owner -> PlacementRow.placing(game, Classes.COLLISION_PAYLOAD, owner).stream())
        .flatMap(row -> reader.read(row, Progress.none()).shapes().stream())
        .flatMap(shape -> shape.parts().stream())
        .filter(part -> part.worldBounds().contains(point))
        .findFirst()
        .orElseThrow()
        .key();
  }

  /** A byte delta that repaints a texture. */
  private Operation amberLamps() {
    Catalog game = project.state().game();
    Tag header = written.texture(SharedSurfaces.LAMPLIGHT);
    var pixels = new Tag(game.entry(header).reference());
    TagEditor bytes = game.read(pixels).edit();
    for (int at = 0; at < bytes.length(); at += AMBER.length) {
      bytes.put(at, AMBER);
    }
    return ByteEdits.replace(bytes.toData(pixels));
  }

  private Operation binding() {
    BindingSite site =
        Bindings.sites(project.state().game(), written.hud()).stream()
            .filter(found -> found.type() == SettingType.FLOAT)
            .findFirst()
            .orElseThrow()
            .site();
    return ModSettings.bind(SETTING, written.hud(), site);
  }

  private RowKey key(String name) {
    return written.keys().of(name);
  }
}
