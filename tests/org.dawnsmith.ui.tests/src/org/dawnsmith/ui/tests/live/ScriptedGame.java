package org.dawnsmith.ui.tests.live;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Pose;
import org.dawnsmith.core.geometry.Quat;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.GameState;
import org.dawnsmith.live.GameView;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.ObjectId;
import org.dawnsmith.live.Placements;
import org.dawnsmith.live.Transport;
import org.dawnsmith.live.questions.Answerer;
import org.dawnsmith.live.questions.GameRequest.Answer;
import org.dawnsmith.live.questions.ObjectDetails;
import org.dawnsmith.live.questions.Questions;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.packages.Tag;

/** A plugin's transport to a game that shows whatever the test sets, and answers every question. */
public final class ScriptedGame implements Transport, Connection, GameView, Answerer {
  static final String ID = "org.dawnsmith.ui.tests.scriptedGame";
  static final AtomicReference<ScriptedGame> CONNECTED = new AtomicReference<>();
  static final Screens.Address HUD = new Screens.Address(new Tag(0x80000040), 0);

  volatile GameState state = GameState.NONE;
  volatile LinkStatus.State linkState = LinkStatus.State.LIVE;
  private final Placements rows = new Placements();
  private final Questions questions = new Questions();

  @Override
  public Connection connect(LinkTarget target) {
    CONNECTED.set(this);
    return this;
  }

  @Override
  public LinkStatus poll() {
    questions
        .object()
        .open()
        .ifPresent(
            request ->
                request.answer(
                    Answer.of(
                        new ObjectDetails(
                            true,
                            0,
                            Tag.NONE,
                            0,
                            Tag.NONE,
                            OptionalInt.empty(),
                            OptionalInt.of(0xAB),
                            Optional.empty(),
                            Optional.empty(),
                            List.of(),
                            false,
                            List.of(),
                            new byte[] {1, 2}))));
    questions
        .tree()
        .open()
        .ifPresent(
            request ->
                request.answer(
                    Answer.of(new WidgetTree(List.of(node(7, -1), node(8, 0)), 2, false))));
    questions
        .widget()
        .open()
        .ifPresent(
            request ->
                request.answer(
                    Answer.of(
                        new WidgetDetails(
                            8,
                            OptionalInt.of(7),
                            0,
                            Tag.NONE,
                            0,
                            0,
                            0,
                            0,
                            0,
                            List.of(),
                            Optional.of(
                                new WidgetDetails.Caption(
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    Optional.of("Node " + request.target().node()),
                                    false))))));
    return LinkStatus.of(linkState, "Scripted");
  }

  @Override
  public void close() {
    state = GameState.NONE;
  }

  @Override
  public GameState state() {
    return state;
  }

  /** The IDE reads them on the UI thread, where the test writes them. */
  @Override
  public void readPlacements(Consumer<Placements> reader) {
    reader.accept(rows);
  }

  @Override
  public Questions questions() {
    return questions;
  }

  /** Adds an upright, placed object whose handle is its row. */
  void place(Tag table, int tableRow, Vec3 at) {
    rows.addPlaced(new ObjectId(rows.count(), 1), table, tableRow, new Pose(at, Quat.IDENTITY, 1));
  }

  void spawn(Tag entity, Vec3 at) {
    rows.addSpawned(new ObjectId(rows.count(), 1), entity, new Pose(at, Quat.IDENTITY, 1));
  }

  private static WidgetTree.Node node(int id, int parent) {
    return new WidgetTree.Node(
        id, parent, 0, Tag.NONE, 0, false, OptionalInt.empty(), Optional.empty());
  }
}
