package org.dawnsmith.live.ui.internal;

import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.core.Problem;
import org.dawnsmith.live.LinkStatus;
import org.dawnsmith.live.ui.internal.edit.GameRuns;
import org.dawnsmith.ui.internal.Icons;
import org.eclipse.jdt.annotation.NonNullByDefault;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.menus.WorkbenchWindowControlContribution;

/** The state of the live link in the status bar. A click shows the Live view. */
@NonNullByDefault({})
public final class StatusItem extends WorkbenchWindowControlContribution {
  private static final String LONGEST = "Game: " + PlayStatus.NOT_ATTACHED;

  private final Live live;
  private final GameRuns runs;

  @Inject
  public StatusItem(Live live, GameRuns runs) {
    this.runs = runs;
    this.live = live;
  }

  @Override
  protected Control createControl(Composite parent) {
    var label = new CLabel(parent, SWT.NONE);
    label.setMargins(4, 0, 4, 0);
    // The bar takes the width once, from this text.
    label.setText(LONGEST);
    label.setImage(Icons.image("live/state-off"));
    label.addListener(SWT.MouseUp, event -> AttachHandler.showView());
    live.polled().listen(label, ignored -> show(label));
    runs.changed().listen(label, ignored -> show(label));
    return label;
  }

  private void show(CLabel label) {
    LinkStatus status = live.status();
    PlayStatus game = PlayStatus.of(live, runs);
    List<Problem> problems = live.problems();
    label.setText("Game: " + game.word());
    label.setImage(
        Icons.image(
            "live/state-"
                + (!problems.isEmpty()
                    ? "problem"
                    : switch (status.state()) {
                      case LIVE -> "live";
                      case WAITING, PAUSED -> "waiting";
                      case ENDED -> "off";
                    })));
    String tip =
        Stream.concat(Stream.of(game.summary()), problems.stream().map(Problem::message))
            .collect(Collectors.joining("\n"));
    if (!tip.equals(label.getToolTipText())) {
      label.setToolTipText(tip);
    }
  }
}
