package org.dawnsmith.debug.ui.internal.trace;

import jakarta.inject.Inject;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.dawnsmith.core.internal.Numbers;
import org.dawnsmith.debug.internal.wire.ToIde.Topic;
import org.dawnsmith.debug.internal.wire.ToIde.Traced;
import org.dawnsmith.debug.ui.internal.DebugUi;
import org.dawnsmith.debug.ui.internal.MissionRecord;
import org.dawnsmith.debug.ui.internal.ScriptDebugger;
import org.dawnsmith.debug.ui.internal.WatchedMission;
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
import org.eclipse.swt.widgets.Text;

/** What the mission's script has heard and done, beside what it holds now. */
public final class TraceView {
  public static final String ID = DebugUi.BUNDLE + ".trace";

  private final ScriptDebugger debugger;
  private final Tools filters = new Tools();
  private final Tools tools = new Tools();
  private final Map<Topic, IAction> switches = new EnumMap<>(Topic.class);
  private final Set<KeptContent.Folder> opened = EnumSet.noneOf(KeptContent.Folder.class);
  private final Text search;
  private final Label state;
  private final TraceTable table;
  private final LazyTree tree;
  private Optional<KeptContent> kept = Optional.empty();

  @Inject
  public TraceView(Composite parent, ScriptDebugger debugger) {
    this.debugger = debugger;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
    Composite bar = Controls.bar(parent, 4);
    search = Controls.searchField(bar, "Filter the trace");
    GridDataFactory.swtDefaults().hint(180, SWT.DEFAULT).applyTo(search);
    search.addListener(SWT.Modify, event -> update());
    addSwitch("Show Events", Topic.EVENT, Topic.PLAYER);
    addSwitch("Show Requests", Topic.REQUEST);
    addSwitch("Show the Results of Requests that Were Sent", Topic.RESULT).setChecked(false);
    addSwitch("Show Variables and the Phase", Topic.VARIABLE, Topic.PHASE);
    addSwitch("Show Timers", Topic.TIMER);
    filters.createToolBar(bar);
    state = Controls.stretched(new Label(bar, SWT.NONE));
    tools.add(
        "Inject an Event...",
        DebugUi.icon("inject"),
        this::canInject,
        () -> new InjectDialog(parent.getShell(), mission()).open());
    tools.add("Clear the Trace", "discard", () -> debugger.mission().isPresent(), this::clear);
    tools.createToolBar(bar);

    var halves = new SashForm(parent, SWT.HORIZONTAL);
    GridDataFactory.fillDefaults().grab(true, true).applyTo(halves);
    table = new TraceTable(halves);
    var side = new Composite(halves, SWT.NONE);
    GridLayoutFactory.fillDefaults().applyTo(side);
    tree = new LazyTree(side);
    tree.onOpen(row -> DebugUi.open(kept.orElseThrow().placeOf(row)));
    halves.setWeights(72, 28);
    debugger.changed().listen(parent, ignored -> update());
    update();
  }

  @Focus
  public void setFocus() {
    table.control().setFocus();
  }

  private WatchedMission mission() {
    return debugger.mission().orElseThrow();
  }

  private boolean canInject() {
    return debugger.thread().isPresent()
        && !mission().injectable().isEmpty()
        && mission().record().fault().isEmpty();
  }

  private IAction addSwitch(String text, Topic... topics) {
    IAction toggle = filters.addToggle(text, TraceTable.icon(topics[0]), this::update);
    toggle.setChecked(true);
    Stream.of(topics).forEach(topic -> switches.put(topic, toggle));
    return toggle;
  }

  private void clear() {
    mission().record().clearRows();
    update();
  }

  private void update() {
    Optional<MissionRecord> record = debugger.mission().map(WatchedMission::record);
    String wanted = search.getText().strip().toLowerCase(Locale.ROOT);
    List<Traced> rows =
        record.map(MissionRecord::rows).orElse(List.of()).stream()
            .filter(row -> isSwitchedOn(row.topic()) && mentions(row, wanted))
            .toList();
    table.show(rows);
    record.map(KeptContent::new).ifPresent(this::show);
    Controls.setText(
        state,
        debugger
            .mission()
            .map(mission -> describe(mission, rows.size()))
            .orElse("Choose Mod > Run to see here what the script does."));
    tools.update();
  }

  private boolean isSwitchedOn(Topic topic) {
    return Optional.ofNullable(switches.get(topic)).map(IAction::isChecked).orElse(true);
  }

  private static boolean mentions(Traced row, String wanted) {
    return wanted.isEmpty()
        || Stream.of(row.name(), row.subject(), row.details(), row.place().toString())
            .anyMatch(cell -> cell.toLowerCase(Locale.ROOT).contains(wanted));
  }

  /** A folder opens by itself when it gets its first row, and is then the user's. */
  private void show(KeptContent content) {
    kept = Optional.of(content);
    tree.update(content);
    for (KeptContent.Folder folder : KeptContent.Folder.values()) {
      if (content.children(folder).isEmpty()) {
        opened.remove(folder);
      } else if (opened.add(folder)) {
        tree.expand(folder);
        tree.control().setTopItem(tree.control().getItem(0));
      }
    }
  }

  private static String describe(WatchedMission mission, int shown) {
    String doing;
    if (mission.record().fault().isPresent()) {
      doing = "An error has stopped the script";
    } else if (mission.thread().isTerminated()) {
      doing = "The game has ended";
    } else {
      doing =
          mission.thread().frames().stream()
              .findFirst()
              .map(frame -> "Paused at " + frame.call().place())
              .orElse("Running");
    }
    return doing
        + ". "
        + Numbers.count(shown, "row")
        + (mission.record().hasDropped() ? "; the oldest are gone." : ".");
  }
}
