package org.dawnsmith.simulator.internal.edit;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.runtime.Game;
import org.dawnsmith.live.runtime.GameLink;
import org.dawnsmith.live.runtime.Message;
import org.dawnsmith.live.runtime.ProjectData;
import org.dawnsmith.live.runtime.Viewpoint;
import org.dawnsmith.model.RowKey;
import org.dawnsmith.mods.internal.LoadedMods;
import org.dawnsmith.packages.Installation;
import org.dawnsmith.packages.Tag;
import org.dawnsmith.render.internal.view.Camera;
import org.dawnsmith.simulator.internal.Simulation;
import org.dawnsmith.simulator.internal.world.RunningLevel;

/** The simulation as a game that embeds the runtime. For the simulation's thread. */
public final class LinkedGame implements Game, AutoCloseable {
  private final Simulation game;
  private final RunningLevel world;
  private final LiveObjects objects;
  private final EditedCollision collision;
  private final Consumer<String> log;
  private final GameLink link;
  private List<RowKey> selection = List.of();
  private String message = "";
  private int starts;

  /**
   * @param installed the game without its mods
   */
  public LinkedGame(
      Simulation game, Installation installed, LoadedMods mods, int port, Consumer<String> log) {
    this.game = game;
    this.log = log;
    world = game.world();
    objects = new LiveObjects(world, installed);
    collision = new EditedCollision(game, installed, mods, log);
    starts = world.starts();
    // It runs installed mods, and cannot tell which state of a project they were built from.
    link =
        GameLink.start(
            this,
            new ProjectData(
                port, Map.of(Message.element(screen()), ProjectData.UNKNOWN_HASH), List.of()));
  }

  public GameLink link() {
    return link;
  }

  public LiveObjects objects() {
    return objects;
  }

  public List<RowKey> selection() {
    return selection;
  }

  /** The objects of the level that are selected. */
  public IntStream selectedObjects() {
    return selection.stream().flatMapToInt(key -> IntStream.of(objects.shown(key)));
  }

  /** What the editor said last. */
  public String message() {
    return message;
  }

  /** Runs the editor's requests, once a frame. */
  public void update() {
    if (starts != world.starts()) {
      forgetEdits();
      link.screenRestarted();
    }
    link.update();
    if (link.isConnected()) {
      collision.poll();
    }
  }

  @Override
  public String screen() {
    return world.level().scene().spec().map().toString();
  }

  @Override
  public Optional<Editable> find(String key) {
    if (!(RowKey.parse(key).orElse(null) instanceof RowKey found && objects.exists(found))) {
      return Optional.empty();
    }
    return Optional.of(
        (member, value) -> {
          objects.change(found, numbers -> numbers.set(member, value));
          log.accept("ev=edit key=" + key + " member=" + member + " value=" + value);
        });
  }

  @Override
  public void restartScreen() {
    game.restart();
    forgetEdits();
  }

  @Override
  public void setSetting(String key, String value) {
    game.scripting().settings().override(key, value.toLowerCase(Locale.ROOT));
    log.accept("ev=edit setting=" + key + " value=" + value);
  }

  @Override
  public void add(String key, String source, String mesh) {
    Optional<Tag> model = Tag.parse(mesh);
    if (model.isEmpty() && !mesh.isEmpty()) {
      throw new IllegalArgumentException(mesh + " is not a TAG");
    } else if (!source.isEmpty()) {
      objects.copy(key(key), key(source), model);
    } else if (model.isPresent()) {
      objects.place(key(key), model.get());
    } else if (objects.exists(key(key))) {
      objects.setRemoved(key(key), false);
    } else {
      throw new NoSuchElementException("the installed mod has left it out");
    }
    log.accept("ev=edit key=" + key + " exists=true");
  }

  @Override
  public void remove(String key) {
    objects.setRemoved(key(key), true);
    select(keys().stream().filter(other -> !other.equals(key)).toList());
    log.accept("ev=edit key=" + key + " exists=false");
  }

  @Override
  public void setProjectFile(String path) {
    collision.follow(Path.of(path));
  }

  @Override
  public void setEditMode(boolean editing) {
    log.accept("ev=mode editing=" + editing);
    world.camera().chase();
  }

  @Override
  public void select(List<String> keys) {
    selection = keys.stream().flatMap(key -> RowKey.parse(key).stream()).toList();
  }

  @Override
  public Viewpoint camera() {
    Camera view = world.camera().view();
    return new Viewpoint(view.eye().x(), view.eye().y(), view.eye().z(), view.yaw(), view.pitch());
  }

  @Override
  public void setCamera(Viewpoint wanted) {
    Camera view = world.camera().view();
    Camera turned = wanted.hasAngles() ? view.facing(wanted.yaw(), wanted.pitch()) : view;
    world
        .camera()
        .put(turned.movedBy(new Vec3(wanted.x(), wanted.y(), wanted.z()).minus(turned.eye())));
  }

  @Override
  public void togglePause() {
    game.clock().setPaused(!game.clock().isPaused());
  }

  @Override
  public void advanceOneFrame() {
    game.clock().stepOnce();
  }

  @Override
  public void setSpeed(int percent) {
    game.clock().setSpeed(percent / 100.0);
  }

  @Override
  public void print(String text) {
    message = text;
    log.accept("ev=editor text=\"" + text.replace('"', '\'') + "\"");
  }

  @Override
  public void close() {
    link.close();
  }

  /** Of the selection. */
  public List<String> keys() {
    return selection.stream().map(RowKey::toString).toList();
  }

  private void forgetEdits() {
    starts = world.starts();
    objects.clear();
  }

  private static RowKey key(String text) {
    return RowKey.parse(text)
        .orElseThrow(() -> new IllegalArgumentException(text + " is not a KEY"));
  }
}
