package org.dawnsmith.live.memory.internal;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.memory.internal.CuiDecoder.ScreenList;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.GameRequest.Answer;
import org.dawnsmith.live.questions.GameRequest.Status;
import org.dawnsmith.live.questions.Questions;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;

/** Follows the game's interface through the Cui mapping: its screens, one tree and one widget. */
final class CuiReader implements Reader {
  private static final int BRIDGE_FLAGS = 28;
  private static final int CAPTURE_MICROS = 36;
  private static final int CHECKED_TIME = 40;
  private static final int WATCH_REQUEST = 48;
  private static final int WATCH_TARGET = 52;
  private static final int WIDGET_REQUEST = 60;
  private static final int WIDGET_TARGET = 64;

  private static final int MANAGER_READY = 1;
  private static final int UNWRITTEN = 0;
  private static final int FRESH_MILLIS = 2000;
  private static final int REFRESH_MILLIS = 500;

  private final EditorChannel channel;
  private final Section screens;
  private final Section detail;
  private final Section tree;
  private final RequestField watchField;
  private final RequestField widgetField;
  private final Held<ScreenList> screenList = new Held<>("screen");
  private final Held<Answer<WidgetTree>> treeAnswer = new Held<>("widget tree");
  private Optional<Screens.Address> watched = Optional.empty();
  private Optional<GameRequest<WidgetDetails.Address, WidgetDetails>> inspected = Optional.empty();
  private int treeResponse;
  private OptionalLong widgetAnswered = OptionalLong.empty();

  CuiReader(EditorChannel channel) {
    this.channel = channel;
    screens =
        Section.at(
            channel,
            CuiDecoder.SCREENS,
            CuiDecoder.SCREEN_ROWS.offset(),
            UNWRITTEN,
            CuiDecoder.SCREEN_ROWS);
    detail = Section.at(channel, CuiDecoder.DETAIL, CuiDecoder.DETAIL_SIZE, UNWRITTEN);
    tree =
        Section.at(
            channel,
            CuiDecoder.TREE,
            CuiDecoder.TREE_ROWS.offset(),
            UNWRITTEN,
            CuiDecoder.TREE_ROWS);
    watchField =
        new RequestField(channel.mapping(), WATCH_REQUEST, CuiDecoder.TREE + CuiDecoder.RESPONSE);
    widgetField =
        new RequestField(
            channel.mapping(), WIDGET_REQUEST, CuiDecoder.DETAIL + CuiDecoder.RESPONSE);
    watchField.withdraw();
    widgetField.withdraw();
  }

  Screens poll(Questions questions, List<Problem> problems) {
    Optional<GameRequest<Screens.Address, WidgetTree>> watch = questions.tree().open();
    askForTree(watch.map(GameRequest::target));
    askForWidget(questions.widget().open(), questions.refreshesWidget());
    if (!channel.beat(problems) || !channel.isServed(problems)) {
      return Screens.of(Screens.State.NO_LINK);
    }
    if (screens.copyIfNew()) {
      screenList.take(() -> Optional.of(ScreenList.decode(screens.data())));
    }
    Answer<WidgetTree> widgets = readTree(problems);
    watch.ifPresent(request -> request.answer(widgets));
    readWidget();
    Screens.State state = state();
    int micros = channel.mapping().getOrdered(CAPTURE_MICROS);
    return screenList
        .get(problems)
        .map(list -> new Screens(state, list.rows(), list.top(), list.isIncomplete(), micros))
        .orElse(Screens.of(state));
  }

  @Override
  public boolean isOutOfStep() {
    return screens.isOutOfStep() || detail.isOutOfStep() || tree.isOutOfStep();
  }

  private Screens.State state() {
    if (!MappingFields.has(channel.mapping().getOrdered(BRIDGE_FLAGS), MANAGER_READY)) {
      return Screens.State.NOT_READY;
    }
    long checked = channel.mapping().getLongOrdered(CHECKED_TIME);
    return MappingFields.isFresh(checked, channel.now(), FRESH_MILLIS)
        ? Screens.State.LIVE
        : Screens.State.STALE;
  }

  /** The same screen keeps its id, as the game would not publish an unchanged tree again. */
  private void askForTree(Optional<Screens.Address> screen) {
    if (!screen.equals(watched) || watchField.isLost()) {
      watched = screen;
      screen.ifPresentOrElse(
          address -> watchField.send(WATCH_TARGET, address.hierarchy().value(), address.ordinal()),
          watchField::withdraw);
    }
  }

  private void askForWidget(
      Optional<GameRequest<WidgetDetails.Address, WidgetDetails>> open, boolean refreshes) {
    boolean isDue =
        refreshes
            && widgetAnswered.isPresent()
            && channel.now() - widgetAnswered.getAsLong() >= REFRESH_MILLIS;
    if (!open.equals(inspected) || isDue || widgetField.isLost()) {
      inspected = open;
      widgetAnswered = OptionalLong.empty();
      open.map(GameRequest::target)
          .ifPresentOrElse(
              address ->
                  widgetField.send(
                      WIDGET_TARGET,
                      address.screen().hierarchy().value(),
                      address.screen().ordinal(),
                      address.node()),
              widgetField::withdraw);
    }
  }

  private Answer<WidgetTree> readTree(List<Problem> problems) {
    if (tree.copyIfNew()) {
      treeResponse = tree.data().getInt(CuiDecoder.RESPONSE);
      treeAnswer.take(
          () ->
              treeResponse == 0
                  ? Optional.empty()
                  : Optional.of(CuiDecoder.Tree.decode(tree.data())));
    }
    return watchField.isAnsweredBy(treeResponse)
        ? treeAnswer.get(problems).orElse(Answer.without(Status.UNAVAILABLE))
        : Answer.without(Status.PENDING);
  }

  private void readWidget() {
    if (detail.copyIfNew() && widgetField.isAnsweredBy(detail.data().getInt(CuiDecoder.RESPONSE))) {
      widgetAnswered = OptionalLong.of(channel.now());
      try {
        inspected.orElseThrow().answer(CuiDecoder.Detail.decode(detail.data()));
      } catch (Invalid invalid) {
        inspected.orElseThrow().answer(Answer.without(Status.UNAVAILABLE));
      }
    }
  }
}
