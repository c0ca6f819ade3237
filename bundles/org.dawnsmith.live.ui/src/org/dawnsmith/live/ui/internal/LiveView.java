package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.dawnsmith.core.Problem;
import org.dawnsmith.core.Refusal;
import org.dawnsmith.core.geometry.Box;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.LoadedWorld;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.internal.mirror.GameMaps;
import org.dawnsmith.live.internal.mirror.LiveObject;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.ui.internal.LiveWorld.Choice;
import org.dawnsmith.live.ui.internal.TextTable.Column;
import org.dawnsmith.live.ui.internal.TextTable.Row;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.render.internal.view.Stage;
import org.dawnsmith.scene.internal.world.Scene;
import org.dawnsmith.scene.internal.world.maps.SceneSpec;
import org.dawnsmith.scene.internal.world.maps.Worlds;
import org.dawnsmith.ui.internal.Navigation;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.document.MapDocument;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.dawnsmith.ui.map.internal.editor.MapEditor;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The state of the live link, the objects near the player, and the selected one. */
public final class LiveView {
  public static final String ID = "org.dawnsmith.live.ui.live";

  private static final int NEAREST = 100;
  private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Live live;
  private final GameRuns runs;
  private final UserFocus focus;
  private final Tools tools = new Tools();
  private final TagNames names;
  private final IAction attach;
  private final Label state;
  private final Notice notice;
  private final TextTable<ObjectId> nearby;
  private final TextTable<Integer> details;
  private List<String> shownTexts = List.of();
  private long refreshed = System.nanoTime() - REFRESH_NANOS;

  @Inject
  public LiveView(Composite parent, UserFocus focus, Live live, GameRuns runs) {
    this.runs = runs;
    this.live = live;
    names = new TagNames(focus);
    this.focus = focus;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 2);
    attach =
        tools.addToggle(
            "Attach to the Game", "live/link", () -> AttachHandler.toggle(live, focus.session()));
    createTools();
    tools.createToolBar(bar);
    state = Controls.stretched(new Label(bar, SWT.NONE));
    notice = new Notice(parent);
    var halves = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    nearby =
        new TextTable<>(
            halves,
            new Column("Near the player", 5),
            new Column("Metres", 2),
            new Column("Shown as", 3));
    details = new TextTable<>(halves, new Column("Selected object", 2), new Column("Value", 3));
    nearby.onSelect(live.world()::select);
    nearby.onOpen(this::frame);
    live.polled().listen(parent, ignored -> update());
    runs.changed().listen(parent, ignored -> update());
    focus.changed().listen(parent, ignored -> update());
    update();
  }

  @Focus
  public void setFocus() {
    nearby.control().setFocus();
  }

  private void createTools() {
    tools.add(
        "Update Running Game",
        "live/update",
        () -> focus.session().isPresent(),
        () -> UpdateHandler.update(focus.session().orElseThrow(), live));
    tools.add(
        "Open the Game's Map",
        "map/editor",
        () -> focus.session().isPresent() && live.state().world().isPresent(),
        this::openMap);
    addChoice("Show the Game in the Map", "live/world", Choice.IN_THE_MAP);
    addChoice("Follow the Game's Camera", "live/follow", Choice.FOLLOW_CAMERA);
    addChoice("Loaded Bubbles Only", "bubble", Choice.LOADED_BUBBLES_ONLY);
    tools.add(
        "Refresh the Selected Object",
        "live/refresh",
        () -> selected().isPresent(),
        () -> live.world().ask(selected()));
  }

  private void addChoice(String text, String icon, Choice choice) {
    LiveWorld world = live.world();
    tools
        .addToggle(text, icon, () -> world.set(choice, !world.has(choice)))
        .setChecked(world.has(choice));
  }

  private Optional<ObjectId> selected() {
    return live.world().selection().map(GameRequest::target);
  }

  private void update() {
    attach.setChecked(live.isAttached());
    tools.update();
    List<String> texts =
        List.of(
            PlayStatus.of(live, runs).summary()
                + live.state().world().map(LiveView::describe).orElse(""),
            live.problems().stream().map(Problem::message).collect(Collectors.joining("\n")));
    if (!texts.equals(shownTexts)) {
      shownTexts = texts;
      Controls.setText(state, texts.getFirst());
      notice.refuse(texts.getLast());
    }
    if (!live.isAttached()
        || nearby.control().isVisible() && System.nanoTime() - refreshed >= REFRESH_NANOS) {
      refreshed = System.nanoTime();
      nearby.show(live.state().player().map(this::near).orElse(List.of()), selected());
      details.show(
          live.world().selection().map(new AnswerRows(names)::ofObject).orElse(List.of()),
          details.selection());
    }
  }

  private static String describe(LoadedWorld world) {
    return ", in "
        + (world.activity().isEmpty() ? "map " + world.mapRoot() : world.activity())
        + " with "
        + Numbers.count(world.slices().size(), "bubble part")
        + " loaded";
  }

  private List<Row<ObjectId>> near(Vec3 player) {
    return live.world().mirror().nearest(player, NEAREST).stream()
        .map(
            object ->
                new Row<>(
                    object.id(),
                    List.of(
                        nameOf(object),
                        Numbers.rounded(
                            object.pose().orElseThrow().position().minus(player).length(), 1),
                        (object.isMarker() ? "marker, " : "") + object.origin().label())))
        .toList();
  }

  private String nameOf(LiveObject object) {
    return object
        .key()
        .flatMap(
            key ->
                focus
                    .session()
                    .flatMap(ProjectSession::state)
                    .flatMap(project -> project.manifest().nameOf(key)))
        .or(
            () ->
                live.world()
                    .scene()
                    .filter(scene -> object.sceneObject() != Scene.NONE)
                    .map(scene -> scene.labels().object(object.sceneObject())))
        .orElseGet(
            () -> object.entity().isNone() ? "Object " + object.id() : names.of(object.entity()));
  }

  private void frame(ObjectId id) {
    live.world()
        .scene()
        .flatMap(scene -> focus.map())
        .flatMap(MapEditor::viewportOf)
        .ifPresent(
            view ->
                live.world()
                    .mirror()
                    .find(id)
                    .flatMap(LiveObject::pose)
                    .ifPresent(
                        pose ->
                            view.setCamera(
                                view.camera()
                                    .framing(
                                        Stage.withRoom(
                                            Box.EMPTY.including(pose.position()).grownBy(2))))));
  }

  private void openMap() {
    ProjectSession session = focus.session().orElseThrow();
    LoadedWorld world = live.state().world().orElseThrow();
    session
        .read(
            "Open the Game's Map",
            (project, monitor) -> {
              Worlds worlds = session.worlds(monitor);
              SceneSpec spec =
                  GameMaps.specOf(world, worlds, project.game())
                      .orElseThrow(() -> new Refusal(GameMaps.unknown(world)));
              String label =
                  worlds.missions().stream()
                      .filter(mission -> mission.tag().equals(spec.mission()))
                      .map(Worlds.MissionInfo::label)
                      .findFirst()
                      .or(
                          () ->
                              worlds.maps().stream()
                                  .filter(map -> map.tag().equals(spec.map()))
                                  .map(Worlds.MapInfo::label)
                                  .findFirst())
                      .orElseThrow();
              return Map.entry(spec, label);
            })
        .onDone(
            found -> {
              SceneSpec spec = found.getKey();
              MapDocument document =
                  Navigation.openMap(
                      session,
                      spec.mission().isNone() ? spec.map() : spec.mission(),
                      found.getValue());
              // A mission can fit several maps, and opens on the likeliest.
              document.whenLoaded(
                  () ->
                      document
                          .content()
                          .filter(content -> !content.scene().spec().map().equals(spec.map()))
                          .ifPresent(other -> document.show(spec)));
            })
        .start();
  }
}
