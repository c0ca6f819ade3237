package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.live.internal.link.WatchedGame;
import org.dawnsmith.live.questions.GameRequest;
import org.dawnsmith.live.questions.Questions;
import org.dawnsmith.live.questions.Screens;
import org.dawnsmith.live.questions.WidgetDetails;
import org.dawnsmith.live.questions.WidgetTree;
import org.dawnsmith.live.ui.internal.TextTable.Column;
import org.dawnsmith.live.ui.internal.TextTable.Row;
import org.dawnsmith.ui.internal.UserFocus;
import org.dawnsmith.ui.internal.widgets.Controls;
import org.dawnsmith.ui.internal.widgets.LazyTree;
import org.dawnsmith.ui.internal.widgets.Tools;
import org.eclipse.e4.ui.di.Focus;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The open screens of the game's interface, the widgets of one of them, and one widget in full. */
public final class ScreensView {
  public static final String ID = "org.dawnsmith.live.ui.screens";

  private static final long REFRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

  private final Live live;
  private final Tools tools = new Tools();
  private final TagNames names;
  private final IAction auto;
  private final Label state;
  private final TextTable<Screens.Address> screens;
  private final LazyTree tree;
  private final TextTable<Integer> details;
  private Optional<WidgetsContent> widgets = Optional.empty();
  private long refreshed;

  @Inject
  public ScreensView(Composite parent, UserFocus focus, Live live) {
    this.live = live;
    names = new TagNames(focus);
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 2);
    tools.add(
        "Refresh the Widget",
        "live/refresh",
        () -> widget().isPresent(),
        () -> questions().orElseThrow().widget().ask(widget().orElseThrow().target()));
    auto = tools.addToggle("Auto: Refresh the Widget Twice a Second", "live/auto", this::update);
    tools.createToolBar(bar);
    state = Controls.stretched(new Label(bar, SWT.NONE));
    var thirds = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(thirds);
    screens = new TextTable<>(thirds, new Column("Screen", 5), new Column("Layer", 2));
    var middle = new Composite(thirds, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(middle);
    tree = new LazyTree(middle);
    details = new TextTable<>(thirds, new Column("Widget", 1), new Column("Value", 1));
    screens.onSelect(this::watch);
    tree.onSelect(this::inspect);
    live.polled()
        .listen(
            parent,
            ignored -> {
              if (!live.isAttached() || System.nanoTime() - refreshed >= REFRESH_NANOS) {
                update();
              }
            });
    parent.addDisposeListener(
        event ->
            questions()
                .ifPresent(
                    open -> {
                      open.setWantsScreens(false);
                      open.tree().cancel();
                      open.widget().cancel();
                    }));
    update();
  }

  @Focus
  public void setFocus() {
    screens.control().setFocus();
  }

  private Optional<Questions> questions() {
    return live.game().map(WatchedGame::questions);
  }

  private Optional<GameRequest<Screens.Address, WidgetTree>> watched() {
    return questions().flatMap(open -> open.tree().open());
  }

  private Optional<GameRequest<WidgetDetails.Address, WidgetDetails>> widget() {
    return questions().flatMap(open -> open.widget().open());
  }

  private void watch(Screens.Address screen) {
    questions()
        .ifPresent(
            open -> {
              open.tree().ask(screen);
              open.widget().cancel();
            });
    update();
  }

  private void inspect() {
    watched()
        .ifPresent(
            screen ->
                tree.selected(Integer.class).stream()
                    .findFirst()
                    .ifPresent(
                        node ->
                            questions()
                                .orElseThrow()
                                .widget()
                                .ask(new WidgetDetails.Address(screen.target(), node))));
    update();
  }

  private void update() {
    refreshed = System.nanoTime();
    questions()
        .ifPresent(
            open -> {
              open.setWantsScreens(screens.control().isVisible());
              open.setRefreshesWidget(auto.isChecked());
            });
    Screens open = live.state().screens();
    Optional<GameRequest.Answer<WidgetTree>> answer =
        watched().map(GameRequest::answer).filter(any -> open.state() != Screens.State.NO_LINK);
    Controls.setText(state, describe(open) + answer.map(ScreensView::describe).orElse(""));
    screens.show(
        IntStream.range(0, open.rows().size()).mapToObj(row -> rowOf(open, row)).toList(),
        watched().map(GameRequest::target));
    showWidgets(answer.flatMap(GameRequest.Answer::value));
    details.show(
        widget()
            .filter(any -> answer.isPresent())
            .map(new AnswerRows(names)::ofWidget)
            .orElse(List.of()),
        details.selection());
    tools.update();
  }

  private Row<Screens.Address> rowOf(Screens open, int row) {
    Screens.Screen screen = open.rows().get(row);
    int ordinal = screen.address().ordinal();
    return new Row<>(
        screen.address(),
        List.of(
            names.of(screen.address().hierarchy()) + (ordinal > 0 ? " #" + (ordinal + 1) : ""),
            screen.layer() + (open.top().equals(OptionalInt.of(row)) ? ", on top" : "")));
  }

  private void showWidgets(Optional<WidgetTree> next) {
    Optional<WidgetsContent> old = widgets;
    if (next.isEmpty() && old.isPresent()) {
      widgets = Optional.empty();
      tree.show(LazyTree.Content.NONE);
    } else if (next.isPresent() && old.filter(content -> content.take(next.get())).isPresent()) {
      tree.relabel();
    } else if (next.isPresent()) {
      widgets = Optional.of(new WidgetsContent(next.get()));
      tree.update(widgets.get());
      if (old.isEmpty()) {
        tree.expandFirst();
      }
    }
  }

  private static String describe(Screens open) {
    return open.state().label()
        + switch (open.state()) {
          case NO_LINK ->
              ": attach to a game in the Live view, which also shows what is wrong with the link";
          case NOT_READY -> ": the game's interface has not started";
          case STALE -> ": the game has stopped reporting, and this is the last that it showed";
          case LIVE ->
              ": "
                  + Numbers.count(open.rows().size(), "screen")
                  + (open.isIncomplete() ? " and more" : "");
        };
  }

  private static String describe(GameRequest.Answer<WidgetTree> answer) {
    return answer
        .value()
        .map(
            found ->
                ". The watched one has "
                    + Numbers.count(found.nodes().size(), "node")
                    + (found.isIncomplete() ? " and more" : ""))
        .orElse(". Watched screen: " + AnswerRows.excuse(answer.status()).toLowerCase(Locale.ROOT));
  }
}
