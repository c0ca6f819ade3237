package org.dawnsmith.ui.tests.live;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.live.Connection;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.LinkTarget;
import org.dawnsmith.live.Transport;
import org.dawnsmith.live.internal.game.GameRequest.Answer;
import org.dawnsmith.live.internal.game.GameState;
import org.dawnsmith.live.internal.game.GameView;
import org.dawnsmith.live.internal.game.LongIndex;
import org.dawnsmith.live.internal.game.ObjectDetails;
import org.dawnsmith.live.internal.game.Placements;
import org.dawnsmith.live.internal.game.Questions;
import org.dawnsmith.live.internal.game.Screens;
import org.dawnsmith.live.internal.game.WidgetDetails;
import org.dawnsmith.live.internal.game.WidgetTree;
import org.dawnsmith.packages.Tag;

/** A plugin's transport to a game that shows whatever the test sets, and answers every question. */
public final class ScriptedGame implements Transport, Connection, GameView {
  static final String ID = "org.dawnsmith.ui.tests.scriptedGame";
  static final Screens.Address HUD = new Screens.Address(new Tag(0x80000040), 0);

  volatile GameState state = GameState.NONE;
  private final Placements rows = new Placements();
  private final Questions questions = new Questions();

  @Override
  public Connection connect(LinkTarget target) {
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
    return LinkStatus.of(LinkStatus.State.LIVE, "Scripted");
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
  void add(long origin, Tag spawnedClass, Vec3 at) {
    System.arraycopy(
        new float[] {at.x(), at.y(), at.z(), 1, 0, 0, 0, 1},
        0,
        rows.poses(),
        rows.count() * Placements.POSE,
        Placements.POSE);
    rows.add(
        LongIndex.pair(rows.count(), 1),
        origin,
        spawnedClass.value(),
        Placements.PLACED | Placements.HAS_POSE | (spawnedClass.isNone() ? 0 : Placements.SPAWNED));
  }

  private static WidgetTree.Node node(int id, int parent) {
    return new WidgetTree.Node(
        id, parent, 0, Tag.NONE, 0, false, OptionalInt.empty(), Optional.empty());
  }
}
