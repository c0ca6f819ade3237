package org.dawnsmith.ui.assets.internal.editor;

import org.dawnsmith.editing.Operation;
import org.dawnsmith.ui.internal.BackgroundTask;
import org.dawnsmith.ui.internal.Messages;
import org.dawnsmith.ui.internal.ProjectSession;
import org.dawnsmith.ui.internal.widgets.Notice;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.widgets.Composite;

/** One tab of the asset editor, with a line at its top for refusals. */
abstract class TagPage {
  private final ProjectSession session;
  private final Composite body;
  private final Notice notice;

  TagPage(CTabFolder tabs, String title, ProjectSession session) {
    this.session = session;
    body = new Composite(tabs, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(body);
    notice = new Notice(body);
    var tab = new CTabItem(tabs, SWT.NONE);
    tab.setText(title);
    tab.setControl(body);
  }

  /** Shows the tag as it is saved now, and keeps what the user has typed. */
  abstract void show(LoadedTag loaded);

  final ProjectSession session() {
    return session;
  }

  final Composite body() {
    return body;
  }

  final Notice notice() {
    return notice;
  }

  /**
   * Saves a change. A refusal shows in the page or, if that is out of sight by then, in a dialog.
   */
  final void save(Operation operation, Runnable saved) {
    notice.clear();
    BackgroundTask<Boolean> change =
        session
            .change(operation)
            .onDone(
                changed -> {
                  if (!body.isDisposed()) {
                    saved.run();
                  }
                })
            .onRefused(
                refusal -> {
                  notice.refuse(refusal.getMessage());
                  if (body.isDisposed() || !body.isVisible()) {
                    Messages.refused(operation.label(), refusal);
                  }
                });
    session.input().inOrderForProject(change::start);
  }
}
