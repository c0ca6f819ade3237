package org.dawnsmith.bench.tour;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.dawnsmith.ui.internal.Ids;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** Watches the Outline's jobs and rows. */
final class OutlineMeter extends JobChangeAdapter {
  private static final Set<String> JOBS = Set.of("List objects", "Update the Outline");

  private final Map<Job, Long> starts = new ConcurrentHashMap<>();
  private final AtomicLong time = new AtomicLong();
  private final Tree tree;

  OutlineMeter(IWorkbenchPage page) throws PartInitException {
    Object content = page.showView(Ids.OUTLINE_VIEW).getSite().getService(MPart.class).getWidget();
    tree = trees((Control) content).findFirst().orElseThrow();
    Job.getJobManager().addJobChangeListener(this);
  }

  @Override
  public void running(IJobChangeEvent event) {
    if (JOBS.contains(event.getJob().getName())) {
      starts.put(event.getJob(), System.nanoTime());
    }
  }

  @Override
  public void done(IJobChangeEvent event) {
    if (starts.remove(event.getJob()) instanceof Long start) {
      time.addAndGet(System.nanoTime() - start);
    }
  }

  /** The nanoseconds that the jobs have taken since this was last asked. */
  long takeTime() {
    return time.getAndSet(0);
  }

  /** How many rows an edit makes or drops. Throws if it scrolls. */
  long rowsChangedBy(Runnable edit) {
    TreeItem top = tree.getTopItem();
    Set<TreeItem> before = rows(tree.getItems()).collect(Collectors.toSet());
    edit.run();
    if (top != tree.getTopItem()) {
      throw new IllegalStateException("The Outline has lost its place");
    }
    return before.stream().filter(TreeItem::isDisposed).count()
        + rows(tree.getItems()).filter(row -> !before.contains(row)).count();
  }

  private static Stream<TreeItem> rows(TreeItem[] items) {
    return Stream.of(items)
        .flatMap(
            item ->
                Stream.concat(
                    Stream.of(item),
                    item.getData() != null && item.getExpanded()
                        ? rows(item.getItems())
                        : Stream.empty()));
  }

  private static Stream<Tree> trees(Control control) {
    return switch (control) {
      case Tree found -> Stream.of(found);
      case Composite parent -> Stream.of(parent.getChildren()).flatMap(OutlineMeter::trees);
      default -> Stream.empty();
    };
  }
}
