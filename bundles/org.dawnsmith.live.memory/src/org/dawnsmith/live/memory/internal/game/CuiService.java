package org.dawnsmith.live.memory.internal.game;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.dawnsmith.live.memory.internal.platform.Mapping;
import org.dawnsmith.simulator.internal.screens.Screen;

/**
 * Publishes the open screens, the watched tree and the widget that is asked for, each when it has
 * changed.
 */
final class CuiService implements GameChannel.Service {
  private static final GameChannel.Form FORM =
      new GameChannel.Form("Cui", 0x55435353, 1, 460_736, 24);
  private static final int BRIDGE_FLAGS = 28;
  private static final int GAME_PID = 32;
  private static final int CAPTURE_MICROS = 36;
  private static final int CHECKED_TIME = 40;
  private static final int WATCH_REQUEST = 48;
  private static final int WIDGET_REQUEST = 60;
  private static final int SCREENS_SECTION = 128;
  private static final int DETAIL_SECTION = 1280;
  private static final int TREE_SECTION = 1920;

  private final Supplier<List<Screen>> screens;
  private final int gamePid;
  private final Pace captures = new Pace(100);
  private Optional<List<Integer>> listed = Optional.empty();
  private Optional<Watch> watched = Optional.empty();
  private int answered;
  private int revision;

  private record Watch(int id, Optional<Screen> screen) {}

  CuiService(Supplier<List<Screen>> screens, int gamePid) {
    this.screens = screens;
    this.gamePid = gamePid;
  }

  @Override
  public GameChannel.Form form() {
    return FORM;
  }

  @Override
  public void connected(Mapping mapping) {
    listed = Optional.empty();
    watched = Optional.empty();
    answered = 0;
  }

  @Override
  public void serve(Mapping mapping, long now) {
    if (!captures.isDue(now)) {
      return;
    }
    long began = System.nanoTime();
    mapping.putOrdered(GAME_PID, gamePid);
    mapping.putOrdered(BRIDGE_FLAGS, 1);
    mapping.putLongOrdered(CHECKED_TIME, now);
    List<Screen> open = screens.get();
    Optional<List<Integer>> tags = Optional.of(open.stream().map(Screen::tag).toList());
    if (!tags.equals(listed)) {
      listed = tags;
      FieldWriter.publish(
          mapping, SCREENS_SECTION, section -> CuiEncoder.screens(section, open, now));
    }
    EditorQuestion.in(mapping, WATCH_REQUEST, WATCH_REQUEST + 4, 2)
        .map(question -> new Watch(question.id(), find(open, question)))
        .filter(watch -> !watched.equals(Optional.of(watch)))
        .ifPresent(
            watch -> {
              watched = Optional.of(watch);
              FieldWriter.publish(
                  mapping,
                  TREE_SECTION,
                  section -> CuiEncoder.tree(section, watch.id, watch.screen, ++revision, now));
            });
    EditorQuestion.in(mapping, WIDGET_REQUEST, WIDGET_REQUEST + 4, 3)
        .filter(question -> question.id() != answered)
        .ifPresent(
            question -> {
              answered = question.id();
              FieldWriter.publish(
                  mapping,
                  DETAIL_SECTION,
                  section ->
                      CuiEncoder.detail(
                          section,
                          question.id(),
                          find(open, question),
                          question.target().get(2) & 0xFFFF,
                          now));
            });
    mapping.putOrdered(
        CAPTURE_MICROS, (int) TimeUnit.NANOSECONDS.toMicros(System.nanoTime() - began));
  }

  /**
   * A target starts with a screen's tag and its ordinal among those that are open with that tag.
   */
  private static Optional<Screen> find(List<Screen> open, EditorQuestion question) {
    return open.stream()
        .filter(screen -> screen.tag() == question.target().get(0))
        .skip(Integer.toUnsignedLong(question.target().get(1)))
        .findFirst();
  }
}
